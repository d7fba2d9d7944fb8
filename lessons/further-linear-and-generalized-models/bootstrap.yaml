format: 1
lesson: bootstrap
title: The bootstrap
skills: [elm.bootstrap]
requires: [sorted-samples, standard-errors, plots-of-data-and-fit]
minutes: 10
readings: [ISLR 5.2, ISLR 5.3.4]
practice:
  bootstrap-repeat-chance: Working it out exactly
  bootstrap-loss-ratio: Resample, recompute, and measure the spread
  bootstrap-facts: Resample, recompute, and measure the spread
  bootstrap-exact-median: Working it out exactly

terms:
  bootstrap sample: A sample drawn with replacement from the data, with as many rows as the data have.
  bootstrap standard error: The standard deviation of a statistic's values over many bootstrap samples.

text:
  How sure is an estimate with no formula?: |
    A reinsurer pays the part of each claim above {retention} thousand. Of the total cost of our {n} made-up injury
    claims, it would pay {estimate:.1%}. How different might that share be for another {n} claims?

    We have a formula for the standard error of a mean, but none for this share. If we could draw many new samples from
    the population, we would work out the share in each, and look at the spread.

    We cannot. But the sample is our best picture of the population. So draw the new samples from the sample itself.

    {spread}

    The way that these shares scatter round our estimate imitates the way that our estimate scatters round the truth.

  Resample, recompute, and measure the spread: |
    A **bootstrap sample** draws $n$ observations at random from the $n$ that we have, with replacement. Each one is put
    back before the next draw, so some appear twice or more, and others not at all. This is sampling from the empirical
    distribution. Without replacement, we would only get the same data in a new order.

    1. Draw a bootstrap sample. Draw whole rows, so that a loss stays with its premium, or a response with its
       predictors.
    2. Work out the statistic from it, exactly as for the real data. A row counts as often as it was drawn.
    3. Repeat, until there are $B$ values, $r_1, ..., r_B$, with mean $bar(r)$.
    4. Take their sample standard deviation. That is the **bootstrap standard error**:

    {error}

    With $B = {most}$, the reinsurer's share of {estimate:.1%} has a standard error of {SE:.1} percentage points. It
    rests on a few large claims, and is far from certain.

    A larger $B$ makes the standard error steadier, not smaller: it may move either way, by chance. Only more real data
    can make the estimate more precise.

    {worked}

    The same steps serve for a median, a regression coefficient or a prediction. They assume no family of
    distributions. But they do assume that the rows are independent, and typical of the population.

    The least squares formula for a standard error assumes more. It treats the predictors as fixed, and its estimate of
    the error variance relies on the model being right. So when a line is fitted to a curved relationship, the
    bootstrap's standard error is usually the more reliable.

  Working it out exactly: |
    A bootstrap sample is $n$ independent draws, each with chance $1/n$ for every row. So small cases need no
    simulation.

    One draw hits one of $m$ named rows with probability $m/n$, so the number of hits is binomial. All $n$ draws miss
    them with probability

    {absent}

    For one row of our {n}, that is {missed:.3}. As $n$ grows it tends to $e^(-1)$, so a large bootstrap sample holds
    about {held:.0%} of the original rows.

    We can also find a statistic's whole distribution. Take the median of an odd number $n$ of different values, which
    has rank $h = (n + 1)/2$. A bootstrap median must be one of those values.

    One draw is at or below the $k$th smallest value with probability $q = k/n$. The median is at or below it when at
    least $h$ of the draws are. Their number is binomial, so the median's distribution function there is

    {median}

    The jump in $F$ at each value $x$ is the probability $p$ that the median equals it.

    For three claims of {three:and}, the median is the smallest when at least two draws are. That has probability
    $3 (1/3)^2 (2/3) + (1/3)^3 = {p[1]:.3}$. The largest has the same chance, which leaves {p[2]:.3} for the middle one.

    This distribution has mean $mu = sum(p x) = {mu:.2}$, and standard deviation $sqrt(sum(p (x - mu)^2)) = {exact:.2}$.
    That is the value which the bootstrap standard error approaches as $B$ grows.

    {finish}

  Traps, and how the exam asks: |
    - Do not divide by $sqrt(B)$. The standard deviation of the bootstrap values is already the standard error.
    - Measure the spread about the mean of the bootstrap values, not about the original estimate.
    - For a ratio of totals, work out both totals again in each sample. Do not average the rows' own ratios.
    - Rows are not left out independently. Missing one makes the others more likely to be drawn.
    - Cross-validation splits the data without replacement, to estimate test error. The bootstrap measures how much an
      estimate varies.

    Expect a few listed bootstrap samples, or the chance that a sample holds a given observation.

formulas:
  error:
    caption: Bootstrap standard error
    maths: SE = sqrt(sum((r_b - bar(r))^2) / (B - 1))
    where: $r_b$ is the statistic in the $b$th of $B$ bootstrap samples, and $bar(r)$ is the mean of these.
    problem: bootstrap-loss-ratio
    equals: SE
    with: {r_b: r, bar(r): r_bar, B: resamples}
  absent:
    caption: Chance that a bootstrap sample leaves out all of $m$ named rows
    maths: P("none") = (1 - m/n)^n
    problem: bootstrap-exact-median
    equals: absent
    with: {n: size}
  median:
    caption: Distribution function of a bootstrap median, at the $k$th smallest value
    maths: F = sum(binomial(n, j) q^j (1 - q)^(n - j) for j in h:n)
    where: $n$ is odd, $h = (n + 1)/2$ and $q = k/n$.
    problem: bootstrap-exact-median
    equals: F[2]
    with: {n: size, h: half, q: "q[2]"}

examples:
  worked: {problem: bootstrap-loss-ratio, seed: 1}
  finish: {problem: bootstrap-exact-median, seed: 1, parts: b, leave: 2}

figures:
  spread:
    show: resampled
    controls:
      B: {label: Number of new samples, one_of: [25, 50, 100, 200, 400]}
    states: [{B: 400}, {B: 50}]
    caption: >-
      The reinsurer's share in {B} samples, each drawn from our own claims. Their standard deviation is {so_far:.1}
      percentage points. The line is the original estimate.

exhibits:
  resampled:
    plot:
      - histogram: ["shares[1:B]", "seq(0, 30, 2)"]
      - vline: 100 * estimate
      - extent: [0, 28, 0, 5]
    x: Reinsurer's share, in percent
    y: Samples

seed: 1
given:
  cost: {file: injuries.csv, column: cost}
  retention: 15
  most: 400
  B: 400
  draws: {formula: "[resample(cost, len(cost)) for b in 1:most]"}
  three: [2, 5, 11]

values:
  n: len(cost)
  estimate: sum((cost > retention) * (cost - retention)) / sum(cost)
  shares: 100 * rowsums((draws > retention) * (draws - retention)) / rowsums(draws)
  SE: sd(shares)
  so_far: sd(shares[1:B])
  missed: (1 - 1 / n)^n
  held: 1 - exp(-1)
  q: (1:3) / 3
  p: diff(join(0, 3 * q^2 * (1 - q) + q^3))
  mu: sum(p * three)
  exact: sqrt(sum(p * (three - mu)^2))
