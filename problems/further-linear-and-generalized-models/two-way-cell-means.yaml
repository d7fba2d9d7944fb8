format: 2
id: two-way-cell-means
title: A two-factor experiment on repair costs
skills: [elm.two-way-ancova]
difficulty: 4

setup:
  level: {from: 40, to: 70}
  shop_effect: {from: 2, to: 5}
  car_effect: {from: 2, to: 7, size: 2}
  twist: {one_of: [[1, 1, -2], [2, -1, -1], [2, 1, -3], [-2, 0, 2], [3, -1, -2], [-1, 3, -2], [-3, 0, 3]]}
  by_car: {formula: "level + [-car_effect[1], car_effect[1] - car_effect[2], car_effect[2]]"}
  noise: {from: 60 * (r - 1), to: 180 * (r - 1)}

given:
  r: {from: 3, to: 6, is: count}
  u: {formula: by_car - shop_effect + twist, is: positive}
  v: {formula: by_car + shop_effect - twist, is: positive}
  TSS: {formula: "noise + r * sum((join(u, v) - level)^2)", is: positive}
  car: [Small, Medium, Large]
  J: {formula: len(u), is: count}

draw_order: [r, level, shop_effect, car_effect, twist, noise]

require:
  - test: r >= 2
    says: Each cell needs at least two repairs, to leave an error for the interaction.
  - test: J >= 2
    says: An interaction needs at least two sizes of car.
  - test: SSE > 0
    says: The total sum of squares must exceed the part that the cell means explain.

text: |
  An insurer records {r} repairs for each combination of two kinds of garage and {J} sizes of car. The
  table gives the mean cost in each cell, in hundreds.

  {means}

  The squared deviations of all the individual costs from their overall mean add to {TSS}. Costs are
  independent and normal, with a common variance.

exhibits:
  means:
    table: {Garage: car, Network: u, Other: v}
    across: true
  anova:
    cells:
      - [Source, Sum of squares, df]
      - [Garage, "{SS_garage}", "1"]
      - [Size of car, "{SS_car}", "{df_car}"]
      - [Interaction, "{SS_int}", "{df_car}"]
      - [Error, "{SSE}", "{df_error}"]

steps:
  per_garage: {formula: J * r, hidden: true}
  per_size: {formula: 2 * r, hidden: true}
  cells: {formula: 2 * J, hidden: true}
  repairs: {formula: 2 * J * r, hidden: true}
  m:
    formula: sum(join(u, v)) / cells
    why: Every cell has {r} repairs, so the overall mean $bar(y)$ is the plain mean of the {cells} cell means.
    symbol: bar(y)
    written: numbers
  u_bar:
    formula: mean(u)
    hidden: true
  v_bar:
    formula: mean(v)
    hidden: true
  SS_garage:
    formula: per_garage * ((u_bar - m)^2 + (v_bar - m)^2)
    why: >-
      A sum of squares counts each mean's squared distance from $bar(y)$ once for each repair behind it. The
      two kinds of garage have means of {u_bar} and {v_bar}, from {per_garage} repairs each.
    written: numbers
    mistakes:
      - formula: r * ((u_bar - m)^2 + (v_bar - m)^2)
        says: A garage mean covers {J} cells, so it stands for {per_garage} repairs.
  c:
    formula: (u + v) / 2
    hidden: true
  SS_car:
    formula: per_size * sum((c - m)^2)
    why: The sizes of car have means of {c:and}, from {per_size} repairs each.
    written: numbers
  SS_cells:
    formula: r * sum((join(u, v) - m)^2)
    why: >-
      The model with an interaction fits every cell mean, so it explains all the variation among cells. Each
      has {r} repairs.
    written: numbers
  SS_int:
    formula: SS_cells - SS_garage - SS_car
    why: In a balanced design the sums of squares add. The interaction is what the main effects leave.
    guide: true
  SSE:
    formula: TSS - SS_cells
    why: >-
      The rest of the total sum of squares $TSS$ is variation within cells. This is $SSE$, the error sum of
      squares of the model with the interaction.
  df_car: {formula: J - 1, hidden: true}
  df_error:
    formula: repairs - cells
    why: >-
      A main effect has one degree of freedom fewer than it has levels, and the interaction has the product of
      the two main effects' degrees of freedom.
    tell: >-
      The error of the model with the interaction has {repairs} − {cells} = {df_error}, the number of repairs
      less the number of cell means.
    show: anova
  df_pooled: {formula: df_error + df_car, hidden: true}
  F_garage:
    is: nonnegative
    formula: SS_garage / ((SSE + SS_int) / df_pooled)
    written: numbers
    why: >-
      The model with main effects alone leaves the interaction's sum of squares in its error, which then has
      {df_error} + {df_car} = {df_pooled} degrees of freedom. F is the garage mean square, on 1 degree of
      freedom, over this error mean square.
    mistakes:
      - formula: SS_garage / (SSE / (2 * J * (r - 1)))
        when: abs((SSE + SS_int) / (2 * J * r - J - 1) / (SSE / (2 * J * (r - 1))) - 1) > 0.04
        says: That is the error mean square of the model with the interaction.
      - formula: SS_garage / ((TSS - SS_garage) / (2 * J * r - 2))
        says: That is a one-way test. Size of car is in the model, so take its sum of squares out of the error.
        feedback_only: true
  F_int:
    is: nonnegative
    formula: (SS_int / df_car) / (SSE / df_error)
    why: >-
      The interaction is tested in the full model. Divide its mean square by the error mean square within
      cells, each being a sum of squares over its degrees of freedom.
    written: numbers
    mistakes:
      - formula: (SS_int / (2 * J)) / (SSE / (2 * J * (r - 1)))
        says: The interaction's degrees of freedom are $(2 - 1)({J} - 1)$, not the number of cells.
      - formula: (SS_int / (J - 1)) / (SSE / (2 * J * r - 1))
        says: The error loses a degree of freedom for each cell mean.

ask:
  - step: F_garage
    prompt: In the model with both main effects and no interaction, find the F statistic for kind of garage.
    hints: >-
      Split the total sum of squares among garage, size of car, interaction and error. Which pieces are left
      in the residual of this model?
  - step: F_int
    prompt: Find the F statistic for the interaction between kind of garage and size of car.
    hints: >-
      The cell means explain some of the total. How much of that is left once the two main effects have had
      their shares?

lesson: In a balanced design, the variation among cells splits into two main effects and their interaction.
