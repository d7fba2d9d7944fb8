format: 1
lesson: unequal-variance
title: When the errors' spread changes
skills: [diag.heteroscedasticity]
requires: [residual-plots, coefficient-intervals]
minutes: 12
readings: [Frees 5.7, ISLR 3.3.3]
practice:
  variance-remedy-facts: What does a funnel break?
  unequal-variance-facts: What does a funnel break?
  weighted-slope: Weight the observations

terms:
  robust standard error: A standard error built from each squared residual, and so valid under unequal variances.
  weighted least squares: Least squares in which each squared residual has a weight, ideally one over its variance.
  variance-stabilising transformation: A function of the response whose variance is about the same at every mean.

text:
  What does a funnel break?: |
    Among {n} made-up hotels, the large ones have far more variable claim costs than the small. The residuals from a
    line on the number of rooms fan out. Is the line wrong?

    {funnel}

    The line need not be wrong. If the model for the mean is right, ordinary least squares is still unbiased. That
    needs only errors with mean zero. But heteroscedasticity does break two things.

    - The usual standard errors are wrong, and so are the tests and intervals. They are too small if the remote points,
      whose $x$ is far from its mean, are noisier than the rest, since those points steer the slope. They are too large
      if the remote points are quieter.
    - Least squares is no longer the most precise linear unbiased estimator. The Gauss-Markov theorem needs equal
      variances.

    Prediction intervals suffer too. They use one average variance, so they are too narrow for the noisy cases.

    There are three cures. Use weights if you know how the variances compare. Transform the response if its variance
    follows its mean. Otherwise, keep the fit and mend its standard errors. Frees suggests that last cure for a mild
    case, and the first two for a severe one.

  Weight the observations: |
    Suppose that error $i$ has variance $sigma^2/w_i$, where the weight $w_i$ is known. Multiply that observation's
    whole equation by $sqrt(w_i)$, and every error has variance $sigma^2$. Gauss-Markov applies again, so the fit to
    the new equations matches or beats the ordinary one. It minimises this total, called its criterion:

    $$sum(w_i (y_i - hat(y)_i)^2)$$

    This is **weighted least squares**. A noisy observation counts for less. Weights in proportion to one over the
    variance give the most precise estimates, and are called efficient. Let $X$ be the design matrix, and let
    $W$ have the weights on its diagonal and zeros elsewhere. Then

    {weighted}

    - An average of $m$ independent claims has variance $sigma^2/m$. Its weight is $m$. Exposure is the amount of cover,
      such as years insured. A cost per unit of exposure is an average too, and its weight is the exposure.
    - If the variance is $sigma^2 x^2$, the weight is $1/x^2$. That is the same as dividing the equation by $x$.
    - Only the weights' ratios matter. Multiplying them all by 10 changes no coefficient.

    The hotels' errors have a standard deviation roughly proportional to the number of rooms, $x$. So use weights of
    $1/x^2$. They move the slope from {b[2]:.3} to {b_weighted[2]:.3}.

    For a line through the origin, $y = beta x + epsilon$, the weighted slope is $sum(w_i x_i y_i)/sum(w_i x_i^2)$.

  Transform the response: |
    Near the mean $mu$ of a response $Y$, a smooth function $g$ is almost a line, whose slope is the derivative
    $g'(mu)$. So

    {transformed}

    A **variance-stabilising transformation** has a slope that cancels the change in the standard deviation.

    - If the standard deviation is proportional to $mu$, we need a slope like $1/mu$. Take the logarithm.
    - If the variance is proportional to $mu$, we need a slope like $1/sqrt(mu)$. Take the square root. For a Poisson
      count with a large mean, the root has variance near $1/4$. Taking the count's logarithm instead would go too
      far, and leave a variance of about $1/mu$.

    The logarithm and the root are concave: they shrink large values most. So they suit a spread that rises with the
    mean. Neither they nor any power transformation, which raises $y$ to a fixed power, suits one that rises and
    then falls. The logarithm and the root also skew a symmetric response to the left. If some responses
    are zero, use $ln(1 + y)$.

    There is a price. A transformation bends the mean too, so a straight line becomes a curve. And suppose that
    $ln(Y)$ follows a normal linear model, which is a linear model with normal errors. Exponentiating its mean gives
    the median of $Y$. The mean of $Y$ is larger by the factor $exp(sigma^2/2)$, where $sigma^2$ is the variance of
    those errors.

    {worked}

  Mend the standard errors: |
    The ordinary estimates are $b = (X' X)^(-1) X' y$. Let $D$ have the error variances on its diagonal, and zeros
    elsewhere. Then the covariance matrix of $b$ is

    {sandwich}

    We do not know the variances, so let each squared residual $e_i^2$ stand in for its own. Each is a poor estimate,
    but in a large sample the highs and lows average out. The root of a diagonal entry of the result is a **robust
    standard error**, also called heteroscedasticity-consistent or empirical.

    This needs no model for the variances, and it leaves the coefficients as they were. For the hotels' slope, the
    usual standard error is {usual:.3}, and the robust one is {robust:.3}. Do not confuse this with robust
    estimation, which changes the fit to limit the effect of unusual points.

    {finish}

  Traps, and how the exam asks: |
    - Unequal variances bias the standard errors, in either direction. They do not bias the coefficients.
    - A weight is one over the variance. But divide the equation by the standard deviation.
    - Robust standard errors keep the coefficients. Weights change them, and a transformation changes their meaning.

    Expect statements about what goes wrong, or a funnel for which you must choose a cure.

formulas:
  weighted:
    caption: Weighted least squares coefficients
    maths: b = (X' W X)^(-1) X' W y
    where: $W$ is diagonal, with weights proportional to one over each variance.
  transformed:
    caption: Variance of a transformed response
    maths: Var(g(Y)) ~= g'(mu)^2 Var(Y)
    where: $mu$ is the mean of $Y$.
    with: {g'(mu): slope, Var(Y): variance}
  sandwich:
    caption: Covariance matrix of least squares under unequal variances
    maths: Var(b) = (X' X)^(-1) X' D X (X' X)^(-1)
    where: $D$ is diagonal, with the error variances. Robust standard errors put $e_i^2$ in their place.

examples:
  worked: {problem: unequal-variance-facts, seed: 1}
  finish: {problem: unequal-variance-facts, seed: 2, leave: 1}

figures:
  funnel:
    show: [raw, per_room]
    caption: >-
      The residuals fan out. Divided by the number of rooms, they form a more even band. So the errors' standard
      deviation is roughly proportional to size.

exhibits:
  raw:
    plot:
      - hline: 0
      - points: [rooms, res]
    x: Rooms
    y: Residual
  per_room:
    plot:
      - hline: 0
      - points: [rooms, res / rooms]
    x: Rooms
    y: Residual per room

given:
  rooms: {file: hotels.csv, column: rooms}
  cost: {file: hotels.csv, column: cost}

values:
  n: len(cost)
  X: cbind(1, rooms)
  b: lstsq(X, cost)
  res: cost - X @ b
  b_weighted: lstsq(cbind(1 / rooms, 1), cost / rooms)
  gaps: rooms - mean(rooms)
  usual: sqrt(sum(res^2) / (n - 2) / sum(gaps^2))
  robust: sqrt(sum(gaps^2 * res^2)) / sum(gaps^2)
