format: 1
id: prediction-interval-width
title: Interval widths around a fitted line
skills: [ols.prediction-interval, ols.ci-mean]
difficulty: 3

given:
  n: {from: 7, to: 14, is: count}
  x_bar: {from: 20, to: 30, is: positive}
  S_xx: {from: 20 * n, to: 40 * n, by: 10, is: positive}
  slope: {from: 1.5, to: 3, by: 0.1}
  S_xy: {formula: slope * S_xx, round: 0}
  S_yy: {formula: "S_xy^2 / S_xx * runif(1, 1.25, 1.8)", round: -1, is: positive}
  away: {one_of: [-9, -8, -7, -6, 6, 7, 8, 9, 10]}
  x_0: {formula: x_bar + away, is: nonnegative}

require:
  - n > 2 and RSS > 0

text: |
  An agency's commission $y$ is regressed on its number of policies sold $x$, with an intercept and
  normal errors. For {n} agencies:

  - $bar(x) = {x_bar}$
  - $S_xx = sum((x_i - bar(x))^2) = {S_xx}$
  - $S_yy = sum((y_i - bar(y))^2) = {S_yy}$
  - $S_xy = sum((x_i - bar(x))(y_i - bar(y))) = {S_xy}$

  The width of an interval is its upper end minus its lower end.

steps:
  RSS:
    sheet: A line's residual sum of squares, from the centred sums
    formula: S_yy - S_xy^2 / S_xx
    why: The line explains $b_1 S_xy$ of the total sum of squares, where $b_1 = S_xy/S_xx$.
  s:
    formula: sqrt(RSS / (n - 2))
    why: The slope and the intercept each cost a degree of freedom.
  h:
    formula: 1 / n + (x_0 - x_bar)^2 / S_xx
    why: The fitted mean has variance $sigma^2 h$, from error in the line's height and error in its slope.
    mistakes:
      - formula: (x_0 - x_bar)^2 / S_xx
        says: You left out $1/n$. The line is uncertain even at the mean of $x$.
  t:
    formula: qt(0.975, n - 2)
    why: The error variance is estimated, so the multiplier comes from the t table.
    mistakes:
      - formula: qnorm(0.975)
        says: The normal value ignores that $sigma$ is estimated. Use t with $n - 2$ degrees of freedom.
  W_mean:
    sheet: The width of a confidence interval for the mean, at leverage $h$
    is: positive
    formula: 2 * t * s * sqrt(h)
    why: The interval for the mean reaches $t$ standard errors to each side.
  W_pred:
    sheet: The width of a prediction interval, at leverage $h$
    is: positive
    formula: 2 * t * s * sqrt(1 + h)
    why: A new agency brings its own error, which adds a further $sigma^2$ to the variance.
    mistakes:
      - formula: 2 * t * s * sqrt(h)
        says: That is the interval for the mean. Add 1 under the root for the new agency's own error.
      - formula: t * s * sqrt(1 + h)
        says: That is the distance from the centre to one end. The width is twice as much.

ask:
  - {step: W_mean, prompt: "Find the width of the 95% confidence interval for the mean of $y$ at $x = {x_0}$."}
  - {step: W_pred, prompt: "Find the width of the 95% prediction interval for a new agency with $x = {x_0}$."}

lesson: The two intervals differ only by the 1 under the root, which no amount of data removes.
