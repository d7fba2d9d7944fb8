format: 2
id: growing-book-claims
title: Claims on a growing book
skills: [poisson.nonhomogeneous]
difficulty: 3

given:
  a: {from: 0.2, to: 0.8, by: 0.1, is: nonnegative}
  b: {from: 0.1, to: 0.5, by: 0.1, is: nonnegative}
  t_1: {one_of: [1.5, 2, 2.5], is: positive}
  t_2: {from: t_1 + 1, to: t_1 + 2, by: 0.5, is: positive}
  n: {from: 3, to: 4, is: count}

require:
  - {test: a + b > 0, says: The rate cannot be 0 at all times.}
  - {test: t_1 < t_2, says: The first time must be before the second.}
  - {test: n >= 1, says: The total cannot fall below the 1 claim at the first time.}

text: |
  Claims on a new product follow a non-homogeneous Poisson process. At $t$ months after launch, the
  rate is $lambda(t) = {a} + {b} t$ claims a month.

variables:
  t: {is: positive}
  u: {is: positive}

steps:
  half: {formula: b / 2, hidden: true}
  m:
    symbol: m(t)
    formula: integral(a + b * u, u, 0, t)
    why: The expected count by time $t$ is the area under the rate from 0 to $t$.
    tell: So $m(t) = integral({a} + {b} u, u, 0, t) = {a} t + {half} t^2$.
    mistakes:
      - formula: (a + b * t) * t
        says: That applies the final rate to the whole period. Integrate the rate.
      - formula: a + b * t
        says: That is the rate at time $t$. The expected count is its integral.
      - formula: b * t^2 / 2
        says: The constant part of the rate also produces claims.
  m_1:
    is: nonnegative
    formula: at(m, t, t_1)
    why: >-
      The two running totals are dependent, so split time at {t_1} into periods that do not overlap. Their
      counts are independent and Poisson.
    tell: The first period has mean $m({t_1}) = {a} * {t_1} + {half} * {t_1}^2 = {m_1}$.
  whole: {formula: a * t_2 + half * t_2^2, hidden: true}
  m_2:
    is: nonnegative
    formula: at(m, t, t_2) - m_1
    why: The second period's mean is the area under the rate from {t_1} to {t_2}.
    tell: As $m({t_2}) = {a} * {t_2} + {half} * {t_2}^2 = {whole}$, that is ${whole} - {m_1} = {m_2}$.
    mistakes:
      - formula: at(m, t, t_2 - t_1)
        says: The rate does not restart from its launch value. Subtract two values of $m(t)$.
      - formula: (a + b * t_2) * (t_2 - t_1)
        says: That applies the final rate to the whole second period. Integrate the rate.
        feedback_only: true
  first:
    symbol: P("first period")
    is: probability
    formula: m_1 * exp(-m_1)
    written: numbers
    why: >-
      The first period must hold exactly 1 claim. A Poisson count with mean $mu$ equals $k$ with probability
      $(e^(-mu) mu^k)/k!$.
  rest: {formula: n - 1, hidden: true}
  second:
    symbol: P("second period")
    is: probability
    formula: exp(-m_2) * m_2^rest / rest!
    written: numbers
    why: To bring the total to {n}, the second period must hold exactly {rest}.
  both:
    symbol: P("both")
    is: probability
    formula: first * second
    written: numbers
    why: The periods are independent, so multiply.
    mistakes:
      - formula: m_1 * exp(-m_1) * (m_1 + m_2)^n * exp(-m_1 - m_2) / n!
        says: The two running totals are dependent. Multiply probabilities for periods that do not overlap.
      - formula: m_1 * exp(-m_1) * m_2^n * exp(-m_2) / n!
        says: The total of {n} includes the claim in the first period.
      - formula: m_2^(n - 1) * exp(-m_2) / (n - 1)!
        says: That is conditional on the one claim in the first period. Multiply by its probability.
        feedback_only: true

ask:
  - step: m
    prompt: Write the mean value function $m(t)$, the expected number of claims by time $t$.
    hints: >-
      With a constant rate you would multiply by the time. What takes the place of that when the rate varies?
  - step: both
    prompt: >-
      Find the probability that the total claim count is exactly 1 at time {t_1} and exactly {n} at time
      {t_2}.
    hints: Running totals are dependent. Restate the event in terms of periods that do not overlap.

lesson: Under a varying rate, separate periods still have independent Poisson counts, with the areas as means.
