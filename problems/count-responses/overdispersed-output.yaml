format: 1
id: overdispersed-output
title: Correcting a Poisson summary for overdispersion
skills: [count.overdispersion, glm.read-output]
difficulty: 3

given:
  rows: {from: 24, to: 44}
  beds: {from: 20, to: 90, size: rows}
  surgical: {formula: "rbinom(rows, 1, 0.5)"}
  claims: {formula: "rpois(rows, rgamma(rows, 5, exp(1.4 + 0.015 * beds + 0.4 * surgical) / 5))"}
  fit: {model: claims ~ beds + surgical, family: poisson, data: clinics}
  X2: {formula: 'sum(field(fit, "residuals")^2 / field(fit, "fitted"))', round: 1, symbol: X^2, is: positive}
  b: {formula: 'printed(fit, "coef")'}
  se: {formula: 'printed(fit, "se")', is: positive}
  df_0: {formula: 'printed(fit, "df_null")', is: count}
  df: {formula: 'printed(fit, "df_residual")', is: count}

prefer:
  - phi > 1.8 and b[3] > 0.15

text: |
  A Poisson GLM describes the malpractice claim counts of clinics. The predictor `surgical` is 1 for a
  clinic that performs surgery and 0 otherwise.

  {summary}

  The squared Pearson residuals add to {X2}. The analyst moves to a quasi-Poisson model, with
  $Var(Y) = phi mu$, and estimates $phi$ from the Pearson statistic and the residual degrees of freedom.

exhibits:
  summary: {printout: fit, only: [call, coefficients, fit]}

steps:
  phi:
    sheet: The dispersion, from Pearson's statistic
    symbol: hat(phi)
    is: positive
    formula: X2 / df
    why: The Pearson statistic should be about $phi$ for each residual degree of freedom.
    mistakes:
      - formula: X2 / (df_0 + 1)
        says: Divide by the residual degrees of freedom, not by the number of clinics.
  se_quasi:
    symbol: SE
    is: positive
    formula: se[3] * sqrt(phi)
    why: The estimates do not change, but their variances are all multiplied by $phi$. Take row 3.
    mistakes:
      - formula: se[3] * phi
        says: The dispersion scales variances, so standard errors grow by its square root.
      - formula: se[3] / sqrt(phi)
        says: Extra variation makes the estimates less precise, so multiply.
  t:
    formula: b[3] / se_quasi
    why: The same estimate over a larger standard error is weaker evidence than the printout suggests.
    mistakes:
      - formula: b[3] / se[3]
        says: That is the Poisson z value, which takes the dispersion to be 1.

ask:
  - {step: phi, prompt: Estimate $phi$.}
  - {step: t, prompt: "Find the t value for `surgical` in the quasi-Poisson model."}

lesson: Overdispersion leaves the Poisson estimates alone, and widens standard errors by $sqrt(phi)$.
