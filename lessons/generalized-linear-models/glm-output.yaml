format: 1
lesson: glm-output
title: Relativities from a GLM's output
skills: [glm.interpret-coefficients, glm.read-output]
requires: [exponential-family, coefficient-intervals, interactions]
minutes: 11
readings: [Frees 12.1.2, Frees 13.2.2, Frees 13.3.1, Dobson 5.4, Dobson 9.2]
practice:
  percent-change-in-mean: Effects that multiply
  coefficient-new-base: Effects that multiply
  dearest-and-cheapest-class: Effects that multiply
  gamma-output-target: Reading the summary
  glm-output-wald: Tests and intervals
  years-to-offset-zone: Effects that multiply
  log-link-interaction: Effects that multiply

terms:
  relativity: The number by which a predictor's value multiplies the mean, compared with its base value.
  exposure: The amount of risk that an observation covers, such as its number of vehicle-years.
  offset: A term of the linear predictor whose coefficient is fixed at 1, such as the log of exposure.
  Wald test of a coefficient: >-
    A large-sample test that compares an estimate's distance from a stated value, in standard errors, with the
    normal distribution.
  Wald interval: A large-sample confidence interval, which is an estimate plus or minus a multiple of its standard error.

text:
  What discount for the countryside?: |
    An insurer has {n} made-up fleets of vans, in city, town and rural zones. How much less should a rural fleet
    pay than a city fleet whose vans are the same age?

    A Poisson GLM with a log link answers with a percentage. It expects a rural van to make {rural:.0%} as many
    claims as a city van, at every age.

    {curves}

    That is how most rating plans are built: a base rate, times a multiplier for each feature of the risk.

  Effects that multiply: |
    Under a log link the mean is $e^eta$, so terms that add in the linear predictor $eta$ multiply in the mean:

    $$mu = e^(beta_0) * e^(beta_1 x_1) * e^(beta_2 x_2)$$

    One more unit of $x_j$, with the rest held fixed, multiplies the mean by $e^(beta_j)$. That multiplier is a
    **relativity**. For an indicator, it compares one level with the base level. Here the rural estimate is
    {b_rural:.3}, so the relativity is {rural:.2}. Each year of age multiplies the mean by {per_year:.3}, and
    three years multiply it by the cube of that, {three_years:.2}.

    The base rate $e^(beta_0)$ is the mean of the base class, in which every factor is at its base level and every
    numeric predictor is 0.

    To compare any two risks A and B, subtract their linear predictors:

    {ratio}

    Terms that they share cancel. With an interaction, the difference depends on the other predictor, so there is
    no single relativity.

    {worked}

    Fleets also differ in size. A fleet's **exposure** $E$ is its number of van-years, and twice the exposure
    should bring twice the claims. So we want

    {with_offset}

    Taking logs gives $ln(mu) = ln(E) + x' beta$. The term $ln(E)$ is an **offset**: it enters the linear
    predictor with its coefficient fixed at 1, and nothing is estimated for it. The base rate is then the mean for one
    unit of exposure. If $ln(E)$ were an ordinary predictor with coefficient $beta$, the mean would vary as $E^beta$.

  Reading the summary: |
    Here is R's summary of the fleets' model. City is the base level, and `years` is the exposure.

    {summary}

    The table reads as it does for least squares, but every estimate is on the link scale. So check the link in
    the call. If none is named it is the canonical one, which for `Gamma` is the inverse.

    The dispersion $phi$ is fixed at 1 for the Poisson and binomial. For the normal, gamma and inverse Gaussian it is
    estimated, and the columns show t in place of z. One response has variance $phi V(mu)$, so a gamma claim has
    standard deviation $sqrt(phi) mu$.

    The two deviance lines measure misfit, as the total and residual sums of squares do. The last line counts the
    rounds of the search for the estimates. Later lessons explain both.

  Tests and intervals: |
    In a large sample, a maximum likelihood estimate is close to normal. Write $b_j$ for the estimate of $beta_j$,
    and $se(b_j)$ for its standard error. The **Wald test of a coefficient**, for the hypothesis $beta_j = d$, uses

    {wald}

    Compare it with the standard normal. If the dispersion was estimated, use t on the residual degrees of freedom,
    which are printed beside the residual deviance. The printed z value has $d = 0$,
    so any two of the estimate, its standard error and z give the third. Town has $z = {z_town:.2}$, so these data
    cannot tell it from City.

    The **Wald interval** is $b_j +- z^* se(b_j)$, where the normal critical value $z^*$ is {z95:.2} for 95%.
    With an estimated dispersion, t's critical value can replace it, and is almost the same in a large sample.
    For a relativity, exponentiate both ends:

    {interval}

    The rural coefficient lies between {low:.3} and {high:.3}, so its relativity lies between {low_ratio:.2} and
    {high_ratio:.2}. That excludes 1, the relativity of no effect, but leaves the size of the discount in doubt.

    {finish}

  Traps, and how the exam asks: |
    - A coefficient is not a percentage. The change is $e^beta - 1$, which is near $beta$ only when $beta$ is small.
    - Exponentiating gives a relativity only under a log link.
    - Under a log link, the offset is the log of exposure, not exposure itself.
    - Build an interval on the link scale, and exponentiate last. It will not be symmetric.
    - Dobson also calls $z^2$ the Wald statistic. The test is the same.

    Expect a printout, perhaps with hidden cells, and a request for a mean, a ratio of means or a test.

