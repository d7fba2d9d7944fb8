format: 2
id: partial-correlation-pairs
title: Correlation after allowing for a third variable
skills: [ols.partial-correlation, ols.t-test]
difficulty: 4

setup:
  aim: {one_of: [-0.5, -0.4, -0.3, 0.3, 0.4, 0.5, 0.6]}

given:
  n: {from: 15, to: 33, is: count}
  r_yz: {from: 0.5, to: 0.8, by: 0.02, is: correlation}
  r_xz: {from: 0.4, to: 0.76, by: 0.02, is: correlation}
  r_yx: {formula: r_yz * r_xz + aim * sqrt((1 - r_yz^2) * (1 - r_xz^2)), round: 2, is: correlation}

draw_order: [n, r_yz, r_xz]

require:
  - test: n > 3
    says: Three coefficients need at least four buildings to leave an error.
  - test: shared^2 < (1 - r_yz^2) * (1 - r_xz^2)
    says: >-
      Those correlations are impossible together, or make one variable an exact combination of the others.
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
    symbol: '"covariance"'
    formula: r_yx - r_yz * r_xz
    why: >-
      A partial correlation is the correlation of what is left of $y$ and $x$ once each has been regressed on
      $z$. Write $r_yx$, $r_yz$ and $r_xz$ for the three correlations given. With the variables standardised,
      a slope is a correlation, so the residuals are $y - r_yz z$ and $x - r_xz z$. Expanding their covariance
      leaves two terms.
  r:
    is: correlation
    formula: shared / sqrt((1 - r_yz^2) * (1 - r_xz^2))
    why: >-
      The residuals have variances $1 - r_yz^2$ and $1 - r_xz^2$. Divide by their standard deviations to get
      the partial correlation $r$.
    mistakes:
      - formula: r_yx
        says: That is the plain correlation, which takes no account of floor area.
      - formula: shared
        says: That is the residuals' covariance. Divide by their standard deviations.
      - formula: shared / sqrt(1 - r_xz^2)
        says: Floor area is removed from both variables, so both standard deviations shrink.
      - formula: (r_yz - r_yx * r_xz) / sqrt((1 - r_yx^2) * (1 - r_xz^2))
        says: That is between $y$ and $z$, controlling for $x$. Start from the correlation of $y$ with $x$.
        feedback_only: true
      - formula: shared / sqrt((1 - r_yz) * (1 - r_xz))
        says: Square each correlation before taking it from 1.
        feedback_only: true
  df:
    formula: n - 3
    why: The regression on both predictors has two slopes and an intercept.
    mistakes:
      - formula: n - 2
        says: Allowing for floor area costs one more degree of freedom than a simple regression.
  t:
    formula: r * sqrt(df) / sqrt(1 - r^2)
    why: >-
      The coefficient of $x$ is the slope between the two sets of residuals. So, as in simple regression, its
      t statistic follows from their correlation, which is the partial correlation $r$.
    mistakes:
      - formula: r_yx * sqrt(n - 2) / sqrt(1 - r_yx^2)
        says: That tests $x$ in a regression without floor area. Use the partial correlation.
        feedback_only: true

ask:
  - step: r
    prompt: Find the partial correlation between $y$ and $x$, controlling for $z$.
    hints: >-
      Some of the link between $y$ and $x$ arises because both move with $z$. How much, and what is left?
  - step: t
    prompt: >-
      Fire loss is regressed on $x$ and $z$, with an intercept. Find the t statistic for the hypothesis that
      the coefficient of $x$ is zero.
    hints: >-
      In simple regression a correlation gives the slope's t statistic. Which correlation plays that part
      when $z$ is in the model?

lesson: >-
  A t statistic in multiple regression tests the partial correlation, here {r}, and not the plain one, here
  {r_yx}.
