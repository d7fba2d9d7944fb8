format: 1
lesson: growing-a-tree
title: Growing a regression tree
skills: [tree.growing-concepts, tree.best-split-rss]
requires: [reading-a-tree, categorical-predictors]
minutes: 12
readings: [ISLR 8.1.1, ISLR 8.1.2]
practice:
  tree-count-leaves: One split at a time
  tree-anatomy-facts: One split at a time
  tree-next-split: One split at a time
  tree-growing-facts: One split at a time
  tree-two-flags: Scoring a split
  tree-split-rss: Scoring a split
  tree-child-mean-from-fall: A shortcut, and splits on a factor
  tree-split-territory: A shortcut, and splits on a factor

terms:
  recursive binary splitting: Growing a tree from the root, by making the best two-way split of each node in turn.
  greedy algorithm: A method that takes the best step now, without looking at the steps that could follow.
  stopping rule: A condition that ends the splitting of a node, such as a minimum number of observations.
  between-group sum of squares: >-
    The total, over groups, of each group's size times the squared gap between its mean and the overall mean.

text:
  Where should the band end?: |
    You want two reserves for motor claims: one for cheap cars, and one for dear cars. Where should the line between
    them go?

    Try a line. Predict the average cost on each side, and see how far the claims fall from those averages. Then try
    every other line, and keep the one that leaves the least squared error. Here are our {n} made-up claims.

    {sliding}

  Scoring a split: |
    A tree is scored by its residual sum of squares. Suppose that it has $M$ leaves, and that the leaf with region
    $R_m$ has the mean response $hat(y)_(R_m)$. Measure each response $y_i$ from its own leaf's mean:

    {rss}

    So a split's score is the left child's RSS plus the right child's. For our claims, the RSS about one overall mean
    is {total:.1}. The best cut on value is at {best}, and leaves {least:.1}.

    All cuts between the same two neighbouring values divide the data alike, so only their midpoint is tried. What
    matters is the order of a predictor's values. Taking its logarithm, or changing its units, offers the same splits.

    {worked}

  One split at a time: |
    There are far too many trees to score them all. So a tree is grown from the top down, by
    **recursive binary splitting**.

    1. Start with all the training data in one node.
    2. Try every predictor, and every cut on it.
    3. Make the split that lowers the RSS most.
    4. Repeat steps 2 and 3 within each child, using only its own observations.
    5. Leave a node as a leaf when a **stopping rule** says so, for example when it has five observations or fewer.

    Every predictor competes at every node. So two children may split on different predictors, and a predictor may
    be used again lower down.

    Each split turns one leaf into two, so a tree has one more leaf than it has splits. It also adds two nodes.
    To grow just one more split, take the leaf whose best split lowers the RSS most.

    A split never raises the training RSS, since the children could always keep their parent's mean. But it can
    raise the test error. Demanding larger leaves gives a smaller tree, with less variance and more bias.

    This is a **greedy algorithm**: it takes the best split now, and never looks ahead. It can pass over a weak
    split that would open the way to a strong one. So it need not find the best tree of a given size.

  A shortcut, and splits on a factor: |
    Say that a parent has mean $bar(y)$. Its children have sizes $n_L$ and $n_R$, and means $bar(y)_L$ and
    $bar(y)_R$. Here $L$ and $R$ stand for left and right, and $R$ is not a region. For a response in the left child,
    write

    $$y_i - bar(y) = (y_i - bar(y)_L) + (bar(y)_L - bar(y))$$

    Square this, and add over the child. The cross term vanishes, since deviations from a mean add to zero. That
    leaves the child's own RSS, plus $n_L (bar(y)_L - bar(y))^2$. The right child is the same.

    So the parent's RSS is the RSS within its children, plus the **between-group sum of squares**. This last part is
    the fall in RSS from the split, $Delta$:

    {between}

    The parent's mean is the average of the children's means, weighted by size. Put that in, and

    {fall}

    Counts and means are all that you need. Our best cut has {n_cheap} claims averaging {cheap_mean:.4}, and {n_dear}
    averaging {dear_mean:.2}. So $Delta$ is {gain:.1}, the gap between our two sums of squares.

    A factor, such as territory, needs no indicator variables. A split sends some of its levels left, and the rest
    right. For squared error, the best grouping is known to put the low means together. So:

    1. Rank the levels by their mean response.
    2. Find $Delta$ for each cut in that ranking. A child's mean weights its levels' means by their counts.
    3. Take the largest.

    {finish}

  Traps, and how the exam asks: |
    - Measure each child from its own mean, not from the parent's.
    - Add the two sums of squares. They already reflect the children's sizes, so do not weight or average them.
    - The widest gap between means need not win. A tiny child makes $Delta$ small.
    - The method is top-down and greedy. It does not search all trees.

    Expect a few points and a few candidate cuts to compare, or statements about how the algorithm works.

