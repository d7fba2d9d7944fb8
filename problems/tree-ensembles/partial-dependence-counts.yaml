format: 1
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
  n_OR: {formula: 1000 - n_YU - n_YR - n_OU, is: count}
  a_1: {from: 900, to: 1100, by: 20, is: nonnegative}
  a_2: {from: 460, to: 560, by: 20, is: nonnegative}
  a_3: {from: 480, to: 600, by: 20, is: nonnegative}
  a_4: {from: 300, to: 360, by: 20, is: nonnegative}
  b_1: {from: a_1 - 60, to: a_1 + 60, by: 20, is: nonnegative}
  b_2: {from: a_3 - 40, to: a_3 + 40, by: 20, is: nonnegative}
  b_3: {from: a_4, to: a_4 + 40, by: 20, is: nonnegative}

require:
  - x_Y < c <= x_O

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
    why: >-
      Partial dependence gives every training policy the same age, lets it keep its own area, and averages
      the predictions. So the urban share of the whole training set is the weight at every age.
    mistakes:
      - formula: 1 / 2
        says: The average is over policies, and the two areas do not have equal numbers of them.
  U_Y:
    formula: (a_1 + b_1) / 2
    why: Average the two trees for an urban driver aged {x_Y}.
  R_Y:
    formula: (a_2 + b_3) / 2
    why: Do the same for a rural driver of that age.
  PD_Y:
    is: positive
    formula: w * U_Y + (1 - w) * R_Y
    why: Mix the two predictions in the proportions of the whole training set.
    mistakes:
      - formula: (n_YU * U_Y + n_YR * R_Y) / (n_YU + n_YR)
        says: >-
          You averaged over the young drivers only. They are mostly urban, so that mixes the effect of area
          into the effect of age.
  PD_O:
    is: positive
    formula: w * (a_3 + b_2) / 2 + (1 - w) * (a_4 + b_3) / 2
    why: Repeat with every age set to {x_O}. The leaves change, but the weights do not.
  gap:
    symbol: Delta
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
  - step: gap
    prompt: By how much does the partial dependence of predicted cost on age fall from age {x_Y} to age {x_O}?

lesson: Partial dependence moves one predictor for everybody, and leaves the others as they are.
