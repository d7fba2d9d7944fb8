format: 1
id: tree-holdout-error
title: Testing a regression tree on new claims
skills: [tree.leaf-values, tree.predict]
difficulty: 3

given:
  c1: {from: 31, to: 37, by: 2, is: positive}
  c2: {from: 49, to: 55, by: 2, is: positive}
  x: {formula: "join(c1 - [11, 6, 2], c1 + [2, 7], c2 - 3, c2 + [3, 9])", is: nonnegative}
  level: {formula: "runif(1, 10, 16) + sample([0, 8, 17])", round: 0}
  y: {formula: "level[[1, 1, 1, 2, 2, 2, 3, 3]] + runif(8, -3, 3)", round: 0, is: nonnegative}
  extra: {from: 1, to: 3}
  leaf: {formula: "sort([1, 2, 3, extra])", unstated: true}
  x_test: {formula: "[c1 - 12, c1, c2][leaf] + sort(sample(1:11, 4))", is: nonnegative}
  y_test: {formula: "level[leaf] + sample([-6, -5, -4, -3, 3, 4, 5, 6], 4)", is: nonnegative}

text: |
  A regression tree predicts the weeks $y$ that a disability claim lasts, from the claimant's age $x$.

  {diagram}

  The leaves' predictions are fitted to these training claims.

  {training}

  These claims were held out as a test set.

  {test}

exhibits:
  diagram:
    tree:
      split: "age < {c1}"
      yes: Leaf 1
      no: {split: "age < {c2}", yes: Leaf 2, no: Leaf 3}
  training:
    table: {Age: x, Weeks: y}
    across: true
  test:
    table: {Age: x_test, Weeks: y_test}
    across: true

steps:
  means:
    symbol: bar(y)
    formula: "[mean(y[x < c1]), mean(y[c1 <= x < c2]), mean(y[x >= c2])]"
    rows: '["Leaf 1", "Leaf 2", "Leaf 3"]'
    why: Each leaf predicts the mean of its training claims. The test claims play no part in the fit.
    mistakes:
      - formula: "[mean(join(y, y_test)[join(1 + (x >= c1) + (x >= c2), leaf) = m]) for m in 1:3]"
        says: The test claims must be left out of the leaf means.
  miss:
    symbol: r
    formula: y_test - means[leaf]
    rows: x_test
    why: By their ages, the test claims fall in leaves {leaf}. Take each one's prediction from its outcome.
  MSE:
    is: positive
    formula: sum(miss^2) / 4
    why: Nothing was estimated from the test claims, so divide by their full number.
    mistakes:
      - formula: sum(miss^2)
        says: That is the sum of the squared errors. Divide by the number of test claims.
      - formula: mean(abs(miss))
        says: That is the mean absolute error. Square the errors.

ask:
  - {step: MSE, prompt: Find the test mean squared error.}

lesson: Training data set the leaf values, and test data only judge them.
