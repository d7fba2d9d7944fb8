format: 2
id: manual-rate-tradeoff
title: Blending a fleet's own mean with a manual rate
skills: [learn.bias-variance-calc]
difficulty: 5

setup:
  size: {from: 8, to: 40, by: 2}

given:
  n: {from: 3, to: 6, is: count}
  T: {formula: size * (n + 1), is: positive}
  Z: {one_of: [0.4, 0.5, 0.6, 0.7, 0.75, 0.8], is: probability}
  M: {from: 80, to: 150, by: 5, is: nonnegative}

draw_order: [n, size, Z, M]

require:
  - test: n >= 1
    says: The mean needs at least one year of losses.
  - test: Z < 1
    says: With a weight of 1 the two methods are the same, and there is no largest mean.

text: |
  A fleet's annual losses are independent, with unknown mean $mu$ and a common variance. Next year's loss is
  to be predicted from the mean $bar(y)$ of the last {n} years, in one of two ways:

  - Method 1 predicts $bar(y)$. Its expected test MSE is {T}.
  - Method 2 predicts $Z bar(y) + (1 - Z) M$, with weight $Z = {Z}$ and a fixed manual rate $M = {M}$.

steps:
  s2:
    symbol: sigma^2
    is: positive
    formula: T / (1 + 1 / n)
    written: numbers
    why: >-
      Let $sigma^2$ be the variance of one year's loss. Method 1 is unbiased, so its expected test MSE is the
      variance of $bar(y)$ plus that of next year's loss: $sigma^2/{n} + sigma^2 = {T}$.
    mistakes:
      - formula: T * n
        says: The test MSE is not just the variance of $bar(y)$. It includes next year's noise.
      - formula: T
        says: The test MSE is not just the noise. It includes the variance of $bar(y)$.
  V1:
    formula: s2 / n
    written: numbers
    why: The variance $V_1$ of method 1's prediction is that of a mean of {n} years.
  V2:
    is: nonnegative
    formula: Z^2 * V1
    why: The manual rate is a constant, so the variance $V_2$ of method 2's prediction comes from $Z bar(y)$ alone.
    mistakes:
      - formula: Z * V1
        says: Multiplying an estimate by $Z$ multiplies its variance by $Z^2$.
      - formula: Z^2 * V1 + s2
        says: That adds next year's noise. The question asks only for the variance of the prediction.
        feedback_only: true
  bias:
    formula: sqrt(V1 - V2)
    why: >-
      Next year's noise is the same for both methods. So method 2 is no worse as long as its squared bias is
      at most the variance that it saves, which gives the largest bias that it can afford.
    mistakes:
      - formula: V1 - V2
        says: The variance saved balances the squared bias, so take the root.
  mu_max:
    formula: M + bias / (1 - Z)
    why: >-
      Method 2's prediction has mean $Z mu + (1 - Z) M$, so its bias has size $(1 - Z) abs(mu - M)$. Solve for
      the larger $mu$.
    mistakes:
      - formula: M + bias
        says: Only the share $1 - Z$ of the gap between $mu$ and $M$ becomes bias.
      - formula: M - bias / (1 - Z)
        says: That is the smallest such mean. The largest lies above the manual rate.
        feedback_only: true

ask:
  - step: V2
    prompt: Find the variance of method 2's prediction.
    hints: >-
      Method 1's test MSE has two sources, and both depend on the variance of one year's loss. Recover that
      variance first.
  - step: mu_max
    prompt: >-
      Find the largest $mu$ for which method 2's expected test MSE is no higher than method 1's, to one
      decimal.
    tolerance: 0.06
    hints: Split each method's test MSE into squared bias, variance and noise. Which of these depends on $mu$?

lesson: A biased method wins for as long as its squared bias is smaller than the variance that it saves.
