format: 2
id: gamma-proportional-score
title: Estimating a gamma GLM with one coefficient
skills: [glm.estimation]
difficulty: 4

setup:
  share: {from: 0.04, to: 0.3, by: 0.02, size: 4, distinct: true}

given:
  alpha: {one_of: [2, 3, 4, 5], is: positive}
  x: {from: 100, to: 800, by: 50, size: 4, distinct: true, sorted: true, is: positive}
  y: {formula: x * share, round: 0, is: positive}
  n: {formula: len(y), is: count}

draw_order: [alpha, x, share]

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
  S:
    is: positive
    formula: sum(y / x)
    why: >-
      With $mu = beta x$, the term $y/mu$ is $(y/x)/beta$. So the data enter the likelihood only through $S$,
      the sum of the ratios $y/x$.
    mistakes:
      - formula: n * sum(y) / sum(x)
        says: Total loss over total sum insured is the estimate for a Poisson variance, not a gamma one.
      - formula: n * sum(x * y) / sum(x^2)
        says: That leads to the least squares slope, which assumes a constant variance.
  loglik:
    symbol: ell
    formula: -n * alpha * ln(beta) - alpha * S / beta
    why: Add the log densities of the $n$ losses, and drop the terms that are free of $beta$.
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
    why: Set the score to 0 and solve. The shape cancels, which leaves the mean of the ratios.
  information:
    symbol: I
    is: positive
    formula: n * alpha / beta_hat^2
    why: >-
      The information $I$ is minus the expected slope of the score,
      $(2 alpha E[S])/beta^3 - (n alpha)/beta^2$. Each ratio has mean $beta$, so $E[S] = n beta$. Evaluate the
      result at the estimate.
    mistakes:
      - formula: n / beta_hat^2
        says: The shape cancels from the estimate, but not from the information.
      - formula: alpha / beta_hat^2
        says: That is the information in one loss. Add it over all the losses.
        feedback_only: true
  se:
    symbol: SE
    is: positive
    formula: 1 / sqrt(information)
    why: The estimate's variance is the reciprocal of the information.

ask:
  - step: score
    prompt: Write the score for $beta$ from $n$ losses with any shape $alpha$, where $S = sum(y_i/x_i)$.
    in_terms_of: [n, S, alpha]
    hints: Put $mu = beta x$ into the log density, and add over the losses before you differentiate.
  - step: beta_hat
    prompt: Find the maximum likelihood estimate of $beta$.
    hints: The estimate makes the slope of the log-likelihood 0. Write that slope with $mu = beta x$.
  - step: se
    prompt: >-
      Find the standard error of the maximum likelihood estimate of $beta$, from the Fisher information at
      that estimate.
    hints: >-
      The information is minus the expected second derivative of the log-likelihood. How does it give a
      variance?

lesson: The variance function sets the weights. A gamma fit gives every ratio $y/x$ an equal say.
