format: 1
id: bic-factor-models
title: Comparing two frequency models by BIC
skills: [select.aic-bic-likelihood, ols.dummy-coding]
difficulty: 4

given:
  n: {from: 800, to: 5000, by: 100, is: count}
  a: {from: 3, to: 6, is: count}
  b: {from: 3, to: 4, is: count}
  fit_1: {formula: "-n * runif(1, 0.35, 0.5)", round: 1}
  AIC_1: {formula: -2 * fit_1 + 2 * (a + b), is: positive}
  l_2:
    formula: fit_1 + (a - 1) * (b - 1) * ln(n) / 2 * runif(1, 0.4, 1.6)
    round: 1
    symbol: ell_2

require:
  - l_2 >= l_1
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
  q_1:
    formula: 1 + (a - 1) + (b - 1) + 1
    why: Count the intercept, each factor's levels other than its base, and the slope for age.
    mistakes:
      - formula: 1 + a + b + 1
        says: Each factor's base level is absorbed by the intercept, and has no parameter.
      - formula: (a - 1) + (b - 1) + 1
        says: The intercept is a parameter too.
  l_1:
    symbol: ell_1
    formula: q_1 - AIC_1 / 2
    why: Strip the penalty from AIC to get back to the log-likelihood.
  added:
    symbol: Delta_q
    formula: (a - 1) * (b - 1)
    why: The interaction has one parameter for each product of a territory dummy and a use dummy.
    mistakes:
      - formula: a * b - 1
        says: The main effects are already in Model 1. Only $(a - 1)(b - 1)$ parameters are new.
      - formula: 1
        says: An interaction of factors is one term in the formula, but many parameters.
  change:
    symbol: Delta_BIC
    formula: added * ln(n) - 2 * (l_2 - l_1)
    why: Set the extra penalty against the gain in fit. BIC prefers Model 2 only if the result is negative.
    mistakes:
      - formula: added * ln(n) - (l_2 - l_1)
        says: BIC counts the log-likelihood twice over.
      - formula: added * 2 - 2 * (l_2 - l_1)
        says: That is the change in AIC. BIC charges $ln(n)$ for each parameter.

ask:
  - {step: l_1, prompt: "Find the maximised log-likelihood of Model 1, to one decimal.", tolerance: 0.06}
  - {step: change, prompt: "Find the BIC of Model 2 minus the BIC of Model 1, to two decimals.", tolerance: 0.1}

lesson: Criteria charge for parameters, not for variables, so an interaction of factors is expensive.
