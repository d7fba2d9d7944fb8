format: 1
lesson: likelihood-tests
title: Tests built from the likelihood
skills: [test.neyman-pearson, test.likelihood-ratio]
requires: [errors-and-power, fisher-information]
minutes: 12
readings: [Hogg 6.3, Hogg 6.5, Hogg 8.1, Hogg 8.2, Hogg 8.3, Tse 13.2]
practice:
  nested-models-verdict: Several parameters
  power-which-plot: The most powerful test
  likelihood-needed-to-reject: Several parameters
  best-region-from-table: The most powerful test
  poisson-ratio-statistic: The drop, the distance and the slope
  testing-error-facts: The most powerful test
  best-test-of-spread: The most powerful test
  best-test-one-ratio: The most powerful test
  two-rates-ratio-test: Several parameters
  geometric-score-and-wald: The drop, the distance and the slope
  weibull-best-test: The most powerful test
  severity-relativity-test: Several parameters

terms:
  simple hypothesis: A hypothesis that fixes the distribution completely.
  composite hypothesis: A hypothesis that allows more than one distribution.
  Neyman-Pearson lemma: >-
    The result that the most powerful test between two simple hypotheses rejects where the null's likelihood is
    smallest relative to the alternative's.
  uniformly most powerful test: A test that has the most power for its size at every value in the alternative.
  likelihood ratio test: A test that compares the greatest likelihood under the null hypothesis with the greatest overall.
  Wald test: A test that measures the distance from an estimate to its null value in standard errors.
  score test: A test that measures the slope of the log-likelihood at the null value.

text:
  Which evidence should count?: |
    Garage A says that its repairs take {theta0} days on average. An assessor says {theta1}. Both take the times to be
    exponential, and we have {n} illustrative repairs. Should we judge by the longest, the median or the total?

    At a 5% level, we may reject the garage's story on only 5% of the samples that it would produce. So spend that
    allowance well. Pick the samples that are least likely on that story, compared with the assessor's.

    {ranking}

  The most powerful test: |
    A **simple hypothesis** fixes the distribution, as $theta = {theta0}$ does. A **composite hypothesis**, such as
    $theta > {theta0}$, allows several.

    Recall that size is the chance of rejecting under $H_0$, and power is that chance under $H_1$. Each outcome in the
    critical region adds its likelihood $L(theta_0)$ to the size, and $L(theta_1)$ to the power. So, between two simple
    hypotheses, the most power for a given size comes from rejecting when

    $$L(theta_0)/L(theta_1) <= k$$

    for a constant $k$. This is the **Neyman-Pearson lemma**, and the region is called a best critical region. You
    seldom need $k$ itself. With a table of probabilities, take outcomes from the smallest ratio up, until the size
    is used. With a density:

    1. Simplify the ratio, until the data enter through one statistic $T$.
    2. See whether the ratio is small for large $T$ or for small $T$. That is the side on which to reject.
    3. Set the cut-off from the distribution of $T$ under $H_0$.

    For exponential times with total $T$, the ratio is a constant times $exp(-T (1/theta_0 - 1/theta_1))$. With
    $theta_1 > theta_0$, it falls as $T$ rises, so reject for large $T$. The total is gamma, and rescaling it gives a
    chi-square with $2 n$ df:

    {total_pivot}

    The 5% point on {df} df is {point:.2}, so the cut-off is ${theta0} * {point:.2}/2 = {cut:.2}$ days. Our total is
    {total}, and we reject.

    For the power, rescale the cut-off by $theta_1$ instead: $2 * {cut:.2}/{theta1} = {rescaled:.2}$. The chi-square
    area above that, on the same df, is the power, {power:.2}. Given a power, work backwards to $theta_1$.

    The ratio falls in $T$ for every $theta_1 > theta_0$, which is called a monotone likelihood ratio. So one region
    serves them all, and is the **uniformly most powerful test** against that composite alternative.
    A two-sided alternative usually has none, as with a normal mean: on each side, that
    side's one-sided test does better.

    A Weibull time, raised to the power of its shape, is exponential. So the method covers it if the shape is known.

    {worked}

  The drop, the distance and the slope: |
    For a two-sided alternative, or an awkward distribution, look at the log-likelihood $ell$. If $H_0: theta = theta_0$
    is true, $theta_0$ should be near its peak, the MLE $hat(theta)$. There are three ways to measure "near".

    {three}

    The **likelihood ratio test** uses the drop in height. With $Lambda = L(theta_0)/L(hat(theta))$,

    {drop}

    The **Wald test** uses the distance from the peak, squared and divided by the MLE's variance. With $I$ for the
    Fisher information, or expected information, in one of the $n$ observations,

    {wald}

    The **score test** uses the slope $U = ell'$ at $theta_0$. Under $H_0$, that has mean 0 and variance
    $n I(theta_0)$. So it needs no estimate:

    {score}

    In large samples, each is roughly chi-square with 1 df under $H_0$, given a smooth density with a fixed support.
    A departure on either side makes it large, so all of $alpha$ goes in the upper tail. The 5% point is {critical:.2}.

    The three agree exactly for a normal mean with known variance, where $ell$ is a parabola. For our repairs and a null
    mean of {theta0}, they are {LR:.2}, {W:.2} and {R:.2}, so none rejects. The earlier test did, but it was exact,
    and spent its whole 5% on longer times. These are approximate, and guard both sides.

    The next problem writes $I$ for the whole sample's information, so it already includes the $n$.

    {finish}

  Several parameters: |
    A hypothesis may tie parameters together, and still leave some to estimate. Those are its free parameters. The
    likelihood ratio test copes.

    1. Maximise $ell$ under $H_0$, to get $ell_0$.
    2. Maximise it with no restriction, to get $ell_1$.
    3. Compare $-2 ln(Lambda) = 2 (ell_1 - ell_0)$ with chi-square. Its df is the number of free parameters that $H_0$
       removes.

    Suppose that $H_0$ makes one garage's mean time twice another's. Write the means as $theta$ and $2 theta$, add the
    two garages' log-likelihoods, and maximise over $theta$. Without $H_0$, each garage gets its own sample mean. Two
    free parameters have become one, so there is 1 df.

    For normal means with one unknown variance, the likelihood ratio leads exactly to the two-sided t tests.

  Traps, and how the exam asks: |
    - Rare under $H_0$ is not enough. An outcome may be rarer still under $H_1$, and only the ratio counts.
    - A test is called unbiased if its power is never below its size. A best critical region always gives such a test.
    - A larger rate means shorter times, so testing a rate turns the critical region round.
    - A small $Lambda$ rejects, and so does a large $-2 ln(Lambda)$. Remember to double.
    - Wald takes the information at the estimate, and the score test at the null value. If $I$ is already for the whole
      sample, leave out the $n$.

    Expect to choose the form of a best critical region, or to be given two maximised log-likelihoods to compare.

