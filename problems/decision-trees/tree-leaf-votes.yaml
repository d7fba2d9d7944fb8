format: 1
id: tree-leaf-votes
title: Labelling the leaves of a classification tree
skills: [tree.leaf-values, tree.predict]
difficulty: 2

given:
  score_cut: {from: 600, to: 700, by: 20, is: positive}
  debt_cut: {from: 30, to: 45, by: 5, is: positive}
  loan: {formula: "1:13"}
  sizes: {formula: "sample([3, 5, 5])", unstated: true, symbol: n, is: count}
  bad: {formula: "[sample([sizes[1] - 1, (sizes[1] + 1) / 2])[1], sample([0, 1])[1], sample(2:sizes[3])[1]]"}
  mixed: {formula: sample(loan)}
  leaf: {formula: "join(rep(1, sizes[1]), rep(2, sizes[2]), rep(3, sizes[3]))[mixed]", unstated: true}
  y:
    formula: "(1 * join((1:sizes[1]) <= bad[1], (1:sizes[2]) <= bad[2], (1:sizes[3]) <= bad[3]))[mixed]"
    is: count
  away: {from: 1, to: 9, size: 13}
  wide: {from: 1, to: 14, size: 13}
  score: {formula: "score_cut + 10 * if(leaf = 1, -away, away - 1)", is: nonnegative}
  debt: {formula: "debt_cut + wide * if(leaf = 2, -1, leaf = 3, 1, 2 * rbinom(13, 1, 0.5) - 1)", is: nonnegative}
  in_1: {formula: "loan[leaf = 1]"}
  in_2: {formula: "loan[leaf = 2]"}
  in_3: {formula: "loan[leaf = 3]"}

text: |
  A lender's classification tree has these splits.

  {diagram}

  It was trained on these 13 loans, where $y = 1$ marks a default. Each leaf predicts its commonest class.

  {loans}

exhibits:
  diagram:
    tree:
      split: "score < {score_cut}"
      yes: Leaf 1
      no: {split: "debt < {debt_cut}", yes: Leaf 2, no: Leaf 3}
  loans:
    table: {Loan: loan, Score: score, Debt: debt, $y$: y}

steps:
  defaults:
    symbol: d
    formula: "[sum(y[leaf = m]) for m in 1:3]"
    why: >-
      Leaf 1 holds loans {in_1}. Leaf 2 holds loans {in_2}. Leaf 3 holds loans {in_3}. Count the defaults in
      each leaf $m$.
  repaid:
    symbol: r
    formula: "[sizes[m] - defaults[m] for m in 1:3]"
    why: The rest of each leaf's loans did not default.
  wrong:
    symbol: w
    formula: "[min(defaults[m], repaid[m]) for m in 1:3]"
    why: A leaf votes for its larger class, so it gets its smaller class wrong.
  error:
    symbol: E
    is: probability
    formula: sum(wrong) / 13
    why: Pool the errors over all the loans.
    mistakes:
      - formula: mean(wrong / (defaults + repaid))
        says: The leaves differ in size, so add their errors and do not average their rates.
      - formula: sum(defaults) / 13
        says: That is the default rate. A default is an error only in a leaf that predicts no default.

ask:
  - {step: error, prompt: "Find the tree's training error rate, as a proportion."}

lesson: Each leaf takes a vote, and the training errors are the losers of those votes.
