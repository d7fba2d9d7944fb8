format: 1
id: average-linkage-finish
title: Finishing an average-linkage clustering
skills: [cluster.agglomerate, cluster.linkage]
difficulty: 4

given:
  cluster: [P, Q, R, S]
  # Clusters a and b fuse first, then c joins them, then d. `role` shuffles them for the table.
  role: {formula: "sample(1:4)"}
  name: {formula: "cluster[order(role)]"}
  sizes: {formula: "sample([1, 2, 4, 5, 7], 4)"}
  n_a: {formula: "sizes[1]", unstated: true, is: count}
  n_b: {formula: "sizes[2]", unstated: true, is: count}
  n_c: {formula: "sizes[3]", unstated: true, is: count}
  d_ab: {from: 4.2, to: 5, by: 0.1, unstated: true, is: nonnegative}
  d_ac: {from: 5.4, to: 6.6, by: 0.1, unstated: true, is: nonnegative}
  d_bc: {from: 7.8, to: 9.2, by: 0.1, unstated: true, is: nonnegative}
  far: {formula: "sample([9.8, 11.5, 13.2]) + runif(3, -0.4, 0.4)", round: 1}
  d_ad: {formula: "far[1]", round: 1, unstated: true, is: nonnegative}
  d_bd: {formula: "far[2]", round: 1, unstated: true, is: nonnegative}
  d_cd: {formula: "far[3]", round: 1, unstated: true, is: nonnegative}
  by_role:
    formula: "[[0, d_ab, d_ac, d_ad], [d_ab, 0, d_bc, d_bd], [d_ac, d_bc, 0, d_cd], [d_ad, d_bd, d_cd, 0]]"
  D: {formula: "by_role[role]'[role]", round: 1, is: nonnegative}
  size: {formula: "sizes[role]", is: count}

require:
  - d_ab < min(d_ac, d_bc, d_ad, d_bd, d_cd) and to_c < min(to_d, d_cd)

text: |
  Hospitals are being clustered hierarchically with average linkage: the dissimilarity of two clusters is the
  mean over all pairs of hospitals with one in each. Four clusters remain. P, Q, R and S have sizes {size[1]},
  {size[2]}, {size[3]} and {size[4]} respectively, and their dissimilarities are:

  {linkages}

exhibits:
  linkages: {matrix: D, rows: cluster, columns: cluster}

steps:
  to_c:
    symbol: d_(ab, c)
    formula: (n_a * d_ac + n_b * d_bc) / (n_a + n_b)
    why: >-
      The smallest entry is {d_ab}, so {name[1]} and {name[2]} fuse next. Write $a$ for {name[1]}, $b$ for
      {name[2]}, $c$ for {name[3]} and $d$ for {name[4]}. Each hospital counts equally in a mean over pairs,
      so the new cluster's dissimilarity from $c$ weights the old ones by size.
    mistakes:
      - formula: (d_ac + d_bc) / 2
        says: The fused clusters differ in size, so their dissimilarities need weights.
  to_d:
    symbol: d_(ab, d)
    formula: (n_a * d_ad + n_b * d_bd) / (n_a + n_b)
    why: Do the same for its dissimilarity from $d$.
    mistakes:
      - formula: (d_ad + d_bd) / 2
        says: The first two clusters to fuse differ in size, so their dissimilarities need weights.
  height:
    symbol: h
    is: positive
    formula: min(to_c, to_d, d_cd)
    why: Of the three clusters now left, the closest two fuse. So {name[3]} joins the new cluster.
    mistakes:
      - formula: d_ac
        says: That entry no longer applies once one of its clusters has fused with another.
  last:
    symbol: h_last
    is: positive
    formula: ((n_a + n_b) * to_d + n_c * d_cd) / (n_a + n_b + n_c)
    why: Only {name[4]} is left outside. Weight by size once more.
    mistakes:
      - formula: (d_ad + d_bd + d_cd) / 3
        says: That weights the three clusters equally. Average linkage weights the hospitals equally.
      - formula: max(d_ad, d_bd, d_cd)
        says: Taking the largest is the rule for complete linkage.

ask:
  - {step: height, prompt: Find the height of the fusion that reduces three clusters to two.}
  - {step: last, prompt: Find the height of the final fusion.}

lesson: After a fusion, average linkage is the mean of the old dissimilarities, weighted by cluster size.
