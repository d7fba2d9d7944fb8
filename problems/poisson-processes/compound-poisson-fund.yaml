format: 1
id: compound-poisson-fund
title: Will the claims fund be enough?
skills: [poisson.compound]
difficulty: 3

given:
  lambda: {from: 8, to: 20, is: positive}
  t: {one_of: [6, 9, 12], is: positive}
  d: {from: 2, to: 3, is: nonnegative}
  x: {formula: "[1, 5, 10, 20] + [0, 1, 2, 5] * resample(0:1, 4)", is: positive}
  p:
    one_of: [[0.4, 0.3, 0.2, 0.1], [0.3, 0.4, 0.2, 0.1], [0.2, 0.5, 0.2, 0.1], [0.25, 0.4, 0.3, 0.05]]
    is: probability
  margin: {from: 0.06, to: 0.16, by: 0.01}
  fund:
    symbol: F
    is: positive
    formula: 10 * round((1 + margin) * lambda * t * sum(p * if(x > d, x - d, 0)) / 10)

require:
  - sum(p) = 1
prefer:
  - 0.4 < z < 1.7

text: |
  Losses follow a Poisson process at {lambda} a month. Their sizes, in thousands, are independent of
  one another and of the process, with this distribution:

  {sizes}

  The insurer pays the part of each loss above a deductible of {d} thousand. It holds a fund of {fund}
  thousand to meet its payments on the next {t} months' losses.

exhibits:
  sizes:
    table: {Loss: x, Probability: p}
    across: true

steps:
  y:
    formula: if(x > d, x - d, 0)
    rows: '["First size", "Second size", "Third size", "Fourth size"]'
    why: Find the payment on each loss. A loss below the deductible stays in the count, with a payment of 0.
  m_1:
    is: positive
    formula: sum(p * y)
    why: The mean of the total needs the mean payment per loss.
  m_2:
    is: positive
    formula: sum(p * y^2)
    why: Its variance needs the mean squared payment.
  mean_S:
    symbol: E[S]
    is: positive
    formula: lambda * t * m_1
    why: Multiply by the expected number of losses.
  V:
    symbol: Var(S)
    is: positive
    formula: lambda * t * m_2
    why: >-
      The sizes contribute $lambda t Var(Y)$ and the count $lambda t m_1^2$. Together they make the
      second moment.
    sheet: Variance of a compound Poisson total at time $t$, with rate $lambda$ and mean squared size $m_2$
    mistakes:
      - formula: lambda * t * (m_2 - m_1^2)
        says: That would be the variance for a fixed number of losses. Use the second moment of the payment.
      - formula: lambda * t * m_2 * sum(p * (x > d))
        says: You thinned the rate and also kept the zero payments in the moment. Do one or the other.
      - formula: lambda * t^2 * m_2
        says: Months are independent, so the variance grows with $t$ and not with $t^2$.
  z:
    formula: (fund - mean_S) / sqrt(V)
    why: Measure the fund's margin in standard deviations.
  short:
    symbol: P(S > F)
    is: probability
    formula: 1 - pnorm(z)
    why: The fund falls short in the upper tail.

ask:
  - step: V
    prompt: Find the variance of total payments on the next {t} months' losses, with payments in thousands.
  - step: short
    prompt: >-
      Use the normal approximation, with no continuity correction, to find the probability that the fund
      falls short.

lesson: A compound Poisson variance uses the second moment of the size, since the count is random too.
