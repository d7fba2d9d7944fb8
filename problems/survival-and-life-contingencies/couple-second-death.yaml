format: 1
id: couple-second-death
title: Survival of a couple
skills: [life.joint, life.table]
difficulty: 3

given:
  law_a: {from: 0.0005, to: 0.0009, by: 0.0001, is: nonnegative}
  law_b: {from: 0.00004, to: 0.00006, by: 0.00001, is: positive}
  law_c: {from: 1.094, to: 1.1, by: 0.002, is: positive}
  x: {from: 52, to: 68, is: count}
  y: {formula: x + 5, is: count}
  age: {formula: x + 5 * (0:4)}
  l:
    formula: 100000 * exp(-law_a * age - law_b * (law_c^age - 1) / ln(law_c))
    round: 0
    is: positive
  lx: {formula: "l[1]", symbol: l_x}
  lx10: {formula: "l[3]", symbol: l_(x+10)}
  lx15: {formula: "l[4]", symbol: l_(x+15)}
  ly: {formula: "l[2]", symbol: l_y}
  ly10: {formula: "l[4]", symbol: l_(y+10)}
  ly15: {formula: "l[5]", symbol: l_(y+15)}

require:
  - all(diff(l) < 0)

text: |
  Mortality follows Makeham's law, with force $mu_x = {law_a} + {law_b}({law_c})^x$. Work from this
  extract of its life table, in which $l_x$ is the number alive at age $x$ out of 100,000 births.

  {extract}

  Two partners are aged exactly {x} and {y}. Their future lifetimes are independent.

exhibits:
  extract:
    table: {Age $x$: age, $l_x$: l}
    across: true

steps:
  px:
    symbol: pre(10, p_x)
    is: probability
    formula: lx10 / lx
    why: Independence lets us work with one life at a time. Start with the younger, aged $x = {x}$.
  py:
    symbol: pre(10, p_y)
    is: probability
    formula: ly10 / ly
    why: The older partner is known to be alive at $y = {y}$, so that age goes below the line.
    mistakes:
      - formula: ly10 / lx
        says: The older partner is already {y}. Divide by the number alive at that age.
  one:
    symbol: P("exactly one alive")
    is: probability
    formula: px * (1 - py) + py * (1 - px)
    why: Either partner may be the survivor, and the two cases cannot both happen.
    mistakes:
      - formula: px + py - px * py
        says: That is the probability that at least one is alive. Take out the case in which both are.
  dead10:
    symbol: F(10)
    is: probability
    formula: (1 - px) * (1 - py)
    why: The second death has happened by time $t$ just when both are dead. Call that probability $F(t)$.
  dead15:
    symbol: F(15)
    is: probability
    formula: (1 - lx15 / lx) * (1 - ly15 / ly)
    why: The same argument applies at 15 years.
  second:
    symbol: P("second death in the period")
    is: probability
    formula: dead15 - dead10
    why: Both must be dead at 15 years, without both having been dead at 10.
    mistakes:
      - formula: (lx10 - lx15) / lx * (ly10 - ly15) / ly
        says: That puts both deaths in the period. The first death may come earlier.
      - formula: px * py - lx15 / lx * ly15 / ly
        says: That is the probability that the first death falls in the period.
      - formula: dead15
        says: That also counts couples who are both dead within 10 years.

ask:
  - {step: one, prompt: Find the probability that exactly one partner is alive in 10 years.}
  - {step: second, prompt: Find the probability that the second death occurs between 10 and 15 years from now.}

lesson: Multiply survival probabilities for the first death, and death probabilities for the second.
