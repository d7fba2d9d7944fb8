format: 1
lesson: random-walks
title: Random walks
skills: [ts.random-walk-concepts, ts.random-walk-forecast, ts.random-walk-interval]
requires: [autocorrelation, trends-and-seasons]
minutes: 12
readings: [Frees 7.3, Frees 7.4, Frees 7.5]
practice:
  walk-spread-later: Adding up the steps
  walk-drift-forecast: Adding up the steps
  walk-standard-error: How wrong could the forecast be?
  series-plot-model: A walk, or noise about a line?
  stability-check-facts: A walk, or noise about a line?
  random-walk-facts: A walk, or noise about a line?
  walk-interval-backwards: How wrong could the forecast be?
  log-walk-guarantee: How wrong could the forecast be?
  walk-interval-horizon: How wrong could the forecast be?

terms:
  random walk: A series whose changes from one period to the next are white noise.
  drift: The mean change per period of a random walk.
  shock: The part of a new value that could not have been forecast from the past.

text:
  Where will the fund be in four years?: |
    An insurer's reserve fund, in {T} made-up quarters, has grown to {last} million. Each quarter's gain or loss is
    added to the balance, and stays there. Nothing pulls the fund back after a good run, or makes up for a bad one.

    The balance is far from stable, but its changes look like white noise. Such a series is a **random walk**.

    {record}

  Adding up the steps: |
    Write $c_t$ for the change, or step, in period $t$. This is Frees's letter, and here it is not an autocovariance.
    Then $y_t = y_(t-1) + c_t$. From a fixed start $y_0$,

    $$y_t = y_0 + c_1 + ... + c_t$$

    The steps are white noise, with variance $sigma_c^2$. Their mean $mu_c$ is the **drift**. The unforeseen part of
    a step, $c_t - mu_c$, is a **shock**, and it stays in every later value at full size. Means add, and so do the
    variances of independent steps:

    {mean}

    {variance}

    So a random walk is never stationary. Even with no drift, its variance grows.

    Estimate the drift by the mean change $bar(c)$. A record that starts at $y_1$ holds only $T - 1$ changes. They
    add up to the last value less the first, since everything between cancels:

    {drift}

    If $y_0$ is given too, there are $T$ changes, and their mean is $(y_T - y_0)/T$.

    To forecast $l$ periods ahead, start from the latest value and add the drift for each period:

    {forecast}

    With no drift, the forecast is the latest value at every horizon.

    {worked}

  How wrong could the forecast be?: |
    Treat the drift as known. The forecast error is then the sum of $l$ shocks, with variance $l sigma_c^2$. Estimate
    $sigma_c$ by $s_c$, the sample standard deviation of the changes. The standard error is $s_c sqrt(l)$. The
    sum is normal if the steps are, and nearly so if $l$ is large. Then an approximate 95% forecast interval is

    {interval}

    The fund has $bar(c) = {c_bar:.2}$ and $s_c = {s_c:.2}$.

    {fan}

    You can work backwards from an interval. Its midpoint is $y_T + l bar(c)$, which you can solve for the drift. Its
    full width is $4 s_c sqrt(l)$. To find when a limit reaches a target, put $u = sqrt(l)$, and solve the quadratic
    in $u$.

    A price tends to move by percentages, so its logarithm is the walk. Then $ln(y_(T+l)/y_T)$ has mean $l bar(c)$ and
    standard deviation $s_c sqrt(l)$, where the changes are in logs. Find limits or normal probabilities on that
    scale. To convert a limit, exponentiate it and multiply by $y_T$. The interval is equal-tailed: the price is as
    likely to end above it as below it.

    {finish}

  A walk, or noise about a line?: |
    The mean of a walk with drift follows a straight line. So does the mean of a linear trend plus white noise. But the
    trend model forgets each shock at once, and has a constant variance. The walk keeps every shock, and its variance
    grows.

    {rivals}

    So each needs its own filter.

    - Difference a walk once, and you have its steps, which are white noise. Subtract its line instead, and a walk
      with no drift is left.
    - Subtract the line from a trend model, and you have white noise. Difference it instead, and neighbouring
      changes share an error with opposite signs, which gives a negative lag-1 autocorrelation.

    Two more signs point to a walk. Its sample autocorrelations start near 1 and fall slowly, since nearby values
    share most of their steps. And differencing cuts its standard deviation sharply: from {spread:.1} to {s_c:.1}
    for the fund. A strong trend does both too, so check that the changes look like white noise.

    To name a model from a plot, look first at the level, and then at whether departures from it last.

    {plots}

  Traps, and how the exam asks: |
    - $T$ values give $T - 1$ changes. Their mean is not the least squares slope on time.
    - Count $l$ from the last observation, in the walk's own periods.
    - Variances add, and standard deviations do not. Four times the horizon gives twice the width.
    - Start from the latest value, never from the average. After a run of rises, no fall is due.

    Frees's multiplier is 2. Use {z:.2} when a question asks for the normal table.

