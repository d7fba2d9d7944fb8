format: 1
id: more-data-flexibility
title: Model choice before and after more data
skills: [learn.flexibility-curves, learn.bias-variance-calc]
difficulty: 4

given:
  model: [1, 2, 3, 4, 5]
  start: {from: 50, to: 90, by: 2}
  decay: {from: 0.35, to: 0.55, by: 0.01}
  growth: {from: 8, to: 16, by: 2}
  B: {formula: start * decay^(model - 1), round: 0, is: nonnegative}
  V: {formula: growth * model, is: nonnegative}
  noise: {from: 15, to: 45}
  known: {one_of: [1, 4, 5], is: count}
  T: {formula: "B[known] + V[known] + noise", is: positive}
  k: {one_of: [2, 4], is: positive}

prefer:
  # Where the curves cross, their labels stay on separate rows.
  - all(abs(B - V) > 0.1 * max(start, 5 * growth))
  - argmin(B + V) != argmin(MSE) and sort(MSE)[2] > min(MSE)

text: |
  Five models for claim severity are numbered in order of rising flexibility. The plot shows their squared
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

steps:
  s2:
    symbol: sigma^2
    is: positive
    formula: T - B[known] - V[known]
    why: >-
      The falling curve is the squared bias $B$, and the rising one is the variance $V$. What they leave
      unexplained in model {known}'s test MSE is the irreducible error, which all five models share.
    mistakes:
      - formula: "0"
        says: Squared bias and variance are only the reducible part. The test MSE also holds the noise.
  MSE:
    formula: B + V / k + s2
    rows: model
    why: More data steadies each fit, but does nothing to the noise in a new claim.
    mistakes:
      - formula: B + (V + s2) / k
        says: The irreducible error belongs to the new claim. More training data cannot lower it.
      - formula: B / k + V + s2
        says: The curves are swapped. Variance is the one that rises with flexibility.
  lowest:
    symbol: MSE_min
    is: positive
    formula: min(MSE)
    why: Compare all five again, since cheaper variance favours a more flexible model than before.
    mistakes:
      - formula: MSE[argmin(B + V)]
        says: That model was the best with the smaller training set. The best model has changed.

ask:
  - {step: s2, prompt: Find the irreducible error.}
  - step: lowest
    prompt: Find the lowest expected test MSE among the five models with the larger training set.

lesson: More data lowers variance and not noise, so it moves the best model towards more flexibility.
