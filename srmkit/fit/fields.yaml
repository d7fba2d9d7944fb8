# The formulas behind a model's summary. A fit supplies the givens and picks the steps that apply.
format: 1
id: own-fit
title: Your own fit

given:
  term: x
  other: x
  terms: [x]
  quarter: [1Q, Median, 3Q]
  n: 1
  p: 1
  k: 1
  intercept: 1
  lower: {value: [0], symbol: e_below}
  upper: {value: [0], symbol: e_above}
  C: {value: [[1]], symbol: (X'X)^-1}
  Xty: {value: [1], symbol: X'y}
  C_diag: {value: [1], symbol: C_ii}
  b: [1]
  se: {value: [1], symbol: SE}
  t: [1]
  b_one: {value: 1, symbol: b}
  se_one: {value: 1, symbol: SE}
  b_other: {value: 1, symbol: b}
  t_other: {value: 1, symbol: t}
  RSS: 1
  TSS: 1
  s: 1
  R2: {value: 1, symbol: R^2}
  phi: {value: 1, symbol: hat(phi)}
  X2: {value: 1, symbol: X^2}
  D: 1
  D_0: 1
  loglik: {value: 1, symbol: ell}
  loglik_0: {value: 1, symbol: ell_0}
  loglik_max: {value: 1, symbol: ell_sat}
  var_b: {value: 1, symbol: sigma_b^2}
  var_e: {value: 1, symbol: sigma^2}
  group: [x]
  size: {value: [1], symbol: n_g}
  r_bar: {value: [1], symbol: bar(r)_g}

text: Some cells of the summary are hidden.

steps:
  position:
    symbol: h
    formula: 1 + (n - 1) * [0.25, 0.5, 0.75]
    rows: quarter
    why: Sort the residuals. The ends are the minimum and maximum, and R's quartiles stand at these positions.
  quartile:
    symbol: Q
    formula: lower + (position - floor(position)) * (upper - lower)
    rows: quarter
    why: A position that is not whole lies part of the way between two residuals.
  estimate:
    symbol: b
    formula: C @ Xty
    rows: terms
    why: The estimates minimise the residual sum of squares, so they solve the normal equations.
  G:
    symbol: df
    is: count
    formula: if(intercept = 1, n - p - 1, n - p)
    why: Each estimated coefficient uses up one degree of freedom.
    mistakes:
      - formula: n - p
        when: intercept = 1
        says: The intercept uses up a degree of freedom too.
  sigma:
    symbol: hat(sigma)
    formula: sqrt(RSS / G)
    why: The residual standard error estimates the standard deviation of the errors.
  standard_error:
    symbol: SE
    formula: sqrt(sigma^2 * C_diag)
    rows: terms
    why: The estimates have covariance matrix $sigma^2 C$, where $C = (X'X)^-1$.
  glm_error:
    symbol: SE
    formula: sqrt(phi * C_diag)
    rows: terms
    why: In large samples the covariance matrix is $phi C$, where $C = (X'W X)^-1$ and $W$ holds the working weights.
  ratio:
    symbol: t
    formula: b / se
    rows: terms
    why: The test statistic counts the standard errors between an estimate and 0.
  p_from_t:
    symbol: p
    formula: 2 * pt(-abs(t), G)
    rows: terms
    why: The p-value is the area in both tails of the t distribution with the residual degrees of freedom.
  p_from_z:
    symbol: p
    formula: 2 * pnorm(-abs(t))
    rows: terms
    why: The dispersion is known, so the p-value is the area in both tails of the normal distribution.
  r_squared:
    symbol: R^2
    formula: 1 - RSS / TSS
    why: $R^2$ is the share of the total sum of squares that the fit removes.
  adjusted:
    symbol: R_adj^2
    formula: 1 - (1 - R2) * if(intercept = 1, n - 1, n) / G
    why: Adjusted $R^2$ compares mean squares, so a useless predictor tends to lower it.
    mistakes:
      - formula: 1 - (1 - R2) * G / (n - intercept)
        says: The ratio of degrees of freedom is upside down.
  F:
    formula: ((TSS - RSS) / p) / (RSS / G)
    why: F tests that all {p} slopes are zero, on {p} and {G} degrees of freedom.
  F_tail:
    symbol: '"p-value"'
    formula: pf(1 / F, G, p)
    why: Its p-value is the area above F, which is the area below $1/F$ with the degrees of freedom swapped.
  deviance:
    symbol: D
    formula: 2 * (loglik_max - loglik)
    why: The residual deviance is twice the log-likelihood lost against a model that fits every row exactly.
  null_deviance:
    symbol: D_0
    formula: 2 * (loglik_max - loglik_0)
    why: The null deviance is the same loss for a model with no predictors.
  drop:
    symbol: Delta_D
    formula: D_0 - D
    why: The predictors lower the deviance by this much. Over the dispersion, it is their likelihood ratio statistic.
    mistakes:
      - formula: 2 * (D_0 - D)
        says: A deviance already holds the factor of 2.
  explained:
    symbol: R_D^2
    formula: 1 - D / D_0
    why: The share of the null deviance that the model removes plays the part of $R^2$.
    mistakes:
      - formula: D / D_0
        says: That is the share that is left.
  dispersion:
    symbol: hat(phi)
    formula: X2 / G
    why: Pearson's statistic adds the squared residuals, each over its variance function. Per degree of freedom, it estimates the dispersion.
  AIC:
    formula: -2 * loglik + 2 * k
    why: AIC charges 2 for each of the {k} parameters. R counts an estimated dispersion or variance as one.
  icc:
    symbol: rho
    is: probability
    formula: var_b / (var_b + var_e)
    why: Two rows of one group share its intercept, which gives them this correlation.
    mistakes:
      - formula: sqrt(var_b) / (sqrt(var_b) + sqrt(var_e))
        says: Use the variances, not the standard deviations.
  blup:
    symbol: hat(b)_g
    formula: var_b / (var_b + var_e / size) * r_bar
    rows: group
    why: A group's predicted intercept is its mean residual from the fixed effects, shrunk towards 0.
  one_ratio:
    symbol: t
    formula: b_one / se_one
    why: The test statistic for `{term}` is its estimate over its standard error.
    mistakes:
      - formula: se_one / b_one
        says: The ratio is upside down.
  one_error:
    symbol: SE
    is: positive
    formula: b_other / t_other
    why: The standard error for `{other}` is its estimate over its test statistic.
    mistakes:
      - formula: b_other * t_other
        says: Divide the estimate by the test statistic.
  RSS_back:
    symbol: RSS
    formula: s^2 * G
    why: The residual standard error is $sqrt(RSS/df)$.
    mistakes:
      - formula: s * G
        says: Square the residual standard error first.
  F_back:
    symbol: F
    formula: (R2 / p) / ((1 - R2) / G)
    why: F sets the explained share per slope against the unexplained share per degree of freedom.
    mistakes:
      - formula: R2 / ((1 - R2) / G)
        says: Divide the explained share by the number of slopes.

ask:
  - {step: one_ratio, prompt: "Find the test statistic for `{term}`."}
  - {step: one_error, prompt: "Find the standard error for `{other}`."}
  - {step: G, prompt: "Find the residual degrees of freedom. The fit used {n} rows."}
  - {step: RSS_back, prompt: Find the residual sum of squares.}
  - {step: adjusted, prompt: Find the adjusted $R^2$.}
  - {step: F_back, prompt: Find the F statistic.}
  - {step: drop, prompt: By how much do the predictors lower the deviance?}
  - {step: explained, prompt: What share of the null deviance does the model remove?}
  - {step: icc, prompt: Find the correlation between two rows of one group.}
