format: 1
lesson: other-binary-links
title: Probit and other curves for a probability
skills: [binary.other-links, binary.model-concepts]
requires: [logistic-regression]
minutes: 11
readings: [Frees 11.1, Frees 11.2, Frees 13.2.2, ISLR 4.2, Dobson 7.3]
practice:
  binary-link-table: Where the curves come from
  logit-probit-facts: How the curves differ
  threshold-to-predictor: Where the curves come from
  probit-and-cloglog: Where the curves come from
  binary-model-facts: How the curves differ

terms:
  linear probability model: A straight-line regression for a response of 0 or 1, whose mean is read as a probability.
  probit: The link function that turns a probability into the standard normal value with that area below it.
  complementary log-log: The link function that takes the log of minus the log of one minus the probability.
  latent variable: An unobserved quantity whose value decides which outcome is seen.
  perfect separation: >-
    Data in which the predictors divide the 0s from the 1s without error, so that the likelihood has no maximum at
    finite coefficients.

text:
  Why not a straight line?: |
    An actuary has {total} made-up renewal offers, and has used logistic regression to predict which will lapse after a
    premium increase. A colleague asks why that curve was chosen. Would a straight line do, or some other curve?

    Fitting least squares to the responses of 0 and 1 gives the **linear probability model**. Its slope is easy to read,
    as a change in probability. But it has three faults.

    {straight}

    - Its fitted values can fall below 0 or above 1. With no increase, it gives {line_at_zero:.2}.
    - The variance is not constant. An event with probability $p$ has variance $p (1 - p)$, which is largest at one half.
      So the usual standard errors are wrong.
    - At any value of the predictor, a residual can take only two values. So the usual residual plots say little.

    If the line is the true mean, least squares is still consistent. Weighted least squares can allow for the unequal
    variances, but does nothing to keep the line in range.

    We need a curve that rises from 0 to 1, and any continuous distribution function does that.

  Where the curves come from: |
    Suppose that each customer has an urge to leave, which we cannot see. Such a quantity is a **latent variable**. Let it
    be $y^* = eta + epsilon$, the linear predictor plus an error, and let the policy lapse when $y^* > 0$. This is the
    threshold view: we see only which side of the threshold, here 0, the urge is on.

    If the error is symmetric about 0, then $p = P(epsilon > -eta) = P(epsilon < eta)$. So the curve is the error's
    distribution function.

    A standard normal error, with distribution function $Phi$, gives the **probit** model:

    {probit}

    Its link is the inverse of $Phi$: read the normal table backwards to get from $p$ to $eta$. An error with the logistic
    distribution, whose distribution function is $e^eta/(1 + e^eta)$, gives the logit.

    Frees also derives both from random utility. Staying and leaving each have a value to the customer, or utility,
    which includes a random error. The customer takes the higher, so the gap between the two plays the part of $y^*$.

    A third curve comes from counting. Suppose that a policy's claims are Poisson with mean $e^eta$, but we record only
    whether it had any. The chance of none is $exp(-e^eta)$, so

    {cloglog}

    Solving for $eta$ gives the **complementary log-log** link:

    {cloglog_link}

    Work the probit first, and then try the complementary log-log. The solution takes $Phi$ and its inverse from
    software. A normal table has fewer digits, so its answer will differ slightly.

    {worked}

    {finish}

  How the curves differ: |
    {three}

    The logit and probit are symmetric, and both give one half at $eta = 0$. Swapping the labels 0 and 1 only changes the
    signs of their coefficients.

    They have much the same shape, on different scales. So their fitted probabilities are close, except far in the tails,
    but logit coefficients are about {scale_low:.1} to {scale_high:.1} times as large. For our offers the slopes are
    {b_logit:.3} and {b_probit:.3}. Only the logit's coefficients exponentiate to odds ratios.
    The logit also has a closed form, where the probit needs a table. Most data cannot tell the two apart. In either,
    as in any regression, a coefficient can change sign when a correlated predictor is added.

    The complementary log-log is lopsided. It gives {at_zero:.2} at $eta = 0$, and approaches 1 much faster than it
    approaches 0. For small $p$ it nearly equals the logit, since both are close to $ln(p)$. Near 1 they are far apart.

    On no curve is a coefficient a change in probability. For the logit, differentiating in a predictor $x$ with
    coefficient $beta$ gives

    {slope}

    So the probability moves fastest where it is one half.

    All three can fail in one way. Suppose that every offer above some increase lapsed, and every offer below it renewed.
    This is **perfect separation**. A steeper curve then always fits better, so the likelihood has no maximum at finite
    coefficients. Software typically stops at a huge estimate, with a standard error that is larger still.

  Traps, and how the exam asks: |
    - The probit uses the normal distribution function, not the density.
    - In the complementary log-log, the inner log is of $1 - p$. And $exp(-e^eta)$ is the chance of no event.
    - Each link has its own scale, and so its own intercept. Compare models by their probabilities, not their
      coefficients.

    Expect one linear predictor to put through two or three links, or statements about the faults of the linear
    probability model.

