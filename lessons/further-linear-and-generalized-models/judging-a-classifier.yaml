format: 1
lesson: judging-a-classifier
title: Checking a yes-or-no model
skills: [elm.confusion-roc, elm.hosmer-lemeshow]
requires: [logistic-regression, chi-square-tests]
minutes: 12
readings: [ISLR 4.4.2, Dobson 7.5]
practice:
  confusion-matrix-rate: Two ways to be wrong
  hosmer-one-group: Are the probabilities right?
  auc-from-scores: Every cut-off at once
  roc-audit-cutoff: Every cut-off at once
  hosmer-lemeshow-bands: Are the probabilities right?
  hosmer-fewest-events: Are the probabilities right?

terms:
  confusion matrix: A table that counts observations by their actual class and their predicted class.
  sensitivity: The share of the actual positives that a classifier flags, also called the true positive rate.
  specificity: The share of the actual negatives that a classifier leaves unflagged.
  false positive rate: The share of the actual negatives that a classifier flags, which is 1 less the specificity.
  precision: The share of the flagged cases that are actual positives.
  ROC curve: A plot of the true positive rate against the false positive rate, as the cut-off varies.
  area under the curve: >-
    The area under an ROC curve, which is the chance that a random positive is ranked above a random negative.
  Hosmer-Lemeshow test: >-
    A chi-square test of a yes-or-no model that compares observed and expected counts in groups formed by fitted
    probability.

text:
  Which claims should we investigate?: |
    Of our {n} made-up injury claims, {P} proved fraudulent. A logistic regression on a screening score gives each claim
    a fitted probability of fraud. Is the model any good?

    {ranked}

    That is two questions. Does it rank the frauds above the honest claims? That matters for choosing whom to
    investigate. And are its probabilities right? That matters for putting a cost on fraud.

  Two ways to be wrong: |
    Choose a cut-off, or threshold, and flag every claim whose probability is above it. That makes a classifier: a rule
    that predicts a class. Call a fraud a positive, and an honest claim a negative.

    A flagged fraud is a true positive (TP), and a missed one is a false negative (FN). A flagged honest claim is a
    false positive (FP), and an unflagged one is a true negative (TN). A **confusion matrix** counts all four. At a
    cut-off of one half:

    {at_half}

    The error rate is {error:.0%}, which hides that we miss {FN_half} of the {P} frauds. When positives are rare,
    even flagging nobody has a low error rate. So judge each actual class by itself.

    The **sensitivity**, or true positive rate (TPR), is the share of the positives that we catch:

    {sensitivity}

    The **specificity** is the share of the negatives that we leave alone. The **false positive rate** (FPR) is the rest
    of them, 1 less the specificity.

    {specificity}

    The **precision** is the share of the flagged claims that are positives:

    {precision}

    Our sensitivity is {sensitivity_half:.0%}, our specificity {specificity_half:.0%} and our precision
    {precision_half:.0%}.

  Every cut-off at once: |
    Lowering the cut-off can only add to the flagged claims, so neither the TPR nor the FPR can fall. The **ROC curve**
    plots the TPR against the FPR for every cut-off. It runs from $(0, 0)$, where nothing is flagged, to $(1, 1)$, where
    everything is. The letters stand for receiver operating characteristic, a name from communications theory.

    {sliding}

    A good model bends towards the top left corner, and guessing follows the diagonal. The **area under the curve**, or
    AUC, is 1 for a perfect ranking and one half for guessing. It is the chance that a random positive outranks a random
    negative, with ties counting half. Ours is {auc:.2}.

    The two rates are shares of different groups, so turn them into counts before you combine them. With $P$ positives
    and $N$ negatives, $TP = P * TPR$ and $FP = N * FPR$, while $FN = P - TP$.

    To choose a cut-off, multiply FN and FP each by the cost of one such error, and add. Take the cut-off with the
    lowest total.

    {worked}

  Are the probabilities right?: |
    Halve every fitted probability, and the ranking and the ROC curve stay the same. So the probabilities need a check
    of their own. With single yes-or-no responses, the deviance and Pearson's statistic are not chi-square. The
    **Hosmer-Lemeshow test** makes groups first.

    1. Sort the observations by fitted probability, and cut them into $g$ groups of about equal size. Ten is usual.
    2. In each group of $n$, count the observed events $O$. Add the fitted probabilities to get the expected events $E$.
    3. Find Pearson's statistic over all $2 g$ cells, events and non-events.
    4. Compare it with chi-square on $g - 2$ df, whatever the number of predictors. A large value means a poor fit.

    A group's two cells have equal and opposite gaps, so they add to $(O - E)^2/E + (O - E)^2/(n - E)$. Over a common
    denominator,

    {hosmer}

    {grouped}

    With $E$ unrounded, our {g} groups give $X^2 = {X2:.2}$, below the 5% point of {critical:.2}. So we do not reject
    the model, though with expected counts this small the test is only rough.

    Before rounding, the expected frauds add to the {P} observed. That is the balance property of a logistic regression
    with an intercept, and it can restore a missing entry.

    {finish}

  Traps, and how the exam asks: |
    - Sensitivity divides by the actual positives, and precision by the flagged cases.
    - The ROC curve's horizontal axis is 1 less the specificity.
    - Check whether a confusion matrix has the actual classes in its rows or in its columns.
    - ISLR also calls the FPR the Type I error rate, and the sensitivity the power or recall.
    - Rates found on the training data tend to flatter the model.
    - The Hosmer-Lemeshow statistic counts the non-events too.

    Expect a table or a curve from which to find a rate, or a few groups to test.

