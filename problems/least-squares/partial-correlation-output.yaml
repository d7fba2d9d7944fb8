format: 2
id: partial-correlation-output
title: What one predictor adds, from lm() output
skills: [ols.partial-correlation, ols.r-squared, ols.read-output]
difficulty: 4

setup:
  rows: {from: 18, to: 32}
  payroll: {from: 20, to: 90, size: rows}
  training: {from: 2, to: 20, size: rows}
  turnover: {from: 5, to: 30, size: rows}
  loss:
    formula: "50 + 0.7 * payroll - runif(1, 1.1, 2) * training + 0.6 * turnover + rnorm(rows, 0, 10)"
    round: 0

given:
  fit: {model: loss ~ payroll + training + turnover, data: employers}
  estimates: {formula: 'printed(fit, "coef")'}
  t_values: {formula: 'printed(fit, "stat")'}
  t: {formula: "t_values[3]"}
  df: {formula: 'printed(fit, "df_residual")', is: count}
  R2: {formula: 'printed(fit, "r2")', symbol: R^2, is: probability}

require:
  - test: R2 >= r^2
    says: The multiple R-squared is too low for a predictor with that t value.
  - test: R2 < 1
    says: A perfect fit has no t values.
prefer:
  - t < -2 and R2_without > 0.3

text: |
  Workers compensation losses are regressed on three features of an employer.

  {summary}

exhibits:
  summary: {printout: fit, only: [call, coefficients, fit]}

steps:
  r:
    is: correlation
    formula: t / sqrt(t^2 + df)
    why: >-
      The partial correlation $r$ is the correlation between what is left of `loss` and of `training` once
      each is regressed on the other two predictors. The coefficient of `training` is the slope between those
      two sets of residuals, so its t value depends on their correlation through
      $t = r sqrt(df)/sqrt(1 - r^2)$, with the residual degrees of freedom. Solve for $r$, which has the sign
      of $t$.
    mistakes:
      - formula: t / sqrt(t^2 + df + 4)
        says: Use the residual degrees of freedom, not the sample size.
      - formula: abs(t) / sqrt(t^2 + df)
        when: t < 0
        says: A partial correlation has the sign of its coefficient.
      - formula: sign(t) * sqrt(R2)
        says: That comes from all three predictors together. Use the t value of `training`.
        feedback_only: true
  R2_without:
    symbol: R_0^2
    is: probability
    formula: 1 - (1 - R2) / (1 - r^2)
    why: >-
      Let $R_0^2$ be the $R^2$ without `training`, so that the other two predictors leave the share
      $1 - R_0^2$ unexplained. Adding `training` explains the fraction $r^2$ of that remainder. So the printed
      $R^2$ satisfies $1 - R^2 = (1 - R_0^2)(1 - r^2)$. Solve for $R_0^2$.
    mistakes:
      - formula: R2 - r^2
        when: R2 > r^2
        says: The squared partial correlation is a share of what was left unexplained, not of the total.
      - formula: R2 * (1 - r^2)
        says: It is the unexplained share, $1 - R^2$, that changes by this factor.

ask:
  - step: r
    prompt: >-
      Find the partial correlation between `loss` and `training`, controlling for the other two predictors.
    hints: >-
      Which cell of the printout measures the evidence for `training` once the other predictors are allowed
      for?
  - step: R2_without
    prompt: Find the multiple $R^2$ of the regression of `loss` on `payroll` and `turnover` alone.
    hints: A squared partial correlation is a share of some variation. Of which?

lesson: >-
  A squared partial correlation is the share of the remaining variation that one more predictor
  explains.
