format: 1
lesson: errors-and-power
title: Two kinds of error, and power
skills: [test.errors-power]
requires: [testing-a-mean, sorted-samples]
minutes: 12
readings: [Hogg 4.5, Hogg 4.6]
practice:
  poisson-test-size: One function for both errors
  match-test-outcomes: The power of a z test
  press-most-powerful-study: The power of a z test
  missing-a-fall: The power of a z test
  binomial-test-power: One function for both errors
  power-second-study: How large a sample?
  power-of-largest-loss: One function for both errors

terms:
  Type I error: Rejecting a null hypothesis that is true.
  Type II error: Failing to reject a null hypothesis that is false.
  critical region: The set of outcomes for which a test rejects the null hypothesis.
  power function: The chance that a test rejects, as a function of the true value of the parameter.
  size: The greatest chance that a test rejects, among the values that the null hypothesis allows.
  power: The chance that a test rejects the null hypothesis, at a stated value in the alternative.

text:
  Would we notice a rise?: |
    A premium assumes that a garage's repairs cost {mu0} on average. Each year, we test that on a sample of bills.
    If the true mean rose to {mu1}, would the test notice?

    Take the bills to be normal, with a known standard deviation of {sigma}, close to that of our illustrative
    sample. The test raises the alarm when the average bill passes a cut-off. It can go wrong in two ways: a false
    alarm, or a real rise that it misses.

    {parting}

  One function for both errors: |
    A false alarm, rejecting $H_0$ when it is true, is a **Type I error**. A miss, keeping $H_0$ when it is false,
    is a **Type II error**.

    The outcomes that lead a test to reject make up its **critical region**. The chance of landing there depends on
    the true parameter $theta$. As a function of $theta$, it is called the **power function**.

    - At the null value, it is the chance of a Type I error. This is the test's **size** $alpha$, or significance
      level. If $H_0$ allows a range of values, the size is the worst case: the maximum, or supremum, over them.
    - At a value in the alternative, it is the test's **power**. The chance of a Type II error there is written
      $beta$, and the power is $1 - beta$.

    The same three steps work for any test with one cut-off.

    1. Write the chance of the critical region, in terms of $theta$ and the cut-off $c$.
    2. Put in the null value, set the result equal to $alpha$, and solve for $c$.
    3. Keep that $c$, and put in the alternative value to get the power.

    With a count, there may be no cut-off that gives exactly the level that you want. Then add up the probabilities
    from the extreme end, and take the largest region whose size does not exceed that target. Check whether a count
    equal to the cut-off is in the region. A randomised test reaches the target exactly. If the count is the next one
    outside the region, it rejects by lottery, with just the chance that makes up the shortfall in size.

    The statistic need not be a mean. In this example it is the largest loss, which is at most $c$ only if every
    loss is.

    {worked}

  The power of a z test: |
    Test $H_0: mu = mu_0$ against $H_1: mu > mu_0$, from $n$ normal values with known standard deviation $sigma$. Let
    $z_alpha$ be the standard normal point with area $alpha$ above it. The test rejects when $bar(X)$ exceeds

    $$c = mu_0 + z_alpha sigma/sqrt(n)$$

    If the true mean is $mu$, then $bar(X)$ is normal about $mu$, with the same standard error. So the power is
    $Phi((mu - c)/(sigma/sqrt(n)))$, where $Phi$ is the standard normal distribution function. Put in $c$, and write
    $Phi^(-1)$ for reading the normal table backwards:

    {z_power}

    With {few} bills and a 5% level, the cut-off is {few_cut:.0}. A true mean of {mu1} is barely above that, so the
    power is only {few_power:.2}. We would miss the rise nearly half the time.

    Lowering $alpha$ moves the cut-off out. That makes false alarms rarer, but misses more common. A larger sample
    leaves $alpha$ where we set it, so the whole gain goes to power.

    For $H_1: mu < mu_0$, turn the test round. It rejects below $c = mu_0 - z_alpha sigma/sqrt(n)$, so its power is
    the chance that $bar(X)$ is below $c$.

    For a two-sided test, use $z_(alpha/2)$, and add the chances of passing each of its two cut-offs.

  How large a sample?: |
    Suppose that we want power $1 - beta$ at a mean of $mu_1$. The cut-off must lie $z_alpha$ standard errors above
    $mu_0$, and $z_beta$ standard errors below $mu_1$. The two distances fill the gap:

    $$mu_1 - mu_0 = (z_alpha + z_beta) sigma/sqrt(n)$$

    Here $z_beta = Phi^(-1)(1 - beta)$, the normal point with the wanted power below it. Solve for $n$:

    {sample_size}

    For 90% power against our rise, this gives {needed:.1}, so we need {whole} bills. The gap is squared, so spotting
    half the rise takes four times the sample.

    The same equation gives $sigma$, if you know a study's $n$ and its power.

    {finish}

  Traps, and how the exam asks: |
    - Power and $beta$ add to 1. The size is no part of that sum, since it is worked out under $H_0$.
    - When $n$ changes, the cut-off moves. Find it again before you find the power.
    - A large p-value says nothing about $beta$. The test may have little power.
    - If the null value is true and the statistic is continuous, the p-value falls below any $alpha$ with chance
      $alpha$. So it is uniform from 0 to 1, at every sample size.
    - False alarms add up. In {many} independent 5% tests of true hypotheses, the chance of at least one is
      $1 - {keep}^{many} = {some:.2}$.

    Expect a stated rule for rejecting, and a request for its size or power. Ask which value of the parameter is
    true, and whether you want the chance of rejecting or of keeping $H_0$.

