format: 2
id: poisson-scoring-step
title: One step of Fisher scoring
skills: [glm.estimation]
difficulty: 5

setup:
  truth: {from: 0.25, to: 0.45, by: 0.05}

given:
  x: [0, 1, 2, 3]
  E: {from: 4, to: 15, size: 4, is: positive}
  y: {formula: "rpois(4, E * exp(truth * x))", is: count}
  start: {one_of: [0.1, 0.2, 0.5, 0.6], symbol: b_0}

draw_order: [x, E, truth, y, start]

require:
  - test: any(x != 0)
    says: If every group has x = 0, the counts say nothing about the coefficient.
prefer:
  - 0.08 < abs(U / J) < 0.35 and b_1 > 0.1

text: |
  Claim counts in these hazard groups are independent and Poisson. Group $x$ has mean $mu = E e^(beta x)$,
  where $E$ is the number of claims that a standard table expects. There is no intercept.

  {groups}

  The coefficient $beta$ is estimated by Fisher scoring, from the starting value {start}.

exhibits:
  groups:
    table: {Group $x$: x, Standard claims $E$: E, Observed claims $y$: y}
    across: true

variables:
  beta: {is: real}
  E_i: {is: positive}
  x_i: {is: positive}
  y_i: {is: positive}

steps:
  loglik:
    symbol: ell_i
    formula: y_i * beta * x_i - E_i * exp(beta * x_i)
    why: A Poisson count adds $y ln(mu) - mu$ to the log-likelihood. Drop what is free of $beta$.
  score:
    symbol: U_i
    formula: derivative(loglik, beta)
    why: One group's score is its residual $y - mu$, times its $x$.
    mistakes:
      - formula: y_i * x_i - E_i * exp(beta * x_i)
        says: The chain rule brings a factor $x_i$ out of the exponential too.
  mu:
    formula: E * exp(start * x)
    rows: x
    why: Scoring begins from the means at the starting value, $b_0 = {start}$.
  U:
    formula: sum(x * (y - mu))
    why: Add the groups' scores to get the total score $U$ at the starting value.
    mistakes:
      - formula: sum(y - mu)
        says: That is the score for an intercept. For a slope, weight each residual by its $x$.
  J:
    symbol: I
    is: positive
    formula: sum(x^2 * mu)
    why: >-
      The information $I$ is the variance of the score. Each count has variance $mu$, and enters the score
      times $x$.
    mistakes:
      - formula: sum(x * mu)
        says: Each count enters the score times $x$, so its variance enters the information times $x^2$.
      - formula: sum(x^2 * y)
        says: The variance of a count is its fitted mean. Use that, and not the observed count.
        feedback_only: true
  b_1:
    formula: start + U / J
    why: Step to where the tangent to the score crosses zero. The tangent's slope is $-I$.
    mistakes:
      - formula: start - U / J
        says: The information is minus the score's slope, so the step is added.

ask:
  - step: score
    prompt: Write the contribution to the score for $beta$ of one group, with values $x_i$, $E_i$ and $y_i$.
    hints: >-
      Write the log of one group's Poisson probability, with its mean in terms of $beta$. The score is the
      slope of that.
  - step: b_1
    prompt: Find the estimate of $beta$ after one iteration.
    hints: >-
      A step of scoring needs two numbers at the starting value, which are the slope of the log-likelihood and
      the information.

lesson: Each round of scoring adds the score divided by the information.
