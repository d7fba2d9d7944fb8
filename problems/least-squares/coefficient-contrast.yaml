format: 2
id: coefficient-contrast
title: Testing a relation between two coefficients
skills: [ols.covariance-matrix, ols.t-test]
difficulty: 4

setup:
  v_1: {from: 6, to: 14, by: 0.5}
  v_2: {from: 1, to: 2.5, by: 0.1}
  v_12: {formula: "-runif(1, 0.3, 0.65) * sqrt(v_1 * v_2)", round: 1}
  # The predictors have means 1 and 3, which fixes the intercept's row.
  v_0: {formula: "v_1 + 6 * v_12 + 9 * v_2 + runif(1, 4, 9)", round: 1}
  aim: {one_of: [1.2, 1.9, 2.29, 2.66, 3.4]}

given:
  n: {from: 18, to: 33, is: count}
  c: {one_of: [2, 3], is: positive}
  V:
    formula: >-
      [[v_0, -v_1 - 3*v_12, -v_12 - 3*v_2], [-v_1 - 3*v_12, v_1, v_12], [-v_12 - 3*v_2, v_12, v_2]]
    round: 1
  terms: {value: [Intercept, Major, Minor], settable: false}
  b0: {from: 40, to: 70}
  b2: {from: 3, to: 8, by: 0.1}
  b1: {formula: c * b2 + aim * sqrt(v_1 + c^2 * v_2 - 2 * c * v_12), round: 1}

draw_order: [n, c, v_1, v_2, v_12, v_0, terms, b0, b2]

