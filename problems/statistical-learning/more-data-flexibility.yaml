format: 2
id: more-data-flexibility
title: Model choice before and after more data
skills: [learn.flexibility-curves, learn.bias-variance-calc]
difficulty: 4

setup:
  rank: [1, 2, 3, 4, 5]
  start: {from: 50, to: 90, by: 2}
  decay: {from: 0.35, to: 0.55, by: 0.01}
  growth: {from: 8, to: 16, by: 2}
  noise: {from: 15, to: 45}

given:
  model: {formula: "1:len(B)"}
  B: {formula: start * decay^(rank - 1), round: 0, is: nonnegative}
  V: {formula: growth * rank, is: nonnegative}
  known: {one_of: [1, 4, 5], is: count}
  T: {formula: "B[known] + V[known] + noise", is: positive}
  k: {one_of: [2, 4], is: positive}

draw_order: [rank, start, decay, growth, noise, known, k]

require:
  - test: len(V) = len(B) and len(B) >= 2
    says: Give a squared bias and a variance for each of at least two models.
  - test: 1 <= known <= len(B)
    says: The model whose test MSE is known must be on the plot.
  - test: all(diff(B) <= 0) and all(diff(V) > 0)
    says: Squared bias must fall, and variance rise, from each model to the next.
  - test: B[1] > V[1] and B[len(B)] < V[len(V)]
    says: The two curves must cross.
  - test: k >= 1
    says: More training data cannot raise the variance.
  - test: s2 >= 0
    says: The known test MSE cannot be below that model's squared bias plus its variance.
prefer:
  # Where the curves cross, their labels stay on separate rows.
  - all(abs(B - V) > 0.1 * max(start, 5 * growth))
  - argmin(B + V) != argmin(MSE) and sort(MSE)[2] > min(MSE)

text: |
  Several models for claim severity are numbered in order of rising flexibility. The plot shows their squared
  bias and their variance, with the values printed on the two curves, which cross once.

  {plot}

  Model {known} has an expected test MSE of {T}.

  A larger training set will divide each model's variance by {k}, and leave its bias unchanged.

exhibits:
  plot:
    plot:
      - line: [model, B]
      - line: [model, V]
      - labels: [model, B, B]
      - labels: [model, V, V]
    x: Model
    y: Squared error
  afresh:
    table:
      Model: model
      Squared bias: B
      New variance: round(V / k, 3)
      Irreducible error: s2 + 0 * B
      Test MSE: round(MSE, 3)

steps:
  s2:
    symbol: sigma^2
    is: nonnegative
    formula: T - B[known] - V[known]
    written: numbers
    why: >-
      Expected test MSE is squared bias, plus variance, plus the irreducible error $sigma^2$. Flexibility
      lowers bias and raises variance, so the falling curve is the squared bias and the rising one is the
      variance. Take both off model {known}'s test MSE.
    mistakes:
      - formula: "0"
        says: Squared bias and variance are only the reducible part. The test MSE also holds the noise.
      - formula: T - B[known]^2 - V[known]
        says: The plot already shows the squared bias. Do not square it again.
        feedback_only: true
  MSE:
    formula: B + V / k + s2
    why: >-
      The larger training set divides each variance by {k}, and leaves the squared bias and the irreducible
      error as they were.
    tell: A model's new expected test MSE is the sum of the three.
    show: afresh
    guide: Find model 1's expected test MSE with the larger training set.
    mistakes:
      - formula: B + (V + s2) / k
        says: The irreducible error belongs to the new claim. More training data cannot lower it.
      - formula: B / k + V + s2
        says: The curves are swapped. Variance is the one that rises with flexibility.
      - formula: (B + V) / k + s2
        says: The larger training set leaves the bias unchanged. Divide only the variance.
        feedback_only: true
  best: {formula: argmin(MSE), hidden: true}
  best_before: {formula: argmin(B + V), hidden: true}
  lowest:
    symbol: MSE_min
    is: nonnegative
    formula: min(MSE)
    why: Compare all the models afresh, since a lower variance can favour a more flexible one.
    tell:
      - >-
        Model {best} has the lowest expected test MSE, {lowest}.
      - when: best_before < best and sort(B + V)[2] > min(B + V)
        text: >-
          With the smaller training set, the less flexible model {best_before} had the lowest sum of squared
          bias and variance.
      - when: best_before < best and sort(B + V)[2] = min(B + V)
        text: >-
          With the smaller training set, the less flexible model {best_before} was one of the models that tied for
          the lowest sum of squared bias and variance.
    mistakes:
      - formula: MSE[argmin(B + V)]
        says: No model beat that one with the smaller training set. With the larger set, another does.

ask:
  - step: s2
    prompt: Find the irreducible error.
    hints: Expected test MSE has three parts, and the plot shows two of them.
  - step: lowest
    prompt: Find the lowest expected test MSE among the models with the larger training set.
    hints: Decide which curve is the variance. Which of the three parts of the test MSE does more data change?

lesson: More data cuts the variance that flexibility costs, so a more flexible model can become the best.
