format: 1
id: gamma-deviance-drop
title: Testing an interaction in a severity model
skills: [glm.lrt, glm.deviance]
difficulty: 4

given:
  n: {from: 400, to: 900, by: 20, is: count}
  regions: {from: 3, to: 5, is: count}
  types: {from: 3, to: 4, is: count}
  phi: {one_of: [0.25, 0.4, 0.5, 0.6], is: positive}
  tail: {one_of: [0.25, 0.07, 0.035, 0.016, 0.003]}
  D_2: {formula: "phi * n * runif(1, 0.98, 1.12)", round: 2, is: positive}
  D_1:
    formula: D_2 + phi * qchisq(1 - tail * runif(1, 0.9, 1.1), (regions - 1) * (types - 1))
    round: 2
    is: positive

require:
  - D_1 > D_2

text: |
  Two gamma GLMs with a log link are fitted to the same {n} claims. Region is a factor with {regions}
  levels, vehicle type is a factor with {types} levels, and every combination occurs in the data.

  {models}

  The dispersion is known to be $phi = {phi}$. The deviances are unscaled, as R prints them: each is
  $2 phi (ell_sat - ell)$, where $ell_sat$ is the log-likelihood of the saturated model.

exhibits:
  models:
    cells:
      - [Model, Terms besides the intercept, Deviance]
      - ["1", Region and type, "{D_1:.2}"]
      - ["2", "Region, type and their interaction", "{D_2:.2}"]

steps:
  statistic:
    sheet: The likelihood ratio statistic, from the unscaled deviances of model 1 and a larger model 2
    symbol: LRT
    is: positive
    formula: (D_1 - D_2) / phi
    why: The saturated model cancels from the drop in deviance. Dividing by $phi$ leaves $2(ell_2 - ell_1)$.
    mistakes:
      - formula: D_1 - D_2
        says: The raw drop in deviance is the statistic only when the dispersion is 1.
      - formula: 2 * (D_1 - D_2) / phi
        says: A deviance already holds the factor 2.
  df:
    is: count
    formula: (regions - 1) * (types - 1)
    why: The interaction adds a coefficient for each pair of levels in which neither is a base level.
    mistakes:
      - formula: regions * types - 1
        says: That counts the main effects too, and model 1 already has them.
  level:
    symbol: alpha
    formula: "[0.1, 0.05, 0.025, 0.01]"
    why: The chi-square table has these upper-tail levels.
  critical:
    symbol: c
    formula: qchisq(1 - level, df)
    rows: level
    why: With no interaction, the statistic is approximately chi-square on these degrees of freedom.
  verdict:
    why: Reject the smaller model at each level whose critical value the statistic exceeds.
    choose:
      keep:
        text: Do not reject at 10%.
        when: statistic <= critical[1]
      ten:
        text: Reject at 10%, but not at 5%.
        when: critical[1] < statistic <= critical[2]
      five:
        text: Reject at 5%, but not at 2.5%.
        when: critical[2] < statistic <= critical[3]
      two:
        text: Reject at 2.5%, but not at 1%.
        when: critical[3] < statistic <= critical[4]
      one:
        text: Reject at 1%.
        when: statistic > critical[4]

ask:
  - {step: statistic, prompt: Find the likelihood ratio statistic for the interaction.}
  - {step: df, prompt: Find the degrees of freedom of the likelihood ratio test for the interaction.}
  - step: verdict
    prompt: What does a likelihood ratio test conclude about the hypothesis of no interaction?
    ordered: true

lesson: Scale the drop in deviance by the dispersion, and count the coefficients that were added.
