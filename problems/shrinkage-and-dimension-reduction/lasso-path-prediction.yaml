format: 1
id: lasso-path-prediction
title: Predicting from a plot of lasso paths
skills: [shrink.tuning-curves, shrink.closed-form]
difficulty: 4

given:
  name: [A, B, C, D]
  sizes: {formula: "sample(sample([2, 4.5, 7, 9.5], 4) + resample([-0.2, 0, 0.1, 0.3], 4), 4)", round: 1}
  b: {formula: "sizes * sample([1, 1, -1, -1], 4)"}
  cut: {one_of: [3, 3.2, 3.5, 5.5, 5.8]}
  per_unit: {one_of: [40, 50, 80, 100]}
  lambda: {formula: cut * per_unit, is: positive}
  lead: {formula: "b[argmax(sizes)]", symbol: b_top}
  kept: {formula: lead - sign(lead) * cut, round: 1, symbol: hat(beta)_top}
  y_bar: {from: 40, to: 70}
  z: {formula: "sample([-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2], 4)"}

text: |
  The lasso is fitted to four standardised predictors, A to D, that are uncorrelated in the training data. The
  mean response is {y_bar}, and the intercept is not penalised.

  The plot shows the coefficient paths. Each has its value printed at $lambda = 0$, followed by its name. The
  dashed line marks the $lambda$ chosen by cross-validation, and one path's value is printed there too.

  {paths}

  A new policy has these standardised values:

  {policy}

exhibits:
  paths:
    plot:
      - vline: lambda
      - segments: [0, b, sizes * per_unit, 0]
      - line: ["[0, 10.5 * per_unit]", 0]
      - labels: [0, b, b]
      - labels: [0.9 * per_unit, b - 0.9 * sign(b), name]
      - labels: [lambda, kept, kept]
    x: Tuning parameter
    y: Coefficient
  policy:
    table: {Predictor: name, Value $z$: z}
    across: true

steps:
  t:
    formula: abs(lead) - abs(kept)
    why: >-
      With uncorrelated, standardised predictors, the lasso moves every least squares coefficient $b$ towards
      zero by the same amount. The path with two printed values shows how much.
  beta:
    symbol: hat(beta)
    formula: if(b > t, b - t, b < -t, b + t, 0)
    rows: name
    why: A path that reaches zero stays there.
    mistakes:
      - formula: b * kept / lead
        says: Shrinking in proportion is what ridge does. The lasso takes the same amount off each coefficient.
      - formula: b - sign(b) * t
        says: A coefficient stops at zero. It does not cross to the other side.
      - formula: b * (abs(b) > t)
        says: The lasso also shrinks the coefficients that it keeps.
  s:
    is: nonnegative
    formula: sum(abs(beta))
    why: The budget that gives the same fit is the one that these coefficients use up exactly.
  y_hat:
    formula: y_bar + sum(beta * z)
    why: The predictors have mean zero, so the intercept is the mean response at every $lambda$.

ask:
  - step: s
    prompt: Find the budget $s$ for which the constraint $sum(abs(beta_j)) <= s$ gives the chosen fit.
  - step: y_hat
    prompt: Find the chosen fit's prediction for the new policy, to two decimals.
    tolerance: 0.06

lesson: With uncorrelated predictors, lasso paths run to zero at the same rate and then stay there.
