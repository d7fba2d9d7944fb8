format: 1
id: cooks-distance-line
title: The influence of one building on a fitted line
skills: [diag.cooks-distance, ols.leverage-slr, diag.scaled-residuals]
difficulty: 4

given:
  n: {from: 12, to: 26, is: count}
  x_bar: {from: 24, to: 40, is: positive}
  s_x: {from: 6, to: 12, is: positive}
  b_0: {from: 8, to: 20, by: 0.5}
  b_1: {from: 0.6, to: 1.6, by: 0.05}
  s: {from: 3, to: 7, by: 0.5, is: positive}
  x: {formula: "x_bar + s_x * runif(1, 1.6, 2.5)", round: 0, is: nonnegative}
  y: {formula: "b_0 + b_1 * x + s * sample([-1, 1], 1) * runif(1, 1, 1.9)", round: 0, is: nonnegative}

require:
  - h < 1 and r^2 < n - 2

text: |
  Repair cost $y$, in thousands, is regressed on age $x$ for {n} buildings. The least squares line is
  $hat(y) = {b_0} + {b_1} x$, and the residual standard error is {s}.

  The ages have mean {x_bar} and sample standard deviation {s_x} (with divisor $n - 1$). One of the
  buildings has $x = {x}$ and $y = {y}$.

steps:
  res:
    symbol: e
    formula: y - (b_0 + b_1 * x)
    why: Influence needs both a miss and a lever. The miss is the residual.
  S_xx:
    formula: (n - 1) * s_x^2
    why: Leverage needs the sum of squared deviations of the ages, so undo the variance's divisor.
    mistakes:
      - formula: n * s_x^2
        says: The sample variance was divided by $n - 1$, not by $n$.
  h:
    is: probability
    formula: 1/n + (x - x_bar)^2 / S_xx
    why: The lever grows with the building's distance from the mean age.
    mistakes:
      - formula: (x - x_bar)^2 / S_xx
        says: The leverage also has $1/n$ from the intercept.
  r:
    formula: res / (s * sqrt(1 - h))
    why: Standardize the residual by its own standard deviation, which leverage makes smaller than $s$.
    mistakes:
      - formula: res / s
        says: A factor $1 - h$ is missing. It appears both in the standardized residual and in $h/(1 - h)$.
  D:
    is: positive
    formula: (r^2 / 2) * (h / (1 - h))
    why: Cook's distance multiplies the two effects, and is scaled by the 2 coefficients of the line.
    mistakes:
      - formula: r^2 * (h / (1 - h))
        says: Divide by the number of coefficients, which is 2 with the intercept.

ask:
  - {step: h, prompt: Find the leverage of this building.}
  - {step: D, prompt: Find Cook's distance for this building.}

lesson: Cook's distance is outlyingness times leverage, so it is large only when neither is negligible.
