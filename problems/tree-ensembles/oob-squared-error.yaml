format: 2
id: oob-squared-error
title: Out-of-bag error from a table of predictions
skills: [ensemble.out-of-bag, ensemble.aggregate]
difficulty: 3

setup:
  # A tree misses a claim by more when it has not seen that claim.
  miss: {one_of: [-9, -7, -5, 5, 7, 9], size: 4}
  letters: [P, Q, R, S, T, U, V, W, X, Y]
  headings: [Tree 1, Tree 2, Tree 3, Tree 4, Tree 5, Tree 6, Tree 7, Tree 8]

given:
  claim: {formula: "letters[1:len(y)]"}
  trees: {formula: "headings[1:len(C[1])]"}
  y: {from: 30, to: 80, size: 4, distinct: true, is: positive}
  C:
    formula: >-
      [sample([0, 0, 1, 1, 2]), sample([0, 0, 0, 1, 2]), sample([0, 0, 1, 1, 3]), sample([0, 1, 1, 1, 2])]
    is: count
  F:
    formula: "[y[i] + runif(5, -3, 3) + (C[i] = 0) * (miss[i] + runif(5, -6, 6)) for i in 1:4]"
    round: 0
    is: nonnegative

draw_order: [letters, headings, y, C, miss, F]

require:
  - test: 2 <= len(y) <= 10
    says: Give from 2 to 10 claims.
  - test: len(C) = len(y) and len(F) = len(y)
    says: The counts and the predictions each need one row for each claim.
  - test: len(F[1]) = len(C[1]) <= 8
    says: The counts and the predictions each need one column for each tree, of up to 8.
  - test: all(rowsums(C = 0) >= 1)
    says: Every claim must be left out of at least one bootstrap sample.

text: |
  Bagged regression trees predict claim size, in thousands. Some of the training claims are:

  {actual}

  The number of times that each appears in each tree's bootstrap sample is:

  {counts}

  The trees' predictions for them are:

  {predictions}

exhibits:
  actual:
    table: {Claim: claim, Size: y}
    across: true
  counts: {matrix: C, rows: claim, columns: trees, corner: Claim}
  predictions: {matrix: F, rows: claim, columns: trees, corner: Claim}
  errors:
    table: {Claim: claim, Sum of predictions: summed, Trees used: used, $hat(y)$: y_hat, $y$: y, Error: r}

steps:
  unseen: {formula: "trees[C[2] = 0]", hidden: true}
  y_Q:
    symbol: hat(y)_Q
    is: nonnegative
    formula: mean(F[2][C[2] = 0])
    written: numbers
    why: >-
      A claim is out of bag for the trees whose samples hold it 0 times. For Q, that means {unseen:and}. Its
      out-of-bag prediction averages over those trees alone.
    mistakes:
      - formula: mean(F[2])
        says: That uses all the trees, including those that were fitted to the claim.
      - formula: mean(F[2][C[2] > 0])
        says: You used the trees whose samples hold the claim. Out of bag means a count of 0.
      - formula: sum(F[2] * C[2]) / sum(C[2])
        says: The counts are not weights. Use only the trees with a count of 0.
        feedback_only: true
  summed: {formula: rowsums(F * (C = 0)), hidden: true}
  used: {formula: rowsums(C = 0), hidden: true}
  y_hat:
    formula: summed / used
    rows: claim
    why: Each claim is predicted by the trees with a count of 0 in its row.
    tell: The mean of their predictions is its out-of-bag prediction $hat(y)$.
    guide: Find the out-of-bag prediction for claim P.
    mistakes:
      - formula: rowsums(F) / len(trees)
        says: That uses all the trees, including those that were fitted to the claim.
      - formula: rowsums(F * (C > 0)) / rowsums(C > 0)
        says: You used the trees whose samples hold the claim. Out of bag means a count of 0.
  r:
    formula: y - y_hat
    rows: claim
    why: A claim's error is its actual size $y$ less $hat(y)$.
    tell: The table works this out for each claim.
    show: errors
  MSE:
    is: nonnegative
    formula: mean(r^2)
    written: numbers
    why: Average the squared errors. Each claim counts once, however many trees left it out.
    mistakes:
      - formula: mean(mean((F[i][C[i] = 0] - y[i])^2) for i in 1:len(y))
        says: That scores single trees. Average the trees' predictions first, and then square the error.
      - formula: sum(r^2)
        says: That is the sum of the squared errors. Divide by the number of claims.

ask:
  - step: y_Q
    prompt: Find the out-of-bag prediction for claim Q.
    hints: >-
      Only a tree that never saw a claim can give an honest prediction for it. How do the counts show which
      trees those are?
  - step: MSE
    prompt: Find the out-of-bag mean squared error over the claims in the tables.
    hints: "Each claim is predicted by its own small ensemble: the trees that never saw it."

lesson: Out-of-bag error scores each observation with the smaller ensemble that never saw it.
