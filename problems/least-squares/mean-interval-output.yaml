format: 1
id: mean-interval-output
title: An interval for mean cost from lm() output
skills: [ols.ci-mean, ols.se-coefficients-slr, ols.read-output]
difficulty: 5

given:
  rows: {from: 10, to: 22}
  age: {from: 5, to: 45, size: rows}
  cost: {formula: "runif(1, 25, 45) + runif(1, 1.2, 2.4) * age + rnorm(rows, 0, 14)", round: 0}
  fit: {model: cost ~ age, data: roofs}
  b0: {formula: 'printed(fit, "coef")[1]'}
  b1: {formula: 'printed(fit, "coef")[2]'}
  se_0: {formula: 'printed(fit, "se")[1]', symbol: SE_0, is: positive}
  se_1: {formula: 'printed(fit, "se")[2]', symbol: SE_1, is: positive}
  s: {formula: 'printed(fit, "sigma")', is: positive}
  df: {formula: 'printed(fit, "df_residual")', is: count}
  x_0: {one_of: [8, 10, 12, 38, 40, 42], is: nonnegative}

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
    why: The line used two degrees of freedom.
  x_bar:
    is: positive
    formula: sqrt(se_0^2 - s^2 / n) / se_1
    why: >-
      The line's estimated variance at $x$ is $s^2/n + (x - bar(x))^2 SE_1^2$. At $x = 0$ that is the
      intercept's, $SE_0^2$. Solve for the mean age, which must be positive.
    mistakes:
      - formula: se_0 / se_1
        says: The intercept's variance also holds $s^2/n$. Remove that first.
  se:
    symbol: SE
    formula: sqrt(s^2 / n + (x_0 - x_bar)^2 * se_1^2)
    why: >-
      Use the same variance at age {x_0}. It covers error in the line's height at $bar(x)$ and in its
      slope.
    mistakes:
      - formula: sqrt(se_0^2 + x_0^2 * se_1^2)
        says: The intercept and slope are correlated, so their variances do not simply add.
      - formula: sqrt(s^2 + s^2 / n + (x_0 - x_bar)^2 * se_1^2)
        says: That is for one new claim. An interval for the mean leaves out the claim's own error.
      - formula: s / sqrt(n)
        says: That holds only at the mean age. Elsewhere the error in the slope counts too.
  t:
    formula: qt(0.975, df)
    why: Leave 2.5% in each tail, at the residual degrees of freedom.
  upper:
    formula: b0 + b1 * x_0 + t * se
    why: The interval is centred on the fitted value.

ask:
  - {step: x_bar, prompt: Find the mean age of the roofs in the sample.}
  - step: upper
    prompt: >-
      Find the upper end of the 95% confidence interval for the mean cost of claims on roofs aged {x_0},
      to one decimal place.
    tolerance: 0.2%

lesson: >-
  The intercept is the fitted mean at zero, so one variance formula serves for it and for every other
  $x$.
