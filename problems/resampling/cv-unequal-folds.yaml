format: 1
id: cv-unequal-folds
title: Cross-validating by region
skills: [cv.kfold-estimate]
difficulty: 3

given:
  fold: [North, South, East, West]
  n: {formula: "sample([20, 30, 40, 60, 100, 150], 4)", is: count}
  level: {formula: "sample([4, 5, 6.5, 8], 4)"}
  r_A: {formula: "level * runif(4, 0.85, 1.2)", round: 1, is: positive}
  r_B: {formula: "level * runif(4, 0.85, 1.2)", round: 1, is: positive}
  t_A: {formula: "0.92 * sqrt(min(sum(n * r_A^2), sum(n * r_B^2)) / sum(n))", round: 1, is: nonnegative}
  t_B: {formula: 0.85 * t_A, round: 1, is: nonnegative}

prefer:
  - abs(SSPE_A / SSPE_B - 1) > 0.03

text: |
  Two models for claim cost are compared by four-fold cross-validation, with one region in each fold. The
  table gives the root mean squared error (RMSE) in each region when that region is held out.

  {folds}

  Fitted to all the policies, model A has a training RMSE of {t_A}, and model B of {t_B}.

  The cross-validation MSE is the average squared held-out error, with every policy counting equally.

exhibits:
  folds:
    table: {Region held out: fold, Policies: n, RMSE of A: r_A, RMSE of B: r_B}

steps:
  SSPE_A:
    is: positive
    formula: sum(n * r_A^2)
    why: >-
      Roots do not add. Squaring a region's RMSE and multiplying by its size recovers its sum of squared
      prediction errors, and those do add.
    mistakes:
      - formula: sum(n * r_A)
        says: The table holds root mean squared errors. Square them first.
  SSPE_B:
    is: positive
    formula: sum(n * r_B^2)
    why: Do the same for B. The training errors favour the more flexible model, so they play no part.
  CV:
    is: positive
    formula: min(SSPE_A, SSPE_B) / sum(n)
    why: The lower total wins, and each policy was held out exactly once.
    mistakes:
      - formula: min(mean(r_A^2), mean(r_B^2))
        says: That counts each region equally. Here each policy counts equally, so weight by size.
      - formula: max(SSPE_A, SSPE_B) / sum(n)
        says: That is the model that predicts the held-out policies less well.
      - formula: t_B^2
        says: That is a training error. Cross-validation uses only held-out errors.

ask:
  - {step: SSPE_A, prompt: Find model A's sum of squared prediction errors over all four folds.}
  - {step: CV, prompt: Find the cross-validation MSE of the model that cross-validation selects.}

lesson: Pool held-out errors as sums of squares, and leave training error out of the choice.
