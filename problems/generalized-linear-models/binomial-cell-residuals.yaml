format: 1
id: binomial-cell-residuals
title: Two residuals for a group of policies
skills: [glm.residuals, binary.logit-probability]
difficulty: 4

given:
  b0: {from: -2.6, to: -1.8, by: 0.1}
  b1: {from: 0.05, to: 0.1, by: 0.01}
  x: {from: 6, to: 14}
  n: {from: 20, to: 50, by: 5, is: count}
  miss: {one_of: [-2, -1.7, -1.4, 1.5, 1.9, 2.3]}
  expected: {formula: n / (1 + exp(-b0 - b1 * x))}
  y: {formula: expected + miss * sqrt(expected * (1 - expected / n)), round: 0, is: integer}
  h: {from: 0.15, to: 0.4, by: 0.05, is: probability}

require:
  - 0 < y < n and h < 1

text: |
  A logistic regression is fitted to grouped binomial data, with one observation for each size of premium
  increase. For an increase of $x$ percent, the fitted log odds of a lapse are ${b0} + {b1} x$.

  In the group with $x = {x}$, there were {n} policies and {y} lapsed. The group's leverage is $h = {h}$.

steps:
  p:
    symbol: hat(p)
    is: probability
    formula: 1 / (1 + exp(-(b0 + b1 * x)))
    why: Invert the logit to find the fitted probability of a lapse.
  mu:
    symbol: hat(mu)
    formula: n * p
    why: The observation is a count, so compare it with the fitted count.
  r_P:
    sheet: The Pearson residual of a binomial count
    formula: (y - mu) / sqrt(mu * (1 - p))
    why: A Pearson residual divides the raw residual by the fitted standard deviation.
    mistakes:
      - formula: (y - mu) / sqrt(mu)
        says: That uses a Poisson variance. A binomial count has variance $n p (1 - p)$.
  d:
    sheet: One binomial count's share of the deviance
    is: nonnegative
    formula: 2 * (y * ln(y / mu) + (n - y) * ln((n - y) / (n - mu)))
    why: The group's share of the deviance sets observed against fitted, for lapses and renewals alike.
    mistakes:
      - formula: d / 2
        says: A deviance is twice the gap in log-likelihood.
      - formula: 2 * (y * ln(y / mu) - (y - mu))
        says: That is the Poisson deviance. A binomial one has a second log term, for the renewals.
  r_D:
    formula: sign(y - mu) * sqrt(d)
    why: Deviance residuals have the signs of the raw residuals, and their squares add to the deviance.
    mistakes:
      - formula: sign(y - mu) * d
        says: Take the square root of the group's share of the deviance.
      - formula: sqrt(d)
        when: y < mu
        says: Fewer policies lapsed than were fitted, so the residual is negative.
  r_S:
    formula: r_D / sqrt(1 - h)
    why: The fit is pulled towards a group with leverage, which shrinks its residual. This undoes that.

ask:
  - {step: r_P, prompt: "Find the group's Pearson residual, with no adjustment for leverage."}
  - step: r_S
    prompt: Find the group's standardized deviance residual, which is its deviance residual over $sqrt(1 - h)$.

lesson: Pearson and deviance residuals share a sign, and their squares add to $X^2$ and to the deviance.
