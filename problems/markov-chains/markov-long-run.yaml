format: 1
id: markov-long-run
title: Long-run shares of a bonus-malus system
skills: [markov.stationary]
difficulty: 3

given:
  class: [Standard, Silver, Gold]
  up: {from: 0.55, to: 0.9, by: 0.05, size: 3, is: probability}
  P:
    formula: "[[1 - up[1], up[1], 0], [1 - up[2], 0, up[2]], [0, 1 - up[3], up[3]]]"
    round: 2
    is: probability
  premium: {formula: "[1000, 800, 600] + 50 * resample(-1:2, 3)", is: positive}

require:
  - all(rowsums(P) = 1)
  - P[1, 3] = 0 and P[3, 1] = 0

text: |
  Each year a driver moves between three classes by this transition matrix, in which a row is the
  class that the driver leaves.

  {moves}

  The annual premiums for Standard, Silver and Gold are ${premium[1]}, ${premium[2]} and ${premium[3]}.

exhibits:
  moves: {matrix: P, rows: class, columns: class, corner: From}

steps:
  r2:
    formula: P[1, 2] / P[2, 1]
    why: >-
      Drivers move one class at a time, so in the long run the flows across each boundary are
      equal: $pi_1 P_12 = pi_2 P_21$. That gives Silver's share relative to Standard's.
    mistakes:
      - formula: P[2, 1] / P[1, 2]
        says: The ratio of Silver to Standard is upside down. Check which way the rows run.
  r3:
    formula: r2 * P[2, 3] / P[3, 2]
    why: Likewise $pi_2 P_23 = pi_3 P_32$ gives Gold's share relative to Standard's.
    mistakes:
      - formula: P[2, 3] / P[3, 2]
        says: That ratio compares Gold with Silver. Put all three shares on one base before adding.
  share:
    symbol: pi
    is: probability
    formula: "[1, r2, r3] / (1 + r2 + r3)"
    rows: class
    why: Scale the three so that they add to 1.
  gold:
    symbol: pi_3
    is: probability
    formula: share[3]
    why: Read off Gold's share.
  average:
    is: positive
    formula: sum(share * premium)
    why: Weight each premium by its long-run share.
    mistakes:
      - formula: mean(premium)
        says: The classes are not equally full. Weight the premiums by the long-run shares.

ask:
  - {step: gold, prompt: Find the long-run share of drivers in Gold.}
  - {step: average, prompt: Find the long-run average annual premium.}

lesson: Long-run shares solve $pi = pi P$ and add to 1, wherever the chain starts.
