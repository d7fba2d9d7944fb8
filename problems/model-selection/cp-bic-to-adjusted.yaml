format: 1
id: cp-bic-to-adjusted
title: A third criterion from two others
skills: [select.cp-aic-bic-rss, ols.adjusted-r-squared]
difficulty: 4

given:
  n: {from: 30, to: 60, by: 2, is: count}
  d: {from: 3, to: 6, is: count}
  p: {from: d + 2, to: d + 5, is: count}
  variance: {from: 20, to: 80}
  residual_ss: {formula: "variance * (n - p - 1 + (p - d) * runif(1, 0.8, 2.5))"}
  C_p: {formula: (residual_ss + 2 * d * variance) / n, round: 2, is: positive}
  BIC: {formula: (residual_ss + ln(n) * d * variance) / n, round: 2, is: positive}
  TSS: {formula: "10 * round(residual_ss * runif(1, 1.7, 3.2) / 10, 0)", is: positive}

require:
  - n >= 8 and s2 > 0 and 0 < RSS < TSS

text: |
  An analyst has {n} observations of claim cost, with total sum of squares {TSS:,}, and {p} candidate
  predictors. A model with $d = {d}$ of them and an intercept has

  - $C_p = (RSS + 2 d hat(sigma)^2)/n = {C_p}$
  - $BIC = (RSS + ln(n) d hat(sigma)^2)/n = {BIC}$

  Here $hat(sigma)^2$ is the error variance estimated from the model with all {p} predictors.

steps:
  s2:
    symbol: hat(sigma)^2
    is: positive
    formula: n * (BIC - C_p) / (d * (ln(n) - 2))
    why: The criteria share their RSS, so their difference is all penalty and reveals the variance.
    mistakes:
      - formula: n * (BIC - C_p) / (d * ln(n))
        says: $C_p$ has a penalty too. The two differ by $ln(n) - 2$ variances for each predictor.
  RSS:
    is: positive
    formula: n * C_p - 2 * d * s2
    why: Take the penalty back out of either criterion.
    mistakes:
      - formula: n * C_p
        says: That still includes the penalty, $2 d hat(sigma)^2$.
  R2_adj:
    sheet: Adjusted $R^2$ from sums of squares, with $d$ predictors
    symbol: R_adj^2
    formula: 1 - (RSS / (n - d - 1)) / (TSS / (n - 1))
    why: Adjusted $R^2$ uses this model's own mean square, and not the full model's variance.
    mistakes:
      - formula: 1 - RSS / TSS
        says: That is the plain $R^2$. Divide each sum of squares by its degrees of freedom.
      - formula: 1 - (RSS / (n - d)) / (TSS / (n - 1))
        says: The intercept uses up a degree of freedom too.

ask:
  - {step: s2, prompt: Find $hat(sigma)^2$.}
  - {step: R2_adj, prompt: "Find the adjusted $R^2$ of the model with {d} predictors, to three decimals."}

lesson: $C_p$, BIC and adjusted $R^2$ all start from RSS, and differ in what they charge for size.
