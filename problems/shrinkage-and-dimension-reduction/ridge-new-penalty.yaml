format: 1
id: ridge-new-penalty
title: A ridge prediction under a heavier penalty
skills: [shrink.closed-form]
difficulty: 4

given:
  n: {from: 20, to: 60, by: 5, is: count}
  x_bar: {from: 5, to: 12, is: nonnegative}
  y_bar: {from: 60, to: 95, is: nonnegative}
  b: {from: 2, to: 5, by: 0.2, symbol: b_LS}
  kept: {one_of: [0.6, 0.75, 0.8, 0.9]}
  b_ridge: {formula: b * kept, round: 2}
  lambda_1: {from: 20, to: 60, by: 10, is: positive}
  lambda_2: {from: 3 * lambda_1, to: 6 * lambda_1, by: lambda_1, is: positive}
  x0: {from: x_bar + 3, to: x_bar + 6, is: nonnegative}

require:
  - 0 < b_ridge / b < 1

text: |
  Claim cost $y$ is regressed on vehicle age $x$ for {n} policies, with $bar(x) = {x_bar}$ and
  $bar(y) = {y_bar}$. Ridge regression, with $x$ in its original units, minimises

  $$sum((y_i - beta_0 - beta_1 x_i)^2) + lambda beta_1^2$$

  The estimated slope is {b} when $lambda = 0$, and {b_ridge} when $lambda = {lambda_1}$.

steps:
  S_xx:
    is: positive
    formula: lambda_1 * b_ridge / (b - b_ridge)
    why: >-
      Setting the derivatives to zero gives the slope $S_xy/(S_xx + lambda)$, with sums taken about the
      means. The two known slopes share $S_xy$, so $b_LS S_xx = b_ridge (S_xx + lambda_1)$.
  slope:
    sheet: The ridge slope for one predictor, from the least squares slope and the penalty $lambda_2$
    symbol: hat(beta)_1
    formula: b * S_xx / (S_xx + lambda_2)
    why: The new penalty changes only the denominator.
    mistakes:
      - formula: b / (1 + lambda_2)
        says: Dividing by $1 + lambda$ is right only when $S_xx = 1$.
      - formula: b - (b - b_ridge) * lambda_2 / lambda_1
        says: A ridge slope does not fall in a straight line with $lambda$. That is how the lasso behaves.
  intercept:
    symbol: hat(beta)_0
    formula: y_bar - slope * x_bar
    why: The intercept is not penalised, so the line still passes through the means.
    mistakes:
      - formula: y_bar - b * x_bar
        says: That is the least squares intercept. When the slope shrinks, the intercept adjusts.
      - formula: y_bar
        says: The intercept is $bar(y)$ only when $x$ is centred.
  y_hat:
    formula: intercept + slope * x0
    why: Shrinking the slope pulls the prediction towards the mean cost.

ask:
  - {step: slope, prompt: "Find the ridge slope when $lambda = {lambda_2}$."}
  - step: y_hat
    prompt: With $lambda = {lambda_2}$, find the predicted cost at $x = {x0}$, to one decimal.
    tolerance: 0.1

lesson: Ridge multiplies a lone slope by $S_xx/(S_xx + lambda)$, and pivots the line about the means.
