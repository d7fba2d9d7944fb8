format: 1
id: stepwise-paths
title: Forward and backward through a table of fits
skills: [select.run-search]
difficulty: 3

given:
  n: 40
  # One predictor is a noisy blend of two others, which tempts a greedy search.
  z1: {formula: "rnorm(n, 0, 1)"}
  z2: {formula: "rnorm(n, 0, 1)"}
  z3: {formula: "rnorm(n, 0, 1)"}
  blend: {formula: "z1 + z2 + rnorm(n, 0, runif(1, 0.6, 1.3))"}
  y: {formula: "4*z1 + runif(1, 3, 5)*z2 + runif(1, 1, 3)*z3 + 0.7*blend + rnorm(n, 0, 3)"}
  Z: {formula: "[z1, z2, z3, blend][sample(1:4)]"}
  single: [A, B, C, D]
  pair: [AB, AC, AD, BC, BD, CD]
  triple: [BCD, ACD, ABD, ABC]
  left: [1, 1, 1, 2, 2, 3]
  right: [2, 3, 4, 3, 4, 4]
  one: {formula: "rep(1, n)"}
  R_1:
    formula: "[sum((y - cbind(one, Z[i]) @ lstsq(cbind(one, Z[i]), y))^2) for i in 1:4]"
    round: 0
    symbol: RSS_one
    is: nonnegative
  R_2:
    formula: >-
      [sum((y - cbind(one, Z[left[i]], Z[right[i]]) @ lstsq(cbind(one, Z[left[i]], Z[right[i]]), y))^2)
      for i in 1:6]
    round: 0
    is: nonnegative
  R_3:
    formula: >-
      [sum((y - cbind(one, Z[(1:4) != i]') @ lstsq(cbind(one, Z[(1:4) != i]'), y))^2) for i in 1:4]
    round: 0
    symbol: RSS_three
    is: nonnegative
  first: {formula: "single[argmin(R_1)]"}
  kept: {formula: "triple[argmin(R_3)]"}
  grown: {formula: "R_2[left = argmin(R_1) or right = argmin(R_1)]", symbol: RSS_add, is: nonnegative}
  pruned: {formula: "R_2[left != argmin(R_3) and right != argmin(R_3)]", symbol: RSS_drop, is: nonnegative}
  top_two: {formula: "only(R_2[left = min(order(R_1)[1:2]) and right = max(order(R_1)[1:2])])"}

prefer:
  - sort(R_1)[2] > sort(R_1)[1] and sort(R_3)[2] > sort(R_3)[1]
  - forward > backward + 10

text: |
  Claim cost is regressed on subsets of four predictors, A to D, always with an intercept. These are the
  residual sums of squares.

  {ones}

  {twos}

  {threes}

  Forward stepwise selection starts from the intercept alone, and backward stepwise selection from all four
  predictors. At each step, each takes the move that gives the lowest residual sum of squares.

exhibits:
  ones: {table: {One predictor: single, RSS: R_1}, across: true}
  twos: {table: {Two predictors: pair, RSS: R_2}, across: true}
  threes: {table: {Three predictors: triple, RSS: R_3}, across: true}

steps:
  forward_1:
    symbol: F_1
    formula: min(R_1)
    why: Forward selection begins with the best single predictor, which is {first}.
  forward:
    symbol: F_2
    is: positive
    formula: min(grown)
    why: It can never drop {first}, so it compares only the three pairs that contain {first}.
    mistakes:
      - formula: min(R_2)
        when: min(R_2) < min(grown)
        says: That is the best pair of all, but it lacks {first}, which forward selection cannot drop.
      - formula: top_two
        when: top_two != min(grown)
        says: The second predictor is the one that helps {first} most, not the second best on its own.
  backward_3:
    symbol: B_3
    formula: min(R_3)
    why: Backward selection first drops the predictor that is missed least, which leaves {kept}.
  backward:
    symbol: B_2
    is: positive
    formula: min(pruned)
    why: A dropped predictor never returns, so it compares only the three pairs within {kept}.
    mistakes:
      - formula: max(pruned)
        says: That drops the predictor that is missed most. Keep the pair with the lowest sum of squares.
  gap:
    symbol: Delta
    formula: forward - backward
    why: The two searches reach the same size with different predictors.

ask:
  - step: forward
    prompt: Find the residual sum of squares of the two-predictor model that forward selection reaches.
    tolerance: 0.4
  - step: gap
    prompt: >-
      Each search passes through one model with two predictors. Find the residual sum of squares of forward
      selection's model minus that of backward selection's.
    tolerance: 0.4

lesson: A stepwise search never undoes a move, so it can miss the best model of a given size.
