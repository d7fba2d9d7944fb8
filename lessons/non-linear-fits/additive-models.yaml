format: 1
lesson: additive-models
title: Generalized additive models
skills: [spline.gam]
requires: [smoothers, logistic-regression, comparing-glms]
minutes: 10
readings: [ISLR 7.7, ISLR 7.8.3]
practice:
  banded-age-lapse: Add the curves
  backfitting-update: Fitting the curves
  additive-model-facts: Reading and testing the terms

terms:
  generalized additive model: A model in which the link of the mean is an intercept plus one function of each predictor.
  backfitting: Fitting an additive model by refitting each term in turn to what the others leave, until nothing changes.
  partial residual: A response, less the intercept and all the fitted terms of an additive model but one.

text:
  Can each rating variable have its own curve?: |
    For our {n} made-up drivers, claim cost bends with the driver's age. It may also bend with the age of the car. Can
    we fit both, and still show an underwriter what each one does?

    Give each predictor its own curve, and add the results. This is a **generalized additive model**, or GAM.

    {curves}

    Start from the intercept, {intercept:.1}. A driver aged {driver} adds {driver_adds:.1}, and a car aged {car} adds
    {car_adds:.1}. So their fitted cost is {total:.1}, in hundreds.

  Add the curves: |
    A GLM has one term $beta_j x_j$ for each predictor $x_j$. A GAM replaces it by a function $f_j(x_j)$. With mean
    response $mu$, link function $g$ and $p$ predictors,

    $$g(mu) = beta_0 + f_1(x_1) + ... + f_p(x_p)$$

    Each term has its own form, and its own degrees of freedom. One may be a spline, another a local regression,
    another a straight line or a factor. A method that fits a smooth curve to points, as the first two do, is called a
    smoother. With the identity link and every term straight, we are back to multiple linear regression.

    The terms add on the link scale. In a logistic GAM, they add up to the log odds $eta$, and the logistic function,
    $1/(1 + e^(-eta))$, turns that into a probability. With a log link, a rise of $c$ in one term multiplies the mean by
    $e^c$.

    To predict, work out each term, add them to the intercept, and undo the link.

    {worked}

    Adding has a price. A change in the car's age has the same effect, on the link scale, for every driver. If new cars
    are especially costly for the young, no pair of curves can show it, however flexible. That interaction needs a term
    of its own, such as $f(x_1, x_2)$.

  Fitting the curves: |
    If each term is a set of basis functions with fixed knots, put all the columns in one regression. With normal
    errors and the identity link, that is ordinary least squares. Otherwise it is an ordinary GLM.

    To count the coefficients, add the terms' numbers of columns. Our two curves are natural splines, with three
    interior knots for the driver and one for the car. Leaving out their intercepts, they have four columns and two.
    With one shared intercept, there are {coefficients} coefficients.

    Smoothing splines and local regression are not fitted by plain least squares. For them, use **backfitting**, which
    fits one curve at a time. With the identity link:

    1. Set the intercept to the average of the observed responses, and every function to 0.
    2. Pick a predictor $j$. Take the intercept and all the other terms away from each response. What is left is a
       **partial residual**.
    3. Fit that term's smoother to the partial residuals against $x_j$, and centre the result. That is the new $f_j$.
    4. Move to the next predictor, and keep cycling until the curves stop changing.

    With two predictors, for example, the partial residual of observation $i$ for updating $f_1$ is

    {partial}

    ISLR writes it without taking off the intercept. That only adds a constant, which the centring in step 3 removes.

    Smoothing the raw response would give $x_j$ the credit for any predictor that is correlated with it. Partial
    residuals adjust each term for the others.

  Reading and testing the terms: |
    The plot of a term shows that predictor's effect with the others held fixed. It is not the average observed
    response at each value.

    A constant could be moved from any term into the intercept, so each term is usually centred to average 0. Below zero
    then means below average. It does not mean that the fitted value is negative.

    A curve is pinned down by nearby data. So its confidence band tends to be widest where observations are few, and at
    the ends.

    To see what a predictor needs, compare three nested models: without it, with a straight line, and with a curve.
    Use a partial F test for least squares, or the drop in deviance for a GLM. Here are the tests for the car's age,
    with the driver's curve kept throughout:

    {tests}

    The first test shows that the car's age matters. The second asks only whether its effect bends, and is not
    significant. So a straight line would do. That is no reason to drop the predictor.

    {finish}

  Traps, and how the exam asks: |
    - Additive does not mean linear. One more year of the driver's age can lower the cost for the young, and raise it
      for the old.
    - Bands of a step function do not accumulate. Only the observation's own band counts.
    - In a linear spline, the term $(x - xi)_+$ adds to the slope after the knot $xi$. It does not replace it.
    - Add on the link scale first, and undo the link last.

    Expect to predict from a table or from plots of the terms, or to judge what an additive model can capture.

