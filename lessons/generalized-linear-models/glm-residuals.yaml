format: 1
lesson: glm-residuals
title: Residuals and goodness of fit for a GLM
skills: [glm.residuals, glm.pearson-chi-square]
requires: [comparing-glms, influential-points]
minutes: 11
readings: [Frees 12.1.4, Frees 13.3.3, Frees 13.5, Dobson 5.6, Dobson 7.5, Dobson 7.6, Dobson 9.2]
practice:
  poisson-deviance-residual: Three ways to scale a miss
  press-largest-pearson: Three ways to scale a miss
  pearson-statistic-costs: Testing the whole fit
  pearson-fit-bands: Testing the whole fit
  glm-residual-facts: Three ways to scale a miss
  deviance-facts: What the deviance can and cannot tell you

terms:
  Pearson residual: A raw residual divided by the square root of the variance function at the fitted mean.
  deviance residual: The square root of one observation's share of the deviance, with the sign of its raw residual.
  Anscombe residual: A scaled residual of the response after a transformation that makes it nearly normal.
  Pearson chi-square statistic of a GLM: The sum of the squared Pearson residuals.
  goodness-of-fit test of a GLM: >-
    A test of whether the responses lie further from their fitted means than the model's own variance allows.

text:
  Which fleets does the model miss?: |
    A Poisson GLM predicts the claims of our {n} made-up fleets of vans, from age and zone. Before it sets any prices,
    the actuary wants to know whether it has missed something.

    With least squares, residuals that fan out were a warning. Here they are expected, since a Poisson count with a
    larger mean has a larger variance. So judge each miss against the spread that the model allows it.

    {scaling}

    Once scaled, the residuals can be read as before. A curve suggests a missing term or the wrong link. A fan that
    remains suggests the wrong family. A miss of well over two standard deviations deserves a look.
    And a trend against a variable that the model left out suggests adding it.

  Three ways to scale a miss: |
    Write $y$ for a response, $hat(mu)$ for its fitted mean, and $V$ for the variance function. The **Pearson
    residual** is

    {pearson}

    For a Poisson count it divides by $sqrt(hat(mu))$. It evens out the spread, but keeps the response's skew. Its
    variance is about the dispersion $phi$, so it counts standard deviations only when $phi = 1$.

    The deviance is a sum, with a share $d$ from each observation. The **deviance residual** is the root of that share,
    with the sign of the raw residual:

    {deviance}

    So the squared deviance residuals add up to the deviance. For a Poisson count,
    $d = 2(y ln(y/hat(mu)) - (y - hat(mu)))$.

    One fleet made {y} claims, against a fitted {mu:.2}. Its Pearson residual is {r_P:.2}. Its share of the deviance is
    {d:.2}, so its deviance residual is {r_D:.2}.

    The **Anscombe residual** first transforms the response to make it nearly normal, and then centres and scales it.
    For a Poisson count it uses $y^(2/3)$. It is usually close to the deviance residual, and both suit a QQ plot better
    than Pearson's does. Frees starts from a general idea, Cox-Snell residuals: any function of the response and the
    fit that should give nearly independent values with one common distribution.

    As in least squares, a point with high leverage $h$ pulls the fit towards itself. Software finds $h$ from the
    last weighted least squares step of the fitting. To standardize a Pearson or deviance residual $r$,
    allow for that and for $phi$:

    {standardized}

    This is the version to compare with 2.

  Testing the whole fit: |
    Adding the squared Pearson residuals gives the **Pearson chi-square statistic of a GLM**:

    {statistic}

    Data are often grouped: policies with the same predictors are merged into one row, or cell, that holds their total
    count. Ungrouped data have a row for each policy. A binomial cell of $m$ policies, whose expected count is $mu$,
    has $V(mu) = mu (1 - mu/m)$.

    Take a Poisson or binomial model, so that $phi = 1$. If it is right and the fitted counts are large, each residual is
    roughly standard normal, and $X^2$ is roughly chi-square. That gives a **goodness-of-fit test of a GLM**.

    1. Work out $X^2$. For Poisson counts, each term is $(y - hat(mu))^2/hat(mu)$.
    2. Find the residual degrees of freedom: the number of observations, less the number of coefficients. A
       cell is one observation. An offset costs nothing.
    3. Reject the model if $X^2$ exceeds the chi-square critical value.

    For the fleets, $X^2 = {X2:.1}$ on {df} degrees of freedom, well below the 5% point of {five:.1}. But a usual rule
    asks for fitted counts of at least 5, and {small} of ours are smaller. So this is only a rough guide.

    {worked}

  What the deviance can and cannot tell you: |
    With large counts, the residual deviance is close to $X^2$, and can be tested in the same way. A chi-square's
    mean is its degrees of freedom, so a sound model has a deviance near that number. The fleets' is {D:.1}.

    A deviance far above it shows lack of fit. Terms may be missing, or the link may be wrong. Or the counts may vary
    more than the family allows, which is called overdispersion. Overfitting would make the deviance small.

    The approximation needs large counts in each cell, and not just many rows. For ungrouped responses of 0 or 1, the
    residual deviance can be far from chi-square however large the sample is. A drop in deviance between nested models
    can still be tested.

    Where $phi$ is unknown, as for the gamma, there is no such test. Instead, $X^2$ over its degrees of freedom estimates
    $phi$. That is the dispersion that R prints.

    The next question draws on the last two lessons as well.

    {finish}

  Traps, and how the exam asks: |
    - Take the variance at the fitted mean, not at the observed response.
    - Squared Pearson residuals add to $X^2$, and squared deviance residuals to the deviance. Do not cross them.
    - A deviance residual is negative when the response is below its fitted mean.
    - These formulas are R's. Frees includes $phi$ in the residuals and in $X^2$, dividing each square by it. The two
      agree for the Poisson and binomial.

    Expect one residual to work out, or a short table of observed and fitted counts to test.

