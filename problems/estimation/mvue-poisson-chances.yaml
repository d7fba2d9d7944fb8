format: 2
id: mvue-poisson-chances
title: Unbiased chances of few claims
skills: [est.mvue]
difficulty: 4

given:
  n: {one_of: [4, 5, 8], is: count}
  counts: {from: 0, to: 3, size: n, symbol: x, is: count}

require:
  - {test: n >= 2, says: The method needs at least two years.}
  - {test: len(counts) = n, says: There must be one count for each year.}
prefer:
  - 3 <= T <= 1.8 * n

text: |
  A fleet's yearly claim counts are independent and Poisson, with the same unknown mean $lambda$. The counts
  for {n} years are {counts}.

steps:
  T:
    is: count
    formula: sum(counts)
    why: The total $T$ of the counts is complete and sufficient for $lambda$.
    tell: >-
      By the Rao-Blackwell and Lehmann-Scheffé theorems, the best estimator is the mean, given $T$, of any
      unbiased estimator.
  others: {formula: n - 1, hidden: true}
  p_0:
    symbol: hat(p)_0
    is: probability
    formula: (1 - 1 / n)^T
    why: >-
      First take the chance of a year with no claims. A crude unbiased estimator of it is 1 if year 1 has no
      claims, and otherwise 0. Its mean given $T$ is the chance that year 1 has none of the $T$ claims. Given $T$,
      the claims fall independently, each in year 1 with probability $1/{n}$, so that year's count is binomial.
    tell: All $T$ claims must miss year 1, so that chance is estimated by $hat(p)_0 = ({others}/{n})^T$.
    mistakes:
      - formula: exp(-T / n)
        says: That is the maximum likelihood estimator, which is biased upwards.
      - formula: (1 / n)^T
        says: That is the chance that all the claims fall in year 1. They must all miss it.
      - formula: (1 - 1 / n)^(T / n)
        says: Condition on the total, not on the mean count. Every one of the claims must miss year 1.
  missing: {formula: T - 1, hidden: true}
  p_1:
    symbol: hat(p)_1
    is: probability
    formula: T * (1 / n) * (others / n)^missing
    written: numbers
    why: >-
      The counts total $T = {T}$, so the chance of no claims is estimated by
      $hat(p)_0 = ({others}/{n})^{T} = {p_0}$. For the chance of exactly one, the best estimate $hat(p)_1$ is
      the binomial probability that just one of the {T} claims falls in year 1.
    mistakes:
      - formula: T / n * (1 - 1 / n)^T
        says: With one claim in year 1, only $T - 1$ have to miss it.
  p_more:
    symbol: hat(P)(X >= 2)
    is: probability
    formula: 1 - p_0 - p_1
    why: >-
      A year's count $X$ is at least 2 unless it is 0 or 1. The complement is still unbiased and still a
      function of $T$, so it too is the best.
    mistakes:
      - formula: 1 - exp(-T / n) * (1 + T / n)
        says: That is the maximum likelihood estimate. Substituting an unbiased mean does not keep it unbiased.
      - formula: 1 - p_0
        says: That is for at least one claim. Take away the chance of exactly one as well.
      - formula: sum(counts >= 2) / n
        says: >-
          That is the share of such years in the sample. It is unbiased, but is not a function of the total,
          so it varies more.
        feedback_only: true
      - formula: p_0 + p_1
        says: That is for at most one claim. Take the complement.
        feedback_only: true

ask:
  - step: p_0
    prompt: >-
      Write the minimum-variance unbiased estimator of the probability of a year with no claims, in terms of
      the total $T$ of {n} yearly counts.
    in_terms_of: [T]
    hints: Find any unbiased estimator, even one that uses only the first year. Then average it given the total.
  - step: p_more
    prompt: >-
      Find the minimum-variance unbiased estimate of the probability of at least two claims in a year, to four
      decimals.
    tolerance: 0.0005
    hints: Given the total, what distribution has one year's count? Use it in place of the Poisson.

lesson: Take any unbiased estimator, and average it given a complete sufficient statistic.
