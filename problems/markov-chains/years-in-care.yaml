format: 2
id: years-in-care
title: The lifetime cost of a care plan
skills: [markov.transient-time]
difficulty: 3

setup:
  enter: {from: 0.1, to: 0.25, by: 0.05}
  leave: {from: 0.05, to: 0.2, by: 0.05}
  q_1: {from: 0.05, to: 0.15, by: 0.05}
  q_2: {from: 0.2, to: 0.4, by: 0.05}

given:
  state: {value: [Home, Facility, Dead], settable: false}
  P:
    formula: "[[1 - enter - q_1, enter, q_1], [leave, 1 - leave - q_2, q_2], [0, 0, 1]]"
    round: 2
    is: probability
  c_1: {from: 4, to: 12, is: nonnegative}
  c_2: {from: 40, to: 80, by: 5, is: nonnegative}

draw_order: [state, enter, leave, q_1, q_2, c_1, c_2]

require:
  - test: len(P[1]) = 3 and len(P'[1]) = 3
    says: The three states need a 3 by 3 matrix.
  - test: all(rowsums(P) = 1)
    says: Each row of a transition matrix must add to 1.
  - test: P[3, 3] = 1
    says: A member who is dead stays so.
  - test: (1 - P[1, 1]) * (1 - P[2, 2]) > P[1, 2] * P[2, 1]
    says: Death must be reachable from both of the living states, or the years have no finite mean.

text: |
  At the start of each year, a member of a care plan is at home (state 1), in a facility (2) or dead (3).
  The state is a Markov chain with this transition matrix, in which a row is the state being left.

  {moves}

  The plan pays {c_1} thousand for each year that starts at home, and {c_2} thousand for each year that
  starts in a facility. A member is starting this year at home.

exhibits:
  moves: {matrix: P, rows: state, columns: state, corner: From}

steps:
  A:
    symbol: I - Q
    formula: "[[1 - P[1, 1], -P[1, 2]], [-P[2, 1], 1 - P[2, 2]]]"
    written: numbers
    why: >-
      Let $Q$ be the part of the matrix for the living states, Home and Facility. Row $i$ of $(I - Q)^(-1)$
      gives the expected years in each of them, for a member who starts in state $i$.
  D:
    is: positive
    formula: A[1, 1] * A[2, 2] - P[1, 2] * P[2, 1]
    written: numbers
    why: >-
      To invert a 2 by 2 matrix, swap its diagonal entries, change the signs of the other two, and divide by
      its determinant $D$.
    mistakes:
      - formula: (1 - P[1, 1]) * (1 - P[2, 2])
        says: That leaves out returns home from a facility. Subtract the product of the off-diagonal entries.
  s_11:
    is: positive
    formula: A[2, 2] / D
    written: numbers
    why: >-
      The expected years at home, this one included, are the inverse's entry $s_11$, in row 1 and column 1. As
      the diagonal entries swap, that is the bottom right entry of $I - Q$, over $D$.
    mistakes:
      - formula: (1 - P[2, 2]) / D - 1
        says: The present year starts at home, and is paid for too.
  s_12:
    is: nonnegative
    formula: P[1, 2] / D
    written: numbers
    why: >-
      The member starts at home, so the expected years in a facility are the inverse's entry $s_12$, in row 1
      and column 2. That is the same entry of $I - Q$, with its sign changed, over $D$.
    mistakes:
      - formula: P[2, 1] / D
        when: P[2, 1] != P[1, 2]
        says: That is the years at home for a member who starts in a facility. The row is the starting state.
      - formula: (1 - P[1, 1]) / D
        says: That is the years in a facility for a member who starts in one. This member may never enter.
      - formula: 1 / (1 - P[2, 2])
        says: That is the mean length of one stay in a facility. The member may have no stay, or several.
        feedback_only: true
  cost:
    is: nonnegative
    formula: c_1 * s_11 + c_2 * s_12
    written: numbers
    why: >-
      Each year at home costs {c_1} thousand and each year in a facility {c_2} thousand, so multiply by the
      expected years and add.
    mistakes:
      - formula: c_2 * s_12
        says: That pays only for the years in a facility. The plan pays for years at home too.
        feedback_only: true

ask:
  - step: s_12
    prompt: Find the expected number of years that the member starts in a facility.
    hints: >-
      The member can move back and forth before dying. Which matrix gives the expected visits to each
      transient state?
  - step: cost
    prompt: >-
      Find the plan's expected total payment for the member, in thousands, with this year included and
      no discounting.
    hints: Find the expected number of years in each living state, for a member who starts at home.

lesson: >-
  Row $i$ of $(I - Q)^(-1)$ holds the expected visits to each transient state from $i$, the start
  included.
