format: 1
id: dendrogram-missing-entry
title: Recovering a dissimilarity from a dendrogram
skills: [cluster.dendrogram, cluster.linkage]
difficulty: 4

given:
  fund: [P, Q, R, S, T]
  # Roles 1 to 3 form one branch, which holds P, and roles 4 and 5 the other, which holds T.
  three: {formula: "sample(1:3)"}
  two: {formula: "sample(4:5)"}
  role: {formula: "join(three[1], sample(join(three[2:3], two[2])), two[1])"}
  name: {formula: "fund[order(role)]"}
  low: {formula: "sample(2:4, 2)"}
  middle: {from: 5, to: 6}
  h: {from: 8, to: 10, unstated: true, is: positive}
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
  D: {formula: "by_role[role]'[role]", round: 1, is: nonnegative}
  tree: {formula: 'round(merges(D, "average"), 6)'}
  d: {formula: "cross[not(hidden)]", round: 1, unstated: true, is: nonnegative}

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
  total:
    formula: 6 * h
    why: >-
      P and T first share a cluster at the top fusion, at height {h}. It joins {name[1]}, {name[2]} and
      {name[3]} to {name[4]} and {name[5]}. That height is the mean over the six cross pairs, so it gives
      their total.
  known:
    formula: sum(d)
    why: The table shows five of those six pairs. Pairs within a branch play no part.
  d_PT:
    is: positive
    formula: total - known
    why: The missing pair makes up the rest.
    mistakes:
      - formula: h
        says: The height at which P and T meet is a mean over six pairs, not their own dissimilarity.
      - formula: 2 * h - known / 5
        says: That gives the missing pair as much weight as the other five together.

ask:
  - {step: d_PT, prompt: Find the dissimilarity between P and T.}

lesson: A fusion's height describes two whole clusters, not any one pair of their members.
