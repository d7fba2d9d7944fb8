format: 1
id: overall-f-output
title: Overall significance from a damaged summary
skills: [ols.r-squared, ols.f-overall, ols.read-output]
difficulty: 3

given:
  rows: {from: 18, to: 36}
  density: {from: 10, to: 60, size: rows}
  rainfall: {from: 20, to: 50, size: rows}
  income: {from: 40, to: 90, size: rows}
  cost:
    formula: "150 + runif(1, 0.9, 1.6) * density + 1.2 * rainfall + 0.4 * income + rnorm(rows, 0, 18)"
    round: 0
  fit: {model: cost ~ density + rainfall + income, data: counties}
  k: 3
  s: {formula: 'printed(fit, "sigma")', is: positive}
  df: {formula: 'printed(fit, "df_residual")', is: count}
  s_y: {formula: sd(cost), round: 2, is: positive}

require:
  - k = 3
  - TSS > RSS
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
    why: The sample size is the residual degrees of freedom plus one for each coefficient.
    mistakes:
      - formula: df + k
        says: The intercept used a degree of freedom too.
  TSS:
    formula: (n - 1) * s_y^2
    why: The sample variance of the response is the total sum of squares over $n - 1$.
  RSS:
    formula: df * s^2
    why: The squared residual standard error is the residual sum of squares over its degrees of freedom.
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

ask:
  - {step: R2, prompt: Find the multiple $R^2$.}
  - {step: F, prompt: Find the F statistic for the hypothesis that all the slopes are zero.}

lesson: The spread about the mean and the spread about the fit determine $R^2$ and F between them.
