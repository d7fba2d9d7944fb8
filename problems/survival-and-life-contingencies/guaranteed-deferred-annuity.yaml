format: 2
id: guaranteed-deferred-annuity
title: Buying a retirement income
skills: [life.annuity]
difficulty: 4

setup:
  # Makeham's law.
  law_a: {from: 0.0005, to: 0.0009, by: 0.0001, is: nonnegative}
  law_b: {from: 0.00004, to: 0.00006, by: 0.00001, is: positive}
  law_c: {from: 1.094, to: 1.1, by: 0.002, is: positive}
  # Whole life annuities-due under the law, summed over 90 years.
  annuities:
    formula: >-
      [sum(exp(-(ln(1 + i) + law_a) * (0:90) - law_b * law_c^y * (law_c^(0:90) - 1) / ln(law_c)))
      for y in age]

given:
  i: {one_of: [0.04, 0.05, 0.06], is: positive}
  x: {from: 50, to: 60, is: count}
  start: {formula: x + 10, settable: true, symbol: s, is: count}
  age: {formula: "unique(join(x, start + 10 * (0:2)))", settable: true, is: count}
  l:
    formula: 100000 * exp(-law_a * age - law_b * (law_c^age - 1) / ln(law_c))
    round: 0
    is: nonnegative
  a: {formula: annuities, round: 4, is: positive}
  price: {from: 80000, to: 250000, by: 10000, is: positive}
  l0: {formula: "only(l[age = x])", symbol: l_x}
  l10: {formula: "only(l[age = start])", symbol: l_s}
  l20: {formula: "only(l[age = start + 10])", symbol: l_(s+10)}
  a0: {formula: "only(a[age = x])", symbol: ddot(a)_x}
  a10: {formula: "only(a[age = start])", symbol: ddot(a)_s}
  a20: {formula: "only(a[age = start + 10])", symbol: ddot(a)_(s+10)}
  n: {formula: start - x}

require:
  - {test: start >= x, says: The income cannot start before it is bought.}
  - test: len(l) = len(age) and len(a) = len(age)
    says: The table needs a number alive and an annuity for each age.
  - {test: all(diff(age) > 0), says: The table's ages must rise.}
  - {test: all(diff(l) <= 0), says: The number alive cannot rise with age.}
  - {test: all(a >= 1), says: An annuity whose first payment is due at once is worth at least 1.}
  - test: all(isin([x, start, start + 10], age))
    says: The table must have the client's age now, at the first payment and 10 years after that.
  - {test: l10 > 0, says: Someone must be alive at the age of the first payment.}

text: |
  In this extract of a life table, $l_x$ is the number alive at age $x$.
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
  growth: {formula: 1 + i, hidden: true}
  end: {formula: start + 10, hidden: true}
  v:
    is: positive
    formula: 1 / (1 + i)
    hidden: true
  certain:
    symbol: ddot(a)_certain
    is: positive
    formula: (1 - growth^(-10)) / (i / growth)
    written: (1 - v^10) / d
    why: >-
      Value the income at age {start}, when it starts. The 10 guaranteed payments involve no mortality, and
      the first is due at once. So they are an annuity-certain, with discount factor $v = 1/{growth}$ and rate
      of discount $d = {i}/{growth}$.
    mistakes:
      - formula: (1 - v^10) / i
        says: That puts the guaranteed payments at the ends of the years. The first is at age {start}.
  later:
    symbol: ddot(a)_later
    is: nonnegative
    formula: growth^(-10) * (l20 / l10) * a20
    written: numbers
    why: >-
      The remaining payments are a life annuity from age {end}, worth $ddot(a)_{end}$ then. Discount it for 10
      years, and multiply by the probability of surviving them, $l_{end}/l_{start}$.
    mistakes:
      - formula: v^10 * a20
        says: Payments after the guarantee need the client to survive it.
      - formula: l20 / l10 * a20
        says: The life annuity starts 10 years after the first payment, so discount it for interest too.
        feedback_only: true
      - formula: v^10 * l20 / l0 * a20
        says: The client has already reached age {start}, so divide by the number alive at that age.
        feedback_only: true
  at_start:
    symbol: ddot(a)_income
    is: positive
    formula: certain + later
    why: Together these value the income on the day that it starts.
    mistakes:
      - formula: a10
        says: That is a plain life annuity. The guarantee makes the income worth more.
      - formula: certain + a10
        says: That pays twice in the first 10 years. The life annuity starts only when the guarantee ends.
        feedback_only: true
  E10:
    symbol: '"pure endowment"'
    is: probability
    formula: growth^(-n) * (l10 / l0)
    written: numbers
    why: >-
      The client is paid nothing without first surviving from age {x} to {start}. So bring the income's value
      back to today with the pure endowment factor, which is {n} years' discount times $l_{start}/l_{x}$.
    mistakes:
      - formula: v^n
        says: Nothing is paid on death before age {start}, so multiply by the probability of reaching it.
  income:
    is: positive
    formula: price / (E10 * at_start)
    written: numbers
    why: >-
      An income of 1 a year costs that factor times its value at age {start}. Divide the price by this cost.

ask:
  - step: at_start
    prompt: >-
      For a client who has just reached age {start}, find the expected present value of an income of 1 a year
      with the first 10 payments guaranteed.
    hints: Split the payments into those that are certain and those that need the client to be alive.
  - step: income
    prompt: Find the annual income that the client buys.
    hints: The price must equal today's value of the income. What has to happen before any of it is paid?

lesson: Value an annuity on the day that it starts, and then discount for both interest and survival.
