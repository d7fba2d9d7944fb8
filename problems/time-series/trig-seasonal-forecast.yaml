format: 1
id: trig-seasonal-forecast
title: A trend with sine and cosine terms
skills: [ts.trend-seasonal]
difficulty: 4

given:
  T: {one_of: [36, 48, 60, 72], is: count}
  b0: {from: 30, to: 60}
  b1: {from: 0.2, to: 0.8, by: 0.05}
  t_A: {formula: T + 3, is: count}
  t_B: {formula: T + 6, is: count}
  sine: {one_of: [-16, -13, -11, -8, -6, 6, 9, 12, 14, 17]}
  cosine: {one_of: [-15, -12, -10, -7, -5, 5, 7, 10, 15, 18]}
  y_A: {formula: b0 + b1 * t_A + sine, round: 2, symbol: hat(y)_A}
  y_B: {formula: b0 + b1 * t_B - cosine, round: 2, symbol: hat(y)_B}
  ahead: {one_of: [7, 8, 10, 11, 13, 14]}
  t: {formula: T + ahead, is: count}

text: |
  The monthly cost of weather claims, in millions, was modelled from months $t = 1, ..., {T}$. With
  angles in radians, the fitted equation is

  $$hat(y)_t = {b0} + {b1} t + b_2 sin((2 pi t)/12) + b_3 cos((2 pi t)/12)$$

  The model forecasts {y_A} for month {t_A} and {y_B} for month {t_B}.

steps:
  b2:
    formula: y_A - (b0 + b1 * t_A)
    why: >-
      Month $t_A = {t_A}$ is a quarter of the way through a 12-month cycle, where the sine is 1 and the
      cosine is 0. So its forecast is the trend plus $b_2$.
  b3:
    formula: (b0 + b1 * t_B) - y_B
    why: >-
      Month $t_B = {t_B}$ is half way through, where the sine is 0 and the cosine is $-1$. So its forecast
      is the trend minus $b_3$.
    mistakes:
      - formula: y_B - (b0 + b1 * t_B)
        says: Half way through a cycle the cosine is $-1$, not 1.
  amplitude:
    symbol: A
    is: positive
    formula: sqrt(b2^2 + b3^2)
    why: A sine and a cosine of one frequency add to a single shifted wave, with this amplitude.
    mistakes:
      - formula: abs(b2) + abs(b3)
        says: The sine and the cosine peak at different times, so their heights do not add.
  angle:
    symbol: theta
    formula: 2 * pi * (t - T) / 12
    why: The first $T = {T}$ months are whole cycles, so only the months beyond them set the angle.
    mistakes:
      - formula: (2 * pi * t / 12) * pi / 180
        says: The angle is in radians, but your calculator was set to degrees.
  season:
    symbol: S_t
    formula: b2 * sin(angle) + b3 * cos(angle)
    why: The seasonal part of the forecast is the height of the wave at that angle.
  forecast:
    symbol: hat(y)_t
    is: positive
    formula: b0 + b1 * t + season
    why: The wave repeats, but the trend keeps rising, so the trend needs the full value of $t$.
    mistakes:
      - formula: b0 + b1 * (t - T) + season
        says: Whole cycles drop out of the angle, but not out of the trend.

ask:
  - {step: amplitude, prompt: "Find the amplitude of the fitted seasonal wave, from the trend line to a crest."}
  - {step: forecast, prompt: "Forecast the cost for month {t}, in millions."}

lesson: Two coefficients fix the height and the timing of a seasonal wave, whatever its period.