formulas:
  sensitivity:
    caption: Sensitivity, or true positive rate
    maths: TPR = TP / (TP + FN)
    where: $TP$ and $FN$ count the true positives and the false negatives.
  specificity:
    caption: Specificity
    maths: '"specificity" = TN / (TN + FP)'
    where: $TN$ and $FP$ count the true negatives and the false positives.
  precision:
    caption: Precision
    maths: '"precision" = TP / (TP + FP)'
    problem: roc-audit-cutoff
    equals: precision
    with: {TP: "TP[2]", FP: "FP[2]"}
  hosmer:
    caption: Hosmer-Lemeshow statistic
    maths: X^2 = sum((O - E)^2 / (E * (1 - E/n)))
    where: A group of $n$ has $O$ observed and $E$ expected events. With $g$ groups, there are $g - 2$ df.
    problem: hosmer-lemeshow-bands
    equals: HL

examples:
  worked: {problem: roc-audit-cutoff, seed: 1, parts: a}
  finish: {problem: hosmer-lemeshow-bands, seed: 1, parts: b, leave: 1}

figures:
  ranked:
    show: by_class
    caption: Frauds tend to get higher probabilities, but the two classes overlap.
  sliding:
    show: [curve, matrix]
    controls:
      cut: {label: Cut-off, from: 0.05, to: 0.95, by: 0.05}
    states: [{cut: 0.2}, {cut: 0.7}]
    caption: A cut-off of {cut}, which is ringed, flags {TPR:.0%} of the frauds and {FPR:.0%} of the honest claims.

exhibits:
  by_class:
    plot:
      - boxes: [p, 'if(fraud = 1, "Fraud", "Honest")']
    x: Fitted probability of fraud
  at_half:
    cells:
      - [Actual class, Flagged, Not flagged]
      - [Fraud, "TP = {TP_half}", "FN = {FN_half}"]
      - [Honest, "FP = {FP_half}", "TN = {TN_half}"]
  curve:
    plot:
      - {line: [across, up], name: Model}
      - {line: ["[0, 1]", "[0, 1]"], name: Guess}
      - highlight: [FPR, TPR]
    x: False positive rate
    y: True positive rate
  matrix:
    cells:
      - [Actual class, Flagged, Not flagged]
      - [Fraud, "{TP}", "{FN}"]
      - [Honest, "{FP}", "{TN}"]
  grouped:
    table: {Group: "1:g", $n$: "rep(size, g)", $O$: O, $E$: "round(E, 2)"}

given:
  score: {file: injuries.csv, column: score}
  fraud: {file: injuries.csv, column: fraud}
  fit: {model: fraud ~ score, family: binomial}
  cut: 0.2
  g: 4

values:
  n: len(fraud)
  P: sum(fraud)
  N: n - P
  p: field(fit, "fitted")
  frauds: p[fraud = 1]
  honest: p[fraud = 0]
  TP_half: sum(frauds > 0.5)
  FN_half: P - TP_half
  FP_half: sum(honest > 0.5)
  TN_half: N - FP_half
  error: (FN_half + FP_half) / n
  sensitivity_half: TP_half / P
  specificity_half: TN_half / N
  precision_half: TP_half / (TP_half + FP_half)
  levels: join(rev(sort(unique(score))), 0)
  across: "[mean(score[fraud = 0] > s) for s in levels]"
  up: "[mean(score[fraud = 1] > s) for s in levels]"
  auc: mean([mean(honest < s) + mean(honest = s) / 2 for s in frauds])
  TP: sum(frauds > cut)
  FN: P - TP
  FP: sum(honest > cut)
  TN: N - FP
  TPR: TP / P
  FPR: FP / N
  size: n / g
  group: ceil((1:n) / size)
  O: "[sum(fraud[order(p)][group = k]) for k in 1:g]"
  E: "[sum(sort(p)[group = k]) for k in 1:g]"
  X2: sum((O - E)^2 / (E * (1 - E / size)))
  critical: qchisq(0.95, g - 2)
