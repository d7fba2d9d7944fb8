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
          This series stays in one level band from start to finish, which rules out both a linear trend and 5%
          growth. Its peaks keep no 12-month calendar, so it is not seasonal. A high month is about as often
          followed by a low one as by another high one, whereas a random walk would stay near its last value.
          That leaves white noise about a constant mean.
      - when: process = "trend" and y[T] > y[1]
        text: >-
          This series climbs along a straight line, whereas 5% growth would curve upwards ever more steeply.
      - when: process = "trend" and y[T] <= y[1]
        text: This series falls along a straight line, so it is not growing by 5% a month.
      - when: process = "trend"
        text: >-
          Its level moves, which rules out white noise about a constant mean, and it has no 12-month cycle. It
          jumps from side to side of the line, in a band of even width, and does not wander away as a random
          walk would. That leaves a linear trend plus white noise.
      - when: process = "walk"
        text: >-
          This series wanders in long swings, and each month stays close to the month before, so shocks last.
          White noise would jump back and forth about its mean or trend line instead. The swings do not repeat
          every 12 months, so they are not seasonal, and the series ends near where it began, which rules out
          5% growth. That leaves a random walk that has no drift.
      - when: process = "growth"
        text: >-
          This series curves upwards ever more steeply. A linear trend would be straight, and white noise, a
          seasonal cycle and a walk with no drift have no lasting tendency to rise. Growth of 5% a month
          multiplies a value by $1.05^36$, or nearly 6, in 36 months, and each half of the plot does multiply
          the series several times over. Steady percentage growth is a steady rise in the logarithm, so this
          is a random walk in logs, rising about 5% a month.
      - when: process = "seasonal"
        text: >-
          This series rises and falls about a fixed level, which rules out both a linear trend and 5% growth.
          Peaks of similar height come every 12 months, and neither plain white noise nor a random walk would
          keep such a calendar. That leaves a seasonal cycle plus white noise.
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
        text: A random walk in logs, rising about 5% a month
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

lesson: >-
  Read a series plot in two stages: first the path of its level, and then whether departures from that path
  last.
