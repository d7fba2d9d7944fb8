format: 1
id: aggregate-safety-loading
title: A safety loading for a portfolio
skills: [loss.aggregate]
difficulty: 3

given:
  n: {from: 1000, to: 4000, by: 250, is: count}
  m: {from: 0.1, to: 0.3, by: 0.05, is: positive}
  dispersion: {one_of: [1.4, 1.6, 1.8, 2]}
  v: {formula: m * dispersion, round: 2, is: positive}
  alpha: {one_of: [1.5, 2, 2.5, 3], is: positive}
  theta: {from: 400, to: 1200, by: 200, is: positive}
  p: {one_of: [0.9, 0.95, 0.99], is: probability}

text: |
  A portfolio has {n:,} independent policies. Each policy's annual number of claims has mean {m} and
  variance {v}. Claim sizes are gamma, with shape $alpha = {alpha}$ and scale $theta = {theta}$, so that
  their mean is $alpha theta$. They are independent of one another and of the numbers of claims.

  Let $S$ be the portfolio's total claims in a year. The total premium is $(1 + k) E[S]$.

steps:
  EN:
    symbol: E[N]
    is: positive
    formula: n * m
    why: The portfolio's number of claims $N$ adds up those of its policies.
  VN:
    symbol: Var(N)
    is: positive
    formula: n * v
    why: The policies are independent, so their variances add too.
    mistakes:
      - formula: n * m
        says: The counts are not Poisson, since their variance exceeds their mean.
  EX:
    symbol: E[X]
    is: positive
    formula: alpha * theta
    why: Next find the moments of one claim $X$.
  VX:
    symbol: Var(X)
    is: positive
    formula: alpha * theta^2
    why: The scale enters a variance squared.
  VS:
    symbol: Var(S)
    is: positive
    formula: EN * VX + VN * EX^2
    why: The total varies both because claim sizes do, and because the number of claims does.
    sheet: Variance of the total of $N$ independent claims $X$, with $N$ independent of their sizes
    mistakes:
      - formula: EN * VX
        says: That treats the number of claims as fixed. Add the variance that comes from the count.
      - formula: EN * (VX + EX^2) + VN * EX^2
        says: The first term takes the variance of a claim, not its second moment.
  spread:
    symbol: SD(S)
    is: positive
    formula: sqrt(VS)
    why: The normal approximation works in standard deviations.
  z:
    formula: qnorm(p)
    why: Only high claims exhaust the premium, so the percentile is one-sided.
    mistakes:
      - formula: qnorm((1 + p) / 2)
        says: That is a two-sided value. Only the upper tail matters here.
  k:
    is: positive
    formula: z * spread / (EN * EX)
    why: The loading $k E[S]$ must cover $z$ standard deviations, and $E[S] = E[N] E[X]$.

ask:
  - {step: spread, prompt: Find the standard deviation of $S$.}
  - step: k
    prompt: >-
      Using the normal approximation, find the loading $k$, as a proportion, for which the premium covers
      the claims with probability {p}.

lesson: Aggregate variance has two sources, the sizes of the claims and their number.
