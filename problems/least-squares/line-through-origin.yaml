format: 2
id: line-through-origin
title: Losses in proportion to payroll
skills: [ols.through-origin]
difficulty: 3

given:
  x: {from: 1, to: 10, size: 5, distinct: true, sorted: true, is: nonnegative}
  y: {formula: "runif(1, 3, 8) + runif(1, 1.5, 4) * x + rnorm(len(x), 0, 2)", round: 0, is: nonnegative}
  n: {formula: len(x), is: count}

require:
  - test: n >= 2
    says: A slope needs two employers to leave an error.
  - test: sum(x^2) > 0
    says: At least one employer must have some payroll.
  - test: sum(y^2) > P^2 / Q
    says: The losses are exactly proportional to payroll, which leaves no error to estimate.
prefer:
  - all(y > 0) and abs(total) > 2

text: |
  An employer's losses $y$ are modelled from its payroll $x$ as $y = beta x + epsilon$, with no
  intercept. The errors are independent with a common variance $sigma^2$. The model is fitted by least
  squares to these employers:

  {employers}

exhibits:
  employers:
    table: {Payroll $x$: x, Losses $y$: y}
    across: true

steps:
  P:
    formula: sum(x * y)
    why: >-
      With no intercept, least squares solves the one equation $sum(x_i (y_i - b x_i)) = 0$ for the slope
      $b$. That needs $P$, the sum of the products.
  Q:
    formula: sum(x^2)
    why: >-
      The slope also needs $Q$, the sum of the squared payrolls. Nothing is centred, since there is no
      intercept.
  b:
    formula: P / Q
    why: The equation says $P - b Q = 0$.
    mistakes:
      - formula: sum((x - mean(x)) * y) / sum((x - mean(x))^2)
        says: That is the slope of a line with an intercept. Through the origin, use the raw sums.
        feedback_only: true
  total:
    symbol: sum(e_i)
    formula: sum(y) - b * sum(x)
    why: Each residual is $e_i = y_i - b x_i$. Without an intercept, nothing forces them to add to zero.
    mistakes:
      - formula: "0"
        says: Residuals are sure to add to zero when the model has an intercept. This one has none.
  RSS:
    formula: sum(y^2) - P^2 / Q
    why: The residuals are orthogonal to $x$, so the fit removes $b^2 Q = P^2/Q$ from the raw sum of squares.
  s2:
    symbol: s^2
    formula: RSS / (n - 1)
    why: >-
      Just one coefficient was estimated, so the unbiased estimate $s^2$ of the error variance loses just
      one degree of freedom.
    mistakes:
      - formula: RSS / (n - 2)
        says: There is no intercept to estimate, so divide by $n - 1$.
  se:
    symbol: SE
    is: positive
    formula: sqrt(s2 / Q)
    why: The slope weights each response by $x_i/Q$, so its variance is $sigma^2/Q$.
    mistakes:
      - formula: sqrt(s2 / sum((x - mean(x))^2))
        says: The centred sum of squares belongs to the model with an intercept. Use the raw sum.
      - formula: s2 / Q
        says: That is the slope's variance. Take the square root.

ask:
  - step: total
    prompt: Find the sum of the residuals.
    hints: Fit the slope first. Which of the usual two normal equations is left when there is no intercept?
  - step: se
    prompt: Find the standard error of the fitted slope, using the unbiased estimate of $sigma^2$.
    hints: >-
      Adapt the usual standard error of a slope. Without an intercept, what happens to the centring and to
      the degrees of freedom?

lesson: >-
  Through the origin, sums are not centred, one degree of freedom is lost, and residuals need not
  balance.
