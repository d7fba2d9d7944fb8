format: 1
id: holdout-line-mse
title: Training and test error of a fitted line
skills: [learn.mse]
difficulty: 2

given:
  x: [1, 2, 3, 4, 5]
  y: {formula: "runif(1, 8, 20) + runif(1, 2, 5) * x + rnorm(5, 0, 2)", round: 0}
  b1: {formula: "sum((x - 3) * y) / 10", round: 1}
  b0: {formula: mean(y) - 3 * b1, round: 1}
  x_test: {from: 1, to: 6, size: 4, distinct: true, sorted: true, symbol: x_0}
  y_test: {formula: "b0 + b1 * x_test + rnorm(4, 0, 3.5)", round: 0, symbol: y_0}

require:
  - all(y > 0)
prefer:
  - MSE_train > 0.5 and MSE_test > 2 and all(y_test > 0)

text: |
  A workshop's repair cost $y$, in hundreds, is regressed on a damage grade $x$. Least squares on five
  training claims gives $hat(y) = {b0} + {b1} x$.

  {training}

  Four more claims were held out as a test set.

  {test}

  Here an MSE is the plain average of the squared errors.

exhibits:
  training:
    table: {Training grade $x$: x, Training cost $y$: y}
    across: true
  test:
    table: {Test grade $x_0$: x_test, Test cost $y_0$: y_test}
    across: true

steps:
  e_train:
    formula: y - (b0 + b1 * x)
    why: Training errors compare the line with the claims that chose it.
  MSE_train:
    is: nonnegative
    formula: sum(e_train^2) / 5
    why: Squaring stops errors of opposite sign from cancelling.
    mistakes:
      - formula: sum(e_train^2) / 3
        says: Dividing by $n - 2$ estimates the error variance. The plain average divides by $n$.
  e_test:
    formula: y_test - (b0 + b1 * x_test)
    why: The same line, with no refitting, predicts the claims that it has not seen.
  MSE_test:
    is: nonnegative
    formula: sum(e_test^2) / 4
    why: Only the four held-out claims count towards the test error.
    mistakes:
      - formula: sum(e_test^2)
        says: That is the sum of squared errors. Divide by the number of test claims.
      - formula: sum(e_test^2) / 2
        says: Nothing was estimated from the test claims, so no degrees of freedom are lost.
      - formula: (sum(e_train^2) + sum(e_test^2)) / 9
        says: The training claims helped to choose the line, so they must stay out of the test error.

ask:
  - {step: MSE_train, prompt: Find the training MSE.}
  - {step: MSE_test, prompt: Find the test MSE.}

lesson: Training and test MSE use one formula and one fitted model, on different observations.
