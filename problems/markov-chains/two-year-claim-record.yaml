format: 2
id: two-year-claim-record
title: Premiums set by a two-year record
skills: [markov.stationary]
difficulty: 5

given:
  a: {from: 0.1, to: 0.2, by: 0.05, is: probability}
  b: {from: a + 0.05, to: a + 0.15, by: 0.05, is: probability}
  c: {from: b + 0.05, to: b + 0.15, by: 0.05, is: probability}
  d: {from: c + 0.05, to: c + 0.2, by: 0.05, is: probability}
  G_0: {from: 400, to: 600, by: 50, is: positive}
  G_1: {from: G_0 + 200, to: G_0 + 400, by: 50, is: positive}
  G_2: {from: G_1 + 400, to: G_1 + 800, by: 100, is: positive}

require:
  - test: a > 0 and d < 1
    says: A driver must be able to leave a claim-free record, and also a record of two claims.

text: |
  A driver has at most one claim a year. Its probability depends on the past only through the last
  two years:

  {chances}

  The annual premium is ${G_0}, ${G_1} or ${G_2} when the last two years hold 0, 1 or 2 claims.

exhibits:
  chances:
    cells:
      - [Two years ago, Last year, Chance of a claim this year]
      - [No claim, No claim, "{a:.2}"]
      - [Claim, No claim, "{b:.2}"]
      - [No claim, Claim, "{c:.2}"]
      - [Claim, Claim, "{d:.2}"]

steps:
  w_0:
    is: nonnegative
    formula: (1 - b) / a
    written: numbers
    why: >-
      Take the last two years as the state, older year first, with C for a claim and N for none: NN, CN, NC or
      CC. Each run of claims starts with one NC and ends with one CN, so those two have equal long-run shares.
      Give each a weight of 1, and let NN have weight $w_0$. The flow out of NN, ${a} w_0$, must equal the
      flow in from CN, $1 - {b}$.
    mistakes:
      - formula: (1 - c) / a
        says: >-
          NN is entered from the state whose claim was two years ago, not from the one whose claim was
          last year.
  w_2:
    is: nonnegative
    formula: c / (1 - d)
    written: numbers
    why: Let CC have weight $w_2$. The flow out of it, $(1 - {d}) w_2$, must equal the flow in from NC, {c}.
    mistakes:
      - formula: c
        says: A driver can stay in CC for several years. Balance the flow in against the flow out.
  W:
    is: positive
    formula: w_0 + 2 + w_2
    why: The four weights add to $W$, and dividing by that turns them into long-run shares.
  frequency:
    is: probability
    formula: (1 + w_2) / W
    why: The latest year has a claim in states NC and CC.
    mistakes:
      - formula: (2 + w_2) / W
        says: That is the share of two-year records with a claim. In state CN the latest year has none.
      - formula: (a + b + c + d) / 4
        says: The four records are not equally common. Weight each by its long-run share.
        feedback_only: true
      - formula: a / (1 - c + a)
        says: That remembers only last year. The state must hold both years.
        feedback_only: true
  average:
    is: positive
    formula: (w_0 * G_0 + 2 * G_1 + w_2 * G_2) / W
    why: >-
      Weight each of the premiums $G_0$, $G_1$ and $G_2$, for 0, 1 and 2 claims, by its share. Two states pay
      $G_1$.
    mistakes:
      - formula: (1 - frequency)^2 * G_0 + 2 * frequency * (1 - frequency) * G_1 + frequency^2 * G_2
        says: That treats successive years as independent, but claims come in runs.
      - formula: (w_0 * G_0 + G_1 + w_2 * G_2) / (w_0 + 1 + w_2)
        says: There are two states with one claim, NC and CN, and each has its own share.

ask:
  - step: frequency
    prompt: Find the long-run proportion of years in which the driver has a claim.
    hints: >-
      One year's result is not a Markov chain here. What must a state remember, and which states can follow
      which?
  - step: average
    prompt: Find the long-run average annual premium, to one decimal place.
    tolerance: 0.1%
    hints: >-
      Take the last two years together as the state, and find each state's long-run share. Which states pay
      which premium?

lesson: A process that remembers two years is a Markov chain on pairs of years.
