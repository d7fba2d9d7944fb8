format: 1
id: walk-interval-horizon
title: When a growing fund clears its target
skills: [ts.random-walk-interval, ts.random-walk-forecast]
difficulty: 5

given:
  y_T: {from: 40, to: 90}
  drift: {from: 1, to: 3, by: 0.25}
  spread: {from: drift, to: 2 * drift, by: 0.25}
  l1: {one_of: [4, 9], symbol: l_1, is: count}
  low: {formula: y_T + l1 * drift - 2 * spread * sqrt(l1), round: 2, symbol: L}
  high: {formula: y_T + l1 * drift + 2 * spread * sqrt(l1), round: 2, symbol: U}
  l2: {from: 12, to: 20, symbol: l_2, is: count}
  goal: {from: y_T + 10, to: y_T + 30, symbol: K}

require:
  - low < high and (low + high) / 2 > y_T and goal > y_T
prefer:
  - 0.15 < mod(u^2, 1) < 0.85

text: |
  A reserve fund, in millions, follows a random walk with drift. It now stands at {y_T}. An actuary's
  approximate 95% forecast intervals run two standard errors either side of the forecast, and treat the
  estimated drift as known.

  The interval for the fund {l1} months from now runs from {low} to {high}.

steps:
  c_bar:
    formula: ((low + high) / 2 - y_T) / l1
    why: The midpoint of the interval is the forecast, which is today's value plus $l_1 = {l1}$ drifts.
  s_c:
    is: positive
    formula: (high - low) / (4 * sqrt(l1))
    why: >-
      The interval is four standard errors wide. The variances of independent monthly changes add, so the
      standard error is $s_c sqrt(l_1)$.
    mistakes:
      - formula: (high - low) / (4 * l1)
        says: Variances add, so the standard error grows with the square root of the horizon.
      - formula: (high - low) / (2 * sqrt(l1))
        says: The full width is four standard errors, two on each side.
  upper:
    formula: y_T + l2 * c_bar + 2 * s_c * sqrt(l2)
    why: At a longer horizon, the centre has moved in proportion to $l$, and the margin to $sqrt(l)$.
    mistakes:
      - formula: y_T + l2 * c_bar + (high - low) / 2
        says: A random walk's interval keeps widening with the horizon.
  u:
    formula: (s_c + sqrt(s_c^2 + c_bar * (goal - y_T))) / c_bar
    why: >-
      The lower limit reaches $K = {goal}$ when $y_T + bar(c) l - 2 s_c sqrt(l) = K$. That is a quadratic
      in $u = sqrt(l)$, so take its positive root.
    mistakes:
      - formula: sqrt((goal - y_T) / c_bar)
        says: That is when the point forecast passes the target. The lower limit gets there later.
      - formula: (-s_c + sqrt(s_c^2 + c_bar * (goal - y_T))) / c_bar
        says: That is when the upper limit passes the target. The lower limit subtracts the margin.
  crossing:
    symbol: l
    formula: u^2
    why: Squaring turns the root back into months.
  months:
    is: count
    formula: ceil(crossing)
    why: The lower limit is below the target until then, so round up.
    mistakes:
      - formula: floor(crossing)
        says: In that month the lower limit is still just short of the target. Round up.

ask:
  - {step: upper, prompt: "Find the upper end of the interval for the fund {l2} months from now."}
  - step: months
    prompt: Find the smallest whole number of months ahead for which the entire interval lies above {goal}.

lesson: Drift grows with the horizon and noise with its square root, so in the end the drift wins.
