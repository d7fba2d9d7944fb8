format: 2
id: explain-a-residual-plot
title: Reporting on a residual plot
skills: [diag.residual-plots, coursework/written-answers]
difficulty: 3

setup:
  n: 90
  # Evenly spread x and bounded noise keep chance from faking a pattern.
  x: {formula: "((1:n) - runif(n)) / n", round: 3}
  noise: {formula: "runif(n, -1, 1)"}
  error:
    scenario: pattern
    formula:
      cup: 0.7 * noise + 14 * (x - 0.5)^2
      arch: 0.7 * noise - 14 * (x - 0.5)^2
      funnel: noise * (0.1 + 3 * x^1.5)
  scale: {from: 20, to: 90, by: 5}
  y: {formula: scale * (10 + 16*x + error), round: 0}
  fit: {model: y ~ x}

given:
  pattern: {one_of: [cup, arch, funnel], read_from: plot}
  fitted: {formula: 'field(fit, "fitted")', round: 1}
  residual: {formula: 'field(fit, "residuals")', round: 1}

text: |
  An analyst regresses the cost of a fire claim on the building's floor area by least squares, and plots the
  residuals.

  {plot}

exhibits:
  plot:
    plot:
      - hline: 0
      - points: [fitted, residual]
    x: Fitted value
    y: Residual

steps:
  report:
    why: A sound model leaves a level band of even width. Follow the band's level from left to right, and then its width.
    model_answer:
      - when: pattern = "cup"
        text: The residuals form a U, above zero at both ends and below it in the middle.
      - when: pattern = "arch"
        text: The residuals form an arch, below zero at both ends and above it in the middle.
      - when: pattern != "funnel"
        text: The mean cost is therefore not linear in floor area.
      - when: pattern = "cup"
        text: The line predicts too little for small and large buildings, and too much for those between.
      - when: pattern = "arch"
        text: The line predicts too much for small and large buildings, and too little for those between.
      - when: pattern != "funnel"
        text: I would add the square of floor area, or transform a variable, and plot the residuals again.
      - when: pattern = "funnel"
        text: >-
          The residuals stay centred on zero, but fan out to the right. The error variance is therefore not
          constant, and rises with the mean. The slope is still unbiased, but the usual standard errors and
          intervals cannot be trusted. I would model the log of cost, or use weighted least squares.
    rubric:
      - text:
          - {when: pattern != "funnel", text: Describes the curve in the residuals.}
          - {when: pattern = "funnel", text: Describes the spread as growing with the fitted value.}
      - text:
          - {when: pattern != "funnel", text: Names linearity of the mean as the assumption that fails.}
          - {when: pattern = "funnel", text: Names constant variance as the assumption that fails.}
      - text:
          - {when: pattern != "funnel", text: Says that predictions are biased over parts of the range.}
          - {when: pattern = "funnel", text: "Says that standard errors, tests or intervals are unreliable."}
      - text:
          - {when: pattern != "funnel", text: "Proposes a squared term, a spline or a transformation."}
          - {when: pattern = "funnel", text: "Proposes a log or root of cost, weights, robust errors or a suitable GLM."}

ask:
  - step: report
    prompt: >-
      Describe the pattern in the plot. Say which assumption of the model it calls into question, why that
      matters, and what you would try next.

lesson: A diagnosis has four parts, which are the pattern, the assumption, the harm and the remedy.
