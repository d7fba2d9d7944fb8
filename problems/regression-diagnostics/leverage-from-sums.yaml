format: 1
id: leverage-from-sums
title: Where high leverage begins
skills: [ols.leverage-slr, diag.leverage-rules]
difficulty: 3

given:
  n: {from: 16, to: 40, is: count}
  x_0: {from: 32, to: 48, is: count}
  others: {from: 3, to: 26, size: n - 1}
  x: {formula: "join(x_0, others)"}
  sum_x: {formula: sum(x), symbol: sum(x_i), is: count}
  sum_xx: {formula: sum(x^2), symbol: sum(x_i^2), is: positive}
  s: {from: 1.5, to: 6, by: 0.1, is: positive}
  m: {one_of: [2, 3], is: positive}

require:
  - S_xx > 0 and h < 1 and 2 * m > 1

text: |
  Annual claim cost is regressed on fleet size $x$ by least squares, with an intercept, for {n} fleets.

  - $sum(x_i) = {sum_x}$ and $sum(x_i^2) = {sum_xx}$.
  - The residual standard error is {s}.
  - The largest fleet has $x = {x_0}$.

  A fleet is flagged if its leverage is more than {m} times the average leverage.

steps:
  x_bar:
    formula: sum_x / n
    why: Leverage depends on distance from the centre of the predictor. The responses play no part.
  S_xx:
    formula: sum_xx - n * x_bar^2
    why: That distance is measured against the predictor's total spread about its mean.
    mistakes:
      - formula: sum_xx
        says: The sum of squares must be taken about the mean.
  h:
    sheet: The leverage of the point $x_0$ in simple regression
    is: probability
    formula: 1/n + (x_0 - x_bar)^2 / S_xx
    why: Every point has $1/n$ from the intercept, and gains the rest from its pull on the slope.
    mistakes:
      - formula: (x_0 - x_bar)^2 / S_xx
        says: Add $1/n$, the share that comes from the intercept.
  cut:
    symbol: h_c
    formula: m * 2 / n
    why: Leverages add to the number of coefficients, here 2, so they average $2/n$.
    mistakes:
      - formula: m / n
        says: The average leverage is $2/n$. The intercept counts as well as the slope.
  x_cut:
    symbol: x_c
    is: positive
    formula: x_bar + sqrt((cut - 1/n) * S_xx)
    why: Set the leverage equal to the cut-off, and take the root that lies above the mean.
    mistakes:
      - formula: x_bar + sqrt(cut * S_xx)
        says: The intercept supplies $1/n$ of the leverage, so take that off the cut-off first.
      - formula: sqrt((cut - 1/n) * S_xx)
        says: That is the distance from the mean. Add the mean back.

ask:
  - {step: h, prompt: Find the leverage of the largest fleet.}
  - step: x_cut
    prompt: >-
      A fleet in these data is flagged for being large exactly when its $x$ exceeds $x_c$, the point
      at which the leverage equals the cut-off. Find $x_c$, to two decimals.

lesson: In simple regression, leverage is a parabola in $x$, with its minimum of $1/n$ at the mean.
