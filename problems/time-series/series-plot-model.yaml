format: 2
id: series-plot-model
title: Matching a model to a time series plot
skills: [ts.random-walk-concepts, ts.stationarity]
difficulty: 2

setup:
  shock: {formula: "rnorm(T, 0, 1)"}
  # A path that ends where it began is one that drift cannot explain.
  wander: {formula: cumsum(shock - mean(shock))}
  direction: {one_of: [-1, 1]}
  phase: {from: 0, to: 11}
  scale: {from: 2, to: 9}
  shape:
    formula: >-
      if(process = "trend", 20 + direction * 0.12 * (t - 36) + shock,
         process = "walk", 25 + wander,
         process = "growth", 2 * exp(0.048 * t + 0.05 * wander),
         process = "seasonal", 20 + 4 * sin(2 * pi * (t + phase) / 12) + 0.6 * shock,
         20 + shock)
  r: {formula: "acf(y, 12)"}

given:
  process: {one_of: [noise, trend, walk, growth, seasonal], read_from: plot}
  T: {value: 72, settable: false}
  t: {formula: "1:T"}
  y: {formula: scale * shape, round: 1}

draw_order: [process, T, shock, direction, phase, scale]

prefer:
  # Chance must neither hide the pattern nor suggest another.
  - process != "noise" or (abs(r[1]) < 0.12 and abs(r[12]) < 0.15 and abs(cor(t, y)) < 0.15)
  - process != "trend" or abs(acf(shock, 1)[1]) < 0.1
  - process != "walk" or (r[1] > 0.84 and abs(cor(t, y)) < 0.5 and r[6] > 0.2)
  - process != "growth" or y[36] < 0.21 * y[72]
  - process != "seasonal" or r[12] > 0.75

text: |
  The plot shows {T} consecutive monthly values of a series.

  {plot}

exhibits:
  plot:
    plot:
      - line: [t, y]
    x: Month
    y: Value

steps:
  model:
    why: The models differ in how the level moves, and in whether a departure from it lasts.
    tell:
      - when: process = "noise"
        text: >-
          This series stays in one level band from start to finish, with no trend and no regular cycle. A high
          month is as often followed by a low one as by another high one, so no shock lasts. That is white
          noise about a constant mean.
      - when: process = "trend" and y[T] > y[1]
        text: This series climbs at a steady rate, from about {y[1]} to about {y[72]}.
      - when: process = "trend" and y[T] <= y[1]
        text: This series falls at a steady rate, from about {y[1]} to about {y[72]}.
      - when: process = "trend"
        text: >-
          It jumps from side to side of a straight line, in a band of even width, and does not wander away as
          a random walk would. That is a linear trend plus white noise.
      - when: process = "walk"
        text: >-
          This series wanders in long, irregular swings, and each month stays close to the month before, so
          shocks last. It has no fixed level and no regular cycle, and it ends near where it began, so there
          is no sign of drift. That is a random walk that has no drift.
      - when: process = "growth"
        text: >-
          This series curves upwards ever more steeply, from {y[1]} to {y[36]} at month 36 and {y[72]} at
          month 72. Each half multiplies it several times over, so the growth is in proportion to the level,
          and it is the logarithm that rises steadily. That is a walk in logs, rising about 5% a month.
      - when: process = "seasonal"
        text: >-
          This series rises and falls about a fixed level, with peaks of similar height every 12 months. The
          swings of a random walk would keep no such calendar. That is a seasonal cycle plus white noise.
    choose:
      noise:
        text: White noise about a constant mean
        when: process = "noise"
        says: White noise would jump about within a level band, with no long runs on one side.
      trend:
        text: A linear trend plus white noise
        when: process = "trend"
        says: A linear trend would keep the values in an even band about a sloping straight line.
      walk:
        text: A random walk that has no drift
        when: process = "walk"
        says: A walk with no drift would wander in long, irregular swings, with steps of a steady size.
      growth:
        text: A walk in logs, rising about 5% a month
        when: process = "growth"
        says: Drift in the logarithm would bend the path into an exponential curve, with steps in proportion.
      seasonal:
        text: A seasonal cycle plus white noise
        when: process = "seasonal"
        says: A seasonal cycle would bring peaks of similar height every 12 months.

ask:
  - step: model
    prompt: Which model is most consistent with the plot?
    hints: >-
      Is the level fixed, or does it follow a line or a curve, repeat, or wander? And is a jump gone by the
      next month, or carried forward?

lesson: White noise forgets each shock at once, and a random walk keeps every one.
