format: 1
id: tree-summary-deviance
title: Hidden cells in a classification tree's summary
skills: [tree.deviance-output]
difficulty: 3

given:
  rows: {one_of: [200, 250, 400, 500]}
  T: {from: 7, to: 12, is: count}
  size: {formula: "10 * diff(join(0, sort(sample(1:(rows/10 - 1), T - 1)), rows/10))"}
  share: {formula: "if(mod(1:T, 3) = 0, runif(T, 0.65, 0.9), runif(T, 0.06, 0.22))"}
  found: {formula: size * share, round: 0}
  fraud: {formula: sum(found), symbol: n_1, is: count}
  wrong: {formula: "sum(if(2 * found < size, found, size - found))", is: count}
  rate: {formula: wrong / rows, is: probability}
  exact: {formula: "-2 * sum(found * ln(found / size) + (size - found) * ln(1 - found / size))"}
  RMD: {formula: "signif(exact / (rows - T), 4)", is: positive}

prefer:
  - explained > 0.2

text: |
  A classification tree was fitted to claims, of which {fraud} were fraudulent and the rest were not. Some
  of its summary is hidden.

  {summary}

  A node's deviance is $-2 sum(n_k ln(hat(p)_k))$, where $n_k$ and $hat(p)_k$ are the count and the share
  of class $k$ in the node.

exhibits:
  summary:
    verbatim: |
      Classification tree:
      tree(formula = fraud ~ ., data = claims)
      Number of terminal nodes:  {T}
      Residual mean deviance:  {RMD} = ? / ?
      Misclassification error rate: {rate} = {wrong} / ?

steps:
  n:
    is: count
    formula: wrong / rate
    why: The error rate is the number misclassified over the number of training claims.
  D:
    is: positive
    formula: RMD * (n - T)
    why: The residual mean deviance (RMD) divides the deviance by $n$ less the number of leaves.
    mistakes:
      - formula: RMD * n
        says: The error rate divides by $n$, but the mean deviance divides by $n$ less the leaves.
      - formula: RMD * (n - 1)
        says: Each leaf uses up a degree of freedom, so subtract all {T}.
  D_0:
    formula: -2 * (fraud * ln(fraud / n) + (n - fraud) * ln(1 - fraud / n))
    why: Before any split, all the claims are in one node.
  explained:
    symbol: '"share"'
    is: probability
    formula: 1 - D / D_0
    why: The splits removed whatever part of the root's deviance is no longer in the leaves.
    mistakes:
      - formula: D / D_0
        says: That is the share that remains.

ask:
  - {step: D, prompt: Find the tree's total deviance., tolerance: 0.3%}
  - {step: explained, prompt: "What proportion of the root node's deviance do the splits remove?"}

lesson: The error rate divides by $n$, and the residual mean deviance by $n$ less the number of leaves.
