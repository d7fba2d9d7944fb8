format: 1
lesson: prediction-intervals
title: A range for the mean, and a range for one policy
skills: [ols.ci-mean, ols.prediction-interval, ols.interval-concepts]
requires: [coefficient-intervals]
minutes: 12
readings: [Frees 2.5.3, Frees 4.2.3, ISLR 3.2.2]
practice:
  narrowest-prediction-interval: What makes them wide
  interval-width-ratio: A range for one new response
  prediction-interval-width: A range for one new response
  regression-interval-facts: What makes them wide
  error-from-two-intervals: A range for one new response
  prediction-from-confidence: A range for one new response
  prediction-margin-reach: A range for one new response
  mean-interval-output: A range for the mean
  explain-two-intervals: A range for one new response

terms:
  mean response: The expected value of the response at given values of the predictors.
  confidence interval for the mean: >-
    A range for the expected response at given predictor values, allowing for error in the fit.
  prediction interval: A range for one new response, allowing for error in the fit and for that response's own noise.

text:
  The average fleet, or this fleet?: |
    Our line through {n} made-up fleets predicts a claim cost of {y_hat:.1} thousand for {x_0} vans. The pricing
    actuary asks how sure that is as an average for all such fleets. The underwriter asks how far one such fleet
    could stray next year.

    The first doubt is only about where the line is. The second adds one fleet's own luck, which no amount of
    data removes.

    {bands}

  A range for the mean: |
    The **mean response** at $x_0$ is the true line's height there, $beta_0 + beta_1 x_0$. We estimate it by
    $hat(y) = bar(y) + b_1 (x_0 - bar(x))$. The two terms are uncorrelated, and $bar(y)$ and $b_1$ have variances
    $sigma^2/n$ and $sigma^2/S_xx$. So $hat(y)$ has variance $sigma^2 h$, where

    {factor}

    Its standard error is $SE_mean = s sqrt(h)$. Let $t_crit$ be the two-sided critical value, on the degrees of
    freedom of $s$. The **confidence interval for the mean** is

    {mean_interval}

    For {x_0} vans, the 95% interval is {y_hat:.1} plus or minus {mean_margin:.1}.

    A printout does not show $S_xx$, but $s^2/S_xx$ is $SE(b_1)^2$. So

    $$SE_mean^2 = s^2/n + (x_0 - bar(x))^2 SE(b_1)^2$$

    At $x_0 = 0$ the fitted mean is the intercept, and this is $SE(b_0)^2$. That lets you solve for $bar(x)^2$,
    and so for $bar(x)$ if you know its sign.

    With several predictors, let $x_0$ be a column that holds a 1 and then their values. Only $h$ and the degrees
    of freedom change:

    {general_factor}

  A range for one new response: |
    A new fleet misses $hat(y)$ for two reasons: the line is off, and the fleet has its own error. They are
    independent, so their variances add, to $sigma^2 h + sigma^2$. In standard errors,

    $$SE_pred^2 = SE_mean^2 + s^2$$

    The **prediction interval** is therefore

    {prediction_interval}

    For {x_0} vans, it is {y_hat:.1} plus or minus {new_margin:.1}. In the example, $RSS = S_yy - S_xy^2/S_xx$,
    which is TSS less the regression sum of squares, and $t_crit$ is shortened to $t$.

    {worked}

    To turn one interval into the other, first recover the standard error from the width.

    {finish}

  What makes them wide: |
    - Both are centred on $hat(y)$. At the same level, the prediction interval is always the wider.
    - Both widen with a larger $s$ or a higher confidence level.
    - For a line, both are narrowest at $bar(x)$, and widen equally on either side. A wider spread of $x$ in the
      data fixes the slope better, and slows that widening.
    - With several predictors, $h$ is large for an unusual combination, even if each value is ordinary. Many vans
      with few drivers would be one.
    - As $n$ grows, $h$ goes to zero, and so does the width for the mean. The 95% prediction interval settles at a
      width of $2 * {z:.2} sigma$, or ${full:.2} sigma$.

    Both assume that the model's form is right, which the data cannot show beyond their own range.

    In a large sample, the central limit theorem makes $hat(y)$ nearly normal, whatever the shape of the errors.
    But one new error is not averaged with anything. So the prediction interval needs normal errors however large
    the sample is.

  Traps, and how the exam asks: |
    - "Expected", "mean" or "average" cost calls for the confidence interval. One policy's cost calls for the
      prediction interval, with the 1 under the root.
    - A 95% interval for the mean can hold far fewer than 95% of new responses.
    - Add variances, and not standard errors or margins.
    - The width is twice the margin.

    Expect statements that compare the two, or one interval to build from summary figures.

formulas:
  factor:
    caption: Variance factor of a line's fitted mean at $x_0$
    maths: h = 1/n + (x_0 - bar(x))^2 / S_xx
    problem: prediction-interval-width
    equals: h
  mean_interval:
    caption: Confidence interval for the mean response
    maths: '"interval" = hat(y) +- t_crit s sqrt(h)'
    where: $t_crit$ is the two-sided critical value on $n - k - 1$ degrees of freedom.
  general_factor:
    caption: Variance factor of a fitted mean, in matrices
    maths: h = x_0' (X' X)^(-1) x_0
    where: The column $x_0$ holds a 1 and then the predictors' values.
  prediction_interval:
    caption: Prediction interval for a new response
    maths: '"interval" = hat(y) +- t_crit s sqrt(1 + h)'
    where: $h$ is the variance factor of the fitted mean, and $s$ is the residual standard error.

examples:
  worked: {problem: prediction-interval-width, seed: 1, parts: b}
  finish: {problem: prediction-from-confidence, seed: 2, parts: b, leave: 4}

figures:
  bands:
    show: both
    controls:
      size: {label: Fleets in the sample, one_of: [6, 10, 18, 40, 100, 400, 2000]}
    states: [{size: 18}, {size: 400}]
    caption: >-
      The 95% ranges that this line and scatter would give with {size} fleets. The inner band is for the mean, and
      closes in as the sample grows. The outer band is for one fleet, and stays wide. The points are our {n} fleets.

exhibits:
  both:
    plot:
      - points: [x, y]
      - {line: [outline, "join(rev(along - inner), along + inner)"], name: Mean}
      - {line: [outline, "join(rev(along - outer), along + outer)"], name: One fleet}
      - extent: [5, 40, -30, 145]
    x: Vans
    y: Claim cost

given:
  x: {file: fleets.csv, column: vans}
  y: {file: fleets.csv, column: cost}
  x_0: 30
  size: 18

values:
  n: len(x)
  b1: cor(x, y) * sd(y) / sd(x)
  b0: mean(y) - b1 * mean(x)
  s: sqrt(sum((y - b0 - b1 * x)^2) / (n - 2))
  y_hat: b0 + b1 * x_0
  h: 1 / n + (x_0 - mean(x))^2 / ((n - 1) * var(x))
  mean_margin: qt(0.975, n - 2) * s * sqrt(h)
  new_margin: qt(0.975, n - 2) * s * sqrt(1 + h)
  z: qnorm(0.975)
  full: 2 * z
  grid: seq(5, 40, 1)
  outline: join(rev(grid), grid)   # out along the lower edge, and back along the upper
  along: b0 + b1 * grid
  factors: 1 / size + (grid - mean(x))^2 / ((size - 1) * var(x))
  inner: qt(0.975, size - 2) * s * sqrt(factors)
  outer: qt(0.975, size - 2) * s * sqrt(1 + factors)
