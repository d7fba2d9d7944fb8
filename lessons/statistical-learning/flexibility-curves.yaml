format: 1
lesson: flexibility-curves
title: How error moves with flexibility
skills: [learn.flexibility-curves]
requires: [bias-and-variance]
minutes: 10
readings: [ISLR 2.2.1, ISLR 2.2.2]
practice:
  best-flexibility: Five curves, and how to tell them apart
  five-error-curves: Five curves, and how to tell them apart
  test-error-facts: Five curves, and how to tell them apart
  error-curves-which-plot: Five curves, and how to tell them apart
  more-data-flexibility: What more data changes

terms:
  flexibility: How wide a range of shapes a method is able to fit.
  underfitting: Using a model that is too rigid to follow the real pattern.

text:
  How much should the curve bend?: |
    You are modelling claim cost by driver's age. A straight line misses the expensive young drivers. A very
    wiggly curve chases noise. Somewhere between them is the best model. How would you recognise it?

    A method's **flexibility** is how wide a range of shapes it can fit. For a polynomial it is set by the
    degree: each degree adds one more term, a higher power of age.

    Fit each degree to our {n} made-up motor claims. Then score it on those claims, and on a test set of new ones.

    {bending}

    The training error keeps falling. It cannot rise, because a larger model could give its extra term a
    coefficient of zero, and match the smaller one. So training error always votes for the most flexible model.

    The test error falls and then rises, in a U. On the left of the U is **underfitting**: the model is too rigid
    for the pattern, and both errors are high. On the right is overfitting: training error is low, but a less
    flexible model would have had a lower test error. Here the bottom of the U is at degree {best_seen}.

  Five curves, and how to tell them apart: |
    Why a U? Recall that expected test MSE is squared bias, plus variance, plus irreducible error. We made these
    claims up, so we can work out each part exactly, and average it over the ages. With real claims we could not,
    since the true pattern is unknown.

    {five}

    Each curve has its own signature as flexibility rises.

    - Irreducible error is level. The noise in the claims does not depend on our model.
    - Variance starts low and rises. A freer fit depends more on the particular training set.
    - Squared bias falls towards zero, quickly at first. A freer fit can get closer to the true shape.
    - Expected test MSE is the sum of those three. It lies above all the other curves.
    - Expected training MSE falls all the way. In the end it passes below the irreducible error, because the fit
      copies more and more of the noise.

    At first, bias falls faster than variance rises, and test error improves. Later there is little bias left to
    remove, while variance goes on growing. That makes the U.

    Squared bias and training MSE both fall throughout, so take care with them. For a least squares fit the training
    MSE is the higher of the two, since it also holds the noise that the model has not fitted.

    {worked}

  What more data changes: |
    Suppose that the insurer collects {times} times as many claims, at the same ages. Take the three parts in turn.

    - Variance falls, because the luck in the claims averages out. Here it is divided by {times}.
    - Bias stays. A straight line cannot bend, however many claims it sees.
    - Irreducible error stays. It belongs to the new claim, and not to the training set.

    Flexibility is now cheaper, so the bottom of the U tends to move to the right.

    {more}

    The best flexibility also depends on the problem. A strongly curved pattern calls for more. Heavy noise, or
    many predictors with few observations, calls for less. If the truth is nearly straight, the U may have almost
    no left side. No one method is best for every data set.

    In the next example, first decide which curve is the variance.

    {finish}

  Traps, and how the exam asks: |
    - The best model has the lowest sum of squared bias and variance. It need not be where those two curves cross.
    - Training MSE can go below the irreducible error. Expected test MSE cannot.
    - After a change in the data, compare all the models again. The old winner may have lost its place.
    - Check that flexibility rises to the right. Some methods have a setting that makes them more rigid as it grows.

    Expect a plot of unnamed curves to identify, or statements about what rises and falls. Find the level curve,
    the rising curve and the U first.

examples:
  worked: {problem: five-error-curves, seed: 1}
  finish: {problem: more-data-flexibility, seed: 2, parts: b, leave: 2}

figures:
  bending:
    show: [fit, errors]
    controls:
      degree: {label: Degree, from: 1, to: 12, by: 1}
    states: [{degree: 3}, {degree: 12}]
    caption:
      - At degree {degree}, the training MSE is {train_now:.1} and the test MSE is {test_now:.1}.
      - {when: degree < best_seen, text: "The curve is too stiff, and degree {best_seen} would lower both."}
      - {when: degree = best_seen, text: "No other degree predicts the test claims as well."}
      - {when: degree > best_seen, text: "The extra terms help on the training claims, but hurt on the test claims."}
  five:
    show: parts
    caption: Test error is the sum of the squared bias, the variance and the noise, which is the irreducible error.
  more:
    show: two_sizes
    caption: With more claims, every degree does better. The best, which is ringed, moves from {best} to {best_more}.

exhibits:
  fit:
    plot:
      - points: [age, cost]
      - line: [ages, "curves[degree]"]
      - extent: [20, 80, 20, 75]
    x: Driver's age
    y: Cost, in hundreds of dollars
  errors:
    plot:
      - {line: [degrees, train], name: Training}
      - {line: [degrees, test], name: Test}
      - highlight: [degree, "[train_now, test_now]"]
    x: Degree
    y: Mean squared error
  parts:
    plot:
      - {line: [degrees, expected], name: Test}
      - {line: [degrees, noise], name: Noise}
      - {line: [degrees, variance], name: Variance}
      - {line: [degrees, expected_train], name: Training}
      - {line: [degrees, bias2], name: Bias²}
    x: Degree
    y: Expected squared error
  two_sizes:
    plot:
      - {line: ["degrees[2:12]", "expected[2:12]"], name: Few}
      - {line: ["degrees[2:12]", "expected_more[2:12]"], name: Many}
      - highlight: ["[best, best_more]", "[min(expected), min(expected_more)]"]
    x: Degree
    y: Expected test MSE

given:
  age: {file: claims.csv, column: age}
  cost: {file: claims.csv, column: cost}
  later: {file: claims.csv, column: later_cost}
  noise: 25
  times: 10
  degree: 3

values:
  n: len(age)
  ages: seq(20, 80, 0.75)
  degrees: "1:12"
  truth: 30 + 32 * exp(-(age - 20) / 10) + 16 * ((age - 20) / 60)^3
  powers: "[((age - 50) / 30)^k for k in 0:12]"
  grid_powers: "[((ages - 50) / 30)^k for k in 0:12]"
  curves: "[grid_powers[1:d+1]' @ lstsq(powers[1:d+1]', cost) for d in degrees]"
  fits: "[powers[1:d+1]' @ lstsq(powers[1:d+1]', cost) for d in degrees]"
  train: rowsums((fits - cost)^2) / n
  test: rowsums((fits - later)^2) / n
  train_now: train[degree]
  test_now: test[degree]
  best_seen: argmin(test)
  bias2: "[mean((powers[1:d+1]' @ lstsq(powers[1:d+1]', truth) - truth)^2) for d in degrees]"
  variance: noise * (degrees + 1) / n
  expected: bias2 + variance + noise
  expected_train: bias2 - variance + noise
  expected_more: bias2 + variance / times + noise
  best: argmin(expected)
  best_more: argmin(expected_more)
