format: 1
id: premium-with-refund
title: Term insurance that returns its premiums
skills: [life.premium, life.insurance]
difficulty: 4

given:
  law_a: {from: 0.0005, to: 0.0009, by: 0.0001, is: nonnegative}
  law_b: {from: 0.00004, to: 0.00006, by: 0.00001, is: positive}
  law_c: {from: 1.094, to: 1.1, by: 0.002, is: positive}
  i: {from: 0.04, to: 0.08, by: 0.01, is: positive}
  x: {from: 70, to: 80, is: count}
  age: {formula: x + (0:4)}
  l:
    formula: 100000 * exp(-law_a * age - law_b * (law_c^age - 1) / ln(law_c))
    round: 0
    is: positive
  b: {from: 10000, to: 50000, by: 5000, is: positive}
  l0: {formula: "l[1]", symbol: l_x}
  l1: {formula: "l[2]", symbol: l_(x+1)}
  l2: {formula: "l[3]", symbol: l_(x+2)}
  l3: {formula: "l[4]", symbol: l_(x+3)}

require:
  - all(diff(l) < 0)

text: |
  Mortality follows Makeham's law, with force $mu_x = {law_a} + {law_b}({law_c})^x$. Work from this
  extract of its life table, in which $l_x$ is the number alive at age $x$ out of 100,000 births.

  {extract}

  A three-year term insurance is sold to a life aged {x}. A level premium is due at the start of each year,
  while the life is alive. On death within the term, the policy pays at the end of the year of death ${b:,}
  plus all the premiums paid, without interest. Survivors get nothing.

  Effective annual interest is {i:%}, and there are no expenses.

exhibits:
  extract:
    table: {Age $x$: age, $l_x$: l}
    across: true

steps:
  v:
    is: positive
    formula: 1 / (1 + i)
    why: Each year of waiting discounts a payment by this factor.
  w1:
    is: probability
    formula: v * (l0 - l1) / l0
    why: Both benefits depend on the year of death, so value 1 paid for death in each year. Here $x = {x}$.
  w2:
    is: probability
    formula: v^2 * (l1 - l2) / l0
    why: Deaths in year 2 are still a share of those alive at issue.
  w3:
    is: probability
    formula: v^3 * (l2 - l3) / l0
    why: Year 3 ends the cover.
  fixed:
    symbol: EPV_fixed
    is: positive
    formula: b * (w1 + w2 + w3)
    why: The fixed benefit is the same whichever year death falls in.
    mistakes:
      - formula: b * (v * (l0 - l1) / l0 + v^2 * (l1 - l2) / l1 + v^3 * (l2 - l3) / l2)
        says: To die in a later year, the life must first survive to it. Divide all deaths by $l_x$.
      - formula: b * (w1 + w2 + w3) / v
        says: The benefit is paid at the end of the year of death, so discount it for one more year.
  refund:
    symbol: IA
    is: positive
    formula: w1 + 2 * w2 + 3 * w3
    why: Death in year $k$ returns $k$ premiums, so each 1 of premium brings an increasing insurance.
    mistakes:
      - formula: w1 + w2 + w3
        says: That returns one premium only. Death in year $k$ returns $k$ of them.
  a:
    symbol: ddot(a)
    is: positive
    formula: 1 + v * l1 / l0 + v^2 * l2 / l0
    why: The first premium is certain, and the other two need the life to be alive.
    mistakes:
      - formula: 1 + v + v^2
        says: Premiums stop at death, so weight each by the probability of survival.
  P:
    is: positive
    formula: fixed / (a - refund)
    why: The premium is on both sides of $P ddot(a) = EPV_fixed + P * IA$, so collect its terms.
    mistakes:
      - formula: fixed / a
        says: That does not pay for the return of premiums.

ask:
  - step: fixed
    prompt: Find the expected present value of the ${b:,} alone, without the returned premiums.
  - {step: P, prompt: Find the annual premium under the equivalence principle.}

lesson: A benefit that depends on the premium goes into the equation of value as an unknown.
