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
    hidden: true
    mistakes:
      - formula: n * sum(y) / sum(x)
        says: Total loss over total sum insured is the estimate for a Poisson variance, not a gamma one.
      - formula: n * sum(x * y) / sum(x^2)
        says: That leads to the least squares slope, which assumes a constant variance.
  loglik:
    symbol: ell
    formula: -n * alpha * ln(beta) - alpha * S / beta
    why: >-
      With $mu = beta x$, a loss has log density $-alpha ln(beta) - alpha (y/x)/beta$, apart from terms that
      are free of $beta$. Add that over the $n$ losses.
    tell: The ratios $y/x$ add to $S$, so the log-likelihood is $ell = -n alpha ln(beta) - (alpha S)/beta$.
    guide: Write the log-likelihood, without the terms that are free of $beta$.
    mistakes:
      - formula: -alpha * ln(beta) - alpha * S / beta
        says: Every loss contributes its own $-alpha ln(beta)$.
  score:
    symbol: U
    formula: derivative(loglik, beta)
    why: The score is the slope of the log-likelihood.
    tell: Differentiating in $beta$ gives $U = (alpha S)/beta^2 - (n alpha)/beta$.
  ratios:
    formula: sum(y / x)
    symbol: S
    why: The score uses the losses only through $S$, the sum of the ratios $y/x$, so work that out.
    guide: true
  beta_hat:
    is: positive
    formula: solve(score = 0, beta)
    why: >-
      The estimate makes the score, $U = (alpha S)/beta^2 - (n alpha)/beta$, equal to 0. The shape cancels,
      which leaves the mean of the ratios $y/x$.
    tell: The ratios add to $S = {S}$, so $hat(beta) = S/n = {S}/{n} = {beta_hat}$.
  information:
    symbol: I
    is: positive
    formula: n * alpha / beta_hat^2
    why: >-
      The information is $I = -E[U']$, where the score's slope is $U' = (n alpha)/beta^2 - (2 alpha S)/beta^3$.
      Each ratio has mean $beta$, so $E[S] = n beta$ and $E[U'] = -n alpha/beta^2$. Change the sign, and put
      in the estimate.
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
    why: The estimate's variance is approximately the reciprocal of the information.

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

lesson: >-
  A gamma loss has a standard deviation in proportion to its mean, so every ratio $y/x$ is equally precise,
  and the estimate is their plain mean.
