format: 2
id: pca-approximation-error
title: Approximating a data set by its leading components
skills: [pca.variance-explained]
difficulty: 4

setup:
  decay: {formula: "cumprod(runif(p, 0.5, 0.8))"}
  variances: {formula: p * decay / sum(decay), round: 2}

given:
  n: {from: 40, to: 200, by: 20, is: count}
  p: {from: 6, to: 9, is: count}
  V2: {formula: "variances[2]", round: 2, is: positive}
  RSS_1: {formula: "n * (p - variances[1])", round: 1, is: positive}
  RSS_3: {formula: "n * (p - sum(variances[1:3]))", round: 1, is: nonnegative}

draw_order: [n, p, decay]

require:
  - test: n > 3 and p >= 3
    says: Three components need at least three ratios and four insurers.
  - test: 0 < V3 <= V2 <= p - RSS_1 / n
    says: Each component must reduce the error, and by no more than the component before it.
  - test: RSS_3 / n <= (p - 3) * V3 + 0.01
    says: The error left by three components is more than the later, smaller components could hold.

text: |
  An analyst has {p} financial ratios for each of {n} insurers. Each ratio is standardised to mean 0 and
  variance 1. All variances here use the divisor $n$.

  The first $M$ principal components approximate the standardised value $x_ij$ by
  $z_i1 phi_j1 + ... + z_iM phi_jM$, a sum of scores times loadings. Let $RSS_M$ be the sum of the
  squared errors of this approximation, over all insurers and ratios.

  - $RSS_1 = {RSS_1}$ and $RSS_3 = {RSS_3}$.
  - The scores on the second component have variance {V2}.

steps:
  TSS:
    is: positive
    formula: n * p
    written: numbers
    why: >-
      Each ratio has mean 0 and variance 1, so its squares add up to {n} over the insurers. The total sum of
      squares covers all {p} ratios.
    mistakes:
      - formula: (n - 1) * p
        says: These variances use the divisor $n$, so each ratio's squares add up to $n$.
        feedback_only: true
  RSS_2:
    is: positive
    formula: RSS_1 - n * V2
    written: numbers
    why: Adding a component takes the sum of its squared scores off the error. That sum is {n} times its variance.
    mistakes:
      - formula: RSS_1 - V2
        says: A variance is a mean square. Multiply it by $n$ before taking it from a sum of squares.
      - formula: RSS_1
        says: The fall from $RSS_1$ to $RSS_3$ is the work of two components. Take out the second one's part.
  C2:
    symbol: '"proportion"'
    is: probability
    formula: 1 - RSS_2 / TSS
    why: As with $R^2$, whatever is not left in the errors has been explained.
    mistakes:
      - formula: RSS_2 / TSS
        says: That is the share that two components leave unexplained.
      - formula: V2 / p
        says: That is the second component's share alone. Add the first component's.
        feedback_only: true
      - formula: 1 - RSS_3 / TSS
        says: That is the share of the first three components together.
        feedback_only: true
  V3:
    is: positive
    formula: (RSS_2 - RSS_3) / n
    written: numbers
    why: The fall in the error from two components to three is {n} times the third component's variance, $V_3$.
  PVE_3:
    symbol: '"proportion"'
    is: probability
    formula: V3 / p
    written: numbers
    why: Each standardised ratio has variance 1, so the total variance is {p}.
    mistakes:
      - formula: 1 - RSS_3 / TSS
        says: That is the share of the first three components together.
      - formula: (RSS_2 - RSS_3) / RSS_2
        says: That is a share of what two components had left, not of the total variance.

ask:
  - step: C2
    prompt: Find the proportion of the total variance that the first two components explain together.
    hints: >-
      Think of $R^2$. What is the total sum of squares of standardised data, and how much error does a
      component remove?
  - step: PVE_3
    prompt: Find the proportion of the total variance that the third component alone explains.
    hints: >-
      Two components account for the fall from $RSS_1$ to $RSS_3$, and you know the variance of one of them.

lesson: The variance that components explain, plus their squared error per observation, is the total variance.