formulas:
  partial:
    caption: Partial residual for updating $f_1$, in an additive model with two predictors
    maths: r_i = y_i - hat(beta)_0 - hat(f)_2(x_i2)
    where: The model is $g(mu) = beta_0 + f_1(x_1) + f_2(x_2)$, here with the identity link.
    with: {hat(beta)_0: intercept, hat(f)_2(x_i2): other}

examples:
  worked: {problem: banded-age-lapse, seed: 1}
  finish: {problem: additive-model-facts, seed: 1, leave: 1}

figures:
  curves:
    show: [by_driver, by_car]
    caption: >-
      What each predictor adds to the cost, with the other held fixed. The points are the costs, less the intercept and
      the other curve. The rings mark a driver aged {driver} and a car aged {car}.

exhibits:
  by_driver:
    plot:
      - hline: 0
      - points: [age, "f_1[1:n] + residual"]
      - line: [ages, "f_1[n + 1:len(x)]"]
      - highlight: [driver, driver_adds]
    x: Driver's age
    y: Added cost, in hundreds
  by_car:
    plot:
      - hline: 0
      - points: [car_age, "f_2[1:n] + residual"]
      - line: [car_ages, "f_2[n + 1:len(x)]"]
      - highlight: [car, car_adds]
    x: Car's age
    y: Added cost, in hundreds
  tests:
    cells:
      - [Comparison, F, 5% critical value]
      - [Line against nothing, "{F_line:.1}", "{critical_line:.1}"]
      - [Curve against line, "{F_curve:.1}", "{critical_curve:.1}"]

given:
  age: {file: drivers.csv, column: age}
  car_age: {file: drivers.csv, column: car_age}
  cost: {file: drivers.csv, column: cost}
  driver: 25
  car: 2
  knots: [18, 28, 42, 62, 80]
  car_knots: [0, 7, 15]

values:
  n: len(age)
  ages: 18:80
  car_ages: (0:62) / 4
  # The data and the grids share one basis: the first n rows are the data.
  x: join(age, ages)
  z: join(car_age, car_ages)
  cubes: "[((x > k) * (x - k)^3) / (80 - k) for k in knots[1:4]]"
  car_cubes: "[((z > k) * (z - k)^3 - (z > 15) * (z - 15)^3) / (15 - k) for k in car_knots[1:2]]"
  raw: cbind(x, (cubes[1:3] - cubes[4])', z, car_cubes[1] - car_cubes[2])
  basis: raw - colsums(raw[1:n]) / n
  intercept: mean(cost)
  b: lstsq(basis[1:n], cost - intercept)
  coefficients: len(b) + 1
  f_1: basis'[1:4]' @ b[1:4]
  f_2: basis'[5:6]' @ b[5:6]
  residual: cost - intercept - (f_1 + f_2)[1:n]
  driver_adds: round(f_1[n + driver - 17], 1)
  car_adds: round(f_2[n + 4 * car + 1], 1)
  total: round(intercept, 1) + driver_adds + car_adds
  columns: basis[1:n]'
  RSS: "[sum((cost - intercept - columns[1:q]' @ lstsq(columns[1:q]', cost - intercept))^2) for q in 4:6]"
  F_line: (RSS[1] - RSS[2]) / (RSS[2] / (n - 6))
  critical_line: qf(0.95, 1, n - 6)
  F_curve: (RSS[2] - RSS[3]) / (RSS[3] / (n - 7))
  critical_curve: qf(0.95, 1, n - 7)
