format: 2
id: ols-identities
title: What least squares guarantees
skills: [ols.estimator-properties]
difficulty: 3

about: unweighted least squares regression

claims:
  - fact: With an intercept in the model, the residuals always add to zero.
    myth: With an intercept in the model, the residuals need not add to zero when the errors are not symmetric.
    why: The intercept's normal equation is $sum(e_i) = 0$. That is algebra, and needs no distribution.
    apart: [sum]
  - fact: With no intercept in the model, the residuals can add to a number other than zero.
    myth: With no intercept in the model, the fitted line still passes through $(bar(x), bar(y))$.
    why: Only the intercept's normal equation makes the residuals balance and ties the line to the means.
    apart: [sum]
  - fact: With an intercept in the model, the fitted values have the same mean as the responses.
    myth: With an intercept in the model, the fitted values have the same variance as the responses.
    why: The means agree since the residuals add to zero, but the fitted variance is only $R^2$ times as large.
    apart: [sum]
  - fact: With an intercept in the model, the residuals are uncorrelated with the fitted values.
    myth: With an intercept in the model, the residuals are positively correlated with the fitted values.
    why: Residuals are orthogonal to every column of $X$, and so to $X b$, however bad the model is.
    apart: [orthogonal]
  - fact: With an intercept and an imperfect fit, the residuals are positively correlated with the responses.
    myth: With an intercept and an imperfect fit, the residuals have zero correlation with the responses.
    why: Each response contains its own residual. The correlation is $sqrt(1 - R^2)$.
  - fact: With an intercept in the model, $R^2$ is the squared correlation of the responses with their fitted values.
    myth: >-
      With an intercept in the model, $R^2$ is the sum of the squared correlations of the response with each
      predictor.
    why: >-
      The residuals are uncorrelated with the fit, so that squared correlation is the fit's share of the
      variance.
    why_not: >-
      The separate squared correlations add up to $R^2$ when the predictors are uncorrelated, but not in
      general.
  - fact: The split of the total sum of squares about $bar(y)$ into regression and residual parts can fail without an intercept.
    myth: >-
      The split of the total sum of squares about $bar(y)$ into regression and residual parts can fail with an
      intercept, if the error variances are unequal.
    why: The split needs residuals that add to zero and are orthogonal to the fit. Error variances play no part.
  - fact: The sum of each residual times its value of a predictor in the model is zero.
    myth: >-
      The sum of each residual times its value of a predictor in the model is zero only if the true relation is
      linear.
    why: These sums are the normal equations $X'e = 0$, which the estimates solve for any data.
    apart: [orthogonal]
  - fact: >-
      If the errors have mean zero at every value of the predictors, the estimates are unbiased even when error
      variances differ.
    myth: >-
      If the errors have mean zero at every value of the predictors, the estimates can be biased when error
      variances differ.
    why: Unequal variances cost efficiency and spoil the usual standard errors, but cause no bias.
  - fact: The Gauss-Markov theorem gives least squares the lowest variance among linear unbiased estimators.
    myth: The Gauss-Markov theorem gives least squares the lowest mean squared error among linear estimators.
    why: A biased linear estimator, such as ridge regression, can have a lower mean squared error.
  - fact: Even when the errors are independent, the residuals are in general correlated with one another.
    myth: When the errors are independent and normal, the residuals are also independent of one another.
    why: The residuals have covariance matrix $sigma^2 (I - H)$, which is not diagonal.

ask:
  - claims: any
    hints: >-
      Start from the normal equations, $X'e = 0$. Does the statement follow from that algebra alone, or does
      it need an intercept or an assumption about the errors?

lesson: The residual identities are algebra. They need an intercept and no weights, and nothing else.
