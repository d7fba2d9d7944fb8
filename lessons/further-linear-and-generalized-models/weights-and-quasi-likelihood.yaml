format: 1
lesson: weights-and-quasi-likelihood
title: Offsets, weights and quasi-likelihood
skills: [elm.offset-control, elm.quasi-likelihood]
requires: [reweighted-least-squares, overdispersion, too-few-or-too-many, claim-counts]
minutes: 12
readings: [Larsen, Dobson 2.4, Dobson 7.7, Dobson 9.2, Dobson 9.8]
practice:
  prior-weight-spread: Weights and offsets
  quasi-binomial-wald: A mean and a variance are enough
  offset-weight-facts: Weights and offsets
  offset-base-rate: Weights and offsets
  quasi-likelihood-facts: A mean and a variance are enough
  quasi-poisson-f-test: A mean and a variance are enough

terms:
  prior weight: A known number that divides an observation's variance in a GLM, and leaves its mean alone.
  control variable: A predictor that is fitted to protect the other coefficients from bias, but is not used for rating.
  ordinal predictor: A predictor whose levels have an order, but no measured distances between them.
  polynomial contrasts: A coding of ordered levels as a straight trend, a quadratic bend, and so on.
  quasi-likelihood: A way to fit a model from its mean and its variance function alone, with no full distribution.
  quasi-binomial model: A model with the binomial's mean, and its variance multiplied by an estimated dispersion.

