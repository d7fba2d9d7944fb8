format: 1
id: importance-shuffle-bars
title: Reading a chart of permutation importance
skills: [ensemble.importance, ensemble.out-of-bag]
difficulty: 3

given:
  name: {formula: 'sample(["age", "mileage", "territory", "power", "tenure", "credit score"])'}
  lower: {from: 20, to: 80, by: 20, size: 5, sorted: true}
  I: {formula: "join(100, rev(lower))", is: nonnegative}
  pair: {formula: "sample(2:6, 2)"}
  known: {formula: "name[pair[1]]"}
  wanted: {formula: "name[pair[2]]"}
  leader: {formula: "name[1]"}
  I_known: {formula: "I[pair[1]]", symbol: I_a, unstated: true, is: positive}
  I_wanted: {formula: "I[pair[2]]", symbol: I_b, unstated: true, is: nonnegative}
  E_0: {from: 300, to: 600, by: 10, is: positive}
  largest: {from: 160, to: 400, by: 20}
  E_known: {formula: E_0 + largest * I_known / 100, round: 0, symbol: E_a, is: positive}
  B: {one_of: [300, 500, 1000], is: count}

require:
  - E_known > E_0
prefer:
  - I_known != I_wanted

text: |
  A random forest of {B} trees predicts claim cost, with an out-of-bag mean squared error of {E_0}. Each
  predictor in turn has its values shuffled, with the trees left as they are, and the error is found again.
  The chart shows the increases in error, rescaled so that the largest is 100. Every bar ends on a
  multiple of 20.

  {chart}

  With {known} shuffled, the out-of-bag mean squared error is {E_known}.

exhibits:
  chart:
    plot:
      - bars: [name, I]
    x: Relative importance

steps:
  D:
    symbol: D_a
    formula: E_known - E_0
    why: A bar measures the damage done by shuffling, so start from the increase in error for {known}.
    mistakes:
      - formula: E_known
        says: The bars are in proportion to the increases in error, not to the errors themselves.
  u:
    formula: D / I_known
    why: The bar for {known} has length {I_known}. That fixes the error for each point on the chart.
    mistakes:
      - formula: E_0 / 100
        says: The bars are percentages of the largest increase, not of the original error.
  D_max:
    is: positive
    formula: 100 * u
    why: The longest bar, for {leader}, has 100 points.
  E_wanted:
    symbol: E_b
    is: positive
    formula: E_0 + u * I_wanted
    why: The bar for {wanted} has length {I_wanted}. Its increase comes on top of the original error.
    mistakes:
      - formula: u * I_wanted
        says: That is the increase. Add the error that the forest had before shuffling.

ask:
  - step: D_max
    prompt: By how much does the out-of-bag mean squared error rise when {leader} is shuffled?
  - step: E_wanted
    prompt: Find the out-of-bag mean squared error when {wanted} alone is shuffled.

lesson: A rescaled importance chart gives ratios only. One known increase restores its units.
