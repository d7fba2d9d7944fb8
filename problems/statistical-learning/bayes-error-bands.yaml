format: 2
id: bayes-error-bands
title: The lowest error rate in predicting litigation
skills: [learn.bayes-classifier]
difficulty: 3

setup:
  letters: [A, B, C, D, E, F, G, H]

given:
  band: {formula: "letters[1:len(f)]"}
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

draw_order: [letters, prior, f, g]

require:
  - test: 3 <= len(f) <= 8 and len(g) = len(f)
    says: Give both distributions over the same bands, from three to eight of them.
  - test: sum(f) = 1 and sum(g) = 1
    says: Each distribution must add up to 1.
  - test: J1[3] + J0[3] > 0
    says: Some claims must fall in band C.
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
  shares:
    table: {Band: band, Litigated $L$: J1, Settled $S$: J0}

steps:
  J1:
    symbol: L
    formula: prior * f
    rows: band
    why: >-
      The table gives shares within each kind of claim. First find the share $L$ of all claims that are in
      each band and litigated.
    tell: Multiply the litigated row by {prior}. For band A, $L = {prior} * {f[1]} = {J1[1]}$.
    guide: Find the share of all claims that are in band A and litigated.
  settled: {formula: 1 - prior, hidden: true}
  J0:
    symbol: S
    formula: settled * g
    rows: band
    why: >-
      The other {settled:%} of claims are settled. Find the share $S$ of all claims that are in each band and
      settled.
    tell: Multiply the settled row by {settled}. For band A, $S = {settled} * {g[1]} = {J0[1]}$.
    show: shares
    guide: Find the share of all claims that are in band A and settled.
  posterior:
    symbol: P("litigated" | "band C")
    is: probability
    formula: J1[3] / (J1[3] + J0[3])
    written: numbers
    why: By Bayes' theorem, the probability of litigation in band C is the litigated share of that band's total.
    mistakes:
      - formula: f[3] / (f[3] + g[3])
        says: That treats the two kinds of claim as equally common. Weight each by its overall share.
      - formula: f[3]
        says: That is the chance of band C among litigated claims. The question reverses the condition.
        feedback_only: true
      - formula: J1[3]
        says: That is the share of all claims that are litigated and in band C. Divide by band C's total.
        feedback_only: true
  missed:
    formula: if(J1 > J0, J0, J1)
    rows: band
    hidden: true
    mistakes:
      - formula: if(f > g, J0, J1)
        when: any((f > g) != (J1 > J0))
        says: Choose each band's class from the joint probabilities, which allow for how common each kind of claim is.
  flagged: {formula: "band[J1 > J0]", hidden: true}
  rate:
    symbol: '"error rate"'
    is: probability
    formula: sum(missed)
    written: numbers
    why:
      - In each band the Bayes classifier predicts the outcome with the larger share.
      - {when: len(flagged) = 1, text: "That is litigation in band {flagged:and}, and settlement elsewhere."}
      - {when: len(flagged) > 1, text: "That is litigation in bands {flagged:and}, and settlement elsewhere."}
      - >-
        The claims with the other outcome are misclassified, so the error rate adds up the smaller of $L$ and
        $S$ in each band.
    mistakes:
      - formula: mean(missed / (J1 + J0))
        says: The bands are not equally common. Weight each band's error rate by its share of claims.
      - formula: 1 - sum(missed)
        says: That is the share classified correctly.
      - formula: min(prior, 1 - prior)
        says: That is the error rate of ignoring the band. The Bayes classifier decides band by band.
        feedback_only: true

ask:
  - step: posterior
    prompt: Find the probability that a claim in band C is litigated.
    hints: The table gives the chance of a band for each kind of claim. Which theorem reverses the condition?
  - step: rate
    prompt: Find the Bayes error rate for predicting litigation, as a proportion.
    hints: >-
      In each band, which outcome is the better guess once you allow for how common each is? Which claims does
      that guess miss?

lesson: >-
  The Bayes classifier picks the likelier outcome in each band, so it errs only on the claims with the other
  outcome.
