format: 1
lesson: smoothing-a-trend
title: Following a trend and a season that change
skills: [ts.double-exponential, ts.moving-average, ts.seasonal-models]
requires: [smoothing, ar1-model, trends-and-seasons]
minutes: 12
readings: [Frees 9.1, Frees 9.2, Frees 9.3]
practice:
  seasonal-ar-forecast: Letting the season change
  double-moving-average: Smoothing twice with a moving average
  smoothing-facts: Why is the smoothed value always too low?
  seasonal-model-facts: Letting the season change
  smoothing-method-facts: Letting the season change
  holt-winters-update: Letting the season change
  double-smoothing-backwards: Smoothing twice exponentially
  double-exponential-forecast: Smoothing twice exponentially

terms:
  double moving average: A moving average of a moving average, used to estimate the current level and slope of a trend.
  double exponential smoothing: >-
    Exponential smoothing applied twice with one weight, to estimate the current level and slope of a trend.
  Holt-Winters method: Exponential smoothing of a level, a slope and seasonal effects, each with its own weight.
  seasonal autoregression: A regression of a series on its own values in the same season of earlier cycles.

text:
  Why is the smoothed value always too low?: |
    An insurer's new product sells more each quarter. Its smoothed sales are too low every time, and the forecasts are
    worse. Why?

    A smoother averages the past, with equal weights in a window or with weights that fade. More smoothing means less
    noise, but older data, and on a rising series old values are low ones. So the smoothed series lags, or runs late. A
    single smoother also forecasts a flat line.

    The cure is to smooth the smoothed series. That falls behind by the same amount again, and this second gap is one
    that we can measure.

    {gaps}

  Smoothing twice with a moving average: |
    Let $s_t^((1))$ be the moving average of length $k$. The **double moving average** $s_t^((2))$ is the mean of the
    latest $k$ values of $s_t^((1))$. The raised numbers count the smoothings, and are not powers. Frees puts hats on
    both.

    On a straight line, $s^((1))$ runs as far behind the series as $s^((2))$ does behind $s^((1))$. Add that gap back to
    $s^((1))$, and you have the level $b_0$ at the latest time, $T$:

    {level}

    The values in a window have ages 0 to $k - 1$, so their mean age is $(k - 1)/2$. The gap is the growth in that time.
    Divide the gap by the mean age to get the slope $b_1$, which is also called the trend per period:

    {average_slope}

    Extend the line to forecast $l$ periods ahead:

    {forecast}

    For moving averages, Frees starts this forecast from $s_T^((1))$ in place of $b_0$, and so leaves the gap in. Use
    the level that the question defines.

    {worked}

  Smoothing twice exponentially: |
    **Double exponential smoothing** uses the same idea, for a trend that is locally a straight line. One weight $w$, on
    the past, serves both stages:

    $$s_t^((1)) = (1 - w) y_t + w s_(t-1)^((1))$$

    {second}

    The value of age $j$ has weight $(1 - w) w^j$. That is a geometric distribution, with mean age $w/(1 - w)$. So the
    slope is the gap divided by that age:

    {exponential_slope}

    The level is again $2 s_T^((1)) - s_T^((2))$, here in Frees too, and the forecast is again $b_0 + b_1 l$. If $w$
    is not given, put one period's known values into the first equation, and solve for it.

    {finish}

  Letting the season change: |
    Smoothing twice does not handle a season. Fixed effects do, by indicators or by a sine and a cosine. But they keep
    one pattern for ever, and give recent years no extra say. Two methods let it change: one smooths, and the other
    regresses on earlier cycles. Write $SB$ for the number of periods in a cycle.

    The **Holt-Winters method** keeps a level $b_(0,t)$, a slope $b_(1,t)$ and a seasonal effect $hat(S)_t$. It
    updates each by blending new evidence with the old estimate, using separate weights $w_1$, $w_2$ and $w_3$:

    {winters_level}

    {winters_slope}

    {winters_season}

    Here $m_t = b_(0,t-1) + b_(1,t-1)$ is last period's level, moved on by its slope. The evidence for the level is
    the new value less its season. For the slope it is the change in level, and for the season it is the new value less
    the new level.

    The forecast extends the line, and adds the latest effect for the season in question. Up to one cycle ahead, it is

    {winters_forecast}

    The season is added to the line, so this is called the additive form of the method.

    {update}

    Starting values can come from a regression on time and seasonal indicators, fitted to the first part of the data.
    The weights are often set by rules of thumb, since the sum of squared one-step errors tends to be insensitive to
    them. With the season and its weight left out, the method is called Holt's method.

    The second way to let the season change is a **seasonal autoregression**. It predicts a value from the same season
    in earlier cycles, and skips the lags between. The model of order $P$, written SAR($P$), goes back $P$ cycles.
    SAR(1) is

    $$y_t = beta_0 + beta_1 y_(t-SB) + epsilon_t$$

    Each season is then its own AR(1) series. If $abs(beta_1) < 1$, an unusual December affects later Decembers less
    and less. The autocorrelation is $beta_1$ at lag $SB$, $beta_1^2$ at twice that lag, and so on. At the lags
    between, it is 0. All seasons share one long-run mean, so the pattern comes only from recent cycles, and it fades
    from distant forecasts.

  Traps, and how the exam asks: |
    - The second stage smooths the first stage's output, and not the observation.
    - The level $b_0$ is at time $T$, not time 0. Multiply the slope by the periods beyond $T$.
    - To get the slope, multiply the gap by $(1 - w)/w$, or by $2/(k - 1)$ for moving averages. Heavy smoothing leaves
      a wide gap, so the factor is then small.
    - Double smoothing has one weight and no season. Holt-Winters has three weights and a season.

    Expect a worksheet to finish, or statements about which methods fix a seasonal pattern and which let it move.

