format: 1
id: driver-with-unknown-rate
title: A driver whose claim rate is unknown
skills: [poisson.mixed]
difficulty: 4

given:
  shape: {one_of: [1.5, 2, 2.5, 3]}
  scale: {one_of: [0.1, 0.2, 0.25, 0.3]}
  mu: {formula: "signif(shape * scale, 4)", is: positive}
  v: {formula: "signif(shape * scale^2, 5)", is: positive}
  t: {from: 2, to: 5, is: positive}
  n: {from: 2, to: 4, is: count}
  s: {from: 2, to: 3, is: positive}

text: |
  Each driver's claims follow a Poisson process with a yearly rate that stays fixed for that driver.
  Across drivers, the rate has a gamma distribution with mean {mu} and variance {v}. One driver is
  picked at random.

steps:
  V:
    symbol: Var(N)
    is: positive
    formula: mu * t + v * t^2
    why: >-
      Add the Poisson variance at a known rate to the variance of the driver's expected count, which is
      $t$ times the rate.
    sheet: Variance of a mixed Poisson count by time $t$, when the rate has mean $mu$ and variance $v$
    mistakes:
      - formula: mu * t + v * t
        says: The driver keeps one rate for all the years, so its variance is multiplied by $t^2$.
      - formula: mu * t
        says: The variance equals the mean only when the rate is known.
  beta:
    is: positive
    formula: mu / v
    why: >-
      A gamma density proportional to $lambda^(alpha - 1) e^(-beta lambda)$ has mean $alpha/beta$ and
      variance $alpha/beta^2$.
  alpha:
    is: positive
    formula: mu * beta
    why: The mean then gives the shape.
  alpha_1:
    is: positive
    formula: alpha + n
    why: >-
      The record has likelihood proportional to $lambda^n e^(-lambda t)$. Multiplying the density by that
      gives another gamma, whose shape gains the claims.
  beta_1:
    is: positive
    formula: beta + t
    why: Its rate parameter gains the years observed.
    mistakes:
      - formula: beta + 1
        says: The claims took {t} years, so add {t} to the gamma's rate parameter.
  p_0:
    is: probability
    formula: (beta_1 / (beta_1 + s))^alpha_1
    why: Average $e^(-lambda s)$ over the updated gamma. This is the zero term of a negative binomial.
    sheet: >-
      Chance of no events in time $s$, when the Poisson rate is gamma with shape $alpha_1$ and rate
      parameter $beta_1$
    mistakes:
      - formula: exp(-s * alpha_1 / beta_1)
        says: >-
          The driver's rate is still uncertain. Average the probability over it, rather than putting in
          its mean.
      - formula: (beta / (beta + s))^alpha
        says: That ignores the driver's record, which is evidence about the rate.

ask:
  - step: V
    prompt: With nothing known of the driver's record, find the variance of the claim count over {t} years.
  - step: p_0
    prompt: >-
      The driver has {n} claims in the first {t} years. Find the probability of no claims in the next
      {s} years.

lesson: A random rate makes counts overdispersed, and makes the past informative about the future.
