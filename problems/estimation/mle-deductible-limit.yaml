format: 1
id: mle-deductible-limit
title: Ground-up losses from capped payments
skills: [est.mle-incomplete]
difficulty: 4

given:
  d: {from: 200, to: 500, by: 50, is: positive}
  u: {from: 2000, to: 4000, by: 500, is: positive}
  k: {from: 8, to: 20, is: count}
  m: {from: 2, to: 6, is: count}
  typical: {from: 0.3, to: 0.42, by: 0.01}
  P: {formula: k * typical * (u - d), round: -2, is: positive}
  d_new: {from: 750, to: 1250, by: 250, is: positive}

require:
  - d < u and d_new < u and k >= 1
  - P < k * (u - d)

text: |
  Ground-up losses are exponential with mean $theta$. A policy has an ordinary deductible of {d}, and
  covers a loss only up to {u:,}. So it pays the smaller of the loss and {u:,}, less the deductible.
  Losses below the deductible are never reported.

  Among the payments made, {m} were for the most that the policy can pay. The other {k} total {P:,}.

variables:
  theta: {is: positive}

steps:
  T:
    is: positive
    formula: P + m * (u - d)
    why: >-
      Every reported loss is conditional on exceeding $d$. A payment $y$ below the cap contributes
      $f(y + d)/S(d) = e^(-y/theta)/theta$, and a capped one $S(u)/S(d) = e^(-(u - d)/theta)$. The exponents
      add up to the total paid.
    mistakes:
      - formula: P + k * d + m * u
        says: That ignores truncation. Divide each contribution by the chance of exceeding the deductible.
      - formula: P
        says: The capped payments are evidence too, of large losses.
      - formula: P + m * u
        says: The largest payment is the largest covered loss less the deductible.
  loglik:
    symbol: ell
    formula: -k * ln(theta) - T / theta
    why: Only the $k$ losses that are known exactly bring a factor $1/theta$.
    sheet: The log-likelihood of an exponential mean, with total exposure $T$ and $k$ uncensored values
    mistakes:
      - formula: -(k + m) * ln(theta) - T / theta
        says: A capped payment is censored. It contributes a survival probability, and not a density.
  score:
    symbol: U
    formula: derivative(loglik, theta)
    why: The score is the slope of the log-likelihood.
  theta_hat:
    is: positive
    formula: solve(score = 0, theta)
    why: The estimate is the total paid, divided by the number of uncensored payments.
  cost:
    is: positive
    formula: theta_hat * (exp(-d_new / theta_hat) - exp(-u / theta_hat))
    why: The expected payment per loss is the area under $S(x)$ from the new deductible up to $u$.
    mistakes:
      - formula: theta_hat * (1 - exp(-(u - d_new) / theta_hat))
        says: That is the mean per payment. Per loss, those below the deductible count as 0.
      - formula: theta_hat * exp(-d_new / theta_hat)
        says: Losses are still covered only up to {u:,}.

ask:
  - step: score
    prompt: Write the score for these payments, the derivative of the log-likelihood in $theta$.
  - {step: theta_hat, prompt: Find the maximum likelihood estimate of $theta$.}
  - step: cost
    prompt: >-
      The deductible will rise to {d_new:,}, with losses still covered up to {u:,}. Find the maximum likelihood
      estimate of the expected payment per ground-up loss, counting those that pay nothing.

lesson: For an exponential, the estimated mean is total exposure over the number of uncensored observations.
