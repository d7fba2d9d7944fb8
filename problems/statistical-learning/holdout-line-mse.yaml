format: 2
id: holdout-line-mse
title: Training and test error of a fitted line
skills: [learn.mse]
difficulty: 2

given:
  x: [1, 2, 3, 4, 5]
  y: {formula: "runif(1, 8, 20) + runif(1, 2, 5) * x + rnorm(len(x), 0, 2)", round: 0}
  b1: {formula: "sum((x - mean(x)) * y) / sum((x - mean(x))^2)", round: 1}
  b0: {formula: mean(y) - mean(x) * b1, round: 1}
  x_test: {from: 1, to: 6, size: 4, distinct: true, sorted: true, symbol: x_0}
  y_test: {formula: "b0 + b1 * x_test + rnorm(len(x_test), 0, 3.5)", round: 0, symbol: y_0}
  n: {formula: len(x)}
  m: {formula: len(x_test)}

require:
  - {test: all(y > 0), says: A repair cost must be above 0.}
  - {test: max(x) > min(x), says: A line needs training claims of at least two different grades.}
prefer:
  - MSE_train > 0.5 and MSE_test > 2 and all(y_test > 0)

text: |
  A workshop's repair cost $y$, in hundreds, is regressed on a damage grade $x$. Least squares on
  $n = {n}$ training claims gives $hat(y) = {b0} + {b1} x$.

  {training}

  Another $m = {m}$ claims were held out as a test set.

  {test}

  Here an MSE is the plain average of the squared errors.

exhibits:
  training:
    table: {Training grade $x$: x, Training cost $y$: y}
    across: true
  test:
    table: {Test grade $x_0$: x_test, Test cost $y_0$: y_test}
    across: true
  training_errors:
    table: {Grade: x, Cost: y, Prediction: fit_train, Error: e_train}
    across: true
  test_errors:
    table: {Grade: x_test, Cost: y_test, Prediction: fit_test, Error: e_test}
    across: true

steps:
  fit_train: {formula: b0 + b1 * x, hidden: true}
  fit_test: {formula: b0 + b1 * x_test, hidden: true}
  e_train:
    formula: y - fit_train
    why: Each error is a claim's actual cost, less the line's prediction ${b0} + {b1} x$.
    tell: These are the errors on the training claims.
    show: training_errors
  MSE_train:
    is: nonnegative
    formula: sum(e_train^2) / n
    written: numbers
    why: The training MSE is the average of the squares of the {n} training errors.
    mistakes:
      - formula: sum(e_train^2) / (n - 2)
        says: Dividing by $n - 2$ estimates the error variance. The plain average divides by $n$.
  e_test:
    formula: y_test - fit_test
    why: The same line, with no refitting, predicts the claims that were held out.
    tell: Each error is again the cost less the prediction.
    show: test_errors
  MSE_test:
    is: nonnegative
    formula: sum(e_test^2) / m
    written: numbers
    why: The test MSE averages the squared errors of the held-out claims alone.
    mistakes:
      - formula: sum(e_test^2)
        says: That is the sum of squared errors. Divide by the number of test claims.
      - formula: sum(e_test^2) / (m - 2)
        says: Nothing was estimated from the test claims, so no degrees of freedom are lost.
      - formula: (sum(e_train^2) + sum(e_test^2)) / (n + m)
        says: The training claims helped to choose the line, so they must stay out of the test error.
  gap:
    formula: MSE_test - MSE_train
    why: >-
      The line was chosen to suit the training claims, so their MSE tends to understate its error on new ones.
    tell:
      - when: gap > 0
        text: Here the test MSE is indeed the higher of the two.
      - when: gap <= 0
        text: Here the test MSE is no higher, which can happen by chance in a small test set.

ask:
  - {step: MSE_train, prompt: Find the training MSE.}
  - {step: MSE_test, prompt: Find the test MSE.}

lesson: Training and test MSE use one formula and one fitted model, on different observations.
