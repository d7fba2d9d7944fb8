format: 2
id: tree-entropy-gain
title: What a split on payment method gains
skills: [tree.best-split-impurity, tree.impurity]
difficulty: 3

setup:
  other: {from: 0.03, to: 0.1, by: 0.01}

given:
  n: {from: 1000, to: 5000, by: 1000, is: count}
  w: {one_of: [0.2, 0.3, 0.4], is: probability}
  p_L: {from: 0.34, to: 0.48, by: 0.01, is: probability}
  p: {formula: w * p_L + (1 - w) * other, round: 3, is: probability}

draw_order: [n, w, p_L, other]

require:
  - {test: 0 < w < 1, says: The split must send some policies each way.}
  - {test: 0 <= p_R <= 1, says: Those rates leave the right child with a lapse rate outside 0% to 100%.}

text: |
  A node of a classification tree holds {n} policies, of which {p:%} lapsed. A split sends the {w:%} of them
  that pay monthly to the left, and the rest to the right. Of the monthly payers, {p_L:%} lapsed.

  A node's entropy is $-sum(p_k ln(p_k))$. The entropy after a split is the average of the children's
  entropies, weighted by their sizes.

exhibits:
  counts:
    cells:
      - [Node, Policies, Lapses]
      - [Parent, "{n}", "{p:%} of {n} = {lapses}"]
      - [Left child, "{w:%} of {n} = {monthly}", "{p_L:%} of {monthly} = {monthly_lapses}"]
      - [Right child, "${n} - {monthly} = {others}$", "${lapses} - {monthly_lapses} = {other_lapses}$"]
  entropies:
    cells:
      - [Child, Share of policies, Lapse rate, Entropy]
      - [Left, "{w}", "{p_L}", "{D_L:.5}"]
      - [Right, "{rest}", "{p_R}", "{D_R:.5}"]

steps:
  lapses: {formula: n * p, hidden: true}
  monthly: {formula: n * w, hidden: true}
  others: {formula: n - monthly, hidden: true}
  monthly_lapses: {formula: monthly * p_L, hidden: true}
  other_lapses:
    formula: lapses - monthly_lapses
    why: Counts can be subtracted, where rates cannot, so turn the percentages into counts.
    tell: The right child holds the policies and the lapses that do not go left.
    show: counts
  p_R:
    is: probability
    formula: (p - w * p_L) / (1 - w)
    why: The right child's lapse rate is its lapses over its policies.
    tell: >-
      The node has {lapses} lapses, and its {monthly} monthly payers account for {monthly_lapses}. So the rate is
      $({lapses} - {monthly_lapses})/({n} - {monthly}) = {other_lapses}/{others} = {p_R}$.
    mistakes:
      - formula: p - w * p_L
        says: That is the right child's lapses as a share of the whole node. Divide by the child's share.
      - formula: 2 * p - p_L
        says: The children differ in size, so the node's rate is not the plain average of theirs.
        feedback_only: true
  # A class that is absent adds nothing to an entropy.
  parent: {formula: "[p, 1 - p][[p > 0, p < 1]]", hidden: true}
  left: {formula: "[p_L, 1 - p_L][[p_L > 0, p_L < 1]]", hidden: true}
  right: {formula: "[p_R, 1 - p_R][[p_R > 0, p_R < 1]]", hidden: true}
  renewed: {formula: 1 - p, hidden: true}
  lapsed: {formula: 1 - renewed, hidden: true}
  D:
    formula: -sum(parent * ln(parent))
    why: >-
      The entropy $D$ before the split has a term for the policies that lapsed, and one for those that did
      not.
    tell:
      - {when: 0 < p < 1, text: "So $D = -{lapsed} ln({lapsed}) - {renewed} ln({renewed}) = {D:.5}$."}
      - {when: p = 0 or p = 1, text: "Here all the policies are in one class, so $D = 0$."}
    guide: Find the entropy before the split.
  D_L: {formula: -sum(left * ln(left)), hidden: true}
  D_R:
    formula: -sum(right * ln(right))
    why: Each child's entropy comes from its own lapse rate, by the formula that gives the parent's.
    tell: The nearer a rate is to 0 or 1, the purer the node and the lower its entropy.
    show: entropies
  rest: {formula: 1 - w, hidden: true}
  after:
    symbol: D_split
    formula: w * D_L + rest * D_R
    why: The entropy $D_split$ after the split counts each child in proportion to its share of the policies.
    tell: So $D_split$ ≈ {w} × {D_L:.5} + {rest} × {D_R:.5} ≈ {after:.5}.
    guide: Find the entropy after the split.
    mistakes:
      - formula: (D_L + D_R) / 2
        says: The children differ in size, so weight their entropies.
  gain:
    symbol: '"gain"'
    is: nonnegative
    formula: D - after
    why: The split's gain is the entropy before it less the entropy after it.
    tell: That is ${D:.5} - {after:.5}$, or {gain:.4} to four decimal places.
    mistakes:
      - formula: after
        says: That is the entropy that remains. Subtract it from the parent's.
      - formula: gain / ln(2)
        says: That uses logarithms to base 2.
      - formula: gain / ln(10)
        says: That uses logarithms to base 10.
        feedback_only: true
      - formula: -p * ln(p) + w * p_L * ln(p_L) + (1 - w) * p_R * ln(p_R)
        says: That counts only the lapses. Each entropy also has a term for the policies that did not lapse.
        feedback_only: true

ask:
  - step: p_R
    prompt: Find the proportion of the right child's policies that lapsed.
    hints: Count the lapses in the whole node and among the monthly payers. Where are the rest?
  - step: gain
    prompt: By how much does the split lower the entropy? Give four decimal places.
    hints:
      - Three nodes each have an entropy. How do the two children's combine into one figure?
      - >-
        A node with lapse rate $p$ has entropy $-p ln(p) - (1 - p) ln(1 - p)$. Subtract the children's
        weighted average from the parent's.

lesson: A split's gain is the parent's entropy less the children's, with each child weighted by its size.
