format: 1
id: knn-leave-one-out
title: Testing a nearest-neighbour model of repair cost
skills: [knn.regression, cv.kfold-estimate]
difficulty: 4

given:
  first: {from: 2, to: 10}
  x: {formula: "cumsum(join(first, sample([2, 3, 4, 8, 9, 10], 5)))", is: nonnegative}
  y: {formula: "10 + 0.6 * x + rnorm(6, 0, 3)", round: 0}
  x0: {from: "x[2] + 1", to: "x[5] - 1", is: nonnegative}

require:
  - all([sort(abs(x - a))[3] < sort(abs(x - a))[4] for a in x])
  - sort(d)[2] < sort(d)[3]
prefer:
  - all(d > 0) and all(y > 0)

text: |
  Roof repair cost $y$, in thousands, is predicted from the roof's age $x$ by $K$-nearest neighbours
  regression, with $K = 2$. The training data are:

  {roofs}

exhibits:
  roofs:
    table: {Age $x$: x, Cost $y$: y}
    across: true

steps:
  d:
    formula: abs(x - x0)
    rows: x
    why: For a new roof of age {x0}, find how far away each training roof is.
  new:
    symbol: hat(y)_0
    formula: mean(y[d <= sort(d)[2]])
    why: Average the costs of the two nearest, which need not lie on opposite sides.
    mistakes:
      - formula: sum(y[d <= sort(d)[2]])
        says: The prediction is the neighbours' average, not their total.
  r:
    formula: "[sort(abs(x[x != a] - a))[2] for a in x]"
    why: Now leave out each roof in turn. Among the other five, find the distance to its second-nearest.
  fitted:
    symbol: hat(y)
    formula: "[mean(y[0 < abs(x - x[i]) <= r[i]]) for i in 1:6]"
    why: Predict each roof from the two others within that distance.
    mistakes:
      - formula: "[mean(y[order(abs(x - a))[1:2]]) for a in x]"
        says: That lets each roof be its own neighbour, which gives the training error.
      - formula: "[y[order(abs(x - a))[2]] for a in x]"
        says: A roof that is left out still has two neighbours, both from the other five.
  CV:
    is: positive
    formula: sum((y - fitted)^2) / 6
    why: Each error comes from a fit that has not seen that roof, so their mean square estimates test MSE.
    mistakes:
      - formula: sum((y - fitted)^2)
        says: That is the total. Divide by the number of roofs.

ask:
  - {step: new, prompt: "Find the predicted cost for a roof of age {x0}."}
  - {step: CV, prompt: Find the leave-one-out cross-validation estimate of the test MSE.}

lesson: In training error a point is its own nearest neighbour, and in cross-validation it never is.
