format: 1
lesson: coefficient-intervals
title: Intervals for coefficients and their combinations
skills: [ols.ci-coefficient, ols.covariance-matrix]
requires: [testing-a-coefficient]
minutes: 11
readings: [Frees 2.5.2, Frees 3.2.4, Frees 3.4.2, Frees 4.2.3, ISLR 3.1.2]
practice:
  slope-interval-from-sums: An estimate, plus or minus a margin
  interval-width-from-inverse: Where the standard errors come from
  covariance-from-difference: Combining coefficients
  coefficient-interval-level: An estimate, plus or minus a margin
  coefficients-from-matrices: Where the standard errors come from
  coefficient-contrast: Combining coefficients

terms:
  confidence interval: A range, worked out from data, by a method that captures the true value with a stated probability.
  confidence level: The share of samples in which a confidence interval captures the true value.
  covariance matrix: A square table with the variances of several variables on its diagonal, and their covariances off it.
  linear combination of coefficients: A sum of multiples of the coefficients, such as the difference of two slopes.

text:
  How large might the effect be?: |
    In our regression of {n} made-up fleets' claim costs on vans and age, each van adds {b[2]:.2} thousand. A
    pricing actuary wants a range to go with that figure. Which true values are believable?

    Put a margin on each side of the estimate. Make it wide enough that, in most samples, the range would catch
    the truth.

    {catches}

    Such a range is a **confidence interval**. The share of samples in which it succeeds is its **confidence
    level**.

  An estimate, plus or minus a margin: |
    With normal errors, $(b_j - beta_j)/SE(b_j)$ has a t distribution on $n - k - 1$ degrees of freedom. Let
    $t_crit$ be the two-sided critical value for a significance level $alpha$. Then $b_j$ lies within $t_crit$ standard
    errors of $beta_j$ with probability $1 - alpha$. So the interval with confidence level $1 - alpha$ is

    {interval}

    For vans, the standard error is {se:.3}. On {df} degrees of freedom, a 95% level needs $t_crit = {t_crit:.3}$. The
    interval runs from {low:.2} to {high:.2}. ISLR rounds this multiplier to 2. With a margin on each side, the
    interval is called two-sided. That is the usual kind, and is meant unless a question says otherwise.

    The interval holds exactly those values that a two-sided test at level $alpha$ would not reject. So a 95%
    interval excludes zero exactly when the coefficient is significant at 5%.

    For the effect of 10 more vans, multiply both ends by 10. That holds the other predictors fixed, so none of them
    may be built from vans, as the square of vans would be.

    You can also work backwards: the midpoint is the estimate, and the width is $2 t_crit$ standard errors. The
    example shortens $t_crit$ to $t$.

    {worked}

  Where the standard errors come from: |
    The estimates share the same data, so they are usually correlated. Their **covariance matrix** has their variances
    on its diagonal, and their covariances off it.

    Each estimate is a weighted sum of independent responses, which have variance $sigma^2$. For a line, that gave
    the slope the variance $sigma^2/S_xx$. The same working for all the coefficients at once, which we skip, gives
    the covariance matrix $sigma^2 (X' X)^(-1)$. Here $X$ is the design matrix. Put in $s^2$ to estimate it:

    {covariance}

    For the fleets, it is:

    {matrix}

    Each standard error is the root of a diagonal entry. For vans, the root of {V[2, 2]:.4} is {se:.3}.

    So from matrices alone, find $b$, then $RSS = y' y - b' X' y$, then $s^2$, and then the entry of $V$ that you
    need.

  Combining coefficients: |
    A fleet adds 5 vans, and its average age falls by 2 years. Its expected cost changes by
    $5 beta_1 - 2 beta_2$. That is a **linear combination of coefficients**. Estimate it by $5 b_1 - 2 b_2$, which
    is {change:.2}. For any multiples $a$ and $c$, the usual rule for the variance of a sum applies:

    {combination}

    Read the three entries from $V$, with $a = 5$ and $c = -2$. The variance is {spread:.2}, so the standard error
    is {change_se:.2}. Intervals and t tests then work as for one coefficient, on the same degrees of freedom.

    To test a relation such as $beta_1 = 2 beta_2$, rewrite it as $beta_1 - 2 beta_2 = 0$. Divide the estimate of
    the left side by its standard error.

    {finish}

  Traps, and how the exam asks: |
    - The 95% describes the method. The true coefficient is fixed, and it is the interval that varies.
    - A higher confidence level gives a wider interval, with the same centre.
    - $(X' X)^(-1)$ is not yet a covariance matrix. Multiply it by $s^2$.
    - Standard errors do not add. Combine the variances, keep the covariance and its sign, and then take the root.

    Expect to build an interval from a printout, or to pick entries from a matrix whose first row is the
    intercept's.

formulas:
  interval:
    caption: Confidence interval for a coefficient
    maths: '"interval" = b_j +- t_crit SE(b_j)'
    where: $t_crit$ is the two-sided critical value on $n - k - 1$ degrees of freedom.
    problem: coefficient-interval-level
    equals: upper / c
    with: {b_j: b, t_crit: t_new, SE(b_j): se}
  covariance:
    caption: Estimated covariance matrix of the coefficients
    maths: V = s^2 (X' X)^(-1)
    where: The standard errors are the roots of its diagonal entries, with the intercept's first.
  combination:
    caption: Variance of a combination of two coefficients
    maths: Var(a b_1 + c b_2) = a^2 Var(b_1) + c^2 Var(b_2) + 2 a c Cov(b_1, b_2)
    with: {Var(b_1): "V[2, 2]", Var(b_2): "V[3, 3]", "Cov(b_1, b_2)": "V[2, 3]"}

examples:
  worked: {problem: coefficient-interval-level, seed: 1, parts: b}
  finish: {problem: coefficient-contrast, seed: 2, parts: a, leave: 2}

figures:
  catches:
    show: ranges
    controls:
      level: {label: Share to catch, one_of: [0.5, 0.8, 0.9, 0.95, 0.99]}
    states: [{level: 0.95}, {level: 0.5}]
    caption: >-
      Ranges from {samples} simulated samples, built to catch the true slope {level:%} of the time. The dashed line
      is the truth, and {caught} of these catch it. Surer ranges are wider.

exhibits:
  ranges:
    plot:
      - segments: ["1:samples", estimates - margins, "1:samples", estimates + margins]
      - points: ["1:samples", estimates]
      - hline: b[2]
      - extent: [0, samples, 0.5, 3.5]
    x: Sample
    y: Cost of one more van
  matrix: {matrix: "round(V, 4)", rows: names, columns: names}

seed: 12
given:
  vans: {file: fleets.csv, column: vans}
  age: {file: fleets.csv, column: age}
  cost: {file: fleets.csv, column: cost}
  names: [Intercept, Vans, Age]
  samples: 20
  level: 0.95
  noise: {formula: "rnorm(samples, 0, 1)"}
  variance_ratios: {formula: "rgamma(samples, (len(cost) - 3) / 2, 2 / (len(cost) - 3))"}   # of s^2 to sigma^2

values:
  n: len(cost)
  df: n - 3
  X: cbind(1, vans, age)
  b: lstsq(X, cost)
  V: sum((cost - X @ b)^2) / df * inv(X' @ X)
  se: sqrt(V[2, 2])
  t_crit: qt(0.975, df)
  low: b[2] - t_crit * se
  high: b[2] + t_crit * se
  change: 5 * b[2] - 2 * b[3]
  spread: "[0, 5, -2] @ V @ [0, 5, -2]"
  change_se: sqrt(spread)
  estimates: b[2] + se * noise
  margins: qt((1 + level) / 2, df) * se * sqrt(variance_ratios)
  caught: sum(abs(estimates - b[2]) <= margins)
