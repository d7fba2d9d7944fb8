format: 1
id: manual-rate-tradeoff
title: Blending a fleet's own mean with a manual rate
skills: [learn.bias-variance-calc]
difficulty: 5

given:
  n: {from: 3, to: 6, is: count}
  size: {from: 8, to: 40, by: 2}
  T: {formula: size * (n + 1), is: positive}
  Z: {one_of: [0.4, 0.5, 0.6, 0.7, 0.75, 0.8], is: probability}
  M: {from: 80, to: 150, by: 5, is: nonnegative}

require:
  - Z < 1 and n >= 1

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
    why: >-
      Method 1 is unbiased, so its expected test MSE, $T$, is its variance $sigma^2/n$ plus next year's own
      variance $sigma^2$.
    mistakes:
      - formula: T * n
        says: The test MSE is not just the variance of $bar(y)$. It includes next year's noise.
      - formula: T
        says: The test MSE is not just the noise. It includes the variance of $bar(y)$.
  V1:
    formula: s2 / n
    why: This is the part of method 1's error that comes from estimating the mean.
  V2:
    is: positive
    formula: Z^2 * V1
    why: The manual rate is a constant, so only the weighted mean varies between training sets.
    mistakes:
      - formula: Z * V1
        says: Multiplying an estimate by $Z$ multiplies its variance by $Z^2$.
  bias:
    formula: sqrt(V1 - V2)
    why: The noise is the same for both methods, so they tie when the squared bias equals the variance saved.
    mistakes:
      - formula: V1 - V2
        says: The variance saved balances the squared bias, so take the root.
  mu_max:
    formula: M + bias / (1 - Z)
    why: Method 2 has mean $Z mu + (1 - Z) M$, so its bias has size $(1 - Z) abs(mu - M)$.
    mistakes:
      - formula: M + bias
        says: Only the share $1 - Z$ of the gap between $mu$ and $M$ becomes bias.

ask:
  - {step: V2, prompt: Find the variance of method 2's prediction.}
  - step: mu_max
    prompt: >-
      Find the largest $mu$ for which method 2's expected test MSE is no higher than method 1's, to one
      decimal.
    tolerance: 0.06

lesson: A biased method wins for as long as its squared bias is smaller than the variance that it saves.
