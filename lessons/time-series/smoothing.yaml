format: 1
lesson: smoothing
title: Moving averages and exponential smoothing
skills: [ts.moving-average, ts.exponential-smoothing]
requires: [forecast-accuracy, unequal-variance]
minutes: 12
readings: [Frees 9.1, Frees 9.2]
practice:
  smoothing-two-updates: Weights that fade
  moving-average-dropped-value: Moving averages
  smoothing-in-terms-of-weight: Weights that fade
  smoothing-weight-choice: Choosing the weight

terms:
  moving average: The mean of the latest few values of a series, worked out afresh at each time.
  exponential smoothing: Averaging a series with weights that fall geometrically with each value's age.
  smoothing weight: >-
    In Frees's exponential smoothing, the share that the previous smoothed value has in the new one.
  one-step forecast error: A value minus the forecast of it that was made one period earlier.

text:
  What is the level now?: |
    An insurer's theft claims, in {T} made-up quarters, seem to have moved up part of the way through. What should it
    expect next quarter? The average of the whole record is out of date. The latest value is up to date, but noisy.

    The compromise is to average the recent past. Doing so at each time is called smoothing, and a rule for it is a
    smoother. A longer average removes more noise, but it also flattens real movements more, and takes longer to
    notice a real change. Every smoother has to strike that balance.

    {windows}

  Moving averages: |
    A **moving average**, or running average, of length $k$ is the mean of the latest $k$ values. Write $hat(s)_t$ for
    the smoothed value at time $t$:

    {average}

    The $k$ values that are averaged are called the window. It holds no future value, so this is called a trailing
    average. As the window moves on, one value enters and one leaves, which gives a quick update:

    {update}

    If there is no trend, the last smoothed value $hat(s)_T$ is the forecast at every horizon. It is a point
    forecast: a single best guess, with no interval.

    - Averaging divides the variance of white noise by $k$. But a shift in level takes $k$ periods to come through
      fully.
    - Neighbouring windows share $k - 1$ values. So a moving average is autocorrelated even if the data are white noise,
      and it can show swings that mean nothing.
    - A window of four quarters holds each season once, so it removes the swings due to fixed quarterly effects.

  Weights that fade: |
    A moving average counts a value in full, and then suddenly not at all. **Exponential smoothing** lets it fade.
    Choose a **smoothing weight** $w$ between 0 and 1, and a starting value $hat(s)_0$. Then blend each new value with
    the last smoothed one:

    {exponential}

    That moves the old value a share $1 - w$ of the way to $y_t$. No older data need be kept, since $hat(s)_(t-1)$
    sums them up. Put the same rule in for it, and keep going:

    $$hat(s)_t = (1 - w) (y_t + w y_(t-1) + w^2 y_(t-2) + ...) + w^t hat(s)_0$$

    The sum runs back to $y_1$. Each period of age multiplies a value's weight by $w$, and the starting value fades in
    the same way. Three common starting values are 0, $y_1$ and the series' mean.

    So $w$ is the weight on the past. With $w = 0$ there is no smoothing, and the forecast is the latest value. Near 1,
    the smoothed series is calm and slow to react.

    {fading}

    Smoothing once like this is called single smoothing. It estimates a level and nothing else, so again
    $hat(y)_(T+l) = hat(s)_T$ at every horizon $l$.

    Both smoothers are weighted least squares estimates: they pick the level $b$ that minimises a weighted sum of the
    squares $(y_t - b)^2$.

    - Equal weights would give the mean of the whole record. Frees calls that a globally constant mean model.
    - A moving average has weight 1 inside its window, and 0 outside. That is a locally constant mean model, since the
      mean need only hold still within the window.
    - Exponential smoothing, apart from its starting value, has weight $w^(T-t)$ at time $t$. That is called discounted
      least squares.

  Choosing the weight: |
    Tradition puts $w$ between {usual_low:.2} and {usual_high:.2}. For an objective choice, ask which weight would have
    forecast best. Before $y_t$ arrived, its forecast was $hat(s)_(t-1)$. So the
    **one-step forecast error** is $y_t - hat(s)_(t-1)$. These are rolling forecasts, and Frees calls their errors
    one-step prediction errors.

    1. Smooth the series with a trial weight.
    2. Add up its squared one-step errors, to get $SS(w)$.
    3. Repeat for other weights, and keep the one with the smallest sum.

    {score}

    For the theft claims, starting from the first value and trying $w$ in tenths, the best is $w = {best}$, with a sum
    of {least:,.0}. No smoothing at all scores {unsmoothed:,.0}.

    {worked}

    {finish}

  Traps, and how the exam asks: |
    - Frees puts $w$ on the old smoothed value. R and many books put a weight $alpha$ on the new observation, so
      $alpha = 1 - w$. Read the equation that you are given.
    - Score $y_t$ against $hat(s)_(t-1)$. The value $hat(s)_t$ already contains $y_t$, so using it would always favour
      $w = 0$.
    - Update the smoothed value with the last observation before you forecast.
    - The forecasts are flat. Do not extend the latest change in the smoothed series.

    Expect to smooth a few values by hand, or to say what a larger $k$ or $w$ does. Both mean more smoothing.

