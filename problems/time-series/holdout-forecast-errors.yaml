format: 1
id: holdout-forecast-errors
title: Scoring forecasts on held-out years
skills: [ts.forecast-accuracy, ts.random-walk-forecast]
difficulty: 3

given:
  T: {from: 9, to: 16, is: count}
  drift: {from: 1.5, to: 3.5, by: 0.5}
  y_1: {from: 12, to: 30, is: positive}
  y_T: {formula: y_1 + drift * (T - 1), is: positive}
  l: [1, 2, 3, 4]
  year: {formula: T + l}
  lean: {one_of: [-1, 1]}
  miss: {formula: "sample([1, 1, 1, -1]) * lean * runif(4, 1, 8)"}
  y: {formula: y_T + drift * l + miss, round: 0, is: positive}

require:
  - all(y > 0)
prefer:
  - abs(ME) >= 0.5 and all(error != 0)

text: |
  A random walk with drift is fitted to a line's premium, in millions, for years 1 to {T}. The drift is
  estimated by the mean yearly change. Premium was {y_1} in year 1 and {y_T} in year {T}.

  The next four years were held out. All four forecasts are made at the end of year {T}.

  {held}

  An error is the actual value minus the forecast, and a percentage error is relative to the actual value.

exhibits:
  held:
    table: {Year: year, Actual premium $y$: y}
    across: true

steps:
  c_bar:
    formula: (y_T - y_1) / (T - 1)
    why: The $T - 1$ changes in the fitting period add up to the last value minus the first.
    mistakes:
      - formula: (y_T - y_1) / T
        says: There is one change fewer than there are years.
  y_hat:
    formula: y_T + l * c_bar
    rows: year
    why: Every forecast starts from year {T}, and adds one drift for each of the $l$ years since.
    mistakes:
      - formula: join(y_T, y[1:3]) + c_bar
        says: Those are one-step forecasts. These are all made in year {T}, without the held-out values.
  error:
    formula: y - y_hat
    rows: year
    why: Set each forecast against what happened.
  ME:
    formula: mean(error)
    why: The mean error keeps the signs, so it shows bias and lets misses in opposite directions cancel.
    mistakes:
      - formula: mean(abs(error))
        says: That is the mean absolute error. The mean error keeps the signs.
  MSE:
    is: nonnegative
    formula: mean(error^2)
    why: Squaring stops the cancelling, and weights large misses most.
    mistakes:
      - formula: sum(error^2) / 3
        says: Nothing was estimated from the held-out years, so divide by all four.
  APE:
    formula: 100 * abs(error) / y
    rows: year
    why: To remove the units, take the size of each miss as a percentage of the actual value.
    mistakes:
      - formula: 100 * abs(error) / y_hat
        says: Divide each error by the actual value, not by the forecast.
      - formula: 100 * error / y
        says: That gives the mean percentage error, in which signs cancel. Take absolute values.
  MAPE:
    is: percent
    formula: mean(APE)
    why: Each held-out year counts equally.

ask:
  - {step: ME, prompt: Find the mean error (ME) for the held-out years.}
  - {step: MSE, prompt: Find the mean squared error (MSE) for the held-out years.}
  - step: MAPE
    prompt: >-
      Find the mean absolute percentage error (MAPE) for the held-out years, as a percentage.

lesson: ME and MPE measure bias, while MSE, MAE and MAPE measure the size of the misses.
