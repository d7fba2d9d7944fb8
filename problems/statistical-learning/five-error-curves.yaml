format: 1
id: five-error-curves
title: Naming the curves in a flexibility plot
skills: [learn.flexibility-curves]
difficulty: 2

given:
  # Exact expectations for least squares on d orthogonal terms, with n observations.
  n: {one_of: [30, 40, 50, 60]}
  d: {formula: "seq(1, 0.7 * n, 1)"}
  noise: {from: 4, to: 20, by: 2, is: positive}
  missed: {from: 1.3, to: 1.7, by: 0.1}
  decay: {from: 6, to: 8}
  bias2: {formula: noise * missed * exp(-decay * (d - 1) / n), is: nonnegative}
  variance: {formula: noise * d / n, is: nonnegative}
  test: {formula: bias2 + variance + noise, is: nonnegative}
  training: {formula: bias2 + noise - variance, is: nonnegative}
  tags: {formula: 'sample(["P", "Q", "R", "S", "T"], 5)'}
  ends: {formula: "[test[len(d)], noise, variance[len(d)], training[len(d)], bias2[len(d)]]"}
  which_one: {from: 1, to: 5, unstated: true}
  asked: {formula: "tags[which_one]"}

text: |
  A simulation fits regressions with more and more terms to claim costs. The plot shows five quantities:
  expected training MSE, expected test MSE, squared bias, variance and irreducible error. Each curve is
  lettered at its right-hand end.

  {plot}

exhibits:
  plot:
    plot:
      - line: [d, test]
      - line: [d, noise]
      - line: [d, variance]
      - line: [d, training]
      - line: [d, bias2]
      - labels: ["1.02 * max(d)", ends, tags]
    x: Number of terms
    y: Squared error

steps:
  quantity:
    why: >-
      The level curve, {tags[2]}, is the irreducible error, and the one that rises throughout, {tags[3]}, is
      the variance. Test MSE is the U-shaped {tags[1]}. Two curves fall throughout. Squared bias is the one
      that adds to {tags[2]} and {tags[3]} to give {tags[1]}, so it is {tags[5]}. That leaves {tags[4]} as
      the training MSE, which holds unfitted noise as well as bias.
    choose:
      test:
        text: Expected test MSE
        when: which_one = 1
        says: Test MSE falls and then rises, and stays above the irreducible error.
      noise:
        text: Irreducible error
        when: which_one = 2
        says: The irreducible error does not depend on the model, so its curve is level.
      variance:
        text: Variance of the fit
        when: which_one = 3
        says: Variance starts near zero and rises with every term.
      training:
        text: Expected training MSE
        when: which_one = 4
        says: Training MSE falls throughout, and is the higher of the two curves that do.
      bias:
        text: Squared bias of the fit
        when: which_one = 5
        says: Squared bias falls throughout, and is the lower of the two curves that do.

ask:
  - {step: quantity, prompt: "Which quantity does curve {asked} show?"}

lesson: Flexibility lowers bias and training error and raises variance, so test error is typically U-shaped.
