format: 1
id: slope-test-output
title: Testing a budget assumption from lm() output
skills: [ols.t-test, ols.read-output]
difficulty: 3

given:
  rows: {from: 14, to: 28}
  claims: {from: 20, to: 80, size: rows}
  staff: {from: 4, to: 20, size: rows}
  expense: {formula: "40 + runif(1, 2, 4) * claims + 5 * staff + rnorm(rows, 0, 25)", round: 0}
  fit: {model: expense ~ claims + staff, data: offices}
  b: {formula: 'printed(fit, "coef")[2]'}
  se: {formula: 'printed(fit, "se")[2]', symbol: SE, is: positive}
  df: {formula: 'printed(fit, "df_residual")', is: count}
  aim: {one_of: [0.9, 1.53, 1.92, 2.33, 3.1]}
  c: {formula: b - aim * se, round: 2}

prefer:
  - c > 0.5 and all(abs(t - critical) > 0.05)

text: |
  An insurer regresses each office's monthly expense on its numbers of claims and staff.

  {summary}

  The budget assumes that, with staff held fixed, each further claim adds {c} to expected expense.
  That is tested against the alternative that it adds more.

exhibits:
  summary: {printout: fit, only: [call, coefficients, fit]}

steps:
  t:
    formula: (b - c) / se
    why: R's t value tests a coefficient of zero. Here, measure the `claims` estimate from {c} instead.
    mistakes:
      - formula: b / se
        says: That is the printed t value, which tests against zero.
      - formula: (b - c) / (se / sqrt(df + 3))
        says: A standard error already allows for the sample size. Do not divide it by $sqrt(n)$.
  level:
    symbol: alpha
    formula: "[0.1, 0.05, 0.025, 0.01]"
    why: Only a large estimate supports the alternative, so these are areas in the upper tail alone.
  critical:
    symbol: q
    formula: qt(1 - level, df)
    rows: level
    why: Read the t table at the residual degrees of freedom.
  verdict:
    why: The assumption is rejected at each level whose critical value is below $t$.
    choose:
      none:
        text: Do not reject at the 10% level.
        when: t <= critical[1]
        says: With upper-tail critical values, that needs $t$ below {critical[1]:.3}.
      ten:
        text: Reject at 10%, but not at 5%.
        when: critical[1] < t <= critical[2]
        says: With upper-tail critical values, that needs $t$ between {critical[1]:.3} and {critical[2]:.3}.
      five:
        text: Reject at 5%, but not at 2.5%.
        when: critical[2] < t <= critical[3]
        says: With upper-tail critical values, that needs $t$ between {critical[2]:.3} and {critical[3]:.3}.
      two:
        text: Reject at 2.5%, but not at 1%.
        when: critical[3] < t <= critical[4]
        says: With upper-tail critical values, that needs $t$ between {critical[3]:.3} and {critical[4]:.3}.
      one:
        text: Reject at the 1% level.
        when: t > critical[4]
        says: With upper-tail critical values, that needs $t$ above {critical[4]:.3}.

ask:
  - {step: t, prompt: Find the t statistic for this test.}
  - {step: verdict, prompt: "What is the result of the test of the budget assumption?", ordered: true}

lesson: The printed t value and p-value answer one question only, a two-sided test against zero.
