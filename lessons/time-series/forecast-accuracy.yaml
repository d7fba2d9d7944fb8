format: 1
lesson: forecast-accuracy
title: Scoring forecasts
skills: [ts.forecast-accuracy]
requires: [random-walks, cross-validation]
minutes: 10
readings: [Frees 7.6]
practice:
  forecast-percentage-error: Five scores
  forecast-evaluation-facts: Five scores
  rolling-walk-score: Rolling forecasts, or one starting point
  holdout-forecast-errors: Five scores

terms:
  rolling one-step forecasts: >-
    Forecasts of held-out periods in which each uses the actual values up to the period before it.
  mean error: The average of the forecast errors, signs included, which shows whether forecasts run high or low.
  mean percentage error: The average of the forecast errors as percentages of the actual values, signs included.
  mean absolute percentage error: The average size of the forecast errors, as percentages of the actual values.

text:
  Which model would have done better?: |
    An insurer's reserve fund has grown for {T} made-up quarters. One actuary would forecast it by a linear trend,
    and another by a random walk with drift. How can they settle it without waiting?

    They can go back two years. Hide the last {T2} quarters, fit both models to the first {T1}, and see how well each
    forecasts what was hidden. This is a validation set, with one difference: it is not chosen at random. A forecast
    may use only the past, so the hidden periods must be the latest ones.

    {contest}

  Rolling forecasts, or one starting point: |
    Frees calls testing on hidden periods out-of-sample validation. It guards against overfitting, and has four steps.

    1. Split the series. The first $T_1$ values are the model development subsample. The last $T_2$ are held out, as
      the validation subsample.
    2. Fit each model to the first $T_1$ values only.
    3. Forecast each held-out value $y_t$, from the fitted model and the actual values up to time $t - 1$.
    4. Find the errors $e_t = y_t - hat(y)_t$, where $hat(y)_t$ is the forecast. Prefer the model whose errors score
      nearest to 0.

    Step 3 makes **rolling one-step forecasts**. The coefficients stay as they were fitted, but each forecast starts
    from the newest actual value. For a random walk with estimated drift $bar(c)$,

    $$hat(y)_t = y_(t-1) + bar(c)$$

    A question may instead make all its forecasts at time $T_1$. Then no held-out value is used, and the forecast $l$
    periods on is $y_(T_1) + l bar(c)$.

    The fund stood at {origin} in quarter {T1}, and its drift until then was {c_bar:.1}. Here are the first three
    held-out quarters, done both ways.

    {two_ways}

    The two agree only on the first forecast. Next, the rolling one starts from the actual {first}, and the other
    from its own {first_forecast:.1}. A linear trend uses only $t$, so its forecasts are the same either way.

  Five scores: |
    Each score is an average over the $T_2$ held-out periods. Two keep the signs, and so measure bias. They are the
    **mean error** and the **mean percentage error**:

    {me}

    {mpe}

    A positive score means that the forecasts ran too low on average, as when a model has missed a recent rise. That
    is the reverse of an estimator's bias, which is positive when it runs too high. Large errors of opposite sign
    cancel, so a score near 0 does not show that the forecasts were close.

    The other three measure the size of the errors. You have met the mean squared error and the mean absolute error.
    The third is the **mean absolute percentage error**.

    {mse}

    {mae}

    {mape}

    MSE punishes large misses most. MAE is in the units of the series. MPE and MAPE have no units, so they can
    compare series of different sizes, but they break down if an actual value is near 0.

    Here are the fund's scores, with rolling forecasts for the walk.

    {scores}

    The walk wins on all five. That verdict is for one quarter ahead, since each of its forecasts used the newest
    actual value. The trend's ME equals its MAE, which can happen only when no error is negative.

    In the first problem below the forecasts roll. The second makes them all from one starting point.

    {worked}

    {finish}

  Traps, and how the exam asks: |
    - Read whether the forecasts roll or are all made at one time. Frees's procedure rolls.
    - Estimate the drift from the first $T_1$ values alone, even when the forecasts roll.
    - An error is actual minus forecast. A percentage error divides by the actual value.
    - Divide by $T_2$. Nothing was fitted to the held-out values, so no degree of freedom is lost.

    Expect a few held-out values, and one or two scores to find. Set out a table of actual values, forecasts and errors
    before you average anything.

formulas:
  me:
    caption: Mean error of forecasts
    maths: ME = (1/T_2) sum(e_t)
    where: $e_t = y_t - hat(y)_t$, and the sum is over the $T_2$ held-out periods.
    problem: holdout-forecast-errors
    equals: ME
    with: {e_t: error, T_2: len(y)}
  mpe:
    caption: Mean percentage error of forecasts
    maths: MPE = (100/T_2) sum(e_t / y_t)
  mse:
    caption: Mean squared error of forecasts
    maths: MSE = (1/T_2) sum(e_t^2)
    problem: holdout-forecast-errors
    equals: MSE
    with: {e_t: error, T_2: len(y)}
  mae:
    caption: Mean absolute error of forecasts
    maths: MAE = (1/T_2) sum(abs(e_t))
  mape:
    caption: Mean absolute percentage error of forecasts
    maths: MAPE = (100/T_2) sum(abs(e_t / y_t))
    problem: holdout-forecast-errors
    equals: MAPE
    with: {e_t: error, y_t: y, T_2: len(y)}

examples:
  worked: {problem: rolling-walk-score, seed: 1}
  finish: {problem: holdout-forecast-errors, seed: 4, parts: c, leave: 2}

figures:
  contest:
    show: forecasts
    caption: >-
      The points are the fund, and those after the dashed line were hidden. The trend is too low every time. The walk
      forecasts each quarter from the one before, and stays close.

exhibits:
  forecasts:
    plot:
      - points: ["21:T", "y[21:T]"]
      - {line: [held, trend], name: Trend}
      - {line: [held, rolling], name: Walk}
      - vline: T1 + 0.5
    x: Quarter
    y: Fund, in millions
  two_ways:
    table: {Quarter: early, Actual: early_actual, Rolling: early_rolling, One start: early_fixed}
  scores:
    cells:
      - [Score, Trend, Walk]
      - [ME, "{by_trend[1]:.2}", "{by_walk[1]:.2}"]
      - [MPE, "{by_trend[2]:.2}", "{by_walk[2]:.2}"]
      - [MSE, "{by_trend[3]:.2}", "{by_walk[3]:.2}"]
      - [MAE, "{by_trend[4]:.2}", "{by_walk[4]:.2}"]
      - [MAPE, "{by_trend[5]:.2}", "{by_walk[5]:.2}"]

given:
  y: {file: quarters.csv, column: fund}
  T2: 8

values:
  T: len(y)
  T1: T - T2
  held: "(T1 + 1):T"
  actual: y[held]
  origin: y[T1]
  c_bar: mean(diff(y[1:T1]))
  b: lstsq(cbind(rep(1, T1), 1:T1), y[1:T1])
  trend: b[1] + b[2] * held
  rolling: y[held - 1] + c_bar
  first: actual[1]
  first_forecast: rolling[1]
  early: held[1:3]
  early_actual: actual[1:3]
  early_rolling: round(rolling[1:3], 1)
  early_fixed: round(origin + c_bar * (1:3), 1)
  both: >-
    [[mean(miss), 100 * mean(miss / actual), mean(miss^2), mean(abs(miss)), 100 * mean(abs(miss / actual))]
    for miss in [actual - trend, actual - rolling]]
  by_trend: both[1]
  by_walk: both[2]
