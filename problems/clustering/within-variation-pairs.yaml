format: 2
id: within-variation-pairs
title: Moving one broker to another cluster
skills: [cluster.within-variation]
difficulty: 3

setup:
  x: {formula: "join(sample(0:3, 3), resample(4:5, 1), sample(6:9, 2))"}
  y: {from: 0, to: 5, size: 6}

given:
  broker: {value: [P, Q, R, S, T, U], settable: false}
  D: {formula: "dist(cbind(x, y))^2", round: 0, is: nonnegative}
  d_PQ: {formula: "D[1, 2]", symbol: d_PQ^2}
  d_PR: {formula: "D[1, 3]", symbol: d_PR^2}
  d_QR: {formula: "D[2, 3]", symbol: d_QR^2}
  d_PS: {formula: "D[1, 4]", symbol: d_PS^2}
  d_QS: {formula: "D[2, 4]", symbol: d_QS^2}
  d_RS: {formula: "D[3, 4]", symbol: d_RS^2}
  d_ST: {formula: "D[4, 5]", symbol: d_ST^2}
  d_SU: {formula: "D[4, 6]", symbol: d_SU^2}
  d_TU: {formula: "D[5, 6]", symbol: d_TU^2}

draw_order: [broker, x, y]

require:
  - test: len(D) = 6 and all(D = D') and all(diag(D) = 0)
    says: The table must have six rows and columns, be symmetric, and have 0 on its diagonal.
prefer:
  - abs(change) >= 3

text: |
  The table gives the **squared** Euclidean distances between six brokers.

  {distances}

  Cluster 1 holds P, Q, R and S, and cluster 2 holds T and U. A cluster's variation is the sum of the squared
  distances over all ordered pairs of its members, so that each pair counts twice, divided by its number of
  members. The K-means objective is the sum of the clusters' variations.

exhibits:
  distances: {matrix: D, rows: broker, columns: broker}

steps:
  W1:
    formula: 2 * (d_PQ + d_PR + d_QR + d_PS + d_QS + d_RS) / 4
    written: numbers
    why: >-
      Cluster 1 has six pairs: PQ, PR, QR, PS, QS and RS. For its variation $W_1$, add their entries, double the
      sum because each pair counts twice, and divide by the four members.
    mistakes:
      - formula: 2 * (d_PQ + d_PR + d_QR + d_PS + d_QS + d_RS) / 6
        says: Divide cluster 1's sum by its four members, not by its six pairs.
  W2:
    formula: 2 * d_TU / 2
    written: numbers
    why: Cluster 2 has two members, and its variation $W_2$ comes from the one pair TU.
  before:
    symbol: '"objective"'
    is: nonnegative
    formula: W1 + W2
    why: The objective is the sum of the two variations.
    mistakes:
      - formula: before / 2
        says: That counts each pair once. The sum is over ordered pairs, so each counts twice.
        feedback_only: true
      - formula: 4 * W1 + 2 * W2
        says: Divide each cluster's sum by its number of members.
        feedback_only: true
  new_1:
    symbol: '"variation of P, Q, R"'
    formula: 2 * (d_PQ + d_PR + d_QR) / 3
    written: numbers
    why: Once S has left, cluster 1 has three members, and the pairs PQ, PR and QR.
  new_2:
    symbol: '"variation of S, T, U"'
    formula: 2 * (d_ST + d_SU + d_TU) / 3
    written: numbers
    why: With S, cluster 2 has three members, and the pairs ST, SU and TU.
  after:
    symbol: '"new objective"'
    is: nonnegative
    formula: new_1 + new_2
    written: numbers
    why: The objective after the move is the sum of these two variations.
    guide: Find the objective after the move.
    mistakes:
      - formula: 2 * (d_PQ + d_PR + d_QR) / 4 + 2 * (d_ST + d_SU + d_TU) / 2
        says: The divisors change too. After the move, each cluster has three members.
  change:
    symbol: '"change"'
    formula: after - before
    why: The change is measured from the objective before the move.
    mistakes:
      - formula: change / 2
        says: That counts each pair once, which gives the sum of squares about the centroids.
  improves:
    formula: change < 0
    why: K-means seeks the smallest objective.
    tell:
      - {when: change > 0, text: "The move raises it, so S is better left in cluster 1."}
      - {when: change < 0, text: "The move lowers it, so S is better placed in cluster 2."}
      - {when: change = 0, text: The move leaves it as it was.}

ask:
  - step: before
    prompt: Find the K-means objective for the clusters as they stand.
    hints: Only pairs within one cluster count, and the entries are already squared. List each cluster's pairs.
  - step: change
    prompt: Find the change in the K-means objective if S moves to cluster 2. Give a fall as a negative number.
    hints: Moving S changes both clusters' pairs, and both their sizes. Work out the objective afresh.

lesson: Within-cluster variation needs only the pairwise distances, and a move changes both pairs and sizes.
