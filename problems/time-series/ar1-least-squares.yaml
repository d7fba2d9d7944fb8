format: 2
id: ar1-least-squares
title: Fitting an AR(1) model to six values
skills: [ts.ar1-estimate]
difficulty: 4

setup:
  centre: {from: 12, to: 30}
  phi: {one_of: [-0.6, -0.4, 0.6, 0.8]}
  start: {one_of: [-10, -8, 8, 10]}

given:
  series: {formula: "centre + recur(start, phi, rnorm(6, 0, 2.2))", round: 0}
  T: {formula: len(series), is: count}
  quarter: {formula: "1:T"}
  later: {formula: "2:T"}
  x: {formula: "series[1:T-1]", symbol: y_(t-1)}
  y: {formula: "series[2:T]", symbol: y_t}

require:
  - test: T >= 4
    says: The lag and the two coefficients use up three values, so at least four are needed.
  - test: max(x) > min(x)
    says: The values before the last are all equal, so no slope can be fitted.
prefer:
  - all(series > 0) and S_xx > 10
  - 0.2 < abs(b1) < 0.92 and s2 > 1

text: |
  An insurer records the cost of its large fire claims, in millions, in $T = {T}$ consecutive quarters.

  {counts}

  The model $y_t = beta_0 + beta_1 y_(t-1) + epsilon_t$ is fitted by conditional least squares, that is, by
  an ordinary regression of each value on the one before. Use the exact regression estimates, and not
  the approximation by the lag-1 autocorrelation.

exhibits:
  counts:
    table: {Quarter $t$: quarter, Cost $y_t$: series}
    across: true
  pairs:
    table:
      $t$: later
      $y_(t-1)$: x
      $y_t$: y
      $y_(t-1) - bar(y)_lag$: x_gap
      $y_t - bar(y)_now$: y_gap

steps:
  x_bar:
    symbol: bar(y)_lag
    formula: mean(x)
    written: numbers
    why: >-
      Pair each value with the one before it. The predictors $y_(t-1)$ are all the values but the last, with
      mean $bar(y)_lag$.
  y_bar:
    symbol: bar(y)_now
    formula: mean(y)
    written: numbers
    why: The responses $y_t$ are all the values but the first, with their own mean $bar(y)_now$.
  x_gap: {formula: x - x_bar, hidden: true}
  y_gap:
    formula: y - y_bar
    why: As in any simple regression, measure the predictor and the response from their means.
    tell: Each row of the table is one pair.
    show: pairs
  S_xx:
    formula: sum(x_gap^2)
    written: numbers
    why: The predictor's squared deviations add up to $S_xx$.
  S_xy:
    formula: sum(x_gap * y_gap)
    written: numbers
    why: The products of the paired deviations add up to $S_xy$.
    guide: true
  b1:
    formula: S_xy / S_xx
    why: The least squares slope is the ratio of the two sums.
    mistakes:
      - formula: acf(series, 1)[1]
        says: That is Frees's shortcut, the lag-1 autocorrelation. This question asks for the exact slope.
      - formula: S_xy / sum((y - y_bar)^2)
        says: Divide by the spread of the lagged values, which are the predictor.
      - formula: sum(x * y) / sum(x^2)
        says: That fits a line through the origin. The model has an intercept, so use deviations from the means.
        feedback_only: true
      - formula: cor(x, y)
        says: That is the correlation of the pairs. The slope divides by the spread of the predictor alone.
        feedback_only: true
  S_yy:
    formula: sum(y_gap^2)
    written: numbers
    why: The total sum of squares $S_yy$ adds the response's squared deviations.
  RSS:
    formula: sum((y_gap - b1 * x_gap)^2)
    why: The fitted line explains $S_xy^2/S_xx$ of that total, and the rest is the residual sum of squares.
    tell: So $RSS = {S_yy} - ({S_xy})^2/{S_xx} = {RSS}$.
    guide: Find the residual sum of squares.
  df: {formula: T - 3, hidden: true}
  s2:
    symbol: s^2
    is: nonnegative
    formula: RSS / df
    written: RSS / (T - 3)
    why: >-
      One observation is lost to the lag, and two degrees of freedom go to the coefficients, which leaves
      $T - 3 = {df}$.
    mistakes:
      - formula: RSS / (T - 2)
        says: There are only $T - 1$ residuals, so two coefficients leave $T - 3$ degrees of freedom.
      - formula: RSS / (T - 1)
        says: Take off a degree of freedom for each of the two coefficients.
      - formula: RSS / T
        says: Divide by the residual degrees of freedom, $T - 3$, and not by the length of the series.
        feedback_only: true

ask:
  - step: b1
    prompt: Find the estimate of $beta_1$.
    hints: Write the series as pairs, each value beside the one before it. Which column is the predictor?
  - step: s2
    prompt: >-
      Estimate the error variance by the regression's mean square error, which divides by the residual
      degrees of freedom.
    hints: >-
      You need the residual sum of squares. How many pairs are there, and how many coefficients were
      fitted to them?

lesson: >-
  For an AR(1) model, conditional least squares is simple regression on $T - 1$ pairs, with $T - 3$ residual
  degrees of freedom.
