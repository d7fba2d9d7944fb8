format: 2
id: couple-second-death
title: Survival of a couple
skills: [life.joint, life.table]
difficulty: 3

setup:
  # Makeham's law.
  law_a: {from: 0.0005, to: 0.0009, by: 0.0001, is: nonnegative}
  law_b: {from: 0.00004, to: 0.00006, by: 0.00001, is: positive}
  law_c: {from: 1.094, to: 1.1, by: 0.002, is: positive}

given:
  x: {from: 52, to: 68, is: count}
  y: {formula: x + 5, settable: true, is: count}
  age: {formula: "sort(unique(join(x + 5 * (0:4), y + [0, 10, 15])))", settable: true, is: count}
  l:
    formula: 100000 * exp(-law_a * age - law_b * (law_c^age - 1) / ln(law_c))
    round: 0
    is: nonnegative
  lx: {formula: "only(l[age = x])", symbol: l_x}
  lx10: {formula: "only(l[age = x + 10])", symbol: l_(x+10)}
  lx15: {formula: "only(l[age = x + 15])", symbol: l_(x+15)}
  ly: {formula: "only(l[age = y])", symbol: l_y}
  ly10: {formula: "only(l[age = y + 10])", symbol: l_(y+10)}
  ly15: {formula: "only(l[age = y + 15])", symbol: l_(y+15)}

require:
  - {test: len(l) = len(age), says: The table needs one number alive for each age.}
  - {test: all(diff(age) > 0), says: The table's ages must rise.}
  - {test: all(diff(l) <= 0), says: The number alive cannot rise with age.}
  - test: all(isin([x, x + 10, x + 15, y, y + 10, y + 15], age))
    says: The table must have each partner's age now, in 10 years and in 15 years.
  - {test: lx > 0 and ly > 0, says: Someone must be alive at each partner's age.}

text: |
  In this extract of a life table, $l_x$ is the number alive at age $x$.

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
    why: >-
      The lives are independent, so take them one at a time. For the partner aged $x = {x}$, find the share of
      the table's lives at that age who are alive 10 years later.
  py:
    symbol: pre(10, p_y)
    is: probability
    formula: ly10 / ly
    why: The other partner is known to be alive at age $y = {y}$, so divide by the number alive at that age.
    mistakes:
      - formula: ly10 / lx
        says: One partner is already {y}. Divide by the number alive at that age.
  one:
    symbol: P("exactly one alive")
    is: probability
    formula: px * (1 - py) + py * (1 - px)
    why: Either partner may be the survivor, and the two cases cannot both happen.
    mistakes:
      - formula: px + py - px * py
        says: That is the probability that at least one is alive. Take out the case in which both are.
      - formula: px * (1 - py)
        says: That has only the partner aged {x} surviving. Add the case in which the other does.
        feedback_only: true
      - formula: 1 - px * py
        says: That is the probability that at least one has died. Take out the case in which both have.
        feedback_only: true
  dead10:
    symbol: F(10)
    is: probability
    formula: (1 - px) * (1 - py)
    why: The second death has happened by time $t$ just when both are dead. Call that probability $F(t)$.
  dead15:
    symbol: F(15)
    is: probability
    formula: (1 - lx15 / lx) * (1 - ly15 / ly)
    why: >-
      For $F(15)$, the probability that both are dead in 15 years, multiply the two 15-year probabilities of
      death.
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
      - formula: (1 - lx15 / lx10) * (1 - ly15 / ly10)
        says: That assumes that both survive 10 years, and then both die. Start from their present ages.
        feedback_only: true

ask:
  - step: one
    prompt: Find the probability that exactly one partner is alive in 10 years.
    hints: >-
      In how many ways can there be just one survivor? Each way needs one life to survive and the other to
      die.
  - step: second
    prompt: Find the probability that the second death occurs between 10 and 15 years from now.
    hints: The second death has happened by a given time just when both partners are dead by then.

lesson: Multiply survival probabilities for the first death, and death probabilities for the second.
