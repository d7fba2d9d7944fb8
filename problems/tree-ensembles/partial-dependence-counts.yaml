format: 2
id: partial-dependence-counts
title: Partial dependence from two trees
skills: [ensemble.importance, ensemble.aggregate]
difficulty: 4

given:
  c: {one_of: [25, 30], is: positive}
  x_Y: {from: 19, to: c - 2, is: nonnegative}
  x_O: {from: 40, to: 60, by: 5, is: nonnegative}
  n_YU: {from: 140, to: 220, by: 10, is: count}
  n_YR: {from: 30, to: 70, by: 10, is: count}
  n_OU: {from: 120, to: 240, by: 10, is: count}
  n_OR: {formula: 1000 - n_YU - n_YR - n_OU, is: count, settable: true}
  a_1: {from: 900, to: 1100, by: 20, is: nonnegative}
  a_2: {from: 460, to: 560, by: 20, is: nonnegative}
  a_3: {from: 480, to: 600, by: 20, is: nonnegative}
  a_4: {from: 300, to: 360, by: 20, is: nonnegative}
  b_1: {from: a_1 - 60, to: a_1 + 60, by: 20, is: nonnegative}
  b_2: {from: a_3 - 40, to: a_3 + 40, by: 20, is: nonnegative}
  b_3: {from: a_4, to: a_4 + 40, by: 20, is: nonnegative}

require:
  - test: x_Y < c <= x_O
    says: The first age must be below the trees' split point, and the second at or above it.
  - test: n_YU + n_YR > 0 and n_OU + n_OR > 0 and n_YU + n_OU > 0 and n_YR + n_OR > 0
    says: The trees need training policies in both age groups and both areas.

text: |
  A bagged model averages two regression trees to predict claim cost from driver age and area.

  **Tree 1**

  {first}

  **Tree 2**

  {second}

  The numbers of training policies are:

  {counts}

exhibits:
  first:
    tree:
      split: "age < {c}"
      yes: {split: urban, yes: "{a_1}", no: "{a_2}"}
      no: {split: urban, yes: "{a_3}", no: "{a_4}"}
  second:
    tree:
      split: urban
      yes: {split: "age < {c}", yes: "{b_1}", no: "{b_2}"}
      no: "{b_3}"
  counts:
    cells:
      - [Age, Urban, Rural]
      - ["Under {c}", "{n_YU}", "{n_YR}"]
      - ["{c} and over", "{n_OU}", "{n_OR}"]

steps:
  w:
    is: probability
    formula: (n_YU + n_OU) / (n_YU + n_YR + n_OU + n_OR)
    written: numbers
    why: >-
      Partial dependence gives every training policy the same age, lets it keep its own area, and averages the
      predictions. So at every age, the weight on the urban prediction is the urban share $w$ of the whole
      training set.
    mistakes:
      - formula: 1 / 2
        says: The average is over policies, and the two areas do not have equal numbers of them.
  R_Y: {formula: (a_2 + b_3) / 2, hidden: true}
  U_Y:
    formula: (a_1 + b_1) / 2
    why: At age {x_Y}, a policy's prediction is the mean of its leaves in the two trees.
    tell: An urban policy gets $({a_1} + {b_1})/2 = {U_Y}$, and a rural one gets $({a_2} + {b_3})/2 = {R_Y}$.
  rural: {formula: 1 - w, hidden: true}
  PD_Y:
    symbol: PD_young
    is: nonnegative
    formula: w * U_Y + rural * R_Y
    written: numbers
    why: The partial dependence $PD$ mixes the two predictions in the proportions of the whole training set.
    mistakes:
      - formula: (n_YU * U_Y + n_YR * R_Y) / (n_YU + n_YR)
        says: >-
          You averaged over the young drivers only. They are mostly urban, so that mixes the effect of area
          into the effect of age.
      - formula: w * a_1 + (1 - w) * a_2
        says: That uses tree 1 alone. The model is the mean of both trees.
        feedback_only: true
      - formula: w * (a_1 + b_1) + (1 - w) * (a_2 + b_3)
        says: Bagging averages the two trees. It does not add them.
        feedback_only: true
  R_O: {formula: (a_4 + b_3) / 2, hidden: true}
  U_O:
    formula: (a_3 + b_2) / 2
    why: Now set every age to {x_O}, and send the policies down the two trees again.
    tell: An urban policy gets $({a_3} + {b_2})/2 = {U_O}$, and a rural one gets $({a_4} + {b_3})/2 = {R_O}$.
  PD_O:
    symbol: PD_older
    is: nonnegative
    formula: w * U_O + rural * R_O
    written: numbers
    why: Every policy keeps its area, so the weights are still the shares of the whole training set.
  gap:
    symbol: '"fall"'
    formula: PD_Y - PD_O
    why: With the mix of areas held fixed, the difference is due to age alone.
    mistakes:
      - formula: >-
          (n_YU * U_Y + n_YR * R_Y) / (n_YU + n_YR)
          - (n_OU * (a_3 + b_2) + n_OR * (a_4 + b_3)) / (2 * (n_OU + n_OR))
        says: That compares the actual young and older drivers, who differ in area as well as in age.

ask:
  - step: PD_Y
    prompt: Find the partial dependence of predicted cost on age, without centring, at age {x_Y}.
    hints: >-
      Imagine giving every training policy this age and changing nothing else. What would the model predict
      for each?
  - step: gap
    prompt: By how much does the partial dependence of predicted cost on age fall from age {x_Y} to age {x_O}?
    hints: >-
      Give every training policy first one age and then the other. Does the mix of areas change between the
      two?

lesson: Partial dependence moves one predictor for everybody, and leaves the others as they are.
