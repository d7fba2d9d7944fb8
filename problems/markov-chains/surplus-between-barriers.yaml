format: 1
id: surplus-between-barriers
title: A surplus that rises or falls each year
skills: [markov.gamblers-ruin]
difficulty: 4

given:
  p: {one_of: [0.4, 0.45, 0.52, 0.55, 0.58, 0.6], is: probability}
  h: {one_of: [2, 5, 10], is: positive}
  start: {from: 2 * h, to: 4 * h, by: h, is: positive}
  mark: {from: start + h, to: start + 2 * h, by: h, is: positive}
  target: {from: mark + 2 * h, to: mark + 4 * h, by: h, is: positive}

require:
  - 0 < p < 1 and p != 0.5
  - start < mark < target
  - mod(start, h) = 0 and mod(mark, h) = 0 and mod(target, h) = 0

text: |
  A captive insurer has a surplus of {start} million. Each year, independently, the surplus rises by
  {h} million with probability {p}, and otherwise falls by {h} million. The captive is ruined if the
  surplus reaches 0, and is sold if it reaches {target} million. Either event ends the process.

steps:
  r:
    is: positive
    formula: (1 - p) / p
    why: >-
      This is a gambler's ruin. Each extra level of surplus adds to the chance of a sale, and each
      addition is $r$ times the one before.
    mistakes:
      - formula: p / (1 - p)
        says: The ratio is the chance of a fall over the chance of a rise.
  i:
    is: count
    formula: start / h
    why: Count the surplus in yearly moves, not in money.
  N:
    is: count
    formula: target / h
    why: The sale is this many moves above ruin.
  P_i:
    is: probability
    formula: (1 - r^i) / (1 - r^N)
    why: Sum those additions up to level $i$, as a share of their sum up to level $N$.
    sheet: Chance that a gambler with $i$ units reaches $N$ before 0, where $r = q/p$ is not 1
    mistakes:
      - formula: i / N
        says: That holds only when a rise and a fall are equally likely.
  M:
    is: count
    formula: mark / h
    why: To touch {mark} million and then be ruined takes two stages, which meet at this level.
  reach:
    symbol: P("reach")
    is: probability
    formula: (1 - r^i) / (1 - r^M)
    why: The first stage is a gambler's ruin with $M$ as its target.
  fall:
    symbol: P("fall")
    is: probability
    formula: 1 - (1 - r^M) / (1 - r^N)
    why: The second starts afresh from $M$, and must reach 0 before the sale.
    mistakes:
      - formula: 1 - P_i
        says: The second stage starts from {mark} million, not from the original surplus.
  both:
    symbol: P
    is: probability
    formula: reach * fall
    why: By the Markov property, the second stage does not depend on how the first was won.
    mistakes:
      - formula: fall
        says: >-
          That takes it as given that the surplus reaches {mark} million. Multiply by the chance that it
          does.

ask:
  - {step: P_i, prompt: Find the probability that the captive is sold.}
  - step: both
    prompt: >-
      Find the probability that the surplus reaches {mark} million at some time and the captive still
      ends in ruin.

lesson: Count in moves, and split a path at the first time that it touches a level.
