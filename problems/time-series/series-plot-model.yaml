format: 1
id: series-plot-model
title: Matching a model to a time series plot
skills: [ts.random-walk-concepts, ts.stationarity]
difficulty: 2

given:
  process: {one_of: [noise, trend, walk, growth, seasonal], unstated: true}
  T: 72
  t: {formula: "1:T"}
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
  y: {formula: scale * shape, round: 1}
  r: {formula: "acf(y, 12)"}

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
    why: >-
      Ask whether the level is fixed, follows a line or a curve, repeats, or wanders. Then ask whether a
      departure from that level is gone by the next month, or is carried forward.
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
  - {step: model, prompt: Which model is most consistent with the plot?}

lesson: White noise forgets each shock at once, and a random walk keeps every one.
