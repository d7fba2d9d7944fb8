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
      Each unit of cover up to $u$ is paid if the loss exceeds it, so integrate $S(x)$ from 0 to $u$. This
      Pareto has shape $alpha = {alpha}$ and scale $theta = {theta}$, and an antiderivative of $S(x)$ is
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
  power: {formula: alpha - 1, hidden: true}
  mean_loss: {formula: theta / (alpha - 1), hidden: true}
  basic:
    symbol: E[min(X, u_0)]
    is: positive
    formula: at(limited, u, u0)
    why: Start from the expected payment at the basic limit, by putting $u = {u0}$.
    tell:
      - when: alpha = 2
        text: That gives ${mean_loss} (1 - {theta}/({u0} + {theta})) = {basic}$.
      - when: alpha != 2
        text: That gives ${mean_loss} (1 - ({theta}/({u0} + {theta}))^{power}) = {basic}$.
    guide: Find the expected payment, in thousands, at the basic limit.
  uplift: {formula: 1 + r, hidden: true}
  target:
    symbol: E[min(X, u)]
    is: positive
    formula: uplift * basic
    written: numbers
    why: The new limit $u$ must give an expected payment that is {r:%} higher.
  ratio:
    is: probability
    formula: (1 - (alpha - 1) * target / theta)^(1 / (alpha - 1))
    why: Set the formula for the expected payment equal to that, and isolate the fraction that holds $u$.
    tell:
      - when: alpha = 2
        text: >-
          From ${mean_loss} (1 - {theta}/(u + {theta})) = {target}$, we get
          ${theta}/(u + {theta}) = 1 - {target}/{mean_loss} = {ratio}$.
      - when: alpha != 2
        text: >-
          From ${mean_loss} (1 - ({theta}/(u + {theta}))^{power}) = {target}$, we get
          ${theta}/(u + {theta}) = (1 - {target}/{mean_loss})^(1/{power}) = {ratio}$.
  u_new:
    symbol: u
    is: positive
    formula: theta / ratio - theta
    written: numbers
    why: Solve for the limit $u$, in thousands.
    mistakes:
      - formula: (1 + r) * u0
        says: Cost is not proportional to the limit, because few losses reach the higher layers.
      - formula: theta / ratio
        says: That is $u + theta$. Subtract $theta$.
      - formula: u_new - u0
        says: That is the increase in the limit. Add the basic limit.
        feedback_only: true
  rise:
    formula: 100 * (u_new / u0 - 1)
    why: Only the larger losses reach the added cover.
    tell: So the limit must rise by {rise:.0}% to raise the expected payment by {r:%}.

ask:
  - step: limited
    prompt: Write the expected payment per loss, in thousands, as a function of the limit $u$.
    hints: A limited expected value is an area under the survival function.
  - step: u_new
    prompt: Find the limit, in thousands, at which the expected payment is {r:%} more than at the basic limit.
    hints: Find what the basic limit costs, and raise that. Then ask which limit has the new cost.

lesson: A limited expected value is the area under the survival function, so it grows ever more slowly.
