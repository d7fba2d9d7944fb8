format: 1
id: bayes-error-cutoff
title: How far a cut-off falls short of the best rule
skills: [learn.bayes-classifier]
difficulty: 4

given:
  p0: {from: 0.05, to: 0.3, by: 0.05, is: probability}
  b: {one_of: [0.4, 0.5, 0.6, 0.7, 0.8, 0.9], is: positive}
  c: {from: 0.15, to: 0.85, by: 0.05, is: probability}

require:
  - p0 < 0.5 < p0 + b <= 1
prefer:
  - abs(c - x_B) >= 0.15 and abs(x_B - 0.5) > 0.04 and x_B < 0.85

text: |
  A price-sensitivity score $X$ is uniformly distributed on $(0, 1)$ across a book of policies. A policy with
  score $x$ lapses with probability $p(x) = {p0} + {b} x$, and otherwise renews.

  The insurer's current rule predicts a lapse when the score exceeds {c}, and a renewal otherwise.

steps:
  x_B:
    is: probability
    formula: (0.5 - p0) / b
    why: The Bayes classifier switches to predicting a lapse where $p(x)$ passes one half.
  below:
    formula: x_B * (p0 + 0.5) / 2
    why: >-
      Below the boundary, the errors are the lapses. As $p(x)$ is a straight line and $X$ is uniform, their
      share is the width of the interval times the average of $p(x)$ at its two ends.
  above:
    formula: (1 - x_B) * (0.5 + (1 - p0 - b)) / 2
    why: Above it, the errors are the renewals, whose chance falls from one half to $1 - p(1)$.
    mistakes:
      - formula: (1 - x_B) * (0.5 + p0 + b) / 2
        says: Above the boundary a lapse is predicted, so the chance of an error is $1 - p(x)$.
  bayes:
    symbol: R_Bayes
    is: probability
    formula: below + above
    why: Even the best rule makes both kinds of error.
  p_c:
    formula: p0 + b * c
    why: The current rule switches at a different lapse probability.
  current:
    symbol: R_current
    is: probability
    formula: c * (p0 + p_c) / 2 + (1 - c) * ((1 - p_c) + (1 - p0 - b)) / 2
    why: In the same way, add the lapses below its cut-off to the renewals above.
  excess:
    is: probability
    formula: current - bayes
    why: Only this part of the current rule's error can be removed by a better rule on $X$.
    mistakes:
      - formula: abs(c - x_B)
        says: The rules disagree on that share of policies, but the current rule gets many of them right.
      - formula: current
        says: That is the current rule's whole error rate. The Bayes classifier makes errors too.

ask:
  - {step: bayes, prompt: "Find the Bayes error rate, as a proportion."}
  - step: excess
    prompt: >-
      By how much does the current rule's error rate exceed the Bayes error rate? Give a proportion, to four
      decimals.
    tolerance: 0.0002

lesson: A rule loses to the Bayes classifier only where they disagree, and there by $abs(2 p(x) - 1)$.
