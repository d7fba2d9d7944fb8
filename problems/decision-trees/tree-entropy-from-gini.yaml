format: 2
id: tree-entropy-from-gini
title: A node known only by its impurity
skills: [tree.impurity]
difficulty: 4

setup:
  top: {from: 0.46, to: 0.74, by: 0.01}
  bottom: {from: 0.04, to: (1 - top) / 2 - 0.05, by: 0.01}

given:
  n: {from: 100, to: 600, by: 100, is: count}
  E: {formula: 1 - top, round: 2, is: probability}
  G: {formula: 1 - top^2 - bottom^2 - (1 - top - bottom)^2, round: 4, is: probability}

draw_order: [n, top, bottom]

require:
  - test: E^2 / 2 <= 1 - G - (1 - E)^2 < E^2
    says: No node with all three classes has that error rate and Gini index.
  - test: p_2 <= p_1
    says: No node has that error rate and Gini index, since the predicted class must be the largest.
  - test: fewest >= 1 and abs(n * p_3 - fewest) < 0.1 and abs(n * E - round(n * E, 0)) < 0.1
    says: Those figures do not give a whole number of policies in each class.

text: |
  A classification tree sorts policies into three risk classes. One node holds {n} policies. Its
  classification error rate is $E = {E}$, and its Gini index, $sum(p_k (1 - p_k))$, is $G = {G}$.

steps:
  p_1:
    formula: 1 - E
    why: >-
      Call the class shares $p_1$, $p_2$ and $p_3$, from largest to smallest. The node predicts its largest
      class, and is wrong about every other policy.
    guide: Find the share of the node's largest class.
  S:
    formula: 1 - G - p_1^2
    why: The shares add to 1, so $G = 1 - p_1^2 - p_2^2 - p_3^2$. This gives $S = p_2^2 + p_3^2$.
  gap:
    symbol: d
    formula: sqrt(2 * S - E^2)
    why: >-
      The two smaller shares add to $E$. Their difference $d$ follows from the identity
      $(p_2 - p_3)^2 = 2 (p_2^2 + p_3^2) - (p_2 + p_3)^2$.
    mistakes:
      - formula: "0"
        says: The two smaller classes need not be equal. The Gini index says how they differ.
  p_3:
    formula: (E - gap) / 2
    why: Two shares with sum $E$ and difference $d$ lie $d/2$ either side of $E/2$. Take the smaller.
  fewest:
    symbol: n_3
    is: count
    formula: round(n * p_3, 0)
    why: Turn that share into a count.
    tell: The smallest class holds {n} × {p_3} = {fewest} policies.
    mistakes:
      - formula: round(n * (E - p_3), 0)
        says: That is the middle class. Take the smaller of the two shares.
        feedback_only: true
      - formula: round(n * E, 0)
        says: That counts both of the smaller classes together.
        feedback_only: true
  p_2:
    formula: E - p_3
    why: The middle class holds the rest of the misclassified policies.
  entropy:
    symbol: D
    is: positive
    formula: -(p_1 * ln(p_1) + p_2 * ln(p_2) + p_3 * ln(p_3))
    why: The entropy $D$ takes one term from each class.
    mistakes:
      - formula: -(p_1 * ln(p_1) + E * ln(E))
        says: That treats the two smaller classes as one.
      - formula: entropy / ln(2)
        says: That uses logarithms to base 2.
      - formula: entropy / ln(10)
        says: That uses logarithms to base 10.
        feedback_only: true

ask:
  - step: fewest
    prompt: How many of the node's policies are in its smallest class?
    hints: Three shares are unknown. They add to 1, and each measure of impurity gives one more equation.
  - step: entropy
    prompt: Find the node's entropy, $-sum(p_k ln(p_k))$.
    hints: Entropy needs all three shares. The error rate fixes the largest; what fixes the other two?

lesson: The error rate fixes the largest share, and the Gini index fixes the sum of the squared shares.
