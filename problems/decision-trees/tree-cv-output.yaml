format: 1
id: tree-cv-output
title: From cv.tree output to the pruned tree's fit
skills: [tree.choose-size, tree.cost-complexity]
difficulty: 5

given:
  steps_down: {formula: "join(sample([1, 2, 2, 3], 3), sample([1, 2]))"}
  size: {formula: "1 + join(rev(cumsum(rev(steps_down))), 0)", is: count}
  k: {formula: "runif(1, 0.8, 1.6) * [30, 55, 95, 190, 480] * runif(5, 0.9, 1.1)", round: 0, is: nonnegative}
  RSS_full: {from: 1800, to: 3600, by: 10, is: nonnegative}
  fits: {formula: "RSS_full + join(0, cumsum(k * steps_down))"}
  # Each leaf overfits by about the same amount, which puts the lowest CV error at entry `bottom`.
  bottom: {from: 3, to: 5}
  dev: {formula: "fits + (k[bottom - 1] + k[bottom]) / 2 * size + runif(6, -8, 8)", round: 0, is: nonnegative}

prefer:
  - j = bottom and sort(dev)[2] > min(dev) + 5

text: |
  A regression tree with {size[1]} leaves has a training residual sum of squares (RSS) of {RSS_full}.
  Cost-complexity pruning, which minimises $RSS + alpha abs(T)$ for a subtree with $abs(T)$ leaves, is
  cross-validated in R.

  {output}

  Here `dev` is the cross-validated sum of squares, and `k` is the value of $alpha$ at which each subtree
  takes over from the one before it. The subtree with the lowest cross-validation error is chosen.

exhibits:
  output:
    verbatim: |
      > cv.tree(fit)
      $size
      [1]{size:3}

      $dev
      [1]{dev:6}

      $k
      [1] -Inf{k:5}

steps:
  j:
    formula: argmin(dev)
    why: The three lists line up, so find the position of the lowest `dev`.
  leaves:
    is: count
    formula: size[j]
    why: Read the size that stands in that position.
    mistakes:
      - formula: j
        when: j != leaves
        says: That is the position of the lowest `dev`. The sizes are listed from the largest down.
  lost:
    formula: size[1:j - 1] - size[2:j]
    why: Count the leaves that go at each stage of pruning, from the full tree down to that size.
    mistakes:
      - formula: rep(1, j - 1)
        says: Each `k` is a cost per leaf, and some stages remove more than one leaf.
  rise:
    formula: k[1:j - 1] * lost
    why: >-
      Where one subtree takes over from another, their scores are equal. So the RSS rises by $alpha$ for each
      leaf that goes.
  RSS:
    is: positive
    formula: RSS_full + sum(rise)
    why: Add those rises to the full tree's RSS.
    mistakes:
      - formula: min(dev)
        says: That is the cross-validated sum of squares, which is measured on held-out data.
      - formula: RSS_full + k[j - 1] * sum(lost)
        says: The earlier stages were cheaper. Each stage has its own `k`.

ask:
  - {step: leaves, prompt: How many leaves has the chosen subtree?}
  - {step: RSS, prompt: Find the training RSS of the chosen subtree.}

lesson: Each critical value of $alpha$ is the rise in training RSS per leaf removed at that stage.
