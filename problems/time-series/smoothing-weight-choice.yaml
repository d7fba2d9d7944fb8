format: 2
id: smoothing-weight-choice
title: Choosing between two smoothing weights
skills: [ts.exponential-smoothing]
difficulty: 3

setup:
  month: [1, 2, 3, 4]
  slope: {one_of: [-2, 0, 0, 2]}

given:
  low: {one_of: [0.2, 0.3, 0.4], is: probability}
  high: {one_of: [0.6, 0.7, 0.8, 0.9], is: probability}
  w: {formula: "[low, high]", is: probability}
  labels: {value: [Lower w, Higher w], settable: false}
  s0: {from: 20, to: 45, symbol: hat(s)_0, is: nonnegative}
  y: {formula: "s0 + slope * month + rnorm(4, 0, 4)", round: 0, is: nonnegative}
  T: {formula: len(y), is: count}
  t: {formula: "1:T"}
  target: {from: 6, to: 8, is: count}

draw_order: [low, high, labels, s0, month, slope, y, target]

require:
  - test: low < high
    says: Give the lower weight first, and make the two weights differ.
  - test: target > T
    says: The month to forecast must come after the data end.
  - test: SS[1] != SS[2]
    says: The two weights have the same sum of squared errors, so neither is the one to keep.
prefer:
  - all(y > 0) and abs(low + high - 1) > 0.01
  - max(SS) > 1.08 * min(SS) and abs(s_low[T] - s_high[T]) > 0.6

text: |
  Monthly theft claims, in thousands, are smoothed exponentially, by
  $hat(s)_t = (1 - w) y_t + w hat(s)_(t-1)$, starting from $hat(s)_0 = {s0}$.

  {claims}

  An analyst tries $w = {low}$ and $w = {high}$, and keeps the weight with the smaller sum of squared
  one-step forecast errors over months 1 to {T}.

exhibits:
  claims:
    table: {Month $t$: t, Claims $y_t$: y}
    across: true
  scores:
    table:
      $t$: t
      $y_t$: y
      Forecast, $w = {low}$: forecasts_low
      Error, $w = {low}$: errors_low
      Forecast, $w = {high}$: forecasts_high
      Error, $w = {high}$: errors_high

steps:
  a:
    formula: 1 - w
    hidden: true
    mistakes:
      - formula: w
        says: Here $w$ is the weight on the old smoothed value. The new observation gets $1 - w$.
  a_low: {formula: 1 - low, hidden: true}
  a_high: {formula: 1 - high, hidden: true}
  s_low:
    formula: "recur(s0, 1 - a[1], a[1] * y)"
    why: >-
      Smooth the series once with each weight. With $w = {low}$, the rule is
      $hat(s)_t = {a_low} y_t + {low} hat(s)_(t-1)$.
    tell: It starts with $hat(s)_1 = {a_low} * {y[1]} + {low} * {s0} = {s_low[1]}$.
    guide: Find $hat(s)_1$ when $w = {low}$.
  s_high:
    formula: "recur(s0, 1 - a[2], a[2] * y)"
    why: With $w = {high}$, the rule is $hat(s)_t = {a_high} y_t + {high} hat(s)_(t-1)$.
    tell: It starts with $hat(s)_1 = {a_high} * {y[1]} + {high} * {s0} = {s_high[1]}$.
  forecasts_low: {formula: "join(s0, s_low)[t]", hidden: true}
  forecasts_high: {formula: "join(s0, s_high)[t]", hidden: true}
  errors_low: {formula: y - forecasts_low, hidden: true}
  errors_high:
    formula: y - forecasts_high
    why: A forecast can use only the past, so the forecast of $y_t$ is $hat(s)_(t-1)$.
    tell: The table carries on the smoothing, and each error is the month's claims less its forecast.
    show: scores
  SS:
    formula: "[sum(errors_low^2), sum(errors_high^2)]"
    written: sum((y_t - hat(s)_(t-1))^2)
    rows: labels
    why: Each weight's score $SS$ is the sum of its squared errors.
    mistakes:
      - formula: "[sum((y - s_low)^2), sum((y - s_high)^2)]"
        says: The value $hat(s)_t$ already contains $y_t$. The one-step forecast of $y_t$ is $hat(s)_(t-1)$.
  kept: {formula: "w[argmin(SS)]", hidden: true}
  lowest:
    symbol: SS_min
    is: nonnegative
    formula: min(SS)
    why: The analyst keeps the weight that would have forecast better.
    tell: That is $w = {kept}$, whose sum of squared errors is {lowest}.
    guide: false
    mistakes:
      - formula: max(SS)
        says: That is the larger sum of squares. The analyst keeps the weight with the smaller one.
        feedback_only: true
      - formula: min(SS) / T
        says: That is the mean squared error. The question asks for the sum.
        feedback_only: true
  a_kept: {formula: 1 - kept, hidden: true}
  y_last: {formula: "y[T]", hidden: true}
  s_before: {formula: "if(SS[1] < SS[2], forecasts_low[T], forecasts_high[T])", hidden: true}
  forecast:
    symbol: hat(y)
    is: nonnegative
    formula: if(SS[1] < SS[2], s_low[T], s_high[T])
    why: Single smoothing has no trend, so the last smoothed value forecasts every later month.
    tell: >-
      With $w = {kept}$, updating with month {T}'s claims gives
      ${a_kept} * {y_last} + {kept} * {s_before} = {forecast:.2}$, and that is the forecast for month {target}.
    mistakes:
      - formula: if(SS[1] < SS[2], s_high[T], s_low[T])
        says: That forecast comes from the weight with the larger sum of squares.
      - formula: if(SS[1] < SS[2], forecasts_low[T], forecasts_high[T])
        says: That was the forecast of month {T}. Update it with that month's claims.

ask:
  - step: lowest
    prompt: Find the sum of squared one-step errors for the weight that is kept.
    hints: Smooth the series once with each weight. Which smoothed value was available to forecast each month?
  - step: forecast
    prompt: >-
      Using the weight that is kept, forecast the claims for month {target}, to two decimals.
    hints: >-
      First find which weight forecasts better. Does single smoothing expect the series to move after its last
      month?

lesson: Judge a smoothing weight by forecasts made before each value was seen.
