format: 1
id: two-way-cell-means
title: A two-factor experiment on repair costs
skills: [elm.two-way-ancova]
difficulty: 4

given:
  r: {from: 3, to: 6, is: count}
  level: {from: 40, to: 70}
  shop_effect: {from: 2, to: 5}
  car_effect: {from: 2, to: 7, size: 2}
  twist: {one_of: [[1, 1, -2], [2, -1, -1], [2, 1, -3], [-2, 0, 2], [3, -1, -2], [-1, 3, -2], [-3, 0, 3]]}
  by_car: {formula: "level + [-car_effect[1], car_effect[1] - car_effect[2], car_effect[2]]"}
  u: {formula: by_car - shop_effect + twist, is: positive}
  v: {formula: by_car + shop_effect - twist, is: positive}
  noise: {from: 60 * (r - 1), to: 180 * (r - 1)}
  TSS: {formula: "noise + r * sum((join(u, v) - level)^2)", is: positive}
  car: [Small, Medium, Large]

require:
  - SSE > 0

text: |
  An insurer records {r} repairs for each combination of two kinds of garage and three sizes of car. The
  table gives the mean cost in each cell, in hundreds.

  {means}

  The squared deviations of all the individual costs from their overall mean add to {TSS}. Costs are
  independent and normal, with a common variance.

exhibits:
  means:
    table: {Car: car, Network garage $u$: u, Other garage $v$: v}
    across: true

steps:
  m:
    formula: (sum(u) + sum(v)) / 6
    why: The cells are equally large, so the overall mean is the plain mean of the six.
  SS_garage:
    formula: 3 * r * ((mean(u) - m)^2 + (mean(v) - m)^2)
    why: Each kind of garage has $3 r$ repairs, and each repair carries its garage mean's distance from $m$.
    mistakes:
      - formula: r * ((mean(u) - m)^2 + (mean(v) - m)^2)
        says: A garage mean covers three cells, so it stands for $3 r$ repairs.
  c:
    formula: (u + v) / 2
    rows: car
    why: Average over the garages to get the mean for each size of car.
  SS_car:
    formula: 2 * r * sum((c - m)^2)
    why: Each size of car has $2 r$ repairs.
  SS_cells:
    formula: r * (sum((u - m)^2) + sum((v - m)^2))
    why: The model with an interaction fits every cell mean, so it explains all the variation among cells.
  SS_int:
    formula: SS_cells - SS_garage - SS_car
    why: In a balanced design the sums of squares add. The interaction is what the main effects leave.
  SSE:
    formula: TSS - SS_cells
    why: The rest of the total is variation within cells.
  F_garage:
    is: positive
    formula: SS_garage / ((SSE + SS_int) / (6 * r - 4))
    why: >-
      The additive model has 4 coefficients, and the interaction falls into its residual. Two kinds of garage
      give 1 degree of freedom above the line.
    mistakes:
      - formula: SS_garage / (SSE / (6 * r - 6))
        when: abs((SSE + SS_int) / (6 * r - 4) / (SSE / (6 * r - 6)) - 1) > 0.04
        says: That is the error mean square of the model with the interaction.
  F_int:
    is: positive
    formula: (SS_int / 2) / (SSE / (6 * r - 6))
    why: The interaction has $(2 - 1)(3 - 1) = 2$ degrees of freedom, and the error loses one for each cell.
    mistakes:
      - formula: (SS_int / 6) / (SSE / (6 * r - 6))
        says: The interaction's degrees of freedom are $(2 - 1)(3 - 1)$, not the number of cells.
      - formula: (SS_int / 2) / (SSE / (6 * r - 1))
        says: The error loses a degree of freedom for each of the six cell means.

ask:
  - step: F_garage
    prompt: In the model with both main effects and no interaction, find the F statistic for kind of garage.
  - step: F_int
    prompt: Find the F statistic for the interaction between kind of garage and size of car.

lesson: In a balanced design, the variation among cells splits into two main effects and their interaction.
