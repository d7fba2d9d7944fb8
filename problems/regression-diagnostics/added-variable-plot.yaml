format: 2
id: added-variable-plot
title: Coefficients from an added-variable plot
skills: [diag.added-variable-plot]
difficulty: 4

setup:
  tilt: {one_of: [-5, -4, -3, 3, 4, 5]}
  scatter: {from: -3, to: 3, size: 4}

given:
  u: {value: [-2, -1, 0, 1, 2], settable: false}
  v: {formula: "tilt * u + join(scatter, -sum(scatter))"}
  a_0: {from: 40, to: 90, by: 5}
  a_1: {from: 2, to: 9, by: 0.5}
  c_0: {from: 5, to: 12}
  c_1: {from: 0.3, to: 0.9, by: 0.1}

draw_order: [u]

require:
  - test: len(v) = 5
    says: The plot has five points, so it needs five heights.
  - test: sum(v) = 0
    says: The heights are least squares residuals, so they must add to zero.
prefer:
  - abs(b_z) > 0.4 and abs(b_x) > 1 and any(scatter != 0) and abs(sum(scatter)) < 5

text: |
  Five regions give data on claim cost $y$, vehicle age $z$ and repair time $x$. Two least squares
  lines are fitted:

  $$hat(y) = {a_0} + {a_1} z$$

  $$hat(x) = {c_0} + {c_1} z$$

  The added-variable plot for $x$ shows their residuals. Each point lies at a whole number on the
  horizontal axis, and is labelled with its height.

  {plot}

  Now $y$ is regressed on $x$ and $z$ together, with an intercept.

exhibits:
  plot:
    plot:
      - points: [u, v]
      - labels: [u, v, v]
    x: Residual of x on z
    y: Residual of y on z

steps:
  S_uv:
    formula: sum(u * v)
    why: >-
      Read each point as $(u, v)$, with $u$ across and $v$ up. Both are residuals, with mean zero, so the
      slope through the points needs no centring. First find $S_uv$, the sum of the products.
  S_uu:
    formula: sum(u^2)
    why: The sum of squares $S_uu$ is the variation in $x$ that $z$ does not account for.
  b_x:
    formula: S_uv / S_uu
    why: >-
      The least squares slope $b_x$ of an added-variable plot is exactly the coefficient of $x$ in the model
      with both predictors.
    mistakes:
      - formula: S_uv / sum(v^2)
        says: That regresses the horizontal residuals on the vertical ones.
      - formula: (v[5] - v[1]) / 4
        says: That joins the two end points. The least squares slope uses all five.
        feedback_only: true
  b_z:
    formula: a_1 - c_1 * b_x
    written: numbers
    why: >-
      The plot's fitted line is $v = b_x u$. Writing out both residuals turns it into
      $y - ({a_0} + {a_1} z) = b_x (x - ({c_0} + {c_1} z))$. Solved for $y$, this is the fitted model with
      both predictors. Its terms in $z$ are ${a_1} z - {c_1} b_x z$, which gives the coefficient $b_z$.
    mistakes:
      - formula: a_1
        says: That is the slope on $z$ alone, which also carries the effect of the $x$ that comes with $z$.
      - formula: a_1 + b_x * c_1
        says: The slope on $z$ alone already includes the effect through $x$, so subtract that effect.
      - formula: a_1 - b_x
        says: A unit of $z$ brings {c_1} units of $x$ with it, not one.

ask:
  - step: b_x
    prompt: Find the coefficient of $x$ in the model with both predictors.
    hints: Both axes have had $z$ removed. What does a line fitted through these points measure?
  - step: b_z
    prompt: Find the coefficient of $z$ in the model with both predictors.
    hints: >-
      The slope of $y$ on $z$ alone mixes two effects, one direct and one through $x$. How large is the
      second?

lesson: >-
  A multiple regression coefficient is the slope of a simple regression, once the other predictors have been
  removed from both variables.
