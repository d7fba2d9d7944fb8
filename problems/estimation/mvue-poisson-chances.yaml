format: 1
id: mvue-poisson-chances
title: Unbiased chances of few claims
skills: [est.mvue]
difficulty: 4

given:
  n: {one_of: [4, 5, 8], is: count}
  counts: {from: 0, to: 3, size: n, is: count}

require:
  - n >= 2 and len(counts) = n
prefer:
  - 3 <= T <= 1.8 * n

text: |
  A fleet's yearly claim counts are independent and Poisson, with the same unknown mean $lambda$. The counts
  for {n} years are {counts}.

steps:
  T:
    is: count
    formula: sum(counts)
    why: >-
      The total is complete and sufficient for $lambda$, so an unbiased function of it has the least variance
      of any unbiased estimator.
  p_0:
    symbol: hat(p)_0
    is: probability
    formula: (1 - 1 / n)^T
    why: >-
      Whether year 1 is free of claims is a crude but unbiased estimator. Take its mean given $T$. Each of the
      $T$ claims falls in year 1 with probability $1/n$, whatever $lambda$ is, and all must miss it.
    sheet: The minimum-variance unbiased estimate of a Poisson $P(X = 0)$, from $n$ counts with total $T$
    mistakes:
      - formula: exp(-T / n)
        says: That is the maximum likelihood estimator, which is biased upwards.
      - formula: (1 / n)^T
        says: That is the chance that all the claims fall in year 1. They must all miss it.
      - formula: (1 - 1 / n)^(T / n)
        says: Condition on the total, not on the mean count. Every one of the claims must miss year 1.
  p_1:
    symbol: hat(p)_1
    is: probability
    formula: T / n * (1 - 1 / n)^(T - 1)
    why: Given $T$, year 1's count is binomial. This is the chance that just one of the claims falls in it.
    mistakes:
      - formula: T / n * (1 - 1 / n)^T
        says: With one claim in year 1, only $T - 1$ have to miss it.
  p_more:
    symbol: hat(p)_2
    is: probability
    formula: 1 - p_0 - p_1
    why: The complement is still unbiased and still a function of $T$, so it too is the best.
    mistakes:
      - formula: 1 - exp(-T / n) * (1 + T / n)
        says: That is the maximum likelihood estimate. Substituting an unbiased mean does not keep it unbiased.
      - formula: 1 - p_0
        says: That is for at least one claim. Take away the chance of exactly one as well.

ask:
  - step: p_0
    prompt: >-
      Write the minimum-variance unbiased estimator of the probability of a year with no claims, in terms of
      the total $T$ of {n} yearly counts.
    in_terms_of: [T]
  - step: p_more
    prompt: >-
      Find the minimum-variance unbiased estimate of the probability of at least two claims in a year, to four
      decimals.
    tolerance: 0.0005

lesson: Take any unbiased estimator, and average it given a complete sufficient statistic.
