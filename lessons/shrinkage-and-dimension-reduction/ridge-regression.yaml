format: 1
lesson: ridge-regression
title: "Ridge regression: a charge for large slopes"
skills: [shrink.tuning-curves, shrink.objective, shrink.closed-form]
requires: [collinearity, leave-one-out, subset-search, component-directions]
minutes: 12
readings: [ISLR 6.2.1, ISLR 6.2.3]
practice:
  ridge-criterion: A penalty, or a budget
  ridge-mystery-curve: How much to shrink
  collinearity-facts: Can we trust these slopes?
  ridge-new-penalty: One predictor, by hand
  ridge-shuffled-fits: A penalty, or a budget

terms:
  shrinkage: Pulling estimated coefficients towards zero, which accepts some bias in return for less variance.
  ridge regression: A linear fit that minimises the residual sum of squares plus a multiple of the squared slopes' sum.
  penalty: A charge for a model's size or roughness, which is added to the measure of misfit that is being minimised.
  tuning parameter: A setting that controls a method's flexibility, and is usually chosen by cross-validation.
  budget: An upper limit on the total size of the slopes, which does the same job as a penalty.
  coefficient path: The curve that one estimated coefficient traces as the tuning parameter changes.

text:
  Can we trust these slopes?: |
    An insurer has made-up claim costs, in thousands, for {n} warehouses. It regresses them on floor area, stock,
    staff and the building's age, each standardised. Least squares gives area a slope of {ols[1]:.1}, and staff
    {ols[3]:.1}. Do more staff really mean lower claims?

    Probably not. Area, stock and staff are collinear. The slopes are unbiased, but one can come out far too high
    while its partner comes out far too low. Rescaling cannot help, since variance inflation factors depend only on
    the predictors' correlations.

    So charge the fit for large slopes. Two that merely cancel each other are then not worth their price. Pulling
    slopes towards zero is called **shrinkage**, or regularisation. It adds some bias, and can remove much variance.
    So it helps most where least squares has high variance.

    {paths}

    Each curve is a **coefficient path**. The slopes get smaller as a group, but one of them can grow, as it takes
    over the work of a correlated partner. It can even cross zero and change sign, as the slope of staff does.

  A penalty, or a budget: |
    With slopes $beta_1, ..., beta_p$ and residual sum of squares $RSS$, **ridge regression** chooses the
    coefficients that minimise

    {criterion}

    The second term is the **penalty**. Its weight $lambda >= 0$ is a **tuning parameter**, which we must choose.
    At $lambda = 0$ we have least squares. As $lambda$ rises, the sum of squared slopes falls, and the training RSS
    rises.

    The intercept is not penalised, since it only sets the level. So a huge $lambda$ predicts the mean response,
    $bar(y)$, for everyone.

    Equivalently, minimise RSS subject to $sum(beta_j^2) <= s$, where $s$ is a **budget**. Each $lambda$ has a budget
    that gives the same fit. A heavy penalty goes with a small budget.

    Units now matter. Measure area in larger units, and its slope grows, so it is charged more. Least squares
    predictions would not change, but ridge predictions do. So standardise the predictors first. ISLR's standard
    deviation here divides by $n$, the number of observations.

  One predictor, by hand: |
    Take one predictor $x$. The intercept is free, so the line still passes through the means:
    $hat(beta)_0 = bar(y) - hat(beta)_1 bar(x)$. In terms of the usual sums of squares and products about the means,
    the criterion is then

    $$S_yy - 2 beta_1 S_xy + beta_1^2 S_xx + lambda beta_1^2$$

    Set its derivative to zero, and $(S_xx + lambda) beta_1 = S_xy$. Writing $b_1$ for the least squares slope,

    {slope}

    So ridge multiplies the slope by a fraction. No finite $lambda$ makes that fraction zero, and ridge keeps
    every predictor in the model.

    {worked}

    With several centred predictors in the columns of $X$, and the identity matrix $I$, the same steps give

    {slopes}

    Adding $lambda > 0$ down the diagonal means that the inverse always exists. So ridge has a unique answer even
    when two predictors are perfectly correlated.

  How much to shrink: |
    Suppose that the true model is linear, with slopes that we know. We can then work out how ridge would do over
    many samples of warehouses like ours.

    {trade}

    Start from least squares, and raise $lambda$. The fit becomes less flexible, and:

    - Squared bias starts at 0, and rises.
    - Variance falls.
    - Irreducible error stays level.
    - Test MSE, the sum of those three, typically dips and then rises.
    - Training MSE starts above 0, and only rises.

    Training error would always pick $lambda = 0$, so use cross-validation. Try a grid of values, take the one with
    the lowest error, and refit on all the data. That needs only one fit for each value and fold, which is far less
    work than best subset selection.

    The steady rise in RSS, and the steady fall in the squared slopes, let you match fits to their penalties.

    {finish}

  Traps, and how the exam asks: |
    - Leave the intercept out of the penalty.
    - The penalty uses the sum of squared slopes. Its square root is the length of the slope vector, or $ell_2$ norm.
    - Find the least squares end of a plot first. It is on the left if the axis is $lambda$. It is on the right if
      the axis is the budget, or the ridge slopes' length divided by that of least squares.
    - Ridge never beats least squares on training RSS. Any gain is on new data.

    Expect to say how a quantity moves as $lambda$ or $s$ rises, or to work out the criterion for given coefficients.

