format: 1
lesson: choosing-a-family
title: Choosing a distribution and a link
skills: [glm.choose-family-link, glm.tweedie]
requires: [glm-output]
minutes: 12
readings: [Frees 13.2, Frees 13.3.1, Frees 13.6, Dobson 3.4, Larsen]
practice:
  family-from-class-moments: Two separate choices
  glm-building-facts: Two separate choices
  tweedie-zero-chance: The Tweedie distribution
  tweedie-from-claims: The Tweedie distribution
  family-and-link-choice: Two separate choices
  tweedie-facts: The Tweedie distribution

terms:
  pure premium: The cost of claims for each unit of exposure.
  Tweedie distribution: >-
    The distribution of the total of a Poisson number of independent gamma amounts, which is 0 with positive
    probability and otherwise continuous.
  variance power: The power of the mean to which the variance of the response is proportional.

text:
  What does a van cost to insure?: |
    So far we have counted the claims of {n} made-up fleets of vans. But a price needs their cost. A fleet's
    **pure premium** is the cost of its claims divided by its exposure. Which GLM suits that?

    {costs}

    It is not a count, so it is not Poisson. It is never negative, and fans out, so it is not normal. The gamma
    looks close, but gives no probability to 0, whatever the link, and {zeros} of the fleets cost exactly nothing.

    We need a new family. First, here is how to choose among the old ones.

  Two separate choices: |
    Choose the family from the values that the response can take, and from how its variance grows.

    {menu}

    A count with a known ceiling, such as the lapses among a group of policies, is binomial. The Poisson has no
    ceiling, and comes close only when the event is rare. The gamma and inverse Gaussian are skewed to the right,
    as claim sizes usually are.

    If $Var(Y) = phi mu^p$, we call $p$ the **variance power**. Taking logs gives a straight line with slope $p$.
    So sort the data into classes of similar risks, and plot each class's log variance against its log mean.
    A slope of 1 suggests the Poisson, 2 the gamma, and 3 the inverse Gaussian.

    The family describes the response at given values of the predictors. All the responses pooled together mix
    many different means, and need not look like it.

    A response may have a known weight $w$, which makes its variance $phi V(mu)/w$. For a class's average claim size,
    the weight is its number of claims.

    The family also moves the estimates, and not just their standard errors. They solve the score equations,
    which set the log-likelihood's slopes to 0, and these give less weight to an observation with more variance. So
    an inverse Gaussian fit pays less heed to the large means than a gamma fit.

    But the family enters those equations only through its variance function. If the formula for the mean is right,
    the estimates are consistent, which means that they close in on the truth as the sample grows. That holds even if
    the variance function is wrong. Their usual standard errors do need the variance to be right, but not the rest of
    the distribution.

    Choose the link from how the effects combine, and from the range that the mean must keep to.

    - The log link makes effects multiply, and keeps the mean positive. It is the usual choice for claim counts
      (frequency) and claim sizes (severity).
    - The identity link makes effects add. It can predict a negative mean, even with a Poisson family.
    - The inverse link gives the mean the sign of the linear predictor. So it too can predict a negative
      cost, though it is canonical for the gamma.
    - The logit keeps a probability between 0 and 1.

    {worked}

  The Tweedie distribution: |
    Build a year's cost $Y$ from its claims. Their number is Poisson with mean $lambda$. Each has its own
    independent size $X$, which is gamma with shape $alpha$. Its variance is $(E[X])^2/alpha$.
    The total has the **Tweedie distribution**.

    It is zero just when there are no claims. So it has a point mass there, a single value with positive probability:

    {zero}

    Otherwise it is a sum of gammas, and so is continuous. Its mean is the expected count times the expected size:

    {mean}

    For the variance, condition on the count. The sizes contribute $lambda Var(X)$, and the randomness of the count
    adds $lambda (E[X])^2$. Together they make

    {variance}

    The last form is how a GLM writes it. For a fixed $p$, these distributions are a linear exponential family.

    Take one fact on trust, since its proof is long. Risks that share $p$ and $phi$ have one shape, and a $lambda$
    proportional to $(E[X])^alpha$. So from risk to risk the mean grows as $(E[X])^(alpha + 1)$, and the variance as
    $(E[X])^(alpha + 2)$. That makes $p$ depend only on the shape:

    {power}

    Since $alpha$ is positive, $1 < p < 2$. Now hold $mu$ and $phi$ fixed. As $p$ falls to 1, the claims all become the
    same size, and only the count varies: with $phi = 1$ the limit is the Poisson. As $p$ rises to 2, there are ever
    more, ever smaller claims, and the limit is the gamma.

    {shapes}

    So one GLM can describe pure premium, zeros included, with no separate models for frequency and severity.
    Its link is usually the log, though the canonical link is a multiple of $mu^(1 - p)$.

    There is a catch. Solving the mean and variance formulas for the expected count gives

    {count}

    With $phi$ and $p$ fixed, that is proportional to $mu^(2 - p)$, and the expected size to $mu^(p - 1)$.
    So a dearer risk must have both more claims and larger ones. Its coefficient of
    variation, $sqrt(phi) mu^(p/2 - 1)$, is lower.

    {finish}

  Traps, and how the exam asks: |
    - The link sets the range of the predictions, and the family sets the variance. Do not swap their jobs.
    - A normal GLM with a log link has constant variance on the response's own scale. Constant variance for $ln(Y)$
      is the lognormal model, which is different.
    - A Tweedie total is a sum of separate claims, not a count times one claim.
    - Some writers call a family Tweedie whatever its variance power, and so include the normal, Poisson and gamma.
      Frees means only $1 < p < 2$.

    Expect a response described in words, and a list of families and links to choose from. Larsen, in the readings
    below, is a short study note on GLMs for MAS-I.

