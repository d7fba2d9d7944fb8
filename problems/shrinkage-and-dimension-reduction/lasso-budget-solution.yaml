format: 1
id: lasso-budget-solution
title: Spending a lasso budget on two slopes
skills: [shrink.objective, shrink.closed-form]
difficulty: 5

given:
  a1: {one_of: [20, 30, 40, 60], is: positive}
  a2: {one_of: [5, 10, 15], is: positive}
  c1: {from: 3, to: 7, by: 0.5, is: positive}
  c2: {from: 1.5, to: 4, by: 0.5, is: positive}
  least: {from: 50, to: 200, by: 10, is: positive, symbol: RSS_0}
  s: {from: c1 - 2, to: c1 + c2 - 1.5, by: 0.5, is: positive}

require:
  - s < c1 + c2 and u > 0
prefer:
  - abs(u - s) > 0.05

text: |
  With the intercept at its best value, a regression on two uncorrelated predictors has residual sum of squares

  $$RSS = {least} + {a1} (beta_1 - {c1})^2 + {a2} (beta_2 + {c2})^2$$

  The lasso minimises this subject to $abs(beta_1) + abs(beta_2) <= {s}$. The predictors are not rescaled.

steps:
  excess:
    formula: c1 + c2 - s
    why: >-
      Least squares has $beta_1 = {c1}$ and $beta_2 = -{c2}$. Their absolute values overspend the budget,
      so this much must be cut from the two together.
  u:
    formula: c1 - excess * a2 / (a1 + a2)
    why: >-
      Cuts of $d_1$ and $d_2$ cost ${a1} d_1^2 + {a2} d_2^2$. That is least when the marginal costs match,
      ${a1} d_1 = {a2} d_2$, so $beta_1$ takes the smaller share of the cut. This would leave it at $u$.
    mistakes:
      - formula: c1 * s / (c1 + c2)
        says: The lasso does not scale both slopes by one factor. It cuts where RSS suffers least.
      - formula: c1 - excess * a1 / (a1 + a2)
        says: The shares are swapped. The slope to which RSS is more sensitive is cut less.
  beta_1:
    formula: min(u, s)
    why: If $u$ exceeds the whole budget, $beta_2$ has already reached zero, and the solution is that corner.
    mistakes:
      - formula: u
        when: u > s
        says: That alone is over the budget. Once $beta_2$ reaches zero, every further cut falls on $beta_1$.
  beta_2:
    formula: beta_1 - s
    why: The second slope is negative or zero, and takes what is left of the budget.
  RSS:
    is: positive
    formula: least + a1 * (beta_1 - c1)^2 + a2 * (beta_2 + c2)^2
    why: The budget's price is the rise in RSS above its least squares value.

ask:
  - {step: beta_1, prompt: Find the lasso estimate of $beta_1$.}
  - {step: RSS, prompt: Find the residual sum of squares at the lasso solution.}

lesson: The lasso solution lies on an edge of the diamond or at a corner, where one slope is exactly zero.
