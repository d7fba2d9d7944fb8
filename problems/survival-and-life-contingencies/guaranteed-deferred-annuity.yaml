format: 1
id: guaranteed-deferred-annuity
title: Buying a retirement income
skills: [life.annuity]
difficulty: 4

given:
  law_a: {from: 0.0005, to: 0.0009, by: 0.0001, is: nonnegative}
  law_b: {from: 0.00004, to: 0.00006, by: 0.00001, is: positive}
  law_c: {from: 1.094, to: 1.1, by: 0.002, is: positive}
  i: {one_of: [0.04, 0.05, 0.06], is: positive}
  x: {from: 50, to: 60, is: count}
  start: {formula: x + 10}
  age: {formula: x + 10 * (0:3)}
  l:
    formula: 100000 * exp(-law_a * age - law_b * (law_c^age - 1) / ln(law_c))
    round: 0
    is: positive
  # Whole life annuities-due under the law, summed over 90 years.
  annuities:
    formula: >-
      [sum(exp(-(ln(1 + i) + law_a) * (0:90) - law_b * law_c^y * (law_c^(0:90) - 1) / ln(law_c)))
      for y in age]
  a: {formula: annuities, round: 4, is: positive}
  price: {from: 80000, to: 250000, by: 10000, is: positive}
  l0: {formula: "l[1]", symbol: l_x}
  l10: {formula: "l[2]", symbol: l_(x+10)}
  l20: {formula: "l[3]", symbol: l_(x+20)}
  a0: {formula: "a[1]", symbol: ddot(a)_x}
  a10: {formula: "a[2]", symbol: ddot(a)_(x+10)}
  a20: {formula: "a[3]", symbol: ddot(a)_(x+20)}

require:
  - all(diff(l) < 0)

text: |
  Mortality follows Makeham's law, with force $mu_x = {law_a} + {law_b}({law_c})^x$. Work from this
  extract of its life table, in which $l_x$ is the number alive at age $x$ out of 100,000 births.
  $ddot(a)_x$ is the expected present value of 1 paid at the start of each year for life, at {i:%}
  effective annual interest.

  {extract}

  A client aged {x} pays ${price:,} now for a level annual income whose first payment is at age {start}.
  Nothing is paid if the client dies before that age. If the client reaches it, the first 10 payments are
  made whatever happens, and later ones only while the client is alive.

  The price is the expected present value of the income, on the table's basis.

exhibits:
  extract:
    table: {Age $x$: age, $l_x$: l, $ddot(a)_x$: a}

steps:
  v:
    is: positive
    formula: 1 / (1 + i)
    why: Each year of waiting discounts a payment by this factor.
  certain:
    symbol: ddot(a)_certain
    is: positive
    formula: (1 - v^10) / (1 - v)
    why: >-
      Stand at age {start}, with an income of 1. The 10 guaranteed payments involve no mortality, and the
      first is due at once, so they add to $1 + v + ... + v^9$.
    mistakes:
      - formula: (1 - v^10) / i
        says: That puts the guaranteed payments at the ends of the years. The first is at age {start}.
  later:
    symbol: ddot(a)_later
    is: positive
    formula: v^10 * (l20 / l10) * a20
    why: With $x = {x}$, the rest is a life annuity from age $x + 20$, for a client who survives the guarantee.
    mistakes:
      - formula: v^10 * a20
        says: Payments after the guarantee need the client to survive it.
  at_start:
    symbol: ddot(a)_income
    is: positive
    formula: certain + later
    why: Together these value the income on the day that it starts.
    mistakes:
      - formula: a10
        says: That is a plain life annuity. The guarantee makes the income worth more.
  E10:
    symbol: pre(10, E_x)
    is: probability
    formula: v^10 * l10 / l0
    why: Even the guaranteed payments need the client to reach age {start}, so allow for survival until then.
    mistakes:
      - formula: v^10
        says: Nothing is paid on death before age {start}, so multiply by the probability of reaching it.
  income:
    is: positive
    formula: price / (E10 * at_start)
    why: Divide the price by today's cost of an income of 1.

ask:
  - step: at_start
    prompt: >-
      For a client who has just reached age {start}, find the expected present value of such an income
      of 1 a year.
  - {step: income, prompt: Find the annual income that the client buys.}

lesson: Value an annuity on the day that it starts, and then discount for both interest and survival.
