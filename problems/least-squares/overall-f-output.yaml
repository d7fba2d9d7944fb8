format: 2
id: overall-f-output
title: Overall significance from a damaged summary
skills: [ols.r-squared, ols.f-overall, ols.read-output]
difficulty: 3

setup:
  rows: {from: 18, to: 36}
  density: {from: 10, to: 60, size: rows}
  rainfall: {from: 20, to: 50, size: rows}
  income: {from: 40, to: 90, size: rows}
  cost:
    formula: "150 + runif(1, 0.9, 1.6) * density + 1.2 * rainfall + 0.4 * income + rnorm(rows, 0, 18)"
    round: 0

given:
  fit: {model: cost ~ density + rainfall + income, data: counties}
  k: {value: 3, settable: false}
  s: {formula: 'printed(fit, "sigma")', is: positive}
  df: {formula: 'printed(fit, "df_residual")', is: count}
  s_y: {formula: sd(cost), round: 2, is: positive}

require:
  - test: TSS > RSS
    says: The spread of cost about its mean must be more than its spread about the fit.
prefer:
  - 0.4 < R2 < 0.85

text: |
  Average claim cost is regressed on {k} features of a county. Some cells of the summary are hidden.

  {summary}

  The sample standard deviation of `cost` is {s_y} (divisor $n - 1$).

exhibits:
  summary:
    printout: fit
    only: [call, coefficients, fit]
    hide: [r2, adj_r2, f_value, f_p]

steps:
  n:
    formula: df + k + 1
    why: >-
      The number of counties $n$ is the residual degrees of freedom, plus one for each of the $k = {k}$
      slopes and one for the intercept.
    mistakes:
      - formula: df + k
        says: The intercept used a degree of freedom too.
  TSS:
    formula: (n - 1) * s_y^2
    why: The sample variance of cost, $s_y^2$, is the total sum of squares over $n - 1$.
    mistakes:
      - formula: n * s_y^2
        says: The sample variance was divided by $n - 1$, not by $n$.
        feedback_only: true
  RSS:
    formula: df * s^2
    why: >-
      The square of the residual standard error $s$ is the residual sum of squares over its degrees of
      freedom.
  R2:
    symbol: R^2
    is: probability
    formula: 1 - RSS / TSS
    why: $R^2$ is the share of the total that the model removes.
    mistakes:
      - formula: 1 - s^2 / s_y^2
        says: Comparing the two variances gives the adjusted $R^2$. Compare sums of squares.
  F:
    is: positive
    formula: (R2 / k) / ((1 - R2) / df)
    why: F sets the share explained per slope against the share left per residual degree of freedom.
    mistakes:
      - formula: R2 / ((1 - R2) / df)
        says: Divide the explained share by the number of slopes.
      - formula: (R2 / (k + 1)) / ((1 - R2) / df)
        says: The intercept is not being tested, so count only the slopes.
      - formula: (TSS / k) / (RSS / df)
        says: Only the explained part of the total, $TSS - RSS$, goes above the line.
        feedback_only: true
      - formula: s_y^2 / s^2
        says: F compares the regression mean square, not the variance of cost, with the error variance.
        feedback_only: true

ask:
  - step: R2
    prompt: Find the multiple $R^2$.
    hints: >-
      Two standard deviations are given, one about the mean and one about the fit. Which sum of squares lies
      behind each?
  - step: F
    prompt: Find the F statistic for the hypothesis that all the slopes are zero.
    hints: >-
      Split the total sum of squares into its explained and residual parts. How many degrees of freedom has
      each?

lesson: >-
  The spread about the mean and the spread about the fit together determine $R^2$ and F. The printed figures
  are rounded, so answers built from them can differ from R's own in the last digits.
