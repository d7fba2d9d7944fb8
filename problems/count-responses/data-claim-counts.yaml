format: 2
id: data-claim-counts
title: Fitting a Poisson regression to a file of fleets
skills: [count.poisson-offset, coursework/data-files]
difficulty: 3

setup:
  rows: {from: 220, to: 300}
  if_urban: {from: 0.3, to: 0.7, by: 0.05}
  per_year: {from: 0.04, to: 0.08, by: 0.01}

given:
  area: {one_of: [rural, urban], size: rows}
  age: {from: 1, to: 12, size: rows}
  exposure: {formula: 'runif(rows, 2, 20) + 8 * (area = "rural")', round: 1, is: positive}
  claims: {formula: 'rpois(rows, exposure * exp(-2.3 + if_urban * (area = "urban") + per_year * age))', is: count}
  age_new: {from: 3, to: 10, is: nonnegative}
  exposure_new: {from: 12, to: 25, is: positive}
  fit: {model: claims ~ area + age + offset(log(exposure)), family: poisson}
  unexposed: {model: claims ~ area + age, family: poisson}

text: |
  For each fleet that it covers, an insurer records its `area`, the mean `age` of its vans in years, its
  `exposure` in van-years, and its number of `claims`.

  {fleets}

  Use software to fit a Poisson regression of `claims` on `area` and `age`, with a log link and an intercept, in
  which expected claims are proportional to exposure.

exhibits:
  fleets: {data: {area: area, age: age, exposure: exposure, claims: claims}}

steps:
  b:
    formula: field(fit, "coef")
    why: >-
      The log of exposure is an offset. In R, read the file into `fleets` with `read.csv`, and run
      `fit <- glm(claims ~ area + age + offset(log(exposure)), poisson, fleets)`.
    tell: The intercept is {b[1]}, and the coefficients are {b[2]} for an urban area and {b[3]} for `age`.
    mistakes:
      - formula: field(unexposed, "coef")
        says: That model ignores exposure. Add its log as an offset.
  relativity:
    formula: exp(b[2])
    written: numbers
    is: positive
    why: Under a log link, the exponential of the urban coefficient is the relativity, which multiplies the rate.
    mistakes:
      - formula: b[2]
        says: That is the log of the ratio.
  D:
    formula: field(fit, "deviance")
    is: nonnegative
    why: The residual deviance compares the fitted model with one that fits every count exactly.
    tell: Near its foot, `summary(fit)` gives {D}.
    mistakes:
      - formula: field(fit, "null_deviance")
        says: That is the null deviance, of the model with no predictors.
  mu:
    formula: exposure_new * exp(b[1] + b[2] + b[3] * age_new)
    written: numbers
    is: positive
    why: The expected count $mu$ is the exposure times the rate, which is the exponential of the linear predictor.
    mistakes:
      - formula: exp(b[1] + b[2] + b[3] * age_new)
        says: That is the rate for one van-year. Multiply by the exposure.

prefer:
  - b[2] > 0.15

ask:
  - {step: relativity, prompt: "Find the ratio of the urban claim rate to the rural one, for vans of the same age."}
  - {step: D, prompt: Find the residual deviance.}
  - step: mu
    prompt: >-
      Find the expected number of claims from an urban fleet with {exposure_new} van-years of exposure, whose vans
      have a mean age of {age_new} years.

lesson: An offset makes a model of counts into a model of rates.
