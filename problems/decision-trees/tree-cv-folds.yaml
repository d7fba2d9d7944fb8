format: 2
id: tree-cv-folds
title: Tuning the pruning parameter by cross-validation
skills: [tree.choose-size, tree.cost-complexity]
difficulty: 4

setup:
  unit: {one_of: [20, 30, 40]}
  gain: {formula: "unit * ([20, 7, 5, 3, 1.5, 0.5] + runif(6, -0.3, 0.3))", round: 0}
  RSS_full: {from: 70 * unit, to: 100 * unit, by: 10}
  bottom: {from: 1, to: 5}
  curve: {formula: "1.3 * RSS_full / 90 + 0.04 * unit * abs((1:5) - bottom)"}

given:
  alpha: {formula: "unit * [1, 2, 4, 6, 8]", is: nonnegative}
  leaves: {formula: "1:len(RSS)", symbol: abs(T), is: count}
  RSS: {formula: "RSS_full + join(rev(cumsum(rev(gain))), 0)", is: nonnegative}
  fold1: {formula: "curve * runif(1, 0.85, 0.95) + runif(5, -2.5, 2.5)", round: 1, symbol: MSE_1, is: nonnegative}
  fold2: {formula: "curve * runif(1, 1.05, 1.15) + runif(5, -2.5, 2.5)", round: 1, symbol: MSE_2, is: nonnegative}
  fold3: {formula: "curve * runif(1, 0.95, 1.05) + runif(5, -2.5, 2.5)", round: 1, symbol: MSE_3, is: nonnegative}

require:
  - test: len(alpha) = len(fold1) = len(fold2) = len(fold3)
    says: Give each fold one error for each value of alpha.
  - test: 2 <= len(alpha) <= 20 and len(unique(alpha)) = len(alpha)
    says: Give from 2 to 20 different values of alpha.
  - {test: all(diff(RSS) < 0), says: The training RSS must fall with each extra leaf.}
  - {test: sum(CV = min(CV)) = 1, says: Two values of alpha tie for the lowest cross-validation error.}
  - {test: sum(score = min(score)) = 1, says: Two subtrees tie at the chosen value of alpha.}
prefer:
  - sort(CV)[2] > min(CV) + 0.2
  - sort(fold1)[2] > min(fold1)

text: |
  A regression tree is grown on 90 policies, and is to be pruned by minimising $RSS + alpha abs(T)$, where
  $abs(T)$ is the number of leaves. To choose $alpha$, growing and pruning are repeated with each of three
  equal folds held out. These are the mean squared errors on the held-out folds.

  {errors}

  These are the best subtrees of each size for the tree grown on all 90 policies.

  {subtrees}

  The final tree uses the $alpha$ with the lowest cross-validation error.

exhibits:
  errors:
    table: {$alpha$: alpha, Fold 1: fold1, Fold 2: fold2, Fold 3: fold3}
    across: true
  subtrees:
    table: {Leaves: leaves, Training RSS: RSS}
    across: true
  averaged:
    table: {$alpha$: alpha, Total of the folds: total, CV error: CV}
    across: true
  scores:
    table: {Leaves: leaves, Training RSS: RSS, Charge: charge, Score: score}
    across: true

steps:
  total: {formula: fold1 + fold2 + fold3, hidden: true}
  CV:
    formula: total / 3
    why: >-
      One fold is a noisy guide, so the cross-validation (CV) error of each $alpha$ is the mean of its three
      held-out errors.
    tell: Add each column of errors, and divide by 3.
    show: averaged
    guide: Find the cross-validation error at $alpha = {alpha[1]}$.
  least: {formula: min(CV), hidden: true}
  best:
    symbol: hat(alpha)
    formula: alpha[argmin(CV)]
    why: Choose the penalty that predicts the held-out policies best.
    tell: The lowest cross-validation error is {least}, so the chosen value is $alpha = {best}$.
    mistakes:
      - formula: alpha[argmin(fold1)]
        when: argmin(fold1) != argmin(CV)
        says: That $alpha$ does best on one fold. Compare the averages over all three.
  charge: {formula: best * leaves, hidden: true}
  score:
    symbol: C
    formula: RSS + charge
    why: The folds serve only to choose $alpha$. It is the tree grown on all the data that is pruned.
    tell: Each of its subtrees scores its training RSS plus a charge of {best} for each leaf.
    show: scores
    guide: Find the score of the one-leaf subtree under the chosen penalty.
  lowest: {formula: min(score), hidden: true}
  size:
    is: count
    formula: leaves[argmin(score)]
    why: The final tree is the subtree with the lowest score.
    tell: That score is {lowest}, so the number of leaves is {size}.
    mistakes:
      - formula: leaves[argmin(RSS)]
        says: Training RSS alone always picks the largest tree. Add the penalty.
      - formula: size - 1
        says: That is the number of splits. A tree has one more leaf than it has splits.

ask:
  - step: best
    prompt: Which value of $alpha$ is chosen?
    among: alpha
    ordered: true
    hints: Each $alpha$ has been tested three times. How are the three results made into one?
  - step: size
    prompt: How many leaves has the final tree?
    hints: The folds settle only the price of a leaf. At that price, which subtree of the full tree is cheapest?

lesson: The folds choose $alpha$, and the tree grown on all the data is then pruned with it.
