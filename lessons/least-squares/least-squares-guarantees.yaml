format: 1
lesson: least-squares-guarantees
title: What least squares guarantees
skills: [ols.estimator-properties, ols.through-origin]
requires: [multiple-regression]
minutes: 12
readings: [Frees 2.4, Frees 3.2.3, Frees 3.2.4, Dobson 6.2]
practice:
  origin-prediction: Without an intercept
  ols-identities: True for any data
  line-through-origin: Without an intercept
  origin-rival-estimator: Without an intercept
  two-lost-responses: True for any data

terms:
  linear estimator: An estimator that is a weighted sum of the responses, with weights that do not depend on them.
  Gauss-Markov theorem: >-
    With uncorrelated errors of mean zero and equal variance, least squares has the lowest variance of all linear
    unbiased estimators.
  regression through the origin: A regression with no intercept, whose fitted value is zero when the predictors are.

text:
  Does a perfect balance prove anything?: |
    A colleague fits a line to our {n} made-up fleets, and finds that the fitted claim costs add up to exactly
    the actual total. Is that a sign of a good model?

    It is not. Least squares with an intercept always balances, however poor the model. Take the intercept away,
    and the balance is usually lost.

    {balance}

    So we must sort what is true by algebra alone from what needs assumptions about the errors.

  True for any data: |
    Take ordinary, unweighted least squares, in which every squared residual counts equally. The normal
    equations, $X' e = 0$, give one identity for each column of $X$. For the intercept's column of ones, and for
    any predictor $x$ in the model:

    $$sum(e_i) = 0$$

    $$sum(x_i e_i) = 0$$

    Two columns whose products add to zero are called orthogonal. With an intercept, these facts follow. In them,
    means, variances and correlations are the sample ones, worked out down the columns of one data set.

    - The fitted values have the same mean as the responses, and the fit passes through the point of means.
    - The residuals are uncorrelated with each predictor, and so with the fitted values.
    - TSS splits into $SS_reg$ and RSS. So the fitted values have only $R^2$ times the variance of the responses.
    - $R^2$ is the squared correlation of the responses with the fitted values. It is the sum of the squared
      correlations with each predictor if the predictors are uncorrelated, but not in general.
    - The residuals are correlated with the responses, since each response contains its own residual. The
      correlation is $sqrt(1 - R^2)$.

    For a line, the two identities can recover two missing residuals.

    {worked}

  True if the model is right: |
    Stack the true coefficients in a column $beta$, and the errors in a column $epsilon$. Put
    $y = X beta + epsilon$ into the formula for $b$:

    $$b = beta + (X' X)^(-1) X' epsilon$$

    Means, variances and correlations are now those of Exam P, over repeated samples. Each further assumption buys
    something.

    1. If the errors have mean zero at all values of the predictors, the last term has mean zero, and $b$ is
       unbiased. Unequal variances cause no bias. They cost efficiency: another estimator can then vary less.
    2. If they are also uncorrelated, with equal variances, the usual standard errors are right. You have met those
       for a line, and a later lesson gives them for several predictors.
    3. If they are independent and normal too, then $b$ is exactly normal. Without normality, it is usually nearly
       so in a large sample.

    A **linear estimator** is a weighted sum of the responses, as $b$ is. The **Gauss-Markov theorem** says
    that, under the first two conditions, least squares has the lowest variance of all linear unbiased
    estimators. In that sense it is the best linear unbiased estimator. The theorem does not need normal errors.

    The theorem says nothing of biased estimators. Ridge regression, a later method that pulls slopes towards
    zero, is linear and biased. It can have a lower mean squared error about the true coefficient. That is
    variance plus squared bias, with no noise term, since no new response is involved.

    Independent errors do not give independent residuals, since the identities tie them together. If the errors also
    share one variance, the residuals' covariance matrix is $sigma^2 (I - H)$, with $H$ the hat matrix. It has their
    variances on its diagonal, and their covariances, which are not all zero, off it.

  Without an intercept: |
    A fleet with no vans should cost nothing. **Regression through the origin** fits $y_i = beta x_i + epsilon_i$,
    so $beta$ and its estimate $b$ are now single numbers. Only one normal equation is left, $sum(x_i e_i) = 0$,
    so nothing is centred:

    {origin_slope}

    Then $RSS = sum(y_i^2) - b sum(x_i y_i)$. One coefficient was fitted, so $s^2 = RSS/(n - 1)$. The slope
    gives each response the weight $x_i/sum(x_i^2)$, and so

    {origin_error}

    The residuals need not add to zero. The line can miss the point of means, and the split of TSS can fail.

    {finish}

  Traps, and how the exam asks: |
    - Residuals are uncorrelated with the fitted values, but not with the responses.
    - The identities need neither normal errors, equal variances nor a true straight line.
    - Gauss-Markov compares only estimators that are both linear and unbiased.

    Expect statements to judge. Ask of each whether it is algebra, needs an intercept, or needs an assumption.

formulas:
  origin_slope:
    caption: Slope of a line through the origin
    maths: b = sum(x_i y_i) / sum(x_i^2)
    problem: line-through-origin
    equals: b
    with: {x_i: x, y_i: y}
  origin_error:
    caption: Standard error of a slope through the origin
    maths: SE(b) = s / sqrt(sum(x_i^2))
    where: Here $s^2 = RSS/(n - 1)$.
    problem: line-through-origin
    equals: se
    with: {x_i: x, s: sqrt(s2)}

examples:
  worked: {problem: two-lost-responses, seed: 1}
  finish: {problem: line-through-origin, seed: 2, parts: b, leave: 2}

figures:
  balance:
    show: [with_intercept, through_origin]
    caption: >-
      With an intercept, the line passes through the average fleet, which is ringed, and the residuals add to zero.
      Forced through the origin, it passes just below, and they add to {left_over:.1}.

exhibits:
  with_intercept:
    plot:
      - points: [x, y]
      - line: [ends, b0 + b1 * ends]
      - highlight: [mean(x), mean(y)]
      - extent: [0, 40, 0, 105]
    title: With an intercept
    x: Vans
    y: Claim cost
  through_origin:
    plot:
      - points: [x, y]
      - line: [ends, b * ends]
      - highlight: [mean(x), mean(y)]
      - extent: [0, 40, 0, 105]
    title: Through the origin
    x: Vans
    y: Claim cost

given:
  x: {file: fleets.csv, column: vans}
  y: {file: fleets.csv, column: cost}

values:
  n: len(x)
  b1: cor(x, y) * sd(y) / sd(x)
  b0: mean(y) - b1 * mean(x)
  b: sum(x * y) / sum(x^2)
  left_over: sum(y - b * x)
  ends: "[0, 40]"
