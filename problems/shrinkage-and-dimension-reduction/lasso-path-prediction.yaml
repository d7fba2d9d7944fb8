format: 2
id: lasso-path-prediction
title: Predicting from a plot of lasso paths
skills: [shrink.tuning-curves, shrink.closed-form]
difficulty: 4

setup:
  letters: [A, B, C, D, E, F]
  sizes: {formula: "sample(sample([2, 4.5, 7, 9.5], 4) + resample([-0.2, 0, 0.1, 0.3], 4), 4)", round: 1}
  cut: {one_of: [3, 3.2, 3.5, 5.5, 5.8]}

given:
  name: {formula: "letters[1:len(b)]"}
  b: {formula: "sizes * sample([1, 1, -1, -1], 4)"}
  per_unit: {one_of: [40, 50, 80, 100], settable: false}
  lambda: {formula: (abs(lead) - abs(kept)) * per_unit}
  lead: {formula: "b[argmax(abs(b))]"}
  kept: {formula: lead - sign(lead) * cut, round: 1}
  y_bar: {from: 40, to: 70}
  z: {formula: "sample([-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2], 4)"}

draw_order: [letters, sizes, b, cut, per_unit, y_bar, z]

require:
  - test: 2 <= len(b) <= 6 and len(z) = len(b)
    says: Give a coefficient and a value for each of 2 to 6 predictors.
  - test: lead * kept > 0 and abs(kept) < abs(lead)
    says: The value at the dashed line must lie strictly between 0 and the coefficient of largest size.

text: |
  The lasso is fitted to standardised predictors {name:and}, which are uncorrelated in the training data. The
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
      - segments: [0, b, abs(b) * per_unit, 0]
      - line: ["[-0.1 * abs(lead) * per_unit, 1.1 * abs(lead) * per_unit]", 0]
      # Just left of each path's start, so that no line runs through a value.
      - labels: [-0.05 * abs(lead) * per_unit, b, b]
      - labels: [0.08 * abs(lead) * per_unit, 'b - sign(b) * min(0.08 * abs(lead), min(abs(b)))', name]
      - labels: [lambda, kept, kept]
    x: Tuning parameter
    y: Coefficient
  policy:
    table: {Predictor: name, Value $z$: z}
    across: true

steps:
  leader: {formula: "name[argmax(abs(b))]", hidden: true}
  t:
    formula: abs(lead) - abs(kept)
    written: numbers
    why: >-
      With uncorrelated, standardised predictors, the lasso moves every coefficient towards zero by the same
      amount $t$. Path {leader} shows how much, since it goes from {lead} at $lambda = 0$ to {kept} at the
      dashed line.
    guide: true
  beta:
    symbol: hat(beta)
    formula: if(b > t, b - t, b < -t, b + t, 0)
    why: >-
      To find each coefficient $hat(beta)$ at the dashed line, move its starting value towards zero by $t$. A
      path that reaches zero stays there.
    tell_rows:
      - when: b > t
        text: >-
          {name} falls to ${b} - {t} = {beta}$.
      - when: b < -t
        text: >-
          {name} rises to ${b} + {t} = {beta}$.
      - when: abs(b) <= t
        text: >-
          {name} starts at {b}, within {t} of zero, so it is 0.
    guide: Find predictor A's coefficient at the dashed line.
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
    mistakes:
      - formula: sum(abs(b))
        says: That is the size of the least squares fit. Use the coefficients at the dashed line.
        feedback_only: true
      - formula: abs(sum(beta))
        says: Add the absolute values, so that opposite signs do not cancel.
        feedback_only: true
  y_hat:
    formula: y_bar + sum(beta[beta != 0] * z[beta != 0])
    written: bar(y) + sum(hat(beta) * z)
    why: >-
      The predictors have mean zero, so the intercept is the mean response at every $lambda$. Add each
      coefficient that is not zero, times the policy's value.
    mistakes:
      - formula: y_bar + sum(b * z)
        says: That is the least squares prediction. Use the coefficients at the dashed line.
        feedback_only: true

ask:
  - step: s
    prompt: Find the budget $s$ for which the constraint $sum(abs(beta_j)) <= s$ gives the chosen fit.
    hints: >-
      The paths all head for zero at the same rate. How far has the one with two printed values moved by the
      dashed line?
  - step: y_hat
    prompt: Find the chosen fit's prediction for the new policy, to two decimals.
    tolerance: 0.06
    hints: >-
      You need each coefficient at the dashed line, and the intercept. What is the intercept when the
      predictors are centred?

lesson: >-
  With uncorrelated, standardised predictors, lasso paths run to zero at the same rate and then stay there.
