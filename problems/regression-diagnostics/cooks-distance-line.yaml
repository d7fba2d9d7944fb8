format: 2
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
  - test: n > 2
    says: A line needs three buildings to leave an error.
  - test: h < 1
    says: No building can lie that far from the mean age, given the ages' standard deviation.
  - test: r^2 < n - 2
    says: That building's residual is too large for the residual standard error.

text: |
  Repair cost $y$, in thousands, is regressed on age $x$ for {n} buildings. The least squares line is
  $hat(y) = {b_0} + {b_1} x$, and the residual standard error is {s}.

  The ages have mean {x_bar} and sample standard deviation {s_x} (with divisor $n - 1$). One of the
  buildings has $x = {x}$ and $y = {y}$.

steps:
  res:
    symbol: e
    formula: y - (b_0 + b_1 * x)
    why: >-
      Cook's distance combines the building's leverage with its residual $e$, which is observed minus
      fitted.
  S_xx:
    formula: (n - 1) * s_x^2
    why: >-
      Leverage needs $S_xx$, the sum of squares of the ages about their mean. It is $n - 1$ times their
      variance $s_x^2$.
    mistakes:
      - formula: n * s_x^2
        says: The sample variance was divided by $n - 1$, not by $n$.
  h:
    is: probability
    formula: 1/n + (x - x_bar)^2 / S_xx
    why: The leverage $h$ is $1/n$ at the mean age, and grows with the squared distance from it.
    mistakes:
      - formula: (x - x_bar)^2 / S_xx
        says: The leverage also has $1/n$ from the intercept.
  r:
    formula: res / (s * sqrt(1 - h))
    why: >-
      The standardized residual $r$ divides $e$ by its estimated standard deviation, $s sqrt(1 - h)$, where $s$
      is the residual standard error.
    mistakes:
      - formula: res / s
        says: A factor $1 - h$ is missing. It appears both in the standardized residual and in $h/(1 - h)$.
  D:
    is: nonnegative
    formula: (r^2 / 2) * (h / (1 - h))
    why: >-
      Cook's distance $D$ multiplies the squared standardized residual by $h/(1 - h)$, and divides by the
      line's 2 coefficients.
    mistakes:
      - formula: r^2 * (h / (1 - h))
        says: Divide by the number of coefficients, which is 2 with the intercept.
      - formula: (r^2 / 2) * h / (1 - h)^2
        says: >-
          The form with $(1 - h)^2$ goes with $e/s$. The standardized residual already holds one factor of
          $1 - h$.
        feedback_only: true

ask:
  - step: h
    prompt: Find the leverage of this building.
    hints: >-
      Leverage depends on the predictor alone. How far is this building from the mean age, against the
      spread of all the ages?
  - step: D
    prompt: Find Cook's distance for this building.
    hints: Cook's distance has two ingredients, one for being unusual in $x$ and one for missing the line.

lesson: >-
  Cook's distance multiplies the squared standardized residual by a factor that grows with leverage, so judge
  a point's influence by the two together.
