format: 1
id: pearson-fit-bands
title: Goodness of fit across age bands
skills: [glm.pearson-chi-square]
difficulty: 3

given:
  n: {from: 5, to: 7, is: count}
  x: {formula: "1:n"}
  E: {from: 500, to: 1200, by: 50, size: n, is: positive}
  slope: {from: 0.08, to: 0.2, by: 0.02}
  root: {formula: sqrt(E * 0.12 * exp(-slope * x))}
  # Noise that the model cannot absorb is scaled to a chosen p-value, so that each verdict is as likely.
  noise: {formula: "rnorm(n, 0, 1)"}
  misfit: {formula: "noise - cbind(root, root * x) @ lstsq(cbind(root, root * x), noise)"}
  tail: {one_of: [0.25, 0.07, 0.035, 0.016, 0.004]}
  y:
    formula: root^2 + root * misfit * sqrt(qchisq(1 - tail, n - 2) / sum(misfit^2))
    round: 0
    is: count
  fit: {model: y ~ x + offset(log(E)), family: poisson}
  mu: {formula: 'field(fit, "fitted")', round: 1, symbol: hat(mu), is: positive}

prefer:
  - all(abs(X2 - critical) > 0.2)

text: |
  A Poisson GLM with a log link is fitted to the claim counts of {n} age bands. It has an intercept, the
  band number as a numeric predictor, and the log of car-years as an offset.

  {bands}

exhibits:
  bands:
    table: {Band: x, Car-years: E, Observed claims: y, Fitted claims: mu}

steps:
  X2:
    sheet: Pearson's statistic for Poisson counts
    symbol: X^2
    is: positive
    formula: sum((y - mu)^2 / mu)
    why: Divide each squared residual by its fitted variance, which for a Poisson count is its fitted mean.
    mistakes:
      - formula: sum((y - mu)^2 / y)
        says: Divide by the fitted counts, not the observed ones.
      - formula: sum((y - mu)^2 / mu^2)
        says: That uses the gamma variance function. A Poisson variance is $mu$.
  df:
    is: count
    formula: n - 2
    why: The intercept and the slope each use a degree of freedom. The offset is not estimated.
    mistakes:
      - formula: n - 1
        says: Subtract a degree of freedom for each coefficient, the intercept included.
      - formula: n - 3
        says: An offset has a fixed coefficient, so it costs no degree of freedom.
  level:
    symbol: alpha
    formula: "[0.1, 0.05, 0.025, 0.01]"
    why: The chi-square table has these upper-tail levels.
  critical:
    symbol: c
    formula: qchisq(1 - level, df)
    rows: level
    why: The fitted counts are large, so the statistic is close to chi-square if the model is right.
  verdict:
    why: Reject the model at each level whose critical value the statistic exceeds.
    choose:
      keep:
        text: Do not reject at 10%.
        when: X2 <= critical[1]
      ten:
        text: Reject at 10%, but not at 5%.
        when: critical[1] < X2 <= critical[2]
      five:
        text: Reject at 5%, but not at 2.5%.
        when: critical[2] < X2 <= critical[3]
      two:
        text: Reject at 2.5%, but not at 1%.
        when: critical[3] < X2 <= critical[4]
      one:
        text: Reject at 1%.
        when: X2 > critical[4]

ask:
  - {step: X2, prompt: Find the Pearson chi-square statistic.}
  - {step: df, prompt: Find the degrees of freedom of the Pearson chi-square test.}
  - step: verdict
    prompt: What does the Pearson chi-square test conclude about the hypothesis that the model is right?
    ordered: true

lesson: Pearson's statistic has a degree of freedom for each cell, less one for each estimated coefficient.
