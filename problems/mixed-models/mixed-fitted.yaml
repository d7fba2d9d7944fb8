format: 1
id: mixed-fitted
title: Marginal and conditional fitted values
skills: [lmm.fitted-values]
difficulty: 3

given:
  b0: {from: 20, to: 60, by: 2, symbol: beta_0}
  b1: {from: 1.5, to: 4.0, by: 0.5, symbol: beta_1}
  var_group: {from: 10, to: 40, by: 5, symbol: sigma_b^2, is: positive}
  var_error: {from: 30, to: 90, by: 10, symbol: sigma^2, is: positive}
  x: {from: 1, to: 9, size: 4, distinct: true, sorted: true, is: nonnegative}
  gap: {one_of: [-14, -11, -8, 8, 11, 14]}
  y: {formula: "b0 + b1*x + gap + rnorm(len(x), 0, 4)", round: 0}
  x_new: {from: 2, to: 10, is: nonnegative}

require:
  - all(y > 0)

text: |
  The cost $y$ of a repair at garage $g$ is modelled as $y = beta_0 + beta_1 x + b_g + epsilon$,
  where $x$ is the vehicle's age. The random intercepts $b_g$ have variance {var_group} and the
  errors have variance {var_error}. The fixed effects are estimated as $beta_0 = {b0}$ and
  $beta_1 = {b1}$. One garage has made just these repairs:

  {repairs}

  A vehicle of age {x_new} now arrives at this garage.

exhibits:
  repairs:
    table: {Age $x$: x, Cost $y$: y}
    across: true

steps:
  marginal:
    formula: b0 + b1 * x_new
    why: The marginal value $X beta$ describes an average garage, whose random intercept is 0.
  r:
    formula: y - (b0 + b1 * x)
    why: This garage's record is its residuals from the fixed part.
  n:
    formula: len(y)
    why: Count its repairs.
  Z:
    sheet: The weight that a random intercept gives to a group's mean residual over $n$ rows
    is: probability
    formula: var_group / (var_group + var_error / n)
    why: The record earns a credibility weight, which grows with the number of repairs.
    mistakes:
      - formula: var_group / (var_group + var_error)
        says: The mean of several residuals is less noisy than one. Divide the error variance by their number.
      - formula: 1
        says: That trusts the garage's mean residual fully. The prediction shrinks it towards 0.
  blup:
    symbol: hat(b)
    formula: Z * mean(r)
    why: The best linear unbiased predictor is the mean residual, shrunk by that weight.
  conditional:
    formula: marginal + blup
    why: The conditional value adds the garage's own predicted intercept.

ask:
  - {step: marginal, prompt: Find the marginal fitted cost for the new vehicle.}
  - {step: blup, prompt: Find the BLUP of this garage's random intercept.}
  - {step: conditional, prompt: Find the conditional fitted cost for the new vehicle.}

lesson: Use the conditional value for a group that you have seen, and the marginal value for a new one.
