format: 2
id: ridge-mystery-curve
title: An unlabelled curve from a ridge regression
skills: [shrink.tuning-curves]
difficulty: 3

setup:
  c: {formula: "if(by_penalty = 1, 1 / (1 + x), x)"}
  noise: {from: 20, to: 80, by: 5}
  share: {one_of: [0.4, 0.5, 0.6]}
  signal: {formula: "noise * share * runif(1, 0.8, 1.3)"}

given:
  shown: {one_of: [training, test, bias, variance, noise], read_from: plot}
  axis:
    one_of:
      - {by_penalty: 1, meaning: "the tuning parameter $lambda$", least: left}
      - by_penalty: 0
        meaning: the length of the ridge slope vector divided by that of the least squares one
        least: right
  # Exact expectations for an orthonormal design, where ridge multiplies each slope by c.
  x: {formula: "seq(0, 1, 0.0125) * if(by_penalty = 1, 8, 1)"}
  y:
    formula: >-
      if(shown = "training", noise * (1 - share) + (1 - c)^2 * (signal + noise * share),
         shown = "test", noise + (1 - c)^2 * signal + c^2 * noise * share,
         shown = "bias", (1 - c)^2 * signal,
         shown = "variance", c^2 * noise * share,
         noise + 0 * c)
    round: 3
  ends: {formula: "[y[1], y[len(y)]]", round: 1}
  title: {formula: 'if(by_penalty = 1, "Tuning parameter", "Relative length of the slope vector")'}

draw_order: [shown, by_penalty, noise, share, signal]

text: |
  Ridge regressions are fitted to simulated claims. The true model is linear in the predictors, with random
  noise, and there are more observations than coefficients. One quantity is plotted against {meaning}. Its
  values at the two ends are printed.

  {plot}

exhibits:
  plot:
    plot:
      - line: [x, y]
      - labels: ["[min(x), max(x)]", ends, ends]
    x: "{title}"

steps:
  at_least: {formula: "ends[if(by_penalty = 1, 1, 2)]", hidden: true}
  at_most: {formula: "ends[if(by_penalty = 1, 2, 1)]", hidden: true}
  quantity:
    why:
      - when: by_penalty = 1
        text: Least squares is at the left end, where $lambda = 0$, and shrinkage grows to the right.
      - when: by_penalty = 0
        text: Least squares is at the right end, where the ratio is 1, and shrinkage grows to the left.
    tell:
      - when: shown = "training"
        text: >-
          The curve starts at {at_least} for least squares, and rises steadily with shrinkage. Both squared
          bias and training MSE rise, but least squares is unbiased here, so its squared bias would be 0.
          Variance would fall, test MSE would dip before rising, and the irreducible error would be level. So
          this is the expected training MSE.
      - when: shown = "test"
        text: >-
          From {at_least} for least squares, the curve first dips and then climbs. A little shrinkage saves
          more variance than it adds in squared bias, and much shrinkage does the reverse, so this is the
          expected test MSE. None of the others turns: squared bias and training MSE only rise, variance only
          falls, and the irreducible error is level.
      - when: shown = "bias"
        text: >-
          The curve starts at 0 for least squares, which is unbiased here, and rises steadily with shrinkage.
          The noise in the claims keeps both MSEs, the variance and the irreducible error above 0 for least
          squares. So this is the squared bias.
      - when: shown = "variance"
        text: >-
          The curve is highest for least squares, at {at_least}, and falls steadily to {at_most} with
          shrinkage. Shrunken slopes depend less on the particular training set, so this is the variance of
          the fit. Squared bias and training MSE would rise with shrinkage, test MSE would turn upwards after
          a dip, and the irreducible error would be level.
      - when: shown = "noise"
        text: >-
          The curve stays at {at_least} however much the slopes are shrunk. Only the noise in the claims does
          not depend on the fit, so this is the irreducible error.
    choose:
      training:
        text: Expected training MSE
        when: shown = "training"
        says: Training MSE would be lowest, but above 0, at the {least} end, where there is no shrinkage.
      test:
        text: Expected test MSE
        when: shown = "test"
        says: Test MSE would be lowest in between, since a little shrinkage saves more variance than it costs.
      bias:
        text: Squared bias of the fit
        when: shown = "bias"
        says: Squared bias would be 0 at the {least} end, since least squares is unbiased here.
      variance:
        text: Variance of the fit
        when: shown = "variance"
        says: Variance would be highest at the {least} end, and fall steadily with shrinkage.
      noise:
        text: Irreducible error
        when: shown = "noise"
        says: The irreducible error would be the same for every fit.

ask:
  - step: quantity
    prompt: Which quantity is plotted?
    hints: >-
      First decide which end of the axis is least squares. What is the curve's value there, and how does it
      move as shrinkage grows?

lesson: First find the least squares end of the axis, and then ask what shrinkage does from there.
