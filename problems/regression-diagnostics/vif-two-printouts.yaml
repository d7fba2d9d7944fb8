format: 1
id: vif-two-printouts
title: A strong model with a weak-looking predictor
skills: [diag.vif, ols.read-output]
difficulty: 4

given:
  rows: {from: 24, to: 48}
  staff: {from: 20, to: 90, size: rows}
  sites: {formula: "2 + staff / 15 + runif(rows, -2, 2)", round: 0}
  payroll: {formula: "0.5*staff + sites + rnorm(rows, 0, runif(1, 3.2, 5.5))", round: 1}
  noise: {formula: "rnorm(rows, 0, 12)"}
  # Noise that the predictors cannot explain keeps each estimate near the value chosen for it.
  X: {formula: "cbind(rep(1, rows), payroll, staff, sites)"}
  slopes: {formula: 'join(20, runif(3, 0.9, 1.7) * 12 * sqrt(diag(inv(transpose(X) @ X)))[2:4])'}
  losses: {formula: "X @ (slopes - lstsq(X, noise)) + noise", round: 1}
  main: {model: losses ~ payroll + staff + sites, data: employers}
  side: {model: payroll ~ staff + sites, data: employers}
  t: {formula: 'printed(main, "stat")[2]'}
  R2_y: {formula: 'printed(main, "r2")', is: probability}
  F: {formula: 'printed(side, "f_value")', is: positive}
  df_1: {formula: 'printed(side, "f_df1")', is: count}
  df_2: {formula: 'printed(side, "f_df2")', is: count}

prefer:
  - 4 < VIF < 16 and t < 1.9

text: |
  Workers compensation losses are regressed on three measures of an employer's size.

  {first}

  Then `payroll` is regressed on the other two. Some cells of the summary are hidden.

  {second}

exhibits:
  first: {printout: main, only: [call, coefficients, fit]}
  second: {printout: side, only: [call, fit], hide: [r2, adj_r2]}

steps:
  odds:
    symbol: Q
    formula: F * df_1 / df_2
    why: >-
      Collinearity is measured by the second fit. Its F statistic is a ratio of mean squares, so undoing
      the degrees of freedom gives $Q$, the explained sum of squares over the unexplained.
    mistakes:
      - formula: F / df_2
        says: The explained sum of squares was divided by its {df_1} degrees of freedom too.
  R2_x:
    symbol: R_x^2
    formula: odds / (1 + odds)
    why: The explained and unexplained parts make up the total.
    mistakes:
      - formula: R2_y
        says: That is the $R^2$ for losses. The factor comes from regressing payroll on the others.
  VIF:
    sheet: The variance inflation factor, where $R_x^2$ is from regressing one predictor on the others
    is: positive
    formula: 1 / (1 - R2_x)
    why: Only the unexplained share of payroll helps to estimate its coefficient.
  t_0:
    formula: t * sqrt(VIF)
    why: Collinearity multiplies the standard error by $sqrt(VIF)$, and so divides the t value by it.
    mistakes:
      - formula: t * VIF
        says: The factor inflates the variance. The standard error grows by its square root.
      - formula: t / sqrt(VIF)
        says: Removing collinearity shrinks the standard error, so the t value rises.

ask:
  - {step: VIF, prompt: Find the variance inflation factor for `payroll` in the model for losses.}
  - step: t_0
    prompt: >-
      In the model for losses, find the t value that `payroll` would have if it were uncorrelated with
      the other predictors, while its spread, its estimate and the residual standard error stayed the same.

lesson: A large F with small t values suggests predictors that matter together but cannot be told apart.
