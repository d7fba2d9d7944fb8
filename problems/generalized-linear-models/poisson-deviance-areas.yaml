format: 1
id: poisson-deviance-areas
title: The deviance of a Poisson model, from its data
skills: [glm.deviance, glm.estimation]
difficulty: 4

given:
  area: [Rural, Rural, Urban, Urban]
  E: {from: 10, to: 60, by: 10, size: 4, distinct: true, is: positive}
  y: {formula: "rpois(4, E * [0.1, 0.1, 0.2, 0.2]) * [0, 1, 1, 1]", is: count}
  fleet: [A, B, C, D]

require:
  - y[1] = 0 and all(y[2:4] > 0)
prefer:
  - y[2] >= 2 and abs(y[3] - mu[3]) > 1

text: |
  A Poisson GLM with a log link is fitted to the claim counts of four fleets by maximum likelihood. It has
  an intercept, an indicator for urban fleets, and the log of vehicle-years as an offset.

  {fleets}

exhibits:
  fleets:
    table: {Fleet: fleet, Area: area, Vehicle-years: E, Claims: y}

steps:
  rate_R:
    symbol: hat(lambda)_R
    formula: (y[1] + y[2]) / (E[1] + E[2])
    why: The score equations balance each area, so its fitted rate is its claims over its exposure.
    mistakes:
      - formula: (y[1] / E[1] + y[2] / E[2]) / 2
        says: Pool the rural claims and exposures. A plain average of rates ignores the fleets' sizes.
  rate_U:
    symbol: hat(lambda)_U
    formula: (y[3] + y[4]) / (E[3] + E[4])
    why: Pool the urban fleets in the same way.
  mu:
    symbol: hat(mu)
    formula: E * [rate_R, rate_R, rate_U, rate_U]
    rows: fleet
    why: A fleet's fitted count is its exposure times its area's rate.
  D:
    is: nonnegative
    formula: 2 * (y[2] * ln(y[2] / mu[2]) + y[3] * ln(y[3] / mu[3]) + y[4] * ln(y[4] / mu[4]))
    why: >-
      The saturated model fits each count exactly, so $D = 2 sum(y ln(y/hat(mu)) - (y - hat(mu)))$. The
      residuals add to 0 and drop out, and $y ln(y/hat(mu))$ is 0 for the fleet with no claims.
    mistakes:
      - formula: D / 2
        says: The deviance is twice the gap in log-likelihood.
      - formula: sum((y - mu)^2 / mu)
        says: That is the Pearson statistic, which only approximates the deviance.
      - formula: D - 2 * mu[1]
        says: You dropped the fleet with no claims. Its log term is 0, but it still adds $2 hat(mu)$.

ask:
  - {step: D, prompt: Find the residual deviance of the model.}

lesson: The deviance is twice the log-likelihood that a model gives up against a perfect fit.
