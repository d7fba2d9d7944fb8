format: 2
id: dendrogram-missing-entry
title: Recovering a dissimilarity from a dendrogram
skills: [cluster.dendrogram, cluster.linkage]
difficulty: 4

setup:
  # Roles 1 to 3 form one branch, which holds P, and roles 4 and 5 the other, which holds T.
  three: {formula: "sample(1:3)"}
  two: {formula: "sample(4:5)"}
  role: {formula: "join(three[1], sample(join(three[2:3], two[2])), two[1])"}
  low: {formula: "sample(2:4, 2)"}
  middle: {from: 5, to: 6}
  split: {from: 0.2, to: 0.8, by: 0.1}
  # The six cross pairs have mean h.
  hidden: {formula: "(1:6) = 2 * three[1] + two[1] - 5"}
  wobble: {from: -0.7, to: 0.7, by: 0.1, size: 6}
  cross: {formula: "h + wobble - hidden * sum(wobble)", round: 1}
  by_role:
    formula: >-
      [[0, low[1], middle - split, cross[1], cross[2]], [low[1], 0, middle + split, cross[3], cross[4]],
       [middle - split, middle + split, 0, cross[5], cross[6]],
       [cross[1], cross[3], cross[5], 0, low[2]], [cross[2], cross[4], cross[6], low[2], 0]]

given:
  fund: {value: [P, Q, R, S, T], settable: false}
  name: {formula: "fund[order(role)]", read_from: dendrogram}
  h: {from: 8, to: 10, is: positive, read_from: dendrogram}
  D: {formula: "by_role[role]'[role]", round: 1, is: nonnegative, settable: false}
  tree: {formula: 'round(merges(D, "average"), 6)'}
  d: {formula: "cross[not(hidden)]", round: 1, is: nonnegative, read_from: dissimilarities}

draw_order: [fund, three, two, role, low, middle, h, split, wobble]

prefer:
  - 0.3 <= abs(d_PT - h) <= 1.3

text: |
  Five pension funds were clustered with average linkage. Every fusion is at exactly a whole-number height.

  {dendrogram}

  These are the dissimilarities that were used, with one pair's value missing:

  {dissimilarities}

exhibits:
  dendrogram:
    plot:
      - dendrogram: [tree, fund]
    y: Height
  dissimilarities: {matrix: D, rows: fund, columns: fund, hide: [[1, 5], [5, 1]]}

steps:
  trio: {formula: "fund[isin(fund, name[1:3])]", hidden: true}
  duo: {formula: "fund[isin(fund, name[4:5])]", hidden: true}
  top:
    formula: h
    why: A dissimilarity first affects the tree at the fusion that brings its two funds together.
    tell: P and T meet only at the top fusion, at height {top}, which joins {trio:and} to {duo:and}.
    guide: At what height do P and T first share a cluster?
  total:
    formula: 6 * top
    written: numbers
    why: >-
      Under average linkage, that height is the mean over the $3 * 2 = 6$ pairs with one fund in each branch.
      So it gives their total.
    guide: Find the total of the dissimilarities across the top fusion.
  d_PT:
    symbol: '"missing value"'
    is: positive
    formula: total - sum(d)
    written: numbers
    why: >-
      The table gives five of the entries that pair {trio:and} with {duo:and}. The sixth, for P and T, makes up
      the rest of the total.
    mistakes:
      - formula: h
        says: The height at which P and T meet is a mean over six pairs, not their own dissimilarity.
      - formula: 2 * h - mean(d)
        says: That gives the missing pair as much weight as the other five together.
      - formula: mean(d)
        says: That is the mean of the five known pairs. With the missing one, the mean must be the height.
        feedback_only: true

ask:
  - step: d_PT
    prompt: Find the dissimilarity between P and T.
    hints: Find the fusion at which P and T first meet. Which entries of the table went into its height?

lesson: A fusion's height describes two whole clusters, not any one pair of their members.