formulas:
  pearson:
    caption: Pearson residual
    maths: r_P = (y - hat(mu)) / sqrt(V(hat(mu)))
    with: {V(hat(mu)): V}
  deviance:
    caption: Deviance residual
    maths: r_D = sign(y - hat(mu)) sqrt(d)
    where: $d$ is the observation's share of the deviance.
    problem: binomial-cell-residuals
    equals: r_D
    with: {hat(mu): mu}
  standardized:
    caption: Standardized residual of a GLM
    maths: r_S = r / sqrt(phi (1 - h))
    where: $r$ is a Pearson or deviance residual, and $h$ is the leverage.
  statistic:
    caption: Pearson chi-square statistic of a GLM
    maths: X^2 = sum((y - hat(mu))^2 / V(hat(mu)))
    problem: pearson-fit-bands
    equals: X2
    with: {hat(mu): mu, V(hat(mu)): mu}

examples:
  worked: {problem: pearson-fit-bands, seed: 7, parts: c}
  finish: {problem: deviance-facts, seed: 2, leave: 1}

figures:
  scaling:
    show: [raw, scaled]
    caption: >-
      The raw residuals spread out as the fitted count rises. Divided by their standard deviations, they form a level
      band.

exhibits:
  raw:
    plot: [points: [fitted, claims - fitted], hline: 0]
    x: Fitted claims
    y: Raw residual
  scaled:
    plot: [points: [fitted, scaled_misses], hline: 0, extent: [0, 1, -3, 3]]
    x: Fitted claims
    y: Scaled residual

given:
  age: {file: fleets.csv, column: age}
  zone: {file: fleets.csv, column: zone}
  years: {file: fleets.csv, column: years}
  claims: {file: fleets.csv, column: claims}
  fit: {model: claims ~ age + zone + offset(log(years)), family: poisson}

values:
  n: len(age)
  fitted: field(fit, "fitted")
  scaled_misses: (claims - fitted) / sqrt(fitted)
  worst: argmax(scaled_misses)
  y: claims[worst]
  mu: fitted[worst]
  r_P: scaled_misses[worst]
  d: 2 * (y * ln(y / mu) - (y - mu))
  r_D: sqrt(d)
  X2: sum(scaled_misses^2)
  df: field(fit, "df_residual")
  five: qchisq(0.95, df)
  small: sum(fitted < 5)
  D: field(fit, "deviance")
