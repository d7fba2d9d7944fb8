format: 1
id: tree-split-gini
title: Five candidate splits of a fraud node
skills: [tree.best-split-impurity, tree.impurity]
difficulty: 3

given:
  n: {one_of: [80, 100, 120], is: count}
  F: {from: 0.3 * n, to: 0.45 * n, is: count}
  flag: [Late report, No witness, New policy, Prior claim, Night loss]
  n_L: {from: 10, to: 50, by: 5, size: 5, distinct: true, is: count}
  F_L: {formula: "if(n_L < F, n_L, F) * runif(5, 0.6, 0.92)", round: 0, is: count}

require:
  - all(F_L <= n_L and F_L <= F and F - F_L <= n - n_L)
prefer:
  - sort(G)[2] > min(G) + 0.01

text: |
  A node of a classification tree holds {n} claims, of which {F} are fraudulent. It can be split on any of
  five flags. Claims with the flag go left, and the rest go right.

  {flags}

  The tree takes the split with the lowest Gini index, averaged over the two children in proportion to
  their sizes. A node's Gini index is $sum(p_k (1 - p_k))$, added over both classes.

exhibits:
  flags:
    table: {Flag: flag, Claims with the flag: n_L, Of which fraudulent: F_L}

steps:
  p_L:
    formula: F_L / n_L
    rows: flag
    why: Find the share of fraud in each left child.
  p_R:
    formula: (F - F_L) / (n - n_L)
    rows: flag
    why: The right child holds whatever the left one does not.
  G:
    formula: (n_L * 2 * p_L * (1 - p_L) + (n - n_L) * 2 * p_R * (1 - p_R)) / n
    rows: flag
    why: With two classes a node's index is $2 p (1 - p)$. A small pure child counts for little.
    mistakes:
      - formula: p_L * (1 - p_L) + p_R * (1 - p_R)
        says: That is the plain average of the two children. Weight each by its size.
      - formula: 2 * p_L * (1 - p_L)
        says: That scores the flagged claims alone. The other child counts too.
  best:
    formula: flag[argmin(G)]
    why: The lowest weighted index wins.
  lowest:
    symbol: G_min
    is: probability
    formula: min(G)
    why: This is the impurity that remains after the split.
    mistakes:
      - formula: min(G) / 2
        says: Each of the two classes adds $p (1 - p)$, so a node's index is twice that.

ask:
  - {step: best, prompt: On which flag does the tree split?, among: flag, ordered: true}
  - {step: lowest, prompt: Find the weighted Gini index of the split that the tree takes.}

lesson: A split is judged by both children, each in proportion to its size.
