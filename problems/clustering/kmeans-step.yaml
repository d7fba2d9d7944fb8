format: 1
id: kmeans-step
title: One round of K-means
skills: [cluster.kmeans-step]
difficulty: 3

given:
  policy: [P, Q, R, S, T, U]
  x: {from: 0, to: 9, size: 6, distinct: true}
  y: {from: 0, to: 9, size: 6}
  cluster: {formula: "sample([1, 1, 1, 1, 2, 2])", is: count}

prefer:
  - all(abs(d1 - d2) > 0.5)
  - 1 <= sum(nearest != cluster) <= 3
  - 2 <= sum(nearest = 1) <= 4

text: |
  Six policies are being grouped by K-means, with $K = 2$ and Euclidean distance on two scores.
  They start in these clusters:

  {start}

  One round computes both centroids, and then reassigns all the policies at once.

exhibits:
  start:
    table: {Policy: policy, $x$: x, $y$: y, Cluster: cluster}
    across: true

steps:
  m1:
    formula: "[mean(x[cluster = 1]), mean(y[cluster = 1])]"
    rows: '["x", "y"]'
    why: A centroid is the mean of its members, score by score. First, cluster 1.
  m2:
    formula: "[mean(x[cluster = 2]), mean(y[cluster = 2])]"
    rows: '["x", "y"]'
    why: Then cluster 2.
  d1:
    symbol: d_1^2
    formula: (x - m1[1])^2 + (y - m1[2])^2
    rows: policy
    why: Find each policy's squared distance to centroid 1. Roots would not change which is nearer.
  d2:
    symbol: d_2^2
    formula: (x - m2[1])^2 + (y - m2[2])^2
    rows: policy
    why: And to centroid 2.
  nearest:
    formula: if(d1 < d2, 1, 2)
    rows: policy
    why: Each policy joins the nearer centroid.
  movers:
    formula: policy[nearest != cluster]
    why: These are the policies whose cluster has changed.
  x_new:
    symbol: bar(x)_1
    formula: mean(x[nearest = 1])
    why: The next round starts from the centroids of the new clusters.
    mistakes:
      - formula: m1[1]
        says: That is the centroid before the policies were reassigned.
      - formula: sum(x[nearest = 1]) / sum(cluster = 1)
        when: sum(nearest = 1) != sum(cluster = 1)
        says: Divide by the cluster's new size.

ask:
  - step: movers
    prompt: Which policies change cluster in the first round?
    among: policy
    ordered: true
  - step: x_new
    prompt: Find the $x$ coordinate of the centroid of cluster 1 after the first round.

lesson: K-means alternates two moves, and neither can raise the variation within clusters.
