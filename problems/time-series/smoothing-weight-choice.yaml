format: 1
id: smoothing-weight-choice
title: Choosing between two smoothing weights
skills: [ts.exponential-smoothing]
difficulty: 3

given:
  low: {one_of: [0.2, 0.3, 0.4], is: probability}
  high: {one_of: [0.6, 0.7, 0.8, 0.9], is: probability}
  w: {formula: "[low, high]", is: probability}
  labels: [Lower w, Higher w]
  s0: {from: 20, to: 45, symbol: hat(s)_0, is: nonnegative}
  month: [1, 2, 3, 4]
  slope: {one_of: [-2, 0, 0, 2]}
  y: {formula: "s0 + slope * month + rnorm(4, 0, 4)", round: 0, is: count}
  target: {from: 6, to: 8, is: count}

require:
  - all(0 < w < 1)
prefer:
  - all(y > 0) and abs(low + high - 1) > 0.01
  - max(SS) > 1.08 * min(SS) and abs(s4[1] - s4[2]) > 0.6

text: |
  Monthly theft claims are smoothed exponentially, by $hat(s)_t = (1 - w) y_t + w hat(s)_(t-1)$, starting
  from $hat(s)_0 = {s0}$.

  {claims}

  An analyst tries $w = {low}$ and $w = {high}$, and keeps the weight with the smaller sum of squared
  one-step forecast errors over months 1 to 4.

exhibits:
  claims:
    table: {Month $t$: month, Claims $y_t$: y}
    across: true

steps:
  a:
    formula: 1 - w
    rows: labels
    why: Each update moves the smoothed value a share $a$ of the way to the new observation.
    mistakes:
      - formula: w
        says: Here $w$ is the weight on the old smoothed value. The new observation gets $1 - w$.
  s1:
    symbol: hat(s)_1
    formula: s0 + a * (y[1] - s0)
    rows: labels
    why: Run both weights side by side. The bracket is the error in forecasting month 1.
  s2:
    symbol: hat(s)_2
    formula: s1 + a * (y[2] - s1)
    rows: labels
    why: That smoothed value is the forecast of month 2, and is corrected in turn.
  s3:
    symbol: hat(s)_3
    formula: s2 + a * (y[3] - s2)
    rows: labels
    why: The same for month 3.
  s4:
    symbol: hat(s)_4
    formula: s3 + a * (y[4] - s3)
    rows: labels
    why: And for month 4.
  SS:
    formula: (y[1] - s0)^2 + (y[2] - s1)^2 + (y[3] - s2)^2 + (y[4] - s3)^2
    rows: labels
    why: A forecast can use only the past, so each month is compared with the previous smoothed value.
    mistakes:
      - formula: (y[1] - s1)^2 + (y[2] - s2)^2 + (y[3] - s3)^2 + (y[4] - s4)^2
        says: The value $hat(s)_t$ already contains $y_t$. The one-step forecast of $y_t$ is $hat(s)_(t-1)$.
  lowest:
    symbol: SS_min
    is: nonnegative
    formula: min(SS)
    why: The analyst keeps the weight that would have forecast better.
  forecast:
    symbol: hat(y)
    is: positive
    formula: if(SS[1] < SS[2], s4[1], s4[2])
    why: Single smoothing has no trend, so that weight's last smoothed value forecasts every later month.
    mistakes:
      - formula: if(SS[1] < SS[2], s4[2], s4[1])
        says: That forecast comes from the weight with the larger sum of squares.
      - formula: if(SS[1] < SS[2], s3[1], s3[2])
        says: That was the forecast of month 4. Update it with month 4's claims.

ask:
  - {step: lowest, prompt: Find the sum of squared one-step errors for the weight that is kept.}
  - step: forecast
    prompt: >-
      Using the weight that is kept, forecast the claims for month {target}, to two decimals.

lesson: Judge a smoothing weight by forecasts made before each value was seen.
