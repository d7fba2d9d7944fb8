format: 2
id: unequal-variance-facts
title: Responding to unequal error variances
skills: [diag.heteroscedasticity]
difficulty: 3

about: unequal error variances in linear regression

claims:
  - fact: If the mean is correctly specified, ordinary least squares stays unbiased under unequal variances.
    myth: >-
      Even if the mean is correctly specified, unequal variances can bias ordinary least squares
      estimates.
    why: Unbiasedness rests on the errors having mean zero. Their variances affect only precision.
    apart: [ols]
  - fact: Under unequal variances, the usual least squares standard errors can be too small, as well as too large.
    myth: Under unequal variances, the usual least squares standard errors can be too large, but not too small.
    why: Noisy remote points make them too small, and quiet remote points make them too large.
  - fact: >-
      Efficient weighted least squares uses weights proportional to the reciprocals of the error
      variances.
    myth: Efficient weighted least squares uses weights proportional to the error variances.
    why: A noisy observation says less about the mean, so its squared residual should count for less.
    apart: [weights]
  - fact: >-
      If each response averages $m$ independent claims of equal variance, its efficient weight is
      proportional to $m$.
    myth: >-
      If each response averages $m$ independent claims of equal variance, its efficient weight is
      proportional to $1/m$.
    why: The average has variance $sigma^2/m$, and the weight is the reciprocal of that.
    apart: [weights]
  - fact: >-
      Switching to heteroscedasticity-robust standard errors usually changes the t values, but not the
      coefficients.
    myth: >-
      Switching to heteroscedasticity-robust standard errors usually changes the coefficients, as well as the t
      values.
    why: The least squares estimates are kept. Only the estimate of their covariance matrix is replaced.
    apart: [robust]
  - fact: >-
      A model for how the variance changes between observations is needed for efficient weights, but not for
      robust standard errors.
    myth: >-
      A model for how the variance changes between observations is needed for robust standard errors, but not for
      efficient weights.
    why: >-
      Robust standard errors let each squared residual stand in for its own variance. Weights must come from a
      model.
    apart: [robust]
  - fact: >-
      If the response's standard deviation is proportional to its mean, the variance is steadied better by a
      logarithm than by a square root.
    myth: >-
      If the response's standard deviation is proportional to its mean, the variance is steadied better by a
      square root than by a logarithm.
    why: >-
      The standard deviation of $g(Y)$ is about $g'(mu)$ times that of $Y$, so $g'(mu)$ must be like
      $1/mu$.
    why_not: >-
      A square root suits a variance that is proportional to the mean. It is too weak when the standard
      deviation is.
    apart: [transform]
  - fact: For Poisson counts with large means, the variance is steadied better by a square root than by a logarithm.
    myth: For Poisson counts with large means, the variance is steadied better by a logarithm than by a square root.
    why: The square root has variance near 1/4. The logarithm goes too far, and leaves a variance near $1/mu$.
    apart: [transform]
  - fact: Multiplying all the weights by 10 multiplies the weighted least squares criterion by 10.
    myth: Multiplying all the weights by 10 multiplies the weighted least squares coefficients by 10.
    why: >-
      The weighted sum of squares is scaled, but its minimum stays at the same coefficients. Only the relative
      weights matter.
  - fact: Transforming the response to steady its variance can also change the shape of the mean response.
    myth: Transforming the response to steady its variance leaves a linear mean linear.
    why: >-
      A curved transformation bends a straight line. Weighting deals with the variance and leaves the
      mean alone.
  - fact: >-
      When the error variance is $sigma^2 x^2$, dividing the whole equation by $x$ gives errors of equal
      variance.
    myth: >-
      When the error variance is $sigma^2 x^2$, dividing the whole equation by $x^2$ gives errors of
      equal variance.
    why: Divide by something proportional to the standard deviation. That amounts to weights of $1/x^2$.
    apart: [weights]
  - fact: >-
      With independent errors of known unequal variances, suitable weights always match or beat the
      precision of ordinary least squares.
    myth: >-
      With independent errors of known unequal variances, ordinary least squares is still always the
      best linear unbiased estimator.
    why: >-
      The Gauss-Markov theorem assumes equal variances. Weighting restores them, and inherits the
      guarantee.
    apart: [ols]
  - fact: >-
      If $ln(Y)$ follows a normal linear model, exponentiating its mean gives the median of $Y$, rather than the
      mean.
    myth: >-
      If $ln(Y)$ follows a normal linear model, exponentiating its mean gives the mean of $Y$, rather than the
      median.
    why: $Y$ is lognormal, and its mean exceeds its median by the factor $exp(sigma^2/2)$.

ask:
  - claims: any
    hints: >-
      Keep three things apart: the estimates, their true variances, and the standard errors that are
      reported. For a weight or a transformation, work out the variance that results.

lesson: >-
  Weight if the variances are known, transform if they follow the mean, or else use robust standard
  errors.
