format: 1
id: cv-curve-one-se
title: Choosing a model size from a cross-validation curve
skills: [cv.kfold-estimate]
difficulty: 3

given:
  size: {formula: "1:10", is: count}
  best: {one_of: [7, 8]}
  base: {from: 400, to: 650, by: 5}
  depth: {from: 14, to: 20}
  # Error falls steeply while bias dominates, and then climbs in step with the variance.
  CV:
    formula: base + depth * (exp(0.28 * (best - size)) - 0.28 * (best - size) - 1) + 8 * abs(size - best)
    round: 0
    is: nonnegative
  back: {from: 1, to: 5}
  reach: {formula: "(CV[best - back] + CV[best - back - 1]) / 2 - base"}
  shape:
    one_of: [[-1.2, -0.6, 0, 0.4, 1.4], [-1.4, -0.4, 0.1, 0.5, 1.2], [-1, -0.8, -0.1, 0.5, 1.4]]
  swing: {formula: "sample(shape, 5) * reach * sqrt(5)", round: 0}
  E: {formula: "base + join(swing[1:4], -sum(swing[1:4]))", is: nonnegative}
  fold: [1, 2, 3, 4, 5]
  offered: {formula: "size[(best - 5):(best - 1)]"}

prefer:
  - all(abs(CV - limit) > 0.8)

text: |
  Models with 1 to 10 predictors are compared by five-fold cross-validation, with folds of equal size. The
  plot prints each model's cross-validation MSE.

  {plot}

  For the model with the lowest cross-validation MSE, the separate folds gave:

  {folds}

  The standard error of a cross-validation MSE is the sample standard deviation of the $k$ fold MSEs (with
  divisor $k - 1$), divided by $sqrt(k)$.

exhibits:
  plot:
    plot:
      - line: [size, CV]
      - labels: [size, CV, CV]
    x: Number of predictors
    y: Cross-validation MSE
  folds:
    table: {Fold: fold, MSE: E}
    across: true

steps:
  lowest:
    symbol: CV_min
    formula: mean(E)
    why: The lowest point of the curve is the average of these five fold errors.
  s:
    formula: sqrt(sum((E - lowest)^2) / 4)
    why: The folds disagree, which shows how noisy the curve is.
    mistakes:
      - formula: sqrt(sum((E - lowest)^2) / 5)
        says: The sample standard deviation divides by $k - 1$.
  SE:
    is: positive
    formula: s / sqrt(5)
    why: An average of five folds is steadier than one fold.
    mistakes:
      - formula: s
        says: That is the spread of single folds. Divide by $sqrt(k)$ for their average.
  limit:
    formula: lowest + SE
    why: The rule treats any model within one standard error of the minimum as equally good.
  chosen:
    formula: min(size[CV <= limit])
    why: Of the models at or below that limit on the plot, it takes the one with the fewest predictors.

ask:
  - {step: SE, prompt: Find the standard error of the lowest cross-validation MSE.}
  - step: chosen
    prompt: How many predictors does the one-standard-error rule select?
    among: offered
    ordered: true

lesson: When the curve is flat to within its own noise, take the simplest model on the flat part.
