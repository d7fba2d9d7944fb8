format: 1
id: factor-interaction-test
title: Testing an interaction between two factors
skills: [ols.dummy-coding, ols.interaction, ols.f-partial]
difficulty: 4

given:
  a: {from: 3, to: 6, is: count}
  c: {from: 3, to: 4, is: count}
  n: {from: 70, to: 140, by: 5, is: count}
  RSS_2: {from: 2000, to: 6000, by: 50, is: positive}
  RSS_1: {formula: "RSS_2 * runif(1, 1.15, 1.6)", round: -1, is: positive}

require:
  - RSS_1 >= RSS_2 and a >= 2 and c >= 2 and df > 0

text: |
  Claim severity is modelled by least squares from {n} claims. Territory is a factor with {a} levels,
  vehicle class is a factor with {c} levels, and driver age is a number. Every combination of
  territory and class occurs several times.

  - Model 1 has an intercept, territory, class and a linear term in age. Its residual sum of squares
    is {RSS_1:,}.
  - Model 2 adds the interaction of territory with class. Its residual sum of squares is {RSS_2:,}.

steps:
  q_1:
    formula: 1 + (a - 1) + (c - 1) + 1
    why: Count the intercept, an indicator for each level of a factor except its base, and the age slope.
    mistakes:
      - formula: 1 + a + c + 1
        says: A factor needs one indicator fewer than it has levels, since the intercept covers its base.
  m:
    formula: (a - 1) * (c - 1)
    why: The interaction multiplies each territory indicator by each class indicator.
    mistakes:
      - formula: a * c
        says: The base levels have no indicators, so they give no products.
      - formula: "1"
        says: An interaction of factors takes one coefficient for each pair of their indicators.
  q_2:
    is: count
    formula: q_1 + m
    why: Model 2 keeps the main effects and adds the products.
  df:
    formula: n - q_2
    why: Each coefficient of the larger model uses a degree of freedom.
  F:
    sheet: >-
      The partial F statistic for $m$ added coefficients, where the larger model 2 has $df$ residual degrees of freedom
    is: positive
    formula: ((RSS_1 - RSS_2) / m) / (RSS_2 / df)
    why: Set the improvement per added coefficient against the larger model's error variance.
    mistakes:
      - formula: ((RSS_1 - RSS_2) / m) / (RSS_1 / (n - q_1))
        says: The error variance below the line comes from the larger model.

ask:
  - {step: q_2, prompt: "How many regression coefficients does Model 2 estimate, including the intercept?"}
  - {step: F, prompt: Find the F statistic for the hypothesis that territory and class do not interact.}

lesson: >-
  Factors with $a$ and $c$ levels interact through $(a - 1)(c - 1)$ coefficients, which are tested
  together.