formulas:
  criterion:
    caption: What ridge regression minimises
    maths: '"criterion" = RSS + lambda sum(beta_j^2 for j in 1:p)'
    where: The intercept is not penalised.
    problem: ridge-shuffled-fits
    equals: objective
    with: {RSS: RSS_fit, p: 2, beta_j: "[only(b1[fit = match]), only(b2[fit = match])][j]"}
  slope:
    caption: Ridge slope with one predictor
    maths: hat(beta)_1 = S_xy / (S_xx + lambda) = (b_1 S_xx) / (S_xx + lambda)
    where: $b_1$ is the least squares slope.
  slopes:
    caption: Ridge slopes with several predictors
    maths: hat(beta) = (X' X + lambda I)^(-1) X' y
    where: The columns of $X$ are the centred predictors, with no column of ones.

examples:
  worked: {problem: ridge-new-penalty, seed: 1, parts: a}
  finish: {problem: ridge-shuffled-fits, seed: 2, parts: b, leave: 2}

figures:
  paths:
    show: by_penalty
    controls:
      weight: {label: Size of the charge, from: 0, to: 12, by: 0.5}
    states: [{weight: 4}]
    caption:
      - Least squares is at the left edge. With a charge of {weight}, the slope of staff is {now[3]:.1}.
      - {when: weight = 0, text: "Nothing is shrunk, and area and staff pull against each other."}
      - {when: weight > 0, text: "Area, stock and staff share the credit more evenly than under least squares."}
  trade:
    show: errors
    caption: >-
      The total is the test MSE, less the irreducible error. It is lowest near $lambda = {best}$. Up to there,
      variance falls faster than squared bias rises.

exhibits:
  by_penalty:
    plot:
      - {line: [grid, "path[1]"], name: Area}
      - {line: [grid, "path[2]"], name: Stock}
      - {line: [grid, "path[3]"], name: Staff}
      - {line: [grid, "path[4]"], name: Age}
      - hline: 0
      - highlight: ["rep(weight, 4)", now]
    x: Size of the charge
    y: Slope
  errors:
    plot:
      - {line: [grid, total], name: Total}
      - {line: [grid, bias], name: Squared bias}
      - {line: [grid, variance], name: Variance}
      - vline: best
    x: Tuning parameter
    y: Contribution to test MSE

given:
  area: {file: warehouses.csv, column: area}
  stock: {file: warehouses.csv, column: stock}
  staff: {file: warehouses.csv, column: staff}
  age: {file: warehouses.csv, column: age}
  cost: {file: warehouses.csv, column: cost}
  weight: 4
  truth: [5, 4, 2, 4]
  noise: 6

values:
  n: len(cost)
  Z: "[(x - mean(x)) / sd(x) for x in [area, stock, staff, age]]' * sqrt(n / (n - 1))"
  G: Z' @ Z
  ols: inv(G) @ Z' @ cost
  grid: join(seq(0, 0.95, 0.05), seq(1, 12, 0.25))
  path: "[inv(G + l * identity(4)) @ Z' @ cost for l in grid]'"
  now: inv(G + weight * identity(4)) @ Z' @ cost
  # Exact averages over the warehouses. Ridge keeps d / (d + lambda) of each principal direction.
  d: eigenvalues(G)
  turned: eigenvectors(G)' @ truth
  bias: "[sum(d * (turned * l / (d + l))^2) / n for l in grid]"
  variance: "[noise^2 * (1 + sum((d / (d + l))^2)) / n for l in grid]"
  total: bias + variance
  best: round(grid[argmin(total)], 1)
