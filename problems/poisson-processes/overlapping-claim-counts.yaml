format: 1
id: overlapping-claim-counts
title: Claim counts in two review periods
skills: [poisson.counts]
difficulty: 4

given:
  q: {from: 0.02, to: 0.15, by: 0.01, is: probability}
  a: {from: 2, to: 4, is: positive}
  b: {from: a + 3, to: a + 6, is: positive}
  c: {from: b + 2, to: b + 5, is: positive}

require:
  - 0 < q < 1
  - a < b < c

text: |
  A fleet's claims follow a homogeneous Poisson process. The probability of no claims in 12 months
  is {q}.

  With time in months, $X$ is the number of claims between times 0 and {b}, and $Y$ is the number
  between times {a} and {c}.

steps:
  lambda:
    is: positive
    formula: -ln(q) / 12
    why: No claims in 12 months has probability $e^(-12 lambda)$, which gives the monthly rate.
    mistakes:
      - formula: (1 - q) / 12
        says: The chance of at least one claim is not the expected number of claims. Take a log.
  m_1:
    formula: lambda * a
    why: >-
      Cut time into three pieces that do not overlap, so their counts are independent. The first is in
      $X$ alone.
  m_2:
    formula: lambda * (b - a)
    why: The second piece is in both $X$ and $Y$.
  m_3:
    formula: lambda * (c - b)
    why: The third is in $Y$ alone.
  rho:
    is: correlation
    formula: m_2 / sqrt((m_1 + m_2) * (m_2 + m_3))
    why: The covariance is the variance of the shared count, and a Poisson variance equals its mean.
    mistakes:
      - formula: m_2 / (m_1 + m_2 + m_3)
        says: Divide the covariance by the two standard deviations, not by the mean for the whole span.
      - formula: "0"
        says: Counts are independent only over periods that do not overlap.
  both:
    symbol: P(X = 2, Y = 2)
    is: probability
    formula: exp(-(m_1 + m_2 + m_3)) * (m_1^2 * m_3^2 / 4 + m_1 * m_2 * m_3 + m_2^2 / 2)
    why: >-
      The three pieces must hold 2, 0 and 2 claims; or 1, 1 and 1; or 0, 2 and 0. Multiply the Poisson
      probabilities $(e^(-m) m^k)/k!$ within each case, and add the cases.
    mistakes:
      - formula: exp(-(m_1 + 2*m_2 + m_3)) * (m_1 + m_2)^2 * (m_2 + m_3)^2 / 4
        says: You multiplied $P(X = 2)$ by $P(Y = 2)$. The periods overlap, so the counts are dependent.
      - formula: exp(-(m_1 + m_2 + m_3)) * m_2^2 / 2
        says: Both claims need not fall in the overlap. It may also hold one claim, or none.

ask:
  - {step: rho, prompt: Find the correlation between $X$ and $Y$.}
  - {step: both, prompt: Find the probability that $X$ and $Y$ both equal 2.}

lesson: Cut overlapping periods into pieces that do not overlap, and the counts become independent.
