format: 1
id: forest-m-tradeoff
title: Choosing how many predictors a split may see
skills: [ensemble.random-forest, ensemble.aggregate]
difficulty: 4

given:
  m: {one_of: [[1, 2, 4, 8, 16], [2, 4, 6, 10, 20], [1, 3, 5, 9, 18], [2, 3, 5, 8, 12]], is: count}
  p: {formula: "m[5]", is: count}
  B: {one_of: [10, 20, 25], is: count}
  noise: {from: 100, to: 300, by: 10, symbol: sigma_epsilon^2, is: positive}
  rises: {from: 0.08, to: 0.14, by: 0.02, size: 5}
  rho: {formula: cumsum(rises), round: 2, is: correlation}
  falls: {from: 10, to: 20, by: 10, size: 5}
  v: {formula: 520 - cumsum(falls), symbol: sigma^2, is: positive}
  # Squared bias falls faster than variance rises up to one row, and more slowly after it.
  turn: {from: 1, to: 5}
  drops:
    formula: >-
      diff(v * (rho + (1 - rho) / B)) * if((1:4) < turn, runif(4, 1.4, 2), runif(4, 0.25, 0.6))
  bias: {formula: "sqrt(runif(1, 9, 40) + sum(drops) - join(0, cumsum(drops)))", round: 1}

prefer:
  - sort(MSE)[2] > sort(MSE)[1] + 5

text: |
  A random forest will average {B} regression trees, grown on {p} predictors with $m$ candidates at each
  split. For one risk, a simulation study gives the bias and variance of a single tree's prediction, and
  the correlation between any two trees' predictions.

  {study}

  The irreducible error variance is {noise}.

exhibits:
  study:
    table: {$m$: m, Bias: bias, Variance: v, Correlation: rho}

steps:
  V:
    sheet: The variance of an average of $B$ trees, each with variance $sigma^2$ and correlation $rho$
    formula: rho * v + (1 - rho) * v / B
    rows: m
    why: Averaging divides the unshared variance by the number of trees, and leaves the shared part whole.
    mistakes:
      - formula: v / B
        says: That treats the trees as independent. Their correlation is what $m$ controls.
      - formula: rho * v
        says: That is the limit for infinitely many trees, and this forest has only {B}.
      - formula: v
        says: That is the variance of one tree, not of the average.
  MSE:
    formula: bias^2 + V + noise
    rows: m
    why: The trees share one expected value, so their average has the same bias as any one of them.
    mistakes:
      - formula: bias^2 + V
        says: A new response brings its own noise, so the irreducible error belongs in the test error.
  lowest:
    symbol: MSE_min
    is: positive
    formula: min(MSE)
    why: A smaller $m$ buys less correlation at the price of more bias here. Take the best balance.
  best:
    symbol: m_best
    formula: m[argmin(MSE)]
    why: This is the row that achieves it.

ask:
  - step: best
    prompt: Which $m$ gives the forest the lowest expected squared test error for this risk?
    among: m
    ordered: true
  - step: lowest
    prompt: Find the forest's expected squared test error for this risk at the best of the five values of $m$.

lesson: A forest accepts worse single trees in return for trees that are less alike.
