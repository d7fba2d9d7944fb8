format: 1
lesson: standard-errors
title: The linear model and its standard errors
skills: [ols.assumptions, ols.se-coefficients-slr]
requires: [measuring-fit, bias-and-variance]
minutes: 12
readings: [Frees 2.2, Frees 2.3.2, Frees 2.4, ISLR 3.1.2, ISLR 3.1.3]
practice:
  slope-precision-facts: The model
  slope-error-which-plot: How far the coefficients wander
  slope-error-sample-size: How far the coefficients wander
  smaller-fleet-costs-more: The model
  correlation-from-line: Estimating the noise
  line-standard-errors: How far the coefficients wander

terms:
  sampling distribution: The distribution of an estimator over all the samples that might have been drawn.
  linear model: A model in which the response is an intercept, plus a multiple of each predictor, plus a random error.
  error term: The random gap between a response and its true mean, which a residual estimates.
  homoscedasticity: The assumption that every error has the same variance.
  degrees of freedom: >-
    The number of values that are free to vary. For residuals, it is the observations less the coefficients fitted.
  unbiased: Right on average, so that the estimator's expected value is the true value.
  residual standard error: The estimate $s$ of the errors' standard deviation, the root of RSS per degree of freedom.
  standard error: The estimated standard deviation of an estimator.

text:
  Would other fleets give the same slope?: |
    A line through {n} made-up fleets says that each van adds {b1:.2} thousand to claim cost. With other fleets,
    or another year's luck, the slope would differ. By how much?

    Pretend that we know the true line. Simulate fleets round it, fit a line to them, and do that again and
    again.

    {repeats}

    The slope is a random variable. Its distribution over repeated samples is its **sampling distribution**.
    In practice we have only one sample, but a model lets us work out the spread from that.

  The model: |
    The **linear model** says that

    $$y_i = beta_0 + beta_1 x_i + epsilon_i$$

    The parameters $beta_0$ and $beta_1$ are the true coefficients, which $b_0$ and $b_1$ estimate. The **error
    term** $epsilon_i$ is the noise: the gap from the true line, which stands for all that the model leaves out.
    We never see it. We see the residual, the gap from the fitted line. Earlier lessons called that miss an error
    too, but a model's "errors" are the $epsilon_i$. The assumptions are:

    1. The errors have mean zero, so the mean of $y$ is a straight line in $x$.
    2. The values of $x$ are fixed numbers, and not random.
    3. Every error has the same variance, $sigma^2$. This is **homoscedasticity**.
    4. The errors are independent.
    5. The errors are normal.

    None of them says that $x$ is normal. Finding the slope's spread needs only the first four, which make up
    Frees's basic model. Frees also states them for the responses: the $y_i$ are independent, with means on the line
    and variance $sigma^2$. The two versions are equivalent.

    With all five it is the normal linear model, or normal linear regression. Then each response is
    normal about the line, and the difference between two of them has variance
    $2 sigma^2$. You may choose a sample by its values of $x$. Choosing by $y$, such as the costliest fleets, favours
    errors of one sign and distorts the line.

  Estimating the noise: |
    The fitted line chases the data, so the residuals tend to be smaller than the errors. Fitting two
    coefficients also ties the residuals together, since they must satisfy the two equations that gave the line.
    Only $n - 2$ of them are free to vary, and those fix the other two. We say that they have $n - 2$ **degrees of
    freedom**. Each adds $sigma^2$ to the expected value of RSS, so we estimate $sigma^2$ by

    $$s^2 = RSS/(n - 2)$$

    This is **unbiased**: its expected value is the true $sigma^2$. Its root $s$ is the **residual standard
    error**, which ISLR shortens to RSE and Frees calls the residual standard deviation. It estimates $sigma$, and
    is in the units of $y$. For the fleets, $s = {s:.1}$.

    Read backwards, $RSS = (n - 2) s^2$. The first example uses that.

    {worked}

  How far the coefficients wander: |
    Recall that $b_1 = sum(w_i y_i)$, with weights $w_i = (x_i - bar(x))/S_xx$. Since $sum(w_i) = 0$ and
    $sum(w_i x_i) = 1$, its mean is $beta_1$. So the slope is unbiased.

    The responses are independent, so its variance is $sigma^2 sum(w_i^2) = sigma^2/S_xx$. Put in $s$ for
    $sigma$, and take the root. An estimated standard deviation of an estimator is called a **standard error**,
    or SE. (The residual standard error, despite its name, is not one.) For the slope:

    {slope_error}

    The slope is firmer with less noise, more observations, or a wider spread of $x$. For the fleets, the slope
    of {b1:.2} has a standard error of {se1:.2}.

    The intercept, $bar(y) - b_1 bar(x)$, is unbiased too. The mean $bar(y)$ gives every response the weight $1/n$,
    so its covariance with $b_1$ is $sigma^2/n$ times $sum(w_i)$, which is zero. The intercept's two terms are
    therefore uncorrelated, and their variances add. They are $sigma^2/n$ and $bar(x)^2 sigma^2/S_xx$:

    {intercept_error}

    Data far from $x = 0$ say little about the line's height there.

    If you are given a correlation in place of $s$, use $RSS = (1 - r^2) TSS$, where $TSS = (n - 1) s_y^2$.

    {finish}

  Traps, and how the exam asks: |
    - Keep three spreads apart. $s_y$ is that of the responses about their mean, $s$ that of the responses about
      the line, and $SE(b_1)$ that of the slope between samples.
    - $s^2$ divides by $n - 2$, but a training mean squared error divides by $n$. Frees calls $s^2$ the mean
      square error, so check which is meant.
    - More data shrink the coefficients' standard errors. They do not shrink $s$, which settles at $sigma$.
    - The assumptions are about the errors, and not the residuals.

    Expect to build a standard error from summary figures, or to say which statements are assumptions.

