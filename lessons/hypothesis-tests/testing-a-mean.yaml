format: 1
lesson: testing-a-mean
title: Testing an assumption about a mean
skills: [test.one-mean]
requires: [samples]
minutes: 12
readings: [Hogg 4.5, Hogg 4.6]
practice:
  lower-tailed-p-value: Other alternatives, and proportions
  lapse-rate-z: Other alternatives, and proportions
  faster-repairs-verdict: Other alternatives, and proportions
  mean-test-from-interval: Confidence intervals

terms:
  hypothesis test: A rule that uses data to decide whether to reject an assumption about a model.
  null hypothesis: The assumption $H_0$ that a test puts on trial, and keeps unless the data speak strongly against it.
  alternative hypothesis: The statement that a test turns to if it rejects the null hypothesis.
  test statistic: A number, worked out from the data, that measures how far they are from the null hypothesis.
  t distribution: A bell curve with heavier tails than the standard normal, which it nears as its degrees of freedom grow.
  significance level: The chance, chosen in advance, that a test rejects the null hypothesis when it is true.
  critical value: The cut-off beyond which a test statistic rejects the null hypothesis.
  one-sided test: A test that rejects only for a large departure in one stated direction.
  two-sided test: A test that rejects for a large departure in either direction.
  p-value: The chance, if the null hypothesis is true, of a test statistic at least as extreme as the one observed.
  confidence interval: A range, worked out from data, by a method that captures the true value with a stated probability.
  confidence level: The share of samples in which a confidence interval captures the true value.

text:
  Is it a real rise, or luck?: |
    A motor premium assumes that repairs at garage A cost {mu0} on average. Here are {n} of its bills, made up for
    this topic:

    {x}

    They average {average}. Is the assumption too low, or did we happen on some dear repairs?

    Suppose that the assumption is right, and ask how surprising our sample would be. The average has a standard
    error of {se:.1}, so it lies {t:.2} standard errors too high. Luck seldom goes that far.

    {luck}

  The t test: |
    That argument is a **hypothesis test**. The assumption on trial is the **null hypothesis**, $H_0: mu = mu_0$, where
    $mu$ is the true mean and $mu_0$ the assumed one. Its rival is the **alternative hypothesis**, here
    $H_1: mu > mu_0$.

    The evidence is a **test statistic**. From the mean $bar(x)$ and standard deviation $s$ of $n$ values, count
    standard errors:

    {statistic}

    Let the bills be normal. If we knew their true standard deviation $sigma$ and used it, this would be standard
    normal under $H_0$. It would then be called $z$, and the test a $z$ test.

    Using $s$ adds uncertainty. The statistic has the **t distribution** with $n - 1$ degrees of freedom: a bell
    with heavier tails. As the df grow, it nears the standard normal.

    1. Choose the **significance level** $alpha$, often 5%. It is the chance of rejecting $H_0$ when $H_0$ is true.
    2. Find the **critical value** $t_alpha$, the point with area $alpha$ above it.
    3. Reject $H_0$ if $t$ exceeds it. The result is then called significant.

    A t table has a row for each df. Open Tables in the app, or run `srmkit tables t`. This is our row, for {df} df:

    {row}

    Our {t:.2} lies between {points[3]:.3} and {points[4]:.3}. So we reject at the {half:.1%} level, but not at 1%.

    The **p-value** is the chance, under $H_0$, of a statistic at least as extreme as ours. A test rejects at
    every level above its p-value. The table shows only that ours is between 1% and {half:.1%}. Software gives {p:.3}.

  Other alternatives, and proportions: |
    Ours was a **one-sided test**. For $H_1: mu < mu_0$, turn it round, and reject if $t < -t_alpha$.

    For $H_1: mu != mu_0$, a gap in either direction counts. This **two-sided test** puts $alpha/2$ in each tail, and
    rejects if $abs(t) > t_(alpha/2)$. Its p-value is the area in both tails, which for us is {p_both:.3}.

    In a large sample, the population need not be normal, by the central limit theorem. Use the normal table, whose
    point with area $alpha$ above it is written $z_alpha$. Take care: in tests the subscript is the area above, whereas
    for a percentile $z_p$ it was the area below.

    A proportion is a mean of ones and zeros. Under $H_0: p = p_0$, each has variance $p_0 (1 - p_0)$. So, for a
    sample proportion $hat(p)$,

    {proportion}

    Hogg also allows $hat(p)$ in place of $p_0$ under the root. Use $p_0$ unless you are told otherwise.

  Confidence intervals: |
    Which values of $mu_0$ would a two-sided test keep? Those within $t_(alpha/2)$ standard errors of $bar(x)$:

    {interval}

    This is a **confidence interval** for $mu$. It captures the true mean in a share $1 - alpha$ of samples, which
    is its **confidence level**. Our 95% interval is ${average} +- {points[3]:.3} * {se:.1}$, or from {low:.0} to
    {high:.0}. A 90% interval would be narrower.

    So a two-sided 5% test rejects just the means that lie outside the 95% interval.

    In large samples, any roughly normal estimator, such as a maximum likelihood estimate, gives an interval of
    $z_(alpha/2)$ standard errors either side. For a proportion there is no $p_0$ to use, so the interval is

    {share_interval}

    You can also work backwards. A t interval's centre is $bar(x)$. Its half-width, or margin of error, divided by
    $t_(alpha/2)$, is the standard error. Those are all that any test of the mean needs.

    {worked}

    {finish}

  Traps, and how the exam asks: |
    - A p-value is not the chance that $H_0$ is true. It assumes that $H_0$ is true. A chance for $H_0$ itself
      would need a prior: a probability given to it before the data were seen.
    - Failing to reject does not prove $H_0$. The data may be too few to tell.
    - The alternative decides the number of tails, and is chosen before the data are seen. An interval may be
      two-sided although the test is not.
    - Hogg's $t_alpha$ has area $alpha$ above it. A table may be headed by the area below, or in both tails.

    Expect choices such as "reject at 5%, but not at 1%". Place the statistic between two entries in its row.

