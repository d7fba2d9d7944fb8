format: 1
id: mle-shifted-delay
title: Settlement delays with a waiting period
skills: [est.mle]
difficulty: 4

given:
  floor_days: {from: 10, to: 40}
  extra: {from: 1, to: 9, size: 6}
  x: {formula: "sample(floor_days + cumsum(extra))", is: positive}
  c: {from: max(x) - 2, to: max(x) + 10, is: positive}

require:
  - c > min(x)

text: |
  The number of days taken to settle a claim has density

  $$f(x) = 1/theta * exp(-(x - delta)/theta), x >= delta$$

  Both $delta$ and $theta$ are unknown. A random sample of delays is {x}.

variables:
  theta: {is: positive}
  delta: {is: positive}

steps:
  n:
    is: count
    formula: len(x)
    why: Count the delays.
  x_bar:
    is: positive
    formula: sum(x) / n
    why: The exponents add, so the likelihood depends on the mean delay.
  loglik:
    symbol: ell
    formula: -n * ln(theta) - n * (x_bar - delta) / theta
    why: This holds while no delay is below $delta$. Otherwise the likelihood is 0.
  U_delta:
    formula: derivative(loglik, delta)
    why: This slope is positive everywhere, so setting it to 0 leads nowhere.
  delta_hat:
    is: positive
    formula: min(x)
    why: The likelihood rises with $delta$ until $delta$ passes a delay, so the maximum is on that boundary.
    sheet: The maximum likelihood estimate of the shift of an exponential distribution
    mistakes:
      - formula: x_bar - sqrt(mean((x - x_bar)^2))
        says: That matches moments. The likelihood is greatest at the largest $delta$ that the data allow.
      - formula: min(x) - (x_bar - min(x)) / (n - 1)
        says: That corrects the minimum for bias, which maximum likelihood does not do.
  U_theta:
    formula: derivative(at(loglik, delta, delta_hat), theta)
    why: The support does not depend on $theta$, so calculus does work for it.
  theta_hat:
    is: positive
    formula: solve(U_theta = 0, theta)
    why: The estimate is the mean time beyond the estimated waiting period.
    mistakes:
      - formula: x_bar
        says: The mean delay is $delta + theta$, so take off the waiting period.
  tail:
    symbol: hat(S)(c)
    is: probability
    formula: exp(-(c - delta_hat) / theta_hat)
    why: Time beyond $delta$ is exponential. By invariance, substitute both estimates.
    mistakes:
      - formula: exp(-c / theta_hat)
        says: The exponential clock starts at $delta$, not at 0.

ask:
  - {step: theta_hat, prompt: Find the maximum likelihood estimate of $theta$.}
  - step: tail
    prompt: Find the maximum likelihood estimate of the probability that a delay exceeds {c} days.

lesson: When a parameter sets the edge of the support, look for the maximum at the edge.
