format: 1
lesson: sorted-samples
title: Letting the sorted data speak
skills: [est.order-statistics, est.empirical, est.kernel]
requires: [samples]
minutes: 12
readings: [Hogg 4.1, Hogg 4.4, Tse 11.1]
practice:
  smoothed-claim-percentile: Smoothed percentiles
  kernel-uniform-density: Smoothing with a kernel
  median-claim-exceeds: The value at each rank
  uniform-rank-gap: Smoothed percentiles
  exponential-rank-mean: The value at each rank
  kernel-gaussian-chance: Smoothing with a kernel
  order-statistic-facts: The value at each rank
  second-largest-damage: The value at each rank
  smoothed-percentile-gap: Smoothed percentiles
  kernel-triangular-tail: Smoothing with a kernel

terms:
  empirical distribution function: The function that gives the share of a sample at or below each value.
  order statistic: The value that takes a given rank when a sample is sorted from smallest to largest.
  smoothed percentile: >-
    A sample percentile that puts the $k$th smallest of $n$ values at level $k/(n + 1)$, and interpolates between
    them.
  sample median: The middle value of a sorted sample, or the average of the two middle values.
  kernel: A small density that is centred on each observed value, to smooth a sample into a density estimate.
  bandwidth: The number that sets how far a kernel spreads either side of its centre.

text:
  What can we say with no model?: |
    A reinsurer asks what share of water-damage claims exceed {t} thousand. We have no model yet, but we can sort
    our {n} illustrative claims, in thousands, and count:

    {y}

    Of these, {above} are larger. Counting in that way at every amount draws a staircase.

    {stairs}

    This is the **empirical distribution function** $F_n (x)$: the share of the $n$ values that are at most $x$.
    It treats the sample as a distribution, with probability $1/n$ on each value. That distribution's mean is
    $bar(x)$, and its variance divides by $n$, not $n - 1$.

  The value at each rank: |
    Sort a random sample into $Y_1 < Y_2 < ... < Y_n$. Then $Y_k$, also written $X_((k))$, is the $k$th
    **order statistic**. Let the population be continuous, with distribution function $F$ and density $f$.

    The largest is at most $y$ only if all the values are. The smallest exceeds $y$ only if they all do. So

    {largest}

    {smallest}

    In general, $Y_k <= y$ when at least $k$ values are at most $y$, which is a binomial chance. For its density $g_k$,
    we need $k - 1$ values below $y$, one at it and $n - k$ above. Multiply those chances by the number of ways to
    assign the values to the three places. With $F$ and $f$ taken at $y$,

    {ranked}

    The joint density of two order statistics is counted in the same way, with five places: below, at, between, at and
    above. That of all $n$ is $n! f(y_1) * ... * f(y_n)$, for increasing values.

    For a mean, integrate $y g_k (y)$, or, for positive values, take the area under the survival function. The mean
    gap between two order statistics is the gap between their means, although they are dependent.

    For exponentials with mean $theta$, the smallest exceeds $y$ with chance $e^(-n y/theta)$, so it is exponential
    with mean $theta/n$. Having no memory, the other $n - 1$ then start afresh. So the gaps up the sorted sample,
    starting with that from 0 to $Y_1$, have means $theta/n, theta/(n - 1), ..., theta$.

    The **sample median** is the middle value of the sorted sample, or the average of the middle two. The
    sample's range is $Y_n - Y_1$.

    {worked}

  Smoothed percentiles: |
    Which percentile does $Y_k$ estimate? A value falls below the percentile at level $p$ with chance $p$. So the
    levels $F(X_i)$ are uniform on $(0, 1)$. And $n$ sorted uniforms cut their interval into $n + 1$ pieces of equal
    mean length. So on average, the share of the population below $Y_k$ is

    {level}

    The **smoothed percentile** $hat(pi)_p$ at level $p$ turns this round. It is also called the smoothed
    empirical percentile. A hat marks an estimate.

    1. Find the rank $(n + 1) p$. It must lie from 1 to $n$.
    2. Split it into a whole part $j$ and a fraction $h$.
    3. Go that fraction of the way from the $j$th smallest value to the next, which is called interpolation:

    {percentile}

    For our claims at level {p}, the rank is ${n_next} * {p} = {rank}$. So go {h} of the way from {lower} to
    {upper}, which gives {smoothed}. At level one half, this rule gives the sample median.

    If the percentile and one of its two neighbours are known, the same equation gives the other.

  Smoothing with a kernel: |
    The staircase says that only {n} claim sizes are possible. To get a density, replace each claim by a small
    density centred on it, called a **kernel**, and average them. The result is a kernel density estimate. The
    **bandwidth** $b$ sets the kernels' width.

    {melting}

    Measure the distance from a claim $x_i$ in bandwidths, as $u = (x - x_i)/b$. The kernel's shape is $K(u)$.

    - Uniform, or rectangular: $K(u) = 1/2$ for $abs(u) <= 1$, and 0 beyond.
    - Triangular: $K(u) = 1 - abs(u)$ for $abs(u) <= 1$, and 0 beyond.
    - Gaussian: $K$ is the standard normal density, so $b$ is a standard deviation.

    Stretching a kernel to bandwidth $b$ divides its height by $b$, to keep its area at 1. So

    {kernel}

    For a probability, average areas in place of heights. A Gaussian kernel's area below $x$ is the normal table's
    at $u$. A triangle that does not reach $x$ lies wholly on one side. If it does reach, write $K$ for the number
    $K(u)$. Then $x$ cuts off a corner with base $b K$ and height
    $K/b$, and so with area $K^2/2$. The corner is on the side away from the claim.

    Take the chance of exceeding {t}, with bandwidth {wide}. The claim of {under} has $K = {K_under}$, so only its
    corner, {area_under}, lies above {t}. The claim of {over} has $K = {K_over}$, so all but its corner does, which
    is {area_over}. The {beyond} larger claims count 1 each, and the rest 0. Over all {n}, the average is {chance:.3}.

    {finish}

  Traps, and how the exam asks: |
    - Ranks count from the smallest. The second largest has $k = n - 1$.
    - The rank of a percentile is $(n + 1) p$, not $n p$. Hogg's main rule rounds that rank down, and gives
      our interpolation as a variant. Software may use other rules.
    - You may be asked to recover a lost claim from a percentile. It still counts in $n$, and putting it back moves
      every larger value up one rank.
    - Here a uniform or triangular kernel's bandwidth is half its base. Hogg calls the rectangle's whole base its
      bandwidth, so check which is meant.
    - Average over all $n$ claims, including those whose kernels do not reach the point.

    Expect a short list of claims. Sort it first, and sketch the kernels.

