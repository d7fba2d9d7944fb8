format: 2
id: spline-beyond-the-knot
title: The second piece of a cubic spline
skills: [spline.basis, spline.constraints]
difficulty: 4

setup:
  change: {one_of: [-1.5, -1.2, -1, 0.5]}

given:
  b_0: {from: 150, to: 250, by: 10, is: real, symbol: beta_0}
  b_1: {from: 4, to: 12, is: real, symbol: beta_1}
  b_2: {from: -4, to: -2, is: real, symbol: beta_2}
  b_3: {one_of: [0.4, 0.5, 0.6, 0.8], is: real, symbol: beta_3}
  xi: {from: 2, to: 5, is: positive}
  x_1: {from: xi + 2, to: xi + 3, is: positive}
  y_1: {formula: b_0 + b_1 * x_1 + b_2 * x_1^2 + b_3 * x_1^3 + change * (x_1 - xi)^3, round: 1, is: real}
  x_2: {formula: x_1 + 1, is: positive, settable: true}

draw_order: [b_0, b_1, b_2, b_3, xi, change, x_1]

require:
  - test: x_1 > xi and x_2 > xi
    says: Both ages must be past the knot.
prefer:
  - abs(slope) > 3

text: |
  The yearly breakdown cost of a machine of age $x$ is fitted by a cubic spline $f$, with one knot at
  $x = {xi}$. Up to the knot,

  $$f(x) = {b_0} + {b_1} x + {b_2} x^2 + {b_3} x^3$$

  The fitted cost at age {x_1} is {y_1}.

variables:
  x: {is: positive}

steps:
  left:
    symbol: f_L(x)
    formula: b_0 + b_1 * x + b_2 * x^2 + b_3 * x^3
    why: >-
      Call the given piece $f_L$. At the knot $xi = {xi}$, the next piece must share its value, slope and
      second derivative, so it can differ only by a multiple of $(x - xi)^3$.
  carried:
    symbol: f_L(x_1)
    is: real
    formula: b_0 + b_1 * x_1 + b_2 * x_1^2 + b_3 * x_1^3
    written: numbers
    why: To find that multiple, carry the first piece on to age $x_1 = {x_1}$, where the fitted cost is known.
  b_4:
    symbol: beta_4
    is: real
    formula: (y_1 - carried) / (x_1 - xi)^3
    why: The extra term $beta_4 (x - xi)^3$ must make up the difference from the fitted cost, $y_1 = {y_1}$.
    guide: true
  right:
    symbol: f_R(x)
    formula: left + b_4 * (x - xi)^3
    why: The piece $f_R$ past the knot is the first piece plus the extra term.
    mistakes:
      - formula: left + (y_1 - carried) / (x_1 - xi) * (x - xi)
        says: That joins the pieces with a corner. A cubic spline's slope is continuous at the knot.
      - formula: left + (y_1 - carried) / (x_1 - xi)^2 * (x - xi)^2
        says: That lets the second derivative jump at the knot. Only the third may.
      - formula: left + b_4 * (x^3 - xi^3)
        says: That makes the slope jump at the knot. Subtract the knot first, and then cube.
  slope:
    symbol: f_R'(x_2)
    formula: b_1 + 2 * b_2 * x_2 + 3 * b_3 * x_2^2 + 3 * b_4 * (x_2 - xi)^2
    why: >-
      Age $x_2 = {x_2}$ is past the knot, so differentiate the first piece and the extra term, and evaluate
      there.
    mistakes:
      - formula: b_1 + 2 * b_2 * x_2 + 3 * b_3 * x_2^2
        says: That is the slope of the first piece, which ends at the knot.
      - formula: 3 * b_4 * (x_2 - xi)^2
        says: That is the slope of the extra term alone. The first piece's terms carry on past the knot.
        feedback_only: true
      - formula: b_0 + b_1 * x_2 + b_2 * x_2^2 + b_3 * x_2^3 + b_4 * (x_2 - xi)^3
        says: That is the fitted cost at that age. Differentiate for its slope.
        feedback_only: true

ask:
  - step: right
    prompt: Write $f(x)$ for $x > {xi}$.
    where: x > xi
    hints: >-
      The two pieces must agree at the knot in value, slope and second derivative. What kind of term can be
      added without disturbing any of those?
  - step: slope
    prompt: Find the slope of the fitted curve at age {x_2}.
    hints: >-
      First find the piece past the knot. It differs from the given one by a single term, which the known cost
      fixes.

lesson: A knot gives a cubic spline one new parameter, so one more value fixes the whole next piece.
