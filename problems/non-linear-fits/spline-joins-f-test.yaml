format: 1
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
  - RSS_A > RSS_B and n > 4 * (K + 1)

text: |
  Two curves are fitted by least squares to the claim costs of {n} policyholders, all of different ages.
  Both use the same {K} interior knots, with plenty of data in each interval, and both include an intercept.

  - Model A is {spline}. Its residual sum of squares is {RSS_A}.
  - Model B has a cubic in each interval. The cubics {joins}. Its residual sum of squares is {RSS_B}.

steps:
  free:
    symbol: p_0
    formula: 4 * (K + 1)
    why: The $K$ interior knots make $K + 1$ intervals, and a separate cubic in each would have 4 coefficients.
    mistakes:
      - formula: 4 * K
        says: There is one more interval than there are interior knots.
  p_A:
    is: count
    formula: if(ends = 0, free - 3 * K, free - 3 * K - 2)
    why: >-
      Each constraint removes a parameter. A cubic spline matches the value and two derivatives at each interior
      knot. Only a natural one also has a second derivative of 0 at its two boundaries.
    mistakes:
      - formula: p_A - 1
        says: The intercept is a parameter too.
      - formula: K
        when: ends = 2
        says: A natural spline has as many parameters as knots only if the boundary knots are counted.
  p_B:
    is: count
    formula: free - c * K
    why: The number of constraints that model B imposes at each knot is $c = {c}$.
  F:
    is: positive
    formula: ((RSS_A - RSS_B) / (p_B - p_A)) / (RSS_B / (n - p_B))
    why: A is a special case of B. Compare the gain for each extra parameter with B's error variance.
    mistakes:
      - formula: ((RSS_A - RSS_B) / (p_B - p_A)) / (RSS_A / (n - p_A))
        says: The error variance comes from the larger model.
      - formula: (RSS_A - RSS_B) / (RSS_B / (n - p_B))
        says: Divide the fall in the sum of squares by the number of extra parameters.

ask:
  - {step: p_A, prompt: "How many free coefficients does model A have, counting the intercept?"}
  - {step: p_B, prompt: "How many free coefficients does model B have, counting the intercept?"}
  - {step: F, prompt: Find the $F$ statistic for testing model A against model B.}

lesson: Count the coefficients of the separate pieces, and take off one for each constraint.
