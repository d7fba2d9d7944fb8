format: 2
id: fitting-method-facts
title: Ways to fit a distribution
skills: [est.mle, est.mle-incomplete, est.moments, est.percentile-matching]
difficulty: 3

about: fitting a distribution to a random sample of losses

claims:
  - fact: >-
      If $hat(theta)$ is the maximum likelihood estimator of $theta$, then $hat(theta)^2$ must be the maximum
      likelihood estimator of $theta^2$.
    myth: >-
      If $hat(theta)$ is an unbiased estimator of $theta$, then $hat(theta)^2$ must be an unbiased estimator of
      $theta^2$.
    why: >-
      Maximum likelihood estimates are invariant: a function of one estimates that function. Unbiasedness is not,
      since a mean square exceeds the squared mean by the variance.
    reading: Hogg 6.1
  - fact: Some likelihoods have more than one highest point.
    myth: No likelihood has more than one highest point.
    why: >-
      Nothing guarantees a unique peak. For a uniform on $(theta, theta + 1)$, every $theta$ that covers the data
      is equally likely.
    reading: Hogg 6.1
  - fact: >-
      For the Laplace density $exp(-abs(x - theta))/2$ and an odd sample size, maximum likelihood estimates
      $theta$ by the sample median.
    myth: >-
      For the Laplace density $exp(-abs(x - theta))/2$ and an odd sample size, maximum likelihood estimates
      $theta$ by the sample mean.
    why: >-
      The likelihood is greatest where the total absolute distance to the data is least, and that is at the
      median.
    reading: Hogg 6.1
  - fact: If a Poisson mean is known to be at most 2 and the sample mean is 3, the maximum likelihood estimate is 2.
    myth: If a Poisson mean is known to be at most 2 and the sample mean is 3, the maximum likelihood estimate is 3.
    why: >-
      The estimate must be an allowed value. The likelihood rises all the way to 3, so the best allowed value is
      the boundary.
    reading: Hogg 6.1
  - fact: For a uniform on $(0, theta)$, the method-of-moments estimate of $theta$ can be below the largest loss.
    myth: For a uniform on $(0, theta)$, the maximum likelihood estimate of $theta$ can be below the largest loss.
    why: >-
      Matching the mean gives twice the sample mean, which one large loss can exceed. Maximum likelihood gives the
      largest loss itself.
    apart: [uniform]
  - fact: For complete exponential data, maximum likelihood and matching the mean always give the same fit.
    myth: >-
      For complete data from a uniform on $(0, theta)$, maximum likelihood and matching the mean always give the
      same fit.
    why: >-
      Both estimate an exponential's mean by the sample mean. For the uniform, one uses the largest loss and the
      other twice the mean.
    apart: [uniform]
  - fact: >-
      For normal data with both parameters unknown, the maximum likelihood estimator of the variance is too low on
      average.
    myth: >-
      For normal data with both parameters unknown, the maximum likelihood estimator of the variance is too high
      on average.
    why: It divides the squared deviations by $n$, where $n - 1$ would make it unbiased.
  - fact: The maximum likelihood estimate of a lognormal's $mu$ is the mean of the logs of the losses.
    myth: The maximum likelihood estimate of a lognormal's $mu$ is the log of the mean of the losses.
    why: The logs are normal with mean $mu$, and a normal mean is estimated by the sample mean.
  - fact: One huge loss typically disturbs a fit by moments more than a fit by quartiles.
    myth: One huge loss typically disturbs a fit by quartiles more than a fit by moments.
    why: >-
      A huge loss enters every sample moment at its full size, while a quartile depends only on the losses near
      its rank.
    reading: Tse 12.1
  - fact: Percentile matching usually gives different estimates when other percentiles are chosen.
    myth: Percentile matching usually gives the same estimates when other percentiles are chosen.
    why: >-
      The fit passes exactly through the chosen percentiles, and a sample's other percentiles need not lie on that
      curve.
    reading: Tse 12.1
  - fact: >-
      A loss that is known only to exceed a limit contributes the survival function, and not the density, at that
      limit to the likelihood.
    myth: >-
      A loss that is known only to exceed a limit contributes the density, and not the survival function, at that
      limit to the likelihood.
    why: A record contributes the chance of what was seen, and all that was seen is that the loss passed the limit.
    reading: Tse 12.3
    apart: [limit]
  - fact: >-
      When losses below a deductible go unreported, each recorded loss's contribution to the likelihood is divided
      by the survival function at the deductible.
    myth: >-
      When losses below a deductible go unreported, each recorded loss's contribution to the likelihood is
      multiplied by the survival function at the deductible.
    why: The record exists only because the loss passed the deductible, so its chance is conditional on that.
    reading: Tse 12.3
  - fact: Under censoring, the records still show how many losses fell outside the range that is recorded exactly.
    myth: Under truncation, the records still show how many losses fell outside the range that is recorded exactly.
    why: A censored loss is on file without its exact size. A truncated one leaves no record at all.
    reading: Tse 10.2
  - fact: >-
      Treating losses that were capped at a limit as exact lowers the maximum likelihood estimate of an
      exponential mean.
    myth: >-
      Treating losses that were capped at a limit as exact raises the maximum likelihood estimate of an
      exponential mean.
    why: The total is unchanged, but it is divided by the number of all the losses in place of the number uncapped.
    reading: Tse 12.3
    apart: [limit]

ask:
  - claims: any
    hints: Ask which feature of the data each method uses, and try the statement on an exponential or a uniform.

lesson: Matching uses a few chosen features of the data. Maximum likelihood uses the chance of all that was seen.
