format: 2
id: drop-next-output
title: Which predictor goes first
skills: [ols.read-output, ols.t-test]
difficulty: 2

setup:
  rows: {from: 24, to: 36}
  age: {from: 25, to: 70, size: rows}
  mileage: {from: 4, to: 24, size: rows}
  credit: {from: 560, to: 800, size: rows}
  tenure: {from: 1, to: 12, size: rows}
  density: {from: 20, to: 150, size: rows}
  effect: {formula: "sample([0, 6, 10, 15, 20], 5)"}
  cost:
    formula: >-
      400 - effect[1] * age / 13 + effect[2] * mileage / 6 - effect[3] * credit / 70
      - effect[4] * tenure / 3.5 + effect[5] * density / 38 + rnorm(rows, 0, 22)
    round: 0

given:
  names: {value: [age, mileage, credit, tenure, density], settable: false}
  fit: {model: cost ~ age + mileage + credit + tenure + density, data: drivers}
  estimates: {formula: 'printed(fit, "coef")'}
  errors: {formula: 'printed(fit, "se")', is: positive}
  b: {formula: "estimates[2:6]"}
  se: {formula: "errors[2:6]", symbol: SE, is: positive}
  df: {formula: 'printed(fit, "df_residual")', is: count}

draw_order: [rows, names]

require:
  - test: sort(abs(t))[2] > min(abs(t))
    says: Two predictors tie for the largest p-value, so neither goes first.
  - test: max(abs(t)) > critical
    says: No predictor is significant at 5%, so part (b) would have nothing to select.
prefer:
  - sort(abs(t))[2] > min(abs(t)) + 0.2 and min(abs(t)) < 1.5
  - all(abs(abs(t) - critical) > 0.12) and max(abs(t)) > critical

text: |
  Claim cost is regressed on five rating variables. The t values and p-values are hidden.

  {summary}

exhibits:
  summary:
    printout: fit
    only: [call, coefficients, fit]
    hide: [stat, p]

steps:
  t:
    formula: b / se
    rows: names
    why: >-
      An estimate's size depends on its predictor's units, so judge each estimate $b$ by its t value, the
      number of standard errors that it lies from zero.
    mistakes:
      - formula: b
        when: argmin(abs(b)) != argmin(abs(b / se))
        says: The size of an estimate depends on units. Judge each one against its standard error.
  t_credit:
    symbol: t
    formula: b[3] / se[3]
    written: >-
      "estimate"/"standard error"
    why: A t value tests a coefficient against zero. Read the `credit` row.
    guide: true
  critical:
    symbol: t_crit
    formula: qt(0.975, df)
    why: A two-sided test at 5% leaves 2.5% in each tail, at the residual degrees of freedom.
  significant:
    formula: names[abs(t) > critical]
    why: A predictor is significant if its t value is beyond the critical value in either direction.
    tell: That holds for {significant:and}.
  weakest: {formula: "t[argmin(abs(t))]", hidden: true}
  dropped:
    formula: names[argmin(abs(t))]
    why: All five tests have the same degrees of freedom, so the t value nearest zero has the largest p-value.
    tell: That is {weakest}, so {dropped} goes first.
    mistakes:
      - formula: names[argmin(t)]
        when: argmin(t) != argmin(abs(t))
        says: A large negative t value is strong evidence. Look for the one nearest zero.

ask:
  - step: t_credit
    prompt: Find the t value for `credit`.
    hints: A t value counts how far an estimate lies from zero. In what units?
  - step: significant
    prompt: Which predictors are significant in two-sided tests at the 5% level?
    among: names
    ordered: true
    hints: Rebuild the hidden t values. What must their size exceed, on the printout's degrees of freedom?
  - step: dropped
    prompt: Backward elimination removes the predictor with the largest p-value. Which one goes first?
    among: names
    ordered: true
    hints: You do not need the p-values themselves. Which hidden column ranks the predictors in the same way?

lesson: >-
  Rank predictors by absolute t value, and drop one at a time, since the other t values can change on
  refitting.
