format: 1
lesson: lasso
title: "The lasso: shrinking slopes to zero"
skills: [shrink.ridge-lasso-concepts, shrink.closed-form]
requires: [ridge-regression, kinds-of-model]
minutes: 12
readings: [ISLR 6.2.2, ISLR 6.2.3]
practice:
  flexibility-ranking: Ridge or lasso?
  which-constraint-region: Why slopes reach zero
  ridge-and-lasso: Ridge or lasso?
  penalties-and-priors: Ridge or lasso?
  turning-the-penalty: Ridge or lasso?
  lasso-candidates: Why slopes reach zero
  identity-design-shrinkage: The lasso by hand
  lasso-from-ridge: The lasso by hand
  lasso-path-prediction: The lasso by hand
  lasso-budget-solution: The lasso by hand

terms:
  lasso: A linear fit that minimises the residual sum of squares plus a multiple of the absolute slopes' sum.
  sparsity: The property of a model in which only some of the predictors have coefficients that are not zero.
  constraint region: The set of slopes that a budget allows.
  soft-thresholding: Moving an estimate towards zero by a fixed amount, and stopping at zero if it gets there.

text:
  Which questions can we stop asking?: |
    Every rating variable is another question on the proposal form. Ridge regression steadied the slopes for our
    {n} made-up warehouses, but it kept all four predictors. Can shrinkage also tell us which to drop?

    It can, with one change. Charge for each slope's absolute value, in place of its square. This is the **lasso**.

    {paths}

    A slope of exactly zero takes its predictor out of the model, so the lasso selects variables. A model that uses
    only some of the predictors has **sparsity**, or is sparse.

  Why slopes reach zero: |
    With slopes $beta_1, ..., beta_p$ and tuning parameter $lambda$, the lasso minimises

    {criterion}

    The sum is also called the $ell_1$ norm. As with ridge, standardise the predictors, leave the intercept
    unpenalised, and choose $lambda$ by cross-validation.

    The budget form minimises RSS subject to $sum(abs(beta_j)) <= s$. A larger $s$ goes with a smaller $lambda$.
    Once $s$ can pay for the least squares slopes, those are the answer. Best subset selection is a close relative,
    whose budget limits the number of slopes that are not zero.

    {worked}

    The slopes that a budget allows form the **constraint region**. With two slopes, it is a diamond for the lasso
    and a disc for ridge. Fits with equal RSS lie on an ellipse around the least squares fit. The answer is where
    the smallest such ellipse touches the region. Here we use only area and age.

    {regions}

    An ellipse often meets a diamond at a corner, where one slope is zero. A disc has no corners.
    In the same way, the pull of an absolute value stays at full strength near zero, while that of a square fades.

  The lasso by hand: |
    Take the simplest case, with one coefficient for each observation and no intercept: $y_j = beta_j + epsilon_j$.
    Least squares estimates $beta_j$ by $y_j$. Each coefficient can be found alone.

    Ridge minimises $(y_j - beta_j)^2 + lambda beta_j^2$. Setting the derivative to zero gives its estimate, which we
    label $R$ for ridge:

    {divided}

    The lasso minimises $(y_j - beta_j)^2 + lambda abs(beta_j)$. For a positive $beta_j$, the derivative is
    $-2 (y_j - beta_j) + lambda$, which is zero at $y_j - lambda/2$. A negative one gives $y_j + lambda/2$. If
    $y_j$ is within $lambda/2$ of zero, neither has the right sign, and the minimum is at 0. So the estimate, labelled
    $L$ for lasso, is

    {threshold}

    Here $"sign"(y_j)$ is 1 or $-1$, as $y_j$ is positive or negative. The rule is called **soft-thresholding**.
    Ridge shrinks every estimate by the same factor. The lasso shrinks each by the same amount, and stops at zero.

    {finish}

    Uncorrelated, standardised predictors behave in the same way. Every least squares slope moves the same distance
    towards zero, so one path tells you them all. But that distance is now $lambda/(2 n)$, for $n$ observations, if
    the standard deviations divide by $n$. Software may also rescale $lambda$, so read the distance from a path. The
    matching budget is the sum of the absolute slopes that remain, and the intercept stays at $bar(y)$.

    If uncorrelated predictors have different scales, cutting two slopes by $d_1$ and $d_2$ adds
    $a_1 d_1^2 + a_2 d_2^2$ to RSS. Here $a_j$ is the sum of squares of predictor $j$ about its mean. To meet a budget:

    1. Find the total cut, $d_1 + d_2$. It is the sum of the absolute least squares slopes, less $s$.
    2. Split it so that $a_1 d_1 = a_2 d_2$. A little more cutting then costs the same on either slope.
    3. If a slope would cross zero, hold it there, and give the other the whole budget.

  Ridge or lasso?: |
    Both restrict least squares, so both are less flexible than it. As $lambda$ rises, variance falls, bias rises,
    and so does training RSS. The lasso's fit is often easier to interpret, since it can have fewer predictors.

    Neither always predicts better. The lasso tends to win when a few predictors matter and the rest do not. Ridge
    tends to win when many have effects of similar size. Cross-validation can decide.

    Each also has a reading by Bayes' theorem. Let the errors be normal, and treat the slopes as independent draws
    from a distribution centred on zero, called the prior. Ridge gives the most probable slopes given the data, called
    the posterior mode, if that prior is normal. The lasso does so if it is double-exponential, or Laplace, with a sharp
    peak at zero. Ridge also gives the mean of the slopes given the data, or posterior mean. The lasso does not, since
    that mean is not sparse.

  Traps, and how the exam asks: |
    - Add absolute values. A negative slope does not offset a positive one.
    - In the simplest case, the lasso takes off $lambda/2$, not $lambda$.
    - The lasso also shrinks the slopes that it keeps. They are not those of a least squares refit.
    - A penalty charges every fit. A budget rules some out, and the rest compete on RSS alone.

    Expect statements that compare the two methods, or candidate fits to rank. In a plot, paths that reach zero and
    stay there belong to the lasso.

