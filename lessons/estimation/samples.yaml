format: 1
lesson: samples
title: What a sample says about its source
skills: [est.sample-moments]
requires: [claim-sizes]
minutes: 12
readings: [Hogg 2.8, Hogg 4.1]
practice:
  claims-for-a-margin: The sample mean and variance
  merged-claim-samples: Merging two summaries
  sample-spread-percentile: How far a variance strays
  miskeyed-claim-variance: The sample mean and variance

terms:
  population: The distribution from which a sample is drawn.
  parameter: A fixed number, usually unknown, that describes a model or distribution.
  sample: The observations that we happen to have, out of all those that could have arisen.
  random sample: A sample whose values are independent draws from one distribution.
  statistic: A number that can be worked out from a sample alone.
  estimator: A rule that turns a sample into an estimate, and so is a random variable.
  sampling distribution: The distribution of a statistic over all the samples that could have been drawn.
  sample mean: The plain average of the values in a sample.
  standard error: The standard deviation of an estimator, which usually has to be estimated too.
  sample variance: The sum of the squared distances of $n$ values from their mean, divided by $n - 1$.
  degrees of freedom: The number of values that are still free to vary once some quantities are estimated from them.
  sample standard deviation: The square root of the sample variance.
  chi-square distribution: The distribution of a sum of squares of independent standard normal variables.

text:
  How far can a few claims be trusted?: |
    So far, we have been told the distribution and asked about the claims. Now we have the claims, and want the
    distribution. Here are a home insurer's {n} water-damage claims, in thousands. They are made up.

    {x}

    They average {average}. Should the premium assume that? Another {n} claims would have given another average.
    To see how different, suppose that claims really are exponential with mean {truth}, and simulate many batches.

    {batches}

    The average is itself random. Most of statistics is about measuring that randomness.

  The sample mean and variance: |
    The distribution that the claims come from is the **population**. A fixed number that describes it, such as
    its mean $mu$ or variance $sigma^2$, is a **parameter**. The $n$ values that we see are a **sample**. In a
    **random sample**, they are independent draws from the population. We write $X_1, ..., X_n$ before they are
    seen, and $x_1, ..., x_n$ after.

    A **statistic** is anything worked out from the sample alone. One that aims at a parameter is an
    **estimator**, and the value that it gives is an estimate. A statistic's distribution over all possible
    samples, as pictured above, is its **sampling distribution**.

    The **sample mean** $bar(X) = sum(X_i)/n$ estimates $mu$, and has mean $mu$. The sum has variance
    $n sigma^2$, so $bar(X)$ has variance $sigma^2/n$. It is normal if the population is. If not, it is still
    roughly normal for large $n$, by the central limit theorem, as long as $sigma^2$ is finite.

    The **sample variance** estimates $sigma^2$. It is written $S^2$ before the data are seen, and $s^2$ after.

    {variance}

    Why $n - 1$? The distances from $bar(x)$ add to 0, so any $n - 1$ of them fix the last. They have $n - 1$
    **degrees of freedom**, or df. Their squares add to $(n - 1) sigma^2$ on average, so this divisor makes
    $S^2$ right on average. By hand, it is quicker to expand the square:

    {shortcut}

    The term $n bar(x)^2$ is the same as $(sum(x_i))^2/n$.

    The root $s$ is the **sample standard deviation**. An estimator's standard deviation is called its
    **standard error**, SE. For the mean that is $sigma/sqrt(n)$, which we estimate by

    {error}

    Our claims have $s = {s:.2}$. So their mean of {average} has an estimated standard error of {se:.2}. The
    first picture's spread is larger because it assumed $sigma = {truth}$, which is above this $s$.

    To keep a normal $bar(X)$ within a margin $d$ of $mu$, find the normal point $z$ that leaves half the allowed
    chance of a miss above it. Solve $d = z sigma/sqrt(n)$ for $n$, and round up.

  Merging two summaries: |
    Sometimes you have only each group's size $n_j$, mean $bar(x)_j$ and variance $s_j^2$. The overall mean
    $bar(x)$ weights the means by size.

    The squared distances from $bar(x)$ then add up in two parts. Within a group, they come to $(n_j - 1) s_j^2$.
    Between groups, each value adds the squared distance from its group's mean to $bar(x)$. Sum over the groups:

    {merged}

    {worked}

  How far a variance strays: |
    Square $r$ independent standard normal variables, and add them. The total has the **chi-square distribution**
    with $r$ degrees of freedom, written $chi^2 (r)$. It is the gamma with shape $r/2$ and scale 2, so its mean
    is $r$ and its variance is $2 r$.

    For a normal population, each $(X_i - mu)/sigma$ is standard normal, so their squares add to $chi^2 (n)$.
    Using $bar(X)$ in place of $mu$ costs one degree of freedom:

    $$((n - 1) S^2)/sigma^2 ~ chi^2 (n - 1)$$

    The wavy sign means "has the distribution", and the result is exact. In a normal sample, $bar(X)$ and $S^2$ are
    also independent.

    The chi-square is skewed, or lopsided. Its long tail is on the right, so it is called skewed to the right, or
    right-skewed. Claim sizes usually are too.

    {skewed}

    A chi-square table has a row for each df. Check whether its columns give the area below a point or above it.
    To see one, open Tables in the app, or run `srmkit tables chi-square`. This is part of the row for {df} df:

    {row}

    So in a normal sample of {n}, the ratio $S^2/sigma^2$ exceeds ${high:.2}/{df} = {ratio:.2}$ with probability
    5%. Then $S$ exceeds $sigma$ by a factor of more than $sqrt({ratio:.2}) = {root:.2}$.

    The next problem first recovers $sigma$ from a statement about $bar(X)$.

    {finish}

  Traps, and how the exam asks: |
    - $s$ is the spread of single claims, and $s/sqrt(n)$ is that of their mean. Only the second shrinks as $n$
      grows. Halving it takes four times the data.
    - Two groups' variances cannot be averaged to get the overall one. The gap between their means counts too.
    - The chi-square result needs a normal population. It would not hold for skewed claims like ours.

    Expect to be given $sum(x_i)$ and $sum(x_i^2)$ in place of the data. Check which divisor is wanted.

