format: 1
id: boost-unknown-rate
title: Predicting from three boosted stumps
skills: [ensemble.boosting-update, tree.predict]
difficulty: 4

given:
  f_0: {from: 200, to: 320, by: 10, symbol: hat(f)_0, is: positive}
  rate: {from: 0.1, to: 0.4, by: 0.05}
  c_1: {from: 20, to: 40, by: 5, is: positive}
  c_2: {from: 4, to: 8, is: positive}
  a_1: {from: -90, to: -60, by: 2}
  a_2: {from: 110, to: 160, by: 2}
  b_1: {from: 80, to: 110, by: 2}
  b_2: {from: -58, to: -40, by: 2}
  d_1: {from: -38, to: -20, by: 2}
  d_2: {from: 46, to: 78, by: 2}
  age_P: {from: c_1 + 2, to: 70, is: nonnegative}
  age_Q: {from: 3, to: c_1 - 2, is: nonnegative}
  km_P: {from: 1, to: 12, is: nonnegative}
  km_Q: {from: 1, to: 12, is: nonnegative}
  y_P: {from: f_0 + 130, to: f_0 + 260, by: 5, is: positive}
  r_P: {formula: "y_P - f_0 - rate * (a_2 + b_2 + if(km_P < c_2, d_1, d_2))", round: 1}

require:
  - age_Q < c_1 <= age_P
  - 0 < lambda <= 1
prefer:
  - km_P != c_2 and km_Q != c_2

text: |
  A boosted model of fire claim size starts from the training mean, {f_0}. It then adds three trees, each
  fitted to the current residuals and multiplied by the same shrinkage parameter $lambda$. The trees are
  shown before shrinkage. Distance is in kilometres from a fire station.

  **Tree 1**

  {first}

  **Tree 2**

  {second}

  **Tree 3**

  {third}

  Training claim P is for a brick building of age {age_P} at distance {km_P}. Its size is {y_P}, and after
  the three trees its residual (actual minus predicted) is {r_P}.

exhibits:
  first:
    tree: {split: "age < {c_1}", yes: "{a_1}", no: "{a_2}"}
  second:
    tree: {split: timber, yes: "{b_1}", no: "{b_2}"}
  third:
    tree: {split: "distance < {c_2}", yes: "{d_1}", no: "{d_2}"}

steps:
  f_P:
    symbol: hat(f)(P)
    formula: y_P - r_P
    why: The residual is what the model still misses, so it reveals the prediction for P.
  S_P:
    formula: a_2 + b_2 + if(km_P < c_2, d_1, d_2)
    why: Add the three leaves that P reaches. It is not under {c_1} years old, and it is not timber.
  lambda:
    is: probability
    formula: (f_P - f_0) / S_P
    why: The prediction has moved from its starting value by $lambda$ times that sum.
    mistakes:
      - formula: (f_P - f_0) / (S_P / 3)
        says: Boosting adds its trees. It does not average them as bagging does.
  S_Q:
    formula: a_1 + b_2 + if(km_Q < c_2, d_1, d_2)
    why: Send the new building, Q, down the same three trees.
    mistakes:
      - formula: if(km_Q < c_2, d_1, d_2)
        says: The last tree is only a correction to the earlier ones. All three count.
  f_Q:
    symbol: hat(f)(Q)
    formula: f_0 + lambda * S_Q
    why: The starting value is kept whole, and only the trees are shrunk.
    mistakes:
      - formula: f_0 + S_Q
        says: The leaves are shown before shrinkage. Multiply them by $lambda$.
      - formula: lambda * (f_0 + S_Q)
        says: The starting value is not shrunk.

ask:
  - {step: lambda, prompt: Find $lambda$.}
  - step: f_Q
    prompt: Find the model's prediction for a brick building of age {age_Q} at distance {km_Q}.

lesson: A boosted prediction is the starting value plus $lambda$ times the sum of the leaves.
