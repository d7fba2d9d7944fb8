format: 1
id: added-variable-output
title: Regressing residuals on residuals
skills: [diag.added-variable-plot, ols.read-output]
difficulty: 4

given:
  n: {from: 14, to: 22, is: count}
  m: {from: 3, to: 5, is: count}
  raw_x: {formula: "rnorm(n, 0, 4)"}
  raw_y: {formula: "sample([-1, 1], 1) * runif(1, 1.2, 2.2) * raw_x + rnorm(n, 0, 8)"}
  e_x: {formula: raw_x - mean(raw_x)}
  e_y: {formula: raw_y - mean(raw_y)}
  fit: {model: e_y ~ 0 + e_x}
  b: {formula: 'printed(fit, "coef")[1]'}
  se_0: {formula: 'printed(fit, "se")[1]', symbol: SE_0, is: positive}
  s_0: {formula: 'printed(fit, "sigma")', is: positive}
  df_0: {formula: 'printed(fit, "df_residual")', is: count}

prefer:
  - 1.2 < abs(t) < 6

text: |
  A model for the lapse rates of {n} agencies has {m} predictors and an intercept. Its residuals are `e_y`.
  Commission rate is a candidate to join them. It is regressed on the same {m} predictors and an
  intercept, which leaves the residuals `e_x`.

  R fits a line through the origin of the added-variable plot:

  {summary}

  The *enlarged* model for lapse rates has the {m} predictors, commission rate and an intercept.

exhibits:
  summary: {printout: fit, only: [call, coefficients, fit]}

steps:
  RSS:
    formula: s_0^2 * df_0
    why: The line in the plot has the same residuals as the enlarged model, and so the same sum of squares.
  df:
    formula: n - (m + 2)
    why: >-
      R saw only one coefficient. The enlarged model pays for the {m} earlier predictors, the new one and
      the intercept.
    mistakes:
      - formula: df_0
        says: The printed degrees of freedom ignore the coefficients that were fitted to make the residuals.
      - formula: n - (m + 1)
        says: Count the intercept and commission rate, as well as the {m} earlier predictors.
  s:
    is: positive
    formula: sqrt(RSS / df)
    why: The same sum of squares is spread over fewer degrees of freedom.
  SE:
    formula: se_0 * s / s_0
    why: In both fits the standard error is the residual standard error over the same $sqrt(sum(e_x^2))$.
    mistakes:
      - formula: se_0 * s^2 / s_0^2
        says: A standard error scales with $s$, not with $s^2$.
  t:
    formula: b / SE
    why: The slope in the plot is the coefficient in the enlarged model, so it needs no correction.

ask:
  - {step: s, prompt: Find the residual standard error of the enlarged model.}
  - {step: t, prompt: Find the t value for commission rate in the enlarged model.}

lesson: An added-variable fit has the full model's slope and residuals, but too many degrees of freedom.
