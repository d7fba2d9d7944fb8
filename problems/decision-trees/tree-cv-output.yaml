format: 2
id: tree-cv-output
title: From cv.tree output to the pruned tree's fit
skills: [tree.choose-size, tree.cost-complexity]
difficulty: 5

setup:
  steps_down: {formula: "join(sample([1, 2, 2, 3], 3), sample([1, 2]))"}
  fits: {formula: "RSS_full - join(0, cumsum(k * diff(size)))"}
  # Each leaf overfits by about the same amount, which puts the lowest CV error at entry `bottom`.
  bottom: {from: 3, to: 5}
  toll: {formula: "mean(k[[min(bottom - 1, len(k)), min(bottom, len(k))]])"}

given:
  size: {formula: "1 + join(rev(cumsum(rev(steps_down))), 0)", is: count}
  k: {formula: "runif(1, 0.8, 1.6) * [30, 55, 95, 190, 480] * runif(5, 0.9, 1.1)", round: 0, is: nonnegative}
  RSS_full: {from: 1800, to: 3600, by: 10, is: nonnegative}
  dev: {formula: "fits + toll * size + runif(len(size), -8, 8)", round: 0, is: nonnegative}

require:
  - {test: len(size) = len(k) + 1, says: Give one k for each size after the first.}
  - {test: len(size) = len(dev), says: Give one dev for each size.}
  - test: all(diff(size) < 0) and all(size >= 1)
    says: The sizes must fall, and each needs at least one leaf.
  - {test: all(diff(k) > 0), says: The values of k must rise as the tree is pruned.}
  - {test: sum(dev = min(dev)) = 1, says: Two subtrees tie for the lowest cross-validation error.}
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
  pruning:
    table: {From size: larger, To size: smaller, Leaves removed: lost, $alpha$: price, Rise in RSS: rise}

steps:
  j: {formula: argmin(dev), hidden: true}
  least: {formula: min(dev), hidden: true}
  leaves:
    is: count
    formula: size[j]
    why: The three lists line up, with one position for each subtree. Look for the lowest `dev`.
    tell: >-
      It is {least}, in position {j}. The `size` in that position is {leaves}, so that is the number of
      leaves.
    mistakes:
      - formula: j
        when: j != leaves
        says: That is the position of the lowest `dev`. The sizes are listed from the largest down.
  stages: {formula: which(size > leaves), hidden: true}
  larger: {formula: "size[stages]", hidden: true}
  smaller: {formula: "size[stages + 1]", hidden: true}
  price: {formula: "k[stages]", hidden: true}
  lost:
    formula: larger - smaller
    hidden: true
    mistakes:
      - formula: rep(1, j - 1)
        says: Each `k` is a cost per leaf, and some stages remove more than one leaf.
  rise:
    formula: price * lost
    why: >-
      A subtree's training RSS is not printed, but `k` reveals it. Where one subtree takes over from another,
      their scores $RSS + alpha abs(T)$ are equal. So the RSS rises by that $alpha$ for each leaf removed.
    tell:
      - {when: j > 1, text: "These are the stages from the full tree down to size {leaves}."}
      - {when: j = 1, text: Here there are no stages of pruning.}
    show: pruning
    guide: By how much does the first stage of pruning raise the training RSS?
    mistakes:
      - formula: k[stages + 1] * lost
        says: Each stage takes the `k` of the subtree that it leads to. You have gone one position too far.
        feedback_only: true
  RSS:
    is: nonnegative
    formula: RSS_full + sum(rise)
    written: numbers
    why:
      - when: j > 1
        text: The chosen subtree's RSS is the full tree's, plus the rise at each stage of pruning.
      - {when: j = 1, text: "Here the full tree is chosen, so nothing is added."}
    mistakes:
      - formula: min(dev)
        says: That is the cross-validated sum of squares, which is measured on held-out data.
      - formula: RSS_full + k[j - 1] * sum(lost)
        says: The earlier stages were cheaper. Each stage has its own `k`.
      - formula: min(dev) - k[j - 1] * leaves
        says: >-
          `dev` is measured on held-out data, and is not a penalised training RSS. Start from the full tree's
          RSS.
        feedback_only: true

ask:
  - step: leaves
    prompt: How many leaves has the chosen subtree?
    hints: One of the three lists measures error on held-out data. How does it line up with the others?
  - step: RSS
    prompt: Find the training RSS of the chosen subtree.
    hints: >-
      At each value of `k`, two subtrees have the same score. What does that say about the gap in their RSS?

lesson: The $alpha$ at which a subtree takes over is the rise in training RSS per leaf removed.
