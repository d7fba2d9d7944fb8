format: 1
id: walk-drift-forecast
title: The error in a random-walk forecast
skills: [ts.random-walk-forecast]
difficulty: 2

given:
  T: {from: 5, to: 6, is: count}
  t: {formula: "1:T"}
  y: {formula: "runif(1, 12, 30) + cumsum(rnorm(T, runif(1, 2, 4), 2))", round: 0, is: count}
  ahead: {from: 2, to: 5}
  target: {formula: T + ahead, is: count}
  surprise: {one_of: [-7, -6, -5, -4, -3, 3, 4, 5, 6, 7]}
  actual: {formula: "y[T] + ahead * (y[T] - y[1]) / (T - 1) + surprise", round: 0, is: count}

prefer:
  - y[T] - y[1] >= 6 and all(y > 0)

text: |
  The number of agencies that sell an insurer's policies is modelled as a random walk with drift.

  {series}

  At the end of year {T}, an analyst estimates the drift by the mean of the observed yearly changes, and
  forecasts the number for year {target}. The number in that year turns out to be {actual}.

exhibits:
  series:
    table: {Year $t$: t, Agencies $y_t$: y}
    across: true

steps:
  c_bar:
    sheet: A random walk's estimated drift, from its first and last of $T$ values
    formula: (y[T] - y[1]) / (T - 1)
    why: The changes add up to the last value minus the first, and $T = {T}$ values give $T - 1$ changes.
    mistakes:
      - formula: (y[T] - y[1]) / T
        says: There is one change fewer than there are values.
  l:
    formula: target - T
    why: The horizon is counted from the last observation.
  forecast:
    sheet: A random walk's forecast $l$ steps ahead, with drift $bar(c)$
    symbol: hat(y)_(T+l)
    is: positive
    formula: y[T] + l * c_bar
    why: A random walk carries on from its latest value, and each future change is forecast by the drift.
    mistakes:
      - formula: y[T]
        says: The latest value is the forecast only when there is no drift.
      - formula: y[T] + c_bar
        says: That is one year ahead. Add the drift once for each year of the horizon.
      - formula: mean(y) + l * c_bar
        says: A random walk does not return to its average. Start from the latest value.
  error:
    formula: actual - forecast
    why: The error is positive when the forecast falls short.
    mistakes:
      - formula: forecast - actual
        says: The error is the actual value minus the forecast.

ask:
  - {step: forecast, prompt: "Find the forecast for year {target}, without rounding it to a whole number."}
  - {step: error, prompt: "Find the forecast error for year {target}, as actual minus forecast."}

lesson: A random-walk forecast needs just the latest value, the drift and the horizon.
