format: 2
id: leverage-missing
title: A gap in a table of leverages
skills: [diag.leverage-rules]
difficulty: 2

setup:
  offices: 9
  listed: 8
  columns: {from: 1, to: 30, size: [offices, 3]}
  X: {formula: "if(k = 2, cbind(1, columns'[1], columns'[2]), cbind(1, columns))"}

given:
  n: {formula: len(h) + 1, is: count}
  k: {one_of: [2, 3], is: count}
  office: {formula: "1:len(h)"}
  h: {formula: "diag(X @ inv(X' @ X) @ X')[1:listed]", round: 3, is: probability, symbol: h_i}
  s: {from: 4, to: 18, by: 0.5, is: positive}

draw_order: [offices, k, listed]

require:
  - test: k >= 1 and n > k + 1
    says: The model needs a predictor, and more offices than coefficients.
  - test: all(h > 1/n - 0.005)
    says: With an intercept, no leverage can be below 1/n.
  - test: 1/n <= h_last < 1
    says: >-
      Leverages add to the number of coefficients, and these would leave the last office below 1/n, or at 1
      or more.
prefer:
  - 0.2 < h_last < 0.85 and abs(h_last - 0.5) > 0.04

text: |
  The expenses of {n} branch offices are regressed by least squares on {k} predictors and an intercept.
  The residual standard error is {s}. All the offices but the last have these leverages:

  {leverages}

exhibits:
  leverages:
    table: {Office: office, Leverage: h}
    across: true

steps:
  h_last:
    symbol: h
    is: probability
    formula: k + 1 - sum(h)
    written: k + 1 - sum(h_i)
    why: >-
      Leverages add to the number of coefficients, here $k = {k}$ slopes and an intercept. The missing
      leverage $h$ is what the listed ones, $h_i$, leave of that total.
    mistakes:
      - formula: (k + 1) / n
        says: That is the average leverage. The total fixes the missing one exactly.
      - formula: mean(h)
        says: That is the mean of the other leverages. Their known total fixes the missing one exactly.
        feedback_only: true
  se:
    symbol: SE
    is: positive
    formula: s * sqrt(1 - h_last)
    why: >-
      An office pulls the fit towards itself, which cuts its residual's variance to $sigma^2 (1 - h)$. The
      residual standard error $s$ estimates $sigma$.
    mistakes:
      - formula: s * sqrt(h_last)
        says: That is the standard error of the fitted value, not of the residual.
      - formula: s * (1 - h_last)
        says: The factor $1 - h$ scales the variance, so take its square root.
      - formula: s * sqrt(1 + h_last)
        says: That is the error in predicting a new response. This office helped to fit the model.

ask:
  - step: h_last
    prompt: Find the leverage of office {n}.
    hints: The leverages are the diagonal of the hat matrix. What must that diagonal add up to?
  - step: se
    prompt: Find the estimated standard deviation of the residual for office {n}.
    hints: A residual varies less than an error does. How does its variance depend on the leverage?

lesson: >-
  Leverages add to the number of coefficients. The higher a point's leverage, the less its residual varies.
