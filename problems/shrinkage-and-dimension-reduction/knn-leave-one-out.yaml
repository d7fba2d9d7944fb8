format: 2
id: knn-leave-one-out
title: Testing a nearest-neighbour model of repair cost
skills: [knn.regression, cv.kfold-estimate]
difficulty: 4

setup:
  first: {from: 2, to: 10}

given:
  x: {formula: "cumsum(join(first, sample([2, 3, 4, 8, 9, 10], 5)))", is: nonnegative}
  y: {formula: "10 + 0.6 * x + rnorm(len(x), 0, 3)", round: 0}
  x0: {from: "x[2] + 1", to: "x[5] - 1", is: nonnegative}

require:
  - test: len(x) >= 4 and len(y) = len(x)
    says: Give an age and a cost for each of at least four roofs.
  - test: all(y >= 0)
    says: A repair cost cannot be negative.
  - test: all([sort(abs(x - a))[3] < sort(abs(x - a))[4] for a in x])
    says: When one of the roofs is left out, two others tie to be its second neighbour.
  - test: sort(d)[2] < sort(d)[3]
    says: Two roofs tie to be the new roof's second neighbour.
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
  left_out:
    table:
      Age left out: x
      Nearest age: age_1
      Next nearest: age_2
      Prediction: fitted
      Cost $y$: y
      Error: error

steps:
  d:
    formula: abs(x - x0)
    hidden: true
  nearest: {formula: "order(d)[1:2]", hidden: true}
  ages: {formula: "x[nearest]", hidden: true}
  gaps: {formula: "d[nearest]", hidden: true}
  new:
    symbol: hat(y)_0
    is: nonnegative
    formula: mean(y[nearest])
    written: numbers
    why: >-
      The two training roofs nearest in age to {x0} are those aged {ages:and}, at distances {gaps:and}. The
      prediction is the mean of their costs.
    mistakes:
      - formula: sum(y[d <= sort(d)[2]])
        says: The prediction is the neighbours' average, not their total.
      - formula: y[nearest[1]]
        says: That uses only the nearest roof. Average the two nearest.
        feedback_only: true
      - formula: mean(ages)
        says: That averages the neighbours' ages. Average their costs.
        feedback_only: true
  # Each roof ranks itself first, even among roofs of its own age, so places 2 and 3 are its neighbours.
  ranked: {formula: "[order(if((1:len(x)) = i, -1, abs(x - x[i]))) for i in 1:len(x)]", hidden: true}
  age_1: {formula: "x[ranked'[2]]", hidden: true}
  age_2: {formula: "x[ranked'[3]]", hidden: true}
  cost_1: {formula: "y[ranked'[2]]", hidden: true}
  cost_2: {formula: "y[ranked'[3]]", hidden: true}
  fitted:
    symbol: hat(y)
    formula: (cost_1 + cost_2) / 2
    why: Leave out each roof in turn, and find the two nearest of the others.
    tell: The prediction is the mean of those two roofs' costs, and the error is the actual cost less that.
    show: left_out
    guide: Find the prediction for the first roof in the table when it is left out.
    mistakes:
      - formula: (y + cost_1) / 2
        says: That lets each roof be its own neighbour, which gives the training error.
      - formula: cost_1
        says: A roof that is left out still has two neighbours, both from among the others.
  error: {formula: y - fitted, hidden: true}
  CV:
    is: nonnegative
    formula: sum(error^2) / len(x)
    written: numbers
    why: The cross-validation estimate $CV$ is the mean of the squared errors.
    mistakes:
      - formula: sum((y - fitted)^2)
        says: That is the total. Divide by the number of roofs.
      - formula: mean(abs(y - fitted))
        says: That is the mean absolute error. Square each error before averaging.
        feedback_only: true

ask:
  - step: new
    prompt: Find the predicted cost for a roof of age {x0}.
    hints: Nearness is measured in age alone, and the neighbours need not lie on opposite sides.
  - step: CV
    prompt: Find the leave-one-out cross-validation estimate of the test MSE.
    hints: Treat each training roof in turn as a new one. It cannot then be one of its own neighbours.

lesson: In leave-one-out cross-validation, a point is never one of its own neighbours.
