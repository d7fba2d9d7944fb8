format: 2
id: added-variable-output
title: Regressing residuals on residuals
skills: [diag.added-variable-plot, ols.read-output]
difficulty: 4

setup:
  raw_x: {formula: "rnorm(n, 0, 4)"}
  raw_y: {formula: "sample([-1, 1], 1) * runif(1, 1.2, 2.2) * raw_x + rnorm(n, 0, 8)"}
  e_x: {formula: raw_x - mean(raw_x)}
  e_y: {formula: raw_y - mean(raw_y)}

given:
  n: {from: 14, to: 22, is: count}
  m: {from: 3, to: 5, is: count}
  fit: {model: e_y ~ 0 + e_x}
  estimates: {formula: 'printed(fit, "coef")'}
  errors: {formula: 'printed(fit, "se")', is: positive}
  b: {formula: "estimates[1]"}
  se_0: {formula: "errors[1]", symbol: SE_0, is: positive}
  s_0: {formula: 'printed(fit, "sigma")', is: positive}
  df_0: {formula: n - 1, is: count}

draw_order: [n, m]

require:
  - test: m >= 1
    says: An added-variable plot needs at least one earlier predictor.
  - test: n > m + 2
    says: There must be more agencies than the enlarged model has coefficients.
prefer:
  - 1.2 < abs(t) < 6

text: |
  A model for the lapse rates of {n} agencies has {m} predictors and an intercept. Its residuals are `e_y`.
  Commission rate is a candidate for a further predictor. It is regressed on the same {m} predictors and
  an intercept, which leaves the residuals `e_x`.

  R fits a line through the origin of the added-variable plot:

  {summary}

  The *enlarged* model for lapse rates has the {m} predictors, commission rate and an intercept.

exhibits:
  summary: {printout: fit, only: [call, coefficients, fit]}

steps:
  RSS:
    formula: s_0^2 * df_0
    written: numbers
    why: >-
      The line in the plot has the same residuals as the enlarged model, and so the same RSS. To recover it,
      square the printed residual standard error and multiply by the printed degrees of freedom.
  coefficients: {formula: m + 2, hidden: true}
  df:
    formula: n - coefficients
    written: numbers
    why: >-
      R counted only one coefficient. The enlarged model has {coefficients}: the {m} earlier predictors,
      commission rate and the intercept. Each takes one degree of freedom from the {n} agencies.
    mistakes:
      - formula: df_0
        says: The printed degrees of freedom ignore the coefficients that were fitted to make the residuals.
      - formula: n - (m + 1)
        says: Count the intercept and commission rate, as well as the {m} earlier predictors.
  s:
    is: positive
    formula: sqrt(RSS / df)
    why: The enlarged model's residual standard error $s$ spreads that RSS over its own degrees of freedom.
  SE:
    formula: se_0 * s / s_0
    written: numbers
    why: >-
      In both fits, the slope's standard error is the residual standard error over the same
      $sqrt(sum(e_x^2))$. So multiply the printed one by the ratio of the new residual standard error to the
      printed one.
    mistakes:
      - formula: se_0 * s^2 / s_0^2
        says: A standard error scales with $s$, not with $s^2$.
  t:
    formula: b / SE
    why: >-
      The printed slope $b$ is exactly the coefficient of commission rate in the enlarged model. Divide it
      by the corrected standard error.

ask:
  - step: s
    prompt: Find the residual standard error of the enlarged model.
    hints: >-
      The two fits leave the same residuals. Did R know how many coefficients had been fitted to make `e_y`
      and `e_x`?
  - step: t
    prompt: Find the t value for commission rate in the enlarged model.
    hints: >-
      Of the printed estimate and its standard error, which carries over to the enlarged model, and which
      depends on the degrees of freedom?

lesson: An added-variable fit has the full model's slope and residuals, but too many degrees of freedom.
