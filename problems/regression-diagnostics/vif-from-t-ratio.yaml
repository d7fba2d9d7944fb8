format: 1
id: vif-from-t-ratio
title: How much of one predictor the others explain
skills: [diag.vif]
difficulty: 4

given:
  n: {from: 21, to: 61, by: 5, is: count}
  k: {from: 3, to: 6, is: count}
  s: {from: 20, to: 60, by: 2, is: positive}
  s_x: {from: 3, to: 9, by: 0.5, is: positive}
  t: {from: 1.2, to: 3.2, by: 0.05}
  inflation: {from: 1.8, to: 7, by: 0.1}
  b: {formula: t * s * sqrt(inflation / (n - 1)) / s_x, round: 2}
  R2: {from: 0.62, to: 0.88, by: 0.01, is: probability}

require:
  - VIF >= 1 and b / t > 0

text: |
  Claim severity in {n} territories is regressed on {k} predictors and an intercept. One of the
  predictors is traffic density.

  - The model has $R^2 = {R2}$ and residual standard error {s}.
  - The coefficient of traffic density is {b}, and its t statistic is {t}.
  - Traffic density has sample standard deviation {s_x} (with divisor $n - 1$).

steps:
  SE:
    formula: b / t
    why: Collinearity shows up in the standard error, which the t statistic gives away.
  SE_0:
    formula: s / (s_x * sqrt(n - 1))
    why: This would be the standard error if density were uncorrelated with the other predictors.
    mistakes:
      - formula: s / (s_x * sqrt(n - k - 1))
        says: The sum of squares of density is $(n - 1) s_x^2$. The error degrees of freedom belong to $s$.
  VIF:
    is: positive
    formula: (SE / SE_0)^2
    why: The variance inflation factor is the ratio of the two variances.
    mistakes:
      - formula: SE / SE_0
        says: That is the inflation of the standard error. Square it for the variance.
      - formula: 1 / (1 - R2)
        says: That uses the $R^2$ for severity. The factor depends on the predictors alone.
  R2_x:
    symbol: R_x^2
    is: probability
    formula: 1 - 1 / VIF
    why: The factor is also $1/(1 - R_x^2)$, where $R_x^2$ comes from regressing density on the others.
    mistakes:
      - formula: 1 / VIF
        says: That is the share of density that the other predictors leave unexplained.

ask:
  - {step: VIF, prompt: Find the variance inflation factor for traffic density.}
  - step: R2_x
    prompt: Traffic density is regressed on the other predictors and an intercept. Find the $R^2$ of that fit.

lesson: A coefficient is estimated only from the part of its predictor that the others cannot explain.
