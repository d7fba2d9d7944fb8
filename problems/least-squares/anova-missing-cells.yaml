format: 2
id: anova-missing-cells
title: Completing an analysis of variance table
skills: [ols.anova-table, ols.f-overall]
difficulty: 3

setup:
  slopes: {from: 2, to: 6}

given:
  df_total: {from: 19, to: 44, is: count}
  MSE: {from: 12, to: 60, is: positive}
  MSR: {formula: "MSE * runif(1, 2.5, 14)", round: 0, is: positive}
  TSS: {formula: slopes * MSR + (df_total - slopes) * MSE, is: positive}

require:
  - test: MSR != MSE
    says: With equal mean squares, the table does not fix the number of predictors.
  - test: k = round(k, 0) and 0 < k < df_total
    says: No whole number of predictors makes the two sums of squares add to that total.

text: |
  Claim settlement time is regressed on several predictors and an intercept. Part of the analysis of
  variance table is shown.

  {anova}

exhibits:
  anova:
    cells:
      - [Source, Sum of squares, df, Mean square]
      - [Regression, "?", "?", "{MSR}"]
      - [Error, "?", "?", "{MSE}"]
      - [Total, "{TSS}", "{df_total}", ""]

steps:
  F:
    is: positive
    formula: MSR / MSE
    why: >-
      If every slope were zero, the regression mean square MSR and the error mean square MSE would both
      estimate the error variance. The F statistic is their ratio.
    mistakes:
      - formula: MSE / MSR
        says: The error mean square goes below the line.
  k:
    is: count
    formula: (TSS - df_total * MSE) / (MSR - MSE)
    written: numbers
    why: >-
      With $k$ predictors, the regression row has $k$ degrees of freedom and the error row has ${df_total} -
      k$. Each sum of squares is its df times its mean square, and the two add to the total, so ${MSR} k +
      {MSE} ({df_total} - k) = {TSS}$. Solve for $k$.
    guide: true
  RSS:
    formula: (df_total - k) * MSE
    written: numbers
    why: >-
      The error sum of squares, RSS, is the error row's ${df_total} - k$ degrees of freedom times its mean
      square.
    mistakes:
      - formula: (df_total - k - 1) * MSE
        says: The total row already has $n - 1$ degrees of freedom. Do not remove the intercept's again.
      - formula: TSS - MSR
        says: Subtract the regression sum of squares from the total, not its mean square.
  R2:
    symbol: R^2
    is: probability
    formula: 1 - RSS / TSS
    why: $R^2$ is the share of the total sum of squares, TSS, that is not left in the error row.
    mistakes:
      - formula: RSS / TSS
        says: That is the share left unexplained.
      - formula: 1 - MSE / (TSS / df_total)
        says: Comparing mean squares gives the adjusted $R^2$. Compare sums of squares.
      - formula: MSR / (MSR + MSE)
        says: Mean squares do not add to a total. Turn them into sums of squares first.
        feedback_only: true

ask:
  - step: F
    prompt: Find the F statistic for the hypothesis that all the slopes are zero.
    hints: The F statistic compares two estimates of the error variance. Which column holds them?
  - step: k
    prompt: Find the number of predictors, not counting the intercept.
    hints: >-
      Two columns of the table add up to their totals. Write each missing cell in terms of the number of
      predictors.
  - step: R2
    prompt: Find the unadjusted $R^2$.
    hints: >-
      $R^2$ compares sums of squares, so those cells must be filled in first. How are they tied to the mean
      squares?

lesson: Sums of squares and degrees of freedom add down the table, but mean squares do not.
