format: 2
id: mvue-gamma-variance
title: The best unbiased estimate of a variance
skills: [est.mvue]
difficulty: 3

given:
  alpha: {from: 2, to: 4, is: positive}
  x: {from: 4, to: 30, size: 5, distinct: true, sorted: true, is: positive}
  n: {formula: len(x), is: count}

text: |
  Claims follow a gamma distribution with known shape $alpha = {alpha}$ and unknown scale $theta$, so that
  their mean is $alpha theta$ and their variance is $alpha theta^2$. A random sample is {x}.

steps:
  T:
    is: positive
    formula: sum(x)
    why: >-
      With the shape known, the gamma is an exponential family, and the total $T$ of the claims is complete
      and sufficient for $theta$.
    tell: >-
      By the Lehmann-Scheffé theorem, an unbiased estimator that depends only on $T$ has the least variance of
      all unbiased estimators.
  A:
    is: positive
    formula: n * alpha
    why: Independent gammas with one scale add their shapes.
    tell: >-
      So $T$ is gamma with shape $n alpha$ and scale $theta$. Its mean is $n alpha theta$ and its variance is
      $n alpha theta^2$.
    guide: Find the shape of the gamma distribution of the total of {n} claims.
    mistakes:
      - formula: n
        says: The total has shape $n$ only when the claims are exponential. Each claim brings shape $alpha$.
  B:
    is: positive
    formula: A * (A + 1)
    why: The target is $theta^2$, so try $T^2$, whose mean is the variance of $T$ plus its squared mean.
    tell: That gives $E[T^2] = n alpha theta^2 + (n alpha theta)^2 = n alpha (n alpha + 1) theta^2$.
    guide: For {n} claims, the mean of the squared total is what multiple of $theta^2$?
    mistakes:
      - formula: A^2
        says: That gives the maximum likelihood estimator. The mean of $T^2$ also includes the variance of $T$.
      - formula: A * (A - 1)
        says: The variance of $T$ adds to its squared mean, so the second moment has $A + 1$.
  square:
    is: positive
    formula: T^2 / B
    why: To remove the bias, divide $T^2$ by the constant in its mean.
    tell: >-
      The estimator $T^2/(n alpha (n alpha + 1))$ is unbiased for $theta^2$ and depends only on $T$, so it is
      the best.
  A_next: {formula: A + 1, hidden: true}
  estimate:
    symbol: hat(sigma)^2
    is: positive
    formula: alpha * square
    written: numbers
    why: >-
      These {n} claims have total $T = {T}$, and $n alpha = {n} * {alpha} = {A}$. So the estimate of $theta^2$
      is ${T}^2/({A} * {A_next}) = {square}$. A claim's variance is ${alpha} theta^2$, and a known multiple of
      the best unbiased estimator is still the best.
    mistakes:
      - formula: var(x)
        says: The sample variance is unbiased, but is not a function of the total, so it varies more.
      - formula: square
        says: That estimates $theta^2$. The variance of a claim is $alpha$ times as large.
      - formula: mean((x - mean(x))^2)
        says: That is the empirical variance, which is biased and is not a function of the total.
        feedback_only: true

ask:
  - step: square
    prompt: >-
      Write the minimum-variance unbiased estimator of $theta^2$, for any known shape $alpha$ and any sample
      of size $n$ with total $T$.
    in_terms_of: [alpha, n, T]
    hints: Which statistic is complete and sufficient here? Find the mean of its square, and rescale.
  - step: estimate
    prompt: Find the minimum-variance unbiased estimate of the variance of a claim.
    hints: >-
      The variance of a claim is a known multiple of $theta^2$. The sample variance is unbiased too, but is it
      the best?

lesson: Find the mean of a natural function of the complete sufficient statistic, and rescale away the bias.
