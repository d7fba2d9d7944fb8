format: 1
id: tree-listing-regression
title: A lost line in a regression tree's node listing
skills: [tree.deviance-output, tree.leaf-values]
difficulty: 5

given:
  area: {from: 120.5, to: 240.5, by: 10, is: positive}
  age: {from: 10.5, to: 40.5, by: 1, is: positive}
  floors: {one_of: [1.5, 2.5], is: positive}
  n_2: {one_of: [40, 50], is: count}
  n_4: {from: 10, to: 30, by: 10, is: count}
  n_6: {from: 12, to: 30, is: count}
  n_7: {from: 12, to: 30, is: count}
  size: {formula: "[n_4, n_2 - n_4, n_6, n_7]"}
  level:
    formula: "runif(1, 12, 25) + cumsum([0, runif(1, 4, 8), runif(1, 9, 14), runif(1, 5, 8)])"
    round: 0
    is: positive
  within: {formula: "size * runif(4, 6, 16)", round: 1}
  # The root and its two children, by the leaves that each one holds.
  holds: [[1, 1, 1, 1], [1, 1, 0, 0], [0, 0, 1, 1]]
  N: {formula: holds @ size, is: count}
  M: {formula: (holds @ (size * level)) / N}
  dev: {formula: holds @ (within + size * level^2) - N * M^2, round: 1, is: nonnegative}
  yval: {formula: M, round: 2, is: positive}
  n: {formula: "N[1]", is: count}
  m_2: {formula: "yval[2]", round: 2, symbol: bar(y)_2, is: positive}
  m_4: {formula: "level[1]", symbol: bar(y)_4, is: positive}
  D_2: {formula: "dev[2]", round: 1, is: nonnegative}
  D_4: {formula: "within[1]", round: 1, is: nonnegative}
  D_6: {formula: "within[3]", round: 1, is: nonnegative}
  D_7: {formula: "within[4]", round: 1, is: nonnegative}

text: |
  A regression tree predicts the cost of a property claim, in thousands. In R's listing of its nodes, the
  deviance is the sum of squares about the node's mean. The figures for node 5 are hidden.

  {listing}

exhibits:
  listing:
    verbatim: |
      node), split, n, deviance, yval
            * denotes terminal node

      1) root {n} {dev[1]:1.1} {yval[1]}
        2) area < {area} {n_2} {D_2:1.1} {m_2}
          4) age < {age} {n_4} {D_4} {m_4:.2} *
          5) age > {age} ? ? ? *
        3) area > {area} {N[3]} {dev[3]:1.1} {yval[3]}
          6) floors < {floors} {n_6} {D_6} {level[3]:.2} *
          7) floors > {floors} {n_7} {D_7} {level[4]:.2} *

steps:
  n_5:
    formula: n_2 - n_4
    why: Nodes 4 and 5 share out the claims in node 2.
  m_5:
    symbol: bar(y)_5
    is: positive
    formula: (n_2 * m_2 - n_4 * m_4) / n_5
    why: They also share out its total cost, which is its count times its mean.
    mistakes:
      - formula: 2 * m_2 - m_4
        when: n_4 != n_5
        says: A parent's mean is the average of its children's means weighted by their sizes.
  between:
    symbol: B
    formula: n_4 * (m_4 - m_2)^2 + n_5 * (m_5 - m_2)^2
    why: The split removed the part of node 2's deviance that lies between its children's means.
    mistakes:
      - formula: (m_4 - m_2)^2 + (m_5 - m_2)^2
        says: Each squared gap between means counts once for every claim in that child.
  D_5:
    formula: D_2 - between - D_4
    why: The rest of node 2's deviance lies within the two children.
    mistakes:
      - formula: D_2 - D_4
        says: Children's deviances add to less than their parent's, by the sum of squares between them.
  RMD:
    is: positive
    formula: (D_4 + D_5 + D_6 + D_7) / (n - 4)
    why: The residual mean deviance adds over the four leaves, and gives up a degree of freedom for each.
    mistakes:
      - formula: (D_4 + D_5 + D_6 + D_7) / n
        says: Divide by the number of claims less the number of leaves.

ask:
  - {step: m_5, prompt: Find the tree's prediction for a claim in node 5.}
  - {step: RMD, prompt: Find the residual mean deviance that R's summary of this tree would print.}

lesson: A parent's sum of squares is the sum within its children plus the sum between them.
