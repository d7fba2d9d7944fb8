format: 2
id: local-line-fit
title: A local linear fit by hand
skills: [spline.local-regression]
difficulty: 4

setup:
  offsets: {one_of: [[-1, 1, 3], [-3, -1, 1], [-1, 2, 3], [-3, -2, 1]]}
  level: {from: 30, to: 50}
  trend: {one_of: [-4, -3, 3, 4]}

given:
  x_0: {from: 25, to: 60, is: positive}
  x: {formula: x_0 + offsets, is: positive, settable: true}
  w: {formula: 1 - abs(offsets) / 5, symbol: K, is: positive}
  y: {formula: "level + trend * offsets + rnorm(3, 0, 3)", round: 0}

require:
  - {test: len(x) = len(w) and len(x) = len(y), says: "Give an age, a weight and a cost for each driver."}
  - {test: max(x) > min(x), says: A line needs at least two different ages.}

prefer:
  - abs((y[3] - y[1]) * (x[2] - x[1]) - (y[2] - y[1]) * (x[3] - x[1])) >= 6  # On one line, any weights would do.

text: |
  A local linear regression of claim cost $y$ on age $x$ is fitted at the target age {x_0}. Only these drivers get a
  positive weight $K$.

  {near}

exhibits:
  near:
    table: {Age $x$: x, Cost $y$: y, Weight $K$: w}

steps:
  d:
    formula: x - x_0
    why: Measure each age from the target, as $d$. The fitted value at the target is then the local line's intercept.
    tell: The values of $d$ are {d:and}.
  d_bar:
    formula: sum(w * d) / sum(w)
    why: A weighted least squares line passes through the weighted means. Find that of $d$.
  y_bar:
    formula: sum(w * y) / sum(w)
    why: The weighted mean cost uses the same weights.
    mistakes:
      - {formula: mean(y), says: The mean cost must be weighted too., feedback_only: true}
  d_gap: {formula: d - d_bar, hidden: true}
  y_gap: {formula: y - y_bar, hidden: true}
  S_dy:
    symbol: S_(d y)
    formula: sum(w * d_gap * y_gap)
    written: numbers
    why: >-
      The slope needs the deviations from those means. They are {d_gap:and} for $d$, and {y_gap:and} for the cost.
      Weight their products, and add.
  S_dd:
    symbol: S_(d d)
    formula: sum(w * d_gap^2)
    written: numbers
    why: Weight the squared deviations of $d$, and add.
  slope:
    symbol: b_1
    formula: S_dy / S_dd
    written: numbers
    why: As in ordinary least squares, the slope is the sum of products over the sum of squares.
  fit:
    symbol: hat(y)
    is: real
    formula: y_bar - slope * d_bar
    why: Move along the line from the weighted means to the target, where $d = 0$.
    mistakes:
      - {formula: y_bar, says: That is a local constant fit. A local line also allows for the slope.}
      - {formula: y_bar + slope * d_bar, says: "The move from $bar(d)$ to 0 is $-bar(d)$, so subtract."}

ask:
  - step: fit
    prompt: Find the fitted cost at age {x_0}.
    hints: Fit a weighted least squares line to these drivers. Which point must that line pass through?

lesson: Local linear regression fits a weighted line near the target, and reads it at the target alone.