require:
  - test: n > 3
    says: Three coefficients need at least four fleets to leave an error.
  - test: all(V = V')
    says: A covariance matrix must be symmetric.
  - test: V[1, 1] > 0 and V[1, 1] * V[2, 2] > V[1, 2]^2 and det(V) > 0
    says: No three estimates can have those variances and covariances.
prefer:
  - all(abs(abs(t) - critical) > 0.06)

text: |
  For {n} fleets, claim cost is regressed on the numbers of major violations $x_1$ and minor
  violations $x_2$. The errors are normal, and least squares gives

  $$hat(y) = {b0} + {b1} x_1 + {b2} x_2$$

  The estimated covariance matrix $V$ of the coefficients is:

  {covariance}

  The rating plan assumes that a major violation costs as much as {c} minor ones. That is
  $H_0: beta_1 = {c} beta_2$, and it is tested against a two-sided alternative.

exhibits:
  covariance: {matrix: V, rows: terms, columns: terms}

steps:
  d:
    symbol: g
    formula: b1 - c * b2
    written: numbers
    why: >-
      The hypothesis says that $beta_1 - {c} beta_2$ is zero. Estimate that difference from the fitted slopes,
      by $g = b_1 - {c} b_2$.
  c_squared: {formula: c^2, hidden: true}
  twice_c: {formula: 2 * c, hidden: true}
  variance:
    symbol: Var(g)
    formula: V[2, 2] + c_squared * V[3, 3] - twice_c * V[2, 3]
    written: numbers
    why: >-
      The two slopes come from the same data, so their covariance counts, and
      $Var(g) = Var(b_1) + {c_squared} Var(b_2) - {twice_c} Cov(b_1, b_2)$. Read these from the Major and
      Minor rows of $V$.
    mistakes:
      - formula: V[2, 2] + c^2 * V[3, 3]
        says: The estimates are correlated. Include the covariance term.
      - formula: V[2, 2] + c^2 * V[3, 3] + 2 * c * V[2, 3]
        says: In a difference the covariance term is subtracted, so a negative covariance adds variance.
      - formula: V[2, 2] + c * V[3, 3] - 2 * c * V[2, 3]
        says: A multiplier is squared when it comes out of a variance.
      - formula: V[2, 2] + c^2 * V[3, 3] - c * V[2, 3]
        says: The covariance term appears twice, so it has a factor of 2.
        feedback_only: true
      - formula: V[1, 1] + c^2 * V[2, 2] - 2 * c * V[1, 2]
        says: The first row of the matrix is the intercept's. Use the Major and Minor rows.
        feedback_only: true
  t:
    formula: d / sqrt(variance)
    why: The t statistic measures the estimated difference in its own standard errors.
  level: {formula: "[0.1, 0.05, 0.02, 0.01]", symbol: alpha, hidden: true}
  df: {formula: n - 3, hidden: true}
  critical:
    symbol: t_crit
    formula: qt(1 - level / 2, n - 3)
    why: >-
      The test is two-sided, so each level is split equally between the two tails. Three coefficients were
      estimated from the {n} fleets, which leaves ${n} - 3 = {df}$ degrees of freedom.
    tell: >-
      The $t$ table gives the two-sided critical values {critical[1]:.3} at 10%, {critical[2]:.3} at 5%,
      {critical[3]:.3} at 2% and {critical[4]:.3} at 1%.
  size: {formula: abs(t), hidden: true}
  verdict:
    why: The test rejects at each level whose critical value is below $abs(t)$.
    tell:
      - when: verdict = "none"
        text: >-
          Here $abs(t) = {size}$ is below even the 10% value, {critical[1]:.3}, so the rating plan's
          assumption is not rejected at 10%.
      - when: verdict = "ten"
        text: >-
          Here $abs(t) = {size}$ lies between {critical[1]:.3} and {critical[2]:.3}, so the rating plan's
          assumption is rejected at 10%, but not at 5%.
      - when: verdict = "five"
        text: >-
          Here $abs(t) = {size}$ lies between {critical[2]:.3} and {critical[3]:.3}, so the rating plan's
          assumption is rejected at 5%, but not at 2%.
      - when: verdict = "two"
        text: >-
          Here $abs(t) = {size}$ lies between {critical[3]:.3} and {critical[4]:.3}, so the rating plan's
          assumption is rejected at 2%, but not at 1%.
      - when: verdict = "one"
        text: >-
          Here $abs(t) = {size}$ is above even the 1% value, {critical[4]:.3}, so the rating plan's
          assumption is rejected at 1%.
    choose:
      none:
        text: Do not reject at the 10% level.
        when: abs(t) <= critical[1]
        says: With two-sided critical values, that needs $abs(t)$ below {critical[1]:.3}.
      ten:
        text: Reject at 10%, but not at 5%.
        when: critical[1] < abs(t) <= critical[2]
        says: >-
          With two-sided critical values, that needs $abs(t)$ between {critical[1]:.3} and
          {critical[2]:.3}.
      five:
        text: Reject at 5%, but not at 2%.
        when: critical[2] < abs(t) <= critical[3]
        says: >-
          With two-sided critical values, that needs $abs(t)$ between {critical[2]:.3} and
          {critical[3]:.3}.
      two:
        text: Reject at 2%, but not at 1%.
        when: critical[3] < abs(t) <= critical[4]
        says: >-
          With two-sided critical values, that needs $abs(t)$ between {critical[3]:.3} and
          {critical[4]:.3}.
      one:
        text: Reject at the 1% level.
        when: abs(t) > critical[4]
        says: With two-sided critical values, that needs $abs(t)$ above {critical[4]:.3}.

ask:
  - step: t
    prompt: Find the t statistic, based on the estimate of $beta_1 - {c} beta_2$.
    hints: >-
      Rewrite the hypothesis as "one combination of the coefficients is zero". What is the variance of its
      estimate?
  - step: verdict
    prompt: "What is the result of the two-sided t test of $H_0: beta_1 = {c} beta_2$?"
    ordered: true
    hints: >-
      Place the t statistic among the t table's critical values. How many tails count, and on how many
      degrees of freedom?

lesson: >-
  To test a relation between coefficients, treat it as one estimate and keep the covariance in its
  variance.
