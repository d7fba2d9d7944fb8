format: 2
id: prediction-from-confidence
title: From an interval for the mean to one for a new policy
skills: [ols.prediction-interval, ols.ci-mean]
difficulty: 4

setup:
  spread: {from: 12, to: 30}
  centre: {from: 110, to: 190}
  margin: {formula: "2.1 * spread * sqrt(runif(1, 0.15, 0.45))", round: 1}

given:
  n: {from: 14, to: 26, is: count}
  k: {from: 2, to: 4, is: count}
  RSS: {formula: "spread^2 * (n - k - 1)", round: -1, is: positive}
  L: {formula: centre - margin, round: 1}
  U: {formula: centre + margin, round: 1}
  level: {one_of: [0.9, 0.99], is: probability}

draw_order: [n, k]

require:
  - test: k >= 1 and n > k + 1
    says: The model needs a predictor, and more policies than coefficients.
  - test: U > L
    says: The interval's upper end must be above its lower end.
  - test: 0 < level < 1
    says: A confidence level must lie strictly between 0 and 1.

text: |
  Annual cost is regressed on {k} predictors and an intercept, using {n} group policies. The errors are
  normal, and the residual sum of squares is {RSS:,}.

  At the predictor values of a new policy, the 95% confidence interval for the mean cost runs from {L}
  to {U}.

steps:
  df:
    formula: n - k - 1
    written: numbers
    why: The {k} slopes and the intercept each take one degree of freedom from the {n} policies.
    mistakes:
      - formula: n - 2
        says: >-
          That is for one predictor. Take off a degree of freedom for every slope, and one for the
          intercept.
        feedback_only: true
  s2:
    symbol: s^2
    formula: RSS / df
    why: A single policy also varies about its mean, with a variance that $s^2$ estimates.
  t_old:
    symbol: t
    formula: qt(0.975, df)
    why: The stated 95% interval is the fitted mean plus or minus $t$ standard errors, with 2.5% in each tail.
  se_mean:
    symbol: SE_mean
    is: positive
    formula: (U - L) / (2 * t_old)
    written: '"width"/(2 t)'
    why: So the interval's width is $2 t$ standard errors.
    mistakes:
      - formula: (U - L) / t_old
        says: The margin of error is half of the interval's width.
  se_pred:
    symbol: SE_pred
    is: positive
    formula: sqrt(s2 + se_mean^2)
    why: >-
      The new policy's own error is independent of the error in the fitted mean, so their variances add to
      give the standard error of prediction.
    mistakes:
      - formula: sqrt(s2) + se_mean
        says: Add variances, not standard errors.
      - formula: sqrt(s2)
        says: That treats the fitted mean as exact. Its error belongs in the prediction too.
      - formula: se_mean
        says: That covers the mean only. A new policy also varies about its mean.
  t_new:
    symbol: t
    formula: qt((1 + level) / 2, df)
    why: A {level:%} interval needs its own multiplier, on the same degrees of freedom.
    mistakes:
      - formula: t_old
        says: That is the 95% multiplier. The new level needs its own.
        feedback_only: true
  y_hat:
    formula: (L + U) / 2
    written: numbers
    why: Both intervals are centred on the fitted value, which is the midpoint of the stated one.
  upper:
    symbol: '"upper end"'
    formula: y_hat + t_new * se_pred
    why: The prediction interval reaches $t$ standard errors of prediction above it.

ask:
  - step: se_mean
    prompt: Find the standard error of the fitted mean for the new policy.
    hints: A confidence interval is an estimate plus or minus a margin. What is the margin made of?
  - step: upper
    prompt: >-
      Find the upper end of the two-sided {level:%} prediction interval for the new policy's cost, to one
      decimal place.
    tolerance: 0.07%
    hints: >-
      A prediction can miss for two reasons. The stated interval measures one of them. What measures the
      other?

lesson: The variance of a prediction error is the variance of the fitted mean plus the error variance.
