format: 2
id: seasonal-dummies-output
title: A forecast from a trend and quarterly indicators
skills: [ts.trend-seasonal]
difficulty: 3

setup:
  years: {from: 5, to: 7}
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

given:
  start_year: {from: 2012, to: 2018, is: count}
  first: {from: 2, to: 4, symbol: q_0, is: count}
  n: {formula: 4 * (end_year - start_year + 1) - first + 1, is: count}
  end_year: {formula: start_year + years - 1, is: count}
  year: {from: end_year + 1, to: end_year + 2, is: count}
  q: {from: 2, to: 4, is: count}
  fit: {model: cost ~ t + Q2 + Q3 + Q4, data: claims}
  b: {formula: 'printed(fit, "coef")'}
  b0: {formula: "b[1]"}
  b1: {formula: "b[2]"}
  season: {formula: "b[3:5]"}
  b_q: {formula: "if(q = 1, 0, b[q + 1])"}
  elapsed: {formula: year - start_year, symbol: Y, is: count}

draw_order: [start_year, first, years, year, q, effect, cost]

require:
  - test: 1 <= first <= 4 and 1 <= q <= 4
    says: A quarter is numbered from 1 to 4.
  - test: n >= 6
    says: Five coefficients and their standard errors need at least six quarters of data.
  - test: year > end_year
    says: The year to forecast must come after the data end.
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
    formula: n + 4 * (year - end_year - 1) + 1
    written: numbers
    why: >-
      First find $t_1$, the value of $t$ in quarter 1 of {year}. The data end at $t = {n}$, in quarter 4 of
      {end_year}. Add four for each whole year in between, and then one more.
    mistakes:
      - formula: 1 + 4 * elapsed
        says: The series starts in quarter {first}, so $t = 1$ is not a first quarter.
  t_new:
    symbol: t
    formula: t_first + q - 1
    written: numbers
    why: Count on from there to quarter {q}.
  forecast:
    symbol: hat(y)
    is: positive
    formula: b0 + b1 * t_new + b_q
    why:
      - Extend the trend line, whose printed intercept is $b_0$ and whose slope is $b_1$.
      - when: q > 1
        text: Only the indicator `Q{q}` equals 1, so add its coefficient, $b_q$.
      - when: q = 1
        text: Quarter 1 is the base, so its seasonal coefficient $b_q$ is 0.
    mistakes:
      - formula: b0 + b1 * t_new
        says: The intercept and trend describe first quarters. Add the coefficient of `Q{q}`.
      - formula: b0 + b1 * t_new + sum(season)
        says: Only one quarter's indicator equals 1 at a time, so do not add all three coefficients.
        feedback_only: true
      - formula: b0 + b1 * (t_new - n) + b_q
        says: The trend counts $t$ from the start of the data, and not from their end.
        feedback_only: true
  t_sum:
    symbol: S_t
    formula: t_first + (t_first + 1) + (t_first + 2) + (t_first + 3)
    why: >-
      A whole year is the sum of four forecasts. In that sum the slope multiplies $S_t$, the total of the
      year's four values of $t$.
  season_sum:
    symbol: S_Q
    formula: sum(season)
    written: numbers
    why: >-
      Each indicator equals 1 once in the year, so the seasons add $S_Q$, the total of the coefficients of
      `Q2`, `Q3` and `Q4`.
    mistakes:
      - formula: "0"
        says: Indicator coefficients are gaps from quarter 1. They do not cancel over a year.
  total:
    is: positive
    formula: 4 * b0 + b1 * t_sum + season_sum
    why: Each of the four forecasts also has the intercept $b_0$, and the slope is $b_1$.
    mistakes:
      - formula: b0 + b1 * t_sum + season_sum
        says: The intercept belongs to all four quarters, not just to the base quarter.
      - formula: 4 * forecast
        says: The four quarters have different values of $t$ and different seasonal terms, so forecast each one.
        feedback_only: true

ask:
  - step: forecast
    prompt: Forecast the cost in quarter {q} of {year}, in millions.
    hints: What value of $t$ does that quarter have, and which of the indicators equal 1 in it?
  - step: total
    prompt: Forecast the total cost for the four quarters of {year}, in millions.
    hints: The total is four quarterly forecasts. Which terms are the same in all four, and which change?

lesson: Seasonal indicators give parallel trend lines, each measured from the base season's line.
