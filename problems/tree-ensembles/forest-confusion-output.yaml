format: 1
id: forest-confusion-output
title: Reading a random forest's printed summary
skills: [ensemble.out-of-bag]
difficulty: 3

given:
  n: {one_of: [500, 1000, 1250, 2000], is: count}
  B: {one_of: [300, 400, 500, 800], is: count}
  m: {from: 3, to: 5, is: count}
  lapsed: {formula: "n * runif(1, 0.2, 0.35)", round: 0}
  FP: {formula: "(n - lapsed) * runif(1, 0.04, 0.11)", round: 0, is: count}
  TN: {formula: n - lapsed - FP, is: count}
  missed: {formula: "lapsed * runif(1, 0.25, 0.46)", round: 0}
  rate: {formula: 100 * (FP + missed) / n, round: 2, is: percent}
  e_no: {formula: FP / (TN + FP), round: 7, is: probability}

require:
  - FN >= 0 and TP >= 0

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
    formula: n * rate / 100
    why: >-
      Each policy gets one vote of the trees that never saw it, so the error rate applies to all the
      policies.
  FN:
    is: count
    formula: W - FP
    why: The first row shows the errors on policies that stayed. The other errors are missed lapses.
    mistakes:
      - formula: W
        says: The out-of-bag error counts mistakes in both classes. Take off those in the first row.
  L:
    is: count
    formula: n - TN - FP
    why: Every policy that is not in the first row lapsed.
  e_yes:
    is: probability
    formula: FN / L
    why: A class error is measured along its row, among the policies that are actually in that class.
    mistakes:
      - formula: FN / n
        says: Divide by the policies that lapsed, not by all the policies.
      - formula: FN / (TN + FN)
        says: That divides by the column of predicted non-lapses. A class error uses the row.
  TP:
    is: count
    formula: L - FN
    why: The lapses that were not missed were predicted correctly.
  share:
    is: probability
    formula: TP / (TP + FP)
    why: The policies that are predicted to lapse make up the `Yes` column, false alarms included.
    mistakes:
      - formula: TP / L
        says: That is the share of actual lapses that are caught. Work down the column, not along the row.

ask:
  - {step: e_yes, prompt: "Find the hidden `class.error` for policies that lapsed."}
  - step: share
    prompt: Of the policies whose out-of-bag prediction is a lapse, find the proportion that did lapse.

lesson: >-
  The out-of-bag error is a weighted mean of the class errors, and can hide a poor one for the rarer class.
