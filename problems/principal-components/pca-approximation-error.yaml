format: 1
id: pca-approximation-error
title: Approximating a data set by its leading components
skills: [pca.variance-explained]
difficulty: 4

given:
  n: {from: 40, to: 200, by: 20, is: count}
  p: {from: 6, to: 9, is: count}
  decay: {formula: "cumprod(runif(p, 0.5, 0.8))"}
  variances: {formula: p * decay / sum(decay), round: 2}
  V2: {formula: "variances[2]", round: 2, is: positive}
  RSS_1: {formula: "n * (p - variances[1])", round: 1, is: positive}
  RSS_3: {formula: "n * (p - sum(variances[1:3]))", round: 1, is: positive}

require:
  - 0 < V3 <= V2 <= p - RSS_1 / n

text: |
  An analyst has {p} financial ratios for each of {n} insurers. Each ratio is standardised to mean 0 and
  variance 1. All variances here use the divisor $n$.

  The first $M$ principal components approximate the standardised value $x_(i, j)$ by
  $z_(i, 1) phi_(j, 1) + ... + z_(i, M) phi_(j, M)$, a sum of scores times loadings. Let $RSS_M$ be the sum of the
  squared errors of this approximation, over all insurers and ratios.

  - $RSS_1 = {RSS_1}$ and $RSS_3 = {RSS_3}$.
  - The scores on the second component have variance {V2}.

steps:
  TSS:
    is: positive
    formula: n * p
    why: With no components, the errors are the values themselves, and each ratio's squares add to $n$.
  RSS_2:
    is: positive
    formula: RSS_1 - n * V2
    why: >-
      Adding a component removes the sum of its squared scores from the error, which is $n$ times its
      variance.
    mistakes:
      - formula: RSS_1 - V2
        says: A variance is a mean square. Multiply it by $n$ before taking it from a sum of squares.
      - formula: RSS_1
        says: The fall from $RSS_1$ to $RSS_3$ is the work of two components. Take out the second one's part.
  C2:
    is: probability
    formula: 1 - RSS_2 / TSS
    why: As with $R^2$, whatever is not left in the errors has been explained.
    mistakes:
      - formula: RSS_2 / TSS
        says: That is the share that two components leave unexplained.
  V3:
    is: positive
    formula: (RSS_2 - RSS_3) / n
    why: By the same rule, the next fall in the error reveals the third component's variance.
  PVE_3:
    is: probability
    formula: V3 / p
    why: Each standardised ratio contributes 1 to the total variance.
    mistakes:
      - formula: 1 - RSS_3 / TSS
        says: That is the share of the first three components together.
      - formula: (RSS_2 - RSS_3) / RSS_2
        says: That is a share of what two components had left, not of the total variance.

ask:
  - {step: C2, prompt: Find the proportion of the total variance that the first two components explain together.}
  - {step: PVE_3, prompt: Find the proportion of the total variance that the third component alone explains.}

lesson: The variance that components explain and the error of their approximation add up to the total.
