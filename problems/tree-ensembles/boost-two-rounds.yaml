format: 1
id: boost-two-rounds
title: Two rounds of boosting by hand
skills: [ensemble.boosting-update, tree.leaf-values]
difficulty: 4

given:
  policy: [P, Q, R, S, T, U]
  area: [urban, urban, urban, rural, rural, rural]
  driver: [young, young, older, young, older, older]
  lambda: {one_of: [0.3, 0.4, 0.5, 0.6], is: probability}
  base: {from: 12, to: 40}
  effect: {from: 20, to: 36}
  y:
    formula: base + effect * ((area = "urban") + 0.8 * (driver = "young")) + runif(6, -3, 3)
    round: 0
    is: nonnegative

require:
  # Each stated split is the one that the tree would choose.
  - abs(U_1 - R_1) > abs(mean(y[driver = "young"]) - mean(y[driver = "older"]))
  - abs(Y_2 - O_2) > (1 - lambda) * abs(U_1 - R_1)

text: |
  Regression trees with one split each are boosted on the claim costs $y$ of six policies, under squared
  error.

  {data}

  The model starts at $hat(f) = 0$, and the shrinkage parameter is $lambda = {lambda}$. The first tree splits
  on area, and the second on driver.

exhibits:
  data:
    table: {Policy: policy, Area: area, Driver: driver, Cost $y$: y}

steps:
  U_1:
    formula: mean(y[area = "urban"])
    why: The model starts at 0, so the first tree is fitted to the costs themselves. This is its urban leaf.
  R_1:
    formula: mean(y[area = "rural"])
    why: And this is its rural leaf.
  f_1:
    symbol: hat(f)_1
    formula: if(area = "urban", lambda * U_1, lambda * R_1)
    rows: policy
    why: The model takes on only a fraction of the tree, which leaves work for later trees.
  r:
    formula: y - f_1
    rows: policy
    why: What the model has not yet explained becomes the response for the second tree.
    mistakes:
      - formula: y - f_1 / lambda
        says: The residuals are updated by the shrunken tree. You subtracted the whole of it.
      - formula: y
        says: The second tree is fitted to the residuals, not to the original costs.
  Y_2:
    formula: mean(r[driver = "young"])
    why: The second tree's leaves are mean residuals. First, the young drivers.
  O_2:
    formula: mean(r[driver = "older"])
    why: Then the older drivers.
  f_new:
    symbol: hat(f)_2
    is: positive
    formula: lambda * (U_1 + O_2)
    why: An older urban driver collects one shrunken leaf from each tree.
    mistakes:
      - formula: lambda * U_1 + O_2
        says: The second tree is shrunk too.
      - formula: lambda * U_1 + lambda^2 * O_2
        says: Every tree is multiplied by the same $lambda$. The shrinkage does not compound.

ask:
  - {step: Y_2, prompt: "Find the second tree's value for a young driver, before it is shrunk."}
  - {step: f_new, prompt: Find the boosted prediction for an older urban driver after two trees.}

lesson: Fit the residuals, add a fraction of that fit, and take the same fraction off the residuals.
