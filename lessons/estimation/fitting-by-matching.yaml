format: 1
lesson: fitting-by-matching
title: Fitting by matching moments or percentiles
skills: [est.moments, est.percentile-matching]
requires: [sorted-samples, mixtures-and-tails]
minutes: 9
readings: [Tse 12.1]
practice:
  moments-gamma-scale: Matching moments
  percentile-pareto-median: Matching percentiles
  moments-mixture-weight: Matching moments
  percentile-exponential-raw: Matching percentiles
  percentile-lognormal-mean: Matching percentiles
  moments-pareto-fit: Matching moments
  moments-lognormal-median: Matching moments
  percentile-loglogistic-shape: Matching percentiles
  percentile-weibull-fit: Matching percentiles

terms:
  raw moment: The mean of a power of a variable, measured about zero and not about its mean.
  method of moments: Fitting a distribution by setting its first few moments equal to the sample's.
  percentile matching: Fitting a distribution by setting some of its percentiles equal to the sample's.

text:
  How likely is a claim that we have never seen?: |
    The largest of our {n} illustrative water-damage claims is {top} thousand. What is the chance of one above
    {big} thousand? Counting says none, which no actuary would believe. We need a curve that carries on past the
    data.

    So choose a type of distribution, say the gamma, and tune its parameters until it resembles the sample. It
    has two parameters, so we can make two features agree exactly. Try the mean and the spread.

    {by_moments}

    The fitted curve gives a chance of {tail:.1%}. That answer rests on our choice of the gamma as much as on the
    data.

  Matching moments: |
    The $k$th **raw moment** of a distribution is $E[X^k]$. The sample's version is the average of the $k$th
    powers of its $n$ values:

    {moment}

    The **method of moments** makes the two agree.

    1. Count the unknown parameters, and take that many moments, starting from the first.
    2. Write each of the model's moments in terms of the parameters, and set it equal to the sample's.
    3. Solve the equations. The solutions are the estimates, and are marked with a hat or a tilde.

    With one parameter, match the mean alone. An exponential's mean is $theta$, so $hat(theta) = m_1$. A uniform
    on $(0, theta)$ has mean $theta/2$, so $hat(theta) = 2 m_1$. For an unfamiliar density, integrate $x f(x)$
    first.

    With a shape and a scale, work with the ratio $r = m_2/m_1^2$. It does not depend on the units, so the scale
    cancels, and one equation in the shape is left. The mean then gives the scale.

    A gamma has $E[X] = alpha theta$ and $E[X^2] = alpha (alpha + 1) theta^2$. So $r = 1 + 1/alpha$, and

    {gamma_shape}

    Our claims have $m_1 = {m1}$ and $m_2 = {m2:.2}$, so $r = {r:.3}$. Then $hat(alpha) = {shape:.2}$, and
    $hat(theta) = m_1/hat(alpha) = {scale:.2}$.

    For a lognormal, the ratio is $e^(sigma^2)$. For a Pareto that starts at 0, it is
    $(2 (alpha - 1))/(alpha - 2)$. That needs $alpha > 2$, and is then above 2, so no such Pareto can match our claims.

    {worked}

  Matching percentiles: |
    One huge claim can dominate $m_2$, and a heavy-tailed model may have no second moment at all. Percentiles
    suffer from neither trouble.

    **Percentile matching** picks one level $p$ for each parameter. At each, it finds the sample's smoothed
    percentile $hat(pi)_p$, and makes the model's distribution function pass through that point:

    $$F(hat(pi)_p) = p$$

    With two parameters, one choice is the quartiles: the percentiles at levels one quarter and three quarters.

    For an exponential matched at the median, $1 - e^(-hat(pi)_p/theta) = 1/2$. Our median is {middle}, so
    $hat(theta) = {middle}/ln(2) = {by_median:.2}$. Matching the mean gave {m1}: different features give different
    fits.

    A Weibull has survival function $S(x) = exp(-(x/theta)^tau)$. Take logs, and $H = -ln(S(x)) = (x/theta)^tau$.
    This $H$ is the area under the hazard rate up to $x$, called the cumulative hazard.

    Let the two percentiles be $x_1$ and $x_2$. At level $p$, the survival function must be $1 - p$, so
    $H = -ln(1 - p)$. The two levels give $H_1$ and $H_2$. Dividing cancels the
    scale, and leaves $H_2/H_1 = (x_2/x_1)^tau$. Take logs again:

    {weibull_shape}

    Either point then gives the scale, as $hat(theta) = x_1/H_1^(1/hat(tau))$.

    {by_percentiles}

    For a lognormal, solve $ln(hat(pi)_p) = mu + sigma Phi^(-1)(p)$ at both levels. Here $Phi^(-1)(p)$ is the
    standard normal point with area $p$ below it.

    Once it is fitted, use the model like any other. To find one of its percentiles, solve $F(x) = p$ for $x$.

    {finish}

  Traps, and how the exam asks: |
    - Sample moments divide by $n$. If you match a variance, use $m_2 - m_1^2$, and not $s^2$.
    - $m_2$ is the mean of the squares, not the variance.
    - "10% of claims are above this amount" gives $S$, not $F$.
    - A known parameter uses up no equation.

    Expect two totals or two percentiles, and a question about the fitted model: a tail probability, or a high
    percentile. Keep several digits of the shape, since later steps magnify its rounding.

