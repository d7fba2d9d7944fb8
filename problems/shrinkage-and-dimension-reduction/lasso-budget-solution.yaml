format: 2
id: lasso-budget-solution
title: Spending a lasso budget on two slopes
skills: [shrink.objective, shrink.closed-form]
difficulty: 5

given:
  a1: {one_of: [20, 30, 40, 60], is: positive}
  a2: {one_of: [5, 10, 15], is: positive}
  c1: {from: 3, to: 7, by: 0.5, is: positive}
  c2: {from: 1.5, to: 4, by: 0.5, is: positive}
  least: {from: 50, to: 200, by: 10, is: nonnegative, symbol: RSS_0}
  s: {from: c1 - 2, to: c1 + c2 - 1.5, by: 0.5, is: nonnegative}

require:
  - test: s < c1 + c2
    says: >-
      That budget allows the least squares fit itself. Give a smaller one, so that the lasso has something to
      cut.
prefer:
  - u > 0 and abs(u - s) > 0.05

text: |
  With the intercept at its best value, a regression on two uncorrelated predictors has residual sum of squares

  $$RSS = {least} + {a1} (beta_1 - {c1})^2 + {a2} (beta_2 + {c2})^2$$

  The lasso minimises this subject to $abs(beta_1) + abs(beta_2) <= {s}$. The predictors are not rescaled.

steps:
  excess:
    symbol: '"cut"'
    formula: c1 + c2 - s
    written: numbers
    why: >-
      RSS is least at $beta_1 = {c1}$ and $beta_2 = -{c2}$, but their absolute values add up to more than the
      budget. So the two slopes must move towards zero by the excess, in total.
  u:
    formula: c1 - excess * a2 / (a1 + a2)
    written: numbers
    why: >-
      Moving them by $d_1$ and $d_2$ adds ${a1} d_1^2 + {a2} d_2^2$ to RSS. For a fixed total, that is least
      when the marginal costs match, ${a1} d_1 = {a2} d_2$. So $beta_1$ takes a share ${a2}/({a1} + {a2})$ of
      the cut, which gives a trial value $u$.
    mistakes:
      - formula: c1 * s / (c1 + c2)
        says: The lasso does not scale both slopes by one factor. It cuts where RSS suffers least.
      - formula: c1 - excess * a1 / (a1 + a2)
        says: The shares are swapped. The slope to which RSS is more sensitive is cut less.
      - formula: c1 - excess / 2
        says: Equal cuts are best only if RSS is equally sensitive to both slopes.
        feedback_only: true
  beta_1:
    is: nonnegative
    formula: max(0, min(u, s))
    why: A slope stops when it reaches zero, so check that neither has been moved past it.
    tell:
      - when: 0 <= u <= s
        text: >-
          The trial value is not negative, and is within the budget of {s}, so the rest of the budget is left
          for $beta_2$. Neither slope has crossed zero, so the trial value is the estimate of $beta_1$.
      - when: u > s
        text: >-
          The trial value exceeds the whole budget of {s}, which means that $beta_2$ reaches zero first. So
          $beta_1$ takes the whole budget, and $beta_1 = {beta_1}$.
      - when: u < 0
        text: The trial value is negative, so the first slope stops at $beta_1 = 0$.
    mistakes:
      - formula: u
        when: u > s
        says: That alone is over the budget. Once $beta_2$ reaches zero, every further cut falls on $beta_1$.
  beta_2:
    formula: beta_1 - s
    written: numbers
    why: The second slope takes whatever is left of the budget, with a negative sign.
    mistakes:
      - formula: s - beta_1
        says: The second slope is negative, like its least squares value.
        feedback_only: true
  d_1: {formula: c1 - beta_1, hidden: true}
  d_2: {formula: c2 + beta_2, hidden: true}
  RSS:
    is: positive
    formula: least + a1 * d_1^2 + a2 * d_2^2
    written: numbers
    why: The slopes lie {d_1} and {d_2} from their least squares values. Put these gaps into the formula for RSS.

ask:
  - step: beta_1
    prompt: Find the lasso estimate of $beta_1$.
    hints: Start from the least squares slopes. They overspend the budget, so which of them is cheaper to cut?
  - step: RSS
    prompt: Find the residual sum of squares at the lasso solution.
    hints: Find both lasso slopes first. They use up the whole budget, and are cut where RSS suffers least.

lesson: >-
  The lasso cuts the slopes where RSS suffers least. Always check that the cut has not taken one past zero.
