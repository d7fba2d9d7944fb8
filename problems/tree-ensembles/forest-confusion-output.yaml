format: 2
id: forest-confusion-output
title: Reading a random forest's printed summary
skills: [ensemble.out-of-bag]
difficulty: 3

setup:
  lapsed: {formula: "n * runif(1, 0.2, 0.35)", round: 0}
  missed: {formula: "lapsed * runif(1, 0.25, 0.46)", round: 0}

given:
  n: {one_of: [500, 1000, 1250, 2000], is: count}
  B: {one_of: [300, 400, 500, 800], is: count}
  m: {from: 3, to: 5, is: count}
  FP: {formula: "(n - lapsed) * runif(1, 0.04, 0.11)", round: 0, is: count}
  TN: {formula: n - lapsed - FP, is: count}
  rate: {formula: 100 * (FP + missed) / n, round: 2, is: percent-share}
  e_no: {formula: FP / (TN + FP), round: 7, is: probability}

draw_order: [n, B, m, lapsed, FP, missed]

require:
  - test: L >= 1
    says: The first row must leave some policies that lapsed.
  - test: abs(100 * W / n - rate) <= 0.00501
    says: No whole number of errors gives that error rate with this many policies.
  - test: FN >= 0
    says: The error rate must cover at least the errors in the first row.
  - test: TP >= 0
    says: The error rate implies more missed lapses than there are lapses.
  - test: TP + FP > 0
    says: Some policy must be predicted to lapse.

text: |
  A random forest is fitted to {n:,} policies to predict whether a policy lapses. In its confusion matrix,
  rows are actual classes and columns are out-of-bag predictions. One row is hidden.

  {output}

exhibits:
  output:
    verbatim: |2
                     Type of random forest: classification
                           Number of trees: {B}
      No. of variables tried at each split: {m}

              OOB estimate of  error rate: {rate}%
      Confusion matrix:
            No  Yes class.error
      No  {TN:4.0} {FP:4.0}   {e_no:.7}
      Yes    ?    ?           ?

steps:
  W:
    is: count
    formula: round(n * rate / 100, 0)
    why: Every policy gets one out-of-bag prediction, so the error rate applies to all of them.
    tell: The forest misclassifies {rate}% of {n:,} policies, which is {W}.
    guide: How many policies does the forest misclassify?
  FN:
    is: count
    formula: W - FP
    written: numbers
    why: >-
      The first row shows {FP} errors on policies that did not lapse. The other errors are missed lapses, the
      false negatives $FN$.
    mistakes:
      - formula: W
        says: The out-of-bag error counts mistakes in both classes. Take off those in the first row.
  L:
    symbol: '"lapses"'
    is: count
    formula: n - TN - FP
    written: numbers
    why: Every policy that is not in the first row lapsed.
  e_yes:
    symbol: '"class error"'
    is: probability
    formula: FN / L
    written: numbers
    why: A class error is measured along its row, among the policies that are actually in that class.
    mistakes:
      - formula: FN / n
        says: Divide by the policies that lapsed, not by all the policies.
      - formula: FN / (TN + FN)
        says: That divides by the column of predicted non-lapses. A class error uses the row.
      - formula: rate / 100 - e_no
        says: The overall error is a weighted mean of the two class errors, not their sum.
        feedback_only: true
      - formula: 2 * rate / 100 - e_no
        says: The overall error weights the two class errors by the sizes of the classes.
        feedback_only: true
  TP:
    is: count
    formula: L - FN
    written: numbers
    why: The lapses that were not missed were predicted correctly. These are the true positives $TP$.
  share:
    symbol: '"proportion"'
    is: probability
    formula: TP / (TP + FP)
    written: numbers
    why: The policies predicted to lapse make up the `Yes` column, which holds these and the {FP} false alarms.
    mistakes:
      - formula: TP / L
        says: That is the share of actual lapses that are caught. Work down the column, not along the row.
      - formula: (TP + TN) / n
        says: That is the share of all predictions that are right. Use only the `Yes` column.
        feedback_only: true
      - formula: TP / n
        says: Divide by the policies that are predicted to lapse, not by all the policies.
        feedback_only: true

ask:
  - step: e_yes
    prompt: Find the hidden `class.error` for policies that lapsed.
    hints: >-
      Rebuild the hidden row. The overall error rate tells you how many errors the two rows hold between them.
  - step: share
    prompt: Of the policies whose out-of-bag prediction is a lapse, find the proportion that did lapse.
    hints: >-
      Rebuild the hidden row from the overall error rate. Do the predicted lapses make up a row or a column?

lesson: >-
  The out-of-bag error is a weighted mean of the class errors, and can hide a poor one for the rarer class.
