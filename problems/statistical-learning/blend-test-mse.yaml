format: 1
id: blend-test-mse
title: The test error of a blend of two models
skills: [learn.mse]
difficulty: 4

given:
  n: {one_of: [40, 50, 80, 100], is: count}
  SSE_A: {from: 20 * n, to: 40 * n, by: n, is: positive}
  SSE_B: {from: 25 * n, to: 50 * n, by: n, is: positive}
  overlap: {from: 0.25, to: 0.7, by: 0.05}
  D: {formula: "n * round((SSE_A + SSE_B - 2 * overlap * sqrt(SSE_A * SSE_B)) / n, 0)", is: nonnegative}
  w: {one_of: [0.3, 0.4, 0.6, 0.7, 0.75], is: probability}

require:
  - C^2 <= SSE_A * SSE_B

text: |
  Two severity models, A and B, are scored on the same {n} test claims. Their predictions of claim $y_i$
  are $a_i$ and $b_i$. Over the test set:

  - $sum((y_i - a_i)^2) = {SSE_A}$
  - $sum((y_i - b_i)^2) = {SSE_B}$
  - $sum((a_i - b_i)^2) = {D}$

  A blended model puts weight {w} on A's prediction and the rest on B's.

steps:
  C:
    formula: (SSE_A + SSE_B - D) / 2
    why: >-
      The gap between the two predictions is also the gap between the two errors. Squaring and adding
      gives $D = SSE_A + SSE_B - 2 C$, where $D$ is the third sum and $C$ adds up the products of the errors.
    mistakes:
      - formula: "0"
        says: Both models miss the same claims, so the products of their errors do not add to zero.
      - formula: SSE_A + SSE_B - D
        says: Expanding the square gives twice the sum of products, so halve it.
  SSE:
    is: nonnegative
    formula: w^2 * SSE_A + (1 - w)^2 * SSE_B + 2 * w * (1 - w) * C
    why: The weights add to 1, so the blend's error is the same blend of the two errors. Square it and add.
    mistakes:
      - formula: w * SSE_A + (1 - w) * SSE_B
        says: Errors blend, but squared errors do not. Where the models disagree, the blend does better.
  MSE:
    is: nonnegative
    formula: SSE / n
    why: The test MSE is the average over the test claims.

ask:
  - {step: MSE, prompt: Find the test MSE of the blended model.}

lesson: A blend's MSE is below the weighted average of the two MSEs whenever the models disagree.
