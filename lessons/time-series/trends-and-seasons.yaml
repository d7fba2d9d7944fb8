format: 1
lesson: trends-and-seasons
title: Trends and seasons by regression
skills: [ts.trend-seasonal]
requires: [white-noise, categorical-predictors]
minutes: 12
readings: [Frees 7.1, Frees 7.2, Frees 9.3]
practice:
  trend-season-change: A line, and an indicator for each season
  trend-model-facts: Traps, and how the exam asks
  seasonal-dummies-output: A line, and an indicator for each season
  trig-seasonal-forecast: A smooth season from a sine and a cosine

terms:
  linear trend: A mean that changes by the same amount in every period.
  fixed seasonal effects: Seasonal terms that depend only on the calendar, and so are the same in every year.
  trigonometric terms: Sines and cosines of time, used as predictors to describe a smooth seasonal wave.
  amplitude: The height of a seasonal wave, from its centre line to a crest.
  seasonal adjustment: Taking the seasonal part out of a series, while leaving its trend in.

text:
  What will next winter cost?: |
    An insurer's storm claims, in {T} made-up quarters, have risen over the years. They also peak every winter. The
    average of the record would be a poor forecast on both counts.

    Think of the series as three parts added together: a slow trend, a season that repeats each year, and noise, or
    the irregular part. The first two depend only on the date. Future dates are known, so we can fit those parts by
    regression and carry them forward. Such a forecast is called naive, since it uses only the series' own history.
    Far ahead, the trend is the part that matters most.

    {storms}

  A line, and an indicator for each season: |
    Number the periods $t = 1, 2, ..., T$, and use $t$ as a predictor. That gives the **linear trend** model, in
    which the errors $epsilon_t$ are white noise with mean 0:

    $$y_t = beta_0 + beta_1 t + epsilon_t$$

    Its mean changes, so it is not stationary unless $beta_1 = 0$. Add $t^2$ for a trend that curves, or an indicator
    for a shift in level at a known date. A regime-switching model instead lets the shifts come at random times.

    Now treat the quarter as a factor, with quarter 1 as the base. Let $Q_2$ be 1 in second quarters and 0 otherwise,
    and likewise $Q_3$ and $Q_4$.

    $$y_t = beta_0 + beta_1 t + beta_2 Q_2 + beta_3 Q_3 + beta_4 Q_4 + epsilon_t$$

    These are **fixed seasonal effects**: each quarter has its own line, parallel to the base's, with the same gap
    every year. With an intercept, quarters take 3 indicators and months take 11. One more would make the indicators
    add up to the intercept's column.

    To forecast:

    1. Count on from the end of the data to find the period's $t$.
    2. Put that $t$ in the fitted line.
    3. Add the coefficient of that period's season, or nothing for the base.

    The storm claims have the fitted line ${b0:.2} + {b1:.4} t$, and they end with a fourth quarter. Next comes
    winter, the first quarter, at $t = {winter}$. It is the base, so its forecast is the line's value,
    {winter_forecast:.2} million. Summer, the third quarter, has $t = {summer}$, where the line is at {on_line:.2}. The
    coefficient of $Q_3$ is {b3:.2}, so that forecast is {forecast:.2} million. These figures use the coefficients
    before rounding, so your last digit may differ.

    {worked}

  A smooth season from a sine and a cosine: |
    Eleven monthly coefficients are a lot to estimate. If the season rises and falls smoothly, a wave can do the job
    with two. Let $SB$ be the number of periods in a cycle. Frees calls it the seasonal base, but it has nothing to do
    with a base level. A wave that repeats every $SB$ periods is $A sin(f t + b)$, with frequency $f = (2 pi)/SB$, in
    radians.

    Its **amplitude** $A$ is its height from the centre to a crest, and its phase $b$ sets when the crest comes. Both
    are unknown, and $b$ is inside the sine. But the rule for the sine of a sum splits the wave in two:

    $$A sin(f t + b) = beta_2 sin(f t) + beta_3 cos(f t)$$

    Here $beta_2 = A cos(b)$ and $beta_3 = A sin(b)$. The **trigonometric terms** $sin(f t)$ and $cos(f t)$ are known
    numbers, so they go into a linear regression beside $t$. Since $cos(b)^2 + sin(b)^2 = 1$, the amplitude is

    {amplitude}

    {wave}

    One pair gives one smooth peak a year, and cannot match every pattern that indicators can. Further pairs, at
    frequencies $2 f$, $3 f$ and so on, add detail. There can be at most $SB/2$ pairs. In monthly data, the sixth
    pair's sine is 0 at every $t$, which leaves 11 terms, as with indicators.

    Now take monthly data and only one pair. Month 3 of each cycle has sine 1 and cosine 0, so its forecast is the
    trend plus $beta_2$. Month 6 has sine 0 and cosine $-1$, so its forecast is the trend minus $beta_3$.

    {finish}

  Taking the season out: |
    Unequal seasonal effects make the mean depend on the date, so such a series is not stationary even without a trend.

    **Seasonal adjustment** subtracts the fitted season and leaves the trend in, where it is easier to see.
    Differencing at the seasonal lag, $y_t - y_(t-SB)$, also removes fixed effects, since both values have the same
    one. Differencing neighbouring periods does not.

    If the swings grow in proportion to the level, trend and season multiply. Logarithms turn a product into a sum,
    so such swings are additive on the log scale. But the whole model becomes a sum only if the noise multiplies too.
    Frees's multiplicative model is trend times season, plus noise, so logarithms do not make it additive.

  Traps, and how the exam asks: |
    - Check which season has $t = 1$. It need not be the base level, the season with no indicator.
    - A year's total is the sum of its seasons' forecasts, each with the intercept and its own $t$.
    - Set your calculator to radians. Whole cycles drop out of the angle, but not out of the trend.
    - The two ends of the record pull hardest on a fitted line, so the oldest data have as much say as the newest. If
      the trend has changed, they can drag the line away from the latest periods.
    - Frees calls a regression of one series on another a causal model. To forecast with it, you need the predictor's
      future values. But if $y_t$ is regressed on the other series' value $k$ periods earlier, then values that are
      already known give forecasts up to $k$ periods ahead.
    - Such a regression can be spurious: two unrelated series that both grow tend to be strongly correlated. An example
      is two independent random walks with upward drift, which are running totals of white noise with a positive mean.

    Expect a fitted equation or R's output, and a date to forecast.