formulas:
  level:
    caption: Current level, after smoothing twice
    maths: b_0 = 2 s_T^((1)) - s_T^((2))
    where: $s^((1))$ is the series smoothed once, and $s^((2))$ twice.
    problem: double-exponential-forecast
    equals: b0
    with: {s_T^((1)): s1, s_T^((2)): s2}
  average_slope:
    caption: Slope from a double moving average of length $k$
    maths: b_1 = (2 (s_T^((1)) - s_T^((2)))) / (k - 1)
    problem: double-moving-average
    equals: b1
    with: {s_T^((1)): s1, s_T^((2)): s2}
  forecast:
    caption: Forecast $l$ periods ahead, after smoothing twice
    maths: hat(y)_(T+l) = b_0 + b_1 l
    where: For a double moving average, Frees has $s_T^((1))$ in place of $b_0$.
    problem: double-exponential-forecast
    equals: forecast
    with: {b_0: b0, b_1: b1}
  second:
    caption: Second stage of double exponential smoothing
    maths: s_t^((2)) = (1 - w) s_t^((1)) + w s_(t-1)^((2))
    problem: double-exponential-forecast
    equals: s2
    with: {s_t^((1)): s1, s_(t-1)^((2)): s2_old}
  exponential_slope:
    caption: Slope from double exponential smoothing
    maths: b_1 = ((1 - w) / w) (s_T^((1)) - s_T^((2)))
    where: $w$ is the weight on the past.
    problem: double-exponential-forecast
    equals: b1
    with: {s_T^((1)): s1, s_T^((2)): s2}
  winters_level:
    caption: Holt-Winters level
    maths: b_(0,t) = (1 - w_1) (y_t - hat(S)_(t-SB)) + w_1 m_t
    where: $m_t = b_(0,t-1) + b_(1,t-1)$, and $SB$ is the number of periods in a cycle.
    with: {hat(S)_(t-SB): old_season}
  winters_slope:
    caption: Holt-Winters slope
    maths: b_(1,t) = (1 - w_2) (b_(0,t) - b_(0,t-1)) + w_2 b_(1,t-1)
    with: {"b_(0,t)": level, "b_(0,t-1)": old_level, "b_(1,t-1)": old_slope}
  winters_season:
    caption: Holt-Winters seasonal effect
    maths: hat(S)_t = (1 - w_3) (y_t - b_(0,t)) + w_3 hat(S)_(t-SB)
    with: {"b_(0,t)": level, hat(S)_(t-SB): old_season}
  winters_forecast:
    caption: Holt-Winters forecast, up to one cycle ahead
    maths: hat(y)_(T+l) = b_(0,T) + b_(1,T) l + hat(S)_(T+l-SB)
    with: {"b_(0,T)": level, "b_(1,T)": slope, hat(S)_(T+l-SB): season}

examples:
  worked: {problem: double-moving-average, seed: 13}
  finish: {problem: double-exponential-forecast, seed: 2, parts: a, leave: 1}
  update: {problem: holt-winters-update, seed: 2}

figures:
  gaps:
    show: trailing
    controls:
      k: {label: Quarters averaged, from: 3, to: 8, by: 1}
    states: [{k: 7}]
    caption: >-
      Simulated sales that rise by about {growth} a quarter, smoothed once and twice by averages of length {k}. Each stage
      runs about {gap:.0} below the one before.

exhibits:
  trailing:
    plot:
      - {line: [t, y], name: Sales}
      - {line: ["k:n", once], name: Once}
      - {line: ["(2*k - 1):n", twice], name: Twice}
    x: Quarter
    y: Policies sold, in thousands

seed: 2
given:
  n: 20
  growth: 4
  k: 7
  noise: {formula: "rnorm(n, 0, 1.2)"}

values:
  t: "1:n"
  y: 5 + growth * t + noise
  totals: join(0, cumsum(y))
  once: (totals[(k + 1):(n + 1)] - totals[1:(n - k + 1)]) / k
  again: join(0, cumsum(once))
  twice: (again[(k + 1):len(again)] - again[1:(len(again) - k)]) / k
  gap: growth * (k - 1) / 2
