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
  w_1:
    formula: 1
    why: >-
      Take the last two years as the state, older year first, with C for a claim and N for none: NN, CN, NC or
      CC. Each year the older letter drops off and the new year's is added. Each run of claims starts with one
      NC and ends with one CN, so those two states have equal long-run shares.
    tell: Give each of them a weight of 1, and measure the other two against them.
  to_NN: {formula: 1 - b, hidden: true}
  from_CC: {formula: 1 - d, hidden: true}
  w_0:
    is: nonnegative
    formula: to_NN / a
    written: numbers
    why: >-
      Let NN have weight $w_0$. Drivers leave NN by claiming, with chance {a}, and enter it from CN by not
      claiming, with chance $1 - {b} = {to_NN}$. In the long run those flows balance, and CN has weight 1, so
      ${a} w_0 = {to_NN}$.
    mistakes:
      - formula: (1 - c) / a
        says: >-
          NN is entered from the state whose claim was two years ago, not from the one whose claim was
          last year.
  w_2:
    is: nonnegative
    formula: c / from_CC
    written: numbers
    why: >-
      Let CC have weight $w_2$. Drivers leave CC by not claiming, with chance $1 - {d} = {from_CC}$, and
      enter it from NC by claiming, with chance {c}. NC has weight 1, so ${from_CC} w_2 = {c}$.
    mistakes:
      - formula: c
        says: A driver can stay in CC for several years. Balance the flow in against the flow out.
  W:
    symbol: '"total"'
    is: positive
    formula: w_0 + w_1 + w_1 + w_2
    written: numbers
    why: A state's long-run share is its weight over the total for NN, CN, NC and CC.
  frequency:
    symbol: P("claim")
    is: probability
    formula: (1 + w_2) / W
    written: numbers
    why: The latest year has a claim in states NC and CC, so add their shares.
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
    written: numbers
    why: >-
      Weight each premium by its long-run share. NN pays {G_0}, CN and NC both pay {G_1}, and CC pays {G_2}.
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
