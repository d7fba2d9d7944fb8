format: 1
id: sample-spread-percentile
title: How far a sample's spread can stray
skills: [est.sample-moments]
difficulty: 3

given:
  n: {from: 6, to: 21, is: count}
  mu: {from: 800, to: 2000, by: 50, is: positive}
  d: {from: 30, to: 90, by: 5, is: positive}
  p: {one_of: [0.8, 0.9, 0.95], is: probability}
  q: {one_of: [0.01, 0.025, 0.05], is: probability}

require:
  - n >= 2

text: |
  Repair costs are normal, with mean {mu:,} and standard deviation $sigma$. An auditor will take a random
  sample of {n} costs, and find its mean $bar(X)$ and its variance $S^2$, with divisor $n - 1$.

  The probability that $bar(X)$ falls within {d} of the true mean is {p}.

steps:
  z:
    formula: qnorm((1 + p) / 2)
    why: The sample mean is normal, and it can miss on either side, so the two tails share what is left.
    mistakes:
      - formula: qnorm(p)
        says: The sample mean can miss in both directions. Split the remaining probability between the tails.
  sigma:
    is: positive
    formula: d * sqrt(n) / z
    why: The margin $d$ is $z$ standard errors, each of size $sigma/sqrt(n)$.
    mistakes:
      - formula: d / z
        says: That is the standard deviation of the sample mean. One cost varies $sqrt(n)$ times as much.
  chi2:
    symbol: chi^2
    formula: qchisq(1 - q, n - 1)
    why: >-
      For a normal sample, $(n - 1) S^2/sigma^2$ is chi-square. Estimating the mean uses up one degree of
      freedom.
    mistakes:
      - formula: qchisq(1 - q, n)
        says: Deviations from the sample mean have $n - 1$ degrees of freedom.
      - formula: qchisq(q, n - 1)
        says: That is the lower tail. The value sought is one that $S$ rarely exceeds.
  c:
    is: positive
    formula: sigma * sqrt(chi2 / (n - 1))
    why: $S$ rises with the chi-square variable, so their percentiles correspond.
    sheet: A percentile of a normal sample's standard deviation, from the same percentile $chi^2$
    mistakes:
      - formula: sigma * chi2 / (n - 1)
        says: The chi-square ratio scales the variance. Take its root for the standard deviation.

ask:
  - {step: sigma, prompt: Find $sigma$.}
  - {step: c, prompt: "Find the value that the sample standard deviation $S$ exceeds with probability {q}."}

lesson: In a normal sample, the mean is normal and the scaled variance is chi-square on $n - 1$ degrees.
