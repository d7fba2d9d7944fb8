format: 2
id: roc-audit-cutoff
title: Choosing an audit cut-off from an ROC curve
skills: [elm.confusion-roc]
difficulty: 4

setup:
  separation: {from: 0.9, to: 1.3, by: 0.1}
  N: {from: 700, to: 1200, by: 100, is: count}
  balance: {one_of: [0.5, 1, 2.2]}

given:
  across:
    formula: "[runif(1, 0.07, 0.12), runif(1, 0.24, 0.32), runif(1, 0.48, 0.56)]"
    round: 2
    symbol: FPR
    is: probability
  up:
    formula: "pnorm(separation + qnorm(across))"
    round: 2
    symbol: TPR
    is: probability
  cutoff: {value: [Strict, Middle, Loose], settable: false}
  P: {from: 100, to: 300, by: 100, is: count}
  total: {formula: P + N, is: count}
  c_FP: {from: 2, to: 4, is: positive}
  c_FN: {formula: c_FP * balance * N / P, round: 0, is: positive}

draw_order: [separation, across, cutoff, P, N, c_FP, balance]

require:
  - test: 1 <= P < total
    says: Some of the returns must be misreported, and some correct.
  - test: len(across) = 3 and len(up) = 3
    says: Give both rates for each of the three cut-offs.
  - test: all(diff(across) >= 0) and all(diff(up) >= 0)
    says: Neither rate can fall as the cut-off loosens, from left to right.
  - test: up[2] + across[2] > 0
    says: The middle cut-off must flag some returns.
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
    why: The $P = {P}$ misreported returns are the positives. The rest are correct, and are the $N$ negatives.
    written: numbers
  TP:
    formula: P * up
    rows: cutoff
    why: >-
      From left to right, call the cut-offs strict, middle and loose. A point's height is its true positive
      rate $TPR$, the share of misreported returns that are flagged. That gives the true positives, $TP$.
  FP:
    formula: negatives * across
    rows: cutoff
    why: >-
      Its distance across is its false positive rate $FPR$, the share of correct returns that are flagged.
      That gives the false positives, $FP$.
    mistakes:
      - formula: total * across
        says: The false positive rate is a share of the correct returns, not of all returns.
      - formula: negatives * (1 - across)
        says: The horizontal axis is already 1 minus the specificity.
  precision:
    is: probability
    formula: TP[2] / (TP[2] + FP[2])
    written: TP / (TP + FP)
    why: At the middle cut-off, the flagged returns are its true positives and its false positives together.
    mistakes:
      - formula: up[2]
        says: That is the sensitivity, which divides by the misreported returns and not by the flagged ones.
      - formula: up[2] / (up[2] + across[2])
        says: The two rates apply to groups of different sizes. Turn them into counts first.
  FN:
    formula: P - TP
    rows: cutoff
    why: The false negatives, $FN$, are the misreported returns that are not flagged.
  cost:
    formula: c_FN * FN + c_FP * FP
    rows: cutoff
    why: >-
      Price both kinds of error at each cut-off, with $c_FN = {c_FN}$ for a false negative and $c_FP = {c_FP}$
      for a false positive.
    mistakes:
      - formula: c_FP * FN + c_FN * FP
        says: The costs are swapped. A missed misreport is a false negative.
      - formula: c_FN * (1 - up) + c_FP * across
        says: Those are rates. Multiply each by the size of its own group to count the errors.
        feedback_only: true
  best: {formula: '["strict", "middle", "loose"][argmin(cost)]', hidden: true}
  lowest:
    is: nonnegative
    formula: min(cost)
    why: The best cut-off is the cheapest.
    tell: Here that is the {best} one, with a total cost of {lowest}.

ask:
  - step: precision
    prompt: At the middle cut-off, find the proportion of flagged returns that are misreported.
    hints: >-
      The two rates are shares of different groups. Turn each into a number of returns before you compare
      them.
  - step: lowest
    prompt: >-
      Each misreported return that is not flagged costs {c_FN}, and each correct return that is flagged costs
      {c_FP}. There are no other costs. Find the lowest total cost among the three marked cut-offs.
    hints: >-
      At each cut-off, count the two kinds of error. Which axis gives each of them, and of which group is it a
      share?

lesson: An ROC curve gives rates within each true class. Class sizes turn them into a confusion matrix.
