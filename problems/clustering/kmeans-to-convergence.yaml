format: 1
id: kmeans-to-convergence
title: Running K-means until it stops
skills: [cluster.kmeans-step, cluster.within-variation]
difficulty: 4

given:
  x:
    formula: "cumsum(join(resample(2:9, 1), resample(1:5, 3), resample(4:9, 1), resample(2:6, 2)))"
    is: nonnegative
  second: {from: 3, to: 4}
  c1: {formula: "x[1]", is: nonnegative}
  c2: {formula: "x[second]", is: nonnegative}

require:
  - all(x != b1) and all(x != b2) and all(x != b3)
  - sum(x < b3) = sum(x < b2)
prefer:
  - sum(x < b2) != sum(x < b1)
  - min(abs(x - b2)) > 0.2 and min(abs(x - b3)) > 0.2

text: |
  Seven claims took these numbers of days to settle: {x}.

  They are grouped by K-means with $K = 2$, starting from centres at {c1} and {c2}. Each round assigns every
  claim to its nearer centre, and then moves each centre to the mean of its claims. The algorithm stops when
  no claim changes cluster.

steps:
  b1:
    formula: (c1 + c2) / 2
    why: On a line, the boundary between two clusters is halfway between their centres.
  first:
    symbol: m
    formula: "[mean(x[x < b1]), mean(x[x > b1])]"
    rows: '["lower", "upper"]'
    why: Round 1 splits the claims there, and moves each centre to its cluster's mean.
  b2:
    formula: (first[1] + first[2]) / 2
    why: The boundary moves with the centres.
    mistakes:
      - formula: b1
        says: That stops after one round, but the new centres still move a claim to the other cluster.
  m_L:
    formula: mean(x[x < b2])
    why: Round 2 splits the claims at the new boundary. Update the lower centre.
  m_U:
    formula: mean(x[x > b2])
    why: Then the upper one.
  b3:
    formula: (m_L + m_U) / 2
    why: Check the boundary again. No claim lies between it and the last one, so the algorithm stops.
  W:
    is: positive
    formula: sum((x[x < b2] - m_L)^2) + sum((x[x > b2] - m_U)^2)
    why: Measure each claim from the final centre of its own cluster.
    mistakes:
      - formula: 2 * W
        says: That is the version over ordered pairs, which is twice the sum of squares about the centres.
      - formula: sum((x[x < b2] - first[1])^2) + sum((x[x > b2] - first[2])^2)
        says: Those are the final clusters, but the centres from round 1. Update the centres too.

ask:
  - {step: m_U, prompt: Find the larger of the two centres when the algorithm stops.}
  - step: W
    prompt: >-
      When the algorithm stops, find the sum of the squared distances of the claims from their own
      centres.

lesson: K-means has finished only when a whole round leaves every assignment as it was.
