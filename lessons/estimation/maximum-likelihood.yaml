format: 1
lesson: maximum-likelihood
title: Maximum likelihood
skills: [est.mle]
requires: [judging-estimators]
minutes: 12
readings: [Hogg 4.1, Hogg 6.1, Hogg 6.4, Tse 12.3]
practice:
  mle-damage-ratio: Finding the peak
  mle-poisson-table: Using the estimate
  mle-pareto-shape: Finding the peak
  mle-inverse-weibull: Using the estimate
  mle-shifted-delay: When the peak is at an edge

terms:
  likelihood: The probability or density of the observed data, viewed as a function of the parameters.
  maximum likelihood estimate: The value of the parameters at which the likelihood is greatest.
  log-likelihood: The natural logarithm of the likelihood.
  score function: The derivative of the log-likelihood with respect to a parameter.
  invariance: The rule that a function of a maximum likelihood estimate is that function's maximum likelihood estimate.
  support: The set of values that a random variable can take.

text:
  Which value explains the claims best?: |
    Suppose that our {n} illustrative water-damage claims are exponential. Which mean should go into the price?

    Try each candidate in turn, and ask how likely it makes the claims that we saw. A mean of 2 thousand makes the
    claim of {top} thousand very surprising. A mean of {far} thousand makes it surprising that so many are small.
    Somewhere between is the mean that surprises us least.

    {peak}

    This one idea gives an estimator for almost any model, and many of the methods in this course rest on it.

  Finding the peak: |
    Let $f(x)$ be the density of one value, or its probability if it is a count. It depends on a parameter $theta$.
    The values $x_1, ..., x_n$ are independent, so multiply:

    $$L(theta) = f(x_1) f(x_2) * ... * f(x_n)$$

    This is the **likelihood**. The data are fixed, and $theta$ varies. The $theta$ that makes it greatest is the
    **maximum likelihood estimate**, or MLE, written $hat(theta)$.

    A sum is easier to differentiate than a product, and taking logs does not move the peak. So use the
    **log-likelihood**:

    {loglik}

    1. Write the log of one value's density. If you are given the distribution function, differentiate it first.
    2. Add over the sample, and drop the terms that do not involve $theta$.
    3. Differentiate in $theta$. The result, $U = ell'(theta)$, is the **score function**, or score.
    4. Solve $U = 0$, and check that the score passes from positive to negative there.

    An exponential claim has log density $-ln(theta) - x/theta$. So

    $$ell = -n ln(theta) - sum(x_i)/theta$$

    $$U = -n/theta + sum(x_i)/theta^2$$

    The score is 0 at $hat(theta) = bar(x)$, which for our claims is {average}.

    The example fits a Pareto that starts at a known threshold $theta$. Its unknown parameter is the shape $alpha$.

    {worked}

    That answer holds for any single-parameter Pareto sample:

    {pareto}

  Using the estimate: |
    To estimate a function $g(theta)$, put the estimate in: its MLE is $g(hat(theta))$. This is **invariance**. Our
    MLE of the chance that a claim exceeds {t} thousand is $e^(-{t}/{average}) = {tail:.3}$.

    Some results are worth knowing by heart.

    - The MLE of the mean is $bar(x)$ for the exponential, Poisson, geometric and normal. The same holds for a
      gamma with known shape, and for a binomial with a known number of trials.
    - By invariance, that gamma's scale is $bar(x)/alpha$, and that binomial's probability is the share of
      trials that succeed.
    - With several categories, each one's probability is estimated by its share of the sample.
    - For a lognormal, fit a normal to the logs of the values.
    - For the Laplace density $exp(-abs(x - theta))/2$, the MLE is the sample median, which has the least total
      distance to the values.

    With two parameters, set the slope in each to 0. For the normal variance, that gives divisor $n$:

    {normal}

    So an MLE can be biased. But under mild conditions it is consistent, as the picture suggests.

    {sharpening}

    The next problem finds an MLE, and then uses invariance.

    {finish}

  When the peak is at an edge: |
    The **support** of a distribution is the set of values that it can take. If a parameter sets an end of the
    support, the score may never be 0.

    Suppose that claims are uniform on $(0, theta)$. A $theta$ below the largest claim makes that claim impossible,
    so the likelihood is 0. From there on it is $1/theta^n$, which falls. So the MLE is the largest claim.

    {cliff}

    A lower end works the other way. Let a delay be a fixed wait $delta$, plus an exponential time with mean
    $theta$. Raising $delta$ raises every density $e^(-(x - delta)/theta)/theta$, until it passes the shortest
    delay. So $hat(delta)$ is the smallest value. Hold it there, and the score in $theta$ gives
    $hat(theta) = bar(x) - hat(delta)$.

    If a parameter is restricted to a range, and the likelihood's one peak lies outside it, take the nearer end of
    the range. An MLE need not be unique: for a uniform on $(theta, theta + 1)$, every $theta$ that covers the data
    has the same likelihood.

  Traps, and how the exam asks: |
    - Drop a factor only if it is free of the parameter. The Pareto's $theta^alpha$ involves $alpha$, even when
      $theta$ is known.
    - A term such as $ln(theta)$ appears once for each value, so it is multiplied by $n$.
    - Look at the support before you differentiate.
    - The likelihood is not a probability distribution for $theta$.
    - Our score is the whole sample's. Hogg's is one value's, so it must be summed before it is set to 0.

    Expect an unfamiliar density and a handful of values. The question may want a probability or a percentile, so
    do not stop at $hat(theta)$.

