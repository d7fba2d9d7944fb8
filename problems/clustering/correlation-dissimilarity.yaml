format: 1
id: correlation-dissimilarity
title: Clustering regions by their pattern of claims
skills: [cluster.dissimilarity, cluster.agglomerate]
difficulty: 4

given:
  peril: [Fire, Theft, Water, Wind]
  shape_P: {one_of: [[-5, -1, 2, 4], [-6, 0, 1, 5], [-4, -3, 1, 6], [-7, 1, 2, 4]]}
  shape_Q: {one_of: [[-3, -2, 1, 4], [-5, -1, 1, 5], [-6, -1, 3, 4], [-4, -2, -1, 7]]}
  level_P: {from: 10, to: 18}
  level_Q: {from: 20, to: 40}
  x: {formula: level_P + sample(shape_P), is: count}
  y: {formula: level_Q + sample(shape_Q), is: count}
  third: {formula: "3 * x + rnorm(4, 20, 7)", round: 0}
  d_PR: {formula: "1 - cor(x, third)", round: 3, is: nonnegative}
  d_QR: {formula: "1 - cor(y, third)", round: 3, is: nonnegative}

require:
  - d_PR < min(d_PQ, d_QR)
prefer:
  - 0.02 < d_PR < min(d_PQ, d_QR) - 0.05
  - 0.15 < abs(r) < 0.9

text: |
  Three regions, P, Q and R, are clustered hierarchically with average linkage. The dissimilarity of two
  regions is $1 - r$, where $r$ is the correlation of their claim counts across four perils.

  {counts}

  Region R has dissimilarity {d_PR} from P and {d_QR} from Q.

exhibits:
  counts:
    table: {Peril: peril, Region P: x, Region Q: y}
    across: true

steps:
  x_bar:
    formula: mean(x)
    why: The correlation runs across the perils, so each region is centred on its own mean. First P.
  y_bar:
    formula: mean(y)
    why: Then Q.
  u:
    formula: x - x_bar
    rows: peril
    why: Centring removes P's overall level and leaves its pattern.
  v:
    formula: y - y_bar
    rows: peril
    why: Do the same for Q.
  r:
    sheet: The sample correlation, from the centred values $u$ and $v$
    is: correlation
    formula: sum(u * v) / sqrt(sum(u^2) * sum(v^2))
    why: Correlation compares the two patterns, whatever their size.
    mistakes:
      - formula: sum(x * y) / sqrt(sum(x^2) * sum(y^2))
        says: Centre each region's counts before multiplying them.
  d_PQ:
    is: nonnegative
    formula: 1 - r
    why: Matching patterns get 0, and opposite patterns get 2.
    mistakes:
      - formula: 1 - r^2
        says: Squaring $r$ would treat opposite patterns as alike. Use $1 - r$.
  height:
    symbol: h
    is: positive
    formula: (d_PQ + d_QR) / 2
    why: >-
      P and R are the least dissimilar pair, so they fuse first. Q joins at its mean dissimilarity from
      them.
    mistakes:
      - formula: (d_PQ + d_QR + d_PR) / 3
        says: P and R are already in one cluster, so their own dissimilarity does not count.

ask:
  - {step: d_PQ, prompt: Find the dissimilarity between P and Q.}
  - {step: height, prompt: Find the height of the final fusion.}

lesson: Correlation-based distance compares the shapes of two profiles, and ignores their levels.
