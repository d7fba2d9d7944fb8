format: 1
lesson: logs-and-powers
title: Logs and powers in a linear model
skills: [ols.transformed-terms]
requires: [interactions]
minutes: 11
readings: [Frees 3.2.2, Frees 3.5.2, ISLR 3.3.2]
practice:
  log-model-two-factors: Logs turn ratios into differences
  marginal-effect-formula: Squares and higher powers
  special-predictor-facts: Traps, and how the exam asks
  quadratic-age-effect: Squares and higher powers
  price-change-output: Logs turn ratios into differences
  regression-term-meanings: Traps, and how the exam asks

terms:
  polynomial regression: A linear model whose predictors are powers of one variable, such as $x$ and $x^2$.
  centring: Subtracting a constant, often the mean, from every value of a variable.
  log transformation: The replacing of a positive variable by its natural logarithm.
  elasticity: The approximate percentage change in the response for a 1% rise in a predictor.

text:
  What if the effect is not a straight line?: |
    Young drivers are costly, the middle-aged less so, and the old costly again. No straight line can say that. Must
    a motor insurer give up least squares?

    It need not. Make a new column that holds the square of age, and regress on both columns. The fit is a curve.

    {bend}

    A linear model need only be linear in its coefficients. Its columns may be any functions of the predictors.
    Under the usual assumptions about the errors, all our formulas and tests still apply.

  Squares and higher powers: |
    **Polynomial regression** uses powers of a predictor. The quadratic is

    $$hat(y) = b_0 + b_1 x + b_2 x^2$$

    You cannot change $x$ and hold $x^2$ fixed, so neither coefficient is the effect of $x$. The curve's slope is
    $b_1 + 2 b_2 x$. It turns where that is zero:

    {turning}

    That is the lowest point if $b_2 > 0$, and the highest if $b_2 < 0$. The drivers' curve is lowest at age
    {cheapest:.0}. The t test of $b_2$ asks whether the bend is needed. In R, the quadratic is `y ~ x + I(x^2)`,
    where `I()` tells R to work out what is inside as ordinary arithmetic.

    **Centring** subtracts a constant $c$, often the mean, from $x$. The two columns are then $x - c$ and its
    square. That is still a quadratic in $x$, so the fitted values and RSS do not change. But $b_0$ and $b_1$ do:
    they become the height and slope at $c$. If a model uses a shifted or rescaled $x$, work on its scale and
    convert back at the end.

    {worked}

  Logs turn ratios into differences: |
    Many effects in insurance multiply: a surcharge adds 10%, and not a fixed sum. A **log transformation**
    replaces a variable by its natural log, which R writes as `log`. Multiplying $x$ by $r$ adds $ln(r)$ to $ln(x)$.
    A 1% rise adds about $1/100$.

    To read a slope $b$, write the fitted equation for two cases, and subtract. If the response is logged, the
    prediction of $y$ is the exponential of the fitted value. So exponentiate the difference, to get a ratio of
    predictions. The logs can go in three ways.

    First, with $y$ regressed on $ln(x)$, multiplying $x$ by $r$ adds to the prediction:

    {log_predictor}

    So a 1% rise in $x$ adds about $b/100$, in the units of $y$.

    Second, with $ln(y)$ regressed on $x$, adding $d$ to $x$ multiplies the prediction:

    {log_response}

    For a small $b$, the prediction changes by about $100 b$ percent for each unit of $x$.

    Third, with $ln(y)$ regressed on $ln(x)$, multiplying $x$ by $r$ multiplies the prediction:

    {log_log}

    Now $b$ is an **elasticity**: a 1% rise in $x$ changes $y$ by about $b$ percent. For our {n} made-up fleets, the
    elasticity of claim cost to vans is {elasticity:.2}. Doubling the vans multiplies the predicted cost by
    {doubling:.2}.

    When several predictors change, add their effects on the log scale, and exponentiate once.

    {finish}

  Coming back from a log: |
    Suppose that $ln(y)$ is normal, with mean $mu$ given by the linear model and variance $sigma^2$. Half of the
    logs lie below $mu$, so half of the responses lie below $exp(mu)$. Exponentiating a fitted log therefore
    estimates the median.

    The mean is larger, because exponentiating stretches the upper tail. Integrating the exponential against the
    normal density gives

    {lognormal_mean}

    The fleets' regression of log cost on log vans has $s = {s:.3}$. With that in place of $sigma$, the mean is
    {uplift:.1%} above the median. Premiums must cover the mean.

  Traps, and how the exam asks: |
    - A logged predictor enters through its ratio. A rise of 10% adds $ln({tenth_more})$ to its log.
    - The percentage readings are for small changes. For large ones, use the exact ratio.
    - Do not compare $R^2$ or $s$ between a model of $y$ and a model of $ln(y)$. They measure different things.

    Expect statements about what a coefficient means. One method settles them all, for logs, powers, indicators
    and interactions: write the equation for two cases, and subtract. An indicator's coefficient is then a gap from
    the base level, and an interaction's is a change of slope.

formulas:
  turning:
    caption: Turning point of a fitted quadratic
    maths: x = -b_1 / (2 b_2)
    where: $b_1$ is the coefficient of $x$, and $b_2$ that of $x^2$.
    problem: quadratic-age-effect
    equals: z_min
    with: {b_1: b1, b_2: b2}
  log_predictor:
    caption: Effect on $y$ of multiplying $x$ by $r$, with only $x$ logged
    maths: '"change" = b ln(r)'
    where: $b$ is the slope.
  log_response:
    caption: Effect on $y$ of adding $d$ to $x$, with only $y$ logged
    maths: '"ratio" = exp(b d)'
    where: $b$ is the slope.
  log_log:
    caption: Effect on $y$ of multiplying $x$ by $r$, with both logged
    maths: '"ratio" = r^b'
    where: $b$ is the slope.
  lognormal_mean:
    caption: Mean of a response whose log is normal
    maths: E[y] = exp(mu + sigma^2 / 2)
    where: $mu$ and $sigma^2$ are the mean and variance of $ln(y)$.

examples:
  worked: {problem: quadratic-age-effect, seed: 1, parts: a}
  finish: {problem: price-change-output, seed: 2, parts: b, leave: 2}

figures:
  bend:
    show: by_age
    caption: Simulated costs for drivers of each age. The line misses the pattern, and the curve follows it.

exhibits:
  by_age:
    plot:
      - points: [ages, losses]
      - {line: [ages, "q[1] + q[2] * ages + q[3] * ages^2"], name: Curve}
      - {line: [ages, "straight[1] + straight[2] * ages"], name: Line}
    x: Driver's age
    y: Claim cost

given:
  vans: {file: fleets.csv, column: vans}
  cost: {file: fleets.csv, column: cost}
  fit: {model: log(cost) ~ log(vans), data: fleets}
  ages: {formula: "seq(18, 84, 2)"}
  losses: {formula: "400 + 0.4 * (ages - 54)^2 + rnorm(len(ages), 0, 45)"}
  tenth_more: 1.1

values:
  n: len(cost)
  q: lstsq(cbind(1, ages, ages^2), losses)
  straight: lstsq(cbind(1, ages), losses)
  cheapest: -q[2] / (2 * q[3])
  b: field(fit, "coef")
  elasticity: b[2]
  doubling: 2^elasticity
  s: field(fit, "sigma")
  uplift: exp(s^2 / 2) - 1
