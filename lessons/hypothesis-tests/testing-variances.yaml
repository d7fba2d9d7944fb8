format: 1
lesson: testing-variances
title: Testing one variance, or two
skills: [test.variance, test.two-variances]
requires: [comparing-two-means]
minutes: 11
readings: [Hogg 4.6, Hogg 8.3.2]
practice:
  reserve-errors-variance: Testing one variance
  variance-ratio-raw: Comparing two variances
  spread-interval-other-end: Turning the test into an interval
  steadier-times-cut-off: Testing one variance
  variance-ratio-cut-off: Comparing two variances
  settlement-time-spread: Turning the test into an interval
  spread-test-detects: Testing one variance
  two-garages-variances: Comparing two variances

terms:
  pivot: A function of the data and a parameter whose distribution is known, whatever the parameter may be.
  F distribution: The distribution of the ratio of two independent chi-square variables, each over its degrees of freedom.

text:
  Are the bills too erratic?: |
    A safety loading depends on the spread of claims, as well as their mean. Ours assumes that repair bills have a
    standard deviation of {sigma0}. The {n} illustrative bills from garage A have {s:.1}. Is the assumption too low?

    Once more, suppose that it is right, and ask how far the sample's spread could stray by luck. In a small sample,
    that is a long way.

    {luck}

  Testing one variance: |
    Take $n$ normal values, with sample variance $s^2$ and true variance $sigma^2$. We know that
    $((n - 1) S^2)/sigma^2$ is chi-square with $n - 1$ degrees of freedom. To test $H_0: sigma = sigma_0$, put in
    the assumed value:

    {statistic}

    Under $H_0$, its mean is $n - 1$. A larger $sigma$ pushes it up, and a smaller one pulls it down. Write
    $chi_alpha^2$ for the chi-square point with area $alpha$ above it.

    - For $H_1: sigma > sigma_0$, reject above $chi_alpha^2$.
    - For $H_1: sigma < sigma_0$, reject below $chi_(1-alpha)^2$.
    - For a two-sided test, put $alpha/2$ in each tail. The curve is skewed, so look up both points. For its
      p-value, double the smaller of the two tail areas.

    Garage A gives $chi^2 = {q:.2}$, on {df} df. That lies between the 10% point, {q10:.2}, and the 5% point,
    {q5:.2}. So we reject at 10%, but not at 5%.

    If the true mean is known, sum the squared distances from it instead, and use $n$ degrees of freedom.

  Turning the test into an interval: |
    The ratio $((n - 1) S^2)/sigma^2$ holds the unknown $sigma$, yet its distribution is known. Such a quantity is a
    **pivot**, and any pivot gives a confidence interval.

    1. Trap the pivot between two points of its distribution. An equal-tailed interval leaves $alpha/2$ beyond each.
    2. Solve each inequality for the parameter.

    Here $sigma^2$ is the denominator. So the larger point gives the lower limit, and the smaller point the upper one:

    {lower_limit}

    {upper_limit}

    Take square roots for $sigma$. For garage A at 95%, the points are {big:.2} and {small:.2}, so $sigma$ runs from
    {low:.0} to {high:.0}. The interval reaches much further above $s$ than below it.

    {worked}

  Comparing two variances: |
    Garage B's {n} bills have a standard deviation of only {s_b:.1}. Is it steadier than A? Variances are compared
    by their ratio.

    Take two independent chi-square variables, and divide each by its degrees of freedom. Their ratio has the
    **F distribution**. It has a pair of df, and the numerator's comes first.

    In a normal sample, $S^2/sigma^2$ is just such a chi-square over its df. So for two independent samples,
    $(S_1^2/sigma_1^2)/(S_2^2/sigma_2^2)$ is a pivot, with the F distribution on $n_1 - 1$ and $n_2 - 1$ df. If the
    true variances are equal, they cancel, and leave the test statistic

    {ratio}

    {f_curve}

    Write $F_alpha (a, b)$ for the point with area $alpha$ above it, on $a$ and $b$ df. A table for one $alpha$
    usually has a column for each $a$ and a row for each $b$. Open Tables in the app, or run `srmkit tables f`. The
    table gives no lower points, since turning the ratio over swaps the df:

    {flip}

    For a two-sided test, put the larger variance on top, with its df first, and compare with the $alpha/2$ point.
    Our $F = {f:.2}$ is
    below $F_({five}) ({df}, {df}) = {f5:.2}$, so even a 10% test keeps equal variances.

    For an interval, solve the pivot for $sigma_1^2/sigma_2^2$. Its limits, $L$ and $U$, are

    {ratio_lower}

    {ratio_upper}

    The next problem gives a pooled variance in place of the second sample's. Work back from the pooling formula.

    {finish}

  Traps, and how the exam asks: |
    - Both statistics use variances. Square any standard deviations first, and take roots at the end if asked.
    - The upper limit for $sigma$ comes from the lower chi-square point.
    - The upper limit for a ratio takes its F point with the df swapped.
    - These tests need normal data, even in large samples. The central limit theorem does not rescue them.

    Expect totals such as $sum(x_i)$ and $sum(x_i^2)$, from which you must first find $s^2$.

