format: 1
id: leverage-missing
title: A gap in a table of leverages
skills: [diag.leverage-rules]
difficulty: 2

given:
  n: 9
  k: {one_of: [2, 3], is: count}
  office: [1, 2, 3, 4, 5, 6, 7, 8]
  columns: {from: 1, to: 30, size: [9, 3]}
  X: {formula: "if(k = 2, cbind(rep(1, n), columns'[1], columns'[2]), cbind(rep(1, n), columns))"}
  h: {formula: "diag(X @ inv(X' @ X) @ X')[1:n-1]", round: 3, is: probability}
  s: {from: 4, to: 18, by: 0.5, is: positive}

require:
  - 1/n <= h_9 < 1
prefer:
  - 0.2 < h_9 < 0.85 and abs(h_9 - 0.5) > 0.04

text: |
  The expenses of {n} branch offices are regressed by least squares on {k} predictors and an intercept.
  The residual standard error is {s}. The first eight offices have these leverages:

  {leverages}

exhibits:
  leverages:
    table: {Office: office, Leverage: h}
    across: true

steps:
  h_9:
    formula: k + 1 - sum(h)
    is: probability
    why: The leverages are the diagonal of the hat matrix, and add to the number of coefficients.
    mistakes:
      - formula: (k + 1) / n
        says: That is the average leverage. The total fixes the missing one exactly.
  se:
    symbol: SE(e_9)
    is: positive
    formula: s * sqrt(1 - h_9)
    why: A point pulls the fit towards itself, which cuts its residual's variance to $sigma^2 (1 - h)$.
    mistakes:
      - formula: s * sqrt(h_9)
        says: That is the standard error of the fitted value, not of the residual.
      - formula: s * (1 - h_9)
        says: The factor $1 - h$ scales the variance, so take its square root.
      - formula: s * sqrt(1 + h_9)
        says: That is the error in predicting a new response. This office helped to fit the model.

ask:
  - {step: h_9, prompt: Find the leverage of office 9.}
  - {step: se, prompt: Find the estimated standard deviation of the residual for office 9.}

lesson: Leverages add to the number of coefficients, and a high one forces a small residual.
