format: 2
id: survey
title: A survey
skills: [ols.read-output]
setup:
  rows: 30
given:
  x: {from: 1, to: 20, by: 0.5, size: rows}
  zone: {one_of: ["north, far", südlich], size: rows}
  y: {formula: "3 + 2 * x + rnorm(rows, 0, 2)", round: 2}
  fit: {model: y ~ x}
text: |
  Regress `y` on `x`.

  {survey}
exhibits:
  survey: {data: {x: x, zone: zone, y: y}}
steps:
  slope: {formula: 'field(fit, "coef")[2]', why: Fit the line., tell: "The slope is {slope}."}
  meaning:
    why: Think of two groups.
    model_answer: The mean rises by {slope} for each unit.
    rubric:
      - Speaks of the mean.
      - {text: "Gives the size, {slope}.", points: 1.5}
  rise: {formula: 10 * slope, why: Take ten units.}
ask:
  - {step: slope, prompt: Find the slope.}
  - {step: meaning, prompt: Interpret the slope.}
  - {step: rise, prompt: Find the rise over ten units.}
