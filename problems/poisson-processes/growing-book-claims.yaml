format: 1
id: growing-book-claims
title: Claims on a growing book
skills: [poisson.nonhomogeneous]
difficulty: 3

given:
  a: {from: 0.2, to: 0.8, by: 0.1, is: positive}
  b: {from: 0.1, to: 0.5, by: 0.1, is: positive}
  t_1: {one_of: [1.5, 2, 2.5], is: positive}
  t_2: {from: t_1 + 1, to: t_1 + 2, by: 0.5, is: positive}
  n: {from: 3, to: 4, is: count}

require:
  - t_1 < t_2
  - n >= 1

text: |
  Claims on a new product follow a nonhomogeneous Poisson process. At $t$ months after launch, the
  rate is $lambda(t) = {a} + {b} t$ claims a month.

variables:
  t: {is: positive}
  u: {is: positive}

steps:
  m:
    symbol: m(t)
    formula: integral(a + b * u, u, 0, t)
    why: The expected count is the area under the rate.
    mistakes:
      - formula: (a + b * t) * t
        says: That applies the final rate to the whole period. Integrate the rate.
      - formula: a + b * t
        says: That is the rate at time $t$. The expected count is its integral.
      - formula: b * t^2 / 2
        says: The constant part of the rate also produces claims.
  m_1:
    is: positive
    formula: at(m, t, t_1)
    why: The count up to time {t_1} is Poisson with this mean.
  m_2:
    is: positive
    formula: at(m, t, t_2) - m_1
    why: >-
      The count from time {t_1} to time {t_2} is independent of it. Its mean is the area between those
      times.
    mistakes:
      - formula: at(m, t, t_2 - t_1)
        says: The rate does not restart from its launch value. Subtract two values of $m(t)$.
  both:
    symbol: P
    is: probability
    formula: m_1 * exp(-m_1) * m_2^(n - 1) * exp(-m_2) / (n - 1)!
    why: One claim must fall in the first period, and the rest of the {n} in the second.
    mistakes:
      - formula: m_1 * exp(-m_1) * (m_1 + m_2)^n * exp(-m_1 - m_2) / n!
        says: The two running totals are dependent. Multiply probabilities for periods that do not overlap.
      - formula: m_1 * exp(-m_1) * m_2^n * exp(-m_2) / n!
        says: The total of {n} includes the claim in the first period.

ask:
  - {step: m, prompt: "Write the mean function $m(t)$, the expected number of claims by time $t$."}
  - step: both
    prompt: >-
      Find the probability that the total claim count is exactly 1 at time {t_1} and exactly {n} at time
      {t_2}.

lesson: Under a varying rate, separate periods still have independent Poisson counts, with the areas as means.
