format: 1
id: bagged-missing-leaf
title: Predicting from three bagged trees
skills: [ensemble.aggregate, tree.predict]
difficulty: 3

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
  lost: {from: 690, to: 960, by: 10}
  age_P: {from: 18, to: c_1 - 1, is: nonnegative}
  age_Q: {from: c_1 + 1, to: 66, is: nonnegative}
  car_P: {from: 1, to: 12, is: nonnegative}
  car_Q: {from: 1, to: 12, is: nonnegative}
  total: {formula: "a_1 + if(car_P < k, b_1, b_3) + lost"}
  f_P: {formula: total / 3, round: 0, symbol: hat(f)(P), is: positive}

require:
  - age_P < c_1 <= age_Q and c_1 < c_2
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
    formula: a_1
    why: Start with P, whose prediction is known. Its driver is under {c_1}, which settles tree 1.
  P_2:
    formula: if(car_P < k, b_1, b_3)
    why: Its driver is also under {c_2}, so in tree 2 the age of the car decides.
  L:
    is: positive
    formula: 3 * f_P - P_1 - P_2
    why: P is urban, so it reaches the lost leaf. Bagging averages, so its leaves add to 3 times its prediction.
    mistakes:
      - formula: 2 * f_P - (P_1 + P_2) / 2
        says: Each tree has a weight of one third. The first two together count twice as much as the third.
      - formula: f_P
        says: The prediction for P is the mean of three leaves, not the value of the last one.
  Q_1:
    formula: if(car_Q < k, a_2, a_3)
    why: Now take Q. Its driver is not under {c_1}, so tree 1 goes on to the age of the car.
    mistakes:
      - formula: if(car_Q < k, a_3, a_2)
        says: In tree 1 you took the wrong branch at the age of the car.
  Q_2:
    formula: if(car_Q >= k, b_3, age_Q < c_2, b_1, b_2)
    why: Tree 2 asks about the car first, and about the driver only if the car is under {k}.
  f_Q:
    symbol: hat(f)(Q)
    is: positive
    formula: (Q_1 + Q_2 + L) / 3
    why: Q is urban too, so it shares the lost leaf with P.
    mistakes:
      - formula: (Q_1 + Q_2) / 2
        says: The third tree still counts. Its lost leaf can be recovered from policy P.

ask:
  - {step: L, prompt: Find the value of the lost leaf.}
  - {step: f_Q, prompt: Find the model's prediction for policy Q.}

lesson: A bagged prediction is the plain mean of one leaf from each tree.
