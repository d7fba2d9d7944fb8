format: 2
id: dickey-fuller-output
title: A unit root test from regression output
skills: [ts.unit-root]
difficulty: 4

setup:
  t: {formula: "1:T"}
  phi: {from: 0.6, to: 0.72, by: 0.02}
  series:
    formula: runif(1, 40, 80) + runif(1, 0.2, 0.6) * (0:T) + recur(0, phi, rnorm(T + 1, 0, 2))
    round: 1
  y: {formula: "series[2:T+1]"}
  y_lag: {formula: "series[1:T]"}

given:
  T: {value: 50, settable: false}             # the critical values are for this length
  fit: {model: y ~ y_lag + t, data: costs}
  estimates: {formula: 'printed(fit, "coef")'}
  errors: {formula: 'printed(fit, "se")', is: positive}
  phi_hat: {formula: "estimates[2]"}
  se: {formula: "errors[2]", is: positive}
  level: {value: ["1%", "2.5%", "5%", "10%"], settable: false}
  critical: {formula: "[-4.15, -3.8, -3.5, -3.18]", symbol: c}

require:
  - test: len(critical) = 4 and all(diff(critical) > 0)
    says: The table needs four critical values, which rise from the 1% level to the 10% level.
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
  tau:
    formula: (phi_hat - 1) / se
    why: >-
      A unit root means that the coefficient $phi$ of `y_lag` is 1, whereas the printed t value tests whether
      it is 0. So the statistic $tau$ measures the estimate $hat(phi)$ from 1, in units of its printed
      standard error $se$.
    mistakes:
      - formula: phi_hat / se
        says: The printed t value tests a coefficient of 0. A unit root is a coefficient of 1.
      - formula: (1 - phi_hat) / se
        says: Take the null value from the estimate. The statistic is negative when $hat(phi) < 1$.
  verdict:
    why: >-
      Under a unit root this ratio does not follow a $t$ distribution, so use the Dickey-Fuller values. The
      test rejects when the statistic is below the critical value.
    tell:
      - when: tau < critical[1]
        text: Here {tau} is below even the 1% value, {critical[1]:.2}. So reject a unit root at the 1% level.
      - when: critical[1] <= tau < critical[2]
        text: >-
          Here {tau} is below {critical[2]:.2} but not below {critical[1]:.2}.
          So reject a unit root at 2.5%, but not at 1%.
      - when: critical[2] <= tau < critical[3]
        text: >-
          Here {tau} is below {critical[3]:.2} but not below {critical[2]:.2}.
          So reject a unit root at 5%, but not at 2.5%.
      - when: critical[3] <= tau < critical[4]
        text: >-
          Here {tau} is below {critical[4]:.2} but not below {critical[3]:.2}.
          So reject a unit root at 10%, but not at 5%.
      - when: tau >= critical[4]
        text: >-
          Here {tau} is not below even the 10% value, {critical[4]:.2}. So do not reject a unit root at the 10%
          level.
    choose:
      one:
        text: Reject a unit root at the 1% level.
        when: tau < critical[1]
        says: That needs a statistic below {critical[1]:.2}. The printed p-value tests another hypothesis.
      two-and-a-half:
        text: Reject a unit root at 2.5%, but not at 1%.
        when: critical[1] <= tau < critical[2]
        says: That needs a statistic between {critical[1]:.2} and {critical[2]:.2}.
      five:
        text: Reject a unit root at 5%, but not at 2.5%.
        when: critical[2] <= tau < critical[3]
        says: That needs a statistic between {critical[2]:.2} and {critical[3]:.2}.
      ten:
        text: Reject a unit root at 10%, but not at 5%.
        when: critical[3] <= tau < critical[4]
        says: That needs a statistic between {critical[3]:.2} and {critical[4]:.2}.
      keep:
        text: Do not reject a unit root at the 10% level.
        when: tau >= critical[4]
        says: That needs a statistic above {critical[4]:.2}. More negative values count against a unit root.

ask:
  - step: tau
    prompt: Find the Dickey-Fuller $t$-type statistic.
    hints: >-
      What is the coefficient of `y_lag` if there is a unit root, and what value does the printed t value
      test?
  - step: verdict
    prompt: What is the result of the Dickey-Fuller test?
    ordered: true
    hints: >-
      Measure the coefficient of `y_lag` from its value under a unit root, in standard errors. Which tail
      points to a stationary series?

lesson: A unit root test compares the lag coefficient with 1, and needs its own table.
