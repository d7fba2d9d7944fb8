format: 2
id: walk-interval-horizon
title: When a growing fund clears its target
skills: [ts.random-walk-interval, ts.random-walk-forecast]
difficulty: 5

setup:
  drift: {from: 1, to: 3, by: 0.25}
  spread: {from: drift, to: 2 * drift, by: 0.25}

given:
  y_T: {from: 40, to: 90}
  l1: {one_of: [4, 9], symbol: l_1, is: count}
  low: {formula: y_T + l1 * drift - 2 * spread * sqrt(l1), round: 2, symbol: L}
  high: {formula: y_T + l1 * drift + 2 * spread * sqrt(l1), round: 2, symbol: U}
  l2: {from: 12, to: 20, symbol: l_2, is: count}
  goal: {from: y_T + 10, to: y_T + 30, symbol: K}

draw_order: [y_T, drift, spread, l1, l2, goal]

require:
  - test: l1 >= 1 and l2 >= 1
    says: A forecast must look at least one month ahead.
  - test: low < high
    says: The interval's lower end must be below its upper end.
  - test: (low + high) / 2 > y_T
    says: The interval must be centred above today's value. With no upward drift, it never clears the target.
  - test: goal >= y_T
    says: The target must not be below today's value.
prefer:
  - 0.15 < mod(u^2, 1) < 0.85

text: |
  A reserve fund, in millions, follows a random walk with drift. It now stands at {y_T}. An actuary's
  approximate 95% forecast intervals run two standard errors either side of the forecast, and treat the
  estimated drift as known.

  The interval for the fund {l1} months from now runs from {low} to {high}.

steps:
  centre:
    formula: (low + high) / 2
    why: The given interval reveals both the drift and the spread.
    tell: Its midpoint, {centre}, is the forecast for {l1} months from now.
  c_bar:
    formula: (centre - y_T) / l1
    written: numbers
    why: That forecast is today's {y_T} plus {l1} months of the drift $bar(c)$.
    mistakes:
      - formula: (low + high) / 2 - y_T
        when: l1 > 1
        says: That takes the whole rise over {l1} months as one month's drift.
        feedback_only: true
  margin: {formula: (high - low) / 2, hidden: true}
  s_c:
    is: positive
    formula: margin / (2 * sqrt(l1))
    written: numbers
    why: >-
      Let $s_c$ be the standard deviation of one month's change. The variances of independent changes add, so
      the standard error after $l$ months is $s_c sqrt(l)$. The interval's half-width of {margin} is two
      standard errors, with $l = {l1}$.
    mistakes:
      - formula: (high - low) / (4 * l1)
        says: Variances add, so the standard error grows with the square root of the horizon.
      - formula: (high - low) / (2 * sqrt(l1))
        says: The full width is four standard errors, two on each side.
  twice: {formula: 2 * s_c, hidden: true}
  upper:
    formula: y_T + c_bar * l2 + twice * sqrt(l2)
    written: numbers
    why: >-
      After $l$ months, the interval is centred on ${y_T} + {c_bar} l$, and runs
      $2 s_c sqrt(l) = {twice} sqrt(l)$ either side. Put $l = {l2}$.
    mistakes:
      - formula: y_T + l2 * c_bar + (high - low) / 2
        says: A random walk's interval keeps widening with the horizon.
  rise: {formula: goal - y_T, hidden: true}
  u:
    formula: (twice + sqrt(twice^2 + 4 * c_bar * rise)) / (2 * c_bar)
    written: numbers
    why: >-
      The entire interval is above {goal} once its lower end is. That end reaches {goal} when
      ${y_T} + {c_bar} l - {twice} sqrt(l) = {goal}$. With $u = sqrt(l)$, this is the quadratic
      ${c_bar} u^2 - {twice} u - {rise} = 0$. Take its positive root.
    mistakes:
      - formula: sqrt((goal - y_T) / c_bar)
        says: That is when the forecast itself passes the target. The lower limit gets there later.
      - formula: (-s_c + sqrt(s_c^2 + c_bar * (goal - y_T))) / c_bar
        says: That is when the upper limit passes the target. The lower limit subtracts the margin.
  crossing:
    symbol: l
    formula: u^2
    why: Squaring turns the root back into months.
  months:
    is: count
    formula: floor(crossing) + 1
    why: The lower end is above {goal} only after that time, so take the next whole number.
    tell: That is {months} months.
    mistakes:
      - formula: floor(crossing)
        says: In that month the lower limit has not yet passed the target. Round up.

ask:
  - step: upper
    prompt: Find the upper end of the interval for the fund {l2} months from now.
    hints: >-
      The given interval's centre reveals the drift, and its width the spread of one step. How does each grow
      with the horizon?
  - step: months
    prompt: Find the smallest whole number of months ahead for which the entire interval lies above {goal}.
    hints: >-
      Write the interval's lower end as a function of the horizon. It is a quadratic in the horizon's square
      root.

lesson: Drift grows with the horizon and noise with its square root, so in the end the drift wins.
