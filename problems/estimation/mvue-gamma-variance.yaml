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
      With the shape known, the gamma is an exponential family, and the total $T$ of the claims $x$ is
      complete and sufficient. So look for an unbiased function of $T$.
  A:
    is: positive
    formula: n * alpha
    why: >-
      Independent gammas with one scale add their shapes. So the total of $n = {n}$ claims is gamma, with
      scale $theta$ and shape $A$.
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
    why: >-
      Dividing $T^2$ by $B$ gives an estimator $W$ that is unbiased for $theta^2$ and depends only on $T$. By
      the Lehmann-Scheffé theorem, no unbiased estimator has a smaller variance.
  estimate:
    symbol: hat(sigma)^2
    is: positive
    formula: alpha * square
    why: >-
      The variance of a claim is $alpha theta^2$, and $alpha$ is known, so its best unbiased estimate is
      $alpha W$.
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