formulas:
  z_power:
    caption: Power of an upper-tailed z test
    maths: Phi^(-1)("power") = (mu - mu_0) / (sigma / sqrt(n)) - z_alpha
    where: $mu$ is the true mean, and $z_alpha$ has area $alpha$ above it.
    problem: power-second-study
    equals: qnorm(power)
    with: {mu: mu_2, n: m, z_alpha: z_a}
  sample_size:
    caption: Sample size for a one-sided z test
    maths: n = (((z_alpha + z_beta) sigma) / (mu_1 - mu_0))^2
    where: The test has size $alpha$, and power $1 - beta$ at $mu_1$.
    problem: power-second-study
    equals: needed
    with: {z_alpha: z_a, z_beta: z_b, mu_1: mu_2}

examples:
  worked: {problem: power-of-largest-loss, seed: 1, parts: b}
  finish: {problem: power-second-study, seed: 2, parts: a, leave: 1}

figures:
  parting:
    show: curves
    controls:
      n: {label: Bills in the sample, from: 5, to: 50, by: 5}
    states: [{n: 10}, {n: 40}]
    caption: >-
      The average of {n} bills, if the mean is as assumed (left) and after the rise (right). The upright cut-off
      leaves 5% of the left curve above it. It catches the rise in {caught:.0%} of samples, which are shaded.

exhibits:
  curves:
    plot:
      - line: [mu0 + se * z, height]
      - line: [mu1 + se * z, height]
      - segments: [shade, 0 * shade, shade, 100 * exp(-((shade - mu1) / se)^2 / 2) / (se * sqrt(2 * pi))]
      - vline: cut
      - extent: [750, 1350, 0, 1.6]
    x: Average bill
    y: Density, in hundredths

given:
  mu0: 1000
  mu1: 1100
  sigma: 180
  n: 10
  few: 10
  many: 20
  alpha: 0.05

values:
  z_a: qnorm(1 - alpha)
  se: sigma / sqrt(n)
  cut: mu0 + z_a * se
  caught: 1 - pnorm((cut - mu1) / se)
  z: seq(-3, 3, 0.1)
  height: 100 * exp(-z^2 / 2) / (se * sqrt(2 * pi))
  shade: cut + seq(0, 1, 0.04) * (mu1 + 3 * se - cut)
  few_cut: mu0 + z_a * sigma / sqrt(few)
  few_power: 1 - pnorm((few_cut - mu1) * sqrt(few) / sigma)
  needed: ((z_a + qnorm(0.9)) * sigma / (mu1 - mu0))^2
  whole: ceil(needed)
  keep: 1 - alpha
  some: 1 - keep^many