text:
  Should every row count the same?: |
    A rating cell holds the policies that share one combination of the predictors' values. A pricing table has a row
    for each cell, with its average claim. One average comes from a single claim, and another from dozens. Should a
    GLM trust them equally?

    Here are cells of different sizes, each filled at random from our {n} made-up injury claims.

    {funnel}

    A cell's size changes the variance of its average, but not the mean. Other things that we know, such as a discount
    that is already fixed, change the mean. Fitting a GLM uses only those two: each row's mean and its variance. So ask
    of every device in this lesson which of them it acts on.

  Weights and offsets: |
    A **prior weight** $w$ acts on the variance. For a response $Y$ with mean $mu$, dispersion $phi$ and variance
    function $V$,

    {weighted}

    Doubling the weight halves the variance. An average of $m$ independent claims with one distribution has $1/m$ of one
    claim's variance, so its weight is $m$. Unlike a working weight, a prior weight is known before the fit.

    An offset acts on the mean. It joins the linear predictor with its coefficient fixed at 1. Nothing is estimated, so
    it costs no degree of freedom. Under a log link, it is the log of a known multiplier: an exposure, or a deductible's
    relativity from a separate study.

    Fixing a relativity in that way can move the other coefficients too. Predictors that are correlated with the
    deductible pick up part of whatever the offset gets wrong.

    Exposure $E$ can enter in either way. Take a Poisson variance and a log link, and let $lambda$ be the claim rate.

    - Model the count $y$, with offset $ln(E)$. The score for a predictor $x$ is $sum(x (y - E lambda))$.
    - Model the rate $y/E$, with weight $E$. The score is $sum(E x (y/E - lambda))$.

    These are equal, so the coefficients are the same. Rates with equal weights would generally give different ones. For
    the intercept, $x = 1$, so the fitted counts add to the observed total, whatever the offset.

  Controls and ordered predictors: |
    Suppose that costs rise each year, and that the insurer has lately written more young drivers. Leave out the year,
    and youth takes the blame for inflation. So fit the accident year, the year in which each loss occurred, as a
    **control variable**. Its coefficient is estimated like any other, but is left out of the rating plan.

    An **ordinal predictor** has levels in order, such as grades of injury. There are three usual ways to enter $k$
    levels.

    - Number the levels $1, 2, ..., k$. These numbers are called scores, but are unrelated to a log-likelihood's score.
      One slope on them takes one coefficient. It forces equal steps in the linear predictor, which says more than that
      they are in order.
    - Indicators take $k - 1$ coefficients. They ignore the order, so the fitted effects may be out of order.
    - **Polynomial contrasts** are columns for a straight trend, a quadratic bend and so on. The full set of $k - 1$
      gives the same fitted values as indicators. Only the coefficients' meaning differs.

    The first model is nested in the others. So a test of equal steps has $k - 2$ degrees of freedom.

    {worked}

  A mean and a variance are enough: |
    For independent responses and a link $g$, each coefficient's score equation is

    $$sum((w x (y - mu))/(phi V(mu) g'(mu))) = 0$$

    No density appears. **Quasi-likelihood** states only the mean and the variance function, and solves these equations,
    now called estimating equations. The quasi-Poisson model is one case. It never uses a Poisson probability, so its
    responses need not be whole numbers. The **quasi-binomial model**, for $n$ trials with chance $p$, is another:

    $$Var(Y) = phi n p (1 - p)$$

    A constant $phi$ cancels. So the coefficients and the fitted means are those of the ordinary Poisson or binomial
    fit. So is the deviance, which is called unscaled until it is divided by $phi$. Then estimate $phi$ by Pearson's
    statistic over the residual df.

    - Every standard error is multiplied by $sqrt(hat(phi))$, and every Wald ratio $b/se(b)$ is divided by it. Standard
      errors shrink if $hat(phi) < 1$.
    - For nested models, divide the drop in deviance by the larger model's $hat(phi)$ and by the number of coefficients
      tested. Compare the result with F, whose df are that number and the larger model's residual df.
    - There is no likelihood, and so no ordinary AIC.

    Each equation is a weighted sum of residuals, and these have mean zero if the model for the mean is right. So the
    estimates are generally consistent even with the wrong variance function, though less efficient, and with the wrong
    standard errors. But $phi$ cannot mend a wrong mean. A missing predictor inflates $hat(phi)$, and any bias that it
    causes in the coefficients remains.

    A negative binomial regression is a different cure for overdispersion. It keeps the log link, but has a full
    distribution, with variance $mu + mu^2/r$ for a shape parameter $r$. That is not a constant multiple of $mu$, so
    the rows' working weights are not in the same proportions as the Poisson's, and the coefficients can change.

    {ratios}

    {finish}

  Traps, and how the exam asks: |
    - An offset's coefficient is fixed. A control variable's is estimated.
    - For an average claim, the claim count is a weight, not an offset.
    - Under a log link, an offset is logged. A weight never is.
    - The dispersion multiplies variances. Standard errors take its square root.

    Expect statements about what each device changes, or a standard error or a test to adjust.

formulas:
  weighted:
    caption: Variance of a GLM response with prior weight $w$
    maths: Var(Y) = (phi V(mu)) / w
    with: {V(mu): V}

examples:
  worked: {problem: offset-weight-facts, seed: 1}
  finish: {problem: quasi-likelihood-facts, seed: 1, leave: 1}

figures:
  funnel:
    show: cell_averages
    caption: Every cell has the same true mean, on the line. Small cells stray much further from it.
  ratios:
    show: variance_ratios
    caption: Variance over mean is constant for the quasi-Poisson, but grows with the mean for the negative binomial.

exhibits:
  cell_averages:
    plot:
      - points: [sizes, averages]
      - hline: mean(cost)
    x: Claims in the cell
    y: Average cost, in thousands
  variance_ratios:
    plot:
      - {line: [ends, "[1, 1]"], name: Poisson}
      - {line: [ends, "[2, 2]"], name: Quasi}
      - {line: [ends, 1 + ends / 4], name: Neg. bin.}
      - extent: [0, 10, 0, 4]
    x: Mean count
    y: Variance over mean

seed: 2
given:
  cost: {file: injuries.csv, column: cost}
  sizes: {formula: "ceil(50 * ((1:90) / 90)^2)"}
  averages: {formula: "[mean(resample(cost, k)) for k in sizes]"}

values:
  n: len(cost)
  ends: "[0, 10]"
