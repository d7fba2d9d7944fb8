format: 1
id: spline-beyond-the-knot
title: The second piece of a cubic spline
skills: [spline.basis, spline.constraints]
difficulty: 4

given:
  b_0: {from: 150, to: 250, by: 10, is: real, symbol: beta_0}
  b_1: {from: 4, to: 12, is: real, symbol: beta_1}
  b_2: {from: -4, to: -2, is: real, symbol: beta_2}
  b_3: {one_of: [0.4, 0.5, 0.6, 0.8], is: real, symbol: beta_3}
  xi: {from: 2, to: 5, is: positive}
  change: {one_of: [-1.5, -1.2, -1, 0.5]}
  x_1: {from: xi + 2, to: xi + 3, is: positive}
  y_1: {formula: b_0 + b_1 * x_1 + b_2 * x_1^2 + b_3 * x_1^3 + change * (x_1 - xi)^3, round: 1, is: real}
  x_2: {formula: x_1 + 1, is: positive}

require:
  - x_1 > xi and x_2 > xi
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
      The two pieces share their value, slope and second derivative at the knot $xi$. So the second piece is this
      first one plus a multiple of $(x - xi)^3$.
  carried:
    symbol: f_L(x_1)
    is: real
    formula: at(left, x, x_1)
    why: Carry the first piece on to the age whose fitted cost is known.
  b_4:
    symbol: beta_4
    is: real
    formula: (y_1 - carried) / (x_1 - xi)^3
    why: The extra term must make up the difference.
  right:
    symbol: f_R(x)
    formula: left + b_4 * (x - xi)^3
    why: Past the knot, the extra term is switched on and all the others stay.
    mistakes:
      - formula: left + (y_1 - carried) / (x_1 - xi) * (x - xi)
        says: That joins the pieces with a corner. A cubic spline's slope is continuous at the knot.
      - formula: left + (y_1 - carried) / (x_1 - xi)^2 * (x - xi)^2
        says: That lets the second derivative jump at the knot. Only the third may.
      - formula: left + b_4 * (x^3 - xi^3)
        says: That makes the slope jump at the knot. Subtract the knot first, and then cube.
  rate:
    symbol: f_R'(x)
    formula: derivative(right, x)
    why: Differentiate the piece that applies at age {x_2}.
  slope:
    formula: at(rate, x, x_2)
    why: Evaluate it there.
    mistakes:
      - formula: b_1 + 2 * b_2 * x_2 + 3 * b_3 * x_2^2
        says: That is the slope of the first piece, which ends at the knot.

ask:
  - {step: right, prompt: "Write $f(x)$ for $x > {xi}$.", where: x > xi}
  - {step: slope, prompt: "Find the slope of the fitted curve at age {x_2}."}

lesson: A knot gives a cubic spline one new parameter, so one more value fixes the whole next piece.