formulas:
  criterion:
    caption: What the lasso minimises
    maths: '"criterion" = RSS + lambda sum(abs(beta_j) for j in 1:p)'
    where: The intercept is not penalised.
    problem: lasso-candidates
    equals: J[1]
    with: {RSS: "RSS[1]", p: 2, beta_j: "[b1[1], b2[1]][j]"}
  divided:
    caption: Ridge estimate, with one coefficient for each observation
    maths: hat(beta)_j^R = y_j / (1 + lambda)
  threshold:
    caption: Lasso estimate, with one coefficient for each observation
    maths: hat(beta)_j^L = sign(y_j) max(abs(y_j) - lambda/2, 0)

examples:
  worked: {problem: lasso-candidates, seed: 1, parts: a}
  finish: {problem: identity-design-shrinkage, seed: 1, parts: a, leave: 2}

figures:
  paths:
    show: by_penalty
    controls:
      power: {label: "Charge, as a power of 10", from: -1, to: 2.75, by: 0.25}
    states: [{power: 2}]
    caption:
      - At the dashed line, the charge is {weight:.1}.
      - {when: kept = 4, text: "All four predictors are still in the model."}
      - {when: kept = 3, text: "Staff has dropped out."}
      - {when: kept = 2, text: "Staff and age have dropped out, and only area and stock remain."}
      - {when: kept = 1, text: "Only area remains."}
      - {when: kept = 0, text: "Every slope is zero, so the fit is the mean cost."}
  regions:
    show: [diamond, disc]
    controls:
      reach: {label: Largest slope allowed, from: 5, to: 11, by: 1}
    states: [{reach: 6}]
    caption:
      - The dot is least squares, and the ring is the answer. Both budgets allow a slope of up to {reach}.
      - {when: lasso_2 = 0, text: "The lasso lands on a corner, so the slope of age is exactly 0."}
      - {when: lasso_2 > 0, text: "The lasso has left the corner, and gives age a slope of {lasso_2:.2}."}
      - Ridge gives it {ridge_2:.2}.

