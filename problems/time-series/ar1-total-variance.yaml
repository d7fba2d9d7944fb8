format: 1
id: ar1-total-variance
title: The moments of an AR(1) series
skills: [ts.ar1-moments]
difficulty: 4

given:
  kind:
    one_of:
      - {related: positively, direction: 1}
      - {related: negatively, direction: -1}
  strength: {from: 0.3, to: 0.85, by: 0.05}
  rho2: {formula: strength^2, round: 4, symbol: rho_2, is: probability}
  b0: {from: 6, to: 30, symbol: beta_0}
  s2: {from: 4, to: 20, symbol: sigma_epsilon^2, is: positive}

require:
  - 0 < rho2 < 1

text: |
  A reinsurer's yearly profit, in millions, follows a stationary AR(1) model,
  $y_t = {b0} + beta_1 y_(t-1) + epsilon_t$. The errors are white noise with mean 0 and variance {s2}.

  Profits in consecutive years are {related} correlated, and the correlation between profits two years
  apart is {rho2}.

steps:
  b1:
    symbol: beta_1
    formula: if(related = "positively", sqrt(rho2), -sqrt(rho2))
    why: The autocorrelation at lag $k$ is $beta_1^k$. Lag 2 gives the size of $beta_1$, and lag 1 its sign.
    mistakes:
      - formula: direction * rho2
        says: The lag-2 autocorrelation is $beta_1^2$, so take its square root.
      - formula: sqrt(rho2)
        when: direction < 0
        says: Consecutive years are negatively correlated, so take the negative root.
  mu:
    sheet: The mean of a stationary AR(1)
    formula: b0 / (1 - b1)
    why: A stationary series has the same mean on both sides of its equation, so $mu = beta_0 + beta_1 mu$.
    mistakes:
      - formula: b0
        says: The intercept is not the mean, since each year also inherits part of the year before.
  v:
    sheet: The variance of a stationary AR(1), whose lag-2 autocorrelation is $rho_2$
    symbol: sigma_y^2
    is: positive
    formula: s2 / (1 - rho2)
    why: >-
      It has the same variance on both sides too, so $sigma_y^2 = beta_1^2 sigma_y^2 + sigma_epsilon^2$,
      and $beta_1^2$ is $rho_2$.
    mistakes:
      - formula: s2
        says: That is the variance of the errors. The series also carries the variance of past errors.
      - formula: s2 / (1 - b1)
        says: The mean divides by $1 - beta_1$, but the variance divides by $1 - beta_1^2$.
  V:
    is: positive
    formula: v * (3 + 2 * (2 * b1 + rho2))
    why: >-
      The variance of a total is the three variances plus twice each covariance. Two of the pairs are one
      year apart, and one pair is two years apart.
    mistakes:
      - formula: 3 * v
        says: The three years are correlated, so their covariances count too.
      - formula: v * (3 + 2 * b1 + rho2)
        says: Each covariance enters the variance of a sum twice.

ask:
  - {step: mu, prompt: Find the mean yearly profit.}
  - {step: V, prompt: Find the unconditional variance of the total profit over three consecutive years.}

lesson: Stationarity gives an AR(1) its mean and variance, and powers of $beta_1$ give its correlations.
