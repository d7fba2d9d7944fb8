format: 1
id: mle-pareto-shape
title: Maximum likelihood for a Pareto shape
skills: [est.mle]
difficulty: 3

given:
  theta: {one_of: [100, 200, 250, 500], is: positive}
  x: {from: 1.1 * theta, to: 3.5 * theta, by: theta / 50, size: 5, distinct: true, sorted: true, is: positive}

require:
  - all(x > theta)

text: |
  Large claims follow a single-parameter Pareto distribution, with density

  $$f(x) = (alpha theta^alpha)/x^(alpha + 1), x > theta$$

  The threshold is $theta = {theta}$. A random sample of claims is {x}.

variables:
  alpha: {is: positive}

steps:
  n:
    is: count
    formula: len(x)
    why: Count the claims.
  S:
    is: positive
    formula: sum(ln(x / theta))
    why: The data will enter only through the sum of their logs, relative to the threshold.
    mistakes:
      - formula: sum(ln(x))
        says: You dropped $theta^alpha$ from the density. It involves $alpha$, so it must stay.
  loglik:
    symbol: ell
    formula: n * ln(alpha) - alpha * S
    why: Add the log densities, and drop the terms that do not involve $alpha$.
    mistakes:
      - formula: ln(alpha) - alpha * S
        says: Every claim contributes its own $ln(alpha)$.
  score:
    symbol: U
    formula: derivative(loglik, alpha)
    why: The score is the slope of the log-likelihood.
  alpha_hat:
    is: positive
    formula: solve(score = 0, alpha)
    why: The score falls as $alpha$ rises, so its one zero is the maximum.

ask:
  - step: score
    prompt: Write the score function for a sample of size $n$, where $S = sum(ln(x_i/theta))$.
    in_terms_of: [n, S]
  - step: alpha_hat
    prompt: Find the maximum likelihood estimate of $alpha$.

lesson: Take logs, keep only what involves the parameter, differentiate, and solve.
