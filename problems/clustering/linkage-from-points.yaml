format: 1
id: linkage-from-points
title: Three measures of the gap between two clusters
skills: [cluster.linkage]
difficulty: 3

given:
  policy: [P, Q, R, S, T]
  cluster: [1, 1, 1, 2, 2]
  members: [P, Q, R]
  xs: {formula: "join(sample(0:4, 3), sample(5:8, 2))"}
  ys: {formula: "sample(0:8, 5)"}
  x: {formula: "xs[1:3]"}
  y: {formula: "ys[1:3]"}
  x_S: {formula: "xs[4]"}
  y_S: {formula: "ys[4]"}
  x_T: {formula: "xs[5]"}
  y_T: {formula: "ys[5]"}

text: |
  Five policies have been scored on two risk factors, $x$ and $y$, and placed in two clusters.
  Dissimilarity is Euclidean distance, with no scaling.

  {policies}

exhibits:
  policies:
    table: {Policy: policy, $x$: xs, $y$: ys, Cluster: cluster}
    across: true

steps:
  d_S:
    formula: sqrt((x - x_S)^2 + (y - y_S)^2)
    rows: members
    why: Only pairs with one policy in each cluster matter. Measure from each member of cluster 1 to S.
  d_T:
    formula: sqrt((x - x_T)^2 + (y - y_T)^2)
    rows: members
    why: Then to T.
  complete:
    is: positive
    formula: max(max(d_S), max(d_T))
    why: Complete linkage judges two clusters by their most distant pair.
    mistakes:
      - formula: min(min(d_S), min(d_T))
        says: The closest pair gives single linkage.
  gap:
    formula: "[mean(x) - (x_S + x_T) / 2, mean(y) - (y_S + y_T) / 2]"
    rows: '["x", "y"]'
    why: Centroid linkage averages first. Find how far apart the clusters' means are on each factor.
  centroid:
    is: positive
    formula: sqrt(gap[1]^2 + gap[2]^2)
    why: It then measures one distance, between the two centroids.
    mistakes:
      - formula: gap[1]^2 + gap[2]^2
        says: That is the squared distance. Take its root.
  average:
    is: positive
    formula: (sum(d_S) + sum(d_T)) / 6
    why: Average linkage measures first, and then takes the mean over all $3 * 2 = 6$ pairs.
    mistakes:
      - formula: centroid
        says: That is centroid linkage. The mean of the distances is not the distance between the means.
      - formula: (sum(d_S) + sum(d_T)) / 5
        says: Divide by the six pairs, not by the five policies.

ask:
  - {step: complete, prompt: Find the dissimilarity between the clusters under complete linkage.}
  - step: centroid
    prompt: Find the dissimilarity between the clusters under centroid linkage, as an unsquared distance.
  - {step: average, prompt: Find the dissimilarity between the clusters under average linkage.}

lesson: >-
  Complete, single and average linkage summarise the cross pairs, but centroid linkage uses only the
  means.
