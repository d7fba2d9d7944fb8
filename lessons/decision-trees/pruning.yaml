format: 1
lesson: pruning
title: Pruning a tree
skills: [tree.cost-complexity, tree.pruning-concepts]
requires: [node-impurity]
minutes: 12
readings: [ISLR 8.1.1, ISLR 8.1.2]
practice:
  tree-best-subtree: A price on every leaf
  tree-prune-by-errors: Pruning a classification tree
  tree-classification-facts: Pruning a classification tree
  tree-prune-partition: A price on every leaf
  tree-alpha-range: The weakest link
  tree-weakest-link: The weakest link

terms:
  subtree: A tree made from a larger one by collapsing some of its internal nodes into leaves.
  cost-complexity pruning: Choosing the subtree with the lowest total of training RSS and a fixed charge for each leaf.
  weakest link: The internal node whose collapse adds the least training RSS for each leaf that it removes.

text:
  Is every rating cell worth having?: |
    Each split improves a tree's fit to past claims, even a split that only fits noise. Which of them deserve a
    place in the rating manual?

    We could stop growing at the first weak split. But a weak split may have a strong one below it. It is better to
    grow a large tree, and then cut it back. Charge a price for every leaf, and keep only the branches that pay their
    way. To keep things small, start from the five-leaf tree for our {n} made-up motor claims.

    {price}

  A price on every leaf: |
    To prune is to collapse an internal node into a leaf, removing everything below it. What remains is a
    **subtree**. Its other splits stay just as they were.

    In a partition, this rubs out the last lines drawn inside a region. The new leaf predicts the mean of the old
    leaves' means, weighted by their counts. The RSS rises by their between-group sum of squares: each count times
    the squared gap from the old mean to the new, added up.

    {worked}

    So pruning never lowers the training RSS. Its aim is less variance, at the cost of some bias.

    Write $abs(T)$ for the number of leaves in subtree $T$, and $alpha >= 0$ for the price of a leaf.
    **Cost-complexity pruning** chooses the subtree with the lowest score

    {score}

    Like the lasso's $lambda$, $alpha$ is a tuning parameter. At $alpha = 0$, nothing beats the full tree. As $alpha$
    rises, the chosen tree can only shrink, until just the root is left. Where it shrinks, subtrees tie for the best
    score, and the one with the fewest leaves is called the smallest best subtree.

  The weakest link: |
    A large tree has far too many subtrees to score, but we need not try them all.

    Take one internal node. As a single leaf it would have an RSS of $RSS_node$,
    and cost $alpha$. The branch below it has $L$ leaves, with a total of $RSS_branch$, and costs $alpha L$. The two
    scores tie when $alpha$ equals

    {link}

    This is the RSS added for each leaf saved. The node with the smallest $g$ is the **weakest link**, which gives
    the method its other name, weakest link pruning.

    1. Find $g$ for every internal node.
    2. If the smallest is below $alpha$, collapse that node. Otherwise stop.
    3. Work out $g$ again for the nodes above it, and go back to step 2.

    Here are the internal nodes of our five-leaf tree, lettered as in its picture.

    {links}

    Node B goes first, once $alpha$ passes {g[2]:.0}. Node C goes at {g[3]:.0}, and takes D with it. Collapsing the
    root would then save one leaf, so its $g$ is its own RSS less those of B and C. From unrounded figures, that is
    {g_last:.1}.

    So the sizes run 5, 4, 2, 1, and no $alpha$ chooses three leaves. The sequence is nested: a branch that has gone
    never comes back.

    A table of the best RSS at each size works the same way. Compare a subtree with every smaller one, and divide the
    extra RSS by the leaves saved. If that subtree is ever the best, the smallest result is the $alpha$ at which it
    stops being so.

    {finish}

  Pruning a classification tree: |
    The method is the same, with the leaves' errors, or their size-weighted impurity, in place of RSS. It is usual
    to grow with the Gini index or entropy. If the aim is accurate classification, prune with the error rate.

    Growing for purity can give two sibling leaves that predict the same class. Merging them changes their
    probabilities, but not the number of errors. So pruning by error rate removes such a split at any positive price.

    Whatever its size, a classification tree has these features.

    - It can handle any number of classes, since "binary" describes only the splits. With three classes, the
      commonest may hold under half of a leaf.
    - Its probabilities are leaf shares, which are the same right up to a cut. It follows a diagonal boundary only
      by a staircase.
    - Its error rate is the average of its leaves' rates, weighted by size. Pure leaves bring that to zero in
      training, but may only have fitted noise.
    - Its accuracy, one minus the error rate, can mislead. If 1% of claims are fraudulent, a tree that flags none is
      99% accurate.

  Traps, and how the exam asks: |
    - Charge for leaves, not for splits or for all nodes.
    - Collapsing a branch with $L$ leaves saves $L - 1$ of them.
    - Check every internal node. The weakest link need not be at the bottom.
    - $alpha$ is in the units of RSS. Multiply the response by 10, and each $g$ is multiplied by 100.

    Expect a tree or a table of RSS, and a request for the best subtree at some $alpha$, or the reverse.