formulas:
  mean:
    caption: Mean of a random walk at time $t$
    maths: E[y_t] = y_0 + t mu_c
    where: $mu_c$ is the mean of one step.
  variance:
    caption: Variance of a random walk at time $t$, from a fixed start
    maths: Var(y_t) = t sigma_c^2
    where: $sigma_c^2$ is the variance of one step.
  drift:
    caption: Estimated drift of a random walk
    maths: bar(c) = (y_T - y_1) / (T - 1)
    problem: walk-drift-forecast
    equals: c_bar
    with: {y_T: "y[T]", y_1: "y[1]"}
  forecast:
    caption: Forecast of a random walk, $l$ periods ahead
    maths: hat(y)_(T+l) = y_T + l bar(c)
    where: $bar(c)$ is the mean change.
    problem: walk-drift-forecast
    equals: forecast
    with: {y_T: "y[T]"}
  interval:
    caption: Approximate 95% forecast interval for a random walk
    maths: '"interval" = y_T + l bar(c) +- 2 s_c sqrt(l)'
    where: $s_c$ is the sample standard deviation of the changes.
    problem: walk-interval-horizon
    equals: upper
    with: {l: l2}

examples:
  worked: {problem: walk-drift-forecast, seed: 1}
  finish: {problem: log-walk-guarantee, seed: 3, parts: a, leave: 2}

figures:
  record:
    show: [balance, changes]
    caption: The balance wanders upwards. Its changes keep one level, a little above zero, and show no pattern.
  fan:
    show: futures
    controls:
      horizon: {label: Quarters ahead, from: 1, to: 16, by: 1}
    states: [{horizon: 16}, {horizon: 4}]
    caption: >-
      Eight simulated futures for the fund, with the forecast and its 95% limits. At horizon {horizon}, the
      interval is {centre:.1} ± {margin:.1}. That is {ratio:.1} times its width at horizon 1.
  rivals:
    show: both
    caption: >-
      One line and one set of simulated shocks. The trend model keeps jumping back to the line. The walk strays from
      it for long spells.

exhibits:
  balance:
    plot:
      - line: ["1:T", y]
    x: Quarter
    y: Fund, in millions
  changes:
    plot:
      - line: ["2:T", diff(y)]
      - hline: 0
    x: Quarter
    y: Change in the fund
  futures:
    plot:
      - segments: ["(step - 1)[seen]", "(reached - moves)[seen]", "step[seen]", "reached[seen]"]
      - {line: [ahead, last + c_bar * ahead], name: Forecast}
      - {line: [ahead, last + c_bar * ahead + 2 * s_c * sqrt(ahead)], name: Upper}
      - {line: [ahead, last + c_bar * ahead - 2 * s_c * sqrt(ahead)], name: Lower}
      - highlight: ["[horizon, horizon]", "[centre - margin, centre + margin]"]
      - extent: [0, 20, 80, 140]
    x: Quarters ahead
    y: Fund, in millions
  both:
    plot:
      - {line: [time, 0.4 * time + shocks], name: Trend}
      - {line: [time, 0.4 * time + cumsum(shocks)], name: Walk}
      - {line: [time, 0.4 * time], name: Mean}
    x: Time
    y: Value
  plots:
    cells:
      - [The plot shows, Model]
      - [Jumps within a flat band, White noise]
      - [Jumps within a sloping band, Linear trend plus noise]
      - [Peaks at the same time each year, Season plus noise]
      - ["Long, irregular swings", Random walk]
      - ["An ever steeper rise, with growing steps", "Walk in logs, with drift"]

seed: 73
given:
  y: {file: quarters.csv, column: fund}
  horizon: 16
  draws: {formula: "rnorm(128, 0, 1)"}
  shocks: {formula: "rnorm(60, 0, 1.5)"}

values:
  T: len(y)
  last: y[T]
  c_bar: mean(diff(y))
  s_c: sd(diff(y))
  spread: sd(y)
  z: qnorm(0.975)
  centre: last + horizon * c_bar
  margin: 2 * s_c * sqrt(horizon)
  ratio: sqrt(horizon)
  ahead: seq(0, 20, 0.5)
  # The eight futures lie end to end in one vector, sixteen steps each.
  step: mod(0:127, 16) + 1
  moves: c_bar + s_c * draws
  reached: last + cumsum(moves) - join(0, cumsum(moves))[(1:128) - step + 1]
  seen: step <= horizon
  time: "1:60"
