format: 1
id: kmeans-elbow-rule
title: Choosing K from a plot of within-cluster variation
skills: [cluster.choose-k, cluster.within-variation]
difficulty: 3

given:
  K: {formula: "1:8", is: count}
  groups: {from: 2, to: 6}
  # Separating a real group removes a large share of the variation, and splitting one removes little.
  weight: {formula: "cumprod(runif(groups - 1, 0.68, 0.82))"}
  real: {formula: "runif(1, 0.72, 0.8) * weight / sum(weight)"}
  spurious: {formula: "0.05 * cumprod(runif(8 - groups, 0.65, 0.8))"}
  total: {from: 400, to: 980, by: 20}
  W: {formula: "total * (1 - cumsum(join(0, real, spurious)))", round: 0, is: positive}
  hurdle: {one_of: [0.05, 0.06], is: probability}

prefer:
  - all(abs(fall - needed) > 2)

text: |
  An insurer segments its customers by K-means, for $K$ from 1 to 8. Each point is labelled with $W_K$, the
  sum of the squared distances of the customers from their own centroids.

  {elbow}

  The proportion of variation explained by a clustering is its between-cluster sum of squares divided by the
  total sum of squares.

exhibits:
  elbow:
    plot:
      - line: [K, W]
      - points: [K, W]
      - labels: [K, "W + W[1] / 12", W]
    x: Number of clusters, K
    y: Within-cluster sum of squares

steps:
  TSS:
    formula: W[1]
    why: >-
      With one cluster, the centroid is the overall mean, so the first point gives the total sum of
      squares.
  explained:
    is: probability
    formula: (TSS - W[3]) / TSS
    why: Whatever does not lie within the three clusters lies between them.
    mistakes:
      - formula: W[3] / TSS
        says: That is the share that remains within the clusters.
      - formula: (W[2] - W[3]) / TSS
        says: That is only what the third cluster adds to the first two.
  needed:
    formula: hurdle * TSS
    why: To raise the proportion explained by {hurdle}, a new cluster must lower $W$ by this much.
  fall:
    formula: "[W[k] - W[k + 1] for k in 1:6]"
    why: Find what is gained by going from $k$ clusters to $k + 1$.
  chosen:
    symbol: K
    is: count
    formula: min(which(fall < needed))
    why: Stay at the first $k$ from which the next cluster gains too little.
    mistakes:
      - formula: chosen + 1
        says: The last of those clusters is the first to miss the hurdle, so it is not added.
      - formula: chosen - 1
        says: One more cluster still clears the hurdle.

ask:
  - {step: explained, prompt: Find the proportion of variation explained when $K = 3$.}
  - step: chosen
    prompt: >-
      Starting from $K = 1$, the insurer adds clusters one at a time, but only while the new cluster raises the
      proportion explained by at least {hurdle}. How many clusters does it use?
    among: "2:6"
    ordered: true

lesson: More clusters always fit at least as well, so choose K by where the gains become small.