formulas:
  slope_error:
    caption: Standard error of a line's slope
    maths: SE(b_1) = s / sqrt(S_xx) = s / (s_x sqrt(n - 1))
    where: $s$ is the residual standard error.
    problem: line-standard-errors
    equals: se_1
    with: {s: sqrt(s2)}
  intercept_error:
    caption: Standard error of a line's intercept
    maths: SE(b_0) = s sqrt(1/n + bar(x)^2 / S_xx)
    problem: line-standard-errors
    equals: se_0
    with: {s: sqrt(s2)}

examples:
  worked: {problem: correlation-from-line, seed: 1, parts: a}
  finish: {problem: line-standard-errors, seed: 2, parts: a, leave: 2}

figures:
  repeats:
    show: lines
    controls:
      size: {label: Fleets in each sample, one_of: [5, 10, 20, 40, 80, 160]}
    states: [{size: 5}, {size: 80}]
    caption: >-
      Lines fitted to 12 samples of {size} fleets each. Their slopes run from {flattest:.2} to {steepest:.2}, round
      a true slope of {b1:.2}. Lines from larger samples stay closer to the true line.

exhibits:
  lines:
    plot:
      - segments: [0, heights - slopes * centre, 45, heights + slopes * (45 - centre)]
      - {highlight_line: [ends, b0 + b1 * ends], name: "True"}
      - extent: [0, 45, -30, 150]
    x: Vans
    y: Claim cost

seed: 2
given:
  x: {file: fleets.csv, column: vans}
  y: {file: fleets.csv, column: cost}
  size: 5
  height_noise: {formula: "rnorm(12, 0, 1)"}
  slope_noise: {formula: "rnorm(12, 0, 1)"}

values:
  n: len(x)
  b1: cor(x, y) * sd(y) / sd(x)
  b0: mean(y) - b1 * mean(x)
  s: sqrt(sum((y - b0 - b1 * x)^2) / (n - 2))
  se1: s / (sd(x) * sqrt(n - 1))
  centre: mean(x)
  ends: "[0, 45]"
  # With normal errors, a fitted line's height at the mean and its slope are independent normals.
  heights: mean(y) + height_noise * s / sqrt(size)
  slopes: b1 + slope_noise * s / (sd(x) * sqrt(size - 1))
  flattest: min(slopes)
  steepest: max(slopes)
