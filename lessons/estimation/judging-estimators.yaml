format: 1
lesson: judging-estimators
title: What makes an estimator good
skills: [est.bias-mse, est.consistency]
requires: [sorted-samples]
minutes: 12
readings: [Tse 10.1, Hogg 4.1, Hogg 5.1, Hogg 7.1]
practice:
  best-blend-of-means: Bias and mean squared error
  smallest-time-estimator: Bias and mean squared error
  limit-of-mean-square: Closing in on the truth
  maximum-closes-in: Closing in on the truth
  mse-padded-lapse-rate: Bias and mean squared error
  variance-divisor-mse: Bias and mean squared error
  uniform-rival-estimators: Bias and mean squared error
  consistency-facts: Closing in on the truth
  mse-scaled-maximum: Choosing the best multiple

terms:
  bias: The mean of an estimator over repeated samples, less the true value that it estimates.
  unbiased: Right on average, so that the estimator's expected value is the true value.
  mean squared error: The mean of the squared distance between an estimator and the true value.
  convergence in probability: Closing in on a value, so that the chance of missing it by any fixed margin tends to 0.
  consistency: The property of an estimator that converges in probability to the true value as the sample grows.
  law of large numbers: The result that a random sample's mean converges in probability to the population's mean.

text:
  Which rule should we trust?: |
    Two actuaries estimate the mean claim from our {n} illustrative water-damage claims. One takes the average.
    The other shades it down a little. Who is right? With the truth unknown, one sample cannot say.

    So judge the rule, and not its answer. Suppose that claims are exponential with mean {truth} thousand, and see
    how each rule does over all possible samples. A rule can miss in two ways: it can aim at the wrong place, and
    it can scatter.

    {shading}

  Bias and mean squared error: |
    Let $hat(theta)$ be an estimator of a parameter $theta$. Its **bias** is the error in its aim:

    {bias}

    It is **unbiased** if that is 0 for every $theta$. The sample mean is unbiased for the population's mean, and the
    sample variance for its variance $sigma^2$.
    With divisor $n$, the variance would have mean $((n - 1) sigma^2)/n$, which is too low. And although $S^2$ is
    unbiased, $S$ is too low for $sigma$ on average, since a mean square exceeds the squared mean.

    The **mean squared error**, $MSE = E[(hat(theta) - theta)^2]$, counts both kinds of miss. Any variable's mean
    square is its variance plus its squared mean. The error $hat(theta) - theta$ has the estimator's variance, and
    its mean is the bias. So

    {split}

    To find the two parts, use the rules from probability. The estimator $a X + b$ has mean $a E[X] + b$ and
    variance $a^2 Var(X)$. Both parts may depend on $theta$, so a rule can win at some true values and lose at
    others. Choosing the rule whose worst case is least bad is called minimax. The penalty for a miss, here
    its square, is known as the loss, which has nothing to do with an insured loss. The mean loss is called the risk,
    so here the risk is the MSE.

    {worked}

  Choosing the best multiple: |
    Take a statistic $Y$, and estimate $theta$ by $c Y$ for a constant $c$. Expand the squared error:

    $$MSE = c^2 E[Y^2] - 2 c theta E[Y] + theta^2$$

    This is a parabola in $c$. It is lowest where its slope is 0, at

    {multiple}

    This is usable only if the unknown $theta$ cancels. For the mean of $n$ exponential claims it does, since
    $E[Y] = theta$ and $E[Y^2] = theta^2 (1 + 1/n)$. So the best multiple is $n/(n + 1)$, or {best:.2} for
    our sample. The second actuary has a point: a little bias buys a larger fall in variance.

    Blending works alike. Independent unbiased estimators with variances $v_1$ and $v_2$, weighted by $w$ and
    $1 - w$, give $MSE = w^2 v_1 + (1 - w)^2 v_2$. That is lowest at $w = v_2/(v_1 + v_2)$.

    The next problem finds the best multiple of the largest loss, whose moments come from its density.

    {finish}

  Closing in on the truth: |
    Bias describes one sample size. We also want more data to bring us to the truth.

    {settling}

    Write $T_n$ for the estimator from $n$ values. **Convergence in probability** to $theta$ means that, for every
    margin $epsilon > 0$,

    $$P(abs(T_n - theta) > epsilon) -> 0$$

    as $n$ grows. An estimator with this property is consistent, or has **consistency**. It need never equal $theta$
    exactly. There are four ways to show it.

    1. Show that the bias and variance both tend to 0. Markov's inequality says that a variable that is never
       negative exceeds a positive $a$ with chance at most its mean divided by $a$. Applied to the squared error, it
       puts the chance of a miss at no more than $MSE/epsilon^2$. Without bias, that is called Chebyshev's inequality.
    2. Use the **law of large numbers**: the sample mean is consistent whenever the population's mean exists, even
       if its variance is infinite. So a vanishing MSE is enough, but not necessary.
    3. Apply a continuous function to one or more consistent estimators. So $exp(T_n)$ is consistent for
       $exp(theta)$. Likewise, the mean of the squares less $bar(X)^2$ is consistent for a finite variance. So is
       $S^2$, which differs by a factor that tends to 1.
    4. Find the chance directly. The largest of $n$ uniforms on $(0, theta)$ falls short by more than $epsilon$
       with probability $(1 - epsilon/theta)^n$, which tends to 0.

    The sample median closes in on the population's median, if that is unique.
    For a gamma, that is below the mean. The Cauchy
    distribution is symmetric, but its tails are so heavy that it has no mean. Its sample median finds the centre,
    while its sample mean is as scattered as a single value.

  Traps, and how the exam asks: |
    - Unbiased need not mean consistent. The first claim alone is unbiased for the mean, and never improves.
    - Consistent need not mean unbiased: try $bar(X) + 1/n$.
    - A vanishing variance is not enough. $bar(X) + 1$ settles on the wrong value.
    - A continuous function keeps consistency, but in general not unbiasedness. For exponential data, $1/bar(X)$ is
      consistent for the rate, but its mean is $n/(n - 1)$ times the rate.
    - Consistency says nothing about speed. In large normal samples, the median's variance is about $pi/2$ times the
      mean's, and both are consistent.

    Expect an unusual estimator, and a request for its bias or MSE. Remember to square the bias.

