format: 1
id: adjusted-r2-two-models
title: Comparing two models from their adjusted R-squared
skills: [ols.adjusted-r-squared, ols.f-partial]
difficulty: 4

given:
  n: {from: 20, to: 40, is: count}
  k: {from: 2, to: 4, is: count}
  m: {from: 2, to: 4, is: count}
  A_1: {from: 0.4, to: 0.7, by: 0.01}
  gain: {from: 0.03, to: 0.12, by: 0.01}
  A_2: {formula: A_1 + gain, round: 2}

require:
  - n > k + m + 1 and 0 < U_2 <= U_1 <= 1

text: |
  Two least squares models for lapse rates, each with an intercept, are fitted to the same {n} agencies.

  - Model 1 has {k} predictors, and its adjusted $R^2$ is $A_1 = {A_1}$.
  - Model 2 has those predictors and {m} more, and its adjusted $R^2$ is $A_2 = {A_2}$.

steps:
  df_1:
    formula: n - k - 1
    why: Model 1 spends a degree of freedom on each slope and on the intercept.
  df_2:
    formula: df_1 - m
    why: Model 2 spends one more on each added predictor.
  U_1:
    formula: (1 - A_1) * df_1 / (n - 1)
    why: >-
      One minus adjusted $R^2$ is a ratio of mean squares. Restore the degrees of freedom to get the
      unexplained share, $U = RSS/TSS$.
  U_2:
    formula: (1 - A_2) * df_2 / (n - 1)
    why: Do the same for Model 2.
  R2:
    symbol: R_2^2
    is: probability
    formula: 1 - U_2
    why: The unadjusted $R^2$ is the explained share.
    mistakes:
      - formula: 1 - (1 - A_2) * (n - 1) / df_2
        says: That applies the adjustment a second time. Undoing it must raise the figure.
  F:
    is: positive
    formula: ((U_1 - U_2) / m) / (U_2 / df_2)
    why: Both models have the same total sum of squares, so the shares can stand in for the residual sums.
    mistakes:
      - formula: ((A_2 - A_1) / m) / ((1 - A_2) / df_2)
        says: That formula needs unadjusted $R^2$. Undo the adjustment first.
      - formula: (U_1 - U_2) / (U_2 / df_2)
        says: Divide the improvement by the number of predictors added.
      - formula: ((U_1 - U_2) / m) / (U_1 / df_1)
        says: The error variance below the line comes from the larger model.

ask:
  - {step: R2, prompt: Find the unadjusted $R^2$ of Model 2.}
  - {step: F, prompt: "Find the F statistic for testing that the {m} added coefficients are all zero."}

lesson: Adjusted $R^2$ rises exactly when the added terms have $F > 1$, which is far short of significance.
