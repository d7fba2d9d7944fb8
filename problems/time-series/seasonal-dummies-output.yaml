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
    formula: n + 4 * (year - end_year - 1) + 1
    hidden: true
    mistakes:
      - formula: 1 + 4 * elapsed
        says: The series starts in quarter {first}, so $t = 1$ is not a first quarter.
  between: {formula: t_first - n - 1, hidden: true}
  t_year:
    symbol: t
    formula: "t_first + [0, 1, 2, 3]"
    why: The trend needs the values of $t$ in {year}. The data end at $t = {n}$, in quarter 4 of {end_year}.
    tell:
      - when: year = end_year + 1
        text: So the four quarters of {year} have $t$ = {t_year:and}.
      - when: year > end_year + 1
        text: >-
          Another {between} quarters pass before {year} begins, so its four quarters have $t$ = {t_year:and}.
    guide: Find the value of $t$ in quarter 1 of {year}.
  t_new: {formula: "t_year[q]", hidden: true}
  forecast:
    symbol: hat(y)
    is: positive
    formula: b0 + b1 * t_new + b_q
    written: numbers
    why:
      - >-
        For quarter {q}, put $t = {t_new}$ in the trend line, which is the intercept plus the slope times $t$.
      - when: q > 1
        text: Only the indicator `Q{q}` equals 1, so add its coefficient.
      - when: q = 1
        text: Quarter 1 is the base, so its seasonal term is 0.
    mistakes:
      - formula: b0 + b1 * t_new
        says: The intercept and trend describe first quarters. Add the coefficient of `Q{q}`.
      - formula: b0 + b1 * t_new + sum(season)
        says: Only one quarter's indicator equals 1 at a time, so do not add all three coefficients.
        feedback_only: true
      - formula: b0 + b1 * (t_new - n) + b_q
        says: The trend counts $t$ from the start of the data, and not from their end.
        feedback_only: true
  names: {formula: '["Quarter 1", "Quarter 2", "Quarter 3", "Quarter 4"]', hidden: true}
  quarterly:
    symbol: hat(y)
    formula: >-
      [b0 + b1 * t_year[1], b0 + b1 * t_year[2] + b[3], b0 + b1 * t_year[3] + b[4],
      b0 + b1 * t_year[4] + b[5]]
    written: numbers
    rows: names
    why: >-
      Forecast each quarter of {year} from its own $t$ and its own indicator's coefficient. Quarter 1 is the
      base, and has no indicator.
    guide: Forecast the cost in quarter 1 of {year}.
    mistakes:
      - formula: b0 + b1 * t_year
        says: Indicator coefficients are gaps from quarter 1. They do not cancel over a year.
  total:
    is: positive
    formula: sum(quarterly)
    written: numbers
    why: The year's total is the sum of the four forecasts.
    mistakes:
      - formula: total - 3 * b0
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
