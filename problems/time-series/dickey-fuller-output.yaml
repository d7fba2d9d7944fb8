format: 1
id: dickey-fuller-output
title: A unit root test from regression output
skills: [ts.unit-root]
difficulty: 4

given:
  T: 50
  t: {formula: "1:T"}
  phi: {from: 0.6, to: 0.72, by: 0.02}
  series:
    formula: runif(1, 40, 80) + runif(1, 0.2, 0.6) * (0:T) + recur(0, phi, rnorm(T + 1, 0, 2))
    round: 1
  y: {formula: "series[2:T+1]"}
  y_lag: {formula: "series[1:T]"}
  fit: {model: y ~ y_lag + t, data: costs}
  phi_hat: {formula: 'printed(fit, "coef")[2]'}
  se: {formula: 'printed(fit, "se")[2]', is: positive}
  level: ["1%", "2.5%", "5%", "10%"]
  critical: {formula: "[-4.15, -3.8, -3.5, -3.18]", symbol: c}

require:
  - T = 50                             # the critical values are for this length
prefer:
  - all(abs(tau - critical) > 0.03) and -4.7 < tau < -2.6

text: |
  An actuary tests a quarterly cost index `y` for a unit root, against the alternative that it is
  stationary about a linear trend. The regression uses {T} quarters, and `y_lag` is the index one quarter
  earlier.

  {summary}

  These are the Dickey-Fuller critical values for this regression and sample size.

  {table}

exhibits:
  summary: {printout: fit, only: [call, coefficients]}
  table:
    table: {Significance level: level, Critical value: critical}
    across: true

steps:
  slope:
    formula: phi_hat - 1
    why: >-
      A unit root means that the coefficient $phi$ of `y_lag` is 1. Taking `y_lag` from both sides gives the
      Dickey-Fuller regression of the change on `y_lag` and `t`, in which `y_lag` has this coefficient.
    mistakes:
      - formula: phi_hat
        says: The printed t value tests a coefficient of 0. A unit root is a coefficient of 1.
      - formula: 1 - phi_hat
        says: Take the null value from the estimate. The statistic is negative when $hat(phi) < 1$.
  tau:
    formula: slope / se
    why: That subtraction leaves the residuals as they were, so the printed standard error still applies.
  verdict:
    why: >-
      Under a unit root this ratio does not follow a $t$ distribution, so use the Dickey-Fuller values.
      Reject at each level whose critical value is above the statistic.
    choose:
      one:
        text: Reject a unit root at the 1% level.
        when: tau < critical[1]
        says: That needs a statistic below {critical[1]}. The printed p-value tests another hypothesis.
      two-and-a-half:
        text: Reject a unit root at 2.5%, but not at 1%.
        when: critical[1] <= tau < critical[2]
        says: That needs a statistic between {critical[1]} and {critical[2]}.
      five:
        text: Reject a unit root at 5%, but not at 2.5%.
        when: critical[2] <= tau < critical[3]
        says: That needs a statistic between {critical[2]} and {critical[3]}.
      ten:
        text: Reject a unit root at 10%, but not at 5%.
        when: critical[3] <= tau < critical[4]
        says: That needs a statistic between {critical[3]} and {critical[4]}.
      keep:
        text: Do not reject a unit root at the 10% level.
        when: tau >= critical[4]
        says: That needs a statistic above {critical[4]}. More negative values count against a unit root.

ask:
  - {step: tau, prompt: Find the Dickey-Fuller $t$-type statistic.}
  - {step: verdict, prompt: What is the result of the Dickey-Fuller test?, ordered: true}

lesson: A unit root test compares the lag coefficient with 1, and needs its own table.
