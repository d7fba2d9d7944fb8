format: 1
id: mle-inverse-weibull
title: The chance of a large hail claim
skills: [est.mle]
difficulty: 3

given:
  x: {from: 1.5, to: 8, by: 0.5, size: 5, distinct: true, sorted: true, is: positive}
  c: {from: 5, to: 12, is: positive}

text: |
  Hail claims, in thousands, have distribution function

  $$F(x) = exp(-theta^2/x^2), x > 0$$

  A random sample of claims is {x}.

variables:
  theta: {is: positive}

steps:
  n:
    is: count
    formula: len(x)
    why: Count the claims.
  T:
    is: positive
    formula: sum(1 / x^2)
    why: >-
      The density is $F'(x) = 2 theta^2 x^(-3) exp(-theta^2/x^2)$, so the data meet $theta$ only through
      this sum.
    mistakes:
      - formula: n / mean(x)^2
        says: Take the reciprocal square of each claim, not of their mean.
  loglik:
    symbol: ell
    formula: 2 * n * ln(theta) - theta^2 * T
    why: Add the log densities, and drop the terms that do not involve $theta$.
    mistakes:
      - formula: n * ln(theta) - theta^2 * T
        says: The density has a factor $theta^2$, whose log is $2 ln(theta)$.
      - formula: 2 * ln(theta) - theta^2 * T
        says: Every claim contributes its own $2 ln(theta)$.
  score:
    symbol: U
    formula: derivative(loglik, theta)
    why: The score is the slope of the log-likelihood.
    mistakes:
      - formula: 2 * n / theta - theta * T
        says: The derivative of $theta^2$ is $2 theta$.
  theta_hat:
    is: positive
    formula: solve(score = 0, theta)
    why: The score falls as $theta$ rises, so its one zero is the maximum.
  tail:
    symbol: hat(S)(c)
    is: probability
    formula: 1 - exp(-theta_hat^2 / c^2)
    why: By invariance, the estimate of a function of $theta$ is that function of $hat(theta)$.
    mistakes:
      - formula: exp(-theta_hat^2 / c^2)
        says: The formula given is the distribution function. Take its complement.

ask:
  - step: score
    prompt: >-
      Write the score, the derivative of the log-likelihood in $theta$, for a sample of size $n$ with
      $T = sum(1/x_i^2)$.
    in_terms_of: [n, T]
  - step: tail
    prompt: Find the maximum likelihood estimate of the probability that a claim exceeds {c} thousand.

lesson: Estimate the parameter once. Any function of it is then estimated by substitution.
