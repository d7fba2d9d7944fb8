format: 2
id: data-policy-lapses
title: Fitting a logistic regression to a file of policies
skills: [binary.odds-ratio, coursework/data-files]
difficulty: 3

setup:
  rows: {from: 350, to: 450}
  per_point: {from: 0.08, to: 0.14, by: 0.01}
  if_monthly: {from: 0.5, to: 1, by: 0.05}

given:
  rise: {from: 0, to: 20, by: 0.5, size: rows}
  monthly: {formula: "rbinom(rows, 1, 0.4)"}
  lapsed: {formula: "rbinom(rows, 1, 1 / (1 + exp(2.2 - per_point * rise - if_monthly * monthly)))"}
  rise_new: {from: 3, to: 8}
  fit: {model: lapsed ~ rise + monthly, family: binomial}
  straight: {model: lapsed ~ rise + monthly}

text: |
  For each policy that came up for renewal, an insurer records the percentage `rise` in its premium, whether it
  is paid `monthly` (1) or yearly (0), and whether it `lapsed` (1) or was renewed (0).

  {policies}

  Use software to fit a logistic regression of `lapsed` on `rise` and `monthly`, with an intercept.

exhibits:
  policies: {data: {rise: rise, monthly: monthly, lapsed: lapsed}}

steps:
  b:
    formula: field(fit, "coef")
    why: >-
      In R, read the file into `policies` with `read.csv`, and run
      `fit <- glm(lapsed ~ rise + monthly, binomial, policies)`.
    tell: The intercept is {b[1]}, and the coefficients are {b[2]} for `rise` and {b[3]} for `monthly`.
    mistakes:
      - formula: field(straight, "coef")
        says: That comes from a linear model. Without `family = binomial`, `glm` fits one.
  slope:
    formula: b[2]
    why: Each estimate is in the first column of `summary(fit)`.
    tell: The row for `rise` has {slope}.
  ratio:
    symbol: OR
    formula: exp(b[3])
    written: numbers
    is: positive
    why: The coefficient of `monthly` is a difference in log odds, so its exponential is the odds ratio OR.
    mistakes:
      - formula: b[3]
        says: That is the log of the odds ratio.
  eta:
    formula: b[1] + b[2] * rise_new + b[3]
    written: numbers
    why: The linear predictor $eta$ is the policy's log odds of a lapse.
  p:
    formula: 1 / (1 + exp(-eta))
    is: probability
    why: Undo the logit to get the probability $p$, as `predict` does with `type = "response"`.
    mistakes:
      - formula: exp(eta)
        says: Those are the odds, and not the probability.

prefer:
  - b[2] > 0.04 and b[3] > 0.3

ask:
  - {step: slope, prompt: Find the coefficient of `rise`.}
  - {step: ratio, prompt: "Find the odds ratio of a lapse, for paying monthly against paying yearly."}
  - {step: p, prompt: "Estimate the probability of a lapse for a monthly payer whose premium rises by {rise_new}%."}

lesson: A logistic regression's output is on the scale of log odds, until you undo the link.
