format: 1
id: partial-dependence-plots
title: From partial dependence plots to a prediction
skills: [ensemble.importance, ensemble.boosting-concepts]
difficulty: 4

given:
  # An additive model: each effect is centred on the training shares of its bands.
  f_bar: {from: 480, to: 640, by: 10, is: positive}
  age_effect: {formula: "[runif(1, 230, 300), runif(1, 80, 140), 0, runif(1, 60, 160)]"}
  km_effect: {formula: "cumsum(join(0, runif(3, 50, 100)))"}
  A:
    formula: "5 * round((f_bar + age_effect - sum([0.15, 0.3, 0.4, 0.15] * age_effect)) / 5, 0)"
    is: nonnegative
  M:
    formula: "5 * round((f_bar + km_effect - sum([0.25, 0.35, 0.25, 0.15] * km_effect)) / 5, 0)"
    is: nonnegative
  age_edge: [20, 30, 40, 60, 80]
  km_edge: [0, 10, 20, 30, 40]
  i: {from: 1, to: 4}
  j: {from: 1, to: 4}
  k: {formula: "mod(j + sample(0:2, 1), 4) + 1"}
  age: {formula: "(age_edge[i] + age_edge[i + 1]) / 2", is: nonnegative}
  km: {formula: "km_edge[j] + 5", is: nonnegative}
  km_old: {formula: "km_edge[k] + 5", is: nonnegative}
  A_i: {formula: "A[i]", symbol: PD_age, unstated: true, is: nonnegative}
  M_j: {formula: "M[j]", symbol: PD_dist, unstated: true, is: nonnegative}
  M_k: {formula: "M[k]", symbol: PD_old, unstated: true, is: nonnegative}
  B: {one_of: [500, 800, 1000, 2000], is: count}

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
    symbol: Delta
    formula: M_j - M_k
    why: >-
      A tree with one split uses one predictor, so the model is a function of age plus a function of
      distance. Going from distance {km_old} to {km} therefore moves any driver's prediction just as it moves
      the plot.
    mistakes:
      - formula: M_k - M_j
        says: Take the new level minus the old one.
  g:
    formula: A_i - f_bar
    why: >-
      Each plot averages over the other predictor, so it shows the overall mean plus its own effect. Take out
      the mean to get the effect of age {age}.
  h:
    formula: M_j - f_bar
    why: In the same way, this is the effect of distance {km}.
  f_hat:
    is: positive
    formula: f_bar + g + h
    why: With no interaction, both effects add to the mean in full.
    mistakes:
      - formula: A_i + M_j
        says: Each plot already includes the overall mean, so adding them counts it twice.
      - formula: (A_i + M_j) / 2
        says: Averaging the two plots halves both effects.
      - formula: A_i
        says: That is the prediction at this age averaged over all distances. Add the effect of distance.

ask:
  - step: change
    prompt: >-
      A driver's annual distance goes from {km_old} to {km}. Find the change in the prediction, with a fall
      as negative.
  - step: f_hat
    prompt: Find the model's prediction for a driver aged {age} with an annual distance of {km}.

lesson: Boosted stumps make an additive model, so its partial dependence plots tell the whole story.
