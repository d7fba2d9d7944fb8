format: 1
lesson: reducing-dimension
title: Regression with very many predictors
skills: [shrink.pcr-pls, shrink.high-dimensions]
requires: [lasso, criteria-from-rss]
minutes: 12
readings: [ISLR 6.3, ISLR 6.4]
practice:
  supervised-or-not: Let the response choose
  noise-to-a-perfect-fit: What breaks, and what still works
  pcr-implied-slope: Regress on a few directions
  pcr-and-pls: Regress on a few directions
  many-predictors: What breaks, and what still works
  when-to-reduce-dimension: Let the response choose
  pls-first-direction: Let the response choose

terms:
  high-dimensional data: Data with more predictors than observations or, loosely, nearly as many.
  curse of dimensionality: The tendency of predictions to worsen as more and more useless predictors are added.
  dimension reduction: Replacing the predictors by a smaller number of weighted sums of them, and regressing on those.
  principal components regression: Least squares regression on the first few principal components of the predictors.
  partial least squares: >-
    Least squares regression on a few weighted sums of the predictors, whose weights are chosen with the response.

text:
  Is more data always better?: |
    We have {n} made-up warehouses, with claim costs and four predictors. A supplier offers {extra} more columns on
    each. With them, the regression fits every warehouse perfectly. Should we buy?

    Those columns are random numbers. Here is what happens as they go in, one at a time.

    {noise}

    Each useless predictor gets a slope that is not quite zero. That adds variance, and removes no bias. So the more
    of them we add, the worse we tend to predict. This is the **curse of dimensionality**. A predictor can earn its
    place only if it carries signal: a real link with the response, as opposed to noise.

  What breaks, and what still works: |
    Say that there are $p$ predictors and $n$ observations. In **high-dimensional data**, $p$ is larger than $n$. The
    trouble starts sooner: with $p$ just below $n$, least squares has very high variance.

    A line can pass through any two points, and a plane through any three. In the same way, $n$ coefficients can
    generally fit any $n$ responses exactly, even if every predictor is noise.

    When $p > n$, there are more unknowns than equations, so infinitely many sets of coefficients tie for the best
    fit. Some predictor must then be an exact linear combination of the others in the sample, even if they are
    independent in the population, the whole group from which the sample was drawn. The columns are said to be
    linearly dependent. Columns with no such relation are linearly independent.

    - Training RSS, $R^2$, adjusted $R^2$ and p-values are no evidence of a good model.
    - $C_p$, AIC and BIC fail, since the full model leaves no residuals from which to estimate the error variance.
    - Backward selection cannot start, since it needs a unique fit of the full model.
    - Less flexible methods still work: ridge regression, the lasso, and forward selection, which must stop by $n - 1$
      predictors. Judge them by cross-validation, or on a test set.

    Even a well-tuned lasso suffers as noise is added, and needs a heavier penalty, because some of the noise matches
    the response by chance. And the predictors that any method picks are only one good set among many. Another sample
    might pick their stand-ins.

    {worked}

  Regress on a few directions: |
    Another cure is **dimension reduction**. Replace the $p$ predictors by $M$ weighted sums of them, called
    components. Each set of weights is a direction. With standardised values $x_ij$ and weights $phi_jm$,
    observation $i$ scores

    $$z_im = sum(phi_jm x_ij for j in 1:p)$$

    on component $m$. Then fit only $M$ slopes, $theta_1, ..., theta_M$, by least squares:

    $$y_i = theta_0 + sum(theta_m z_im for m in 1:M) + epsilon_i$$

    Put the first equation into the second. The fit is still linear in the original predictors, and the slope of
    predictor $j$ is

    {implied}

    **Principal components regression**, or PCR, uses the first $M$ principal components. Their scores are
    uncorrelated, so collinearity disappears. Unless the predictors share a unit, standardise first, or the one
    with the largest variance tends to take over. Here are the slopes that PCR implies for the warehouses:

    {slopes}

    Even one component uses every predictor. So PCR is like ridge, and unlike the lasso: it does not select
    variables. Each added component tends to lower bias and raise variance, and $M = p$ gives least squares exactly.
    (That assumes a design of full rank, in which no predictor is an exact linear combination of the others.)
    Choose $M$ by cross-validation, since training $R^2$ would keep them all.

  Let the response choose: |
    PCR finds its directions without looking at the response. It assumes that the directions in which the
    predictors vary most are the ones that matter, and does best when a few of them are enough. But the first
    component can be unrelated to the response.

    **Partial least squares**, or PLS, is the supervised version.

    1. Standardise the predictors.
    2. Regress the response on each predictor alone. Use those simple slopes as the weights of the first direction.
    3. Regress each predictor on that direction's scores, and keep the residuals. They hold what is still unused.
    4. Build the next direction from the residuals in the same way, until there are $M$.
    5. Regress the response on the scores of the $M$ directions.

    A question may say "direction" for its scores too.

    The slope of a simple regression is $r_j s_y/s_j$. Here $r_j$ is the correlation of predictor $j$ with the
    response, and $s_y$ and $s_j$ are their standard deviations. Standardising makes $s_j = 1$, so

    {weights}

    The predictors most correlated with the response get the most weight. That can lower bias, but it can also
    raise variance, so PLS often does no better than PCR or ridge. Cross-validation again chooses $M$.

    {finish}

  Traps, and how the exam asks: |
    - PCR's directions are unsupervised, but its final regression does use the response.
    - The first PLS weights come from separate simple regressions, not from one multiple regression.
    - $M$ components are not $M$ predictors. Both methods still need all $p$.
    - In high dimensions, a perfect training fit proves nothing.

    Expect statements about which method uses the response, which selects variables, and which can run when $p > n$.

