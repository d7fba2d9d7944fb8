format: 1
lesson: smoothers
title: Smoothing splines and local regression
skills: [spline.smoothing, spline.local-regression]
requires: [regression-splines, ridge-regression, reducing-dimension, leave-one-out, unequal-variance]
minutes: 12
readings: [ISLR 7.5, ISLR 7.6]
practice:
  local-window-reach: A line at every point
  smoothing-spline-left-out: How flexible is the fit?
  local-regression-facts: A line at every point
  smoothing-spline-facts: Charge for bending
  roughness-break-even: Charge for bending
  local-line-fit: A line at every point

terms:
  smoothing spline: The curve that minimises the residual sum of squares plus a multiple of its roughness penalty.
  roughness penalty: The integral of a curve's squared second derivative, which measures how much it bends.
  smoother matrix: The matrix that turns the responses into a smoother's fitted values.
  effective degrees of freedom: The sum of the diagonal of a smoother matrix, which measures the fit's flexibility.
  local regression: Fitting a weighted regression near each target point, and using it at that point alone.
  span: The fraction of the observations that a local regression uses at each target point.

text:
  Must we choose the knots?: |
    A regression spline for our {n} made-up drivers needed a number of knots, and a place for each. Could one dial set
    the smoothness of the cost curve instead?

    There are two ways to get one. The first lets the curve take any shape, but charges it for bending, as ridge
    regression charges for large slopes. The result is a **smoothing spline**.

    {charged}

  Charge for bending: |
    For observations $(x_i, y_i)$, a smoothing spline is the function $g$ that minimises

    {criterion}

    Here $RSS = sum((y_i - g(x_i))^2)$, and $lambda >= 0$ is the tuning parameter. The second derivative $g''$ is the
    rate at which the slope changes. So the integral measures the total bending. It is the **roughness penalty**. A
    straight line pays nothing, however steep it is.

    Bending is charged for at every $t$, but outside the data it would fit nothing. So the best curve is straight there,
    and the integral need only run from the smallest $x_i$ to the largest.

    - As $lambda$ falls to 0, bending becomes free. If the $x_i$ are distinct, the curve passes through every point.
    - As $lambda$ grows without limit, only lines are affordable, and the best of those is the least squares line.
    - In between, raising $lambda$ lowers variance, and raises bias and training RSS.

    For any positive $lambda$, the answer is a natural cubic spline with a knot at every distinct $x_i$, so its full
    name is a cubic smoothing spline.

    Least squares on those same knots would pass through the average of the observed responses at each one. The
    smoothing spline is a shrunken version of that fit. The penalty removes no knots, but limits how much the curve
    bends between them.

  How flexible is the fit?: |
    Suppose that the $x_i$ of the $n$ observations are distinct. Counting parameters would give $n$ at every $lambda$,
    so we need another measure.

    The criterion is quadratic in the spline's coefficients. Setting its derivatives to 0 gives linear equations, as in
    least squares, so each fitted value is a weighted sum of the responses. In matrix form,
    $hat(g) = S y$. The **smoother matrix** $S$ depends on $lambda$ and the $x_i$, but not on the responses. It plays
    the part of the hat matrix.

    Its diagonal entry $S_ii$ is the weight of a response in its own fitted value, like a leverage. Leverages add up to
    the number of coefficients. So we take the same sum, called the trace, as the **effective degrees of freedom**:

    {freedom}

    As $lambda$ rises, this falls smoothly from $n$ to 2, and need not be a whole number. The 2 belongs to the
    intercept and slope, which are never penalised.

    Choose $lambda$ by leave-one-out cross-validation. As in least squares, one fit to all the data is enough:

    {left_out}

    Leaving it as a sum, without dividing by $n$, picks the same $lambda$. Over a range of charges, the lowest error for
    our drivers comes at about {best_df:.1} effective degrees of freedom.

    {worked}

  A line at every point: |
    The second way is **local regression**. To fit the curve at a target point $x_0$:

    1. Take the $k$ observations whose $x_i$ are nearest to $x_0$. All $k$ make up its neighbourhood, and the range that
       they cover is its window. The fraction $s = k/n$ is the **span**.
    2. Give them weights $K_i0$, which are highest near $x_0$ and fall to 0 at the farthest. All others get weight 0.
    3. Fit a line by weighted least squares, minimising $sum(K_i0 (y_i - beta_0 - beta_1 x_i)^2)$. The usual formulas
       apply, with every sum and mean weighted.
    4. The fitted value is $hat(beta)_0 + hat(beta)_1 x_0$. Use that line at $x_0$ only.

    {window}

    The line changes as the target moves, so the curve bends, with no knots. There is no overall formula. Each new
    prediction goes back to the training data, so the method is called memory-based.

    The span is the dial. A small one gives low bias, high variance and many effective degrees of freedom. A large one
    can oversmooth, flattening real bends. Training error favours tiny spans, which overfit, so choose by
    cross-validation.

    Step 3 can fit a constant or a quadratic instead. At the edge of a sloping trend, all the neighbours lie on one
    side, so a constant is more biased than a line. With many more than three or four predictors, the method suffers
    from the curse of dimensionality, since few observations are near any target.

    {finish}

  Traps, and how the exam asks: |
    - A larger $lambda$ and a larger span both give a smoother curve, with fewer effective degrees of freedom.
    - A huge $lambda$ gives a sloping line. It does not give the mean, as it would in ridge regression.
    - The span is a fraction of the observations, not of the range. The window widens where data are sparse.
    - A span of 1 need not give the least squares line, since nearer points still weigh more.

    Expect statements about the two extremes of each dial, or about which of two curves is the more flexible.

