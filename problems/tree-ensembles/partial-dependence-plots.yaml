format: 2
id: partial-dependence-plots
title: From partial dependence plots to a prediction
skills: [ensemble.importance, ensemble.boosting-concepts]
difficulty: 4

setup:
  age_effect: {formula: "[runif(1, 230, 300), runif(1, 80, 140), 0, runif(1, 60, 160)]"}
  km_effect: {formula: "cumsum(join(0, runif(3, 50, 100)))"}
  i: {from: 1, to: 4}
  j: {from: 1, to: 4}
  k: {formula: "mod(j + sample(0:2, 1), 4) + 1"}

given:
  # An additive model: each effect is centred on the training shares of its bands.
  f_bar: {from: 480, to: 640, by: 10, is: positive}
  A:
    formula: "5 * round((f_bar + age_effect - sum([0.15, 0.3, 0.4, 0.15] * age_effect)) / 5, 0)"
    is: nonnegative
  M:
    formula: "5 * round((f_bar + km_effect - sum([0.25, 0.35, 0.25, 0.15] * km_effect)) / 5, 0)"
    is: nonnegative
  age_edge: {value: [20, 30, 40, 60, 80], settable: false}
  km_edge: {value: [0, 10, 20, 30, 40], settable: false}
  age: {formula: "(age_edge[i] + age_edge[i + 1]) / 2", is: nonnegative}
  km: {formula: "km_edge[j] + 5", is: nonnegative}
  km_old: {formula: "km_edge[k] + 5", is: nonnegative}
  A_i: {formula: "A[1 + sum(age >= age_edge[2:4])]", is: nonnegative}
  M_j: {formula: "M[1 + sum(km >= km_edge[2:4])]", is: nonnegative}
  M_k: {formula: "M[1 + sum(km_old >= km_edge[2:4])]", is: nonnegative}
  B: {one_of: [500, 800, 1000, 2000], is: count}

draw_order: [f_bar, age_effect, km_effect, age_edge, km_edge, i, j, k, B]

require:
  - test: len(A) = 4 and len(M) = 4
    says: Each plot has four levels.
  - test: min(A) <= f_bar <= max(A) and min(M) <= f_bar <= max(M)
    says: Each plot averages to the mean prediction, which must therefore lie within its levels.
  - test: 20 <= age <= 80 and not(isin(age, age_edge[2:4]))
    says: The age must be on the plot, and not at one of its jumps.
  - test: max(km, km_old) <= 40 and not(isin(km, km_edge[2:4]) or isin(km_old, km_edge[2:4]))
    says: Each distance must be on the plot, and not at one of its jumps.
prefer:
  - abs(A_i - f_bar) >= 15 and abs(M_j - f_bar) >= 15

text: |
  A boosted model of claim cost has {B} trees, each with a single split. Its only predictors are driver age
  and annual distance, in thousands of kilometres. Its mean prediction over the training set is {f_bar}.

  The partial dependence plots are not centred, and each level is labelled with its value.

  {by_age}

  {by_distance}

exhibits:
  by_age:
    plot:
      - segments: ["age_edge[1:4]", A, "age_edge[2:5]", A]
      - labels: ["(age_edge[1:4] + age_edge[2:5]) / 2", A, A]
    x: Driver age
    y: Partial dependence
  by_distance:
    plot:
      - segments: ["km_edge[1:4]", M, "km_edge[2:5]", M]
      - labels: ["km_edge[1:4] + 5", M, M]
    x: Annual distance
    y: Partial dependence

steps:
  change:
    symbol: '"change"'
    formula: M_j - M_k
    written: numbers
    why: >-
      A tree with one split uses one predictor, so the model is a function of age plus a function of distance.
      A change of distance therefore moves every driver's prediction just as it moves the distance plot, which
      reads {M_k} at {km_old} and {M_j} at {km}.
    mistakes:
      - formula: M_k - M_j
        says: Take the new level minus the old one.
      - formula: (M_j - M_k) / 2
        says: The two effects are added, not averaged, so the prediction moves by the whole step in the plot.
        feedback_only: true
  g:
    symbol: '"age effect"'
    formula: A_i - f_bar
    written: numbers
    why: >-
      With one split in each tree, each plot shows the overall mean plus its own predictor's effect. The age
      plot reads {A_i} at {age}, so take off the mean to get the effect of that age.
  h:
    symbol: '"distance effect"'
    formula: M_j - f_bar
    written: numbers
    why: The distance plot reads {M_j} at {km}, and it too includes the mean.
  f_hat:
    is: real
    formula: f_bar + g + h
    written: numbers
    why: There is no interaction, so the prediction is the overall mean plus both effects.
    mistakes:
      - formula: A_i + M_j
        says: Each plot already includes the overall mean, so adding them counts it twice.
      - formula: (A_i + M_j) / 2
        says: Averaging the two plots halves both effects.
      - formula: A_i
        says: That is the prediction at this age averaged over all distances. Add the effect of distance.
      - formula: A_i * M_j / f_bar
        says: That multiplies the effects. Boosted trees are added, so their effects add.
        feedback_only: true

ask:
  - step: change
    prompt: >-
      A driver's annual distance goes from {km_old} to {km}. Find the change in the prediction, with a fall as
      negative.
    hints: Each tree has a single split. Can the effect of distance then depend on the driver's age?
  - step: f_hat
    prompt: Find the model's prediction for a driver aged {age} with an annual distance of {km}.
    hints: >-
      Trees with a single split make an additive model. What does each plot include besides its own
      predictor's effect?

lesson: Boosted stumps make an additive model, so its partial dependence plots tell the whole story.
