format: 1
id: tree-entropy-gain
title: What a split on payment method gains
skills: [tree.best-split-impurity, tree.impurity]
difficulty: 3

given:
  n: {from: 1000, to: 5000, by: 1000, is: count}
  w: {one_of: [0.2, 0.3, 0.4], is: probability}
  p_L: {from: 0.34, to: 0.48, by: 0.01, is: probability}
  other: {from: 0.03, to: 0.1, by: 0.01}
  p: {formula: w * p_L + (1 - w) * other, round: 3, is: probability}

require:
  - 0 < p_R < 1

text: |
  A node of a classification tree holds {n} policies, of which {p:%} lapsed. A split sends the {w:%} of them
  that pay monthly to the left, and the rest to the right. Of the monthly payers, {p_L:%} lapsed.

  A node's entropy is $-sum(p_k ln(p_k))$. The entropy after a split is the average of the children's
  entropies, weighted by their sizes.

steps:
  p_R:
    is: probability
    formula: (p - w * p_L) / (1 - w)
    why: The parent's lapse rate is the weighted average of its children's, which fixes the missing one.
    mistakes:
      - formula: p - w * p_L
        says: That is the right child's lapses as a share of the whole node. Divide by the child's share.
  D:
    formula: -(p * ln(p) + (1 - p) * ln(1 - p))
    why: Start with the parent. The policies that renewed are a class too.
  D_L:
    formula: -(p_L * ln(p_L) + (1 - p_L) * ln(1 - p_L))
    why: The left child is more mixed than its parent, which a good split allows.
  D_R:
    formula: -(p_R * ln(p_R) + (1 - p_R) * ln(1 - p_R))
    why: The right child is much purer.
  after:
    symbol: D_split
    formula: w * D_L + (1 - w) * D_R
    why: Each child counts in proportion to its policies.
    mistakes:
      - formula: (D_L + D_R) / 2
        says: The children differ in size, so weight their entropies.
  gain:
    symbol: Delta
    formula: D - after
    why: Both children still predict renewal, so the error rate is unchanged. Entropy sees the gain.
    mistakes:
      - formula: after
        says: That is the entropy that remains. Subtract it from the parent's.
      - formula: gain / ln(2)
        says: That uses logarithms to base 2.

ask:
  - {step: p_R, prompt: Find the proportion of the right child's policies that lapsed.}
  - {step: gain, prompt: "By how much does the split lower the entropy? Give four decimal places."}

lesson: A split can lower the entropy without changing a single predicted class.
