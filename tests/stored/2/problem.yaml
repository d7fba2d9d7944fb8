format: 2
id: stored-trend
title: Claims that rise or fall
skills: [ts.autocorrelation]

setup:
  level: {from: 40, to: 60}
  drift:
    scenario: trend
    formula: {rising: 3 * (1:12), falling: -3 * (1:12)}

given:
  trend: {one_of: [rising, falling], read_from: history}
  y: {formula: "level + drift + runif(12, -2, 2)", round: 0}
  recent: {from: 20, to: 60, size: 3, is: positive}
  total: {formula: sum(recent)}
  weight: {from: 0.2, to: 0.8, by: 0.1, is: probability}

draw_order: [trend, level]

require:
  - {test: len(recent) >= 2, says: Give at least two months.}
prefer:
  - level != 50

text: |
  One office's claims by month are plotted.

  {history}

  Another had {recent} claims in its latest months, or {total} in all. It gives the last of them a
  weight of {weight:.1}, and their mean the rest.

exhibits:
  history: {plot: [{points: ["1:12", y]}], x: Month, y: Claims}

steps:
  direction:
    why: Follow the points from left to right.
    choose:
      up: {text: They rise., when: trend = "rising"}
      down: {text: They fall., when: trend = "falling"}
  forecast:
    formula: weight * recent[len(recent)] + (1 - weight) * total / len(recent)
    why: Blend the last month with the mean.

ask:
  - {step: direction, prompt: How do the plotted claims move?}
  - {step: forecast, prompt: Find the second office's forecast.}