formulas:
  total_pivot:
    caption: Chi-square variable from an exponential sample
    maths: chi^2 = (2 T) / theta
    where: $T$ is the total of $n$ values with mean $theta$. There are $2 n$ degrees of freedom.
  drop:
    caption: Likelihood ratio statistic
    maths: -2 ln(Lambda) = 2 (ell(hat(theta)) - ell(theta_0))
    where: Its degrees of freedom are the number of free parameters that the null hypothesis removes.
    with: {ell(hat(theta)): free, ell(theta_0): restricted}
  wald:
    caption: Wald chi-square statistic
    maths: W = n I(hat(theta)) * (hat(theta) - theta_0)^2
    where: $I$ is the information in one observation.
    problem: geometric-score-and-wald
    equals: W
    with: {I(hat(theta)): I_hat / n, hat(theta): beta_hat, theta_0: beta_0}
  score:
    caption: Score chi-square statistic
    maths: R = U(theta_0)^2 / (n I(theta_0))
    where: $U$ is the slope of the whole sample's log-likelihood.
    problem: geometric-score-and-wald
    equals: R
    with: {U(theta_0): U_0, I(theta_0): I_0 / n}

examples:
  worked: {problem: weibull-best-test, seed: 1, parts: a}
  finish: {problem: geometric-score-and-wald, seed: 2, parts: b, leave: 2}

figures:
  ranking:
    show: ratio
    caption: >-
      A sample's likelihood on the garage's story, over that on the assessor's. It depends only on the total time, and
      falls as that rises. So the best test rejects to the right of the line.
  three:
    show: hill
    controls:
      tested: {label: Null value $theta_0$, from: 4, to: 16, by: 0.5}
    states: [{tested: 5}, {tested: 14}]
    caption: >-
      The repairs' log-likelihood, with a null mean of {tested}. The upright line is the drop from the peak, {fall:.2}.
      The flat line is the distance from it, {distance}. The tangent at the null value has slope {slope:.2}.

exhibits:
  ratio:
    plot:
      - line: [totals, (theta1 / theta0)^n * exp(-totals * (1 / theta0 - 1 / theta1))]
      - vline: cut
    x: Total days for the repairs
    y: Ratio of likelihoods
  hill:
    plot:
      - line: [grid, n * (ln(average / grid) + 1 - average / grid)]
      - line: [ends, height + slope * (ends - tested)]
      - segments: ["[average, tested]", "[0, 0]", "[tested, tested]", "[0, height]"]
      - {highlight: [average, 0], name: Peak}
      - highlight: [tested, height]
      - extent: [3, 20, -6, 1]
    x: Mean time, in days
    y: Log-likelihood, less its peak

given:
  days: {file: repairs.csv, column: days}
  theta0: 5
  theta1: 9
  tested: 5

values:
  n: len(days)
  total: sum(days)
  average: mean(days)
  df: 2 * n
  point: qchisq(0.95, df)
  cut: theta0 * point / 2
  rescaled: 2 * cut / theta1
  power: 1 - pchisq(rescaled, df)
  totals: seq(50, 110, 1)
  grid: seq(3.4, 20, 0.2)
  height: n * (ln(average / tested) + 1 - average / tested)
  slope: n * (average - tested) / tested^2
  ends: tested * [0.75, 1.25]
  fall: abs(height)
  distance: abs(average - tested)
  LR: 2 * n * (average / theta0 - 1 - ln(average / theta0))
  W: n * (average - theta0)^2 / average^2
  R: n * (average - theta0)^2 / theta0^2
  critical: qchisq(0.95, 1)
