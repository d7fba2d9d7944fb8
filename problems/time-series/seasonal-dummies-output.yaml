format: 1
id: seasonal-dummies-output
title: A forecast from a trend and quarterly indicators
skills: [ts.trend-seasonal]
difficulty: 3

given:
  start_year: {from: 2012, to: 2018, is: count}
  first: {from: 2, to: 4, symbol: q_0, is: count}
  years: {from: 5, to: 7}
  n: {formula: 4 * years - first + 1, is: count}
  end_year: {formula: start_year + years - 1, is: count}
  year: {from: end_year + 1, to: end_year + 2, is: count}
  q: {from: 2, to: 4, is: count}
  t: {formula: "1:n"}
  quarter: {formula: "mod(t + first - 2, 4) + 1"}
  Q2: {formula: 1 * (quarter = 2)}
  Q3: {formula: 1 * (quarter = 3)}
  Q4: {formula: 1 * (quarter = 4)}
  effect: {formula: "sample([-18, -12, -7, 9, 14, 21], 3)"}
  cost:
    formula: >-
      runif(1, 25, 50) + runif(1, 1.8, 3.5)*t + effect[1]*Q2 + effect[2]*Q3 + effect[3]*Q4 + rnorm(n, 0, 3)
    round: 1
  fit: {model: cost ~ t + Q2 + Q3 + Q4, data: claims}
  b: {formula: 'printed(fit, "coef")'}
  b0: {formula: "b[1]"}
  b1: {formula: "b[2]"}
  season: {formula: "b[3:5]"}
  b_q: {formula: "b[q + 1]"}
  elapsed: {formula: year - start_year, symbol: Y, is: count}

prefer:
  - abs(sum(season)) > 8

text: |
  An insurer has {n} quarters of claim costs, in millions. They run from quarter {first} of {start_year},
  where $t = 1$, to quarter 4 of {end_year}. `Q2`, `Q3` and `Q4` are indicators of the calendar quarter.

  {summary}

exhibits:
  summary: {printout: fit, only: [call, coefficients]}

steps:
  t_first:
    symbol: t_1
    formula: 1 + 4 * elapsed - (first - 1)
    why: >-
      First place {year} on the model's clock. From $t = 1$, go forward $Y = {elapsed}$ years, and then
      back from quarter $q_0 = {first}$ to quarter 1.
    mistakes:
      - formula: 1 + 4 * elapsed
        says: The series starts in quarter {first}, so $t = 1$ is not a first quarter.
  t_new:
    symbol: t
    formula: t_first + q - 1
    why: Count on to quarter $q = {q}$.
  forecast:
    symbol: hat(y)
    is: positive
    formula: b0 + b1 * t_new + b_q
    why: Extend the trend line, and add the coefficient of the one indicator that is switched on, `Q{q}`.
    mistakes:
      - formula: b0 + b1 * t_new
        says: The intercept and trend describe first quarters. Add the coefficient of `Q{q}`.
  t_sum:
    symbol: S_t
    formula: 4 * t_first + (1 + 2 + 3)
    why: A whole year needs four forecasts. The slope multiplies the sum of their four values of $t$.
  season_sum:
    symbol: S_Q
    formula: sum(season)
    why: Each indicator is switched on once in the year. Quarter 1 is the base, and adds nothing.
    mistakes:
      - formula: "0"
        says: Indicator coefficients are gaps from quarter 1. They do not cancel over a year.
  total:
    is: positive
    formula: 4 * b0 + b1 * t_sum + season_sum
    why: Every quarter's forecast has the intercept in it.
    mistakes:
      - formula: b0 + b1 * t_sum + season_sum
        says: The intercept belongs to all four quarters, not just to the base quarter.

ask:
  - {step: forecast, prompt: "Forecast the cost in quarter {q} of {year}, in millions."}
  - {step: total, prompt: "Forecast the total cost for the four quarters of {year}, in millions."}

lesson: Seasonal indicators give parallel trend lines, each measured from the base season's line.
