format: 2
id: banded-age-lapse
title: A lapse model built from basis functions
skills: [spline.basis, spline.gam]
difficulty: 2

given:
  c_1: {from: 30, to: 40, by: 5, is: positive}
  c_2: {from: 50, to: 60, by: 5, is: positive}
  xi: {from: 3, to: 6, is: positive}
  b_0: {from: -0.8, to: -0.2, by: 0.1, symbol: beta_0}
  b_1: {from: -0.45, to: -0.2, by: 0.05, symbol: beta_1}
  b_2: {from: -0.9, to: -0.55, by: 0.05, symbol: beta_2}
  b_3: {from: -0.25, to: -0.15, by: 0.01, symbol: beta_3}
  b_4: {from: 0.08, to: 0.14, by: 0.01, symbol: beta_4}
  a: {from: c_1 + 2, to: 72, is: positive}
  t: {from: xi + 2, to: 12, is: nonnegative}

require:
  - test: c_1 < c_2
    says: The first age cut must be below the second.

text: |
  A logistic model gives the probability $p$ that a policy lapses. It has a step function of the holder's
  age $a$, and a linear spline in the years $t$ since the policy began.

  {coefficients}

  Here $I$ is 1 if its condition holds and 0 otherwise, and $(u)_+$ is the larger of $u$ and 0.

exhibits:
  coefficients:
    cells:
      - [Term, Coefficient]
      - [Intercept, "{b_0:.2}"]
      - ["$I({c_1} <= a < {c_2})$", "{b_1:.2}"]
      - ["$I(a >= {c_2})$", "{b_2:.2}"]
      - [$t$, "{b_3:.2}"]
      - ["$(t - {xi})_+$", "{b_4:.2}"]

steps:
  f_1:
    symbol: '"age term"'
    formula: if(a >= c_2, b_2, a >= c_1, b_1, 0)
    why: The age bands do not overlap, so at most one indicator is 1.
    tell:
      - when: a >= c_2
        text: Age {a} is in the band from {c_2} up, so age adds {f_1} to the log odds.
      - when: c_1 <= a < c_2
        text: Age {a} is in the band from {c_1} to under {c_2}, so age adds {f_1} to the log odds.
      - when: a < c_1
        text: Age {a} is below {c_1}, where both are 0, so age adds nothing to the log odds.
    guide: What do the two age indicators add to the log odds?
    mistakes:
      - formula: b_1 + b_2
        when: a >= c_2
        says: Each band's coefficient is measured from the youngest band. They do not accumulate.
  past: {formula: "max(t - xi, 0)", hidden: true}
  f_2:
    symbol: '"duration term"'
    formula: b_3 * t + b_4 * past
    written: numbers
    why: >-
      The term $t$ counts all {t} years. The term $(t - {xi})_+$ counts only those past the knot, so it is
      {past}. Multiply each by its coefficient.
    mistakes:
      - formula: b_3 * xi + b_4 * (t - xi)
        when: t > xi
        says: The last coefficient is the change in slope at the knot, not the slope after it.
      - formula: (b_3 + b_4) * t
        says: The last term applies only to the years past the knot.
  eta:
    formula: b_0 + f_1 + f_2
    written: numbers
    why: The log odds $eta$ are the intercept plus the terms for age and duration.
  p:
    is: probability
    formula: exp(eta) / (1 + exp(eta))
    why: Turn the log odds into a probability.
    mistakes:
      - formula: exp(eta)
        says: Those are the odds. Divide by one plus the odds.

ask:
  - step: p
    prompt: Find the lapse probability when $a = {a}$ and $t = {t}$.
    hints: >-
      Work out the value of each term in the table for this holder, before you use any coefficient. What scale
      is their weighted sum on?

lesson: Work out each indicator and spline term first. The rest is an ordinary logistic regression.
