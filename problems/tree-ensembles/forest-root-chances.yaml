format: 1
id: forest-root-chances
title: Which predictor a forest splits on first
skills: [ensemble.random-forest]
difficulty: 4

given:
  p: {from: 10, to: 24, is: count}
  m: {from: 3, to: 6, is: count}
  B: {from: 300, to: 1000, by: 100, is: count}
  n: {from: 2000, to: 9000, by: 500, is: count}

require:
  - 1 <= m <= p - 2

text: |
  A random forest of {B} trees is fitted to {n:,} motor policies with {p} predictors. Each split chooses
  among $m = {m}$ candidate predictors, drawn in the usual way.

  At the root of every tree, driver age offers the best split of all the predictors, and territory the
  second best.

steps:
  P_age:
    sheet: The chance that a predictor is a candidate, when $m$ of $p$ are drawn
    symbol: P_1
    is: probability
    formula: m / p
    why: >-
      Driver age wins whenever it is a candidate. The candidates are drawn without replacement, and each
      predictor is equally likely to be among them.
    mistakes:
      - formula: 1 - (1 - 1/p)^m
        says: That draws the candidates with replacement. Only the observations are drawn that way.
  P_next:
    symbol: Q
    is: probability
    formula: m / (p - 1)
    why: >-
      Suppose that driver age is left out. All the candidates then come from the other predictors, and this
      is the chance that territory is one of them.
    mistakes:
      - formula: m / p
        says: The two events are not independent. With driver age out, one predictor fewer is competing.
  P_territory:
    symbol: P_2
    is: probability
    formula: (1 - P_age) * P_next
    why: Territory takes the root just when driver age is left out and territory is drawn.
    mistakes:
      - formula: P_age
        says: Being a candidate is not enough. Territory loses whenever driver age is a candidate too.
  N:
    is: positive
    formula: B * P_territory
    why: Every root draws its own candidates, so each tree has this same chance.

ask:
  - step: P_age
    prompt: Find the probability that a given tree splits its root on driver age.
  - step: N
    prompt: Find the expected number of trees that split their root on territory, to one decimal place.

lesson: Hiding the strongest predictor from most splits is what makes a forest's trees differ.
