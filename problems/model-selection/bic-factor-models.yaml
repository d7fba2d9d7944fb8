format: 2
id: bic-factor-models
title: Comparing two frequency models by BIC
skills: [select.aic-bic-likelihood, ols.dummy-coding]
difficulty: 4

setup:
  fit_1: {formula: "-n * runif(1, 0.35, 0.5)", round: 1}

given:
  n: {from: 800, to: 5000, by: 100, is: count}
  a: {from: 3, to: 6, is: count}
  b: {from: 3, to: 4, is: count}
  AIC_1: {formula: -2 * fit_1 + 2 * (a + b), is: positive}
  l_2:
    formula: fit_1 + (a - 1) * (b - 1) * ln(n) / 2 * runif(1, 0.4, 1.6)
    round: 1
    symbol: ell_2

draw_order: [n, a, b]

require:
  - test: a >= 2 and b >= 2
    says: A factor needs at least two levels.
  - test: n > a * b
    says: There must be at least as many policies as Model 2 has parameters.
  - test: l_2 < 0
    says: A Poisson log-likelihood is the log of a probability, so it must be negative.
  - test: l_2 >= l_1
    says: Model 2 contains Model 1, so its log-likelihood cannot be the lower.
prefer:
  - abs(change) > 4

text: |
  Two Poisson regressions, each with an intercept, are fitted to the claim counts of {n:,} policies.

  - Model 1 has territory (a factor with {a} levels), vehicle use (a factor with {b} levels) and a linear
    term in driver age. Its AIC is {AIC_1:.1}.
  - Model 2 adds the full interaction of territory and vehicle use. Its maximised log-likelihood is {l_2:.1}.

  Every combination of territory and use occurs in the data. For a model with $q$ parameters and
  log-likelihood $ell$, use $AIC = -2 ell + 2 q$ and $BIC = -2 ell + q ln(n)$.

steps:
  territories: {formula: a - 1, hidden: true}
  uses: {formula: b - 1, hidden: true}
  q_1:
    formula: 1 + territories + uses + 1
    written: numbers
    why: >-
      Count Model 1's parameters, $q_1$. A factor needs an indicator for each level but its base, so territory
      has {territories} and use has {uses}. The intercept and the slope for age are one each.
    mistakes:
      - formula: 1 + a + b + 1
        says: Each factor's base level is absorbed by the intercept, and has no parameter.
      - formula: (a - 1) + (b - 1) + 1
        says: The intercept is a parameter too.
      - formula: 4
        says: A factor takes a parameter for each level but its base, not one in all.
        feedback_only: true
  l_1:
    symbol: ell_1
    formula: q_1 - AIC_1 / 2
    why: Solve the definition of AIC for Model 1's log-likelihood, $ell_1$.
    guide: true
    mistakes:
      - formula: -AIC_1 / 2
        says: Take the penalty out of AIC before halving.
        feedback_only: true
  added:
    symbol: '"added parameters"'
    formula: territories * uses
    written: numbers
    why: The interaction adds a parameter for each product of a territory indicator and a use indicator.
    mistakes:
      - formula: a * b - 1
        says: The main effects are already in Model 1. Only $(a - 1)(b - 1)$ parameters are new.
      - formula: 1
        says: An interaction of factors is one term in the formula, but many parameters.
      - formula: a * b
        says: The base levels have no indicators, so they give no products.
        feedback_only: true
  gain:
    symbol: ell_2 - ell_1
    formula: l_2 - l_1
    written: numbers
    why: In return, Model 2's log-likelihood $ell_2$ improves on Model 1's.
  change:
    symbol: BIC_2 - BIC_1
    formula: added * ln(n) - 2 * gain
    written: numbers
    why: BIC rises by $ln(n)$ for each added parameter, and falls by twice the gain in log-likelihood.
    mistakes:
      - formula: added * ln(n) - (l_2 - l_1)
        says: BIC counts the log-likelihood twice over.
      - formula: added * 2 - 2 * (l_2 - l_1)
        says: That is the change in AIC. BIC charges $ln(n)$ for each parameter.
      - formula: -2 * l_2 + (q_1 + added) * ln(n) - AIC_1
        says: That subtracts Model 1's AIC. Turn it into a BIC first.
        feedback_only: true
  preferred:
    formula: sign(change)
    why: The lower BIC is the better.
    tell:
      - when: change < 0
        text: So BIC prefers Model 2, whose better fit pays for the interaction.
      - when: change > 0
        text: So BIC prefers Model 1, as the better fit does not pay for the interaction.
      - when: change = 0
        text: Here the two models tie.

ask:
  - step: l_1
    prompt: Find the maximised log-likelihood of Model 1, to one decimal.
    tolerance: 0.06
    hints: AIC is fit plus a penalty. How many parameters does a factor bring to a model with an intercept?
  - step: change
    prompt: Find the BIC of Model 2 minus the BIC of Model 1, to two decimals.
    tolerance: 0.1
    hints: BIC changes for two reasons, a better fit and more parameters. How many does the interaction add?

lesson: >-
  BIC charges for parameters, not for variables, so an interaction of factors must improve the fit enough to
  pay for every product of indicators.
