format: 2
id: bagged-missing-leaf
title: Predicting from three bagged trees
skills: [ensemble.aggregate, tree.predict]
difficulty: 3

setup:
  lost: {from: 690, to: 960, by: 10}
  total: {formula: "if(age_P < c_1, a_1, car_P < k, a_2, a_3) + if(car_P >= k, b_3, age_P < c_2, b_1, b_2) + lost"}

given:
  c_1: {from: 25, to: 35, by: 5, is: positive}
  c_2: {from: 40, to: 55, by: 5, is: positive}
  k: {from: 5, to: 8, is: positive}
  a_1: {from: 760, to: 900, by: 10, is: nonnegative}
  a_2: {from: 540, to: 660, by: 10, is: nonnegative}
  a_3: {from: 340, to: 460, by: 10, is: nonnegative}
  b_1: {from: 700, to: 840, by: 10, is: nonnegative}
  b_2: {from: 500, to: 620, by: 10, is: nonnegative}
  b_3: {from: 320, to: 440, by: 10, is: nonnegative}
  d_1: {from: 560, to: 680, by: 10, is: nonnegative}
  d_2: {from: 300, to: 420, by: 10, is: nonnegative}
  age_P: {from: 18, to: c_1 - 1, is: nonnegative}
  age_Q: {from: c_1 + 1, to: 66, is: nonnegative}
  car_P: {from: 1, to: 12, is: nonnegative}
  car_Q: {from: 1, to: 12, is: nonnegative}
  f_P: {formula: total / 3, round: 0, symbol: hat(f)(P), is: positive}

draw_order: [c_1, c_2, k, a_1, a_2, a_3, b_1, b_2, b_3, d_1, d_2, lost, age_P, age_Q, car_P, car_Q]

require:
  - test: L >= 0
    says: The prediction for P is too low for its first two leaves, since the lost leaf cannot be negative.
prefer:
  - car_P != k and car_Q != k and age_Q != c_2

text: |
  A bagged model of annual claim cost has three regression trees. One leaf's value is lost.

  **Tree 1**

  {first}

  **Tree 2**

  {second}

  **Tree 3**

  {third}

  - Policy P is urban, with a driver aged {age_P} and a car aged {car_P}. The model predicts {f_P} for it.
  - Policy Q is urban, with a driver aged {age_Q} and a car aged {car_Q}.

exhibits:
  first:
    tree:
      split: "driver age < {c_1}"
      yes: "{a_1}"
      no: {split: "car age < {k}", yes: "{a_2}", no: "{a_3}"}
  second:
    tree:
      split: "car age < {k}"
      yes: {split: "driver age < {c_2}", yes: "{b_1}", no: "{b_2}"}
      no: "{b_3}"
  third:
    tree:
      split: urban
      yes: "?"
      no: {split: "driver age < {c_1}", yes: "{d_1}", no: "{d_2}"}

steps:
  P_1:
    formula: if(age_P < c_1, a_1, car_P < k, a_2, a_3)
    why: Policy P's prediction is known, so start by sending P down each tree.
    tell:
      - when: age_P < c_1
        text: In tree 1, its driver is under {c_1}, which leads to the leaf {P_1}.
      - when: age_P >= c_1 and car_P < k
        text: In tree 1, its driver is not under {c_1} and its car is under {k}, which leads to the leaf {P_1}.
      - when: age_P >= c_1 and car_P >= k
        text: >-
          In tree 1, its driver is not under {c_1} and its car is not under {k}, which leads to the leaf
          {P_1}.
  P_2:
    formula: if(car_P >= k, b_3, age_P < c_2, b_1, b_2)
    why: Tree 2 asks first about P's car.
    tell:
      - when: car_P >= k
        text: It is not under {k}, which leads to the leaf {P_2}.
      - when: car_P < k and age_P < c_2
        text: It is under {k}, and the driver is under {c_2}, which leads to the leaf {P_2}.
      - when: car_P < k and age_P >= c_2
        text: It is under {k}, but the driver is not under {c_2}, which leads to the leaf {P_2}.
  L:
    is: nonnegative
    formula: 3 * f_P - P_1 - P_2
    written: numbers
    why: >-
      P is urban, so in tree 3 it reaches the lost leaf, $L$. A bagged prediction is the mean of the three
      leaves, so they add up to 3 times P's prediction.
    mistakes:
      - formula: 2 * f_P - (P_1 + P_2) / 2
        says: Each tree has a weight of one third. The first two together count twice as much as the third.
      - formula: f_P
        says: The prediction for P is the mean of three leaves, not the value of the last one.
      - formula: f_P - P_1 - P_2
        says: Bagging averages its trees, so the three leaves add up to 3 times the prediction.
        feedback_only: true
  Q_1:
    formula: if(age_Q < c_1, a_1, car_Q < k, a_2, a_3)
    why: Send policy Q down each tree.
    tell:
      - when: age_Q < c_1
        text: In tree 1, its driver is under {c_1}, which leads to the leaf {Q_1}.
      - when: age_Q >= c_1 and car_Q < k
        text: In tree 1, its driver is not under {c_1} and its car is under {k}, which leads to the leaf {Q_1}.
      - when: age_Q >= c_1 and car_Q >= k
        text: >-
          In tree 1, its driver is not under {c_1} and its car is not under {k}, which leads to the leaf
          {Q_1}.
    mistakes:
      - formula: if(car_Q < k, a_3, a_2)
        when: age_Q >= c_1
        says: In tree 1 you took the wrong branch at the age of the car.
  Q_2:
    formula: if(car_Q >= k, b_3, age_Q < c_2, b_1, b_2)
    why: Tree 2 asks first about Q's car.
    tell:
      - when: car_Q >= k
        text: It is not under {k}, which leads to the leaf {Q_2}.
      - when: car_Q < k and age_Q < c_2
        text: It is under {k}, and the driver is under {c_2}, which leads to the leaf {Q_2}.
      - when: car_Q < k and age_Q >= c_2
        text: It is under {k}, but the driver is not under {c_2}, which leads to the leaf {Q_2}.
    mistakes:
      - formula: if(age_Q < c_2, b_2, b_1)
        when: car_Q < k
        says: In tree 2 you took the wrong branch at the age of the driver.
        feedback_only: true
  f_Q:
    symbol: hat(f)(Q)
    is: nonnegative
    formula: (Q_1 + Q_2 + L) / 3
    written: numbers
    why: Q is urban, so in tree 3 it reaches the same leaf as P. Its prediction is the mean of its three leaves.
    mistakes:
      - formula: (Q_1 + Q_2) / 2
        says: The third tree still counts. Its lost leaf can be recovered from policy P.
      - formula: Q_1 + Q_2 + L
        says: That is the sum of the three leaves. Bagging takes their mean.
        feedback_only: true
      - formula: (Q_1 + Q_2 + if(age_Q < c_1, d_1, d_2)) / 3
        says: Q is urban, so in tree 3 it takes the yes branch.
        feedback_only: true

ask:
  - step: L
    prompt: Find the value of the lost leaf.
    hints: Which policy reaches the lost leaf and has a known prediction? Recall how bagging combines its trees.
  - step: f_Q
    prompt: Find the model's prediction for policy Q.
    hints: Q needs one leaf from each tree. If it reaches the lost one, policy P can supply that value.

lesson: A bagged prediction is the plain mean of one leaf from each tree.
