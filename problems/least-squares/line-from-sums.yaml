format: 1
id: line-from-sums
title: A line and a residual from summary sums
skills: [ols.coefficients-slr, ols.predict-residual]
difficulty: 2

given:
  n: {one_of: [8, 10, 16, 20], is: count}
  x: {from: 2, to: 14, size: n}
  y: {formula: "runif(1, 15, 30) + runif(1, 2, 5) * x + rnorm(n, 0, 7)", round: 0}
  sum_x: {formula: sum(x), symbol: sum(x_i), is: count}
  sum_y: {formula: sum(y), symbol: sum(y_i), is: count}
  sum_xx: {formula: sum(x^2), symbol: sum(x_i^2), is: positive}
  sum_yy: {formula: sum(y^2), symbol: sum(y_i^2), is: positive}
  sum_xy: {formula: sum(x * y), symbol: sum(x_i * y_i), is: nonnegative}
  x_1: {formula: "x[1]", is: count}
  y_1: {formula: "y[1]"}

require:
  - y_1 >= 0
  - S_xx > 0
prefer:
  - abs(e_1) > 3 and b0 > 5 and b1 > 1

text: |
  The number of claims $y$ that a branch closes in a week is regressed on its number of adjusters
  $x$, by least squares with an intercept. For {n} branches:

  - $sum(x_i) = {sum_x}$ and $sum(y_i) = {sum_y}$
  - $sum(x_i^2) = {sum_xx}$ and $sum(y_i^2) = {sum_yy}$
  - $sum(x_i y_i) = {sum_xy}$

steps:
  S_xx:
    sheet: Centred sum of squares, from the raw sums
    formula: sum_xx - sum_x^2 / n
    why: The slope depends on distances from the means, so first centre the sum of squares of $x$.
  S_xy:
    formula: sum_xy - sum_x * sum_y / n
    why: Centre the sum of products in the same way.
  b1:
    sheet: The least squares slope
    formula: S_xy / S_xx
    why: The slope measures how $x$ and $y$ move together against how much $x$ moves alone.
    mistakes:
      - formula: sum_xy / sum_xx
        says: Uncentred sums give the line through the origin. With an intercept, centre them first.
      - formula: S_xy / (sum_yy - sum_y^2 / n)
        says: That regresses $x$ on $y$. The predictor's sum of squares goes below the line.
  b0:
    formula: (sum_y - b1 * sum_x) / n
    why: The line passes through the point of means, which fixes its intercept.
  y_hat:
    formula: b0 + b1 * x_1
    why: Read the line at this branch's number of adjusters.
    mistakes:
      - formula: b1 * x_1
        says: The fitted value includes the intercept.
  e_1:
    symbol: e
    formula: y_1 - y_hat
    why: A residual is observed minus fitted, so it is positive above the line.
    mistakes:
      - formula: y_hat - y_1
        says: The sign is reversed. A residual is observed minus fitted.

ask:
  - {step: b1, prompt: Find the fitted slope.}
  - {step: e_1, prompt: "One of the branches has {x_1} adjusters and closed {y_1} claims. Find its residual."}

lesson: Centre the sums to get the slope, then pass the line through the means.
