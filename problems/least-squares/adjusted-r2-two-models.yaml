format: 2
id: adjusted-r2-two-models
title: Comparing two models from their adjusted R-squared
skills: [ols.adjusted-r-squared, ols.f-partial]
difficulty: 4

setup:
  gain: {from: 0.03, to: 0.12, by: 0.01}

given:
  n: {from: 20, to: 40, is: count}
  k: {from: 2, to: 4, is: count}
  m: {from: 2, to: 4, is: count}
  A_1: {from: 0.4, to: 0.7, by: 0.01, is: up-to-one}
  A_2: {formula: A_1 + gain, round: 2, is: up-to-one}

draw_order: [n, k, m, A_1]

require:
  - test: k >= 1 and m >= 1
    says: Model 1 needs at least one predictor, and Model 2 must add at least one.
  - test: n > k + m + 1
    says: There must be more agencies than Model 2 has coefficients.
  - test: A_2 < 1
    says: A perfect fit leaves no error for the F statistic to divide by.
  - test: U_1 <= 1
    says: Model 1's adjusted R-squared is so low that its R-squared would be negative.
  - test: U_2 <= U_1
    says: Model 2 contains Model 1, so its unadjusted R-squared cannot be the lower.

text: |
  Two least squares models for lapse rates, each with an intercept, are fitted to the same {n} agencies.

  - Model 1 has {k} predictors, and its adjusted $R^2$ is $A_1 = {A_1}$.
  - Model 2 has those predictors and {m} more, and its adjusted $R^2$ is $A_2 = {A_2}$.

steps:
  df_1:
    formula: n - k - 1
    written: numbers
    why: >-
      Model 1 fits {k} slopes and an intercept to {n} agencies, which leaves $df_1$ residual degrees of
      freedom.
  slopes: {formula: k + m, hidden: true}
  df_2:
    formula: n - slopes - 1
    written: numbers
    why: >-
      Model 2 fits {slopes} slopes and an intercept to {n} agencies, which leaves $df_2$ residual degrees of
      freedom.
    mistakes:
      - formula: n - (k + m)
        says: The intercept uses up a degree of freedom too.
        feedback_only: true
  U_1:
    symbol: RSS_1/TSS
    formula: (1 - A_1) * df_1 / (n - 1)
    why: Undo Model 1's adjustment too, to get the share that it leaves unexplained.
  U_2:
    symbol: RSS_2/TSS
    formula: (1 - A_2) * df_2 / (n - 1)
    why: >-
      Model 2's adjusted $R^2$ is $A_2 = 1 - (RSS_2/df_2)/(TSS/(n - 1))$. Solve for the share of the total sum
      of squares that it leaves unexplained.
    guide: true
  R2:
    symbol: R_2^2
    is: probability
    formula: 1 - U_2
    why: The unadjusted $R^2$ is the explained share.
    mistakes:
      - formula: 1 - (1 - A_2) * (n - 1) / df_2
        says: That applies the adjustment a second time. Undoing it must raise the figure.
  F:
    is: nonnegative
    formula: ((U_1 - U_2) / m) / (U_2 / df_2)
    written: ((RSS_1 - RSS_2)/m)/(RSS_2/df_2)
    why: >-
      The partial F statistic sets the fall in RSS, for each of the $m = {m}$ added predictors, against Model
      2's RSS per degree of freedom. Both models have the same TSS, so dividing above and below by it lets the
      unexplained shares stand in for the RSS.
    mistakes:
      - formula: ((A_2 - A_1) / m) / ((1 - A_2) / df_2)
        says: That formula needs unadjusted $R^2$. Undo the adjustment first.
      - formula: (U_1 - U_2) / (U_2 / df_2)
        says: Divide the improvement by the number of predictors added.
      - formula: ((U_1 - U_2) / m) / (U_1 / df_1)
        says: The error variance below the line comes from the larger model.
      - formula: ((1 - U_2) / (k + m)) / (U_2 / df_2)
        says: That tests all of Model 2's slopes. Test only the gain over Model 1.
        feedback_only: true

ask:
  - step: R2
    prompt: Find the unadjusted $R^2$ of Model 2.
    hints: Write adjusted $R^2$ in terms of $RSS/TSS$ and the degrees of freedom, and work backwards.
  - step: F
    prompt: Find the F statistic for testing that the {m} coefficients which Model 2 adds are all zero.
    hints: The partial F test compares two residual sums of squares. What share of the common total is each?

lesson: The F test needs unadjusted sums of squares, so undo the adjustment to each $R^2$ first.