formulas:
  statistic:
    caption: Chi-square statistic for one variance
    maths: chi^2 = ((n - 1) s^2) / sigma_0^2
    where: It has $n - 1$ degrees of freedom.
    problem: settlement-time-spread
    equals: Q
    with: {s^2: s2}
  lower_limit:
    caption: Lower confidence limit for a variance
    maths: sigma_L^2 = ((n - 1) s^2) / chi_(alpha/2)^2
    where: The subscript is the area above the point.
    with: {chi_(alpha/2)^2: "qchisq(1 - alpha / 2, n - 1)"}
  upper_limit:
    caption: Upper confidence limit for a variance
    maths: sigma_U^2 = ((n - 1) s^2) / chi_(1-alpha/2)^2
    problem: settlement-time-spread
    equals: upper^2
    with: {s^2: s2, chi_(1-alpha/2)^2: q}
  ratio:
    caption: F statistic for two variances
    maths: F = s_1^2 / s_2^2
    where: It has $n_1 - 1$ and $n_2 - 1$ degrees of freedom.
    problem: two-garages-variances
    equals: F
    with: {s_1: s_A, s_2^2: v_B}
  flip:
    caption: Lower point of an F distribution
    maths: F_(1-alpha)(a, b) = 1 / F_alpha(b, a)
    with: {"F_alpha(b, a)": "qf(1 - alpha, b, a)"}
  ratio_lower:
    caption: Lower confidence limit for $sigma_1^2/sigma_2^2$
    maths: L = (s_1^2 / s_2^2) / F_(alpha/2)(n_1 - 1, n_2 - 1)
    with: {"F_(alpha/2)(n_1 - 1, n_2 - 1)": "qf(1 - alpha / 2, n_1 - 1, n_2 - 1)"}
  ratio_upper:
    caption: Upper confidence limit for $sigma_1^2/sigma_2^2$
    maths: U = s_1^2 / s_2^2 * F_(alpha/2)(n_2 - 1, n_1 - 1)
    problem: two-garages-variances
    equals: upper
    with: {s_1: s_A, s_2^2: v_B, "F_(alpha/2)(n_2 - 1, n_1 - 1)": f}

examples:
  worked: {problem: settlement-time-spread, seed: 1, parts: b}
  finish: {problem: two-garages-variances, seed: 2, parts: c, leave: 2}

figures:
  luck:
    show: spread
    caption: >-
      The standard deviation of {n} normal bills, if the true one is {sigma0}. It would be at least as large as
      ours in {p:.1%} of samples, which are shaded.
  f_curve:
    show: f_density
    caption: The F density on {df} and {df} df. The line has 5% beyond it, and the ring is the garages' ratio.

exhibits:
  spread:
    plot:
      - line: [grid, constant * grid^(df - 1) * exp(-df * grid^2 / (2 * sigma0^2))]
      - segments: [tail, 0 * tail, tail, tail_heights]
      - highlight: [s, "tail_heights[1]"]
    x: Sample standard deviation
    y: Density
  f_density:
    plot:
      - line: [ratios, f_constant * ratios^(df / 2 - 1) / (1 + ratios)^df]
      - vline: f5
      - highlight: [f, f_constant * f^(df / 2 - 1) / (1 + f)^df]
    x: Ratio of sample variances
    y: Density

given:
  a: {file: repairs.csv, column: bill_a}
  b: {file: repairs.csv, column: bill_b}
  sigma0: 135
  five: 0.05

values:
  n: len(a)
  df: n - 1
  s: sd(a)
  s_b: sd(b)
  q: df * s^2 / sigma0^2
  p: 1 - pchisq(q, df)
  q10: qchisq(0.9, df)
  q5: qchisq(0.95, df)
  big: qchisq(0.975, df)
  small: qchisq(0.025, df)
  low: s * sqrt(df / big)
  high: s * sqrt(df / small)
  f: s^2 / s_b^2
  f5: qf(1 - five, df, df)
  constant: 2 * (df / (2 * sigma0^2))^(df / 2) / gamma(df / 2)
  grid: seq(20, 260, 4)
  tail: s + seq(0, 75, 3)
  tail_heights: constant * tail^(df - 1) * exp(-df * tail^2 / (2 * sigma0^2))
  f_constant: gamma(df) / gamma(df / 2)^2
  ratios: seq(0, 5, 0.0625)