formulas:
  probit:
    caption: Probability under the probit link
    maths: p = Phi(eta) = integral(e^(-z^2 / 2) / sqrt(2 pi), z, -inf, eta)
    problem: probit-and-cloglog
    equals: p_P
    with: {eta: eta_P, Phi(eta): pnorm(eta_P)}
  cloglog:
    caption: Probability under the complementary log-log link
    maths: p = 1 - exp(-e^eta)
    problem: probit-and-cloglog
    equals: p_C
    with: {eta: eta_C}
  cloglog_link:
    caption: The complementary log-log link
    maths: eta = ln(-ln(1 - p))
    problem: probit-and-cloglog
    equals: a_C
    with: {p: p_0}
  slope:
    caption: Slope of a logistic curve
    maths: derivative(p, x) = beta p (1 - p)

examples:
  worked: {problem: probit-and-cloglog, seed: 1, parts: a}
  finish: {problem: probit-and-cloglog, seed: 3, parts: b, leave: 2}

figures:
  straight:
    show: line_fit
    caption: Each point is a group of offers. The least squares line misses the bend, and runs outside 0 and 1.
  three:
    show: links
    caption: >-
      One linear predictor through three links. The logit and probit cross at one half, and the logit has the longer
      tails. The complementary log-log follows the logit on the left, and reaches the top first.

exhibits:
  line_fit:
    plot:
      - points: [increase, lapsed / policies]
      - line: ["[0, 40]", "line_at_zero + ols[2] * [0, 40]"]
      - hline: 0
      - hline: 1
    x: Premium increase, in percent
    y: Share that lapsed
  links:
    plot:
      - {line: [grid, 1 / (1 + exp(-grid))], name: Logit}
      - {line: [grid, pnorm(grid)], name: Probit}
      - {line: [grid, 1 - exp(-exp(grid))], name: C. log-log}
    x: Linear predictor
    y: Probability

given:
  increase: {file: renewals.csv, column: increase}
  policies: {file: renewals.csv, column: policies}
  lapsed: {file: renewals.csv, column: lapsed}
  stayed: {formula: policies - lapsed}
  logit_fit: {model: "cbind(lapsed, stayed) ~ increase", family: binomial}
  probit_fit: {model: "cbind(lapsed, stayed) ~ increase", family: binomial, link: probit}

values:
  total: sum(policies)
  # Weighting each group by its size gives the least squares line of the single policies.
  ols: lstsq(cbind(sqrt(policies), sqrt(policies) * increase), lapsed / sqrt(policies))
  line_at_zero: ols[1]
  b_logit: field(logit_fit, "coef")[2]
  b_probit: field(probit_fit, "coef")[2]
  # The two curves matched by their slopes at one half, and by their standard deviations.
  scale_low: round(4 / sqrt(2 * pi), 1)
  scale_high: round(pi / sqrt(3), 1)
  at_zero: 1 - exp(-1)
  grid: seq(-4, 3, 0.1)
