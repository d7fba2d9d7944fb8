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
    why: >-
      At a monthly rate $lambda$, no claims in 12 months has probability $e^(-12 lambda)$. Set that equal to
      $q = {q}$.
    mistakes:
      - formula: (1 - q) / 12
        says: The chance of at least one claim is not the expected number of claims. Take a log.
  m_1:
    formula: lambda * a
    why: >-
      Cut time at $a = {a}$, $b = {b}$ and $c = {c}$ into three pieces, whose Poisson counts are independent.
      The first, from 0 to $a$, is in $X$ alone, and has mean $m_1$.
  m_2:
    formula: lambda * (b - a)
    why: The second piece, from $a$ to $b$, is in both $X$ and $Y$.
  m_3:
    formula: lambda * (c - b)
    why: The third, from $b$ to $c$, is in $Y$ alone.
  rho:
    is: correlation
    formula: m_2 / sqrt((m_1 + m_2) * (m_2 + m_3))
    why: >-
      Only the shared piece links $X$ and $Y$, so their covariance is its variance. Divide by their standard
      deviations to get the correlation $rho$. Each Poisson variance equals its mean.
    mistakes:
      - formula: m_2 / (m_1 + m_2 + m_3)
        says: Divide the covariance by the two standard deviations, not by the mean for the whole span.
      - formula: "0"
        says: Counts are independent only over periods that do not overlap.
      - formula: m_2
        says: That is the covariance. Divide it by the two standard deviations.
        feedback_only: true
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
