format: 2
id: natural-spline-far-age
title: Predicting from a natural spline
skills: [spline.basis, spline.constraints]
difficulty: 5

setup:
  last_gap: {one_of: [2, 4, 5]}

given:
  xi_1: {from: 1, to: 3, is: nonnegative}
  xi_2: {from: xi_1 + 2, to: xi_1 + 4, is: positive}
  xi_3: {formula: xi_2 + last_gap, is: positive}
  beta_0: {from: 100, to: 200, by: 10}
  beta_1: {from: 12, to: 24}
  theta_1: {one_of: [-0.2, -0.1, 0.1, 0.2, 0.3, 0.4]}
  x_0: {from: xi_3 + 2, to: xi_3 + 5, is: positive}

draw_order: [xi_1, xi_2, last_gap, beta_0, beta_1, theta_1, x_0]

require:
  - test: xi_1 < xi_2 < xi_3
    says: The three knots must be in increasing order.
  - test: x_0 >= xi_3
    says: The roof's age must be at or past the last knot.
prefer:
  - slope > 2

text: |
  The yearly claim cost for a roof of age $x$ is fitted by a natural cubic spline. It has three knots in all,
  at {xi_1}, {xi_2} and {xi_3}, of which the outer two are its boundary knots. It can be written as

  $$f(x) = {beta_0} + {beta_1} x + theta_1 (x - {xi_1})_+^3 + theta_2 (x - {xi_2})_+^3 + theta_3 (x - {xi_3})_+^3$$

  Here $(u)_+$ is $u$ if that is positive, and 0 otherwise. The fit has $theta_1 = {theta_1}$.

steps:
  from_first: {formula: xi_3 - xi_1, hidden: true}
  from_second: {formula: xi_3 - xi_2, hidden: true}
  theta_2:
    formula: -theta_1 * from_first / from_second
    written: numbers
    why: >-
      A natural spline is straight from its last knot on, so its second derivative is 0 there. For
      $x >= {xi_3}$, $f''(x) = 6 theta_1 (x - {xi_1}) + 6 theta_2 (x - {xi_2}) + 6 theta_3 (x - {xi_3})$.
      Setting that to 0 at $x = {xi_3}$ gives ${from_first} theta_1 + {from_second} theta_2 = 0$.
    mistakes:
      - formula: -theta_1
        says: That cancels the $x^3$ terms but leaves an $x^2$ term. The second derivative must vanish too.
  theta_3:
    formula: -(theta_1 + theta_2)
    why: >-
      For the second derivative to stay 0 as $x$ grows, its coefficient of $x$ must vanish too, so
      $theta_1 + theta_2 + theta_3 = 0$.
  edge:
    symbol: '"cost at the knot"'
    formula: beta_0 + beta_1 * xi_3 + theta_1 * from_first^3 + theta_2 * from_second^3
    written: numbers
    why: >-
      Past the last knot the spline follows its tangent, so find its value and slope at age {xi_3}. That is
      {from_first} past the first knot and {from_second} past the second, and the third cubic term is still 0.
  slope:
    symbol: '"slope"'
    formula: beta_1 + 3 * theta_1 * from_first^2 + 3 * theta_2 * from_second^2
    written: numbers
    why: >-
      Between the last two knots, $f'(x) = {beta_1} + 3 theta_1 (x - {xi_1})^2 + 3 theta_2 (x - {xi_2})^2$.
      Put in $x = {xi_3}$.
    mistakes:
      - formula: beta_1
        says: That is the slope before the first knot. The two straight ends need not be parallel.
  prediction:
    symbol: '"fitted cost"'
    formula: edge + slope * (x_0 - xi_3)
    written: numbers
    why: Follow the tangent from age {xi_3} out to age {x_0}.
    mistakes:
      - formula: edge
        says: A natural spline is linear past its last knot, not constant.
      - formula: beta_0 + beta_1 * x_0
        says: That line holds only before the first knot. The cubic terms change both the level and the slope.
        feedback_only: true
      - formula: beta_0 + beta_1 * x_0 + theta_1 * (x_0 - xi_1)^3
        says: Past the last knot all three cubic terms are switched on, not only the first.
        feedback_only: true

ask:
  - step: theta_3
    prompt: Find $theta_3$.
    hints: >-
      What shape must a natural spline have past its last knot? Work out what that demands of the $x^3$ and
      $x^2$ terms.
  - step: prediction
    prompt: Find the fitted cost for a roof of age {x_0}.
    hints: >-
      Past the last knot a natural spline follows its tangent. Use that shape to find the missing coefficients
      first.

lesson: A natural spline carries on along its tangent at each boundary knot.
