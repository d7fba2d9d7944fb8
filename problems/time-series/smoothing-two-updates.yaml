format: 2
id: smoothing-two-updates
title: A forecast by exponential smoothing
skills: [ts.exponential-smoothing]
difficulty: 1

given:
  w: {one_of: [0.6, 0.7, 0.75, 0.8, 0.9], is: probability}
  s0: {from: 40, to: 90, by: 2, symbol: hat(s)_0, is: real}
  y1: {from: s0 - 20, to: s0 + 20, is: real}
  y2: {from: s0 - 20, to: s0 + 20, is: real}
  target: {from: 4, to: 6, is: count}

require:
  - {test: target > 2, says: The month to forecast must come after month 2.}
  - {test: 0 < w < 1, says: The weight must lie strictly between 0 and 1.}

text: |
  Monthly claim counts are smoothed by $hat(s)_t = (1 - w) y_t + w hat(s)_(t-1)$, with $w = {w}$ and
  $hat(s)_0 = {s0}$. The counts so far are $y_1 = {y1}$ and $y_2 = {y2}$.

steps:
  s1:
    symbol: hat(s)_1
    formula: (1 - w) * y1 + w * s0
    why: Blend the first count with the starting value.
  s2:
    symbol: hat(s)_2
    is: real
    formula: (1 - w) * y2 + w * s1
    why: >-
      Blend the second count with that smoothed value. The method estimates only a level, so the result is the
      forecast for every later month.
    mistakes:
      - formula: w * y2 + (1 - w) * (w * y1 + (1 - w) * s0)
        says: Here $w$ is the weight on the old smoothed value, and not on the new count.
      - formula: (1 - w) * y2 + w * y1
        says: Blend the new count with the last smoothed value, and not with the last count.
      - formula: s1
        says: Update with the latest count before you forecast.
      - formula: s2 + (target - 2) * (s2 - s1)
        says: The forecasts are flat. Do not extend the latest change.

ask:
  - step: s2
    prompt: Find the forecast for month {target}.
    hints: Bring the smoothed value up to date. Does the forecast then depend on the horizon?

lesson: Single exponential smoothing forecasts every future value by the latest smoothed one.