formulas:
  largest:
    caption: Distribution of the largest of $n$ values
    maths: P(Y_n <= y) = F(y)^n
    with: {F(y): F}
  smallest:
    caption: Survival function of the smallest of $n$ values
    maths: P(Y_1 > y) = (1 - F(y))^n
    with: {F(y): F}
  ranked:
    caption: Density of the $k$th smallest of $n$ values
    maths: g_k(y) = n! / ((k - 1)! (n - k)!) * F^(k - 1) * (1 - F)^(n - k) * f
    where: The population's $F$ and $f$ are taken at $y$.
  level:
    caption: Mean level of the $k$th smallest of $n$ values
    maths: E[F(Y_k)] = k / (n + 1)
  percentile:
    caption: Smoothed empirical percentile
    maths: hat(pi)_p = (1 - h) y_j + h y_(j+1)
    where: The rank $(n + 1) p$ has whole part $j$ and fraction $h$, and $y_j$ is the $j$th smallest value.
    problem: smoothed-percentile-gap
    equals: pi_q
    with: {h: fraction, y_j: "z[k]", y_(j+1): "z[k + 1]"}
  kernel:
    caption: Kernel density estimate
    maths: hat(f)(x) = 1 / (n b) * sum(K((x - x_i)/b))
    where: $K$ is the kernel and $b$ the bandwidth.
    problem: kernel-triangular-tail
    equals: f_hat
    with: {K((x - x_i)/b): K}

examples:
  worked: {problem: median-claim-exceeds, seed: 1}
  finish: {problem: kernel-uniform-density, seed: 2, leave: 1}

figures:
  stairs:
    show: staircase
    caption: The share of claims at or below each amount. It jumps by the same step at every claim.
  melting:
    show: smooth
    controls:
      b: {label: Bandwidth, from: 1, to: 6, by: 0.5}
    states: [{b: 1}, {b: 4}]
    caption:
      - Triangular kernels with bandwidth {b}, averaged. The points mark the claims.
      - {when: b < 2.5, text: "Narrow kernels leave bumps that are accidents of this sample."}
      - {when: b >= 2.5, text: "Wide kernels smooth the bumps, but blur the shape and spill below zero."}

exhibits:
  staircase:
    plot:
      - line: ["join(0, sort(join(y, y)), 18)", "sort(join(0:n, 0:n)) / n"]
    x: Claim, in thousands
    y: Share at or below
  smooth:
    plot:
      - line: [grid, density]
      - points: [y, 0 * y]
      - extent: [-6, 22, 0, 0.14]
    x: Claim, in thousands
    y: Estimated density

given:
  x: {file: water.csv, column: claim}
  t: 10
  p: 0.7
  wide: 2.25
  b: 1

values:
  n: len(x)
  y: sort(x)
  above: sum(x > t)
  n_next: n + 1
  rank: n_next * p
  h: rank - floor(rank)
  lower: y[floor(rank)]
  upper: y[floor(rank) + 1]
  smoothed: lower + h * (upper - lower)
  under: max(x[x < t])
  over: min(x[x > t])
  K_under: 1 - (t - under) / wide
  K_over: 1 - (over - t) / wide
  area_under: K_under^2 / 2
  area_over: 1 - K_over^2 / 2
  beyond: above - 1
  chance: (area_under + area_over + beyond) / n
  grid: seq(-6, 22, 0.25)
  distances: "[abs(grid - claim) for claim in x]"
  heights: 1 - distances / b
  density: colsums((heights + abs(heights)) / 2) / (n * b)
