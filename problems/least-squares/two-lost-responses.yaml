format: 2
id: two-lost-responses
title: Two lost responses
skills: [ols.predict-residual, ols.estimator-properties]
difficulty: 4

setup:
  # Multiples of the last gap in x keep the two lost residuals to one decimal.
  e_known: {formula: "sample([-0.4, -0.3, -0.2, -0.1, 0.1, 0.2, 0.3, 0.4], 3) * (x[5] - x[4])", round: 1}
  e_lost: {formula: "-sum((x[1:3] - x[4]) * e_known) / (x[5] - x[4])", round: 1}
  y: {formula: "b0 + b1 * x + join(e_known, -sum(e_known) - e_lost, e_lost)", round: 1, is: nonnegative}

given:
  x: {from: 1, to: 9, size: 5, distinct: true, sorted: true, is: positive}
  b0: {from: 20, to: 40}
  b1: {from: 1.5, to: 4.5, by: 0.5}
  x_kept: {formula: "x[1:3]", symbol: x, is: positive}
  y_kept: {formula: "y[1:3]", symbol: y, is: nonnegative}

draw_order: [x, b0, b1]

require:
  - test: len(x) = 5
    says: There are five years, so five values of x are needed.
  - test: len(y_kept) = 3
    says: Only the first three years still have their responses.
  - test: x[4] != x[5]
    says: Two lost responses at the same x cannot be told apart.
prefer:
  - abs(e_5) >= 0.8 and abs(A) > 0.15

text: |
  A line with an intercept was fitted by least squares to five years of data on expenses $y$ and
  policies in force $x$, both in thousands. The result was exactly $hat(y) = {b0} + {b1} x$. Two of
  the responses have since been lost.

  {years}

exhibits:
  years:
    cells:
      - [Policies $x$, Expenses $y$]
      - ["{x[1]}", "{y_kept[1]}"]
      - ["{x[2]}", "{y_kept[2]}"]
      - ["{x[3]}", "{y_kept[3]}"]
      - ["{x[4]}", "?"]
      - ["{x[5]}", "?"]

steps:
  resid:
    symbol: e
    formula: y_kept - (b0 + b1 * x_kept)
    written: y - hat(y)
    why: >-
      The normal equations of least squares say that $sum(e) = 0$ and $sum(x e) = 0$ over all five residuals
      $e$. They will fix the two lost ones, $e_4$ and $e_5$. First find the three that are known.
    rows: '["Year 1", "Year 2", "Year 3"]'
    mistakes:
      - formula: (b0 + b1 * x_kept) - y_kept
        says: A residual is observed minus fitted.
  A:
    symbol: e_4 + e_5
    formula: -sum(resid)
    written: numbers
    why: All five residuals add to zero, so the two lost ones must cancel the known three.
    guide: true
  B:
    symbol: x_4 e_4 + x_5 e_5
    formula: -sum(x_kept * resid)
    written: numbers
    why: >-
      The five products $x e$ also add to zero, where the lost years have $x_4 = {x[4]}$ and $x_5 = {x[5]}$.
    guide: true
  e_5:
    formula: (B - x[4] * A) / (x[5] - x[4])
    written: numbers
    why: Subtract {x[4]} times the first equation from the second to eliminate $e_4$, and solve for $e_5$.
    mistakes:
      - formula: A / 2
        says: The two lost residuals need not be equal. The condition $sum(x_i e_i) = 0$ separates them.
      - formula: "0"
        says: That takes the point to lie on the line. The normal equations give it a residual.
      - formula: A
        says: That gives the whole shortfall to one year. The other lost year has a residual too.
        feedback_only: true
  y_5:
    formula: b0 + b1 * x[5] + e_5
    written: hat(y)_5 + e_5
    why: A response is its fitted value plus its residual.

ask:
  - step: y_5
    prompt: Find the lost response at $x = {x[5]}$, to one decimal place.
    tolerance: 0.04
    hints: >-
      Two unknowns need two equations. What do the normal equations say about the residuals of any least
      squares line?

lesson: >-
  A fitted line puts two constraints on its residuals, which is why they have $n - 2$ degrees of
  freedom.