formulas:
  criterion:
    caption: What a smoothing spline $g$ minimises
    maths: '"criterion" = RSS + lambda integral(g''''(t)^2, t, x_min, x_max)'
    with: {"g''(t)": "sum(jumps * (t > knots) * (t - knots))"}
  freedom:
    caption: Effective degrees of freedom of a smoother
    maths: df_lambda = sum(S_ii for i in 1:n)
    where: The fitted values are $S y$. For a smoothing spline on $n$ distinct values, this falls from $n$ to 2.
    with: {S_ii: "S[i, i]"}
  left_out:
    caption: Leave-one-out error of a smoothing spline
    maths: CV_((n)) = sum(((y_i - hat(g)(x_i)) / (1 - S_ii))^2 for i in 1:n) / n
    where: $hat(g)$ is the fit to all the data, and $S$ is its smoother matrix.
    with: {y_i: "y[i]", hat(g)(x_i): "fitted[i]", S_ii: "S[i, i]"}

examples:
  worked: {problem: smoothing-spline-facts, seed: 1}
  finish: {problem: local-regression-facts, seed: 1, leave: 1}

figures:
  charged:
    show: by_charge
    controls:
      power: {label: "Charge, as a power of 10", from: -2, to: 6, by: 0.5}
    states: [{power: -0.5}, {power: 2}]
    caption:
      - {when: power <= 1, text: "With a light charge, the curve chases the noise."}
      - {when: 1 < power < 3, text: "With a moderate charge, the curve keeps the shape, and ignores most noise."}
      - {when: 3 <= power <= 5, text: "With a heavy charge, the curve is too stiff to follow the young drivers."}
      - {when: power > 5, text: "With a huge charge, the curve is nearly a straight line."}
      - It is about as flexible as a regression with {df:.1} coefficients.
  window:
    show: [local_fit, local_weights]
    controls:
      span: {label: Span $s$, from: 0.2, to: 1, by: 0.1}
    states: [{span: 0.3}, {span: 0.9}]
    caption:
      - With a span of {span}, the fit at age {target} uses the nearest {k} drivers. The thick line is their fit.
      - {when: span < 0.45, text: "The window is narrow, and the curve follows the bend."}
      - {when: span > 0.45, text: "The window is wide, and the curve cuts the corner."}

exhibits:
  by_charge:
    plot:
      - points: [age, cost]
      - line: [age, fitted]
      - extent: [18, 80, 28, 80]
    x: Driver's age
    y: Cost, in hundreds
  local_fit:
    plot:
      - highlight_line: [reach, "level[spot] + slope[spot] * (reach - target)"]
      - points: [age, cost]
      - line: [grid, level]
      - highlight: [target, "level[spot]"]
      - extent: [18, 80, 20, 80]
    x: Driver's age
    y: Cost, in hundreds
  local_weights:
    plot:
      - stems: [age, "weights'[spot]"]
      - extent: [18, 80, 0, 1]
    x: Driver's age
    y: Weight

given:
  age: {file: drivers.csv, column: age}
  cost: {file: drivers.csv, column: cost}
  power: 2
  span: 0.3
  target: 30

values:
  n: len(age)
  # The roughness of the natural spline through values g is g' R g.
  h: diff(age)
  slopes: diag(1 / h) @ (identity(n)[2:n] - identity(n)[1:n - 1])
  turns: slopes[2:n - 1] - slopes[1:n - 2]
  beside: identity(n - 2)[2:n - 2]' @ diag(h[2:n - 2]) @ identity(n - 2)[1:n - 3]
  R: turns' @ inv(diag(h[1:n - 2] + h[2:n - 1]) / 3 + (beside + beside') / 6) @ turns
  S: inv(identity(n) + 10^power * R)
  fitted: S @ cost
  df: sum(diag(S))
  charges: 10^seq(-2, 6, 0.5)
  owns: "[diag(inv(identity(n) + l * R)) for l in charges]"
  misses: "[cost - inv(identity(n) + l * R) @ cost for l in charges]"
  best_df: sum(owns[argmin(rowsums((misses / (1 - owns))^2))])
  # A column for each target, with tricube weights.
  grid: 18:80
  spot: target - 17
  gaps: cbind(age) @ cbind(rep(1, len(grid)))' - grid
  radii: "[sort(abs(column)) for column in gaps']'"
  k: round(span * n, 0)
  nearness: 1 - (abs(gaps) / radii[k])^3
  weights: (nearness > 0) * nearness^3
  centre: colsums(weights * gaps) / colsums(weights)
  slope: ((weights * (gaps - centre))' @ cost) / colsums(weights * (gaps - centre)^2)
  level: (weights' @ cost) / colsums(weights) - slope * centre
  reach: "[max(18, target - radii[k, spot]), min(80, target + radii[k, spot])]"
