format: 1
id: bootstrap-exact-median
title: Bootstrapping a median without simulation
skills: [elm.bootstrap]
difficulty: 5

given:
  gaps: {from: 2, to: 12, size: 4}
  tail: {from: 15, to: 50}
  x: {formula: "cumsum(join(gaps, tail))", is: positive}
  n: 5
  k: [1, 2, 3, 4, 5]
  m: {from: 2, to: 3, is: count}

require:
  - n = 5
  - all(diff(x) > 0)

text: |
  Five claims, in thousands, are {x}. A bootstrap sample draws {n} of them at random with replacement.

steps:
  absent:
    symbol: P("none")
    is: probability
    formula: (1 - m / n)^n
    why: Each of the $n$ independent draws must miss all $m$ of the largest claims.
    sheet: The chance that a bootstrap sample of size $n$ leaves out all of $m$ named observations
    mistakes:
      - formula: (1 - 1 / n)^(n * m)
        says: The claims are not left out independently. Missing one makes the others more likely to be drawn.
      - formula: exp(-m)
        says: That is the limit for a large sample, and this one has five claims.
  q:
    formula: k / n
    rows: x
    why: For the median, start from the chance that one draw is at or below the $k$th smallest claim.
  F:
    formula: 10 * q^3 * (1 - q)^2 + 5 * q^4 * (1 - q) + q^5
    rows: x
    why: The median is at or below a claim when at least three of the five draws are, which is binomial.
    mistakes:
      - formula: q
        says: That is the distribution of one draw. The median of five is more concentrated.
  p:
    formula: "[F[1], F[2] - F[1], F[3] - F[2], F[4] - F[3], F[5] - F[4]]"
    rows: x
    why: The median is always one of the five claims, and the jumps in $F$ are their probabilities.
  mu:
    formula: sum(p * x)
    why: The bootstrap medians need not average the sample median, so find their own mean.
  SE:
    is: positive
    formula: sqrt(sum(p * (x - mu)^2))
    why: With unlimited resamples, the standard error is the standard deviation of this distribution.
    mistakes:
      - formula: sqrt(sum((x - mean(x))^2) / n / n)
        when: abs(sqrt(sum((x - mean(x))^2) / n / n) / SE - 1) > 0.03
        says: That is the bootstrap standard error of the mean, not of the median.
      - formula: sum(p * (x - mu)^2)
        says: That is the variance. Take its square root.

ask:
  - {step: absent, prompt: "Find the probability that a bootstrap sample holds none of the {m} largest claims."}
  - step: SE
    prompt: >-
      Find the value, in thousands, that the bootstrap standard error of the sample median approaches as the
      number of bootstrap samples grows.

lesson: A bootstrap sample is a set of independent draws from the data, so small cases can be worked exactly.
