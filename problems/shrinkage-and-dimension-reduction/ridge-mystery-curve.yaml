format: 1
id: ridge-mystery-curve
title: An unlabelled curve from a ridge regression
skills: [shrink.tuning-curves]
difficulty: 3

given:
  shown: {one_of: [training, test, bias, variance, noise], unstated: true}
  axis:
    one_of:
      - {by_penalty: 1, meaning: "the tuning parameter $lambda$", least: left}
      - by_penalty: 0
        meaning: the length of the ridge slope vector divided by that of the least squares one
        least: right
  # Exact expectations for an orthonormal design, where ridge multiplies each slope by c.
  x: {formula: "seq(0, 1, 0.0125) * if(by_penalty = 1, 8, 1)"}
  c: {formula: "if(by_penalty = 1, 1 / (1 + x), x)"}
  noise: {from: 20, to: 80, by: 5}
  share: {one_of: [0.4, 0.5, 0.6]}
  signal: {formula: "noise * share * runif(1, 0.8, 1.3)"}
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
  quantity:
    why: >-
      Least squares is at the {least} end, and shrinkage grows away from it. With more shrinkage, variance
      falls, while squared bias and training MSE both rise. Of those two, only the bias starts from 0.
      Test MSE dips and then climbs, and the irreducible error does not move.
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
  - {step: quantity, prompt: Which quantity is plotted?}

lesson: First find the least squares end of the axis, and then ask what shrinkage does from there.
