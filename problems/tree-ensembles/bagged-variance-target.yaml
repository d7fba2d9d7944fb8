format: 1
id: bagged-variance-target
title: Enough trees to steady a bagged prediction
skills: [ensemble.aggregate, ensemble.bagging-concepts]
difficulty: 4

given:
  v: {from: 400, to: 1200, by: 100, symbol: sigma^2, is: positive}
  alike: {from: 0.2, to: 0.6, by: 0.05}
  B_0: {one_of: [4, 5, 10], is: count}
  V_0: {formula: v * (alike + (1 - alike) / B_0), round: 2, is: positive}
  roughly: {from: 18, to: 60}
  T: {formula: v * (alike + (1 - alike) / roughly), round: 0, is: positive}

require:
  - v / B_0 < V_0 < v
  - V_inf < T < v
prefer:
  - 0.1 < mod(B_exact, 1) < 0.9

text: |
  An insurer predicts the cost of a certain policy by averaging bagged regression trees. Over repeated
  training sets and bootstrap samples, each tree's prediction for the policy has variance {v}, and every
  pair of trees' predictions has the same correlation.

  The average of {B_0} trees has variance {V_0}.

steps:
  rho:
    is: correlation
    formula: (B_0 * V_0 / v - 1) / (B_0 - 1)
    why: >-
      A sum of $B$ trees has $B$ variances and $B(B - 1)$ covariances, so their average has variance
      $sigma^2 (1 + (B - 1) rho)/B$. Solve this for $rho$ at the known ensemble.
    mistakes:
      - formula: V_0 / v - 1 / B_0
        says: The part that averaging shrinks is $(1 - rho) sigma^2/B$, not $sigma^2/B$.
  V_inf:
    symbol: V_min
    is: positive
    formula: rho * v
    why: >-
      Rewrite the variance as $rho sigma^2 + (1 - rho) sigma^2/B$. The first term is shared by all the
      trees, so no amount of averaging removes it.
    mistakes:
      - formula: rho^2 * v
        says: The covariance of two trees is $rho sigma^2$. The correlation is not squared.
  B_exact:
    formula: (v - V_inf) / (T - V_inf)
    why: The rest of the variance falls as $1/B$, and it must fit between the floor and the target of {T}.
    mistakes:
      - formula: v / T
        says: That treats the trees as independent, but they come from the same training set.
      - formula: v / (T - V_inf)
        says: Only the unshared variance, $(1 - rho) sigma^2$, is divided by the number of trees.
  B:
    is: count
    formula: ceil(B_exact)
    why: Round up, since one tree fewer would miss the target.

ask:
  - step: V_inf
    prompt: Find the limit of the variance of the average as the number of trees grows.
  - step: B
    prompt: Find the smallest number of trees for which the average has a variance of at most {T}.

lesson: More trees remove only the variance that the trees do not share.
