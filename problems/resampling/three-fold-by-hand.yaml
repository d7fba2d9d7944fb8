format: 1
id: three-fold-by-hand
title: Three-fold cross-validation of a rate per vehicle
skills: [cv.kfold-estimate]
difficulty: 4

given:
  fold: [1, 1, 2, 2, 3, 3]
  x: {from: 1, to: 8, size: 6, distinct: true, is: count}
  y: {formula: "runif(1, 3, 6) * x + rnorm(6, 0, 4)", round: 0}

prefer:
  - all(y > 0) and CV > 5

text: |
  Annual claim cost $y$, in thousands, is modelled as $y = beta x + epsilon$, where $x$ is the number of
  vehicles in a fleet. There is no intercept, and $beta$ is estimated by ordinary least squares. Six fleets
  are split into three folds.

  {fleets}

exhibits:
  fleets:
    table: {Fold: fold, Vehicles $x$: x, Cost $y$: y}
    across: true

steps:
  P:
    formula: "[sum(x[fold = k] * y[fold = k]) for k in 1:3]"
    why: With no intercept, the slope is $sum(x y)/sum(x^2)$. Start with each fold's total of $x y$.
  Q:
    formula: "[sum(x[fold = k]^2) for k in 1:3]"
    why: Then each fold's total of $x^2$.
  b:
    formula: (sum(P) - P) / (sum(Q) - Q)
    why: The slope that predicts a fold is fitted to the other two, so take that fold out of both totals.
    mistakes:
      - formula: rep(sum(P) / sum(Q), 3)
        says: That slope has seen every fleet, so it gives the training error. Refit without each fold.
      - formula: P / Q
        says: That fits each fold to itself. Fit to the other two folds.
  b_first:
    symbol: hat(beta)
    formula: b[1]
    why: The first of these is fitted to folds 2 and 3.
  MSE:
    formula: "[mean((y[fold = k] - b[k] * x[fold = k])^2) for k in 1:3]"
    why: Score each slope on the two fleets that it has not seen.
  CV:
    is: positive
    formula: mean(MSE)
    why: The folds are the same size, so their plain average counts every fleet equally.
    mistakes:
      - formula: sum(MSE)
        says: Average the three folds' errors.

ask:
  - {step: b_first, prompt: Find the estimate of $beta$ that is used to predict the fleets in fold 1.}
  - {step: CV, prompt: Find the three-fold cross-validation estimate of the test MSE.}

lesson: Cross-validation refits the model for every fold, and scores it only where it was not fitted.
