format: 1
lesson: rate-changes               # its id; never change it, as progress depends on it
title: Effects that multiply
skills: [glm.interpret-coefficients]   # from: srmkit list --skills
requires: [links]                  # ids of the lessons that it builds on
minutes: 6
readings: [Frees 13.2]
practice:                          # problems, easiest first, and the passage that teaches each
  poisson-exposure: From a coefficient to a price

terms:
  relativity: The factor by which a rating variable multiplies the expected cost.

text:                              # passages: the lesson's sections, by title
  From a coefficient to a price: |
    A coefficient of {b} gives a **relativity** of {factor:.2}.

    {curve}

    {worked}

examples:
  worked: {problem: poisson-exposure, seed: 4, parts: a}

figures:
  curve:
    show: growth
    controls:
      b: {label: Coefficient, from: -1, to: 1, by: 0.1}
    states: [{b: 0.3}, {b: -0.5}]
    caption: At {b}, the cost is multiplied by {factor:.2}.

exhibits:
  growth:
    plot: [line: [grid, exp(grid)], highlight: [b, factor]]
    x: Coefficient
    y: Relativity

given:
  b: 0.3

values:
  factor: exp(b)
  grid: seq(-1, 1, 0.05)
