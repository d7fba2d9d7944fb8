format: 1
id: tree-node-impurity
title: Three measures of one node
skills: [tree.impurity]
difficulty: 1

given:
  outcome: [Paid in full, Paid in part, Denied]
  count: {from: 4, to: 60, by: 2, size: 3, distinct: true, is: count}

text: |
  One node of a classification tree holds these training claims.

  {node}

exhibits:
  node:
    table: {Outcome: outcome, Claims: count}
    across: true

steps:
  p:
    formula: count / sum(count)
    rows: outcome
    why: Every measure of impurity depends only on the class shares.
  error:
    sheet: A node's error rate, from its class shares $p$
    symbol: E
    is: probability
    formula: 1 - max(p)
    why: The node predicts its commonest class, and is wrong about both of the others.
    mistakes:
      - formula: min(p)
        says: With three classes, the errors are in both of the smaller classes.
  entropy:
    sheet: A node's entropy
    symbol: D
    is: positive
    formula: -sum(p * ln(p))
    why: Entropy is the average of $-ln(p)$ over the node's claims, so it is 0 for a pure node.
    mistakes:
      - formula: -sum(p * log2(p))
        says: That uses logarithms to base 2.
      - formula: -sum(p * log10(p))
        says: That uses logarithms to base 10.
  gini:
    sheet: A node's Gini index
    symbol: G
    is: probability
    formula: sum(p * (1 - p))
    why: The Gini index is the chance that two claims drawn with replacement differ in class.
    mistakes:
      - formula: sum(p^2)
        says: That is the chance that two claims agree. The Gini index is 1 minus that.
      - formula: 2 * max(p) * (1 - max(p))
        says: The shortcut $2 p (1 - p)$ is for two classes. Add a term for each of the three.

ask:
  - {step: error, prompt: "Find the node's classification error rate, as a proportion."}
  - {step: entropy, prompt: "Find the node's entropy, using natural logarithms."}
  - {step: gini, prompt: Find the node's Gini index.}

lesson: The error rate looks only at the largest share. The Gini index and entropy use all of them.
