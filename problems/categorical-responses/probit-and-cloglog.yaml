format: 1
id: probit-and-cloglog
title: Two links that agree at one point
skills: [binary.other-links]
difficulty: 3

given:
  p_0: {from: 0.06, to: 0.24, by: 0.01, is: probability}
  b_P: {from: 0.15, to: 0.3, by: 0.01, symbol: beta_P}
  b_C: {formula: 1.55 * b_P, round: 2, symbol: beta_C}
  x: {from: 2, to: 5, is: count}

prefer:
  - p_P < 0.7

text: |
  Two models give the probability $p$ that a driver has a claim next year. Each has an intercept and one
  predictor, the driver's number of violations.

  - Model P has a probit link, and a slope of {b_P}.
  - Model C has a complementary log-log link, and a slope of {b_C}.

  For a driver with no violations, both models give $p = {p_0}$.

steps:
  a_P:
    symbol: alpha_P
    formula: qnorm(p_0)
    why: With no violations the linear predictor is the intercept. The probit link is the normal quantile.
    mistakes:
      - formula: ln(p_0 / (1 - p_0))
        says: That is the logit link. A probit model uses the standard normal quantile.
  p_P:
    is: probability
    formula: pnorm(a_P + b_P * x)
    why: Add the effect of the violations, and return through the normal distribution function.
    mistakes:
      - formula: 1 - p_P
        says: That is the upper tail, which is the probability of no claim.
  a_C:
    symbol: alpha_C
    formula: ln(-ln(1 - p_0))
    why: The complementary log-log link is $ln(-ln(1 - p))$, so model C has a different intercept.
    mistakes:
      - formula: ln(p_0 / (1 - p_0))
        says: That is the logit link, which matches the complementary log-log only for tiny probabilities.
  eta_C:
    formula: a_C + b_C * x
    why: The violations act linearly on this scale.
  p_C:
    sheet: A probability under the complementary log-log link
    is: probability
    formula: 1 - exp(-exp(eta_C))
    why: Undo the two logarithms to reach $1 - p$, and then take the complement.
    mistakes:
      - formula: exp(-exp(eta_C))
        says: That is the probability of no claim.
      - formula: exp(eta_C) / (1 + exp(eta_C))
        says: That inverts a logit link.

ask:
  - {step: p_P, prompt: "Find model P's probability of a claim for a driver with {x} violations."}
  - {step: p_C, prompt: "Find model C's probability of a claim for a driver with {x} violations."}

lesson: Each link has its own scale, so compare models by their probabilities and not their coefficients.
