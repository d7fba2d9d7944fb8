format: 1
id: partial-f-output
title: Two nested lm() summaries
skills: [ols.f-partial, ols.read-output]
difficulty: 3

given:
  rows: {from: 20, to: 34}
  value: {from: 10, to: 50, size: rows}
  age: {from: 1, to: 15, size: rows}
  power: {from: 8, to: 25, size: rows}
  weight: {formula: "6 + 0.5 * power + rnorm(rows, 0, 1.5)", round: 0}
  cost: {formula: "20 + 0.9 * value - 0.8 * age + 0.6 * power + 0.7 * weight + rnorm(rows, 0, 5)", round: 1}
  small: {model: cost ~ value + age, data: cars}
  large: {model: cost ~ value + age + power + weight, data: cars}
  s_1: {formula: 'printed(small, "sigma")', is: positive}
  df_1: {formula: 'printed(small, "df_residual")', is: count}
  s_2: {formula: 'printed(large, "sigma")', is: positive}
  df_2: {formula: 'printed(large, "df_residual")', is: count}

prefer:
  # Working from the two printed R-squared values must give the same answer.
  - F > 3
  - abs((printed(large, "r2") - printed(small, "r2")) / (1 - printed(large, "r2")) * df_2 / m / F - 1) < 0.002

text: |
  Two models for repair cost are fitted to the same cars. Model 1:

  {first}

  Model 2:

  {second}

exhibits:
  first: {printout: small, only: [call, fit]}
  second: {printout: large, only: [call, coefficients, fit]}

steps:
  RSS_1:
    formula: df_1 * s_1^2
    why: >-
      Square a residual standard error and multiply by its degrees of freedom to recover the sum of
      squares.
  RSS_2:
    is: positive
    formula: df_2 * s_2^2
    why: Model 2 has its own residual standard error, and fewer degrees of freedom.
  m:
    formula: df_1 - df_2
    why: Each coefficient under test costs one degree of freedom.
  F:
    is: positive
    formula: ((RSS_1 - RSS_2) / m) / s_2^2
    why: >-
      Set the improvement per added coefficient against the error variance of Model 2, which is a fair
      estimate whether or not the hypothesis holds.
    mistakes:
      - formula: (RSS_1 - RSS_2) / s_2^2
        says: Divide the improvement by the number of coefficients tested.
      - formula: ((RSS_1 - RSS_2) / m) / s_1^2
        says: The error variance below the line comes from the larger model.
      - formula: s_1^2 / s_2^2
        says: The two error variances are not independent. Test the fall in the residual sum of squares.

ask:
  - step: F
    prompt: >-
      Find the F statistic for the hypothesis that the coefficients of `power` and `weight` are both
      zero.

lesson: Test a group of predictors together. When they are correlated, their separate t values can mislead.
