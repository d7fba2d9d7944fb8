format: 1
id: ar1-least-squares
title: Fitting an AR(1) model to six values
skills: [ts.ar1-estimate]
difficulty: 4

given:
  centre: {from: 12, to: 30}
  phi: {one_of: [-0.6, -0.4, 0.6, 0.8]}
  start: {one_of: [-10, -8, 8, 10]}
  series: {formula: "centre + recur(start, phi, rnorm(6, 0, 2.2))", round: 0, is: count}
  T: {formula: len(series), is: count}
  quarter: {formula: "1:T"}
  later: {formula: "2:T"}
  x: {formula: "series[1:T-1]", symbol: y_(t-1), is: count}
  y: {formula: "series[2:T]", symbol: y_t, is: count}

prefer:
  - all(series > 0) and S_xx > 10
  - 0.2 < abs(b1) < 0.92 and s2 > 1

text: |
  An insurer records its large fire claims in {T} consecutive quarters.

  {counts}

  The model $y_t = beta_0 + beta_1 y_(t-1) + epsilon_t$ is fitted by conditional least squares, that is, by
  an ordinary regression of each value on the one before. Use the exact regression estimates, and not
  the approximation by the lag-1 autocorrelation.

exhibits:
  counts:
    table: {Quarter $t$: quarter, Claims $y_t$: series}
    across: true

steps:
  x_bar:
    symbol: bar(y)_lag
    formula: mean(x)
    why: The first value has no predecessor, so there are five pairs. The predictors are the first five values.
  y_bar:
    symbol: bar(y)_now
    formula: mean(y)
    why: The responses are the last five, and have their own mean.
  S_xx:
    formula: sum((x - x_bar)^2)
    why: As in any simple regression, the slope needs the spread of the predictor.
  S_xy:
    formula: sum((x - x_bar) * (y - y_bar))
    why: It also needs the products of the paired deviations.
  b1:
    formula: S_xy / S_xx
    why: Their ratio minimizes the sum of squared one-step errors.
    mistakes:
      - formula: acf(series, 1)[1]
        says: That is the lag-1 autocorrelation, which is close to the slope only in a long series.
      - formula: S_xy / sum((y - y_bar)^2)
        says: Divide by the spread of the lagged values, which are the predictor.
  b0:
    formula: y_bar - b1 * x_bar
    why: The fitted line passes through the two means.
  residual:
    symbol: e_t
    formula: y - (b0 + b1 * x)
    rows: later
    why: Each residual is a value minus its prediction from the quarter before.
  s2:
    symbol: s^2
    is: positive
    formula: sum(residual^2) / (T - 3)
    why: One observation is lost to the lag, and two degrees of freedom go to the coefficients.
    mistakes:
      - formula: sum(residual^2) / (T - 2)
        says: There are only $T - 1$ residuals, so two coefficients leave $T - 3$ degrees of freedom.
      - formula: sum(residual^2) / (T - 1)
        says: Take off a degree of freedom for each of the two coefficients.

ask:
  - {step: b1, prompt: Find the estimate of $beta_1$.}
  - step: s2
    prompt: >-
      Estimate the error variance by the regression's mean squared error, which divides by the residual
      degrees of freedom.

lesson: Conditional least squares is simple regression on $T - 1$ pairs, with $T - 3$ degrees of freedom.
