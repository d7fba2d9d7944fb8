format: 1
id: paid-after-dispute
title: How claims come to be paid
skills: [markov.transient-time]
difficulty: 4

given:
  state: [Review, Dispute, Paid, Denied]
  first: {formula: "[0.15, 0.2, 0.05] + 0.05 * resample(0:2, 3)"}
  second: {formula: "[0.1, 0.1, 0.15] + 0.05 * resample(0:3, 3)"}
  P:
    formula: >-
      [[first[1], first[2], 1 - sum(first), first[3]],
       [second[1], 1 - sum(second), second[2], second[3]],
       [0, 0, 1, 0], [0, 0, 0, 1]]
    round: 2
    is: probability

require:
  - all(rowsums(P) = 1) and P[3, 3] = 1 and P[4, 4] = 1

text: |
  Each month a claim is in review (state 1), in dispute (2), paid (3) or denied (4). Its state is a
  Markov chain with this transition matrix, in which a row is the state being left.

  {moves}

  Every claim starts in review.

exhibits:
  moves: {matrix: P, rows: state, columns: state, corner: From}

steps:
  direct:
    symbol: u
    is: probability
    formula: P[1, 3] / (1 - P[1, 1])
    why: >-
      Months of staying put do not change where a claim ends. When it first leaves review, it is paid
      with this chance.
    mistakes:
      - formula: P[1, 3]
        says: That is payment in the very next month. A claim may stay in review for a while and then be paid.
  f_12:
    is: probability
    formula: P[1, 2] / (1 - P[1, 1])
    why: It goes to dispute instead with this chance.
  f_21:
    is: probability
    formula: P[2, 1] / (1 - P[2, 2])
    why: On leaving dispute, a claim may go back to review.
    mistakes:
      - formula: "0"
        says: A disputed claim can return to review and be paid from there.
  settled:
    symbol: v
    is: probability
    formula: P[2, 3] / (1 - P[2, 2])
    why: Or it may be paid straight from dispute.
  a_1:
    is: probability
    formula: (direct + f_12 * settled) / (1 - f_12 * f_21)
    why: >-
      Let $a_i$ be the chance of ending paid from state $i$. Conditioning on the next move gives
      $a_1 = u + f_12 a_2$ and $a_2 = v + f_21 a_1$. Put the second into the first and solve.
  disputed:
    symbol: P("disputed" | "paid")
    is: probability
    formula: (a_1 - direct) / a_1
    why: >-
      Claims that are paid without ever being disputed have chance $u$. The rest of the paid claims were
      disputed.
    mistakes:
      - formula: f_12
        says: That is the chance of a dispute among all claims. Disputed claims are paid at a different rate.
      - formula: a_1 - direct
        says: That is the chance of being disputed and paid. Divide by the chance of being paid.

ask:
  - {step: a_1, prompt: Find the probability that a new claim is eventually paid.}
  - step: disputed
    prompt: Given that a claim is eventually paid, find the probability that it was in dispute at some time.

lesson: >-
  Absorption probabilities solve one linear equation for each transient state, found by conditioning on
  a move.
