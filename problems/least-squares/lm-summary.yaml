format: 1
id: lm-summary
title: Recovering the hidden cells of an lm() summary
skills: [ols.summary-anatomy, ols.read-output]
difficulty: 3

given:
  story:
    one_of:
      - {dataset: homes, response: loss, first: value, second: age, third: distance}
      - {dataset: fleets, response: cost, first: mileage, second: drivers, third: tenure}
      - {dataset: clinics, response: expense, first: visits, second: staff, third: rating}
  rows: {from: 18, to: 45}
  x1: {from: 50, to: 80, size: rows}
  x2: {from: 15, to: 30, size: rows}
  x3: {from: 70, to: 95, size: rows}
  y: {formula: "runif(1, 0.3, 0.9)*x1 + runif(1, 0.6, 1.5)*x2 - 0.2*x3 + rnorm(len(x1), 10, 5)", round: 1}
  fit:
    model: y ~ x1 + x2 + x3
    called: {y: response, x1: first, x2: second, x3: third}
    data: "{dataset}"
  n: {formula: len(y), is: count}
  p: 3
  # The solution works from the digits that R prints, as the student must.
  b: {formula: 'printed(fit, "coef")'}
  se: {formula: 'printed(fit, "se")', is: positive}
  t: {formula: 'printed(fit, "stat")'}
  s: {formula: 'printed(fit, "sigma")', is: positive}
  R2: {formula: 'printed(fit, "r2")', symbol: R^2, is: probability}

prefer:
  - abs(t[2]) > 2 and abs(t[3]) > 2 and 0.4 < R2 < 0.95
  - abs(se_first / field(fit, "se")[2] - 1) < 0.001
  - abs(t_second / field(fit, "stat")[3] - 1) < 0.001

text: |
  R fitted a linear model to {n} observations. Some cells of its summary are hidden.

  {summary}

exhibits:
  summary:
    printout: fit
    hide: ["se[2]", "stat[3]", df_residual, adj_r2, f_value, f_df2]

steps:
  t_second:
    symbol: t
    formula: b[3] / se[3]
    why: A t value (field D) is the estimate (B) over its standard error (C). `{second}` is row 3.
    mistakes:
      - formula: se[3] / b[3]
        says: The ratio is upside down. The standard error goes below the line.
      - formula: b[3] / se[3]^2
        says: Divide by the standard error, not by the variance.
  se_first:
    symbol: SE
    is: positive
    formula: b[2] / t[2]
    why: The same relation, turned round, recovers a standard error. `{first}` is row 2.
    mistakes:
      - formula: b[2] * t[2]
        says: Since t is the estimate over the standard error, divide the estimate by t.
  df:
    sheet: Residual degrees of freedom, with $p$ slopes and an intercept
    is: count
    formula: n - p - 1
    why: The residual degrees of freedom (G) lose one for each slope and one for the intercept.
    mistakes:
      - formula: n - p
        says: The intercept uses up a degree of freedom too.
  RSS:
    is: positive
    formula: s^2 * df
    why: The residual standard error (F) is $sqrt(RSS/df)$.
    mistakes:
      - formula: s * df
        says: Square the residual standard error first.
  R2_adj:
    sheet: Adjusted $R^2$, with $df$ residual degrees of freedom
    symbol: R_adj^2
    formula: 1 - (1 - R2) * (n - 1) / df
    why: Adjusted $R^2$ (H) compares mean squares where $R^2$ compares sums of squares.
    mistakes:
      - formula: 1 - (1 - R2) * df / (n - 1)
        says: The ratio of degrees of freedom is upside down. Adjusting must lower $R^2$.
  F:
    sheet: The overall F statistic, with $p$ slopes and $df$ residual degrees of freedom
    is: positive
    formula: (R2 / p) / ((1 - R2) / df)
    why: The F statistic (I) sets the explained share per slope against the unexplained share per df.
    mistakes:
      - formula: R2 / ((1 - R2) / df)
        says: Divide the explained share by the number of slopes.

ask:
  - {step: t_second, prompt: "Find the t value for `{second}`."}
  - {step: se_first, prompt: "Find the standard error for `{first}`."}
  - {step: df, prompt: Find the residual degrees of freedom.}
  - {step: RSS, prompt: Find the residual sum of squares.}
  - {step: R2_adj, prompt: Find the adjusted $R^2$.}
  - {step: F, prompt: Find the F statistic.}

lesson: A summary holds few independent numbers, so a lost cell can be rebuilt from the rest.

cases:
  # Brownlee's stack loss data, as in R's `stackloss`.
  textbook: &stackloss
    given:
      dataset: stackloss
      response: stack.loss
      first: Air.Flow
      second: Water.Temp
      third: Acid.Conc.
      x1: [80, 80, 75, 62, 62, 62, 62, 62, 58, 58, 58, 58, 58, 58, 50, 50, 50, 50, 50, 56, 70]
      x2: [27, 27, 25, 24, 22, 23, 24, 24, 23, 18, 18, 17, 18, 19, 18, 18, 19, 19, 20, 20, 20]
      x3: [89, 88, 90, 87, 87, 87, 93, 93, 87, 80, 89, 88, 82, 93, 89, 86, 72, 79, 80, 82, 91]
      y: [42, 37, 37, 28, 18, 18, 19, 20, 15, 14, 14, 13, 11, 12, 8, 7, 8, 8, 9, 15, 15]
    expect: {t_second: 3.520, se_first: 0.135, df: 17, RSS: 178.8, R2_adj: 0.898, F: 59.9}
  stackloss: *stackloss
