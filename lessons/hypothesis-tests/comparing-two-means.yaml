format: 1
lesson: comparing-two-means
title: Comparing two groups
skills: [test.two-means]
requires: [errors-and-power]
minutes: 11
readings: [Hogg 4.5, Hogg 4.6, Hogg 6.5, Hogg 8.3.1]
practice:
  paired-estimates-t: Paired data
  reminder-renewal-rates: Two proportions
  pooled-gap-interval: Two independent samples
  two-adjusters-estimates: Paired data

terms:
  pooled variance: An average of groups' sample variances, weighted by their degrees of freedom.
  two-sample t test: A test of equal means in two independent normal samples that share one variance.
  paired t test: A one-sample t test on the differences within matched pairs.
  sample correlation: A number from −1 to 1 that says how closely paired data follow a rising or falling line.

text:
  Is one garage dearer?: |
    Our {n} illustrative bills from garage A average {mean_a}. Another {n}, for different cars at garage B, average
    {mean_b}. Should the insurer steer its customers to B?

    {garages}

    The gap is {gap}, but both averages are uncertain. So do as we did for one mean, and measure the gap in standard
    errors. The only new task is to find the standard error of a difference. That depends on how the data were
    collected.

  Two independent samples: |
    Let the groups have sizes $n_1$ and $n_2$, sample means $bar(x)_1$ and $bar(x)_2$, and sample variances $s_1^2$
    and $s_2^2$. The null hypothesis is that their true means are equal.

    The samples are independent, so the variances of the two means add. If both populations have variance $sigma^2$,
    the gap has variance $sigma^2 (1/n_1 + 1/n_2)$.

    Both samples tell us about $sigma^2$. The **pooled variance** weights each by its degrees of freedom:

    {pooled}

    The **two-sample t test** then uses

    {two_sample}

    For normal populations, this has the t distribution under $H_0$. It has $n_1 + n_2 - 2$ degrees of freedom, since
    two means were estimated. A confidence interval for the true gap is the observed gap, plus or minus
    $t_(alpha/2)$ standard errors.

    For the garages, $s_p = {sp:.1}$ and the standard error is {se:.1}. So $t = {t:.2}$, on {df} df. The two-sided 5%
    critical value is {critical:.3}, so we just fail to reject equal means.

    If the variances may differ, do not pool. Use the standard error $sqrt(s_1^2/n_1 + s_2^2/n_2)$, with the normal
    table if both samples are large.

  Two proportions: |
    Suppose that $x_1$ of $n_1$ customers renew in one group, and $x_2$ of $n_2$ in another. The observed rates are
    $hat(p)_1 = x_1/n_1$ and $hat(p)_2 = x_2/n_2$.

    Under $H_0$ they share one true rate. Estimate it from everyone, as $hat(p) = (x_1 + x_2)/(n_1 + n_2)$. One
    customer's variance is then $hat(p) (1 - hat(p))$, so

    {proportions}

    In large samples, this is roughly standard normal under $H_0$. The two-sided p-value is $2 (1 - Phi(abs(z)))$.
    Make no continuity correction, the half-unit shift for counts, unless you are told to.

    Hogg's main version does not pool. It divides the gap by the standard error below, which also gives a confidence
    interval for the gap. Use the version that the question names.

    {unpooled}

    {worked}

  Paired data: |
    Much of the scatter in bills comes from the cars, and not from the garages. A better design prices the same cars
    twice. Suppose that a rival quotes for each of A's {n} repairs.

    {pairs}

    These samples are not independent. So take the difference within each pair, and test whether the differences have
    mean 0. This is the **paired t test**. If the $n$ differences have mean $bar(d)$ and standard deviation $s_d$,

    {paired}

    It has $n - 1$ degrees of freedom, and assumes normal differences. Ours have $bar(d) = {d_bar}$ and
    $s_d = {s_d:.1}$, so $t = {t_paired:.2}$, which is significant even at 1%. Ignoring the pairing would give only
    {t_wrong:.2}.

    To see why, measure how closely the pairs $(x_i, y_i)$ move together. Their sample covariance adds the
    products $(x_i - bar(x)) (y_i - bar(y))$, and divides by $n - 1$. The **sample correlation** divides that by their
    standard deviations $s_x$ and $s_y$:

    {correlation}

    It lies from $-1$ to 1. Just as for random variables, the variance of a difference loses twice the covariance:

    {difference}

    Here $r = {r:.2}$, so nearly all the variance cancels. Pairing leaves the gap between the means alone. When
    $r$ is positive, it shrinks the gap's standard error.

    {finish}

  Traps, and how the exam asks: |
    - Decide on the design first. The same claims, cars or people measured twice are paired. Equal sample sizes
      alone do not make pairs.
    - For a difference of independent means, add the variances. Never add or subtract standard errors.
    - Pool variances, not standard deviations. Pool counts, not rates.
    - The pooled variance leaves out the gap between the means. It is not the variance of the merged sample.
    - To test for a gap other than 0, subtract it in the numerator of $t$.

    Expect summaries in place of data. You may have to work back from a statistic to a gap or a variance.

