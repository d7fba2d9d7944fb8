format: 1
id: tree-prune-partition
title: Pruning, seen in the predictor space
skills: [tree.regions, tree.leaf-values]
difficulty: 4

given:
  a: {from: 2, to: 4}
  b: {from: 6, to: 8}
  c: {from: 2, to: 4}
  d: {from: 6, to: 8}
  x_flip: {one_of: [0, 1]}
  y_flip: {one_of: [0, 1]}
  x0: {formula: "abs(10 * x_flip - [0, 0, 0, 10, a, a, b, a])"}
  x1: {formula: "abs(10 * x_flip - [10, 10, 0, 10, a, 10, b, b])"}
  y0: {formula: "abs(10 * y_flip - [0, 10, 0, 0, 0, d, 0, c])"}
  y1: {formula: "abs(10 * y_flip - [0, 10, 10, 10, 10, d, d, c])"}
  # The regions, in the order in which the tree cuts them off.
  x_mid: {formula: "abs(10 * x_flip - floor([a, a + 10, b + 10, a + b, a + b] / 2))"}
  y_mid: {formula: "abs(10 * y_flip - floor([10, d + 10, d, c, c + d] / 2))"}
  letters: [P, Q, R, S, T]
  naming: {formula: "sample(1:5)"}
  region: {formula: "letters[naming]"}
  size: {from: 10, to: 50, by: 5, size: 5, distinct: true}
  level: {formula: "runif(1, 40, 60) + sample([-1, 1])[1] * ([32, -20, 9, 0, -5] + runif(5, -2, 2))", round: 0}
  policies: {formula: "size[order(naming)]", is: count}
  means: {formula: "level[order(naming)]", is: positive}
  n: {formula: "size[3:5]", unstated: true, is: count}
  m: {formula: "level[3:5]", unstated: true, symbol: bar(y), is: positive}
  x_new: {formula: "x_mid[4]"}
  y_new: {formula: "y_mid[4]"}

text: |
  A regression tree for claim cost has five leaves, which are these regions.

  {partition}

  {leaves}

  The tree is now pruned back to three leaves.

exhibits:
  partition:
    plot:
      - segments: [x0, y0, x1, y1]
      - labels: [x_mid, y_mid, region]
    x: X1
    y: X2
  leaves:
    table: {Region: letters, Training claims: policies, Mean cost: means}
    across: true

steps:
  total:
    symbol: N
    formula: sum(n)
    why: >-
      Each split crosses all of what is left, so the tree cut off {region[1]}, then {region[2]}, then
      {region[3]}, and last parted {region[4]} from {region[5]}. Pruning undoes splits from the bottom, so
      {region[3]}, {region[4]} and {region[5]} become one leaf. Count its claims.
  pooled:
    symbol: hat(y)
    is: positive
    formula: sum(n * m) / total
    why: >-
      The new leaf predicts the mean of all those claims. The point ({x_new}, {y_new}) is in
      {region[4]}, so it gets this prediction.
    mistakes:
      - formula: mean(m)
        says: The regions hold different numbers of claims, so weight their means.
      - formula: sum(n[2:3] * m[2:3]) / sum(n[2:3])
        says: Merging {region[4]} and {region[5]} leaves four leaves. One more split must go.
  rise:
    symbol: Delta
    is: positive
    formula: sum(n * (m - pooled)^2)
    why: >-
      The spread within each old region is unchanged. Each claim adds the squared distance from its old
      prediction to its new one.
    mistakes:
      - formula: sum((m - pooled)^2)
        says: Every claim in a region has its prediction moved, so weight by the counts.

ask:
  - {step: pooled, prompt: "Find the pruned tree's prediction at X1 = {x_new}, X2 = {y_new}."}
  - {step: rise, prompt: By how much does the pruning raise the training residual sum of squares?}

lesson: Pruning rubs out the last lines drawn, and costs the sum of squares between the merged regions.
