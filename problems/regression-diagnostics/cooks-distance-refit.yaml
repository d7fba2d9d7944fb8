format: 1
id: cooks-distance-refit
title: Refitting without one hospital
skills: [diag.cooks-distance, diag.scaled-residuals]
difficulty: 5

given:
  n: {from: 24, to: 50, is: count}
  k: {from: 2, to: 5, is: count}
  s: {from: 6, to: 14, is: positive}
  RSS: {formula: s^2 * (n - k - 1), is: positive}
  y: {from: 120, to: 220, is: positive}
  lever: {from: 0.2, to: 0.65, by: 0.01}
  fitted: {formula: "y + s * sample([-1, 1], 1) * runif(1, 0.9, 1.8)", round: 1, symbol: hat(y)}
  refitted: {formula: y - (y - fitted) / (1 - lever), round: 1, symbol: hat(y)_((i))}

require:
  - 1/n <= h < 1 and r^2 < n - k - 1

text: |
  Cost per admission at {n} hospitals is regressed by least squares on {k} predictors and an intercept.
  The residual sum of squares is {RSS:,}.

  One hospital has cost {y} and fitted value {fitted}. When the model is refitted to the other
  hospitals, it predicts {refitted} for this one.

steps:
  res:
    symbol: e
    formula: y - fitted
    why: This is the miss when the hospital is allowed to pull the fit towards itself.
  d:
    formula: y - refitted
    why: This is the miss when it is not.
  h:
    is: probability
    formula: 1 - res / d
    why: The leave-one-out shortcut says $d = e/(1 - h)$, so the two misses reveal the leverage.
    mistakes:
      - formula: res / d
        says: The ratio of the two misses is $1 - h$, not $h$.
      - formula: 1 - (res / d)^2
        says: The leave-one-out residual is $e/(1 - h)$, with no square root.
  s2:
    symbol: s^2
    formula: RSS / (n - k - 1)
    why: Cook's distance uses the error variance of the fit to all the hospitals.
  r:
    formula: res / sqrt(s2 * (1 - h))
    why: Standardize the ordinary residual, whose variance is $sigma^2 (1 - h)$.
    mistakes:
      - formula: res / sqrt(s2)
        says: The standardized residual has $sqrt(1 - h)$ below the line too.
  D:
    sheet: Cook's distance, from the standardized residual $r$, with $k$ slopes
    is: positive
    formula: (r^2 / (k + 1)) * (h / (1 - h))
    why: This equals the total squared movement of all the fitted values, over $(k + 1) s^2$.
    mistakes:
      - formula: (r^2 / k) * (h / (1 - h))
        says: Divide by the number of coefficients, which includes the intercept.
      - formula: (fitted - refitted)^2 / ((k + 1) * s2)
        says: That counts only this hospital's fitted value. All the others move as well.

ask:
  - {step: h, prompt: Find the hospital's leverage.}
  - {step: D, prompt: Find Cook's distance for the hospital.}

lesson: Leverage is the share of a point's leave-one-out miss that vanishes when the point joins the fit.