formulas:
  loglik:
    caption: Log-likelihood of a random sample
    maths: ell(theta) = sum(ln(f(x_i)))
    with: {f(x_i): densities}
  pareto:
    caption: MLE of a single-parameter Pareto's shape
    maths: hat(alpha) = n / sum(ln(x_i / theta))
    where: $theta$ is the known lower end.
    problem: mle-pareto-shape
    equals: alpha_hat
    with: {x_i: x}
  normal:
    caption: MLE of a normal variance
    maths: hat(sigma)^2 = 1/n * sum((x_i - bar(x))^2)
    with: {x_i: x, bar(x): mean(x), n: len(x)}

examples:
  worked: {problem: mle-pareto-shape, seed: 3, parts: b}
  finish: {problem: mle-inverse-weibull, seed: 2, parts: b, leave: 2}

figures:
  peak:
    show: ours
    caption: How likely each mean makes our claims, as a share of the best. The peak is at {average} thousand.
  sharpening:
    show: growing
    controls:
      size: {label: Claims, one_of: [5, 10, 20, 40, 80, 160, 320]}
    states: [{size: 10}, {size: 160}]
    caption: >-
      The likelihood from {size} simulated exponential claims peaks at {estimate:.2}. The line marks the true mean,
      {truth}. With more claims, the curve closes round it.
  cliff:
    show: edge
    caption: A uniform model for our claims. The likelihood is greatest at the largest claim, where it jumps from 0.

exhibits:
  ours:
    plot:
      - line: [wide, "exp(n * (ln(average / wide) + 1 - average / wide))"]
      - highlight: [average, 1]
    x: Candidate mean, in thousands
    y: Relative likelihood
  growing:
    plot:
      - line: [near, "exp(size * (ln(estimate / near) + 1 - estimate / near))"]
      - vline: truth
      - extent: [1, 16, 0, 1]
    x: Candidate mean, in thousands
    y: Relative likelihood
  edge:
    plot:
      - line: ["join(10, top, ends)", "join(0, 0, (top / ends)^n)"]
      - highlight: [top, 1]
    x: Candidate upper end, in thousands
    y: Relative likelihood

seed: 4
given:
  x: {file: water.csv, column: claim}
  far: 20
  t: 10
  truth: 6
  size: 10
  more: {formula: "rexp(320, truth)"}

values:
  n: len(x)
  top: max(x)
  average: mean(x)
  tail: exp(-t / average)
  wide: seq(1, far, 0.25)
  estimate: mean(more[1:size])
  near: sort(join(seq(1, 4.5, 0.25), seq(4.6, 7.9, 0.1), seq(8, 16, 0.4), estimate))
  ends: top + seq(0, 9, 0.2)
