format: 2
id: quadratic-age-effect
title: A curved effect of driver age
skills: [ols.transformed-terms]
difficulty: 3

setup:
  curve: {from: 0.12, to: 0.3, by: 0.02}

given:
  c: {one_of: [35, 40, 45], is: nonnegative}
  d: {one_of: [5, 10], is: positive}
  b0: {from: 380, to: 560, by: 10}
  b2: {formula: curve * d^2, round: 1, is: positive}
  b1: {formula: "-2 * b2 * runif(1, 6, 16) / d", round: 0}
  b3: {from: 40, to: 90, by: 5}
  age: {from: 20, to: 30, is: positive}

draw_order: [c, d, b0]

require:
  - test: age_min > 0
    says: That curve is lowest at a negative age.

text: |
  A least squares model for annual claim cost is

  $$hat(y) = {b0} + {b1} z + {b2} z^2 + {b3} u$$

  Here $z = ("age" - {c})/{d}$, with the driver's age in years, and $u$ is 1 for an urban driver and 0
  otherwise.

steps:
  z_min:
    formula: -b1 / (2 * b2)
    why: >-
      The age terms are $b_1 z + b_2 z^2$, with $b_1 = {b1}$ and $b_2 = {b2}$. This parabola opens upwards,
      so it is lowest at $z_min$, where its slope $b_1 + 2 b_2 z$ is zero.
    mistakes:
      - formula: -b1 / b2
        says: Differentiating $z^2$ brings down a factor of 2.
  age_min:
    symbol: '"age"'
    is: positive
    formula: c + d * z_min
    written: numbers
    why: Turn that back into years, by $"age" = {c} + {d} z$.
    mistakes:
      - formula: c + z_min
        says: One unit of $z$ is {d} years. Undo the scaling as well as the centring.
  z_1:
    formula: (age - c) / d
    written: numbers
    why: Put the age of {age} on the model's scale, as $z_1$.
    mistakes:
      - formula: age - c
        says: Divide by {d} as well, to put the age on the model's scale.
        feedback_only: true
  excess:
    is: nonnegative
    formula: b1 * (z_1 - z_min) + b2 * (z_1^2 - z_min^2)
    why: >-
      Subtract the prediction at $z_min$ from that at $z_1$. The intercept and the urban term are in both,
      and cancel.
    mistakes:
      - formula: b1 * (z_1 - z_min)
        says: The squared term changes with age too. It cannot be held fixed.
      - formula: b1 * (z_1 - z_min) + b2 * (z_1 - z_min)^2
        says: Take the difference of the squares, not the square of the difference.
      - formula: excess + b3
        says: Both drivers are urban, so the urban term cancels.
        feedback_only: true

ask:
  - step: age_min
    prompt: At what age is predicted cost lowest? Do not round to a whole year.
    hints: As a function of $z$, the prediction is a parabola. Where does a parabola turn?
  - step: excess
    prompt: >-
      By how much does the predicted cost of an urban driver aged {age} exceed the lowest predicted cost for
      an urban driver? Treat age as continuous.
    hints: Write the prediction for each of the two drivers. Which terms differ between them?

lesson: The terms of a polynomial move together, so no one of its coefficients is the effect of the variable.