formulas:
  zero:
    caption: Probability that a Tweedie total is zero
    maths: P(Y = 0) = e^(-lambda)
    where: $lambda$ is the expected number of claims.
    with: {lambda: claims}
  mean:
    caption: Mean of a Tweedie total
    maths: mu = lambda E[X]
    where: $X$ is the size of one claim.
    with: {lambda: claims, "E[X]": size}
  variance:
    caption: Variance of a Tweedie total
    maths: Var(Y) = lambda E[X^2] = phi mu^p
    with: {lambda: claims, "E[X^2]": square}
  power:
    caption: Variance power of a Tweedie distribution
    maths: p = (alpha + 2) / (alpha + 1)
    where: $alpha$ is the shape of the gamma claim sizes.
  count:
    caption: Expected number of claims in a Tweedie total
    maths: lambda = mu^(2 - p) / (phi (2 - p))

examples:
  worked: {problem: family-and-link-choice, seed: 1}
  finish: {problem: tweedie-facts, seed: 2, leave: 1}

figures:
  costs:
    show: pure_premiums
    caption: Each point is a fleet. The ringed ones had no claims.
  shapes:
    show: tweedie
    controls:
      p: {label: Variance power $p$, from: 1.05, to: 1.7, by: 0.05}
    states: [{p: 1.5}, {p: 1.05}]
    caption:
      - >-
        A Tweedie with mean {mu}, $phi = 1$ and $p = {p}$. The stem is the probability of zero, {nothing:.2}, and
        the curve is the density of the rest.
      - {when: p < 1.07, text: "The claims are of similar size, so the totals of one claim and of two stand apart."}
      - {when: p > 1.32, text: "The claims vary widely in size, so the total is smooth and skewed."}

exhibits:
  pure_premiums:
    plot:
      - points: [age, 1000 * cost / years]
      - highlight: ["age[cost = 0]", "cost[cost = 0]"]
    x: Average age of the vans
    y: Cost per van-year
  menu:
    cells:
      - [Response, Family]
      - ["Symmetric, with even spread", Normal]
      - ["Yes or no, or so many out of a known number", Binomial]
      - [A count with no ceiling, Poisson]
      - ["Positive, with a constant coefficient of variation", Gamma]
      - ["Positive, with spread that grows faster still", Inverse Gaussian]
  tweedie:
    plot:
      - line: [totals, density]
      - stems: ["[0]", "[nothing]"]
      - extent: [-0.4, 5, 0, 0.7]
    x: Total cost
    y: Density or probability

given:
  age: {file: fleets.csv, column: age}
  years: {file: fleets.csv, column: years}
  cost: {file: fleets.csv, column: cost}
  mu: 1.5
  p: 1.5

values:
  n: len(age)
  zeros: sum(cost = 0)
  totals: seq(0.08, 5, 0.0625)
  expected: mu^(2 - p) / (2 - p)
  nothing: exp(-expected)
  scale: (p - 1) * mu^(p - 1)
  # More claims than this are negligible, and the gamma function would overflow.
  counts: 1:if(p < 1.12, 8, 16)
  shapes_of: counts * (2 - p) / (p - 1)
  log_weights: counts * ln(expected) - expected - ln(factorial(counts)) - ln(gamma(shapes_of)) - shapes_of * ln(scale)
  density: rowsums(exp(cbind(totals^0, ln(totals)) @ cbind(log_weights, shapes_of - 1)')) * exp(-totals / scale)
