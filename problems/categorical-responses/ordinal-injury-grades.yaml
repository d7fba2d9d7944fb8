format: 1
id: ordinal-injury-grades
title: Injury grades under proportional odds
skills: [binary.ordinal-logit]
difficulty: 4

given:
  minor: {from: 0.45, to: 0.6, by: 0.01, symbol: c_1, is: probability}
  moderate: {from: 0.18, to: 0.26, by: 0.01, symbol: c_2, is: probability}
  critical: {from: 0.02, to: 0.05, by: 0.01, symbol: c_4, is: probability}
  serious: {formula: 1 - minor - moderate - critical, round: 2, symbol: c_3, is: probability}
  minor_new: {from: 0.18, to: 0.33, by: 0.01, symbol: m_1, is: probability}

require:
  - abs(minor + moderate + serious + critical - 1) < 0.0001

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
    why: >-
      Write $c_j$ for the car driver's row and $m_j$ for the motorcyclist's. Grade 1 is known in both, and
      $alpha_1$ cancels from the difference of the log odds.
    mistakes:
      - formula: ln(minor_new / minor)
        says: The model compares cumulative odds, not probabilities.
  alpha_2:
    formula: ln((minor + moderate) / (serious + critical))
    why: Each intercept is a car driver's log odds of being at or below that grade.
  alpha_3:
    formula: ln((1 - critical) / critical)
    why: Only the critical claims lie above grade 3.
  F_2:
    is: probability
    formula: 1 / (1 + exp(-(alpha_2 + beta)))
    why: The same $beta$ shifts every cumulative logit. This is a motorcyclist's $P(Y <= 2)$.
  F_3:
    is: probability
    formula: 1 / (1 + exp(-(alpha_3 + beta)))
    why: And this is a motorcyclist's $P(Y <= 3)$.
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

ask:
  - {step: beta, prompt: Find $beta$.}
  - {step: p_3, prompt: Find the fitted probability that a motorcyclist's claim has grade 3.}

lesson: Proportional odds shifts every cumulative logit equally, so cumulate, shift, and then difference.
