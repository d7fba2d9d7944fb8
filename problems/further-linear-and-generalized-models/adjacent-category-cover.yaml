format: 1
id: adjacent-category-cover
title: Choice of cover under adjacent-category logits
skills: [elm.other-ordinal]
difficulty: 4

given:
  j: [1, 2, 3, 4]
  p:
    one_of:
      - [0.4, 0.3, 0.2, 0.1]
      - [0.5, 0.25, 0.2, 0.05]
      - [0.3, 0.45, 0.15, 0.1]
      - [0.4, 0.35, 0.2, 0.05]
      - [0.5, 0.3, 0.15, 0.05]
      - [0.25, 0.5, 0.15, 0.1]
    is: probability
  x_1: {from: 2, to: 3, is: positive}
  ratio: {from: 1.2, to: 2.4, by: 0.1, symbol: R, is: positive}
  x_2: {one_of: [1, 4, 5], is: count}

text: |
  Customers choose one of four levels of cover, from 1 (lowest) to 4 (highest). For a customer with $x$
  dependants, level $j$ has probability $pi_j$, where

  $$ln(pi_(j+1)/pi_j) = alpha_j + beta x, j = 1, 2, 3$$

  These are the fitted probabilities for a customer with no dependants.

  {base}

  For a customer with {x_1} dependants, the fitted probability of level 3 is {ratio} times that of level 1.

exhibits:
  base:
    table: {Level $j$: j, Probability $p$: p}
    across: true

steps:
  beta:
    formula: ln(ratio / (p[3] / p[1])) / (2 * x_1)
    why: Level 3 is two steps above level 1, and each step adds $beta x$ to the log of the ratio.
    mistakes:
      - formula: ln(ratio / (p[3] / p[1])) / x_1
        says: From level 1 to level 3 there are two adjacent logits, and each holds $beta x$.
      - formula: ln(ratio) / (2 * x_1)
        says: Compare with the same ratio at $x = 0$, which removes the intercepts.
  w:
    formula: p * exp((j - 1) * beta * x_2)
    rows: j
    why: >-
      Level $j$ is $j - 1$ steps above level 1, so it gains the factor $e^(beta x)$ that many times. These
      weights are in the same proportions as the new probabilities.
    mistakes:
      - formula: p * exp((j > 1) * beta * x_2)
        says: That compares every level with level 1. Adjacent logits compound from each level to the next.
  top:
    symbol: P(Y >= 3)
    is: probability
    formula: (w[3] + w[4]) / sum(w)
    why: Rescale the weights so that they add to 1.
    mistakes:
      - formula: (p[3] + p[4]) * exp(beta * x_2) / (p[1] + p[2] + (p[3] + p[4]) * exp(beta * x_2))
        says: That scales the cumulative odds, as a proportional odds model would.

ask:
  - {step: beta, prompt: Find the fitted value of $beta$.}
  - {step: top, prompt: "Find the fitted probability of level 3 or higher for a customer with $x = {x_2}$."}

lesson: Adjacent-category logits add up, so a predictor's effect grows with the distance between two levels.
