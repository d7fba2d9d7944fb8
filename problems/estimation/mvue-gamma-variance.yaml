format: 1
id: mvue-gamma-variance
title: The best unbiased estimate of a variance
skills: [est.mvue]
difficulty: 3

given:
  alpha: {from: 2, to: 4, is: positive}
  x: {from: 4, to: 30, size: 5, distinct: true, sorted: true, is: positive}

text: |
  Claims follow a gamma distribution with known shape $alpha = {alpha}$ and unknown scale $theta$, so that
  their mean is $alpha theta$ and their variance is $alpha theta^2$. A random sample is {x}.

steps:
  n:
    is: count
    formula: len(x)
    why: Count the claims.
  T:
    is: positive
    formula: sum(x)
    why: >-
      With the shape known, this is an exponential family, and the total is complete and sufficient. So look
      for an unbiased function of $T$.
  A:
    is: positive
    formula: n * alpha
    why: Independent gammas with one scale add their shapes, so $T$ is gamma with this shape.
    mistakes:
      - formula: n
        says: The total has shape $n$ only when the claims are exponential. Each claim brings shape $alpha$.
  B:
    is: positive
    formula: A * (A + 1)
    why: >-
      The target is a multiple of $theta^2$, so try $T^2$. Its mean is its variance $A theta^2$ plus its squared
      mean $A^2 theta^2$. Call that $B theta^2$.
    mistakes:
      - formula: A^2
        says: That gives the maximum likelihood estimator. The mean of $T^2$ also includes the variance of $T$.
      - formula: A * (A - 1)
        says: The variance of $T$ adds to its squared mean, so the second moment has $A + 1$.
  square:
    symbol: W
    is: positive
    formula: T^2 / B
    why: This is unbiased for $theta^2$ and depends only on $T$. By Lehmann-Scheffé, no other does better.
  estimate:
    symbol: hat(sigma)^2
    is: positive
    formula: alpha * square
    why: A known multiple of the best unbiased estimator is the best for that multiple of the target.
    mistakes:
      - formula: var(x)
        says: The sample variance is unbiased, but is not a function of the total, so it varies more.
      - formula: square
        says: That estimates $theta^2$. The variance of a claim is $alpha$ times as large.

ask:
  - step: square
    prompt: >-
      Write the minimum-variance unbiased estimator of $theta^2$, for any known shape $alpha$ and any sample
      of size $n$ with total $T$.
    in_terms_of: [alpha, n, T]
  - {step: estimate, prompt: Find the minimum-variance unbiased estimate of the variance of a claim.}

lesson: Find the mean of a natural function of the complete sufficient statistic, and rescale away the bias.
