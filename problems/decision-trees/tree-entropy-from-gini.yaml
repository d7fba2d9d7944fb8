format: 1
id: tree-entropy-from-gini
title: A node known only by its impurity
skills: [tree.impurity]
difficulty: 4

given:
  n: {from: 100, to: 600, by: 100, is: count}
  top: {from: 0.46, to: 0.74, by: 0.01}
  bottom: {from: 0.04, to: (1 - top) / 2 - 0.05, by: 0.01}
  E: {formula: 1 - top, round: 2, is: probability}
  G: {formula: 1 - top^2 - bottom^2 - (1 - top - bottom)^2, round: 4, is: probability}

require:
  - E^2 / 2 <= 1 - G - (1 - E)^2 < E^2
  - p_2 <= p_1

text: |
  A classification tree sorts policies into three risk classes. One node holds {n} policies. Its
  classification error rate is {E}, and its Gini index, $sum(p_k (1 - p_k))$, is {G}.

steps:
  p_1:
    formula: 1 - E
    why: The node predicts its largest class, so the error rate is the share of the other two together.
  S:
    formula: 1 - G - p_1^2
    why: The Gini index is 1 less the sum of the squared shares. This leaves $S = p_2^2 + p_3^2$.
  gap:
    symbol: d
    formula: sqrt(2 * S - E^2)
    why: The two shares add to $E$, and $(p_2 - p_3)^2 = 2 (p_2^2 + p_3^2) - (p_2 + p_3)^2$.
    mistakes:
      - formula: "0"
        says: The two smaller classes need not be equal. The Gini index says how they differ.
  p_2:
    formula: (E + gap) / 2
    why: A sum and a difference fix both shares.
  p_3:
    formula: E - p_2
    why: The smallest class has the rest.
  fewest:
    symbol: n_3
    is: count
    formula: round(n * p_3, 0)
    why: Turn its share into a count.
  entropy:
    symbol: D
    is: positive
    formula: -(p_1 * ln(p_1) + p_2 * ln(p_2) + p_3 * ln(p_3))
    why: Entropy takes one term from each class.
    mistakes:
      - formula: -(p_1 * ln(p_1) + E * ln(E))
        says: That treats the two smaller classes as one.
      - formula: entropy / ln(2)
        says: That uses logarithms to base 2.

ask:
  - {step: fewest, prompt: How many of the node's policies are in its smallest class?}
  - {step: entropy, prompt: "Find the node's entropy, $-sum(p_k ln(p_k))$."}

lesson: The error rate fixes the largest share, and the Gini index fixes the sum of the squared shares.
