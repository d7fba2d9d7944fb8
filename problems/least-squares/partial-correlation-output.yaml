format: 1
id: partial-correlation-output
title: What one predictor adds, from lm() output
skills: [ols.partial-correlation, ols.r-squared, ols.read-output]
difficulty: 4

given:
  rows: {from: 18, to: 32}
  payroll: {from: 20, to: 90, size: rows}
  training: {from: 2, to: 20, size: rows}
  turnover: {from: 5, to: 30, size: rows}
  loss:
    formula: "50 + 0.7 * payroll - runif(1, 1.1, 2) * training + 0.6 * turnover + rnorm(rows, 0, 10)"
    round: 0
  fit: {model: loss ~ payroll + training + turnover, data: employers}
  t: {formula: 'printed(fit, "stat")[3]'}
  df: {formula: 'printed(fit, "df_residual")', is: count}
  R2: {formula: 'printed(fit, "r2")', symbol: R^2, is: probability}

prefer:
  - t < -2 and R2_without > 0.3

text: |
  Workers compensation losses are regressed on three features of an employer.

  {summary}

exhibits:
  summary: {printout: fit, only: [call, coefficients, fit]}

steps:
  r:
    sheet: A partial correlation, from its t statistic
    is: correlation
    formula: t / sqrt(t^2 + df)
    why: >-
      The t value of `training` tests its partial correlation, by $t = r sqrt(df)/sqrt(1 - r^2)$. Solve for
      $r$, which keeps the sign of $t$.
    mistakes:
      - formula: t / sqrt(t^2 + df + 4)
        says: Use the residual degrees of freedom, not the sample size.
      - formula: abs(t) / sqrt(t^2 + df)
        when: t < 0
        says: A partial correlation has the sign of its coefficient.
  R2_without:
    symbol: R_without^2
    is: probability
    formula: 1 - (1 - R2) / (1 - r^2)
    why: >-
      Adding `training` removes the share $r^2$ of what the other predictors left unexplained. Divide by
      $1 - r^2$ to put that back.
    mistakes:
      - formula: R2 - r^2
        when: R2 > r^2
        says: The squared partial correlation is a share of what was left unexplained, not of the total.
      - formula: R2 * (1 - r^2)
        says: It is the unexplained share, $1 - R^2$, that changes by this factor.

ask:
  - step: r
    prompt: >-
      Find the partial correlation between `loss` and `training`, controlling for the other two
      predictors.
  - step: R2_without
    prompt: Find the multiple $R^2$ of the regression of `loss` on `payroll` and `turnover` alone.

lesson: >-
  A squared partial correlation is the share of the remaining variation that one more predictor
  explains.
