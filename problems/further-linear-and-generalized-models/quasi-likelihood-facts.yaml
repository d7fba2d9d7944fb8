format: 2
id: quasi-likelihood-facts
title: What quasi-likelihood changes
skills: [elm.quasi-likelihood]
difficulty: 3

about: quasi-likelihood models

claims:
  - fact: For independent responses, a quasi-likelihood model needs only a mean model and a variance function.
    myth: For independent responses, a quasi-likelihood model needs a full probability distribution.
    why: The estimating equations use just the mean and the variance, up to a constant dispersion.
    apart: [distribution]
  - fact: >-
      A quasi-binomial fit has the same coefficient estimates as the binomial fit with the same terms and link.
    myth: >-
      A quasi-binomial fit tends to have smaller coefficients than the matching binomial fit.
    why: >-
      A constant dispersion divides every term of the estimating equations, so it cancels from their
      solution.
    apart: [estimates]
  - fact: With an estimated dispersion of 4, quasi-Poisson standard errors are twice the Poisson ones.
    myth: With an estimated dispersion of 4, quasi-Poisson standard errors are four times the Poisson ones.
    why: The dispersion multiplies variances, so standard errors are multiplied by its square root.
    apart: [errors]
  - fact: Moving from a Poisson to a quasi-Poisson fit divides all the Wald ratios by the same number.
    myth: >-
      Moving from a Poisson to a quasi-Poisson fit can change which coefficient has the largest Wald
      ratio.
    why: The estimates stay put, and every standard error is multiplied by the same $sqrt(hat(phi))$.
    apart: [errors, estimates]
  - fact: A quasi-Poisson model has no ordinary AIC, since it does not specify a likelihood.
    myth: A quasi-Poisson model has an ordinary AIC, equal to that of the Poisson model plus 2.
    why: AIC needs a maximised log-likelihood, and a mean and a variance do not determine one. R prints NA.
    apart: [distribution]
  - fact: >-
      The dispersion of a quasi-likelihood model is usually estimated by the Pearson statistic over the
      residual degrees of freedom.
    myth: >-
      The dispersion of a quasi-likelihood model is usually estimated by the residual deviance over the null
      deviance.
    why: Each squared Pearson residual has a mean near $phi$.
    why_not: >-
      Each squared Pearson residual has a mean near $phi$. The ratio of the two deviances measures how much
      the predictors leave unexplained.
  - fact: >-
      To test nested quasi-Poisson models, the drop in Poisson deviance is divided by the estimated dispersion.
    myth: >-
      To test nested quasi-Poisson models, the drop in Poisson deviance is multiplied by the estimated
      dispersion.
    why: >-
      Overdispersion inflates a drop in deviance by about $phi$. Dividing by $hat(phi)$ and by the number of
      coefficients tested gives an approximate F statistic.
    apart: [deviance]
  - fact: Moving from a Poisson to a quasi-Poisson fit always leaves the unscaled residual deviance unchanged.
    myth: Moving from a Poisson to a quasi-Poisson fit can lower the unscaled residual deviance.
    why: The unscaled deviance depends only on the responses and the fitted means, and neither changes.
    apart: [deviance, estimates]
  - fact: >-
      Quasi-Poisson and negative binomial regressions with the same terms and link can give different
      coefficient estimates.
    myth: >-
      Quasi-Poisson and negative binomial regressions with the same terms and link must give the same
      coefficient estimates.
    why: >-
      The variances $phi mu$ and $mu + mu^2/r$ are not proportional, so the two fits weight large and small
      means differently.
    apart: [variance]
  - fact: In a quasi-Poisson model, the ratio of the variance to the mean is the same at every mean.
    myth: In a quasi-Poisson model, the ratio of the variance to the mean grows in step with the mean.
    why: The variance is $phi mu$.
    why_not: The variance is $phi mu$. A ratio that grows with the mean belongs to the negative binomial.
    apart: [variance]
  - fact: >-
      If the mean model is right, quasi-likelihood estimates are generally consistent even with the wrong
      variance function.
    myth: >-
      If the mean model is right, quasi-likelihood estimates are consistent only when the variance function
      is right too.
    why: >-
      The estimating equations are weighted sums of residuals, which have mean zero under any weights. A wrong
      variance function costs efficiency and spoils the usual standard errors.
  - fact: >-
      A quasi-Poisson fit can have smaller standard errors than the Poisson fit with the same terms and
      link.
    myth: >-
      A quasi-Poisson fit never has smaller standard errors than the Poisson fit with the same terms and
      link.
    why: The estimated dispersion is below 1 for underdispersed counts, and the standard errors then shrink.
    apart: [errors]
  - fact: A predictor missing from the mean model can push the estimated dispersion well above 1.
    myth: A dispersion parameter corrects the bias that a predictor missing from the mean model causes.
    why: Unexplained differences in means look like extra variance.
    why_not: >-
      Unexplained differences in means look like extra variance. The dispersion rescales the standard errors,
      but leaves the fitted means as wrong as they were.
  - fact: A quasi-Poisson model can be fitted to non-negative responses that are not whole numbers.
    myth: A quasi-Poisson model can be fitted only to responses that are whole numbers.
    why: The fit asks just for a variance proportional to the mean, and never uses a Poisson probability.
    apart: [distribution]

ask:
  - claims: any
    hints: >-
      A quasi-likelihood model says only that $Var(Y) = phi V(mu)$. Trace where the constant $phi$ cancels,
      and where it does not.

lesson: Quasi-likelihood keeps the estimates, rescales their uncertainty, and gives up the likelihood.