formulas:
  rss:
    caption: What a regression tree tries to minimise
    maths: RSS = sum(sum((y_i - hat(y)_(R_m))^2 for i in R_m) for m in 1:M)
    where: The tree has $M$ leaves, and $hat(y)_(R_m)$ is the mean response in leaf $m$.
    problem: tree-split-rss
    equals: lowest
    with:
      M: "2"
      R_m: if(m = 1, which(x < best), which(x >= best))
      y_i: y[i]
      hat(y)_(R_m): if(m = 1, left, right)[argmin(RSS)]
  between:
    caption: Fall in RSS from a split, using the parent's mean
    maths: Delta = n_L (bar(y)_L - bar(y))^2 + n_R (bar(y)_R - bar(y))^2
    where: The children have sizes $n_L$ and $n_R$, and $bar(y)$ is the parent's mean.
    problem: tree-split-territory
    equals: fall
    with: {bar(y)_L: left, bar(y)_R: right, bar(y): sum(n * m) / sum(n)}
  fall:
    caption: Fall in RSS from a split, using only the children
    maths: Delta = (n_L n_R) / (n_L + n_R) * (bar(y)_L - bar(y)_R)^2
    problem: tree-split-territory
    equals: fall
    with: {bar(y)_L: left, bar(y)_R: right}

examples:
  worked: {problem: tree-split-rss, seed: 1, parts: [a, b]}
  finish: {problem: tree-split-territory, seed: 2, leave: 2}

figures:
  sliding:
    show: [two_means, by_cut]
    controls:
      cut: {label: Cut on value, from: 8, to: 34, by: 1}
    states: [{cut: 12}, {cut: 20}]
    caption:
      - With the cut at {cut}, the two means are {left:.1} and {right:.1}, and the RSS is {score:.1}.
      - {when: score = least, text: "No cut does better."}
      - {when: score > least, text: "Another cut does better."}

exhibits:
  two_means:
    plot:
      - points: [value, y]
      - line: ["[2, cut, cut, 40]", "[left, left, right, right]"]
      - vline: cut
    x: Car's value, in thousands
    y: Cost, in hundreds
  by_cut:
    plot:
      - line: [cuts, scores]
      - highlight: [cut, score]
      - extent: [2, 40, 1500, total]
    x: Cut
    y: RSS

given:
  value: {file: claims.csv, column: value}
  y: {file: claims.csv, column: cost}
  cut: 12

values:
  n: len(y)
  total: sum((y - mean(y))^2)
  cuts: "8:34"
  scores: "[sum((y - if(value < c, mean(y[value < c]), mean(y[value >= c])))^2) for c in cuts]"
  least: min(scores)
  best: cuts[argmin(scores)]
  left: mean(y[value < cut])
  right: mean(y[value >= cut])
  score: only(scores[cuts = cut])
  n_cheap: sum(value < best)
  n_dear: n - n_cheap
  cheap_mean: mean(y[value < best])
  dear_mean: mean(y[value >= best])
  gain: total - least