exhibits:
  by_penalty:
    plot:
      - line: [grid, "path[1]"]
      - line: [grid, "path[2]"]
      - line: [grid, "path[3]"]
      - line: [grid, "path[4]"]
      - labels: ["rep(-0.55, 4)", "free[4] + [0.5, 0.5, -1, 1.6]", '["Area", "Stock", "Age", "Staff"]']
      - vline: power
    x: Charge, as a power of 10
    y: Slope
  diamond:
    plot:
      - line: ["reach * [1, 0, -1, 0, 1]", "reach * [0, 1, 0, -1, 0]"]
      - line: ["b[1] + lasso_size * oval[1]", "b[2] + lasso_size * oval[2]"]
      - hline: 0
      - points: ["b[1]", "b[2]"]
      - highlight: [lasso_1, lasso_2]
      - extent: [-12, 19, -12, 13]
    title: Lasso
    x: Slope of area
    y: Slope of age
  disc:
    plot:
      - line: [reach * cos(turn), reach * sin(turn)]
      - line: ["b[1] + ridge_size * oval[1]", "b[2] + ridge_size * oval[2]"]
      - hline: 0
      - points: ["b[1]", "b[2]"]
      - highlight: [ridge_1, ridge_2]
      - extent: [-12, 19, -12, 13]
    title: Ridge
    x: Slope of area
    y: Slope of age

given:
  area: {file: warehouses.csv, column: area}
  stock: {file: warehouses.csv, column: stock}
  staff: {file: warehouses.csv, column: staff}
  age: {file: warehouses.csv, column: age}
  cost: {file: warehouses.csv, column: cost}
  power: 2
  reach: 6

values:
  n: len(cost)
  # The predictors drop out from last to first. Row k of free and pull has the first k in the model.
  Z: "[(x - mean(x)) / sd(x) for x in [area, stock, age, staff]]' * sqrt(n / (n - 1))"
  G: Z' @ Z
  c: Z' @ cost
  signs: sign(inv(G) @ c)
  free: "[join(inv(G[1:k]'[1:k]) @ c[1:k], rep(0, 4))[1:4] for k in 1:4]"
  pull: "[join(inv(G[1:k]'[1:k]) @ signs[1:k], rep(0, 4))[1:4] for k in 1:4]"
  exits: 2 * diag(free) / diag(pull)
  grid: sort(join(seq(-1, 2.75, 0.0625), log10(exits)))
  path: "[(l < exits[1]) * (free - l / 2 * pull)[max(1, sum(exits > l))] for l in 10^grid]'"
  weight: 10^power
  kept: sum(exits > weight)
  # Area and age alone.
  r: cor(area, age)
  b: inv([[1, r], [r, 1]]) @ c[[1, 3]] / n
  lasso_2: max(0, (reach - b[1] + b[2]) / 2)
  lasso_1: reach - lasso_2
  lasso_size: sqrt((lasso_1 - b[1])^2 + 2 * r * (lasso_1 - b[1]) * (lasso_2 - b[2]) + (lasso_2 - b[2])^2)
  angles: seq(-0.5, 0.5, 0.001)
  gap_1: reach * cos(angles) - b[1]
  gap_2: reach * sin(angles) - b[2]
  sizes: sqrt(gap_1^2 + 2 * r * gap_1 * gap_2 + gap_2^2)
  ridge_1: b[1] + gap_1[argmin(sizes)]
  ridge_2: b[2] + gap_2[argmin(sizes)]
  ridge_size: min(sizes)
  turn: (0:60) * pi / 30
  oval: "[cos(turn) - r * sin(turn) / sqrt(1 - r^2), sin(turn) / sqrt(1 - r^2)]"
