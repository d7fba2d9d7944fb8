format: 2
id: odds-ratio-to-risk
title: The effect of a lawyer on claim duration
skills: [binary.odds-ratio, binary.logit-probability]
difficulty: 2

given:
  b: {from: 0.5, to: 1.3, by: 0.05, symbol: beta}
  p_0: {from: 0.15, to: 0.4, by: 0.01, is: probability}

require:
  - test: 0 < p_0 < 1
    says: A logistic model has probabilities strictly between 0 and 1.

text: |
  A logistic regression predicts whether an injury claim stays open for more than a year. The indicator
  that the claimant has a lawyer has coefficient {b}, and appears in no interaction.

  For one claim with no lawyer, the fitted probability of staying open is {p_0}.

steps:
  odds_0:
    formula: p_0 / (1 - p_0)
    why: >-
      A logistic coefficient acts on the odds, so turn the probability with no lawyer, $p_0 = {p_0}$, into
      odds.
  odds_1:
    formula: odds_0 * exp(b)
    why: >-
      A lawyer adds $beta = {b}$ to the log odds, which multiplies the odds by $e^beta$ whatever the other
      predictors are.
    mistakes:
      - formula: odds_0 * (1 + b)
        says: The odds ratio is $e^beta$. It is close to $1 + beta$ only for a small coefficient.
      - formula: exp(b)
        says: That uses the odds ratio as if it were the odds. Multiply it by the odds with no lawyer.
        feedback_only: true
  p_1:
    is: probability
    formula: odds_1 / (1 + odds_1)
    why: Turn the new odds back into a probability.
    mistakes:
      - formula: p_0 * exp(b)
        says: The odds ratio multiplies the odds, not the probability.
      - formula: odds_1
        says: That is the odds, not the probability.

ask:
  - step: p_1
    prompt: Find the fitted probability of staying open for a claim that has a lawyer and is otherwise the same.
    hints: The coefficient is not a change in probability. On what scale does it act?

lesson: A logistic coefficient multiplies the odds by $e^beta$, so convert to odds, multiply, and convert back.
