format: 1
id: coefficient-contrast
title: Testing a relation between two coefficients
skills: [ols.covariance-matrix, ols.t-test]
difficulty: 4

given:
  n: {from: 18, to: 33, is: count}
  c: {one_of: [2, 3], is: positive}
  v_1: {from: 6, to: 14, by: 0.5}
  v_2: {from: 1, to: 2.5, by: 0.1}
  v_12: {formula: "-runif(1, 0.3, 0.65) * sqrt(v_1 * v_2)", round: 1}
  # The predictors have means 1 and 3, which fixes the intercept's row.
  v_0: {formula: "v_1 + 6 * v_12 + 9 * v_2 + runif(1, 4, 9)", round: 1}
  V:
    formula: >-
      [[v_0, -v_1 - 3*v_12, -v_12 - 3*v_2], [-v_1 - 3*v_12, v_1, v_12], [-v_12 - 3*v_2, v_12, v_2]]
    round: 1
  terms: [Intercept, Major, Minor]
  b0: {from: 40, to: 70}
  b2: {from: 3, to: 8, by: 0.1}
  aim: {one_of: [1.2, 1.9, 2.29, 2.66, 3.4]}
  b1: {formula: c * b2 + aim * sqrt(v_1 + c^2 * v_2 - 2 * c * v_12), round: 1}

require:
  - n > 3 and variance > 0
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
    formula: b1 - c * b2
    why: Write the hypothesis as one combination, $beta_1 - {c} beta_2$, that should be zero. Estimate it.
  variance:
    symbol: s_d^2
    formula: V[2, 2] + c^2 * V[3, 3] - 2 * c * V[2, 3]
    why: The two estimates come from the same data, so their covariance enters the variance of the difference.
    mistakes:
      - formula: V[2, 2] + c^2 * V[3, 3]
        says: The estimates are correlated. Include the covariance term.
      - formula: V[2, 2] + c^2 * V[3, 3] + 2 * c * V[2, 3]
        says: In a difference the covariance term is subtracted, so a negative covariance adds variance.
      - formula: V[2, 2] + c * V[3, 3] - 2 * c * V[2, 3]
        says: A multiplier is squared when it comes out of a variance.
  t:
    formula: d / sqrt(variance)
    why: Measure the estimated combination in its own standard errors.
  level:
    symbol: alpha
    formula: "[0.1, 0.05, 0.02, 0.01]"
    why: These are the two-sided levels to be tried.
  critical:
    symbol: q
    formula: qt(1 - level / 2, n - 3)
    rows: level
    why: Each level is split between two tails. Three coefficients leave $n - 3$ degrees of freedom.
  verdict:
    why: The hypothesis is rejected at each level whose critical value is below $abs(t)$.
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
  - {step: t, prompt: "Find the t statistic, based on the estimate of $beta_1 - {c} beta_2$."}
  - {step: verdict, prompt: "What is the result of the test?", ordered: true}

lesson: >-
  To test a relation between coefficients, treat it as one estimate and keep the covariance in its
  variance.
