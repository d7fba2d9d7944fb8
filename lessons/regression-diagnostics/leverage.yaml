format: 1
lesson: leverage
title: Points that pull on the fit
skills: [ols.leverage-slr, diag.leverage-rules]
requires: [residual-plots, prediction-intervals]
minutes: 11
readings: [Frees 5.4.1, ISLR 3.3.3]
practice:
  leverage-count-high: How high is high?
  leverage-missing: What leverage does to a residual
  leverage-five-points: Leverage on a line
  press-highest-leverage: How high is high?
  leverage-from-sums: Leverage on a line
  leverage-second-point: Leverage on a line

terms:
  leverage: The weight that an observation's fitted value gives to its own response, from the hat matrix's diagonal.
  high-leverage point: An observation with unusual predictor values, so that its leverage is far above the average.

text:
  What if one record is wrong?: |
    We have fitted a line for claim cost, in thousands, on the number of rooms at {n} made-up hotels. Suppose that
    one hotel's cost had been entered {slip} too high. How much harm would that do?

    It depends on which hotel. The line is like a see-saw, balanced at the average size. A push near the middle
    lifts it only a little. A push at the far end tilts it.

    {push}

    The share of a push that the line follows, at that hotel, is the hotel's **leverage**.

  Leverage on a line: |
    Recall that the hat matrix $H$ turns the responses into fitted values. Its $i$th diagonal entry, $h_ii$, is the
    weight that fitted value $i$ gives to its own response $y_i$. That is the leverage, often written $h$ for
    short. Since $H$ is built from the predictors alone, no change in a response can alter a leverage.

    Write row $i$ of the design matrix $X$ as a column of numbers, or vector, $x$. Then $h_ii = x' (X' X)^(-1) x$.
    That is the $h$ of a prediction interval, worked out at the point's own predictors.

    For a line, the fitted value is $bar(y) + b_1 (x_i - bar(x))$. Raise $y_i$ by 1. The mean $bar(y)$ rises by
    $1/n$. The slope $b_1$ changes by $(x_i - bar(x))/S_xx$, where $S_xx$ is the sum of squares of $x$ about its
    mean. Put the two together:

    {on_a_line}

    So leverage is lowest at the mean of $x$, and grows with the squared distance from it. We call a point remote if
    its predictors are far from the other points', whatever its response. To get $S_xx$, use
    $sum(x_i^2) - n bar(x)^2$, or $(n - 1) s_x^2$ if you have the sample variance.

  How high is high?: |
    Add that formula over all $n$ points. The first terms add to 1, and so do the second. The total is 2, which is
    the number of coefficients. The same holds with $k$ predictors and an intercept: the leverages add to $k + 1$.
    So their average is

    {average}

    Each one lies between $1/n$ and 1. At 1, the fit passes through the point whatever its response.

    A **high-leverage point** is one far above the average. Frees sets the cut-off at three times the average, and
    Dobson at two or three times. ISLR names no multiple.

    {parabola}

    To find where high leverage begins on a line, set the leverage equal to the cut-off, $h_c$, and solve for $x$:

    $$x = bar(x) +- sqrt((h_c - 1/n) S_xx)$$

    {worked}

    With several predictors, an unusual combination is enough. A small hotel with a large staff may have high
    leverage, though neither figure is extreme alone.

    To tame a very large predictor value, take that predictor's logarithm. Or use robust estimation, a family of
    methods that limit the effect of any one point. It lies between keeping the point in full and deleting it.

  What leverage does to a residual: |
    A point with high leverage drags the fit towards itself, so its residual tends to be small. The residuals have
    covariance matrix $sigma^2 (I - H)$, where $sigma^2$ is the error variance. Read off the diagonal:

    {residual_variance}

    The rest of the variance, $sigma^2 h_ii$, belongs to the fitted value. To estimate either, put the residual
    standard error $s$ in place of $sigma$.

    Our line has $s = {s:.1}$. The largest hotel has leverage {top:.2}, so its residual's estimated standard
    deviation is only {top_sd:.1}.

    {finish}

  Traps, and how the exam asks: |
    - Leverage ignores the responses. It says that a point *could* move the fit, and not that it does.
    - Count the intercept. A line's average leverage is $2/n$.
    - Do not drop the $1/n$, or divide by the variance of $x$ in place of $S_xx$.
    - A residual's variance has the factor $1 - h$. The error in predicting a new response has $1 + h$.

    Expect to find a leverage from sums, to fill a gap in a list of leverages, or to count those above a cut-off.

formulas:
  on_a_line:
    caption: Leverage in simple regression
    maths: h_ii = 1/n + (x_i - bar(x))^2 / S_xx
    problem: leverage-from-sums
    equals: h
    with: {x_i: x_0}
  average:
    caption: Average leverage
    maths: bar(h) = (k + 1) / n
    where: There are $k$ predictors and an intercept. Frees flags a leverage above $3 bar(h)$.
  residual_variance:
    caption: Variance of a residual
    maths: Var(e_i) = sigma^2 (1 - h_ii)
    problem: leverage-missing
    equals: se^2
    with: {sigma: s, h_ii: h_last}

examples:
  worked: {problem: leverage-from-sums, seed: 1}
  finish: {problem: leverage-missing, seed: 2, parts: b, leave: 1}

figures:
  push:
    show: pushed
    controls:
      which_one: {label: "Hotel, from smallest to largest", from: 1, to: 30, by: 1}
    states: [{which_one: 16}, {which_one: 30}]
    caption: >-
      The ringed hotel, with {its_rooms} rooms, has had {slip} added to its cost. Its fitted value rises by
      {lift:.1}, which is {share:.0%} of the push.
  parabola:
    show: leverages
    caption: >-
      The hotels' leverages average {mean_h:.3}. The level line is at three times that, and only the largest hotel
      is above it.

exhibits:
  pushed:
    plot:
      - points: [rooms, wrong]
      - {line: [short, "b[1] + b[2] * short"], name: Before}
      - {line: [ends, "c[1] + c[2] * ends"], name: After}
      - highlight: [its_rooms, "wrong[which_one]"]
      - extent: [0, 340, 0, 230]
    x: Rooms
    y: Claim cost
  leverages:
    plot:
      - points: [rooms, h]
      - hline: 3 * mean_h
      - extent: [0, 300, 0, 0.3]
    x: Rooms
    y: Leverage

given:
  rooms: {file: hotels.csv, column: rooms}
  cost: {file: hotels.csv, column: cost}
  slip: 100
  which_one: 16

values:
  n: len(cost)
  X: cbind(1, rooms)
  b: lstsq(X, cost)
  s: sqrt(sum((cost - X @ b)^2) / (n - 2))
  h: diag(X @ inv(X' @ X) @ X')
  mean_h: mean(h)
  top: max(h)
  top_sd: s * sqrt(1 - top)
  ends: "[0, 340]"
  short: "[0, 300]"
  wrong: cost + slip * ((1:n) = which_one)
  c: lstsq(X, wrong)
  its_rooms: rooms[which_one]
  lift: (X @ (c - b))[which_one]
  share: lift / slip
