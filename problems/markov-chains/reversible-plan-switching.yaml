format: 1
id: reversible-plan-switching
title: Missing entries of a reversible chain
skills: [markov.reversible, markov.stationary]
difficulty: 3

given:
  P_12: {from: 0.1, to: 0.3, by: 0.05, is: probability}
  P_13: {from: 0.05, to: 0.2, by: 0.05, is: probability}
  P_21: {from: 0.1, to: 0.3, by: 0.05, is: probability}
  P_23: {from: 0.1, to: 0.3, by: 0.05, is: probability}
  P_32: {from: 0.1, to: 0.4, by: 0.05, is: probability}
  P_11: {formula: 1 - P_12 - P_13, round: 2, is: probability}
  P_22: {formula: 1 - P_21 - P_23, round: 2, is: probability}

require:
  - P_11 + P_12 + P_13 = 1 and P_21 + P_22 + P_23 = 1
  - P_31 + P_32 <= 1
prefer:
  - P_12 != P_21 and P_23 != P_32
  - P_31 >= 0.03 and P_31 + P_32 < 0.7

text: |
  Each year a member chooses health plan 1, 2 or 3. The choices form a time-reversible Markov chain with
  this transition matrix, in which a row is the plan held before the choice. Two entries are missing.

  {moves}

exhibits:
  moves:
    cells:
      - [From, Plan 1, Plan 2, Plan 3]
      - [Plan 1, "{P_11:.2}", "{P_12:.2}", "{P_13:.2}"]
      - [Plan 2, "{P_21:.2}", "{P_22:.2}", "{P_23:.2}"]
      - [Plan 3, "?", "{P_32:.2}", "?"]

steps:
  w_2:
    is: positive
    formula: P_12 / P_21
    why: >-
      In a reversible chain the flows between each pair of states balance, so $pi_1 P_12 = pi_2 P_21$.
      Give plan 1 a weight of 1, and this is plan 2's weight.
    sheet: Long-run share of state 2 relative to state 1, in a time-reversible chain
    mistakes:
      - formula: P_21 / P_12
        says: The ratio is upside down. The plan that is easier to enter than to leave has the larger share.
  w_3:
    is: positive
    formula: w_2 * P_23 / P_32
    why: Balance between plans 2 and 3 gives plan 3's weight, with no missing entry needed.
    mistakes:
      - formula: P_23 / P_32
        says: That compares plan 3 with plan 2. Multiply by plan 2's weight to compare it with plan 1.
  P_31:
    formula: P_13 / w_3
    is: positive
    why: The last pair must balance too, and $pi_1 P_13 = pi_3 P_31$ fixes the missing entry.
    mistakes:
      - formula: P_13
        when: w_3 != 1
        says: >-
          Reversibility makes the flows equal, not the transition probabilities. The matrix need not be
          symmetric.
  switch:
    symbol: P("switch")
    is: probability
    formula: 2 * (P_12 + P_13 + w_2 * P_23) / (1 + w_2 + w_3)
    why: >-
      Add the flows from 1 to 2, 1 to 3 and 2 to 3, and double them for the equal flows back. Dividing by
      the total weight turns weights into long-run shares.
    mistakes:
      - formula: (P_12 + P_13 + w_2 * P_23) / (1 + w_2 + w_3)
        says: That counts each pair of plans in one direction only.

ask:
  - {step: P_31, prompt: Find the probability that a member in plan 3 moves to plan 1 at the next choice.}
  - {step: switch, prompt: Find the long-run proportion of years in which the member changes plan.}

lesson: Reversibility gives one equation for each pair of states, $pi_i P_ij = pi_j P_ji$.
