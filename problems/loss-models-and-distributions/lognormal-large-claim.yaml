format: 1
id: lognormal-large-claim
title: A large lognormal claim
skills: [loss.severity]
difficulty: 3

given:
  M: {from: 2000, to: 8000, by: 500, is: positive}
  skew: {from: 1.2, to: 1.9, by: 0.05}
  m: {formula: "100 * round(M * skew / 100, 0)", is: positive}
  p: {one_of: [0.9, 0.95, 0.975, 0.99], is: probability}

require:
  - m > M

text: |
  Water damage claims $X$ are lognormal: $ln(X)$ is normal, with mean $mu$ and standard deviation $sigma$.
  The median claim is ${M:,}, and the mean claim is ${m:,}.

steps:
  mu:
    formula: ln(M)
    why: Logs keep claims in order, so the log of the median $M$ is the centre of the normal distribution.
    mistakes:
      - formula: ln(m)
        says: It is the median that equals $e^mu$. The mean is larger.
  sigma:
    is: positive
    formula: sqrt(2 * ln(m / M))
    why: The mean is $m = e^(mu + sigma^2/2)$, so its ratio to the median depends on $sigma$ alone.
    mistakes:
      - formula: 2 * ln(m / M)
        says: That is $sigma^2$. Take its square root.
      - formula: sqrt(ln(m / M))
        says: The exponent of the mean holds $sigma^2/2$, so double the log of the ratio.
  spread:
    symbol: SD(X)
    is: positive
    formula: m * sqrt(exp(sigma^2) - 1)
    why: >-
      The second moment is $e^(2 mu + 2 sigma^2)$, which is $m^2 e^(sigma^2)$. Subtract $m^2$, and take
      the root.
    sheet: Standard deviation of a lognormal variable with mean $m$
    mistakes:
      - formula: m * sqrt(exp(sigma^2))
        says: That is the root of the second moment. Subtract the squared mean first.
  z:
    formula: qnorm(p)
    why: Find the percentile on the normal scale first.
  x_p:
    is: positive
    formula: exp(mu + z * sigma)
    why: A percentile passes unchanged through an increasing function, so exponentiate that of $ln(X)$.
    mistakes:
      - formula: m + z * spread
        says: That treats the claims as normal. It is their logs that are.

ask:
  - {step: spread, prompt: Find the standard deviation of a claim.}
  - {step: x_p, prompt: "Find the amount that a claim stays below with probability {p}."}

lesson: A lognormal's percentiles are those of its log, exponentiated. Its moments are not.
