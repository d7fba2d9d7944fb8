format: 1
id: partial-correlation-pairs
title: Correlation after allowing for a third variable
skills: [ols.partial-correlation, ols.t-test]
difficulty: 4

given:
  n: {from: 15, to: 33, is: count}
  r_yz: {from: 0.5, to: 0.8, by: 0.02, is: correlation}
  r_xz: {from: 0.4, to: 0.76, by: 0.02, is: correlation}
  aim: {one_of: [-0.5, -0.4, -0.3, 0.3, 0.4, 0.5, 0.6]}
  r_yx: {formula: r_yz * r_xz + aim * sqrt((1 - r_yz^2) * (1 - r_xz^2)), round: 2, is: correlation}

require:
  - n > 3 and abs(r) < 1
prefer:
  - abs(r_yx) > 0.05

text: |
  For {n} commercial buildings, $y$ is fire loss, $x$ is the number of occupants and $z$ is floor area.
  The sample correlations are:

  - {r_yx} between $y$ and $x$
  - {r_yz} between $y$ and $z$
  - {r_xz} between $x$ and $z$

steps:
  shared:
    symbol: c
    formula: r_yx - r_yz * r_xz
    why: >-
      Standardise the variables, and regress each of $y$ and $x$ on $z$. The two sets of residuals have
      this covariance, which is what remains once the link through $z$ is removed.
  r:
    is: correlation
    formula: shared / sqrt((1 - r_yz^2) * (1 - r_xz^2))
    why: >-
      The partial correlation is the correlation of those residuals, so divide by their standard
      deviations.
    mistakes:
      - formula: r_yx
        says: That is the plain correlation, which takes no account of floor area.
      - formula: shared
        says: That is the residuals' covariance. Divide by their standard deviations.
      - formula: shared / sqrt(1 - r_xz^2)
        says: Floor area is removed from both variables, so both standard deviations shrink.
  df:
    formula: n - 3
    why: The regression on both predictors has two slopes and an intercept.
    mistakes:
      - formula: n - 2
        says: Allowing for floor area costs one more degree of freedom than a simple regression.
  t:
    formula: r * sqrt(df) / sqrt(1 - r^2)
    why: >-
      The coefficient of $x$ is the slope between those residuals, so its t test is a test of their
      correlation.

ask:
  - {step: r, prompt: "Find the partial correlation between $y$ and $x$, controlling for $z$."}
  - step: t
    prompt: >-
      Fire loss is regressed on $x$ and $z$, with an intercept. Find the t statistic for the hypothesis
      that the coefficient of $x$ is zero.

lesson: >-
  A t ratio in multiple regression reflects the partial correlation, whose sign can differ from the
  plain one's.
