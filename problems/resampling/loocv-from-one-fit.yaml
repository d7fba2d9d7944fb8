format: 1
id: loocv-from-one-fit
title: Leave-one-out error for a straight line
skills: [cv.loocv-press]
difficulty: 4

given:
  centre: {from: 6, to: 12}
  gaps:
    one_of: [[-3, -1, 0, 1, 3], [-4, -2, 0, 2, 4], [-4, -3, 0, 3, 4], [-3, -2, -1, 1, 5], [-5, -1, 1, 2, 3]]
  x: {formula: centre + gaps, is: count}
  y: {formula: "runif(1, 10, 25) + runif(1, 1.5, 3) * x + rnorm(5, 0, 3)", round: 0}
  b1: {formula: sum((x - mean(x)) * y) / sum((x - mean(x))^2), round: 3}
  b0: {formula: mean(y) - b1 * mean(x), round: 3}
  n: {formula: len(x), is: count}

require:
  - all(y > 0)
prefer:
  - abs(res[5]) > 0.5 and CV > 4

text: |
  An agency's expenses $y$ are regressed on its number of staff $x$. Least squares on these five agencies
  gives $hat(y) = {b0} + {b1} x$.

  {agencies}

exhibits:
  agencies:
    table: {Staff $x$: x, Expenses $y$: y}
    across: true

steps:
  res:
    symbol: e
    formula: y - (b0 + b1 * x)
    why: For least squares, one fit is enough. Start from its residuals.
  x_bar:
    formula: mean(x)
    why: An agency's pull on the line depends on how far it is from the centre.
  S_xx:
    formula: sum((x - x_bar)^2)
    why: That distance is measured against the total spread of $x$.
  h:
    formula: 1 / n + (x - x_bar)^2 / S_xx
    why: The leverage is the weight that an agency's own response has in its fitted value.
    mistakes:
      - formula: (x - x_bar)^2 / S_xx
        says: Each leverage also includes $1/n$, from the intercept.
  d:
    sheet: The leave-one-out residual, from the residual $e$ and leverage $h$
    formula: res / (1 - h)
    why: Leaving an agency out removes that pull, so its error grows from the residual to this.
    mistakes:
      - formula: res
        says: Those residuals come from a line that has seen every agency. Divide each by $1 - h$.
      - formula: res / sqrt(1 - h)
        says: The whole of $e/(1 - h)$ is the leave-one-out error, so $1 - h$ is squared along with $e$.
  left_out:
    symbol: hat(y)_((5))
    formula: y[5] - d[5]
    why: The prediction made without the last agency is its response less its leave-one-out error.
  CV:
    sheet: Leave-one-out error, from the leave-one-out residuals $d$
    is: positive
    formula: sum(d^2) / n
    why: Average the squared leave-one-out errors.
    mistakes:
      - formula: sum(d^2)
        says: That total is PRESS. The estimate of the test MSE is its average.

ask:
  - step: left_out
    prompt: Find the prediction at $x = {x[5]}$ from the line fitted without that agency, to two decimals.
    tolerance: 0.03
  - {step: CV, prompt: Find the leave-one-out cross-validation estimate of the test MSE.}

lesson: A leave-one-out error is the residual over $1 - h$, so high-leverage points count for the most.
