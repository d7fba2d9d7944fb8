format: 2
id: three-fold-by-hand
title: Three-fold cross-validation of a rate per vehicle
skills: [cv.kfold-estimate]
difficulty: 4

given:
  fold: {value: [1, 1, 2, 2, 3, 3], is: count}
  x: {from: 1, to: 8, size: 6, distinct: true, is: count}
  y: {formula: "runif(1, 3, 6) * x + rnorm(len(x), 0, 4)", round: 0}

require:
  - test: all([3 * sum(fold = k) = len(fold) for k in 1:3])
    says: Put the same number of fleets in each of folds 1, 2 and 3.
  - {test: len(fold) = len(x) = len(y), says: "Give each fleet a fold, a number of vehicles and a cost."}
  - {test: all(x >= 1), says: Each fleet needs a vehicle.}
prefer:
  - all(y > 0) and CV > 5

text: |
  Annual claim cost $y$, in thousands, is modelled as $y = beta x + epsilon$, where $x$ is the number of
  vehicles in a fleet. There is no intercept, and $beta$ is estimated by ordinary least squares. The fleets
  are split into three folds.

  {fleets}

exhibits:
  fleets:
    table: {Fold: fold, Vehicles $x$: x, Cost $y$: y}
    across: true

steps:
  P:
    symbol: sum(x * y)
    formula: "[sum(x[fold = k] * y[fold = k]) for k in 1:3]"
    written: numbers
    why: >-
      With no intercept, the least squares slope is $sum(x y)/sum(x^2)$. Each fit will use two of the folds,
      so first find $sum(x * y)$ within each fold $k$.
  Q:
    symbol: sum(x^2)
    formula: "[sum(x[fold = k]^2) for k in 1:3]"
    written: numbers
    why: For the denominators, find $sum(x^2)$ within each fold.
  b:
    symbol: hat(beta)
    formula: "[sum(P[(1:3) != k]) / sum(Q[(1:3) != k]) for k in 1:3]"
    written: numbers
    why: >-
      The slope $hat(beta)$ that predicts fold $k$ must not have seen it. So add the other two folds' sums of
      $x y$, and divide by their sums of $x^2$.
    guide: false
    mistakes:
      - formula: rep(sum(P) / sum(Q), 3)
        says: That slope has seen every fleet, so it gives the training error. Refit without each fold.
      - formula: P / Q
        says: That fits each fold to itself. Fit to the other two folds.
  b_first:
    symbol: hat(beta)
    formula: b[1]
    why: Fold 1 is predicted from folds 2 and 3.
    tell: So it takes the first of these slopes, about {b_first}.
    mistakes:
      - formula: sum(y[fold != 1]) / sum(x[fold != 1])
        says: That is total cost over total vehicles. Least squares gives $sum(x y)/sum(x^2)$.
        feedback_only: true
  MSE:
    formula: "[mean((y[fold = k] - b[k] * x[fold = k])^2) for k in 1:3]"
    written: mean((y - hat(beta) * x)^2)
    why: Score each slope on the fleets of the fold that it has not seen.
    guide: Find the mean squared error on fold 1, when that fold is held out.
  CV:
    is: nonnegative
    formula: mean(MSE)
    why: >-
      The folds are the same size, so the cross-validation estimate $CV$ is the plain average of their errors.
    mistakes:
      - formula: sum(MSE)
        says: Average the three folds' errors.

ask:
  - step: b_first
    prompt: Find the estimate of $beta$ that is used to predict the fleets in fold 1.
    hints:
      - Which fleets may that estimate be fitted to? Remember that the line passes through the origin.
      - Through the origin, the least squares slope is $sum(x y)/sum(x^2)$. Take both sums over folds 2 and 3.
  - step: CV
    prompt: Find the three-fold cross-validation estimate of the test MSE.
    hints: Each fold is predicted by its own slope, which is fitted without it.

lesson: Cross-validation refits the model for every fold, and scores it only where it was not fitted.
