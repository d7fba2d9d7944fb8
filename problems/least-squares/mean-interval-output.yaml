format: 2
id: mean-interval-output
title: An interval for mean cost from lm() output
skills: [ols.ci-mean, ols.se-coefficients-slr, ols.read-output]
difficulty: 5

setup:
  rows: {from: 10, to: 22}
  age: {from: 5, to: 45, size: rows}
  cost: {formula: "runif(1, 25, 45) + runif(1, 1.2, 2.4) * age + rnorm(rows, 0, 14)", round: 0}

given:
  fit: {model: cost ~ age, data: roofs}
  estimates: {formula: 'printed(fit, "coef")'}
  errors: {formula: 'printed(fit, "se")', is: positive}
  b0: {formula: "estimates[1]"}
  b1: {formula: "estimates[2]"}
  se_0: {formula: "errors[1]", symbol: SE_0, is: positive}
  se_1: {formula: "errors[2]", symbol: SE_1, is: positive}
  s: {formula: 'printed(fit, "sigma")', is: positive}
  df: {formula: 'printed(fit, "df_residual")', is: count}
  x_0: {one_of: [8, 10, 12, 38, 40, 42], is: nonnegative}

require:
  - test: se_0^2 > s^2 / n
    says: >-
      The intercept's standard error must be more than the residual standard error over the root of the
      sample size.
prefer:
  - abs(x_0 - x_bar) > 8 and b1 > 3 * se_1

text: |
  Claim cost is regressed on the age of the roof in years. The errors are normal.

  {summary}

exhibits:
  summary: {printout: fit, only: [call, coefficients, fit]}

steps:
  n:
    formula: df + 2
    why: >-
      The mean age is not printed, but it enters the intercept's standard error, along with the number of
      roofs, $n$. Fitting the line cost two degrees of freedom, so add them back to get $n$.
  x_bar:
    is: positive
    formula: sqrt(se_0^2 - s^2 / n) / se_1
    why: >-
      Write $s$ for the residual standard error, and $SE_0$ and $SE_1$ for the standard errors of the
      intercept and slope. The fitted mean at age $x$ is $bar(y) + b_1 (x - bar(x))$, whose two terms are
      uncorrelated, so its estimated variance is $s^2/n + (x - bar(x))^2 SE_1^2$. The intercept is the fitted
      mean at age 0, so $SE_0^2 = s^2/n + bar(x)^2 SE_1^2$. Solve for the mean age, which is positive.
    mistakes:
      - formula: se_0 / se_1
        says: The intercept's variance also holds $s^2/n$. Remove that first.
  y_hat:
    formula: b0 + b1 * x_0
    why: The interval is centred on the fitted mean at age $x_0 = {x_0}$.
  se:
    symbol: SE
    formula: sqrt(s^2 / n + (x_0 - x_bar)^2 * se_1^2)
    why: Its standard error is the root of the fitted mean's variance at that age.
    mistakes:
      - formula: sqrt(se_0^2 + x_0^2 * se_1^2)
        says: The intercept and slope are correlated, so their variances do not simply add.
      - formula: sqrt(s^2 + s^2 / n + (x_0 - x_bar)^2 * se_1^2)
        says: That is for one new claim. An interval for the mean leaves out the claim's own error.
      - formula: s / sqrt(n)
        says: That holds only at the mean age. Elsewhere the error in the slope counts too.
      - formula: sqrt(s^2 / n + x_0^2 * se_1^2)
        says: Measure the age from the mean age, not from zero.
        feedback_only: true
  t:
    formula: qt(0.975, df)
    why: A 95% interval leaves 2.5% in each tail.
  upper:
    symbol: '"upper end"'
    formula: y_hat + t * se
    why: The interval reaches $t$ standard errors above the fitted mean.

ask:
  - step: x_bar
    prompt: Find the mean age of the roofs in the sample.
    hints: The mean age appears in the formula for one of the printed standard errors. Which?
  - step: upper
    prompt: >-
      Find the upper end of the 95% confidence interval for the mean cost of claims on roofs aged {x_0}, to
      one decimal place.
    tolerance: 0.2%
    hints: >-
      A fitted mean is less certain the further its age is from the mean age. Can the printout tell you
      where that is?

lesson: >-
  The intercept is the fitted mean at zero, so one variance formula serves for it and for every other
  $x$.
