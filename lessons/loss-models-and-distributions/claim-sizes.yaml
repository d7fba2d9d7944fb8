format: 1
lesson: claim-sizes
title: Distributions for the size of a claim
skills: [loss.severity, loss.transformations]
requires: []
minutes: 12
readings: [Tse 2.2, Tse 2.3.1, Hogg 1.7, Hogg 2.7, Hogg 2.8]
practice:
  inflated-lognormal: The normal and the lognormal
  reciprocal-percentile: New distributions from old
  lognormal-large-claim: The normal and the lognormal
  pareto-from-moments: New distributions from old
  weibull-from-percentiles: New distributions from old
  power-of-a-loss: New distributions from old
  two-lines-normal: The normal and the lognormal
  inflated-settlement: New distributions from old

terms:
  claim severity: The size of a single claim.
  survival function: The probability that a random quantity exceeds a value, which is 1 less the distribution function.
  scale parameter: A parameter that stretches a distribution, as a change of currency would, and leaves its shape alone.
  shape parameter: A parameter that changes the form of a distribution, and does not depend on the units.
  Pareto distribution: A distribution for claim sizes whose survival function falls as a power, and so slowly.
  Weibull distribution: The distribution of a positive power of an exponential variable.
  lognormal distribution: The distribution of a positive variable whose logarithm is normal.
  change of variable: Finding the distribution of a function of a random variable from that of the variable itself.
  bivariate normal: The joint distribution of two variables of which every linear combination is normal.

text:
  How big can a claim be?: |
    At our made-up insurer of van fleets, the average claim is {average} thousand. How often will one exceed {large}
    thousand?

    The size of a claim is called the **claim severity**. Most claims are dents, and a few are serious injuries. So
    we need a distribution that starts at zero and stretches far to the right. There are several, and they can
    agree on the average yet disagree about large claims. Here are three that this lesson explains: the exponential,
    the gamma and the Pareto.

    {three}

    Every distribution in this lesson is built from two that you know, the exponential and the normal.

  The exponential and the gamma: |
    Write $X$ for the size of a claim, $f(x)$ for its density and $F(x) = P(X <= x)$ for its distribution function.
    Insurers care about large claims, so they often use the **survival function**, $S(x) = 1 - F(x)$. It is the chance
    of exceeding $x$. The percentile $x_p$ at level $p$ solves $S(x_p) = 1 - p$.

    An exponential with mean $theta$ has $S(x) = e^(-x/theta)$, second moment $2 theta^2$ and variance $theta^2$. Double
    every claim, and $theta$ doubles: it is a **scale parameter**. Other distributions have a scale $theta$ too,
    though it need not be their mean.

    Add $alpha$ independent exponentials, each with mean $theta$, and the total is gamma, with mean $alpha theta$ and
    variance $alpha theta^2$. Its scale is $theta$, and $alpha$ is a **shape parameter**: the larger it is, the more
    symmetric the curve. It may be any positive number, and the density is

    {gamma_density}

    The gamma function, $gamma(alpha)$, extends the factorial. For a whole number it is $(alpha - 1)!$. In general, it
    is the area under $x^(alpha - 1) e^(-x)$ for $x > 0$. It always obeys $gamma(alpha + 1) = alpha gamma(alpha)$, and
    $gamma(1/2) = sqrt(pi)$.

  New distributions from old: |
    A **change of variable** finds the distribution of $Y = g(X)$, for an increasing function $g$.

    1. Solve $y = g(x)$ for $x$.
    2. $Y$ exceeds $y$ just when $X$ exceeds that $x$. So put it into the survival function of $X$.
    3. For the density, differentiate in $y$ and change the sign.

    The chain rule gives the result in one line, which also holds for a decreasing $g$:

    {change}

    Start with an exponential $Z$ of mean 1. Then $X = theta Z^(1/tau)$ exceeds $x$ when $Z$ exceeds $(x/theta)^tau$.
    That gives the **Weibull distribution**, with shape $tau$ and scale $theta$:

    {weibull}

    Its mean is $theta gamma(1 + 1/tau)$. Taking $X = theta (e^(Z/alpha) - 1)$ instead gives the **Pareto
    distribution**, with shape $alpha$ and scale $theta$:

    {pareto}

    A power dies away far more slowly than an exponential does, so very large claims stay possible. The moment of order
    $k$, $E[X^k]$, is finite only for $k < alpha$. For a whole number $k$,

    {pareto_moments}

    The product below the line is $(alpha - 1) * ... * (alpha - k)$. So the mean is $theta/(alpha - 1)$, and the second
    moment is $(2 theta^2)/((alpha - 1)(alpha - 2))$. The Pareto in the picture has $alpha = {alpha}$ and
    $theta = {theta}$. To find the moments of any other distribution, integrate $x^k$ against its density.

    Here is a change of variable at work.

    {worked}

  The normal and the lognormal: |
    If $ln(X)$ is normal, with mean $mu$ and standard deviation $sigma$, then $X$ has the **lognormal distribution**.
    For a probability, take logs and use the normal table. For a percentile, go the other way. With $z_p$ as the
    standard normal's percentile,

    {lognormal_percentile}

    So the median is $e^mu$. Averaging $X^k = e^(k ln(X))$ over the normal curve gives the moments:

    {lognormal_moments}

    The mean, $e^(mu + sigma^2/2)$, is above the median, since large claims pull it up. Multiplying every claim by
    $c$ adds $ln(c)$ to $mu$, and leaves $sigma$ alone.

    {finish}

    The normal itself suits a total of many claims, such as a year's losses on one line of business. Two such totals,
    $X$ and $Y$, are **bivariate normal** if every combination $a X + b Y$ is normal. Its mean is $a E[X] + b E[Y]$.
    With standard deviations $sigma_X$ and $sigma_Y$, its variance is

    {combination}

    That holds for any variables, normal or not. With more than two, each has a variance term, and each pair a
    covariance term.

    The covariance is the correlation times $sigma_X sigma_Y$. To find the chance that $X > 2 Y$, write it as
    $X - 2 Y > 0$. Use $a = 1$ and $b = -2$. Then subtract the mean from 0, divide by the standard deviation, and read
    the normal table's upper tail.

  Traps, and how the exam asks: |
    - A lognormal's $mu$ and $sigma$ describe the log of the claim. They are not its mean and standard deviation.
    - Ross and Tse give the exponential a rate, $lambda = 1/theta$. The exam's tables use the mean $theta$. Letters
      vary for the other distributions too, so go by the formula that you are given.
    - The single-parameter Pareto is a different one. It starts at a known threshold $theta$, and has
      $S(x) = (theta/x)^alpha$.
    - Substituting into a density is not enough. Multiply by $abs(J)$ too, where $J = dx/dy$ is called the Jacobian. If
      several values of $x$ give the same $y$, add a term for each.
    - To change a pair $(x_1, x_2)$ into $(y_1, y_2)$, substitute into the joint density, and multiply by $abs(J)$ with
      $J = J_11 J_22 - J_12 J_21$. Here $J_ij$ is the partial derivative of $x_i$ with respect to $y_j$.

    Expect two facts, such as a mean and a median, that fix the parameters. Find the shape first, from a ratio in
    which the scale cancels: $E[X^2]/E[X]^2$ for a Pareto, or two values of $ln(S(x))$ for a Weibull.

