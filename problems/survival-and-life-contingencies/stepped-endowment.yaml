format: 2
id: stepped-endowment
title: A policy whose cover steps down
skills: [life.insurance]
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
  x: {from: 45, to: 60, is: count}
  age: {formula: x + 10 * (0:3), settable: true, is: count}
  l:
    formula: 100000 * exp(-law_a * age - law_b * (law_c^age - 1) / ln(law_c))
    round: 0
    is: nonnegative
  A: {formula: 1 - i / (1 + i) * annuities, round: 5, is: probability}
  b1: {from: 150000, to: 250000, by: 25000, is: nonnegative}
  b2: {from: 60000, to: 100000, by: 10000, is: nonnegative}
  M: {from: 20000, to: 50000, by: 5000, is: nonnegative}
  l0: {formula: "only(l[age = x])", symbol: l_x}
  l10: {formula: "only(l[age = x + 10])", symbol: l_(x+10)}
  l20: {formula: "only(l[age = x + 20])", symbol: l_(x+20)}
  A0: {formula: "only(A[age = x])", symbol: A_x}
  A10: {formula: "only(A[age = x + 10])", symbol: A_(x+10)}
  A20: {formula: "only(A[age = x + 20])", symbol: A_(x+20)}

require:
  - test: len(l) = len(age) and len(A) = len(age)
    says: The table needs a number alive and an insurance for each age.
  - {test: all(diff(age) > 0), says: The table's ages must rise.}
  - {test: all(diff(l) <= 0), says: The number alive cannot rise with age.}
  - test: all(isin([x, x + 10, x + 20], age))
    says: The table must have the age at issue, and the ages 10 and 20 years later.
  - {test: l0 > 0, says: Someone must be alive at the age at issue.}
  # Each death in a decade is paid for between its first year and its last.
  - test: (l0 - l10) / (1 + i)^10 <= A0 * l0 - A10 * l10 / (1 + i)^10 <= (l0 - l10) / (1 + i)
    says: The table's insurances do not fit its numbers alive at this rate of interest. Set all three together.
  - test: (l10 - l20) / (1 + i)^10 <= A10 * l10 - A20 * l20 / (1 + i)^10 <= (l10 - l20) / (1 + i)
    says: The table's insurances do not fit its numbers alive at this rate of interest. Set all three together.

text: |
  In this extract of a life table, $l_x$ is the number alive at age $x$.
  $A_x$ is the expected present value of 1 paid at the end of the year of death, at {i:%} effective
  annual interest.

  {extract}

  A 20-year policy on a life aged {x} is valued on this basis. It pays:

  - ${b1:,} at the end of the year of death, for death in the first 10 years;
  - ${b2:,} at the end of the year of death, for death in the second 10 years;
  - ${M:,} at the end of the 20 years, if the life is then alive.

exhibits:
  extract:
    table: {Age $x$: age, $l_x$: l, $A_x$: A}

steps:
  growth: {formula: 1 + i, hidden: true}
  age10: {formula: x + 10, hidden: true}
  age20: {formula: x + 20, hidden: true}
  E10: {formula: (l10 / l0) / growth^10, is: probability, hidden: true}
  deferred:
    symbol: '"deferred cover"'
    is: probability
    formula: A10 * (l10 / l0) / growth^10
    written: numbers
    why: >-
      Whole life cover of 1 that starts at age {age10} is worth $A_{age10}$ then. For its value today, multiply
      by the probability of survival, $l_{age10}/l_{x}$, and discount for 10 years.
  E20:
    symbol: '"pure endowment"'
    is: probability
    formula: (l20 / l0) / growth^20
    written: numbers
    why: >-
      The 20-year pure endowment factor is $l_{age20}/l_{x}$, discounted for 20 years. It brings values back
      from age {age20}, and is also the value of 1 paid on survival to the end of the policy.
    mistakes:
      - formula: 1 / (1 + i)^20
        says: The 20-year factor needs the probability of survival as well as the discount.
  first:
    is: probability
    formula: A0 - deferred
    hidden: true
    mistakes:
      - formula: A0 - A10 / (1 + i)^10
        when: A0 > A10 / (1 + i)^10
        says: The later cover is only for those who survive, so multiply it by the probability of survival.
      - formula: E10 * A10
        says: That is the cover from year 10 onwards. Subtract it from whole life cover.
      - formula: A0 - A10 * l10 / l0
        says: The later cover starts in 10 years, so discount it for interest as well as survival.
        feedback_only: true
      - formula: (1 - l10 / l0) / (1 + i)^10
        says: That pays every claim at the end of year 10. Each is paid at the end of its own year.
        feedback_only: true
  second:
    symbol: '"second period"'
    is: probability
    formula: deferred - E20 * A20
    written: numbers
    why: >-
      Cover of 1 for the second 10 years is the cover that starts at age {age10}, less that which starts at
      {age20}. The latter is worth the pure endowment factor times $A_{age20}$.
    mistakes:
      - formula: A0 - E20 * A20
        says: That covers all 20 years, so deaths in the first 10 would be paid twice.
      - formula: A10 - E20 / E10 * A20
        says: That is the value of the second period's cover in 10 years. Bring it back to age {x}.
  early:
    symbol: EPV_first
    is: nonnegative
    formula: b1 * first
    why: Cover for the first 10 years is whole life cover from age {x}, less the cover that starts at {age10}.
    tell: So the benefit is worth ${b1} ({A0} - {deferred}) = {early}$.
  EPV:
    is: nonnegative
    formula: early + b2 * second + M * E20
    written: numbers
    why: >-
      Add the three benefits: the first period's cover, ${b2:,} of cover in the second period, and ${M:,} on
      survival.
    mistakes:
      - formula: early + b2 * second
        says: That leaves out the payment on survival.
      - formula: early + b2 * E10 * A10 + M * E20
        says: That continues the second benefit for life. It stops after 20 years.
        feedback_only: true

ask:
  - step: early
    prompt: Find the expected present value of the benefit for death in the first 10 years.
    hints: The table values cover for the whole of life. Which part of that cover does this benefit leave out?
  - step: EPV
    prompt: Find the expected present value of all the policy's benefits.
    hints: >-
      Value the three benefits apart. Cover between two ages is the difference of two deferred whole life
      insurances.

lesson: Cover between two ages is the difference of two deferred whole life insurances.
