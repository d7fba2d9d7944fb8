format: 2
id: forest-m-tradeoff
title: Choosing how many predictors a split may see
skills: [ensemble.random-forest, ensemble.aggregate]
difficulty: 4

setup:
  rises: {from: 0.08, to: 0.14, by: 0.02, size: 5}
  falls: {from: 10, to: 20, by: 10, size: 5}
  # Squared bias falls faster than variance rises up to one row, and more slowly after it.
  turn: {from: 1, to: 5}
  drops:
    formula: >-
      diff(v * (rho + (1 - rho) / B)) * if((1:4) < turn, runif(4, 1.4, 2), runif(4, 0.25, 0.6))

given:
  m: {one_of: [[1, 2, 4, 8, 16], [2, 4, 6, 10, 20], [1, 3, 5, 9, 18], [2, 3, 5, 8, 12]], is: count}
  p: {formula: max(m), is: count, settable: true}
  B: {one_of: [10, 20, 25], is: count}
  noise: {from: 100, to: 300, by: 10, symbol: sigma_epsilon^2, is: positive}
  rho: {formula: cumsum(rises), round: 2, is: correlation}
  v: {formula: 520 - cumsum(falls), symbol: sigma^2, is: positive}
  bias: {formula: "sqrt(runif(1, 9, 40) + sum(drops) - join(0, cumsum(drops)))", round: 1}

draw_order: [m, B, noise, rises, falls, turn, drops, bias]

require:
  - test: len(m) >= 2 and len(bias) = len(m) and len(v) = len(m) and len(rho) = len(m)
    says: Give a bias, a variance and a correlation for each of at least two values of m.
  - test: B >= 1
    says: A forest needs at least one tree.
  - test: all(1 <= m <= p) and len(unique(m)) = len(m)
    says: The values of m must differ, and lie from 1 to the number of predictors.
  - test: all(rho >= 0)
    says: Trees that are grown alike on the same data cannot be negatively correlated.
  - test: sum(MSE = min(MSE)) = 1
    says: Two values of m tie for the lowest test error.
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
  totals:
    table: {$m$: m, Squared bias: bias_squared, Variance $V$: V, Irreducible: irreducible, Test error: MSE}

steps:
  unshared: {formula: 1 - rho, hidden: true}
  V:
    sheet: The variance of an average of $B$ trees, each with variance $sigma^2$ and correlation $rho$
    formula: rho * v + (1 - rho) * v / B
    why: >-
      First find the variance $V$ of the forest's prediction for each $m$. If each of $B$ trees has variance
      $sigma^2$ and any two have correlation $rho$, their average has variance
      $V = rho sigma^2 + (1 - rho) sigma^2/B$. Here $B = {B}$.
    tell_rows: For $m = {m}$, $V = {rho} * {v} + {unshared} * {v}/{B} = {V}$.
    guide: Find the variance of the forest's prediction when $m = {m[1]}$.
    mistakes:
      - formula: v / B
        says: That treats the trees as independent. Their correlation is what $m$ controls.
      - formula: rho * v
        says: That is the limit for infinitely many trees, and this forest has only {B}.
      - formula: v
        says: That is the variance of one tree, not of the average.
  bias_squared: {formula: bias^2, hidden: true}
  irreducible: {formula: noise + 0 * m, hidden: true}
  MSE:
    formula: bias_squared + V + noise
    why: >-
      Expected test error is squared bias, plus variance, plus the irreducible variance. The trees share one
      expected value, so their average has the same bias as any one of them.
    tell: The table adds the three parts for each $m$.
    show: totals
    mark: MSE = min(MSE)
    guide: Find the forest's expected squared test error when $m = {m[1]}$.
    mistakes:
      - formula: bias^2 + V
        says: A new response brings its own noise, so the irreducible error belongs in the test error.
      - formula: abs(bias) + V + noise
        says: The table gives the bias itself. Square it.
        feedback_only: true
      - formula: bias^2 / B + V + noise
        says: Averaging does not reduce the bias, which all the trees share.
        feedback_only: true
  best:
    symbol: m_best
    formula: m[argmin(MSE)]
    why: Lowering $m$ makes the trees less alike, but each tree worse, so compare the totals.
    tell: The test error is lowest at $m = {best}$.
  best_bias: {formula: "bias_squared[argmin(MSE)]", hidden: true}
  best_V: {formula: "V[argmin(MSE)]", hidden: true}
  lowest:
    symbol: MSE_min
    is: positive
    formula: min(MSE)
    why: At the best $m$, add the forest's squared bias, its variance and the irreducible variance.
    tell: With $m = {best}$, the expected squared test error is {best_bias} + {best_V} + {noise} = {lowest}.

ask:
  - step: best
    prompt: Which $m$ gives the forest the lowest expected squared test error for this risk?
    among: m
    ordered: true
    hints: The table describes single trees. What does averaging do to their bias, and what to their variance?
  - step: lowest
    prompt: Find the forest's expected squared test error for this risk at the best of the listed values of $m$.
    hints: Expected test error has three parts. Averaging correlated trees changes only one of them.

lesson: >-
  A smaller $m$ makes trees less alike but each of them worse, and the best $m$ is where the total error is
  least.
