format: 1
lesson: reading-a-tree
title: Reading a decision tree
skills: [tree.predict, tree.regions, tree.leaf-values]
requires: [kinds-of-model, fitting-a-line]
minutes: 12
readings: [ISLR 8.1.1, ISLR 8.1.2]
practice:
  tree-log-costs: Following a path
  tree-step-pictures: Following a path
  tree-partition-pictures: From regions back to the tree
  tree-pure-premium: Following a path
  tree-leaf-votes: What a leaf predicts
  tree-lapse-ranking: What a leaf predicts
  tree-partition-root: From regions back to the tree
  tree-holdout-error: What a leaf predicts
  tree-match-partition: From regions back to the tree
  tree-referred-share: From regions back to the tree

terms:
  decision tree: A model that sorts observations into groups by yes-or-no questions, with one prediction for each group.
  node: A point in a decision tree, together with the observations that reach it.
  root: The top node of a tree, which holds all the observations.
  split: A yes-or-no question about one predictor, which divides a node into two children.
  leaf: A node that is not split, and so makes a prediction; also called a terminal node.
  partition: A division of the predictors' possible values into regions that do not overlap and leave nothing out.
  regression tree: A decision tree for a numeric response, in which each leaf predicts its mean training response.
  classification tree: A decision tree for a class, in which each leaf predicts its commonest training class.

text:
  Can a few questions price a claim?: |
    A claims handler must set a reserve on the day that a motor claim arrives. She wants a short checklist, not an
    equation. Is the car cheap? Is the driver young?

    A **decision tree** is that checklist, learnt from data. Each question divides the claims in two. When the
    questions end, we predict the average cost of the past claims that gave the same answers.

    Here is a tree for {n} made-up claims. Age is the driver's, the car's value is in thousands, and cost is in
    hundreds.

    {growth}

  Following a path: |
    The tree is drawn upside down. Each point on it is a **node**, and the top one is the **root**. A question is a
    **split**, and the number in it is its cut point. A split sends a parent node's observations down two branches,
    to its two children.

    A node with no split is a **leaf**, or terminal node. The others are internal nodes. A tree's depth is the number
    of splits on its longest path from the root to a leaf. A deep tree has many layers of splits, and so usually many
    small leaves.

    To predict, start at the root and answer each question until you reach a leaf. In the five-leaf tree, take a
    driver aged {old_cut} with a car worth {dear_car}.

    1. Is the value below {value_cut}? No.
    2. Is the age below {young_cut}? No.
    3. Is the age below {old_cut}? No: it is equal, and equal is not below.

    The prediction is {means[5]:.1}. A year younger, it would have been {means[4]:.1}. A tree's prediction is flat
    between cuts, and jumps at them.

    If you have one tree for claim frequency and one for claim size, go down each from its own root. The product of
    the two predictions is the pure premium.

    If a tree was fitted to the logarithm of cost, its leaves are logarithms too. Exponentiate one to get a cost.
    As in a regression on logs, that tends to fall short of the mean cost, unless it is adjusted for this bias.

  What a leaf predicts: |
    All the possible combinations of the predictors' values make up the predictor space, and each leaf is a region of
    it. Call leaf $m$'s region $R_m$, and say that $n_m$ training observations fall in it.

    A **regression tree** has a numeric response. Each leaf predicts the mean of its training responses $y_i$, since
    no other single number has a smaller sum of squared errors:

    {mean}

    Only training data set these means. To find a test MSE, send each test observation to its leaf, and compare it
    with the mean that is already there.

    {worked}

    A **classification tree** predicts a class, such as whether a claim is disputed. If $n_mk$ of the leaf's
    observations are in class $k$, the estimated probability of that class is its share:

    {share}

    The leaf predicts its commonest class. Of our {n_dear} claims on cars worth {value_cut} or more, {disputes} were
    disputed. As one leaf, they would give a dispute the probability {dispute_share}, and predict no dispute.

    That leaf would be wrong {disputes} times. The training error rate adds such errors over all the leaves, and
    divides by the total number of observations. Finish this one.

    {finish}

  From regions back to the tree: |
    Every observation reaches exactly one leaf. So the regions form a **partition**: they cover every case, and do
    not overlap. With two numeric predictors, each is a rectangle.

    A split cuts right across the rectangle that it divides, and no further. That lets you recover a tree from its
    picture.

    1. Find a line that crosses the whole picture. It is the root's split. A vertical line splits on the horizontal
       axis's predictor, and a horizontal line on the other.
    2. In each of the two pieces, find a line that crosses that whole piece. It is the next split on that side.
    3. Repeat until no lines are left.

    If several lines cross a piece, any of them could have come first, so several trees fit the picture. If some piece
    holds lines, but none crosses it, no tree has those regions as its leaves.

    To match a leaf to its region, take the answers on its path. Each one says left or right of a vertical line, or
    below or above a horizontal one.

  Traps, and how the exam asks: |
    - Read the branch labels. In ISLR, a true condition goes left. An exam's diagram may do the opposite, or use
      "at least" in place of "below".
    - A value equal to a cut is not below it.
    - Rank risks by their leaves' shares, not by their counts.
    - A line that stops short of an edge cannot be the root's split.

    Expect to follow a few cases down a tree, to fill in its leaves from a small table, or to match it to a
    partition.

