format: 1
id: limited-pay-premium
title: Whole life cover with a limited premium term
skills: [life.premium, life.annuity]
difficulty: 3

given:
  law_a: {from: 0.0005, to: 0.0009, by: 0.0001, is: nonnegative}
  law_b: {from: 0.00004, to: 0.00006, by: 0.00001, is: positive}
  law_c: {from: 1.094, to: 1.1, by: 0.002, is: positive}
  i: {one_of: [0.04, 0.05, 0.06], is: positive}
  x: {from: 45, to: 62, is: count}
  n: {one_of: [10, 15, 20], is: count}
  age: {formula: x + 5 * (0:4)}
  l:
    formula: 100000 * exp(-law_a * age - law_b * (law_c^age - 1) / ln(law_c))
    round: 0
    is: positive
  # Whole life annuities-due under the law, summed over 90 years.
  annuities:
    formula: >-
      [sum(exp(-(ln(1 + i) + law_a) * (0:90) - law_b * law_c^y * (law_c^(0:90) - 1) / ln(law_c)))
      for y in age]
  A: {formula: 1 - i / (1 + i) * annuities, round: 5, is: probability}
  b: {from: 50000, to: 250000, by: 25000, is: positive}
  l_now: {formula: "l[1]", symbol: l_x}
  l_end: {formula: "only(l[age = x + n])", symbol: l_(x+n)}
  A_now: {formula: "A[1]", symbol: A_x}
  A_end: {formula: "only(A[age = x + n])", symbol: A_(x+n)}

require:
  - all(diff(l) < 0)

text: |
  Mortality follows Makeham's law, with force $mu_x = {law_a} + {law_b}({law_c})^x$. Work from this
  extract of its life table, in which $l_x$ is the number alive at age $x$ out of 100,000 births.
  $A_x$ is the expected present value of 1 paid at the end of the year of death, at {i:%} effective
  annual interest.

  {extract}

  A whole life policy on a life aged {x} pays ${b:,} at the end of the year of death. Level premiums are
  due at the start of each of the first {n} years, while the life is alive. They are set on the table's
  basis by the equivalence principle, with no expenses.

exhibits:
  extract:
    table: {Age $x$: age, $l_x$: l, $A_x$: A}

steps:
  d:
    is: positive
    formula: i / (1 + i)
    why: Premiums are paid in advance, so the link from insurances to annuities uses the rate of discount.
    mistakes:
      - formula: i
        says: The identity for an annuity-due uses the rate of discount $d$, not the rate of interest.
  a_now:
    symbol: ddot(a)_x
    is: positive
    formula: (1 - A_now) / d
    why: >-
      A deposit of 1 can pay interest of $d$ at the start of each year of life, and be returned at the end of
      the year of death. So $1 = d ddot(a)_x + A_x$, here with $x = {x}$.
    sheet: Whole life annuity-due, from the whole life insurance and the rate of discount
  a_end:
    symbol: ddot(a)_(x+n)
    is: positive
    formula: (1 - A_end) / d
    why: The same identity holds $n = {n}$ years later, when premiums have stopped.
  E:
    symbol: pre(n, E_x)
    is: probability
    formula: (l_end / l_now) / (1 + i)^n
    why: To bring that annuity back to today, allow for survival and for interest.
    sheet: Expected present value of 1 paid in $n$ years if a life aged $x$ is then alive
    mistakes:
      - formula: 1 / (1 + i)^n
        says: The later annuity is only for those who survive {n} years, so allow for survival too.
  a_term:
    symbol: ddot(a)_term
    is: positive
    formula: a_now - E * a_end
    why: Premiums for {n} years are premiums for life, less those from then on.
    mistakes:
      - formula: (1 - (1 + i)^(-n)) / d
        says: That is an annuity-certain. Premiums stop at death.
  P:
    is: positive
    formula: b * A_now / a_term
    why: The premiums must have the same expected present value as the benefit, which is cover for life.
    sheet: Level premium for whole life cover of $b$, with premiums for a limited term
    mistakes:
      - formula: b * A_now / a_now
        says: That spreads the premiums over the whole of life, not {n} years.
      - formula: b * (A_now - E * A_end) / a_term
        says: The premiums stop after {n} years, but the cover goes on.

ask:
  - step: a_term
    prompt: >-
      Find the expected present value of 1 paid at the start of each of the first {n} years, while the
      life is alive.
  - {step: P, prompt: Find the annual premium.}

lesson: The benefit and the premiums each have their own term. Value them apart, and then equate.
