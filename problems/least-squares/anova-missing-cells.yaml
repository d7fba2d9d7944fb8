format: 1
id: anova-missing-cells
title: Completing an analysis of variance table
skills: [ols.anova-table, ols.f-overall]
difficulty: 3

given:
  slopes: {from: 2, to: 6}
  df_total: {from: 19, to: 44, is: count}
  MSE: {from: 12, to: 60, is: positive}
  MSR: {formula: "MSE * runif(1, 2.5, 14)", round: 0, is: positive}
  TSS: {formula: slopes * MSR + (df_total - slopes) * MSE, is: positive}

require:
  - MSR != MSE and 0 < k < df_total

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
    why: If every slope were zero, both mean squares would estimate the error variance. F compares them.
    mistakes:
      - formula: MSE / MSR
        says: The error mean square goes below the line.
  k:
    is: count
    formula: (TSS - df_total * MSE) / (MSR - MSE)
    why: >-
      Sums of squares add, and so do degrees of freedom. With $k$ predictors,
      ${MSR} k + {MSE} ({df_total} - k) = {TSS}$. Solve for $k$.
  RSS:
    formula: (df_total - k) * MSE
    why: The error row has the remaining degrees of freedom, and a sum of squares is df times mean square.
    mistakes:
      - formula: (df_total - k - 1) * MSE
        says: The total row already has $n - 1$ degrees of freedom. Do not remove the intercept's again.
      - formula: TSS - MSR
        says: Subtract the regression sum of squares from the total, not its mean square.
  R2:
    symbol: R^2
    is: probability
    formula: 1 - RSS / TSS
    why: $R^2$ is the share of the total sum of squares that is not left in the error row.
    mistakes:
      - formula: RSS / TSS
        says: That is the share left unexplained.
      - formula: 1 - MSE / (TSS / df_total)
        says: Comparing mean squares gives the adjusted $R^2$. Compare sums of squares.

ask:
  - {step: F, prompt: Find the F statistic for the hypothesis that all the slopes are zero.}
  - {step: k, prompt: "Find the number of predictors, not counting the intercept."}
  - {step: R2, prompt: Find the unadjusted $R^2$.}

lesson: Sums of squares and degrees of freedom add down the table, but mean squares do not.
