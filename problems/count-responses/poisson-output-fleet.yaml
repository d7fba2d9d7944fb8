format: 1
id: poisson-output-fleet
title: A fleet's claims from a Poisson summary
skills: [count.poisson-offset, glm.read-output]
difficulty: 3

given:
  years: {from: 10, to: 80, size: 60}
  use: {formula: 'rep(["courier", "sales", "taxi"], 20)'}
  level: {from: -2.4, to: -1.8, by: 0.1}
  claims: {formula: 'rpois(60, years * exp(level - 0.6 * (use = "sales") + 0.45 * (use = "taxi")))'}
  fit: {model: claims ~ use + offset(log(years)), family: poisson, data: fleets}
  b: {formula: 'printed(fit, "coef")'}
  n_C: {from: 4, to: 12, is: count}
  n_T: {from: 3, to: 9, is: count}
  months: {one_of: [3, 4, 6, 9], is: positive}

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
    formula: exp(b[1])
    why: Courier has no row, so it is the base level. The offset makes this a rate per vehicle-year.
  rate_T:
    symbol: lambda_T
    formula: exp(b[1] + b[3])
    why: The taxi coefficient is a difference from the base level, on the log scale.
    mistakes:
      - formula: exp(b[3])
        says: That is the taxi relativity. Add the intercept to get a rate.
  mu:
    is: positive
    formula: (n_C * rate_C + n_T * rate_T) * months / 12
    why: Expected counts are rates times vehicle-years, and they add over the vehicles.
    mistakes:
      - formula: n_C * rate_C + n_T * rate_T
        says: That is for a full year. Each vehicle is covered for {months} months.
      - formula: (rate_C + rate_T) * months / 12
        says: That is for one vehicle of each kind. Exposure counts every vehicle.
  p:
    symbol: P(N >= 2)
    is: probability
    formula: 1 - exp(-mu) * (1 + mu)
    why: A sum of independent Poisson counts is Poisson. Take away the chances of no claim and of one.
    mistakes:
      - formula: 1 - exp(-mu)
        says: That is the probability of at least one claim.
      - formula: exp(-mu) * mu^2 / 2
        says: That is the probability of exactly two claims.

ask:
  - {step: mu, prompt: Find the expected number of claims on the new policy.}
  - {step: p, prompt: Find the probability that the new policy has at least two claims.}

lesson: With a log exposure offset, the coefficients give a rate, and exposure turns it into a count.