formulas:
  implied:
    caption: Slope of predictor $j$ implied by a regression on $M$ components
    maths: beta_j = sum(theta_m phi_jm for m in 1:M)
    where: $theta_m$ is the slope of component $m$, and $phi_jm$ is that component's weight on predictor $j$.
    with: {theta_m: "slopes[m]", phi_jm: "weights[m]"}
  weights:
    caption: Weight of predictor $j$ in the first partial least squares direction
    maths: phi_j1 = r_j s_y
    where: The predictor is standardised, and $r_j$ is its correlation with the response.

examples:
  worked: {problem: many-predictors, seed: 1}
  finish: {problem: pcr-and-pls, seed: 1, leave: 1}

figures:
  noise:
    show: [fit, errors]
    caption: >-
      R-squared never falls, and reaches 1 when there are as many coefficients as warehouses. But the error on
      warehouses that were left out tends to rise. That curve stops early, as the last fits leave too little to test.

exhibits:
  fit:
    plot:
      - line: [added, r2]
      - points: [added, r2]
    x: Useless predictors added
    y: Training R-squared
  errors:
    plot:
      - line: [tested, cv]
      - points: [tested, cv]
      - extent: [0, extra, 0, 1]
    x: Useless predictors added
    y: Leave-one-out MSE
  slopes:
    table:
      Predictor: '["Area", "Stock", "Staff", "Age"]'
      $M = 1$: round(by_size[1], 2)
      $M = 2$: round(by_size[2], 2)
      $M = 4$: round(by_size[4], 2)
      Least squares: round(ols, 2)

seed: 8
given:
  area: {file: warehouses.csv, column: area}
  stock: {file: warehouses.csv, column: stock}
  staff: {file: warehouses.csv, column: staff}
  age: {file: warehouses.csv, column: age}
  cost: {file: warehouses.csv, column: cost}
  extra: 11
  draws: {formula: "rnorm(extra * len(cost), 0, 1)"}

values:
  n: len(cost)
  Z: "[(x - mean(x)) / sd(x) for x in [area, stock, staff, age]]' * sqrt(n / (n - 1))"
  ols: inv(Z' @ Z) @ Z' @ cost
  loadings: eigenvectors(Z' @ Z)'
  theta: (loadings @ Z' @ cost) / eigenvalues(Z' @ Z)
  by_size: "[loadings' @ (theta * ((1:4) <= M)) for M in 1:4]"
  columns: "cbind(rep(1, n), Z, [draws[(k - 1) * n + (1:n)] for k in 1:extra]')'"
  added: 0:extra
  residuals: "[cost - columns[1:5 + k]' @ lstsq(columns[1:5 + k]', cost) for k in added]"
  r2: 1 - rowsums(residuals^2) / sum((cost - mean(cost))^2)
  tested: 0:extra - 3
  leverages: "[diag(columns[1:5 + k]' @ inv(columns[1:5 + k] @ columns[1:5 + k]') @ columns[1:5 + k]) for k in tested]"
  cv: rowsums((residuals[tested + 1] / (1 - leverages))^2) / n
