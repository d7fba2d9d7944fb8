format: 1
id: roc-audit-cutoff
title: Choosing an audit cut-off from an ROC curve
skills: [elm.confusion-roc]
difficulty: 4

given:
  separation: {from: 0.9, to: 1.3, by: 0.1}
  across:
    formula: "[runif(1, 0.07, 0.12), runif(1, 0.24, 0.32), runif(1, 0.48, 0.56)]"
    round: 2
    unstated: true
    symbol: '"value below the point"'
    is: probability
  up:
    formula: "pnorm(separation + qnorm(across))"
    round: 2
    unstated: true
    symbol: '"value above the point"'
    is: probability
  cutoff: [Strict, Middle, Loose]
  P: {from: 100, to: 300, by: 100, is: count}
  N: {from: 700, to: 1200, by: 100, is: count}
  total: {formula: P + N, is: count}
  c_FP: {from: 2, to: 4, is: positive}
  balance: {one_of: [0.5, 1, 2.2]}
  c_FN: {formula: c_FP * balance * N / P, round: 0, is: positive}

prefer:
  - sort(cost)[2] > 1.02 * min(cost)
  - min(cost) < min(c_FN * P, c_FP * N)

text: |
  A model scores {total:,} payroll returns, of which {P} are misreported. A return is flagged as misreported if
  its score is above a cut-off. The ROC curve marks three cut-offs. Each has its true positive rate printed
  above it, and its false positive rate at the foot of its stem.

  {curve}

exhibits:
  curve:
    plot:
      - segments: [across, 0, across, up]
      - line: ["join(0, across, 1)", "join(0, up, 1)"]
      - points: [across, up]
      - labels: [across, up + 0.08, up]
      - labels: [across, 0, across]
    x: False positive rate
    y: True positive rate

steps:
  negatives:
    symbol: N
    is: count
    formula: total - P
    why: The rest of the returns are correct. They are the negatives.
  TPR:
    formula: up
    rows: cutoff
    why: The height of a point is its sensitivity, the share of misreported returns that are flagged.
  FPR:
    formula: across
    rows: cutoff
    why: Its distance across is 1 minus its specificity, the share of correct returns that are flagged.
  FN:
    formula: P * (1 - TPR)
    rows: cutoff
    why: The false negatives are the misreported returns that escape.
  FP:
    formula: negatives * FPR
    rows: cutoff
    why: The false positives are the correct returns that are flagged.
    mistakes:
      - formula: total * FPR
        says: The false positive rate is a share of the correct returns, not of all returns.
      - formula: negatives * (1 - FPR)
        says: The horizontal axis is already 1 minus the specificity.
  precision:
    is: probability
    formula: (P - FN[2]) / (P - FN[2] + FP[2])
    why: The flagged returns are the true positives and the false positives together.
    mistakes:
      - formula: TPR[2]
        says: That is the sensitivity, which divides by the misreported returns and not by the flagged ones.
      - formula: TPR[2] / (TPR[2] + FPR[2])
        says: The two rates apply to groups of different sizes. Turn them into counts first.
  cost:
    formula: c_FN * FN + c_FP * FP
    rows: cutoff
    why: A looser cut-off trades one kind of error for the other, so price both.
    mistakes:
      - formula: c_FP * FN + c_FN * FP
        says: The costs are swapped. A missed misreport is a false negative.
  lowest:
    is: positive
    formula: min(cost)
    why: The best cut-off depends on the costs and on how rare misreporting is, as well as on the curve.

ask:
  - step: precision
    prompt: At the middle cut-off, find the proportion of flagged returns that are misreported.
  - step: lowest
    prompt: >-
      Each misreported return that is not flagged costs {c_FN}, and each correct return that is flagged costs
      {c_FP}. There are no other costs. Find the lowest total cost among the three marked cut-offs.

lesson: An ROC curve gives rates within each true class. Class sizes turn them into a confusion matrix.