formulas:
  average:
    caption: Moving average of length $k$
    maths: hat(s)_t = (1/k) sum(y_(t-j) for j in 0:(k-1))
    problem: double-moving-average
    equals: s1
    with: {y_(t-j): "y[T - j]"}
  update:
    caption: Updating a moving average of length $k$
    maths: hat(s)_t = hat(s)_(t-1) + (y_t - y_(t-k)) / k
    problem: double-moving-average
    equals: single[k]
    with: {hat(s)_(t-1): "single[k - 1]", y_t: "y[T]", y_(t-k): "y[T - k]"}
  exponential:
    caption: Exponential smoothing, in Frees's form
    maths: hat(s)_t = (1 - w) y_t + w hat(s)_(t-1)
    where: $w$ is the smoothing weight. The forecast at every horizon is $hat(s)_T$.
    problem: smoothing-weight-choice
    equals: s_low[T]
    with: {w: low, y_t: "y[T]", hat(s)_(t-1): "s_low[T - 1]"}
  score:
    caption: The sum that a smoothing weight is chosen to minimise
    maths: SS(w) = sum((y_t - hat(s)_(t-1))^2 for t in 1:T)
    problem: smoothing-weight-choice
    equals: SS[1]
    with: {y_t: "y[t]", hat(s)_(t-1): "forecasts_low[t]"}

examples:
  worked: {problem: smoothing-weight-choice, seed: 1}
  finish: {problem: smoothing-weight-choice, seed: 3, parts: a, leave: 2}

figures:
  windows:
    show: averaged
    controls:
      k: {label: Quarters averaged, from: 1, to: 12, by: 1}
    states: [{k: 3}, {k: 10}]
    caption:
      - The points are the claims, and the line is the average of the latest {k} at each time.
      - {when: k = 1, text: "That is no smoothing at all."}
      - {when: 1 < k <= 4, text: "It catches the rise quickly, but it also chases the noise."}
      - {when: k > 4, text: "It is calmer than the claims, but it is late to the rise."}
  fading:
    show: [weights, smoothed]
    controls:
      w: {label: Smoothing weight $w$, from: 0.1, to: 0.9, by: 0.1}
    states: [{w: 0.3}, {w: 0.9}]
    caption:
      - With $w = {w}$, the newest value gets {newest:.0%} of the weight.
      - {when: w < 0.45, text: "Old values soon drop out, and the line follows the noise."}
      - {when: 0.45 < w < 0.75, text: "The line damps the noise, and takes a few quarters to catch the rise."}
      - {when: w > 0.75, text: "Old values linger, so the line is calm but runs behind the rise for years."}

exhibits:
  averaged:
    plot:
      - points: ["1:T", y]
      - line: ["k:T", "(totals[(k + 1):(T + 1)] - totals[1:(T - k + 1)]) / k"]
    x: Quarter
    y: Number of theft claims
  weights:
    plot:
      - stems: ["0:10", "newest * w^(0:10)"]
      - extent: [0, 10, 0, 1]
    x: Age of the value, in quarters
    y: Weight
  smoothed:
    plot:
      - points: ["1:T", y]
      - line: ["1:T", "recur(y[1], w, newest * y)"]
    x: Quarter
    y: Number of theft claims

given:
  y: {file: quarters.csv, column: theft}
  k: 3
  w: 0.3
  usual_low: 0.7
  usual_high: 0.95

values:
  T: len(y)
  totals: join(0, cumsum(y))
  newest: 1 - w
  trials: (0:9) / 10
  sums: "[sum((y - join(y[1], recur(y[1], v, (1 - v) * y))[1:T])^2) for v in trials]"
  best: trials[argmin(sums)]
  least: min(sums)
  unsmoothed: sums[1]