formulas:
  pooled:
    caption: Pooled variance
    maths: s_p^2 = ((n_1 - 1) s_1^2 + (n_2 - 1) s_2^2) / (n_1 + n_2 - 2)
  two_sample:
    caption: Two-sample t statistic
    maths: t = (bar(x)_1 - bar(x)_2) / (s_p sqrt(1/n_1 + 1/n_2))
    where: $s_p^2$ is the pooled variance. There are $n_1 + n_2 - 2$ degrees of freedom.
    problem: two-garages-variances
    equals: t
    with: {bar(x)_1: x_bar_A, bar(x)_2: x_bar_B, n_1: n_A, n_2: n_B}
  proportions:
    caption: z statistic for two proportions
    maths: z = (hat(p)_1 - hat(p)_2) / sqrt(hat(p) (1 - hat(p)) (1/n_1 + 1/n_2))
    where: $hat(p)$ is the proportion in both groups together.
    problem: reminder-renewal-rates
    equals: z
    with: {hat(p)_1: p_1, hat(p)_2: p_2}
  unpooled:
    caption: Unpooled standard error of a gap between two proportions
    maths: SE = sqrt((hat(p)_1 (1 - hat(p)_1)) / n_1 + (hat(p)_2 (1 - hat(p)_2)) / n_2)
    with: {hat(p)_1: p_1, hat(p)_2: p_2}
  paired:
    caption: Paired t statistic
    maths: t = bar(d) / (s_d / sqrt(n))
    where: The $n$ differences have mean $bar(d)$ and standard deviation $s_d$.
    problem: two-adjusters-estimates
    equals: t
  correlation:
    caption: Sample correlation of pairs
    maths: r = sum((x_i - bar(x)) (y_i - bar(y))) / ((n - 1) s_x s_y)
    with: {x_i: x, y_i: y, bar(x): mean(x), bar(y): mean(y), s_x: sd(x), s_y: sd(y), n: len(x)}
  difference:
    caption: Variance of paired differences
    maths: s_d^2 = s_x^2 + s_y^2 - 2 r s_x s_y
    problem: two-adjusters-estimates
    equals: s_d^2
    with: {s_x: s_A, s_y: s_B}

examples:
  worked: {problem: reminder-renewal-rates, seed: 1, parts: b}
  finish: {problem: two-adjusters-estimates, seed: 2, parts: b, leave: 2}

figures:
  garages:
    show: strips
    caption: Each garage's bills, with its average ringed. A's tend to be higher, but the two sets overlap widely.
  pairs:
    show: matched
    caption: The cars differ far more than the two prices for any one car. A is dearer for {dearer} of the {n}.

exhibits:
  strips:
    plot:
      - points: [a, "rep(1, n)"]
      - points: [b, "rep(2, n)"]
      - {highlight: [mean_a, 1], name: A}
      - {highlight: [mean_b, 2], name: B}
      - extent: [800, 1500, 0, 3]
    x: Bill
    y: Garage
  matched:
    plot:
      - {line: ["1:n", "a[order(a)]"], name: A}
      - {line: ["1:n", "rival[order(a)]"], name: Rival}
    x: Car, in order of A's bill
    y: Price

given:
  a: {file: repairs.csv, column: bill_a}
  b: {file: repairs.csv, column: bill_b}
  rival: {file: repairs.csv, column: rival_quote}

values:
  n: len(a)
  mean_a: mean(a)
  mean_b: mean(b)
  gap: mean_a - mean_b
  sp: sqrt((var(a) + var(b)) / 2)
  se: sp * sqrt(2 / n)
  t: gap / se
  df: 2 * n - 2
  critical: qt(0.975, df)
  d_bar: mean(a - rival)
  s_d: sd(a - rival)
  t_paired: d_bar / (s_d / sqrt(n))
  t_wrong: d_bar / sqrt((var(a) + var(rival)) / n)
  r: cor(a, rival)
  dearer: sum(a > rival)
