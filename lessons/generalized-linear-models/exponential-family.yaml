format: 1
lesson: exponential-family
title: The exponential family and variance functions
skills: [glm.exponential-family, glm.mean-variance]
requires: [links]
minutes: 12
readings: [Frees 13.1, Frees 13.2, Frees 13.9.2, Dobson 3.2, Dobson 3.3]
practice:
  natural-parameter-value: One form for many distributions
  canonical-link-mean: One form for many distributions
  variance-from-cumulant: The mean and the variance
  rating-table-variance: The variance function
  variance-power-classes: The variance function
  exponential-family-facts: One form for many distributions
  cumulant-moments: The mean and the variance

terms:
  linear exponential family: >-
    The distributions whose log density involves the response and the natural parameter together only through
    their product.
  natural parameter: The function of the mean that multiplies the response in an exponential family's log density.
  dispersion parameter: The constant that multiplies the variance function to give the variance of the response.
  variance function: The function of the mean to which the variance of the response is proportional.
  canonical link: The link function that turns the mean into the natural parameter, up to a constant factor.
  inverse Gaussian distribution: >-
    A right-skewed distribution for positive amounts, whose variance is proportional to the cube of its mean.

text:
  How big is a big miss?: |
    One fleet of vans was expected to make 1 claim, and made 4. Another was expected to make 9, and made 12.
    Both missed by 3. Which should worry the underwriter?

    The first. A Poisson count's variance equals its mean, so that miss is three standard deviations, and the other
    is only one. Each family in a GLM has its own rule for how the spread grows with the mean.

    {fan}

    All of these rules come from one way of writing a distribution.

  One form for many distributions: |
    A distribution is in the **linear exponential family** if its density, or probability function, can be written

    {density}

    Here $theta$ is the **natural parameter**, which sets the mean, and $phi$ is the **dispersion parameter**,
    which scales the variance. The function $b$ is free of $y$, and $S$ is free of $theta$.

    To find the parts, take logs and see what multiplies $y$. For a Poisson count with mean $mu$,

    $$ln(f(y)) = y ln(mu) - mu - ln(y!)$$

    So $theta = ln(mu)$, $b(theta) = e^theta$ and $phi = 1$. Other distributions work alike. All those of one kind,
    such as the Poissons of every mean, are said to form *a* linear exponential family.

    {members}

    The Bernoulli is a binomial with one trial, and also has $phi = 1$. The normal has $phi = sigma^2$, and
    the gamma's $phi$ is one over its shape. The **inverse Gaussian distribution** describes positive amounts, and
    is more skewed than a gamma with the same mean and variance.

    A binomial with a known number of trials $m$ belongs too. Its factor $binomial(m, y)$, the number of ways to choose
    $y$ things from $m$, is free of $theta$, and so goes into $S$.

    The negative binomial counts the failures before success number $r$, and $r$ is called its shape. It belongs if
    $r$ is known, with $theta = ln(mu/(mu + r))$. The lognormal does not, since its parameter multiplies $ln(y)$.
    Its log does, being normal. A uniform on $(0, theta)$ does not,
    since the possible values must not depend on the parameter.

    The **canonical link** turns $mu$ into $theta$, so that the linear predictor is the natural parameter. Read
    it from the table: the identity, log and logit for the first three. Constant factors are usually dropped,
    leaving $1/mu$ for the gamma and $1/mu^2$ for the inverse Gaussian.

    This link simplifies the fitting, but does nothing to the variance, and is optional.
    A gamma often has a log link. A Bernoulli may have the probit link, which is the inverse of the standard normal
    distribution function.

  The mean and the variance: |
    The score is the slope of $ln(f(y))$ in $theta$, which is $(y - b'(theta))/phi$. Here is a new fact: a score
    has expected value 0. The slope of $ln(f)$ is the slope of $f$, divided by $f$. So weighting by $f$ and adding
    over $y$ leaves the slope of the total probability. That total is always 1, so its slope is 0. The mean is
    therefore $b'(theta)$:

    {mean}

    Differentiating the total again gives a second fact. A score's variance is the information $I$, which is minus the
    expected second derivative. (The variance $1/I$ that you met earlier belongs to the estimate, not to the score.) For
    our score, this fact says $Var(Y)/phi^2 = b''(theta)/phi$. So

    {variance}

    The last form is $b''(theta)$ rewritten in terms of the mean. For the Poisson, both derivatives of $e^theta$
    are $e^theta$, so the mean and the variance are both $mu$.

    {worked}

  The variance function: |
    We call $V(mu)$ the **variance function**. Frees writes it $v(mu)$.

    {variances}

    Since $V(mu)$ is the rate at which $mu$ changes with $theta$, the canonical link has the reciprocal slope, before
    any constant factor is dropped:

    {canonical}

    Integrating recovers $theta$, and then $b$. So two linear exponential families with the same $phi$, variance
    function and range of means are the same family.

    Four of these have $Var(Y) = phi mu^p$, for a power $p$. With $p = 1$ and $phi$ other than 1, the response is
    a multiple of a Poisson count. With $p = 2$ the coefficient of variation is constant. A power strictly between 1 and 2
    belongs to the total of a Poisson number of gamma claims, called compound Poisson-gamma, or Tweedie.

    To find $p$ from two classes, divide one's variance by the other's. That cancels $phi$, and leaves the ratio
    of their means to the power $p$.

    {finish}

  Traps, and how the exam asks: |
    - The variance function is not the variance. Multiply it by $phi$.
    - The gamma's canonical link is the inverse, not the log. Frees writes it $-1/mu$ and R uses $1/mu$, which
      reverses the sign of every coefficient.
    - Dobson's exponential family is wider: $exp(a(y) b(theta) + c(theta) + d(y))$, for any parameter $theta$. The case
      $a(y) = y$ is called canonical form, and there $b(theta)$ is the natural parameter itself.

    In Dobson's form, with every derivative taken in $theta$,

    {other_mean}

    {other_variance}

    Expect to match a family to its canonical link or variance function, or to differentiate a given $b$.

formulas:
  density:
    caption: Density of the linear exponential family
    maths: f(y) = exp((y theta - b(theta)) / phi + S(y, phi))
    where: $theta$ is the natural parameter and $phi$ the dispersion.
    with: {b(theta): theta^2 / 2, "S(y, phi)": -y^2 / (2 * phi) - ln(2 * pi * phi) / 2}
  mean:
    caption: Mean of the linear exponential family
    maths: mu = derivative(b(theta), theta)
    with: {b(theta): -k * ln(1 - exp(theta))}
  variance:
    caption: Variance of the linear exponential family
    maths: Var(Y) = phi b''(theta) = phi V(mu)
    where: >-
      $V(mu)$ is 1 for the normal, $mu$ for the Poisson, $mu (1 - mu)$ for the Bernoulli, $mu^2$ for the gamma and
      $mu^3$ for the inverse Gaussian.
    with: {"b''(theta)": 1 / theta^2, V(mu): mu^2}
  canonical:
    caption: Slope of the canonical link
    maths: g'(mu) = 1 / V(mu)
    where: >-
      This holds for $g(mu) = theta$. Up to a constant factor, $g(mu)$ is
      $mu$ for the normal, $ln(mu)$ for the Poisson, the logit for the
      Bernoulli, $1/mu$ for the gamma and $1/mu^2$ for the inverse Gaussian.
    with: {V(mu): V}
  other_mean:
    caption: Mean in Dobson's form of the exponential family
    maths: E[a(Y)] = -c'(theta) / b'(theta)
    where: The density is $exp(a(y) b(theta) + c(theta) + d(y))$.
    with: {"b'(theta)": b1, "c'(theta)": c1}
  other_variance:
    caption: Variance in Dobson's form of the exponential family
    maths: Var(a(Y)) = (b''(theta) c'(theta) - c''(theta) b'(theta)) / (b'(theta))^3
    with: {"b'(theta)": b1, "c'(theta)": c1, "b''(theta)": b2, "c''(theta)": c2}

examples:
  worked: {problem: cumulant-moments, seed: 1, parts: [a, b]}
  finish: {problem: variance-power-classes, seed: 2, parts: b, leave: 2}

figures:
  fan:
    show: spread
    controls:
      power: {label: Power of the mean, from: 0, to: 3, by: 0.5}
    states: [{power: 0}, {power: 2}]
    caption:
      - >-
        Simulated responses whose variance is proportional to the mean raised to the power {power}. The lines are
        two standard deviations either side of the mean.
      - {when: power = 0, text: "The spread is even, as for the normal."}
      - {when: power = 1, text: "The spread grows slowly, as for the Poisson."}
      - {when: power = 2, text: "The spread grows in step with the mean, as for the gamma."}
      - {when: power > 2, text: "The spread grows faster than the mean."}

exhibits:
  spread:
    plot:
      - points: [means, means + sds * noise]
      - {line: [means, means + 2 * sds], name: Upper}
      - {line: [means, means - 2 * sds], name: Lower}
      - extent: [2, 10, 0, 16]
    x: Mean
    y: Response
  members:
    cells:
      - [Family, $theta$, $b(theta)$]
      - [Normal, $mu$, $theta^2/2$]
      - [Poisson, $ln(mu)$, $e^theta$]
      - [Bernoulli, $ln(mu/(1 - mu))$, $ln(1 + e^theta)$]
      - [Gamma, $-1/mu$, $-ln(-theta)$]
      - [Inverse Gaussian, $-1/(2 mu^2)$, $-sqrt(-2 theta)$]
  variances:
    cells:
      - [Family, $V(mu)$]
      - [Normal, $1$]
      - [Poisson, $mu$]
      - [Bernoulli, $mu (1 - mu)$]
      - [Gamma, $mu^2$]
      - [Inverse Gaussian, $mu^3$]

seed: 2
given:
  power: 0
  noise: {formula: "rnorm(81, 0, 1)"}

values:
  means: seq(2, 10, 0.1)
  sds: 0.85 * (means / 5)^(power / 2)