formulas:
  variance:
    caption: Sample variance
    maths: s^2 = sum((x_i - bar(x))^2) / (n - 1)
    with: {x_i: x, bar(x): mean(x), n: len(x)}
  shortcut:
    caption: Sample variance, from totals
    maths: s^2 = (sum(x_i^2) - n bar(x)^2) / (n - 1)
    with: {x_i: x, bar(x): mean(x), n: len(x)}
  error:
    caption: Standard error of a sample mean
    maths: SE = s / sqrt(n)
    problem: merged-claim-samples
    equals: se
    with: {s: sqrt(s2)}
  merged:
    caption: Sample variance of merged groups
    maths: s^2 = sum((n_j - 1) s_j^2 + n_j (bar(x)_j - bar(x))^2) / (n - 1)
    where: Group $j$ has size $n_j$, mean $bar(x)_j$ and sample variance $s_j^2$.
    problem: merged-claim-samples
    equals: s2
    with: {n_j: "[n_1, n_2]", s_j: "[s_1, s_2]", bar(x)_j: "[m_1, m_2]", bar(x): m}

examples:
  worked: {problem: merged-claim-samples, seed: 1, parts: a}
  finish: {problem: sample-spread-percentile, seed: 2, parts: b, leave: 2}

figures:
  batches:
    show: averages
    controls:
      size: {label: Claims in a batch, one_of: [6, 12, 24, 48, 96]}
    states: [{size: 12}, {size: 48}]
    caption: >-
      The averages of {repeats} batches of {size} claims. They centre on the true mean, which is marked, with a
      standard deviation of {scatter:.2}. Larger batches scatter less.
  skewed:
    show: chi_square
    caption: The chi-square density with {df} df. It is skewed to the right, and 5% of it lies beyond the line.

exhibits:
  averages:
    plot:
      - histogram: [means, "seq(0, 16, 0.5)"]
      - vline: truth
      - extent: [0, 16, 0, 180]
    x: Average claim in a batch
    y: Batches
  chi_square:
    plot:
      - line: [grid, density]
      - vline: high
    x: Value
    y: Density
  row:
    table: {Area below: areas, Point: "round(qchisq(areas, df), 2)"}
    across: true

seed: 1
given:
  x: {file: water.csv, column: claim}
  truth: 6
  size: 12
  repeats: 500
  sizes: [6, 12, 24, 48, 96]
  simulated: {formula: "[rgamma(repeats, k, truth / k) for k in sizes]"}
  areas: [0.025, 0.05, 0.95, 0.975]

values:
  n: len(x)
  average: mean(x)
  s: sd(x)
  se: s / sqrt(n)
  means: simulated[only(which(sizes = size))]
  scatter: sd(means)
  df: n - 1
  high: qchisq(0.95, df)
  ratio: high / df
  root: sqrt(ratio)
  grid: seq(0, 32, 0.5)
  density: grid^(df / 2 - 1) * exp(-grid / 2) / (2^(df / 2) * gamma(df / 2))