formulas:
  statistic:
    caption: t statistic for one mean
    maths: t = (bar(x) - mu_0) / (s / sqrt(n))
    where: It has $n - 1$ degrees of freedom.
    problem: mean-test-from-interval
    equals: t
  proportion:
    caption: z statistic for one proportion
    maths: z = (hat(p) - p_0) / sqrt(p_0 (1 - p_0) / n)
  interval:
    caption: Confidence interval for a mean
    maths: mu = bar(x) +- t_(alpha/2) * s / sqrt(n)
    where: $t_(alpha/2)$ has area $alpha/2$ above it, on $n - 1$ degrees of freedom.
    with: {t_(alpha/2): "qt(1 - alpha / 2, n - 1)"}
  share_interval:
    caption: Large-sample confidence interval for a proportion
    maths: p = hat(p) +- z_(alpha/2) * sqrt(hat(p) (1 - hat(p)) / n)
    with: {z_(alpha/2): "qnorm(1 - alpha / 2)"}

examples:
  worked: {problem: mean-test-from-interval, seed: 1, parts: b}
  finish: {problem: mean-test-from-interval, seed: 4, parts: c, leave: 2}

figures:
  luck:
    show: bell
    caption: >-
      Where the average would land, in standard errors, if the assumption were right. Only {p:.1%} of samples reach
      the shaded tail, which starts at our ringed result.

exhibits:
  bell:
    plot:
      - line: [grid, peak * (1 + grid^2 / df)^(-(df + 1) / 2)]
      - segments: [tail, 0 * tail, tail, peak * (1 + tail^2 / df)^(-(df + 1) / 2)]
      - highlight: [t, peak * (1 + t^2 / df)^(-(df + 1) / 2)]
    x: Standard errors above the assumed mean
    y: Density
  row:
    table: {Area above: areas, Point: "round(points, 3)"}
    across: true

given:
  x: {file: repairs.csv, column: bill_a}
  mu0: 1000
  areas: [0.1, 0.05, 0.025, 0.01]

values:
  n: len(x)
  df: n - 1
  average: mean(x)
  se: sd(x) / sqrt(n)
  t: (average - mu0) / se
  p: 1 - pt(t, df)
  p_both: 2 * p
  half: areas[3]
  points: qt(1 - areas, df)
  low: average - points[3] * se
  high: average + points[3] * se
  peak: gamma((df + 1) / 2) / (gamma(df / 2) * sqrt(df * pi))
  grid: seq(-4, 4, 0.1)
  tail: t + seq(0, 1.5, 0.05)
