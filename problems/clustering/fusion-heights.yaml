format: 1
id: fusion-heights
title: Fusion heights from a dissimilarity matrix
skills: [cluster.agglomerate, cluster.linkage]
difficulty: 3

given:
  territory: [P, Q, R, S, T]
  linkage: {one_of: [complete, single]}
  # Two pairs fuse first, leaving one territory alone. `role` shuffles them for the table.
  role: {formula: "sample(1:5)"}
  name: {formula: "territory[order(role)]"}
  h1: {from: 15, to: 18, unstated: true, is: nonnegative}
  h2: {from: 19, to: 22, unstated: true, is: nonnegative}
  d: {from: 24, to: 39, size: 8, distinct: true}
  by_role:
    formula: >-
      [[0, h1, d[1], d[2], d[5]], [h1, 0, d[3], d[4], d[6]], [d[1], d[3], 0, h2, d[7]],
       [d[2], d[4], h2, 0, d[8]], [d[5], d[6], d[7], d[8], 0]]
  D: {formula: "by_role[role]'[role]", is: nonnegative}
  d_AB: {formula: "d[1:4]", unstated: true, is: nonnegative}
  d_AC: {formula: "d[5:6]", unstated: true, is: nonnegative}
  d_BC: {formula: "d[7:8]", unstated: true, is: nonnegative}

require:
  - h1 < h2 < min(d)

text: |
  Five rating territories are clustered hierarchically with {linkage} linkage, from these dissimilarities:

  {dissimilarities}

exhibits:
  dissimilarities: {matrix: D, rows: territory, columns: territory}

steps:
  L_AB:
    formula: if(linkage = "complete", max(d_AB), min(d_AB))
    why: >-
      The smallest entry is {h1}, so {name[1]} and {name[2]} fuse first, into a cluster $A$. The next is
      {h2}, which involves neither of them, so {name[3]} and {name[4]} fuse second, into $B$. Now compare $A$
      with $B$ through their four cross pairs. Complete linkage takes the largest, and single the smallest.
  L_AC:
    formula: if(linkage = "complete", max(d_AC), min(d_AC))
    why: Territory {name[5]} is still a cluster by itself, $C$. Compare it with the two members of $A$.
  L_BC:
    formula: if(linkage = "complete", max(d_BC), min(d_BC))
    why: Then with the two members of $B$.
  h3:
    is: positive
    formula: min(L_AB, L_AC, L_BC)
    why: Whatever the linkage, it is the two least dissimilar clusters that fuse.
    mistakes:
      - formula: if(linkage = "complete", min(d), min(max(d_AB), max(d_AC), max(d_BC)))
        says: That swaps the linkages. Complete linkage uses the farthest cross pair, and single the closest.
      - formula: min(mean(d_AB), mean(d_AC), mean(d_BC))
        says: Averaging the cross pairs gives average linkage.
      - formula: max(L_AB, L_AC, L_BC)
        says: The linkage only measures clusters. The pair that fuses is always the least dissimilar.
  h4:
    is: positive
    formula: if(linkage = "complete", max(L_AB, L_AC, L_BC), median([L_AB, L_AC, L_BC]))
    why: >-
      The two values that were not used both run from the new cluster to the one left out. Complete linkage
      takes the larger of them. Single linkage takes the smaller, which is the middle one of the three.
    mistakes:
      - formula: max(d)
        when: linkage = "single"
        says: The largest entry is the final height under complete linkage, not single.

ask:
  - {step: h4, prompt: Find the height of the final fusion.}
  - {step: h3, prompt: Find the height of the fusion that reduces three clusters to two.}

lesson: The linkage says how far apart two clusters are, and the closest two always fuse.