formulas:
  ratio:
    caption: Ratio of two means under a log link
    maths: mu_A / mu_B = exp(eta_A - eta_B)
    problem: log-link-interaction
    equals: ratio
    with: {eta_A: "sum(b * [1, x_U, 1, x_U])", eta_B: "sum(b * [1, x_R, 0, 0])"}
  with_offset:
    caption: Mean under a log link, with an exposure offset
    maths: mu = E * exp(x' beta)
    where: $E$ is the exposure.
  wald:
    caption: Wald statistic for the hypothesis $beta_j = d$
    maths: z = (b_j - d) / se(b_j)
    problem: glm-output-wald
    equals: W
    with: {b_j: b_P, d: 1, se(b_j): se_P}
  interval:
    caption: Wald interval for a relativity
    maths: '"limits" = exp(b_j +- z^* se(b_j))'
    where: $z^*$ is the normal critical value.
    problem: glm-output-wald
    equals: upper
    with: {b_j: b_F, z^*: z_crit, se(b_j): se_F}

examples:
  worked: {problem: log-link-interaction, seed: 1, parts: a}
  finish: {problem: glm-output-wald, seed: 2, parts: a, leave: 2}

figures:
  curves:
    show: by_zone
    caption: The gap between the zones widens with age, but their ratio never changes.

exhibits:
  by_zone:
    plot:
      - {line: [ages, city_rate], name: City}
      - {line: [ages, city_rate * rural], name: Rural}
    x: Average age of the vans
    y: Claims per van a year
  summary: {printout: fit, only: [call, coefficients, fit]}

given:
  age: {file: fleets.csv, column: age}
  zone: {file: fleets.csv, column: zone}
  years: {file: fleets.csv, column: years}
  claims: {file: fleets.csv, column: claims}
  fit: {model: claims ~ age + zone + offset(log(years)), family: poisson, data: fleets}

values:
  n: len(age)
  b: field(fit, "coef")
  b_rural: b[3]
  rural: exp(b_rural)
  per_year: exp(b[2])
  three_years: per_year^3
  ages: seq(1, 10, 0.15)
  city_rate: exp(b[1] + b[2] * ages)
  z_town: field(fit, "stat")[4]
  z95: qnorm(0.975)
  low: b_rural - z95 * field(fit, "se")[3]
  high: b_rural + z95 * field(fit, "se")[3]
  low_ratio: exp(low)
  high_ratio: exp(high)
