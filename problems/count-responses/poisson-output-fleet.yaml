format: 2
id: poisson-output-fleet
title: A fleet's claims from a Poisson summary
skills: [count.poisson-offset, glm.read-output]
difficulty: 3

setup:
  years: {from: 10, to: 80, size: 60}
  use: {formula: 'rep(["courier", "sales", "taxi"], 20)'}
  level: {from: -2.4, to: -1.8, by: 0.1}
  claims: {formula: 'rpois(60, years * exp(level - 0.6 * (use = "sales") + 0.45 * (use = "taxi")))'}

given:
  fit: {model: claims ~ use + offset(log(years)), family: poisson, data: fleets}
  b: {formula: 'printed(fit, "coef")'}
  b0: {formula: "b[1]"}
  b_taxi: {formula: "b[3]"}
  n_C: {from: 4, to: 12, is: count}
  n_T: {from: 3, to: 9, is: count}
  months: {one_of: [3, 4, 6, 9], is: positive}

require:
  - test: n_C + n_T >= 1
    says: The policy must cover at least one vehicle.

text: |
  A Poisson GLM with a log link describes claim counts. The factor `use` has the levels courier, sales and
  taxi, and `years` is exposure in vehicle-years.

  {summary}

  A new policy covers {n_C} courier vehicles and {n_T} taxis, each for {months} months. Vehicles have claims
  independently.

exhibits:
  summary: {printout: fit, only: [call, coefficients]}

steps:
  rate_C:
    symbol: lambda_C
    formula: exp(b0)
    why: >-
      Courier has no row, so it is the base level, and the intercept $b_0$ is its log rate. Because of the
      offset, a rate $lambda$ is in claims per vehicle-year.
  rate_T:
    symbol: lambda_T
    formula: exp(b0 + b_taxi)
    why: The `usetaxi` estimate $b_taxi$ is a difference from the base level, on the log scale.
    mistakes:
      - formula: exp(b_taxi)
        says: That is the taxi relativity. Add the intercept to get a rate.
      - formula: exp(b0 + b[2])
        says: That uses the row for sales vehicles. Taxis are in the row `usetaxi`.
        feedback_only: true
  mu:
    is: positive
    formula: (n_C * rate_C + n_T * rate_T) * months / 12
    written: numbers
    why: >-
      The expected count $mu$ is rate times exposure. Add the yearly rates of the {n_C} courier vehicles and the
      {n_T} taxis, and multiply by the {months}/12 of a year for which each is covered.
    mistakes:
      - formula: n_C * rate_C + n_T * rate_T
        says: That is for a full year. Each vehicle is covered for {months} months.
      - formula: (rate_C + rate_T) * months / 12
        says: That is for one vehicle of each kind. Exposure counts every vehicle.
      - formula: (n_C * rate_C + n_T * rate_T) * months
        says: The rates are per vehicle-year, so turn the months into years.
        feedback_only: true
  p:
    symbol: P(N >= 2)
    is: probability
    formula: 1 - exp(-mu) * (1 + mu)
    why: >-
      A sum of independent Poisson counts is Poisson, so the policy's count $N$ is Poisson with mean $mu$.
      Take away the chances of no claim and of one.
    mistakes:
      - formula: 1 - exp(-mu)
        says: That is the probability of at least one claim.
      - formula: exp(-mu) * mu^2 / 2
        says: That is the probability of exactly two claims.

ask:
  - step: mu
    prompt: Find the expected number of claims on the new policy.
    hints: >-
      With the offset set aside, the coefficients give claims per vehicle-year. Which level has no row of its
      own?
  - step: p
    prompt: Find the probability that the new policy has at least two claims.
    hints: >-
      Find the policy's expected claims first. What distribution does a sum of independent Poisson counts
      have?

lesson: With a log exposure offset, the coefficients give a rate, and exposure turns it into a count.
