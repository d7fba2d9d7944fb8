format: 2
id: vif-from-t-ratio
title: How much of one predictor the others explain
skills: [diag.vif]
difficulty: 4

setup:
  inflation: {from: 1.8, to: 7, by: 0.1}

given:
  n: {from: 21, to: 61, by: 5, is: count}
  k: {from: 3, to: 6, is: count}
  s: {from: 20, to: 60, by: 2, is: positive}
  s_x: {from: 3, to: 9, by: 0.5, is: positive}
  t: {from: 1.2, to: 3.2, by: 0.05}
  b: {formula: t * s * sqrt(inflation / (n - 1)) / s_x, round: 2}
  R2: {from: 0.62, to: 0.88, by: 0.01, is: probability}

draw_order: [n, k, s, s_x, t]

require:
  - test: k >= 2 and n > k + 1
    says: The model needs at least two predictors, and more territories than coefficients.
  - test: b * t > 0
    says: The coefficient and its t statistic must have the same sign, and not be zero.
  - test: VIF >= 1
    says: That t statistic is larger than even an uncorrelated predictor could have.

text: |
  Claim severity in {n} territories is regressed on {k} predictors and an intercept. One of the
  predictors is traffic density.

  - The model has $R^2 = {R2}$ and residual standard error {s}.
  - The coefficient of traffic density is {b}, and its t statistic is {t}.
  - Traffic density has sample standard deviation {s_x} (with divisor $n - 1$).

steps:
  SE:
    formula: b / t
    why: >-
      Collinearity shows in the standard error of the coefficient $b$. Recover that from the t statistic,
      $t = b/SE$.
  S_xx:
    formula: (n - 1) * s_x^2
    why: >-
      If density were uncorrelated with the other predictors, $b$ would have variance $s^2/S_xx$, as in simple
      regression. Here $s$ is the residual standard error, and $S_xx$ is density's sum of squared deviations,
      which comes from its standard deviation $s_x$.
    mistakes:
      - formula: (n - k - 1) * s_x^2
        says: The sum of squares of density is $(n - 1) s_x^2$. The error degrees of freedom belong to $s$.
      - formula: s_x^2
        says: That is the variance of density. Multiply by $n - 1$ to get its sum of squares.
        feedback_only: true
  VIF:
    is: from-one
    formula: SE^2 * S_xx / s^2
    why: >-
      The variance inflation factor, VIF, is the actual variance, $SE^2$, over the variance with no
      collinearity, $s^2/S_xx$.
    mistakes:
      - formula: sqrt(VIF)
        says: That is the inflation of the standard error. Square it for the variance.
      - formula: 1 / (1 - R2)
        says: That uses the $R^2$ for severity. The factor depends on the predictors alone.
  R2_x:
    symbol: R_x^2
    is: probability
    formula: 1 - 1 / VIF
    why: >-
      The factor also equals $1/(1 - R_x^2)$, where $R_x^2$ is the $R^2$ from regressing density on the other
      predictors, and not that of the model for severity. Solve for $R_x^2$.
    mistakes:
      - formula: 1 / VIF
        says: That is the share of density that the other predictors leave unexplained.

ask:
  - step: VIF
    prompt: Find the variance inflation factor for traffic density.
    hints: >-
      The factor compares two variances of the coefficient. What is its standard error, and what would that
      be with no collinearity?
  - step: R2_x
    prompt: >-
      Traffic density is regressed on the other predictors and an intercept. Find the $R^2$ of that fit.
    hints: >-
      That $R^2$ defines the variance inflation factor, which also shows in the coefficient's standard
      error.

lesson: >-
  Collinearity inflates a coefficient's variance, so its standard error reveals how much of that predictor the
  others explain.
