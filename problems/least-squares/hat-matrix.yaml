format: 2
id: hat-matrix
title: A fitted value from the hat matrix
skills: [ols.hat-matrix]
difficulty: 3

setup:
  # These designs keep the hat matrix to a few exact decimals.
  x: {one_of: [[1, 2, 3, 4], [0, 1, 3, 4], [1, 2, 3, 4, 5], [0, 2, 2, 4], [1, 1, 3, 5, 5]]}
  X: {formula: "cbind(1, x)"}

given:
  H: {formula: "X @ inv(X' @ X) @ X'", round: 4}
  y: {from: 2, to: 30, size: len(x)}
  i: {from: 1, to: len(x), is: count}
  j: {from: 1, to: len(x), is: count}
  rise: {from: 2, to: 10, symbol: d}
  index: {formula: "1:len(y)"}

require:
  - test: 1 <= i <= len(y) and 1 <= j <= len(y)
    says: The observations are numbered from 1 to the number of responses.
  - test: len(H) = len(y) and len(H') = len(y)
    says: The hat matrix needs one row and one column for each response.
  - test: >-
      all(H = H') and all(abs(rowsums(H) - 1) < 0.02) and abs(sum(diag(H)) - 2) < 0.02 and all(abs(H @ H -
      H) < 0.02)
    says: >-
      A line's hat matrix is symmetric and equal to its own square. Its rows add to 1, and its diagonal to
      2.
prefer:
  - i != j and H[i, j] != 0 and abs(residual) > 0.3

text: |
  A line is fitted by least squares to the responses $y = {y}$. Its hat matrix $H$ is:

  {hat}

exhibits:
  hat: {matrix: H, rows: index, columns: index}

steps:
  fitted:
    symbol: '"fitted value"'
    formula: H[i] @ y
    written: numbers
    why: >-
      The fitted values are $hat(y) = H y$. So for observation {i}, multiply each response by its entry in row
      {i} of $H$, and add.
    mistakes:
      - formula: H[i, i] * y[i]
        says: That is only the observation's own share. Every response enters its fitted value.
  residual:
    symbol: '"residual"'
    formula: y[i] - fitted
    written: numbers
    why: A residual is the observed response minus its fitted value.
  change:
    formula: H[i, j] * rise
    written: numbers
    why: >-
      $H$ depends only on the predictor, so it is the same after the refit. Fitted value {i} gives response
      {j} the weight in row {i}, column {j}, so it changes by that weight times the rise of {rise}.
    mistakes:
      - formula: H[j, j] * rise
        says: The diagonal entry says how an observation moves its own fitted value.
      - formula: H[i, i] * rise
        says: >-
          That diagonal entry weights the observation's own response. Use the column of the response that
          moved.
        feedback_only: true

ask:
  - step: fitted
    prompt: Find the fitted value of observation {i}.
    hints: The hat matrix "puts the hat on $y$". Which part of it produces one fitted value?
  - step: residual
    prompt: Find the residual of observation {i}.
    hints: A residual compares a response with its fitted value, and $H$ turns responses into fitted values.
  - step: change
    prompt: >-
      If response {j} rose by {rise} and the line were refitted, by how much would the fitted value of
      observation {i} change?
    hints: >-
      Write the fitted value as a weighted sum of the responses. Do the weights change when a response does?

lesson: Each fitted value is a weighted sum of all the responses, with weights set by the predictors.