formulas:
  mean:
    caption: Prediction in a leaf of a regression tree
    maths: hat(y)_(R_m) = sum(y_i for i in R_m) / n_m
    where: The leaf's region $R_m$ holds $n_m$ training observations.
    with: {y_i: "y[i]"}
  share:
    caption: Estimated probability of class $k$ in leaf $m$
    maths: hat(p)_mk = n_mk / n_m
    where: $n_mk$ of the leaf's $n_m$ training observations are in class $k$.
    problem: tree-lapse-ranking
    equals: first
    with: {n_mk: "lapses[1]", n_m: "held[1]"}

examples:
  worked: {problem: tree-holdout-error, seed: 1}
  finish: {problem: tree-leaf-votes, seed: 2, leave: 1}

figures:
  growth:
    show:
      - {exhibit: one_split, when: splits = 1}
      - {exhibit: two_splits, when: splits = 2}
      - {exhibit: three_splits, when: splits = 3}
      - {exhibit: four_splits, when: splits = 4}
      - regions
    controls:
      splits: {label: Questions, from: 1, to: 4, by: 1}
    states: [{splits: 4}, {splits: 1}]
    caption:
      - Each question draws one line, and each of the {leaves} boxes shows the mean cost of its claims.
      - {when: splits = 1, text: "The first line crosses the whole picture."}
      - {when: splits > 1, text: "Only the first line crosses the whole picture."}

exhibits:
  one_split:
    tree: {split: "value < {value_cut}", yes: "{cheap_mean:.1}", no: "{dear_mean:.1}"}
  two_splits:
    tree:
      split: value < {value_cut}
      yes: &cheap {split: "age < {cheap_cut}", yes: "{means[1]:.1}", no: "{means[2]:.1}"}
      no: "{dear_mean:.1}"
  three_splits:
    tree:
      split: value < {value_cut}
      yes: *cheap
      no: {split: "age < {young_cut}", yes: "{means[3]:.1}", no: "{older_mean:.1}"}
  four_splits:
    tree:
      split: value < {value_cut}
      yes: *cheap
      no:
        split: age < {young_cut}
        yes: "{means[3]:.1}"
        no: {split: "age < {old_cut}", yes: "{means[4]:.1}", no: "{means[5]:.1}"}
  regions:
    plot:
      - segments: ["[15, 15, 15, 80]", "[0, 40, 0, 0]", "[80, 80, 15, 80]", "[0, 40, 40, 40]"]
      - segments: ["from_x[1:splits]", "from_y[1:splits]", "to_x[1:splits]", "to_y[1:splits]"]
      - labels: ["box_x[boxes]", "box_y[boxes]", "round(box_mean[boxes], 1)"]
    x: Driver's age
    y: Car's value

given:
  age: {file: claims.csv, column: age}
  value: {file: claims.csv, column: value}
  y: {file: claims.csv, column: cost}
  disputed: {file: claims.csv, column: disputed}
  value_cut: 20
  cheap_cut: 40
  young_cut: 30
  old_cut: 60
  dear_car: 25
  splits: 4

values:
  n: len(y)
  leaf: if(value < value_cut, if(age < cheap_cut, 1, 2), age < young_cut, 3, age < old_cut, 4, 5)
  means: "[mean(y[leaf = m]) for m in 1:5]"
  cheap_mean: mean(y[leaf <= 2])
  dear_mean: mean(y[leaf >= 3])
  older_mean: mean(y[leaf >= 4])
  n_dear: sum(leaf >= 3)
  disputes: sum(disputed[leaf >= 3])
  dispute_share: disputes / n_dear
  leaves: splits + 1
  from_x: "[15, cheap_cut, young_cut, old_cut]"
  from_y: "[value_cut, 0, value_cut, value_cut]"
  to_x: "[80, cheap_cut, young_cut, old_cut]"
  to_y: "[value_cut, value_cut, 40, 40]"
  box_x: "[27.5, 60, 22.5, 45, 70, 47.5, 47.5, 55]"
  box_y: "[10, 10, 30, 30, 30, 10, 30, 30]"
  box_mean: join(means, cheap_mean, dear_mean, older_mean)
  boxes: if(splits = 1, [6, 7], splits = 2, [1, 2, 7], splits = 3, [1, 2, 3, 8], 1:5)
