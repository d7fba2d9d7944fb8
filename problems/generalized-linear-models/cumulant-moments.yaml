format: 1
id: cumulant-moments
title: Mean and variance from the exponential-family form
skills: [glm.mean-variance]
difficulty: 4

given:
  k: {from: 1.5, to: 6, by: 0.5, is: positive}
  m: {from: 0.8, to: 7, by: 0.2, is: positive}

text: |
  The number of claims on a group policy has the probability function

  $$f(y) = exp(y theta - b(theta) + S(y))$$

  Here $theta < 0$, the function $S$ is free of $theta$, and $b(theta) = -k ln(1 - e^theta)$.

  For one policy, $k = {k}$ and the expected number of claims is {m}.

variables:
  theta: {is: real}

steps:
  b:
    formula: -k * ln(1 - exp(theta))
    why: In this form, every moment comes from the function $b$.
  mu:
    formula: derivative(b, theta)
    why: The score $y - b'(theta)$ has expected value 0, so the mean is $b'(theta)$.
    mistakes:
      - formula: k / (1 - exp(theta))
        says: The chain rule brings out a factor $e^theta$ from inside the logarithm.
  V:
    formula: derivative(mu, theta)
    why: The variance is $phi b''(theta)$, and this family has $phi = 1$.
    mistakes:
      - formula: mu
        says: The variance equals the mean for a Poisson count. Here you must differentiate again.
  theta_0:
    formula: ln(m / (m + k))
    why: Set $b'(theta)$ equal to the stated mean $m$. That gives $k e^theta = m (1 - e^theta)$.
    mistakes:
      - formula: ln(k / (m + k))
        says: That is $ln(1 - e^theta)$. Solve for $theta$ itself.
  variance:
    symbol: Var(Y)
    is: positive
    formula: at(V, theta, theta_0)
    why: Evaluate the second derivative at this policy's natural parameter.

ask:
  - {step: mu, prompt: Write the mean for any $k$ and $theta$., in_terms_of: [k]}
  - {step: variance, prompt: Find the variance of this policy's number of claims.}

lesson: Differentiate $b$ once for the mean and twice for the variance. Here $V(mu) = mu + mu^2/k$.
