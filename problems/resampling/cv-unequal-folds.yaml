format: 2
id: cv-unequal-folds
title: Cross-validating by region
skills: [cv.kfold-estimate]
difficulty: 3

setup:
  level: {formula: "sample([4, 5, 6.5, 8], 4)"}
  regions: [North, South, East, West, Central, Coast, Hills, Islands]

given:
  fold: {formula: "regions[1:len(n)]"}
  n: {formula: "sample([20, 30, 40, 60, 100, 150], 4)", is: count}
  r_A: {formula: "level * runif(4, 0.85, 1.2)", round: 1, is: positive}
  r_B: {formula: "level * runif(4, 0.85, 1.2)", round: 1, is: positive}
  t_A:
    formula: 0.92 * sqrt(min(sum(n * r_A^2), sum(n * r_B^2)) / sum(n))
    round: 1
    is: nonnegative
    settable: true
  t_B: {formula: 0.85 * t_A, round: 1, is: nonnegative, settable: true}

draw_order: [regions, n, level, r_A, r_B]

require:
  - {test: 2 <= len(n) <= 8, says: Give from two to eight regions.}
  - {test: all(n >= 1), says: Each region needs a policy.}
  - test: len(n) = len(r_A) = len(r_B)
    says: Give each region a number of policies, and an RMSE for each model.
prefer:
  - abs(SSPE_A / SSPE_B - 1) > 0.03

text: |
  Two models for claim cost are compared by cross-validation, with one region in each fold. The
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
    written: sum(n * RMSE^2)
    why: >-
      RMSEs cannot be added across regions, but sums of squared prediction errors (SSPE) can. To recover a
      region's sum, square its RMSE and multiply by its number of policies $n$. Then add over the regions.
    mistakes:
      - formula: sum(n * r_A)
        says: The table holds root mean squared errors. Square them first.
      - formula: sum(r_A^2)
        says: That adds the regions' mean squared errors. Multiply each by its number of policies first.
        feedback_only: true
  SSPE_B:
    is: positive
    formula: sum(n * r_B^2)
    written: sum(n * RMSE^2)
    why: Model B's total comes from its own column.
  winner:
    formula: min(SSPE_A, SSPE_B)
    why: Cross-validation goes by held-out error alone, so the training RMSEs play no part.
    tell:
      - {when: SSPE_A < SSPE_B, text: "Model A has the lower total, and is selected."}
      - {when: SSPE_A > SSPE_B, text: "Model B has the lower total, and is selected."}
      - {when: SSPE_A = SSPE_B, text: "The totals are equal, so either model will do."}
  CV:
    symbol: MSE
    is: positive
    formula: winner / sum(n)
    written: numbers
    why: Each policy was held out exactly once, so divide that total by the number of policies.
    mistakes:
      - formula: min(mean(r_A^2), mean(r_B^2))
        says: That counts each region equally. Here each policy counts equally, so weight by size.
      - formula: max(SSPE_A, SSPE_B) / sum(n)
        says: That is the model that predicts the held-out policies less well.
      - formula: t_B^2
        says: That is a training error. Cross-validation uses only held-out errors.
      - formula: (min(sum(n * r_A), sum(n * r_B)) / sum(n))^2
        says: That averages the RMSEs and then squares. Square each one first.
        feedback_only: true

ask:
  - step: SSPE_A
    prompt: Find model A's sum of squared prediction errors over all the folds.
    hints: An RMSE is the root of a mean. Undo both, to get back to a sum for each region.
  - step: CV
    prompt: Find the cross-validation MSE of the model that cross-validation selects.
    hints: Pool each model's held-out errors over all the policies. Should the training errors have any say?

lesson: Pool held-out errors as sums of squares, and leave training error out of the choice.
