format: 1
id: years-in-care
title: The lifetime cost of a care plan
skills: [markov.transient-time]
difficulty: 3

given:
  state: [Home, Facility, Dead]
  enter: {from: 0.1, to: 0.25, by: 0.05}
  leave: {from: 0.05, to: 0.2, by: 0.05}
  q_1: {from: 0.05, to: 0.15, by: 0.05}
  q_2: {from: 0.2, to: 0.4, by: 0.05}
  P:
    formula: "[[1 - enter - q_1, enter, q_1], [leave, 1 - leave - q_2, q_2], [0, 0, 1]]"
    round: 2
    is: probability
  c_1: {from: 4, to: 12, is: positive}
  c_2: {from: 40, to: 80, by: 5, is: positive}

require:
  - all(rowsums(P) = 1) and P[3, 3] = 1

text: |
  At the start of each year, a member of a care plan is at home (state 1), in a facility (2) or dead (3).
  The state is a Markov chain with this transition matrix, in which a row is the state being left.

  {moves}

  The plan pays {c_1} thousand for each year that starts at home, and {c_2} thousand for each year that
  starts in a facility. A member is starting this year at home.

exhibits:
  moves: {matrix: P, rows: state, columns: state, corner: From}

steps:
  D:
    is: positive
    formula: (1 - P[1, 1]) * (1 - P[2, 2]) - P[1, 2] * P[2, 1]
    why: >-
      The expected years in the living states are the entries of $S = (I - Q)^(-1)$, where $Q$ is the
      matrix without the row and column for Dead. Start with the determinant of $I - Q$.
    mistakes:
      - formula: (1 - P[1, 1]) * (1 - P[2, 2])
        says: That leaves out returns home from a facility. Subtract the product of the off-diagonal entries.
  s_11:
    is: positive
    formula: (1 - P[2, 2]) / D
    why: >-
      Inverting a 2 by 2 matrix swaps its diagonal entries. This is the expected years at home, this one
      included.
    mistakes:
      - formula: (1 - P[2, 2]) / D - 1
        says: The present year starts at home, and is paid for too.
  s_12:
    is: positive
    formula: P[1, 2] / D
    why: The off-diagonal entries only change sign. The member starts at home, so stay in row 1.
    mistakes:
      - formula: P[2, 1] / D
        when: P[2, 1] != P[1, 2]
        says: That is the years at home for a member who starts in a facility. The row is the starting state.
      - formula: (1 - P[1, 1]) / D
        says: That is the years in a facility for a member who starts in one. This member may never enter.
  cost:
    is: positive
    formula: c_1 * s_11 + c_2 * s_12
    why: Expected payments add, so price the expected years in each state.

ask:
  - {step: s_12, prompt: Find the expected number of years that the member starts in a facility.}
  - step: cost
    prompt: >-
      Find the plan's expected total payment for the member, in thousands, with this year included and
      no discounting.

lesson: >-
  Row $i$ of $(I - Q)^(-1)$ holds the expected visits to each transient state from $i$, the start
  included.
