format: 2
id: trig-seasonal-forecast
title: A trend with sine and cosine terms
skills: [ts.trend-seasonal]
difficulty: 4

setup:
  sine: {one_of: [-16, -13, -11, -8, -6, 6, 9, 12, 14, 17]}
  cosine: {one_of: [-15, -12, -10, -7, -5, 5, 7, 10, 15, 18]}
  ahead: {one_of: [7, 8, 10, 11, 13, 14]}

given:
  T: {one_of: [36, 48, 60, 72], is: count}
  b0: {from: 30, to: 60}
  b1: {from: 0.2, to: 0.8, by: 0.05}
  t_A: {formula: T + 3, is: count}
  t_B: {formula: T + 6, is: count}
  y_A: {formula: b0 + b1 * t_A + sine, round: 2, symbol: hat(y)_A}
  y_B: {formula: b0 + b1 * t_B - cosine, round: 2, symbol: hat(y)_B}
  t: {formula: T + ahead, is: count}

draw_order: [T, b0, b1, sine, cosine, ahead]

require:
  - test: T > 0 and mod(T, 12) = 0
    says: The data must cover whole years, so that months $T + 3$ and $T + 6$ each isolate one coefficient.
  - test: t > T
    says: The month to forecast must come after the data end.

text: |
  The monthly cost of weather claims, in millions, was modelled from months $t = 1, ..., {T}$. With
  angles in radians, the fitted equation is

  $$hat(y)_t = {b0} + {b1} t + b_2 sin((2 pi t)/12) + b_3 cos((2 pi t)/12)$$

  The model forecasts {y_A} for month {t_A} and {y_B} for month {t_B}.

steps:
  b2:
    formula: y_A - (b0 + b1 * t_A)
    written: numbers
    why: >-
      Month {t_A} is a quarter of the way through a 12-month cycle, where the sine is 1 and the cosine is 0.
      So its forecast of {y_A} is the trend plus $b_2$.
  b3:
    formula: (b0 + b1 * t_B) - y_B
    written: numbers
    why: >-
      Month {t_B} is half way through a cycle, where the sine is 0 and the cosine is $-1$. So its forecast of
      {y_B} is the trend minus $b_3$.
    mistakes:
      - formula: y_B - (b0 + b1 * t_B)
        says: Half way through a cycle the cosine is $-1$, not 1.
  amplitude:
    symbol: A
    is: nonnegative
    formula: sqrt(b2^2 + b3^2)
    why: A sine and a cosine of one frequency add to a single shifted wave, with this amplitude $A$.
    mistakes:
      - formula: abs(b2) + abs(b3)
        says: The sine and the cosine peak at different times, so their heights do not add.
      - formula: 2 * amplitude
        says: That is the height from a trough to a crest. The amplitude is half of it.
        feedback_only: true
      - formula: max(abs(b2), abs(b3))
        says: That is the height of one term alone. The sine and the cosine combine into a higher wave.
        feedback_only: true
  place: {formula: "mod(t - 1, 12) + 1", hidden: true}
  whole: {formula: t - place, hidden: true}
  angle:
    symbol: theta
    formula: 2 * pi * place / 12
    written: numbers
    why: >-
      The wave repeats every 12 months, and the first {whole} months are whole cycles. So month {t} has the
      same place on the wave as month {place}, whose angle in radians is $theta$.
    mistakes:
      - formula: (2 * pi * t / 12) * pi / 180
        says: The angle is in radians, but your calculator was set to degrees.
  season:
    symbol: '"seasonal term"'
    formula: b2 * sin(angle) + b3 * cos(angle)
    why: The seasonal term of the forecast is the height of the wave at that angle.
    mistakes:
      - formula: b3 * sin(angle) + b2 * cos(angle)
        says: The coefficients are swapped. The sine has $b_2$, and the cosine has $b_3$.
        feedback_only: true
  forecast:
    symbol: hat(y)
    is: positive
    formula: b0 + b1 * t + season
    written: numbers
    why: Add the trend. It does not repeat as the wave does, so it needs the full $t = {t}$.
    mistakes:
      - formula: b0 + b1 * (t - T) + season
        says: Whole cycles drop out of the angle, but not out of the trend.

ask:
  - step: amplitude
    prompt: Find the amplitude of the fitted seasonal wave, from the trend line to a crest.
    hints: >-
      Work out the sine and the cosine at the two months whose forecasts are given. What does each forecast
      then reveal?
  - step: forecast
    prompt: Forecast the cost for month {t}, in millions.
    hints: >-
      The two given forecasts fall where the sine or the cosine is zero, so each reveals one missing
      coefficient.

lesson: A sine and a cosine together make one seasonal wave, which repeats while the trend carries on.
