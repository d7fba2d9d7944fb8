format: 1
id: mse-padded-lapse-rate
title: A lapse rate with extra policies added
skills: [est.bias-mse]
difficulty: 2

given:
  n: {from: 10, to: 30, by: 2, is: count}
  a: {from: 2, to: 4, is: count}
  b: {from: 2 * a, to: 2 * a + 3, is: count}
  p_0: {from: 0.05, to: 0.2, by: 0.01, is: probability}

text: |
  Each of {n} independent policies lapses with probability $p$, and $X$ of them do. To steady the result
  from so small a sample, an actuary estimates $p$ by

  $$tilde(p) = (X + {a})/({n} + {b})$$

variables:
  p: {is: probability}

steps:
  expected:
    symbol: E[tilde(p)]
    formula: (n * p + a) / (n + b)
    why: The count $X$ is binomial, with mean $n p$.
    mistakes:
      - formula: p + a / (n + b)
        says: $X$ is divided by more than the number of policies, so that term's mean is below $p$.
  bias:
    symbol: B
    formula: simplify(expected - p)
    why: Bias is the estimator's mean less the true value.
    mistakes:
      - formula: expected
        says: That is the estimator's mean. Subtract the true value.
      - formula: (a - b * p) / n
        says: Over a common denominator, the bias keeps the estimator's own divisor.
  bias_0:
    symbol: Bias
    formula: at(bias, p, p_0)
    why: The bias depends on the true probability, so put that in.
  variance:
    symbol: Var
    is: positive
    formula: n * p_0 * (1 - p_0) / (n + b)^2
    why: Adding a constant leaves the binomial variance alone, and the divisor comes out squared.
    mistakes:
      - formula: p_0 * (1 - p_0) / n
        says: That is the variance of $X/n$. The larger divisor makes this estimator steadier.
  MSE:
    is: positive
    formula: variance + bias_0^2
    why: An estimator misses both by scattering round its mean and by having the wrong mean.
    sheet: The mean squared error of an estimator
    mistakes:
      - formula: variance + bias_0
        says: Square the bias before adding it.
      - formula: variance
        says: Mean squared error equals variance only for an unbiased estimator.

ask:
  - {step: bias, prompt: "Write the bias of $tilde(p)$, its mean less $p$, as a function of $p$."}
  - step: MSE
    prompt: Find the mean squared error of $tilde(p)$ when $p = {p_0}$, to three significant figures.

lesson: Shrinking trades variance for bias, and whether that pays depends on the true value.
