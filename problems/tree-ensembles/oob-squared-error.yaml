format: 1
id: oob-squared-error
title: Out-of-bag error from a table of predictions
skills: [ensemble.out-of-bag, ensemble.aggregate]
difficulty: 3

given:
  claim: [P, Q, R, S]
  trees: [Tree 1, Tree 2, Tree 3, Tree 4, Tree 5]
  y: {from: 30, to: 80, size: 4, distinct: true, is: positive}
  C:
    formula: >-
      [sample([0, 0, 1, 1, 2]), sample([0, 0, 0, 1, 2]), sample([0, 0, 1, 1, 3]), sample([0, 1, 1, 1, 2])]
    is: count
  # A tree misses a claim by more when it has not seen that claim.
  miss: {one_of: [-9, -7, -5, 5, 7, 9], size: 4}
  F:
    formula: "[y[i] + runif(5, -3, 3) + (C[i] = 0) * (miss[i] + runif(5, -6, 6)) for i in 1:4]"
    round: 0
    is: nonnegative

require:
  - all(rowsums(C = 0) >= 1)

text: |
  Five bagged regression trees predict claim size, in thousands. Four of the training claims are:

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

steps:
  y_hat:
    formula: "[mean(F[i][C[i] = 0]) for i in 1:4]"
    rows: claim
    why: >-
      A tree gives an honest prediction only for a claim that it never saw. In each row, average the
      predictions $F$ of the trees whose count $C$ is 0.
    mistakes:
      - formula: rowsums(F) / 5
        says: That uses all five trees, including those that were fitted to the claim.
      - formula: rowsums(F * (C > 0)) / rowsums(C > 0)
        says: You used the trees whose samples hold the claim. Out of bag means a count of 0.
  y_Q:
    symbol: hat(y)_Q
    formula: y_hat[2]
    why: Claim Q is the second row.
  r:
    formula: y - y_hat
    rows: claim
    why: Compare each claim with its own out-of-bag prediction.
  MSE:
    is: nonnegative
    formula: mean(r^2)
    why: Each claim counts once, however many trees left it out.
    mistakes:
      - formula: mean(mean((F[i][C[i] = 0] - y[i])^2) for i in 1:4)
        says: That scores single trees. Average the trees' predictions first, and then square the error.
      - formula: sum(r^2)
        says: That is the sum of the squared errors. Divide by the number of claims.

ask:
  - {step: y_Q, prompt: Find the out-of-bag prediction for claim Q.}
  - {step: MSE, prompt: Find the out-of-bag mean squared error over these four claims.}

lesson: Out-of-bag error scores each observation with the smaller ensemble that never saw it.
