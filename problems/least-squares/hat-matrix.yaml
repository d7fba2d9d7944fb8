format: 1
id: hat-matrix
title: A fitted value from the hat matrix
skills: [ols.hat-matrix]
difficulty: 3

given:
  # These designs keep the hat matrix to a few exact decimals.
  x: {one_of: [[1, 2, 3, 4], [0, 1, 3, 4], [1, 2, 3, 4, 5], [0, 2, 2, 4], [1, 1, 3, 5, 5]]}
  X: {formula: "cbind(1, x)"}
  H: {formula: "X @ inv(X' @ X) @ X'", round: 4}
  y: {from: 2, to: 30, size: len(x)}
  i: {from: 1, to: len(x), is: count}
  j: {from: 1, to: len(x), is: count}
  rise: {from: 2, to: 10}
  index: {formula: "1:len(y)"}

require:
  - i != j
prefer:
  - H[i, j] != 0 and abs(residual) > 0.3

text: |
  A line is fitted by least squares to the responses $y = {y}$. Its hat matrix $H$ is:

  {hat}

exhibits:
  hat: {matrix: H, rows: index, columns: index}

steps:
  fitted:
    symbol: hat(y)_i
    formula: H[i] @ y
    why: Fitted values are $H y$, so row $i = {i}$ of $H$ weights all the responses.
    mistakes:
      - formula: H[i, i] * y[i]
        says: That is only the observation's own share. Every response enters its fitted value.
  residual:
    symbol: e_i
    formula: y[i] - fitted
    why: A residual is observed minus fitted.
  change:
    formula: H[i, j] * rise
    why: $H$ depends only on the predictors, so it stays as it is when a response moves.
    mistakes:
      - formula: H[j, j] * rise
        says: The diagonal entry says how an observation moves its own fitted value.

ask:
  - {step: fitted, prompt: "Find the fitted value of observation {i}."}
  - {step: residual, prompt: "Find the residual of observation {i}."}
  - step: change
    prompt: >-
      If response {j} rose by {rise} and the line were refitted, by how much would the fitted value
      of observation {i} change?

lesson: Each fitted value is a weighted sum of all the responses, with weights set by the predictors.
