format: 1
lesson: regression-splines
title: Curves made of pieces
skills: [spline.basis, spline.constraints, spline.degrees-of-freedom]
requires: [logs-and-powers, prediction-intervals, f-tests, cross-validation]
minutes: 12
readings: [ISLR 7.1, ISLR 7.2, ISLR 7.3, ISLR 7.4]
practice:
  spline-knots-for-budget: Counting parameters
  basis-function-facts: Joining the pieces
  spline-knot-facts: Joining the pieces
  spline-beyond-the-knot: Joining the pieces
  spline-joins-f-test: Counting parameters
  natural-spline-far-age: Straight ends

terms:
  knot: A value of a predictor at which a fitted curve changes from one piece to the next.
  basis function: A fixed, known function of a predictor, which is used as one column in a regression.
  step function: A curve that is constant within each band of a predictor.
  piecewise polynomial: A curve made of a separate polynomial in each interval between knots.
  regression spline: A piecewise polynomial whose pieces join as smoothly as they can while still differing.
  cubic spline: A piecewise cubic whose value, slope and second derivative are continuous at each knot.
  truncated power basis: The powers of a predictor, with one more function for each knot that is zero until that knot.
  natural spline: A cubic spline that is required to be straight beyond its two boundary knots.

text:
  How does cost change with age?: |
    An insurer has made-up claim costs for {n} drivers. Cost falls steeply for the young, lies flat through middle age,
    and climbs for the old. How can a regression follow that?

    A polynomial of high degree could, but it tends to swing wildly near the ends, so degrees above 3 or 4 are rare. It
    is safer to cut the ages into intervals, fit a simple curve in each, and join them smoothly. Each cut point is a
    **knot**, and the result is a **regression spline**.

    {bending}

    For more flexibility, we usually add knots and keep the degree fixed. The curve is most flexible where knots are
    close together. Knots are often placed at evenly spaced percentiles of the data, and their number is chosen by
    cross-validation.

  Joining the pieces: |
    All such curves are fitted in one way. Choose some fixed functions $b_1(x), b_2(x), ...$ of the predictor $x$. Each
    is a **basis function**, and makes one column in a regression:

    $$y = beta_0 + beta_1 b_1(x) + beta_2 b_2(x) + ... + epsilon$$

    This is linear in the coefficients, so least squares and its tests apply. Powers of $x$ give a polynomial.
    Indicators for bands of $x$ give a **step function**, with each coefficient measured from the base band. Its pieces
    have degree 0, so it misses any trend within a band.

    A **piecewise polynomial** has a separate polynomial in each interval, and can jump at the knots. A **cubic
    spline** is made of cubics whose value, slope and second derivative match at each knot. If the third derivative
    matched too, they would be the same cubic.

    Write $(u)_+$ for the larger of $u$ and 0. At a knot $xi$, the function $(x - xi)_+^3$ and its first two derivatives
    are all 0. So adding it changes only the third derivative there. With knots $xi_1, ..., xi_K$, any cubic spline is
    therefore one cubic, $c(x)$, plus a multiple of one such term for each knot:

    {spline}

    The powers of $x$ and these terms are the **truncated power basis**. All their coefficients are fitted together,
    so an observation in one interval can move the curve in the others.

    A spline of degree $d$ uses $(x - xi)_+^d$, and has continuous derivatives up to order $d - 1$. So a linear spline
    has corners, but no jumps. Its coefficient of $(x - xi)_+$ is the change in slope at the knot.

    {worked}

  Straight ends: |
    Near the ends, data lie on only one side, and a cubic spline has high variance. A **natural spline** is a cubic
    spline that must be straight beyond its outermost knots, which are called boundary knots. The others are interior
    knots. Straight ends, or natural boundary conditions, steady the curve there, at some risk of bias. They narrow the
    confidence band there, which is the strip made by the confidence intervals for the mean response at every $x$.

    {ends}

    The second derivative is continuous, so it is 0 at each boundary knot. Beyond it, the curve follows its tangent.
    The two ends need not be level, or parallel.

    In the truncated power basis, with the boundary knots included, the left end is straight if $c(x)$ is a line, which
    is two constraints. Past the last knot, the second derivative is $6 sum(theta_k (x - xi_k))$. That is 0 for every
    $x$ only if

    $$sum(theta_k) = 0$$

    $$sum(theta_k xi_k) = 0$$

  Counting parameters: |
    A fit's degrees of freedom, $df$, here means its number of free coefficients. Count those of the separate pieces,
    and take off one for each constraint.

    With $K$ interior knots there are $K + 1$ pieces, each with $d + 1$ coefficients. If $m$ things must match at
    each knot,

    {count}

    So $m$ is 0 for separate pieces, 1 if they must meet, and 2 if their slopes must also agree. A cubic spline has
    $d = 3$ and $m = 3$:

    {cubic}

    Making it natural adds two constraints, a second derivative of 0 at each boundary knot. The straight ends are
    tangents, so they need no coefficients of their own:

    {natural}

    ISLR counts the boundary knots too, and so speaks of two constraints at each end. The answer is the same. A cubic
    spline on all $K + 2$ knots has $K + 6$ coefficients, and the last section's four constraints leave $K + 2$.

    With the same degree and interior knots, and no data beyond any boundary knots, the more constrained curve is nested
    in the looser one. So its training RSS cannot be lower, and a partial F test can compare them.

    {finish}

  Traps, and how the exam asks: |
    - Check whether the knots include the boundary ones. If they do, a natural spline has as many parameters as knots.
    - These counts include the intercept. R's `df` setting for a spline leaves it out, and ISLR follows R for natural
      splines. So a natural spline with `df = 4` has three interior knots.
    - Subtract the knot first, and then cube. Past a knot, all the earlier terms still apply.

    Expect to count parameters, to evaluate a spline, or to say what must be continuous at a knot.

