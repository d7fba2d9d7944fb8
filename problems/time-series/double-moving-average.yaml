format: 1
id: double-moving-average
title: Smoothing twice with a moving average
skills: [ts.moving-average]
difficulty: 3

given:
  k: {from: 3, to: 4, is: count}
  T: 8
  quarter: {formula: "1:T"}
  y: {formula: "runif(1, 8, 25) + runif(1, 2.5, 5) * quarter + rnorm(T, 0, 2)", round: 0, is: nonnegative}
  target: {from: T + 2, to: T + 5, is: count}
  ahead: {formula: target - T, symbol: l, is: count}
  recent: {formula: "(T - k + 1):T"}
  window: {formula: "y[recent]", is: nonnegative}

require:
  - T = 8
prefer:
  - all(y > 0) and b1 > 1.5

text: |
  A new product's sales, in thousands of policies, are smoothed with a moving average of length $k = {k}$.

  {sales}

  The average $s_t^((1))$ covers quarter $t$ and the $k - 1$ before it. The same averaging, applied to
  $s_t^((1))$, gives $s_t^((2))$. Forecasts extend a straight line from quarter $T = {T}$, where its level is
  $2 s_T^((1)) - s_T^((2))$ and its slope is $(2 (s_T^((1)) - s_T^((2))))/(k - 1)$.

exhibits:
  sales:
    table: {Quarter $t$: quarter, Sales $y_t$: y}
    across: true

steps:
  single:
    symbol: s_t^((1))
    formula: "[sum(y[t - j] for j in 0:k-1) / k for t in recent]"
    why: The second average will need the last {k} single averages, so work out just those.
  s1:
    symbol: s_T^((1))
    formula: mean(window)
    why: The latest one's window is centred $(k - 1)/2$ quarters back, so it lags behind a rising series.
  s2:
    symbol: s_T^((2))
    is: positive
    formula: sum(single) / k
    why: Averaging the averages doubles that lag.
    mistakes:
      - formula: mean(y[(T - 2*k + 2):T])
        says: Average the single averages. That weights the middle quarters more than the outer ones.
  b0:
    formula: 2 * s1 - s2
    why: The gap between the two averages is what one lag costs, so add it back to reach the current level.
    mistakes:
      - formula: s1
        says: The single average lags behind the trend. Start from the level that the question defines.
  b1:
    sheet: The trend from a double moving average of length $k$
    formula: 2 * (s1 - s2) / (k - 1)
    why: The same gap, spread over a lag of $(k - 1)/2$ quarters, is the growth in one quarter.
  forecast:
    symbol: hat(y)_(T+l)
    is: positive
    formula: b0 + b1 * ahead
    why: Quarter {target} is $l = {ahead}$ steps beyond the data.
    mistakes:
      - formula: b0 + b1 * target
        says: The level is already at quarter {T}. Multiply the slope by the steps beyond that.
      - formula: b0 + b1
        says: That is the forecast for the very next quarter.

ask:
  - {step: s2, prompt: "Find the doubly smoothed value for quarter {T}."}
  - {step: forecast, prompt: "Forecast sales for quarter {target}, in thousands."}

lesson: A trailing average lags a trend, and smoothing it again measures the lag.
