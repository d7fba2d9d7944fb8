format: 2
id: pareto-policy-limit
title: Raising a liability limit
skills: [life.limited-expected-value]
difficulty: 3

given:
  alpha: {one_of: [2, 3], is: positive}
  theta: {from: 40, to: 200, by: 20, is: positive}
  u0: {one_of: [25, 50, 75, 100], is: positive}
  r: {from: 0.15, to: 0.4, by: 0.05, is: nonnegative}

require:
  - test: alpha > 1
    says: This method needs a shape above 1, so that the mean loss is finite.
  - test: (1 + r) * basic < theta / (alpha - 1)
    says: No limit costs that much more, since even unlimited cover pays only the mean loss.
prefer:
  - (1 + r) * basic < 0.85 * theta / (alpha - 1)

text: |
  A liability loss $X$, in thousands, has a Pareto distribution with survival function

  $$S(x) = ({theta}/(x + {theta}))^{alpha}, x > 0$$

  A policy with limit $u$ pays $min(X, u)$. The basic limit is {u0} thousand.

variables:
  u: {is: positive}

steps:
  limited:
    symbol: E[min(X, u)]
    formula: theta / (alpha - 1) * (1 - (theta / (u + theta))^(alpha - 1))
    why: >-
      Each unit of cover up to $u$ is paid if the loss exceeds it, so integrate $S(x)$ from 0 to $u$. With
      $alpha = {alpha}$ and $theta = {theta}$, an antiderivative is
      $-(theta/(alpha - 1)) (theta/(x + theta))^(alpha - 1)$.
    sheet: Limited expected value of a Pareto loss with $S(x) = (theta/(x + theta))^alpha$
    mistakes:
      - formula: theta / (alpha - 1) * (theta / (u + theta))^(alpha - 1)
        says: That is the expected part of the loss above the limit, which the policy does not pay.
      - formula: theta / (alpha - 1) * (1 - (theta / (u + theta))^alpha)
        says: Integrating changes the power from $alpha$ to $alpha - 1$.
      - formula: >-
          theta / (alpha - 1) * (1 - (theta / (u + theta))^(alpha - 1)) - u * (theta / (u + theta))^alpha
        says: That counts only losses below the limit. Each larger loss is paid $u$.
  basic:
    symbol: E[min(X, u_0)]
    is: positive
    formula: at(limited, u, u0)
    why: Start from the expected payment at the basic limit, $u_0 = {u0}$.
    guide: true
  target:
    symbol: m
    is: positive
    formula: (1 + r) * basic
    why: The new limit must give an expected payment $m$ that is higher by the proportion $r = {r}$.
  ratio:
    symbol: w
    is: probability
    formula: (1 - (alpha - 1) * target / theta)^(1 / (alpha - 1))
    why: >-
      Write $w = theta/(u + theta)$ for the new limit $u$. Then $theta/(alpha - 1) * (1 - w^(alpha - 1)) = m$,
      which can be solved for $w$.
  u_new:
    symbol: u
    is: positive
    formula: theta / ratio - theta
    why: Solve $w = theta/(u + theta)$ for the limit.
    mistakes:
      - formula: (1 + r) * u0
        says: Cost is not proportional to the limit, because few losses reach the higher layers.
      - formula: theta / ratio
        says: That is $u + theta$. Subtract $theta$.
      - formula: u_new - u0
        says: That is the increase in the limit. Add the basic limit.
        feedback_only: true

ask:
  - step: limited
    prompt: Write the expected payment per loss, in thousands, as a function of the limit $u$.
    hints: A limited expected value is an area under the survival function.
  - step: u_new
    prompt: Find the limit, in thousands, at which the expected payment is {r:%} more than at the basic limit.
    hints: Find what the basic limit costs, and raise that. Then ask which limit has the new cost.

lesson: A limited expected value is the area under the survival function, so it grows ever more slowly.