formulas:
  spline:
    caption: A cubic spline, in the truncated power basis
    maths: f(x) = c(x) + sum(theta_k (x - xi_k)_+^3 for k in 1:K)
    where: $c(x)$ is a cubic, the $xi_k$ are the knots, and $(u)_+$ is the larger of $u$ and 0.
    with: {c(x): cubic, theta_k: "jumps[k]", (x - xi_k)_+: "max(x - knots[k], 0)"}
  count:
    caption: Parameters of a piecewise polynomial of degree $d$
    maths: df = (K + 1) (d + 1) - m K
    where: There are $K$ interior knots, with $m$ constraints at each. The intercept is counted.
    problem: spline-joins-f-test
    equals: p_B
    with: {d: 3, m: c}
  cubic:
    caption: Parameters of a cubic spline with $K$ interior knots, counting the intercept
    maths: df = K + 4
    problem: spline-joins-f-test
    equals: p_A
    when: ends = 0
  natural:
    caption: Parameters of a natural cubic spline with $K$ interior knots, counting the intercept
    maths: df = K + 2
    where: The two boundary knots are not counted in $K$.
    problem: spline-joins-f-test
    equals: p_A
    when: ends = 2

examples:
  worked: {problem: spline-beyond-the-knot, seed: 1, parts: a}
  finish: {problem: spline-joins-f-test, seed: 1, parts: c, leave: 2}

figures:
  bending:
    show: by_knots
    controls:
      K: {label: Knots, from: 1, to: 14, by: 1}
    states: [{K: 2}, {K: 12}]
    caption:
      - Cubic pieces, joined at the dashed lines. The curve has {parameters} coefficients.
      - {when: K <= 4, text: "It follows the broad shape."}
      - {when: 4 < K <= 9, text: "It has more freedom than the broad shape needs."}
      - {when: K > 9, text: "It bends to follow the noise."}
  ends:
    show: beyond
    caption: >-
      Both curves have the same four interior knots. The dashed lines are the natural spline's boundary knots. Beyond
      them it is straight, while the ordinary cubic spline goes on bending.

exhibits:
  by_knots:
    plot:
      - vline: 18 + 62 * knots
      - points: [age, cost]
      - line: [18 + 62 * grid, curve]
      - extent: [18, 80, 28, 80]
    x: Driver's age
    y: Cost, in hundreds
  beyond:
    plot:
      - vline: "[18, 80]"
      - points: [age, cost]
      - {line: [18 + 62 * wide, ordinary], name: Cubic}
      - {line: [18 + 62 * wide, straightened], name: Natural}
    x: Driver's age
    y: Cost, in hundreds

given:
  age: {file: drivers.csv, column: age}
  cost: {file: drivers.csv, column: cost}
  K: 2

values:
  n: len(age)
  x: (age - 18) / 62
  grid: (0:79) / 79
  knots: (1:K) / (K + 1)
  parameters: K + 4
  # The data and the grid share one basis: the first n rows are the data.
  both: join(x, grid)
  past: cbind(both) @ cbind(rep(1, K))' - knots
  basis: cbind(both^0, both, both^2, both^3, (past > 0) * past^3)
  curve: basis[n + (1:80)] @ lstsq(basis[1:n], cost)
  wide: seq(-0.12, 1.2, 0.02)
  t: join(x, wide)
  six: (0:5) / 5
  cubes: "[(t > k) * (t - k)^3 for k in six]"
  full: cbind(t^0, t, t^2, t^3, cubes[2:5]')
  ordinary: full[n + 1:len(t)] @ lstsq(full[1:n], cost)
  bends: "[(cubes[k] - cubes[6]) / (1 - six[k]) - (cubes[5] - cubes[6]) / (1 - six[5]) for k in 1:4]"
  tied: cbind(t^0, t, bends')
  straightened: tied[n + 1:len(t)] @ lstsq(tied[1:n], cost)
