format: 1
id: stepped-endowment
title: A policy whose cover steps down
skills: [life.insurance]
difficulty: 4

given:
  law_a: {from: 0.0005, to: 0.0009, by: 0.0001, is: nonnegative}
  law_b: {from: 0.00004, to: 0.00006, by: 0.00001, is: positive}
  law_c: {from: 1.094, to: 1.1, by: 0.002, is: positive}
  i: {one_of: [0.04, 0.05, 0.06], is: positive}
  x: {from: 45, to: 60, is: count}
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
  A: {formula: 1 - i / (1 + i) * annuities, round: 5, is: probability}
  b1: {from: 150000, to: 250000, by: 25000, is: positive}
  b2: {from: 60000, to: 100000, by: 10000, is: positive}
  M: {from: 20000, to: 50000, by: 5000, is: positive}
  l0: {formula: "l[1]", symbol: l_x}
  l10: {formula: "l[2]", symbol: l_(x+10)}
  l20: {formula: "l[3]", symbol: l_(x+20)}
  A0: {formula: "A[1]", symbol: A_x}
  A10: {formula: "A[2]", symbol: A_(x+10)}
  A20: {formula: "A[3]", symbol: A_(x+20)}

require:
  - all(diff(l) < 0)

text: |
  Mortality follows Makeham's law, with force $mu_x = {law_a} + {law_b}({law_c})^x$. Work from this
  extract of its life table, in which $l_x$ is the number alive at age $x$ out of 100,000 births.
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
  E10:
    symbol: pre(10, E_x)
    is: probability
    formula: (l10 / l0) / (1 + i)^10
    why: A value at a later age is brought back to age $x = {x}$ by allowing for both survival and interest.
  E20:
    symbol: pre(20, E_x)
    is: probability
    formula: (l20 / l0) / (1 + i)^20
    why: The 20-year factor is also the value of 1 paid on survival to the end of the policy.
    mistakes:
      - formula: 1 / (1 + i)^20
        says: The 20-year factor needs the probability of survival as well as the discount.
  first:
    symbol: A_first
    is: probability
    formula: A0 - E10 * A10
    why: Cover of 1 for the first 10 years is whole life cover, less the cover that starts in 10 years.
    mistakes:
      - formula: A0 - A10 / (1 + i)^10
        when: A0 > A10 / (1 + i)^10
        says: The later cover is only for those who survive, so multiply it by the probability of survival.
      - formula: E10 * A10
        says: That is the cover from year 10 onwards. Subtract it from whole life cover.
  second:
    symbol: A_second
    is: probability
    formula: E10 * A10 - E20 * A20
    why: Cover for the second 10 years is the cover that starts in 10 years, less that which starts in 20.
    mistakes:
      - formula: A0 - E20 * A20
        says: That covers all 20 years, so deaths in the first 10 would be paid twice.
      - formula: A10 - E20 / E10 * A20
        says: That is the value of the second period's cover in 10 years. Bring it back to age {x}.
  early:
    symbol: EPV_first
    is: positive
    formula: b1 * first
    why: Scale the first period's cover by its benefit.
  EPV:
    is: positive
    formula: early + b2 * second + M * E20
    why: Expected values add, so bring in the later cover and the payment on survival.
    mistakes:
      - formula: early + b2 * second
        says: That leaves out the payment on survival.

ask:
  - {step: early, prompt: Find the expected present value of the benefit for death in the first 10 years.}
  - {step: EPV, prompt: Find the expected present value of all the policy's benefits.}

lesson: Cover between two ages is the difference of two deferred whole life insurances.