formulas:
  score:
    caption: Cost-complexity score of a subtree
    maths: '"score" = RSS + alpha abs(T)'
    where: $abs(T)$ is the number of leaves, and $alpha$ the tuning parameter.
    problem: tree-alpha-range
    equals: score
    with: {T: leaves}
  link:
    caption: The $alpha$ above which it pays to collapse a branch
    maths: g = (RSS_node - RSS_branch) / (L - 1)
    where: The branch has $L$ leaves, and $RSS_node$ is its RSS as a single leaf.
    problem: tree-weakest-link
    equals: g_C
    with: {RSS_node: R_C, RSS_branch: "sum(R[3:5])", L: "3"}

examples:
  worked: {problem: tree-prune-partition, seed: 1}
  finish: {problem: tree-weakest-link, seed: 2, parts: b, leave: 1}

figures:
  price:
    show:
      - {exhibit: five, when: size = 5}
      - {exhibit: four, when: size = 4}
      - {exhibit: two, when: size = 2}
      - by_size
    controls:
      alpha: {label: Price of a leaf, from: 0, to: 1000, by: 50}
    states: [{alpha: 100}, {alpha: 900}]
    caption: >-
      At a price of {alpha} a leaf, the tree with {size} leaves has the lowest total, {lowest:.0}. The leaves show
      mean costs, in hundreds.

exhibits:
  five:
    tree:
      split: "A: value < {value_cut}"
      yes: {split: "B: age < {cheap_cut}", yes: "{means[1]:.1}", no: "{means[2]:.1}"}
      no: &dear
        split: "C: age < {young_cut}"
        yes: "{means[3]:.1}"
        no: {split: "D: age < {old_cut}", yes: "{means[4]:.1}", no: "{means[5]:.1}"}
  four:
    tree: {split: "A: value < {value_cut}", yes: "{cheap_mean:.1}", no: *dear}
  two:
    tree: {split: "A: value < {value_cut}", yes: "{cheap_mean:.1}", no: "{dear_mean:.1}"}
  by_size:
    plot:
      - line: ["1:5", scores]
      - points: ["1:5", scores]
      - highlight: [size, lowest]
      - extent: [1, 5, 0, 5500]
    x: Leaves
    y: RSS plus the charge
  links:
    cells:
      - [Node, RSS as a leaf, RSS of branch, $L$, $g$]
      - [A, "{alone[1]:.0}", "{below[1]:.0}", "{L[1]}", "{g[1]:.0}"]
      - [B, "{alone[2]:.0}", "{below[2]:.0}", "{L[2]}", "{g[2]:.0}"]
      - [C, "{alone[3]:.0}", "{below[3]:.0}", "{L[3]}", "{g[3]:.0}"]
      - [D, "{alone[4]:.0}", "{below[4]:.0}", "{L[4]}", "{g[4]:.0}"]

given:
  age: {file: claims.csv, column: age}
  value: {file: claims.csv, column: value}
  y: {file: claims.csv, column: cost}
  value_cut: 20
  cheap_cut: 40
  young_cut: 30
  old_cut: 60
  alpha: 100

values:
  n: len(y)
  leaf: if(value < value_cut, if(age < cheap_cut, 1, 2), age < young_cut, 3, age < old_cut, 4, 5)
  means: "[mean(y[leaf = m]) for m in 1:5]"
  cheap_mean: mean(y[leaf <= 2])
  dear_mean: mean(y[leaf >= 3])
  R: "[sum((y[leaf = m] - means[m])^2) for m in 1:5]"
  spans: "[[1, 5], [1, 2], [3, 5], [4, 5]]"
  alone: "[var(y[s[1] <= leaf <= s[2]]) * (sum(s[1] <= leaf <= s[2]) - 1) for s in spans]"
  below: "[sum(R[s[1]:s[2]]) for s in spans]"
  L: "[s[2] - s[1] + 1 for s in spans]"
  g: (alone - below) / (L - 1)
  g_last: alone[1] - alone[2] - alone[3]
  best_rss: >-
    [alone[1], alone[2] + alone[3], min(below[2] + alone[3], alone[2] + R[3] + alone[4]),
    min(alone[2] + below[3], below[2] + R[3] + alone[4]), below[1]]
  scores: best_rss + alpha * (1:5)
  size: argmin(scores)
  lowest: min(scores)
