format: 1
id: bayes-error-bands
title: The lowest error rate in predicting litigation
skills: [learn.bayes-classifier]
difficulty: 3

given:
  band: [A, B, C, D]
  prior: {from: 0.2, to: 0.4, by: 0.02, is: probability, symbol: p}
  f:
    one_of:
      - [0.05, 0.2, 0.3, 0.45]
      - [0.1, 0.15, 0.35, 0.4]
      - [0.1, 0.2, 0.25, 0.45]
      - [0.05, 0.15, 0.3, 0.5]
      - [0.15, 0.2, 0.3, 0.35]
    is: probability
  g:
    one_of:
      - [0.5, 0.3, 0.15, 0.05]
      - [0.45, 0.35, 0.12, 0.08]
      - [0.6, 0.25, 0.1, 0.05]
      - [0.55, 0.24, 0.15, 0.06]
      - [0.4, 0.36, 0.2, 0.04]
    is: probability

require:
  - sum(f) = 1 and sum(g) = 1
prefer:
  - all(abs(J1 - J0) > 0.004) and any(J1 > J0)

text: |
  Of an insurer's injury claims, {prior:%} are litigated and the rest are settled. The only predictor is a
  complexity band. The table gives the distribution of the band within each kind of claim.

  {bands}

exhibits:
  bands:
    table: {Band: band, Among litigated claims: f, Among settled claims: g}
    across: true

steps:
  J1:
    symbol: J_L
    formula: prior * f
    rows: band
    why: Find the share of all claims that are in each band and litigated.
  J0:
    symbol: J_S
    formula: (1 - prior) * g
    rows: band
    why: Then the share that are in each band and settled.
  posterior:
    symbol: p_C
    is: probability
    formula: J1[3] / (J1[3] + J0[3])
    why: Within a band, the chance of litigation is the litigated share of that band's total.
    mistakes:
      - formula: f[3] / (f[3] + g[3])
        says: That treats the two kinds of claim as equally common. Weight each by its overall share.
  missed:
    formula: if(J1 > J0, J0, J1)
    rows: band
    why: In each band the Bayes classifier picks the likelier outcome, and so gets the other one wrong.
    mistakes:
      - formula: if(f > g, J0, J1)
        when: any((f > g) != (J1 > J0))
        says: Choose each band's class from the joint probabilities, which allow for litigation being rarer.
  rate:
    is: probability
    formula: sum(missed)
    why: These are already shares of all claims, so they add up to the error rate.
    mistakes:
      - formula: mean(missed / (J1 + J0))
        says: The bands are not equally common. Weight each band's error rate by its share of claims.
      - formula: 1 - sum(missed)
        says: That is the share classified correctly.

ask:
  - {step: posterior, prompt: Find the probability that a claim in band C is litigated.}
  - {step: rate, prompt: "Find the Bayes error rate for predicting litigation, as a proportion."}

lesson: The Bayes classifier picks the likeliest class at each $x$, and its errors are all the other classes.
