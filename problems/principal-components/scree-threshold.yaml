format: 1
id: scree-threshold
title: Enough components to meet a target
skills: [pca.scree, pca.variance-explained]
difficulty: 3

given:
  p: 8
  component: {formula: "1:p"}
  aim: {from: 2, to: 6}
  decay: {formula: "cumprod(join(1, runif(2, 0.55, 0.75), runif(3, 0.8, 0.92), runif(2, 0.4, 0.7)))"}
  later: {formula: "p * decay[2:8] / sum(decay)", round: 2}
  V: {formula: "join(p - sum(later), later)", round: 2, is: positive}
  target: {formula: "floor(20 * (sum(V[1:aim]) / p - 0.004)) / 20", round: 2, is: probability}

prefer:
  - all(abs(C - target) > 0.003)
  - 2 <= M <= 6

text: |
  Eight standardised measures of policyholder behaviour are reduced by principal components. Each point on
  the scree plot is labelled with that component's variance.

  {scree}

exhibits:
  scree:
    plot:
      - line: [component, V]
      - points: [component, V]
      - labels: [component, "V + V[1] / 12", V]
    x: Component
    y: Variance

steps:
  C:
    formula: "[sum(V[1:m]) / p for m in 1:6]"
    why: >-
      Each standardised measure has variance 1, so the total is $p = 8$. The first $m$ components explain the
      sum of their variances, out of that total.
    mistakes:
      - formula: cumsum(sqrt(V))[1:6] / sum(sqrt(V))
        says: Shares are of variance. The labels need no square roots.
  left:
    is: probability
    formula: 1 - C[3]
    why: What three components do not explain is lost when the others are dropped.
    mistakes:
      - formula: C[3]
        says: That is the share that three components keep.
      - formula: 1 - V[3] / p
        says: All three components are kept, not the third alone.
  M:
    is: count
    formula: min(which(C >= target))
    why: Stop at the first cumulative share that reaches the target.
    mistakes:
      - formula: M - 1
        says: That many components fall just short of the target.
      - formula: M + 1
        says: That many would do, but one fewer already meets the target.

ask:
  - {step: left, prompt: Find the proportion of the total variance that is lost by keeping only three components.}
  - step: M
    prompt: What is the smallest number of components that explains at least {target:%} of the total variance?
    among: "2:6"
    ordered: true

lesson: A scree plot shows each component's own variance, so add from the left to test a target.
