format: 1
id: merged-claim-samples
title: Merging two summaries of claims
skills: [est.sample-moments]
difficulty: 2

given:
  n_1: {from: 5, to: 9, is: count}
  n_2: {from: 11, to: 16, is: count}
  m_1: {from: 40, to: 70, symbol: bar(x)_1, is: positive}
  m_2: {from: m_1 + 9, to: m_1 + 16, symbol: bar(x)_2, is: positive}
  s_1: {from: 10, to: 18, is: positive}
  s_2: {from: 10, to: 18, is: positive}

require:
  - n_1 >= 2 and n_2 >= 2

text: |
  A random sample of claims was split between two clerks, who each summarised their own share.

  {summary}

  Every sample variance here divides by one less than the number of claims in it.

exhibits:
  summary:
    cells:
      - [Clerk, Claims, Mean, Standard deviation]
      - ["1", "{n_1}", "{m_1}", "{s_1}"]
      - ["2", "{n_2}", "{m_2}", "{s_2}"]

steps:
  n:
    is: count
    formula: n_1 + n_2
    why: The whole sample is the two shares together.
  m:
    symbol: bar(x)
    formula: (n_1 * m_1 + n_2 * m_2) / n
    why: Totals add, so each mean counts in proportion to its claims.
  W:
    formula: (n_1 - 1) * s_1^2 + (n_2 - 1) * s_2^2
    why: Undo each clerk's divisor to recover the squared deviations within the shares.
    mistakes:
      - formula: n_1 * s_1^2 + n_2 * s_2^2
        says: Each clerk divided by one less than the number of claims, so multiply back by that.
  B:
    formula: n_1 * (m_1 - m)^2 + n_2 * (m_2 - m)^2
    why: Measured from the overall mean, every claim also carries its share's squared distance from that mean.
  s2:
    symbol: s^2
    is: positive
    formula: (W + B) / (n - 1)
    why: The merged sample has one mean, and so loses one degree of freedom.
    mistakes:
      - formula: W / (n - 2)
        says: That is the pooled variance, which leaves out the gap between the two means.
      - formula: (W + B) / n
        says: The sample variance divides by $n - 1$.
  se:
    symbol: SE
    is: positive
    formula: sqrt(s2 / n)
    why: A mean of $n$ independent claims has $1/n$ of the variance of one.
    sheet: The estimated standard error of a sample mean
    mistakes:
      - formula: sqrt(s2)
        says: That is the spread of single claims, not of their mean.

ask:
  - {step: s2, prompt: Find the sample variance of all the claims together.}
  - {step: se, prompt: Estimate the standard error of the mean of all the claims together.}

lesson: Sums of squares merge and variances do not. Add what lies within the groups to what lies between them.
