format: 1
id: gamma-proportional-score
title: Estimating a gamma GLM with one coefficient
skills: [glm.estimation]
difficulty: 4

given:
  alpha: {one_of: [2, 3, 4, 5], is: positive}
  x: {from: 100, to: 800, by: 50, size: 4, distinct: true, sorted: true, is: positive}
  share: {from: 0.04, to: 0.3, by: 0.02, size: 4, distinct: true}
  y: {formula: x * share, round: 0, is: positive}

text: |
  Fire losses $y$ are independent and gamma distributed, with known shape $alpha = {alpha}$. A loss with
  mean $mu$ has log density

  $$ln(f(y)) = -alpha ln(mu) - (alpha y)/mu + c(y)$$

  where $c(y)$ is free of $mu$. The model has an identity link and no intercept: $mu = beta x$, where $x$
  is the sum insured. Amounts are in thousands.

  {losses}

exhibits:
  losses:
    table: {Sum insured $x$: x, Loss $y$: y}
    across: true

variables:
  beta: {is: positive}

steps:
  n:
    is: count
    formula: len(y)
    why: Count the losses.
  S:
    is: positive
    formula: sum(y / x)
    why: With $mu = beta x$, the losses meet $beta$ only through their ratios to the sums insured.
    mistakes:
      - formula: n * sum(y) / sum(x)
        says: Total loss over total sum insured is the estimate for a Poisson variance, not a gamma one.
      - formula: n * sum(x * y) / sum(x^2)
        says: That leads to the least squares slope, which assumes a constant variance.
  loglik:
    symbol: ell
    formula: -n * alpha * ln(beta) - alpha * S / beta
    why: Add the log densities, and drop the terms that are free of $beta$.
    mistakes:
      - formula: -alpha * ln(beta) - alpha * S / beta
        says: Every loss contributes its own $-alpha ln(beta)$.
  score:
    symbol: U
    formula: derivative(loglik, beta)
    why: The score is the slope of the log-likelihood.
  beta_hat:
    is: positive
    formula: solve(score = 0, beta)
    why: The shape cancels, so the estimate does not depend on the dispersion.
  information:
    symbol: I
    is: positive
    formula: n * alpha / beta_hat^2
    why: >-
      The information is minus the expected slope of the score, $(2 alpha E[S])/beta^3 - (n alpha)/beta^2$,
      and $E[S] = n beta$.
    mistakes:
      - formula: n / beta_hat^2
        says: The shape cancels from the estimate, but not from the information.
  se:
    symbol: SE
    is: positive
    formula: 1 / sqrt(information)
    why: The estimate's variance is the reciprocal of the information.

ask:
  - step: score
    prompt: Write the score for $beta$ from $n$ losses with any shape $alpha$, where $S = sum(y_i/x_i)$.
    in_terms_of: [n, S, alpha]
  - {step: beta_hat, prompt: Find the maximum likelihood estimate of $beta$.}
  - step: se
    prompt: >-
      Find the standard error of the maximum likelihood estimate of $beta$, from the Fisher information
      at that estimate.

lesson: The variance function sets the weights. A gamma fit gives every ratio $y/x$ an equal say.
