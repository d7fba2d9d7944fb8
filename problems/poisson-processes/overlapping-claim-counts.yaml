format: 2
id: overlapping-claim-counts
title: Claim counts in two review periods
skills: [poisson.counts]
difficulty: 4

given:
  q: {from: 0.02, to: 0.15, by: 0.01, is: probability}
  a: {from: 2, to: 4, is: nonnegative}
  b: {from: a + 3, to: a + 6, is: positive}
  c: {from: b + 2, to: b + 5, is: positive}

require:
  - {test: 0 < q < 1, says: The probability of no claims must be above 0 and below 1.}
  - test: a <= b <= c and a < c
    says: The period of Y must start by the end of the period of X, and end no earlier than it.

text: |
  A fleet's claims follow a homogeneous Poisson process. The probability of no claims in 12 months
  is {q}.

  With time in months, $X$ is the number of claims between times 0 and {b}, and $Y$ is the number
  between times {a} and {c}.

steps:
  lambda:
    is: positive
    formula: -ln(q) / 12
    written: numbers
    why: >-
      At a monthly rate $lambda$, no claims in 12 months has probability $e^(-12 lambda)$. Set that equal to
      {q}.
    mistakes:
      - formula: (1 - q) / 12
        says: The chance of at least one claim is not the expected number of claims. Take a log.
  m_1:
    formula: lambda * a
    written: numbers
    why: >-
      Cut time into three pieces that do not overlap, so that their Poisson counts are independent. The first,
      from 0 to {a}, is in $X$ alone. Its mean $m_1$ is the rate times its length.
  shared: {formula: b - a, hidden: true}
  last: {formula: c - b, hidden: true}
  m_2:
    formula: lambda * shared
    written: numbers
    why: The second piece, from {a} to {b}, is in both $X$ and $Y$.
  m_3:
    formula: lambda * last
    written: numbers
    why: The third, from {b} to {c}, is in $Y$ alone.
  rho:
    is: correlation
    formula: m_2 / sqrt((m_1 + m_2) * (m_2 + m_3))
    why: >-
      Only the shared piece links $X$ and $Y$, so their covariance is the variance of its count. A Poisson
      variance equals its mean, so $Cov(X, Y) = m_2$, $Var(X) = m_1 + m_2$ and $Var(Y) = m_2 + m_3$. The
      correlation $rho$ is the covariance over the two standard deviations.
    mistakes:
      - formula: m_2 / (m_1 + m_2 + m_3)
        says: Divide the covariance by the two standard deviations, not by the mean for the whole span.
      - formula: "0"
        says: Counts are independent only over periods that do not overlap.
      - formula: m_2
        says: That is the covariance. Divide it by the two standard deviations.
        feedback_only: true
  M:
    formula: m_1 + m_2 + m_3
    why: >-
      The shared piece can hold 0, 1 or 2 claims, and that fixes the counts on either side. Each case is a
      product of three Poisson probabilities $(e^(-m) m^k)/k!$. Their exponentials combine into $e^(-M)$,
      where $M$ is the total of the three means.
  none_shared:
    symbol: P(2, 0, 2)
    formula: exp(-M) * (m_1^2 / 2) * (m_3^2 / 2)
    written: numbers
    why: With no claim in the shared piece, each outer piece needs 2.
  one_shared:
    symbol: P(1, 1, 1)
    formula: exp(-M) * m_1 * m_2 * m_3
    written: numbers
    why: With 1 in the shared piece, each outer piece needs 1.
  two_shared:
    symbol: P(0, 2, 0)
    formula: exp(-M) * (m_2^2 / 2)
    written: numbers
    why: With 2 in the shared piece, the outer pieces must be empty.
  both:
    symbol: P(X = 2, Y = 2)
    is: probability
    formula: none_shared + one_shared + two_shared
    written: numbers
    why: Add the three cases.
    mistakes:
      - formula: exp(-(m_1 + 2*m_2 + m_3)) * (m_1 + m_2)^2 * (m_2 + m_3)^2 / 4
        says: You multiplied $P(X = 2)$ by $P(Y = 2)$. The periods overlap, so the counts are dependent.
      - formula: exp(-(m_1 + m_2 + m_3)) * m_2^2 / 2
        says: Both claims need not fall in the overlap. It may also hold one claim, or none.
      - formula: exp(-(m_1 + m_2 + m_3)) * (m_1^2 * m_3^2 / 4 + m_2^2 / 2)
        says: That misses the case of one claim in each of the three pieces.
        feedback_only: true

ask:
  - step: rho
    prompt: Find the correlation between $X$ and $Y$.
    hints: The two periods overlap. Cut them into pieces that do not, and see which piece the counts share.
  - step: both
    prompt: Find the probability that $X$ and $Y$ both equal 2.
    hints: >-
      Go through the possible numbers of claims in the overlap. Each one fixes the counts on either side of
      it.

lesson: Cut overlapping periods into pieces that do not overlap, and the counts become independent.
