format: 2
id: importance-shuffle-bars
title: Reading a chart of permutation importance
skills: [ensemble.importance, ensemble.out-of-bag]
difficulty: 3

setup:
  lower: {from: 20, to: 80, by: 20, size: 5, sorted: true}
  pair: {formula: "sample(2:6, 2)"}
  largest: {from: 160, to: 400, by: 20}

given:
  name:
    formula: sample(["age", "mileage", "territory", "power", "tenure", "credit score"])
    settable: false
  I: {formula: "join(100, rev(lower))", is: nonnegative, settable: false}
  known: {formula: "name[pair[1]]"}
  wanted: {formula: "name[pair[2]]"}
  leader: {formula: "name[1]"}
  I_known: {formula: "only(I[name = known])", is: positive}
  I_wanted: {formula: "only(I[name = wanted])", is: nonnegative}
  E_0: {from: 300, to: 600, by: 10, is: positive}
  E_known: {formula: E_0 + largest * I_known / 100, round: 0, symbol: E_a, is: positive}
  B: {one_of: [300, 500, 1000], is: count}

draw_order: [name, lower, pair, E_0, largest, B]

require:
  - test: isin(known, name) and isin(wanted, name)
    says: Both predictors must be on the chart.
  - test: E_known > E_0
    says: Shuffling a predictor that has a bar must raise the error.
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
    formula: E_known - E_0
    why: The bars measure increases in error, and one of those increases is known.
    tell: Shuffling {known} raises the error by ${E_known} - {E_0} = {D}$.
    guide: By how much does the error rise when {known} is shuffled?
    mistakes:
      - formula: E_known
        says: The bars are in proportion to the increases in error, not to the errors themselves.
  u:
    formula: D / I_known
    why: On the chart, the bar for {known} has length {I_known}.
    tell: So each unit of length stands for an increase of ${D}/{I_known} = {u}$.
    guide: What increase in error does one unit of length on the chart stand for?
    mistakes:
      - formula: E_0 / 100
        says: The bars are percentages of the largest increase, not of the original error.
  D_max:
    symbol: '"increase"'
    is: positive
    formula: 100 * u
    written: numbers
    why: The bar for {leader} is the longest, at 100 units.
    mistakes:
      - formula: E_0 + 100 * u
        says: That is the error after shuffling. The question asks only for the rise.
        feedback_only: true
  E_wanted:
    symbol: MSE
    is: positive
    formula: E_0 + u * I_wanted
    written: numbers
    why: The bar for {wanted} has length {I_wanted}. Its increase comes on top of the forest's original error.
    mistakes:
      - formula: u * I_wanted
        says: That is the increase. Add the error that the forest had before shuffling.
      - formula: E_known * I_wanted / I_known
        says: >-
          The bars are in proportion to the increases in error. Scale the increase, and add the original
          error.
        feedback_only: true
      - formula: E_known + u * I_wanted
        says: Only one predictor is shuffled at a time, so start from the original error.
        feedback_only: true

ask:
  - step: D_max
    prompt: By how much does the out-of-bag mean squared error rise when {leader} is shuffled?
    hints: The chart gives only ratios. For which bar do you also know the actual rise in error?
  - step: E_wanted
    prompt: Find the out-of-bag mean squared error when {wanted} alone is shuffled.
    hints: >-
      The bars are in proportion to the rises in error, and one rise is known. Use it to put units on the
      chart.

lesson: A rescaled importance chart gives ratios only. One known increase restores its units.
