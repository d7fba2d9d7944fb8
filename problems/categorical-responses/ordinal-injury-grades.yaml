format: 2
id: ordinal-injury-grades
title: Injury grades under proportional odds
skills: [binary.ordinal-logit]
difficulty: 4

given:
  minor: {from: 0.45, to: 0.6, by: 0.01, is: probability}
  moderate: {from: 0.18, to: 0.26, by: 0.01, is: probability}
  critical: {from: 0.02, to: 0.05, by: 0.01, is: probability}
  serious: {formula: 1 - minor - moderate - critical, round: 2, is: probability}
  minor_new: {from: 0.18, to: 0.33, by: 0.01, is: probability}

require:
  - test: minor > 0 and moderate > 0 and serious > 0 and critical > 0 and 0 < minor_new < 1
    says: Under this model every grade has a positive probability, and each row adds to 1.
  - test: abs(minor + moderate + serious + critical - 1) < 0.0001
    says: The car driver's four probabilities must add to 1.

text: |
  Injury claims are graded 1 to 4. A proportional odds model has

  $$ln(P(Y <= j)/P(Y > j)) = alpha_j + beta x$$

  for $j = 1, 2, 3$, where $x$ is 1 for a motorcyclist and 0 for a car driver. These are some of its fitted
  probabilities:

  {grades}

exhibits:
  grades:
    cells:
      - [Grade, 1 (minor), 2 (moderate), 3 (serious), 4 (critical)]
      - [Car driver, "{minor:.2}", "{moderate:.2}", "{serious:.2}", "{critical:.2}"]
      - [Motorcyclist, "{minor_new:.2}", "?", "?", "?"]

steps:
  beta:
    formula: ln(minor_new / (1 - minor_new)) - ln(minor / (1 - minor))
    written: numbers
    why: >-
      Grade 1 is the only one known for both. At $j = 1$ the model gives log odds of $alpha_1 + beta$ for a
      motorcyclist and $alpha_1$ for a car driver, so $beta$ is the first less the second.
    mistakes:
      - formula: ln(minor_new / minor)
        says: The model compares cumulative odds, not probabilities.
  alpha_2:
    formula: ln((minor + moderate) / (serious + critical))
    written: numbers
    why: >-
      The model gives cumulative probabilities, and grade 3 needs those at $j = 2$ and $j = 3$. A car driver has
      $x = 0$, so $alpha_2$ is a car driver's log odds of grade 2 or lower.
  alpha_3:
    formula: ln((1 - critical) / critical)
    written: numbers
    why: >-
      The intercept $alpha_3$ is a car driver's log odds of grade 3 or lower, and only grade 4 lies above
      that.
  F_2:
    symbol: P(Y <= 2)
    is: probability
    formula: 1 / (1 + exp(-(alpha_2 + beta)))
    why: >-
      A motorcyclist's cumulative log odds are all shifted by the same $beta$, so those of grade 2 or lower
      are $alpha_2 + beta$. Turn them into a probability.
    guide: true
  F_3:
    symbol: P(Y <= 3)
    is: probability
    formula: 1 / (1 + exp(-(alpha_3 + beta)))
    why: The motorcyclist's log odds of grade 3 or lower are $alpha_3 + beta$.
  p_3:
    symbol: P(Y = 3)
    is: probability
    formula: F_3 - F_2
    why: One grade's probability is the gap between neighbouring cumulative probabilities.
    mistakes:
      - formula: F_3
        says: That is the probability of grade 3 or lower. Subtract that of grade 2 or lower.
      - formula: 1 - F_2
        says: That includes the critical claims too.
      - formula: serious * (1 - minor_new) / (1 - minor)
        says: The higher grades do not grow in proportion. It is the cumulative odds that do.
      - formula: 1 / (1 + (1 - serious) / serious * exp(-beta))
        says: That shifts the odds of grade 3 alone. The model shifts the cumulative odds.
        feedback_only: true

ask:
  - step: beta
    prompt: Find $beta$.
    hints: >-
      Which cumulative probability do you know for both kinds of driver? Write the model's equation for each.
  - step: p_3
    prompt: Find the fitted probability that a motorcyclist's claim has grade 3.
    hints: The model speaks only of cumulative probabilities. Which two of them enclose grade 3?

lesson: Proportional odds shifts every cumulative logit equally, so cumulate, shift, and then difference.
