format: 2
id: spline-joins-f-test
title: Is a looser piecewise cubic worth its parameters?
skills: [spline.degrees-of-freedom]
difficulty: 4

given:
  n: {from: 60, to: 150, by: 5, is: count}
  K: {from: 3, to: 6, is: count}
  first:
    one_of:
      - {spline: "a cubic spline", ends: 0}
      - spline: a natural cubic spline, with two more knots as boundaries at the youngest and oldest ages
        ends: 2
  second:
    one_of:
      - {joins: "need not meet at the knots", c: 0}
      - {joins: "must meet at the knots, though their derivatives may jump", c: 1}
      - {joins: "must meet with equal slopes at the knots, though higher derivatives may jump", c: 2}
  RSS_B: {from: 400, to: 900, by: 10, is: positive}
  RSS_A:
    formula: RSS_B * (1 + runif(1, 1, 3.2) * ((3 - c) * K + ends) / (n - 4 * (K + 1) + c * K))
    round: 0
    is: positive

require:
  - test: RSS_A > RSS_B
    says: Model B contains model A, so it must have the smaller residual sum of squares.
  - test: K >= 1
    says: The curves need at least one interior knot.
  - test: n > 4 * (K + 1)
    says: There must be more than four policyholders for each interval.

text: |
  Two curves are fitted by least squares to the claim costs of {n} policyholders, all of different ages.
  Both use the same {K} interior knots, with plenty of data in each interval, and both include an intercept.

  - Model A is {spline}. Its residual sum of squares is {RSS_A}.
  - Model B has a cubic in each interval. The cubics {joins}. Its residual sum of squares is {RSS_B}.

steps:
  intervals: {formula: K + 1, hidden: true}
  free:
    symbol: '"unconstrained"'
    formula: 4 * intervals
    written: numbers
    why: >-
      The {K} interior knots make {intervals} intervals. Before any constraint, the cubic in each has 4
      coefficients.
    mistakes:
      - formula: 4 * K
        says: There is one more interval than there are interior knots.
  p_A:
    is: count
    formula: if(ends = 0, free - 3 * K, free - 3 * K - 2)
    written: numbers
    why:
      - >-
        Each constraint removes one free coefficient. Model A has 3 constraints at each interior knot, where
        the value, the slope and the second derivative must match.
      - when: ends = 2
        text: Being natural, it has 2 more, since its second derivative is 0 at each boundary.
      - That leaves $p_A$ coefficients.
    mistakes:
      - formula: p_A - 1
        says: The intercept is a parameter too.
      - formula: K
        when: ends = 2
        says: A natural spline has as many parameters as knots only if the boundary knots are counted.
      - formula: free - 3 * K
        when: ends = 2
        says: That is an ordinary cubic spline. A natural one has 2 further constraints.
        feedback_only: true
  p_B:
    is: count
    formula: free - c * K
    why:
      - when: c = 0
        text: Model B's cubics are not tied together, so it has no constraints.
      - when: c = 1
        text: Model B matches only the values, which is 1 constraint at each knot.
      - when: c = 2
        text: Model B matches the values and the slopes, which is 2 constraints at each knot.
    tell:
      - when: c = 0
        text: All $p_B = {p_B}$ coefficients of its {intervals} cubics are free.
      - when: c = 1
        text: That leaves $p_B = {free} - {K} = {p_B}$ free coefficients.
      - when: c = 2
        text: That leaves $p_B = {free} - 2 * {K} = {p_B}$ free coefficients.
    mistakes:
      - formula: free - c
        when: c > 0
        says: The constraints apply at every knot, not just once.
        feedback_only: true
  df_extra: {formula: p_B - p_A, hidden: true}
  df_error: {formula: n - p_B, hidden: true}
  F:
    is: positive
    formula: ((RSS_A - RSS_B) / df_extra) / (RSS_B / df_error)
    written: ((RSS_A - RSS_B) / (p_B - p_A)) / (RSS_B / (n - p_B))
    why: >-
      Model A is a special case of model B, so use the partial F test. It compares the fall in the residual
      sum of squares per extra coefficient, of which B has {df_extra}, with B's error variance, on {df_error}
      degrees of freedom.
    mistakes:
      - formula: ((RSS_A - RSS_B) / (p_B - p_A)) / (RSS_A / (n - p_A))
        says: The error variance comes from the larger model.
      - formula: (RSS_A - RSS_B) / (RSS_B / (n - p_B))
        says: Divide the fall in the sum of squares by the number of extra parameters.

ask:
  - step: p_A
    prompt: How many free coefficients does model A have, counting the intercept?
    hints: >-
      Start from a separate cubic in every interval. How many conditions does this kind of spline impose on
      them?
  - step: p_B
    prompt: How many free coefficients does model B have, counting the intercept?
    hints: >-
      Start from a separate cubic in every interval, and take off one coefficient for each condition at each
      knot.
  - step: F
    prompt: Find the $F$ statistic for testing model A against model B.
    hints: One model is nested in the other, so this is a partial F test. Count each model's coefficients first.

lesson: Count the coefficients of the separate pieces, and take off one for each constraint.