formulas:
  gamma_density:
    caption: Gamma density, with shape $alpha$ and scale $theta$
    maths: f(x) = (x^(alpha - 1) e^(-x/theta)) / (gamma(alpha) theta^alpha)
    where: The mean is $alpha theta$, and the variance is $alpha theta^2$.
  change:
    caption: Density of $Y = g(X)$, for a one-to-one $g$
    maths: f_Y(y) = f_X(x) abs(dx / dy)
    where: $x$ is the solution of $g(x) = y$.
    with: {f_X(x): density, dx: 1 / y, dy: 1}
  weibull:
    caption: Weibull survival function
    maths: S(x) = exp(-(x/theta)^tau)
    where: The mean is $theta gamma(1 + 1/tau)$.
  pareto:
    caption: Pareto survival function
    maths: S(x) = (theta / (x + theta))^alpha
  pareto_moments:
    caption: Moment of order $k$ of a Pareto
    maths: E[X^k] = (k! theta^k) / prod(alpha - j for j in 1:k)
    where: $k$ is a whole number below $alpha$.
  lognormal_percentile:
    caption: Percentile of a lognormal
    maths: x_p = exp(mu + z_p sigma)
    where: $z_p$ is the standard normal's percentile at level $p$.
    problem: lognormal-large-claim
    equals: x_p
    with: {mu: ln(M), z_p: z}
  lognormal_moments:
    caption: Moment of order $k$ of a lognormal
    maths: E[X^k] = exp(k mu + (k^2 sigma^2) / 2)
  combination:
    caption: Variance of $a X + b Y$
    maths: '"variance" = a^2 sigma_X^2 + b^2 sigma_Y^2 + 2 a b Cov(X, Y)'
    problem: two-lines-normal
    equals: V
    with: {a: 1, b: -k, "Cov(X, Y)": C}

examples:
  worked: {problem: inflated-settlement, seed: 1, parts: a}
  finish: {problem: lognormal-large-claim, seed: 1, parts: b, leave: 2}

figures:
  three:
    show: [densities, large_claims]
    caption: >-
      Three distributions with the same mean. Their far right ends look alike, yet the Pareto has {times:.0} times as
      many claims above {large} thousand as the exponential.

exhibits:
  densities:
    plot:
      - {line: [sizes, exp(-sizes / average) / average], name: Exponential}
      - {line: [sizes, sizes * exp(-sizes / half) / half^2], name: Gamma}
      - {line: [sizes, alpha * theta^alpha / (sizes + theta)^(alpha + 1)], name: Pareto}
    x: Claim, in thousands
    y: Density
  large_claims:
    plot:
      - bars: [names, 1000 * above]
    x: Large claims per 1,000 claims

given:
  alpha: 3
  theta: 20
  large: 60
  names: [Gamma, Exponential, Pareto]

values:
  average: theta / (alpha - 1)
  half: average / 2
  sizes: seq(0, large, 0.8)
  above: "[exp(-large / half) * (1 + large / half), exp(-large / average), (theta / (large + theta))^alpha]"
  times: above[3] / above[2]
