format: 1
lesson: likelihood
title: "Likelihood: how well a model explains the data"
skills: [select.aic-bic-likelihood, glm.estimation]
requires: [least-squares-guarantees, logs-and-powers]
minutes: 12
readings: [Frees 11.3.1, Frees 11.9, Dobson 1.6]
practice:
  linear-model-assumptions: Normal errors give least squares
  gamma-proportional-score: A standard error from the peak

terms:
  likelihood: The probability or density of the observed data, seen as a function of the parameters.
  log-likelihood: The natural logarithm of the likelihood, which is a sum over independent observations.
  maximum likelihood estimate: The value of the parameters at which the likelihood is highest.
  score function: The derivative of the log-likelihood with respect to a parameter.
  Fisher information: Minus the expected second derivative of the log-likelihood, which measures how sharp its peak is.

text:
  What if squares are the wrong measure?: |
    Least squares suits errors that are symmetric and equally variable. Claim counts and claim sizes are neither.
    How do we fit a model to them, and say how well it fits?

    Any model with a distribution says how probable the observed data were. Choose the parameters that make those
    data most probable.

    Try it first on familiar ground. For {n} of our made-up shops, let claim cost be a slope times floor area, plus a
    normal error. A poor slope leaves misses far out in the tails, where the density is low. A good slope brings them
    under the hump.

    {peak}

  Climbing to the peak: |
    Let $f(y_i)$ be the density of response $y_i$, or its probability if it is a count. It depends on a parameter,
    $beta$. For independent responses, the **likelihood** is the product of the $f(y_i)$. The data are fixed, and
    we see it as a function of $beta$.

    Sums are easier than products, and a logarithm peaks in the same place. So use the **log-likelihood**, $ell$:

    {total}

    Frees writes $L$ for $ell$, and ISLR writes $ell$ for the likelihood before its log is taken. The
    **maximum likelihood estimate**, $hat(beta)$, is where $ell$ is highest. To find it:

    1. Write the log density of one response, with its mean in terms of $beta$.
    2. Add over the observations. Terms that are free of $beta$ may be dropped.
    3. Differentiate. This slope, $U = derivative(ell, beta)$, is the **score function**, or score.
    4. Solve $U = 0$. With several parameters, set the derivative for each to zero.

    The steps work for any distribution. The example has gamma losses. It names a generalized linear model, or GLM,
    which is a regression whose response need not be normal. Its "identity link" means only that the mean itself is
    linear in the predictor.

    {worked}

  Normal errors give least squares: |
    The normal linear model says that each response is normal about its own mean, with one variance $sigma^2$. It
    assumes no shape for the predictors, or for the responses pooled together. Add the $n$ log densities:

    {normal}

    The coefficients appear only in the residual sum of squares, RSS. So the highest likelihood is at the lowest RSS,
    and maximum likelihood gives the least squares coefficients.

    Now set the derivative with respect to $sigma^2$ to zero:

    {variance}

    This divides by $n$, where the unbiased $s^2$ divides by the residual degrees of freedom. It is too small on
    average. So a maximum likelihood estimate can be biased.

  A standard error from the peak: |
    A sharp peak pins the parameter down. A flat one leaves many values nearly as good. Sharpness is minus the second
    derivative, $-U'$. Its expected value is the **Fisher information** of the whole sample:

    {information}

    To take the expectation, replace each $y_i$ by its mean, if $U'$ is linear in them. In a large sample, the
    estimate is usually about normal, centred on the truth, with variance $1/I$. So put $hat(beta)$ into $I$, and

    {error}

    Check this on the shops, where the mean is $beta x$ and $x$ is area. The score is

    $$U = sum(x_i (y_i - beta x_i)) / sigma^2$$

    So $I = sum(x_i^2)/sigma^2$, and the standard error is $sigma/sqrt(sum(x_i^2))$. That is the least squares formula
    for a line through the origin.

    {finish}

  Traps, and how the exam asks: |
    - A higher log-likelihood is better. It is often negative, and then the better one is nearer zero.
    - A likelihood is not the probability that the parameter is right.
    - A term that is the same for every observation appears $n$ times in the sum.
    - The variance is $1/I$. Take its root for the standard error.

    Expect to be given a density, and to find the score, the estimate or its standard error.

formulas:
  total:
    caption: Log-likelihood of independent responses
    maths: ell = sum(ln(f(y_i)) for i in 1:n)
    where: $f$ is the density, or the probability of a count.
    with: {f(y_i): "density[i]"}
  normal:
    caption: Log-likelihood of the normal linear model
    maths: ell = -(n/2) ln(2 pi sigma^2) - RSS / (2 sigma^2)
  variance:
    caption: Maximum likelihood estimate of the error variance
    maths: hat(sigma)^2 = RSS / n
  information:
    caption: Information in a whole sample
    maths: I = -E[U']
    where: The score $U$ is the derivative of the log-likelihood.
    with: {"E[U']": mean_curvature}
  error:
    caption: Standard error of a maximum likelihood estimate
    maths: SE(hat(beta)) ~= 1 / sqrt(I)
    where: $I$ is the information in the whole sample.
    problem: gamma-proportional-score
    equals: se
    with: {I: information}

examples:
  worked: {problem: gamma-proportional-score, seed: 1, parts: b}
  finish: {problem: gamma-proportional-score, seed: 2, parts: c, leave: 2}

figures:
  peak:
    show: [densities, hill]
    controls:
      slope: {label: Slope, from: 6, to: 15, by: 0.25}
    states: [{slope: 7}, {slope: 10.25}]
    caption: >-
      With a slope of {slope}, each stem is the density at one shop's miss. The logs of their heights add to
      {here:.1}, which is ringed on the curve for all slopes. That curve peaks at a slope of {best:.1}.

exhibits:
  densities:
    plot:
      - line: [gaps, exp(-gaps^2 / (2 * sigma^2)) / (sigma * sqrt(2 * pi))]
      - stems: [misses, heights]
    x: Actual cost less the model's mean
    y: Density
  hill:
    plot:
      - line: [slopes, curve]
      - highlight: [slope, here]
    x: Slope
    y: Sum of log densities

given:
  area: {file: shops.csv, column: area}
  cost: {file: shops.csv, column: cost}
  n: 8
  sigma: 14
  slope: 7

values:
  x: area[1:n]
  y: cost[1:n]
  best: sum(x * y) / sum(x^2)
  gaps: seq(-60, 60, 2)
  slopes: seq(6, 15, 0.25)
  curve: "[-n * ln(sigma * sqrt(2 * pi)) - sum((y - b * x)^2) / (2 * sigma^2) for b in slopes]"
  misses: y - slope * x
  heights: exp(-misses^2 / (2 * sigma^2)) / (sigma * sqrt(2 * pi))
  here: sum(ln(heights))
