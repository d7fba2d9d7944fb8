format: 1
id: gamma-output-target
title: Reaching a target severity in a gamma GLM
skills: [glm.predict, glm.read-output]
difficulty: 3

given:
  age: {from: 0, to: 15, size: 80}
  van: {formula: "rbinom(80, 1, 0.5)"}
  slope: {from: 0.012, to: 0.02, by: 0.001}
  cost: {formula: "rgamma(80, 12, 1 / (12 * (0.16 + slope * age - 0.06 * van)))", round: 2}
  fit: {model: cost ~ age + van, family: Gamma, link: inverse, data: claims}
  b: {formula: 'printed(fit, "coef")'}
  phi: {formula: 'printed(fit, "dispersion")', is: positive}
  x: {from: 2, to: 12, is: nonnegative}
  target: {from: 3.4, to: 5, by: 0.2, symbol: mu^*, is: positive}

prefer:
  - 3 < x_target < 14 and b[3] < -0.02

text: |
  A gamma GLM for the cost of a claim, in thousands, has the link $g(mu) = 1/mu$. The predictor `age`
  is the vehicle's age in years, and `van` is 1 for a van and 0 for a car.

  {summary}

exhibits:
  summary: {printout: fit, only: [call, coefficients, fit]}

steps:
  eta:
    formula: b[1] + b[2] * x
    why: Call the estimates $b_1$ to $b_3$, by row. A car is the base level, so it needs only the first two.
  mu:
    is: positive
    formula: 1 / eta
    why: The linear predictor is the reciprocal of the mean, so a positive coefficient lowers the cost.
    mistakes:
      - formula: exp(eta)
        says: That inverts a log link, but this model has the inverse link.
  sd_claim:
    symbol: SD(Y)
    is: positive
    formula: sqrt(phi * mu^2)
    why: A gamma response has variance $phi mu^2$, where $phi$ is the printed dispersion parameter.
    mistakes:
      - formula: sqrt(phi * mu)
        says: The gamma variance function is $mu^2$, not $mu$.
      - formula: phi * mu
        says: The dispersion multiplies the variance, so it goes under the root.
  eta_target:
    symbol: eta^*
    formula: 1 / target
    why: To work backwards from a mean, first move it to the link scale, where the model is linear.
  x_target:
    symbol: x^*
    is: positive
    formula: (eta_target - b[1] - b[3]) / b[2]
    why: Take off the intercept and the van coefficient. Age must supply what is left.
    mistakes:
      - formula: (eta_target - b[1]) / b[2]
        says: That is the age for a car. Include the van coefficient.
      - formula: (ln(target) - b[1] - b[3]) / b[2]
        says: You applied a log link. This model is linear in $1/mu$.

ask:
  - step: sd_claim
    prompt: Estimate the standard deviation of a claim's cost, in thousands, for a car aged {x}.
  - step: x_target
    prompt: At what age, not rounded to whole years, is a van's expected claim cost {target} thousand?

lesson: Apply the link to a target mean, and what remains is a linear equation.
