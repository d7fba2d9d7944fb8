format: 2
id: explain-an-odds-ratio
title: Saying what an odds ratio means
skills: [binary.odds-ratio, coursework/written-answers]
difficulty: 3

given:
  b0: {from: -0.9, to: -0.2, by: 0.01, symbol: b_0}
  b1: {from: 0.45, to: 1.1, by: 0.01, symbol: b_1, is: positive}
  b2: {from: -0.15, to: -0.05, by: 0.01, symbol: b_2}

text: |
  A logistic regression estimates the probability $p$ that a policy lapses within a year. Here $x_1$ is 1 if
  the premium is paid monthly and 0 if it is paid yearly, and $x_2$ is the number of years that the policy has
  been held.

  $$ln(p / (1 - p)) = {b0} + {b1} x_1 + {b2} x_2$$

steps:
  ratio:
    symbol: OR
    formula: exp(b1)
    is: positive
    why: The coefficient $b_1$ of $x_1$ is a difference in log odds, so its exponential is the odds ratio OR.
    mistakes:
      - formula: exp(-b1)
        says: That compares yearly payers with monthly ones.
      - formula: exp(b0 + b1)
        says: Those are a new monthly payer's odds. The intercept cancels in a ratio of odds.
  p_yearly: {formula: 1 / (1 + exp(-b0)), hidden: true}
  p_monthly: {formula: 1 / (1 + exp(-b0 - b1)), hidden: true}
  risk_ratio: {formula: p_monthly / p_yearly, hidden: true}
  meaning:
    why: Ask which quantity the coefficient multiplies, and whether that is the same as a probability.
    model_answer: >-
      Among policies held equally long, the odds of a lapse for a monthly payer are estimated to be {ratio:.2}
      times those for a yearly payer. The colleague has confused odds, $p / (1 - p)$, with probability. For a new
      policy, the probability goes from {p_yearly:.3} to {p_monthly:.3}, which is only {risk_ratio:.2} times as
      large. The two ratios are close only when lapses are rare.
    rubric:
      - Says that the odds of a lapse are {ratio:.2} times as large for monthly payers as for yearly ones.
      - Holds the years that the policy has been held fixed.
      - Says that the colleague is wrong, since a ratio of odds is not a ratio of probabilities.

ask:
  - step: ratio
    prompt: Find the odds ratio of a lapse, for paying monthly against paying yearly.
    hints: The model is linear in the log of the odds. What does adding to a log do to the odds?
  - step: meaning
    prompt: >-
      Interpret the odds ratio for paying monthly. A colleague says that it tells you how many times as likely
      a monthly payer is to lapse. Is that right?

lesson: An odds ratio multiplies odds. It is close to a ratio of probabilities only for a rare event.