formulas:
  bias:
    caption: Bias of an estimator
    maths: Bias = E[hat(theta)] - theta
    problem: mse-padded-lapse-rate
    equals: bias_0
    with: {"E[hat(theta)]": (n * p_0 + a) / divisor, theta: p_0}
  split:
    caption: Mean squared error of an estimator
    maths: MSE = Var(hat(theta)) + Bias^2
    problem: mse-padded-lapse-rate
    equals: MSE
    with: {Var(hat(theta)): variance, Bias: bias_0}
  multiple:
    caption: Multiple of a statistic $Y$ with the least mean squared error
    maths: c^* = (theta E[Y]) / E[Y^2]
    problem: mse-scaled-maximum
    equals: c_best
    with: {"E[Y]": m_1, "E[Y^2]": m_2}

examples:
  worked: {problem: mse-padded-lapse-rate, seed: 1, parts: b}
  finish: {problem: mse-scaled-maximum, seed: 2, parts: b, leave: 2}

figures:
  shading:
    show: [aim, cost]
    controls:
      c: {label: Multiple of the average, from: 0.6, to: 1.2, by: 0.02}
    states: [{c: 1}, {c: 0.92}]
    caption:
      - The rule is {c} times the average. The upright line marks the truth, and the ring marks this rule.
      - {when: c = 1, text: "It is right on average, and its squared miss averages {mse:.2}."}
      - {when: c < 1, text: "It aims low but scatters less than the average. Its squared miss averages {mse:.2}."}
      - {when: c > 1, text: "It aims high and scatters more than the average. Its squared miss averages {mse:.2}."}
  settling:
    show: running
    caption: The average of a growing sample of simulated claims. It swings at first, then stays near the true mean.

exhibits:
  aim:
    plot:
      - line: [grid, density]
      - vline: truth
      - extent: [0, 14, 0, 0.4]
    x: Estimate
    y: Density
  cost:
    plot:
      - {line: [multiples, aim_cost + scatter_cost], name: Total}
      - {line: [multiples, scatter_cost], name: Scatter}
      - {line: [multiples, aim_cost], name: Aim}
      - highlight: [c, mse]
    x: Multiple of the average
    y: Mean squared miss
  running:
    plot:
      - line: [sizes, "cumsum(more)[sizes] / sizes"]
      - hline: truth
    x: Claims so far
    y: Average

seed: 4
given:
  x: {file: water.csv, column: claim}
  truth: 6
  c: 1
  more: {formula: "rexp(400, truth)"}

values:
  n: len(x)
  best: n / (n + 1)
  mse: truth^2 * ((c - 1)^2 + c^2 / n)
  grid: seq(0, 14, 0.2)
  scale: c * truth / n
  density: (grid / scale)^(n - 1) * exp(-grid / scale) / (scale * gamma(n))
  multiples: seq(0.6, 1.2, 0.02)
  aim_cost: truth^2 * (multiples - 1)^2
  scatter_cost: truth^2 * multiples^2 / n
  sizes: join(1:9, seq(10, 400, 5))