formulas:
  moment:
    caption: Raw moment of a sample
    maths: m_k = 1/n * sum(x_i^k)
    with: {x_i: x, n: len(x)}
  gamma_shape:
    caption: Gamma shape by the method of moments
    maths: hat(alpha) = m_1^2 / (m_2 - m_1^2)
    where: $m_1$ and $m_2$ are the sample's first two raw moments.
  weibull_shape:
    caption: Weibull shape by percentile matching
    maths: hat(tau) = ln(H_2 / H_1) / ln(x_2 / x_1)
    where: $H_j = -ln(1 - p_j)$, where $x_j$ is the percentile at level $p_j$.
    problem: percentile-weibull-fit
    equals: tau_hat
    with: {H_1: H_a, H_2: H_b, x_1: a, x_2: b}

examples:
  worked: {problem: moments-pareto-fit, seed: 1, parts: a}
  finish: {problem: percentile-weibull-fit, seed: 2, parts: b, leave: 2}

figures:
  by_moments:
    show: gamma_fit
    caption: The claims' staircase, and the gamma distribution function with the same mean and variance.
  by_percentiles:
    show: weibull_fit
    caption: >-
      The claims at their smoothed levels. A Weibull with shape {tau:.2} and scale {theta:.2} passes exactly through
      the ringed percentiles, at levels {levels[1]} and {levels[2]}.

exhibits:
  gamma_fit:
    plot:
      - line: ["join(0, sort(join(y, y)), 24)", "sort(join(0:n, 0:n)) / n"]
      - line: [grid, "pchisq(2 * grid / scale, 2 * shape)"]
    x: Claim, in thousands
    y: Share at or below
  weibull_fit:
    plot:
      - points: [y, "(1:n) / (n + 1)"]
      - line: [grid, 1 - exp(-(grid / theta)^tau)]
      - highlight: [matched, levels]
    x: Claim, in thousands
    y: Level

given:
  x: {file: water.csv, column: claim}
  big: 20
  levels: [0.25, 0.75]

values:
  n: len(x)
  y: sort(x)
  top: max(x)
  m1: mean(x)
  m2: mean(x^2)
  r: m2 / m1^2
  shape: 1 / (r - 1)
  scale: m1 / shape
  tail: 1 - pchisq(2 * big / scale, 2 * shape)
  middle: median(x)
  by_median: middle / ln(2)
  ranks: (n + 1) * levels
  matched: "[y[floor(k)] + (k - floor(k)) * (y[floor(k) + 1] - y[floor(k)]) for k in ranks]"
  H: -ln(1 - levels)
  tau: ln(H[2] / H[1]) / ln(matched[2] / matched[1])
  theta: matched[1] / H[1]^(1 / tau)
  grid: seq(0, 24, 0.4)
