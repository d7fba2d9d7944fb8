format: 1
id: two-lines-normal
title: Comparing two correlated lines of business
skills: [loss.transformations]
difficulty: 3

given:
  mu_Y: {from: 40, to: 70, by: 5, is: positive}
  k: {one_of: [1.5, 2, 2.5], is: positive}
  mu_X: {from: "5 * round(k * mu_Y / 5, 0) - 25", to: "5 * round(k * mu_Y / 5, 0) - 10", by: 5, is: positive}
  sigma_X: {from: 8, to: 14, is: positive}
  sigma_Y: {from: 6, to: 11, is: positive}
  rho: {from: 0.3, to: 0.6, by: 0.1, is: correlation}
  sigma_T:
    formula: sqrt(sigma_X^2 + sigma_Y^2 + 2 * rho * sigma_X * sigma_Y)
    round: 1
    is: positive

require:
  - abs(sigma_X - sigma_Y) < sigma_T < sigma_X + sigma_Y
prefer:
  - 0.5 < z < 1.7

text: |
  An insurer's annual motor losses $X$ and property losses $Y$, in millions, are bivariate normal.

  - Motor losses have mean {mu_X} and standard deviation {sigma_X}.
  - Property losses have mean {mu_Y} and standard deviation {sigma_Y}.
  - The total, $X + Y$, has standard deviation {sigma_T}.

steps:
  C:
    symbol: Cov(X, Y)
    formula: (sigma_T^2 - sigma_X^2 - sigma_Y^2) / 2
    why: The variance of the total exceeds the sum of the two variances by twice the covariance.
    mistakes:
      - formula: sigma_T^2 - sigma_X^2 - sigma_Y^2
        says: The variance of a sum holds the covariance twice, so halve the excess.
  mu_D:
    formula: mu_X - k * mu_Y
    why: With $k = {k}$, the event $X > k Y$ says that $D = X - k Y$ is positive, so study that one variable.
  V:
    symbol: Var(D)
    is: positive
    formula: sigma_X^2 + k^2 * sigma_Y^2 - 2 * k * C
    why: Coefficients are squared in a variance. Losses that move together partly cancel in a difference.
    sheet: Variance of $D = X - k Y$
    mistakes:
      - formula: sigma_X^2 + k^2 * sigma_Y^2
        says: The lines are not independent, as the spread of their total shows.
      - formula: sigma_X^2 + k^2 * sigma_Y^2 + 2 * k * C
        says: The coefficient of $Y$ is negative, so the covariance term is subtracted.
  z:
    formula: (0 - mu_D) / sqrt(V)
    why: A linear combination of jointly normal variables is normal, so standardize the value 0.
  p:
    symbol: P(D > 0)
    is: probability
    formula: 1 - pnorm(z)
    why: The event is the upper tail.
    mistakes:
      - formula: pnorm(z)
        says: That is the probability that motor losses are less than {k} times property losses.

ask:
  - {step: C, prompt: Find the covariance of $X$ and $Y$.}
  - {step: p, prompt: "Find the probability that motor losses are more than {k} times property losses."}

lesson: To compare two normal variables, move both to one side and find that combination's mean and variance.
