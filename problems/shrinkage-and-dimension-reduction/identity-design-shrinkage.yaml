format: 1
id: identity-design-shrinkage
title: Ridge and lasso with one parameter for each observation
skills: [shrink.closed-form]
difficulty: 3

given:
  j: [1, 2, 3, 4, 5]
  penalty: {one_of: [3, 4, 7, 9]}
  first: {formula: "runif(1, 1.2, 2) * penalty", round: 0}
  rest:
    formula: penalty * sample([runif(1, 0.1, 0.4), -runif(1, 0.1, 0.4), runif(1, 0.6, 1.4)], 3)
    round: 1
  second: {formula: "-penalty * runif(1, 0.65, 1.5)", round: 1}
  y: {formula: "join(first, second, rest)"}
  ridge: {formula: "y[1] / (1 + penalty)", round: 3, symbol: hat(beta)_1^R}

require:
  - 0 < ridge / y[1] < 1

text: |
  Five territories' loss ratios differ from plan by the amounts $y_j$, in points. The model is
  $y_j = beta_j + epsilon_j$, with no intercept.

  {deviations}

  Ridge regression minimises $sum((y_j - beta_j)^2) + lambda sum(beta_j^2)$, and estimates $beta_1$ as {ridge}.

  The lasso minimises $sum((y_j - beta_j)^2) + lambda sum(abs(beta_j))$, with the same $lambda$.

exhibits:
  deviations:
    table: {Territory $j$: j, $y_j$: y}
    across: true

steps:
  lambda:
    is: positive
    formula: y[1] / ridge - 1
    why: Each coefficient can be found on its own. For ridge, a zero derivative gives $y_j/(1 + lambda)$.
    mistakes:
      - formula: y[1] / ridge
        says: Ridge divides by $1 + lambda$, not by $lambda$.
  t:
    formula: lambda / 2
    why: >-
      For the lasso, a gap $d$ between $y_j$ and $beta_j$ raises the squared error at rate $2 d$, while
      shrinking lowers the penalty at rate $lambda$. They balance at this gap.
    mistakes:
      - formula: lambda
        says: The squared error has derivative $2 d$, so the lasso shrinks by $lambda/2$.
  beta:
    symbol: hat(beta)
    formula: if(y > t, y - t, y < -t, y + t, 0)
    rows: j
    why: Each estimate moves that far towards zero, and stops if it gets there.
    mistakes:
      - formula: y - sign(y) * t
        says: An estimate stops at zero. It does not cross to the other side.
      - formula: if(abs(y) > t, y - t, 0)
        says: Shrinking moves a negative estimate up, towards zero.
  second_lasso:
    symbol: hat(beta)_2^L
    is: percent
    formula: beta[2]
    why: Territory 2's estimate keeps the sign of its observation.
  J:
    is: positive
    formula: sum((y - beta)^2) + lambda * sum(abs(beta))
    why: Put the estimates back into the lasso's criterion.
    mistakes:
      - formula: sum((y - beta)^2)
        says: That is only the residual sum of squares. Add the penalty.

ask:
  - {step: second_lasso, prompt: Find the lasso estimate of $beta_2$.}
  - {step: J, prompt: Find the minimum value of the lasso's criterion.}

lesson: Ridge shrinks every estimate by one factor, and the lasso by one amount, stopping at zero.
