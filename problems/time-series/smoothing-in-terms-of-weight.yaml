format: 2
id: smoothing-in-terms-of-weight
title: A smoothed value as a formula in the weight
skills: [ts.exponential-smoothing]
difficulty: 3

given:
  s0: {from: 20, to: 60, symbol: hat(s)_0, is: real}
  y1: {from: 20, to: 60, is: real}
  y2: {from: 20, to: 60, is: real}

variables:
  w: {is: probability}

prefer:
  - abs(s0 - y1) >= 3 and abs(y1 - y2) >= 3 and abs(s0 - y2) >= 3

text: |
  Yearly claim counts are smoothed by $hat(s)_t = (1 - w) y_t + w hat(s)_(t-1)$, from $hat(s)_0 = {s0}$.
  The counts so far are $y_1 = {y1}$ and $y_2 = {y2}$.

steps:
  s1:
    symbol: hat(s)_1
    formula: y1 + (s0 - y1) * w
    why: The rule gives $hat(s)_1 = (1 - w) * {y1} + w * {s0}$. Collect the terms in $w$.
  s2:
    symbol: hat(s)_2
    formula: y2 + (y1 - y2) * w + (s0 - y1) * w^2
    why: >-
      The forecast is the latest smoothed value, $hat(s)_2 = (1 - w) * {y2} + w * ({s1})$. Multiply out, and
      collect the powers of $w$.
    mistakes:
      - formula: s0 + (y1 + y2 - 2 * s0) * w + (s0 - y1) * w^2
        says: That puts $w$ on the new count. Here it is the weight on the old smoothed value.
      - formula: y2 + (y1 - y2) * w - y1 * w^2
        says: That leaves out the starting value, which keeps a weight of $w^2$.
      - formula: y1 + (y2 - y1) * w + (s0 - y2) * w^2
        says: That takes the counts in the wrong order. The second enters last.
      - formula: y2 + y1 * w + s0 * w^2
        says: Each count also carries a factor $1 - w$, so that the weights add to 1.

ask:
  - step: s2
    prompt: Write the forecast of $y_3$ in terms of $w$.
    hints: Apply the rule twice, keeping the weight as a letter.

lesson: A quick check is that $w = 0$ must give the latest count, and $w = 1$ the starting value.
