format: 1
id: prediction-from-confidence
title: From an interval for the mean to one for a new policy
skills: [ols.prediction-interval, ols.ci-mean]
difficulty: 4

given:
  n: {from: 14, to: 26, is: count}
  k: {from: 2, to: 4, is: count}
  spread: {from: 12, to: 30}
  RSS: {formula: "spread^2 * (n - k - 1)", round: -1, is: positive}
  centre: {from: 110, to: 190}
  margin: {formula: "2.1 * spread * sqrt(runif(1, 0.15, 0.45))", round: 1}
  L: {formula: centre - margin, round: 1}
  U: {formula: centre + margin, round: 1}
  level: {one_of: [0.9, 0.99], is: probability}

require:
  - n > k + 1 and U > L

text: |
  Annual cost is regressed on {k} predictors and an intercept, using {n} group policies. The errors are
  normal, and the residual sum of squares is {RSS:,}.

  At the predictor values of a new policy, the 95% confidence interval for the mean cost runs from {L}
  to {U}.

steps:
  df:
    formula: n - k - 1
    why: Each slope and the intercept use one degree of freedom.
  s2:
    symbol: s^2
    formula: RSS / df
    why: This estimates the variance of one policy about its own mean.
  t_old:
    formula: qt(0.975, df)
    why: This multiplier built the 95% interval.
  se_mean:
    symbol: SE_mean
    is: positive
    formula: (U - L) / (2 * t_old)
    why: Half the width, over the multiplier, is the standard error of the fitted mean.
    mistakes:
      - formula: (U - L) / t_old
        says: The margin of error is half of the interval's width.
  se_pred:
    symbol: SE_pred
    is: positive
    formula: sqrt(s2 + se_mean^2)
    why: The new policy's own error is independent of the error in the fit, so the variances add.
    mistakes:
      - formula: sqrt(s2) + se_mean
        says: Add variances, not standard errors.
      - formula: sqrt(s2)
        says: That treats the fitted mean as exact. Its error belongs in the prediction too.
      - formula: se_mean
        says: That covers the mean only. A new policy also varies about its mean.
  t_new:
    formula: qt((1 + level) / 2, df)
    why: The new level needs its own multiplier, on the same degrees of freedom.
  upper:
    formula: (L + U) / 2 + t_new * se_pred
    why: Both intervals are centred on the same fitted value.

ask:
  - {step: se_mean, prompt: Find the standard error of the fitted mean for the new policy.}
  - step: upper
    prompt: >-
      Find the upper end of the two-sided {level:%} prediction interval for the new policy's cost, to one
      decimal place.
    tolerance: 0.2%

lesson: The variance of a prediction error is the variance of the fitted mean plus the error variance.
