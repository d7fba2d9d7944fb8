format: 1
id: tree-listing-classes
title: Reading a classification tree's node listing
skills: [tree.deviance-output, tree.impurity]
difficulty: 4

given:
  delay: {from: 10.5, to: 30.5, by: 1, is: positive}
  age: {from: 30.5, to: 55.5, by: 1, is: positive}
  amount: {from: 4.5, to: 9.5, by: 1, is: positive}
  size: {from: 20, to: 48, size: 4}
  disputed: {formula: "size * ([0.1, 0.33, 0.62, 0.87] + runif(4, -0.04, 0.04))", round: 0}
  # The seven nodes in the order of the listing, and the leaves that each one holds.
  holds: [[1, 1, 1, 1], [1, 1, 0, 0], [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 1], [0, 0, 1, 0], [0, 0, 0, 1]]
  N: {formula: holds @ size, is: count}
  Y: {formula: holds @ disputed}
  dev: {formula: "signif(-2 * (Y * ln(Y / N) + (N - Y) * ln(1 - Y / N)), 4)", is: nonnegative}
  p_yes: {formula: Y / N, round: 5, is: probability}
  p_no: {formula: 1 - p_yes, round: 5, is: probability}
  class: {formula: 'if(2 * Y > N, "Yes", "No")'}
  n: {formula: "N[1]", is: count}
  n_leaf: {formula: size, unstated: true, is: count}
  minor: {formula: "join(p_yes[3:4], p_no[6:7])", unstated: true, symbol: p_min, is: probability}
  n_5: {formula: "N[4]", unstated: true, is: count}
  D_4: {formula: "dev[3]", is: nonnegative}
  D_6: {formula: "dev[6]", is: nonnegative}
  D_7: {formula: "dev[7]", is: nonnegative}

prefer:
  - all(2 * Y != N)

text: |
  A classification tree predicts whether a claim is disputed. In R's listing of its nodes, the class shares
  are for No and then Yes, and one deviance is hidden.

  {listing}

  A node's deviance is $-2 sum(n_k ln(hat(p)_k))$, where $n_k$ and $hat(p)_k$ are the count and the share
  of class $k$ in the node.

exhibits:
  listing:
    verbatim: |
      node), split, n, deviance, yval, (yprob)
            * denotes terminal node

      1) root {n} {dev[1]:.2} {class[1]} ( {p_no[1]} {p_yes[1]} )
        2) delay < {delay} {N[2]} {dev[2]:.2} {class[2]} ( {p_no[2]} {p_yes[2]} )
          4) age < {age} {N[3]} {D_4:.2} {class[3]} ( {p_no[3]} {p_yes[3]} ) *
          5) age > {age} {N[4]} ? {class[4]} ( {p_no[4]} {p_yes[4]} ) *
        3) delay > {delay} {N[5]} {dev[5]:.2} {class[5]} ( {p_no[5]} {p_yes[5]} )
          6) amount < {amount} {N[6]} {D_6:.2} {class[6]} ( {p_no[6]} {p_yes[6]} ) *
          7) amount > {amount} {N[7]} {D_7:.2} {class[7]} ( {p_no[7]} {p_yes[7]} ) *

steps:
  wrong:
    symbol: w
    formula: round(n_leaf * minor, 0)
    rows: '["Node 4", "Node 5", "Node 6", "Node 7"]'
    why: Only the starred nodes are leaves. Each one misclassifies the claims in its smaller class.
  error:
    symbol: E
    is: probability
    formula: sum(wrong) / n
    why: The leaves between them hold every training claim once.
    mistakes:
      - formula: mean(minor)
        when: abs(mean(minor) / error - 1) > 0.015
        says: The leaves differ in size, so add their errors and do not average their rates.
      - formula: sum(wrong) / (n - 4)
        says: An error rate divides by all the claims. Only the mean deviance subtracts the leaves.
  D_5:
    formula: -2 * (wrong[2] * ln(wrong[2] / n_5) + (n_5 - wrong[2]) * ln(1 - wrong[2] / n_5))
    why: Node 5 has {wrong[2]} disputed claims out of {n_5}, and its deviance follows from those counts.
    mistakes:
      - formula: dev[2] - D_4
        says: Two children's deviances add to less than their parent's. That fall is why the split was made.
      - formula: D_5 / 2
        says: You left out the factor of 2 in the deviance.
  RMD:
    is: positive
    formula: (D_4 + D_5 + D_6 + D_7) / (n - 4)
    why: The residual mean deviance adds over the leaves, and gives up a degree of freedom for each.
    mistakes:
      - formula: (D_4 + D_5 + D_6 + D_7) / n
        says: Divide by the number of claims less the number of leaves.

ask:
  - {step: error, prompt: "Find the training misclassification rate, as a proportion."}
  - {step: RMD, prompt: Find the residual mean deviance that R's summary of this tree would print.}

lesson: Counts add from children to parent, but deviances do not. A tree's fit is read from its leaves.
