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
  counts:
    table:
      Cut-off: cutoff
      TPR: up
      True positives: TP
      FPR: across
      False positives: FP
  costs:
    table: {Cut-off: cutoff, Missed: FN, Wrongly flagged: FP, Total cost: cost}

steps:
  negatives: {formula: total - P, is: count, hidden: true}
  TP: {formula: P * up, hidden: true}
  FP:
    formula: negatives * across
    tell: >-
      Multiplying each rate by the size of its group turns it into a count. From left to right, call the
      cut-offs strict, middle and loose.
    show: counts
    guide: Find the number of correct returns that the leftmost cut-off flags.
    why: >-
      The true positive rate (TPR) is the share of the {P} misreported returns that are flagged. The false
      positive rate (FPR) is the share of the {negatives} correct returns that are flagged.
    mistakes:
      - formula: total * across
        says: The false positive rate is a share of the correct returns, not of all returns.
      - formula: negatives * (1 - across)
        says: The horizontal axis is already 1 minus the specificity.
  precision:
    is: probability
    formula: TP[2] / (TP[2] + FP[2])
    written: numbers
    why: >-
      The middle cut-off flags its true positives and its false positives, and only the true positives are
      misreported. Their share is called the precision.
    mistakes:
      - formula: up[2]
        says: That is the sensitivity, which divides by the misreported returns and not by the flagged ones.
      - formula: up[2] / (up[2] + across[2])
        says: The two rates apply to groups of different sizes. Turn them into counts first.
  FN: {formula: P - TP, hidden: true}
  cost:
    formula: c_FN * FN + c_FP * FP
    why: >-
      A cut-off misses those of the {P} misreported returns that are not true positives, at {c_FN} each. It
      wrongly flags its false positives, at {c_FP} each.
    tell: >-
      The strict one misses ${P} - {TP[1]} = {FN[1]}$, so it costs
      ${c_FN} * {FN[1]} + {c_FP} * {FP[1]} = {cost[1]}$.
    show: costs
    guide: Find the total cost at the leftmost cut-off.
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
    why: Loosening the cut-off trades missed returns for wrongly flagged ones.
    tell: The {best} cut-off makes the best trade, with a total cost of {lowest}.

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

lesson: >-
  An ROC curve gives rates within each true class. Turn them into counts before you compare or price them.