formulas:
  amplitude:
    caption: Amplitude of a seasonal wave
    maths: A = sqrt(beta_2^2 + beta_3^2)
    where: $beta_2$ and $beta_3$ are the coefficients of $sin(f t)$ and $cos(f t)$, with $f = (2 pi)/"period"$.
    problem: trig-seasonal-forecast
    equals: amplitude
    with: {beta_2: b2, beta_3: b3}

examples:
  worked: {problem: seasonal-dummies-output, seed: 1, parts: a}
  finish: {problem: trig-seasonal-forecast, seed: 2, parts: a, leave: 2}

figures:
  storms:
    show: fit
    caption: >-
      The points are the claims. The line is a fitted trend, moved up or down by one amount for each quarter of the
      year. It is carried on for two years beyond the data.
  wave:
    show: waves
    controls:
      cosine: {label: Cosine's coefficient, from: -6, to: 6, by: 1}
    states: [{cosine: 4}]
    caption: >-
      A sine with coefficient {sine} and a cosine with coefficient {cosine} add to a single wave, with amplitude
      {height:.1}. Its crest is ringed.

exhibits:
  fit:
    plot:
      - points: [t, y]
      - line: [t_on, carried]
      - vline: T + 0.5
    x: Quarter
    y: Storm claims, in millions
  waves:
    plot:
      - {line: [month, sine * sin(f * month) + cosine * cos(f * month)], name: Sum}
      - {line: [month, sine * sin(f * month)], name: Sine}
      - {line: [month, cosine * cos(f * month)], name: Cosine}
      - highlight: [crest, height]
      - extent: [0, 14, -7, 7]
    x: Month
    y: Seasonal effect

given:
  y: {file: quarters.csv, column: storm}
  sine: 3
  cosine: 4

values:
  T: len(y)
  t: "1:T"
  t_on: "1:(T + 8)"
  b: lstsq(cbind(rep(1, T), t, mod(t, 4) = 2, mod(t, 4) = 3, mod(t, 4) = 0), y)
  b0: b[1]
  b1: b[2]
  b3: b[4]
  carried: b0 + b1 * t_on + join(0, b[3:5])[mod(t_on - 1, 4) + 1]
  winter: T + 1
  winter_forecast: carried[winter]
  summer: T + 3
  on_line: b0 + b1 * summer
  forecast: carried[summer]
  month: seq(0, 14, 0.25)
  f: 2 * pi / 12
  height: sqrt(sine^2 + cosine^2)
  crest: (pi / 2 - atan(cosine / sine)) / f
