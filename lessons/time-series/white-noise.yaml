format: 1
lesson: white-noise
title: Stable series and white noise
skills: [ts.stationarity, ts.white-noise-forecast]
requires: [prediction-intervals, logs-and-powers]
minutes: 12
readings: [Frees 7.1, Frees 7.3, Frees 7.4, Frees 7.5]
practice:
  white-noise-upper-limit: White noise and its forecast
  control-charts: Checking stability with control charts
  white-noise-interval: White noise and its forecast
  white-noise-record-length: White noise and its forecast

terms:
  time series: A record of one quantity at evenly spaced times, kept in order.
  weak stationarity: >-
    The property of a series whose mean and variance are constant, and whose covariances depend only on how far
    apart in time two values are.
  strong stationarity: The property of a series whose joint distributions are all unchanged by a shift in time.
  control chart: A plot of a series against time, with limits that a stable series would rarely cross.
  Xbar chart: A control chart of the means of successive groups of values, which checks the level of a series.
  R chart: A control chart of the ranges of successive groups of values, which checks the spread of a series.
  white noise: A series of independent values that all have the same distribution.
  forecast horizon: The number of periods from the last observation to the one that is forecast.
  forecast error: The actual value minus its forecast.
  forecast interval: A prediction interval for a future value of a time series.
  filter: A procedure that takes the patterns out of a series, so as to leave white noise.
  differencing: Replacing each value of a series by its change from the value before.

text:
  Is the past a fair guide?: |
    An insurer has {T} quarters of records, made up for these lessons. Can it budget for next year by averaging
    them? That depends on whether the record is stable. Here are two of its **time series**, each of which follows
    one quantity through time. A series, or the random model behind it, is also called a process. Its level is the
    value about which it is scattering at the time.

    {records}

    Write $y_t$ for the value at time $t$, and $T$ for the number of values. The formal word for stable is stationary.
    A series has **weak stationarity** if:

    - its mean is the same at every time, and
    - the covariance of two values depends only on how far apart in time they are.

    A variance is a value's covariance with itself, so the variance must be constant too. "Stationary" on its own
    means weakly stationary.

    **Strong stationarity** asks for more: a shift in time changes no joint distribution of the values. In particular,
    $y_t$ keeps its whole distribution. Frees states only that part of the definition.

    If the variance is finite, strong implies weak. Weak does not imply strong, since the shape of the distribution
    could still change. The exception is when the values are jointly normal, which means that every weighted sum of
    them is normal. Their means and covariances then fix everything.

  Checking stability with control charts: |
    A **control chart** checks whether a series is stationary, by plotting it between an upper and a lower control
    limit, UCL and LCL. For single values, these lie three standard deviations either side of the mean. A point beyond
    a limit signals a change. A retrospective chart takes its limits from the whole record, and a prospective one from
    an early, stable stretch.

    Two charts first split the series into successive groups of $n$ values.

    - An **Xbar chart** plots each group's mean, and watches the level.
    - An **R chart** plots each group's range, its largest value less its smallest, and watches the spread. Its
      limits lie three of the range's own standard deviations from the mean range. That standard deviation has no
      short formula, so take the limits as given. In small groups the lower one would be negative, and only the upper
      is drawn.

    Let a stable series have mean $mu$ and standard deviation $sigma$. A mean of $n$ independent values has standard
    error $sigma/sqrt(n)$, so the Xbar chart's limits are tighter, and a shift in level shows up more clearly.

    {limits}

    {chart}

    {worked}

  White noise and its forecast: |
    The plainest stationary series is **white noise**: independent values, all from one distribution. Its mean need
    not be 0. The fire claims look like this. Some books ask only for uncorrelated values, so a question may say
    "independent white noise" for our kind. A series has a memory if its past says something about its future, and
    white noise has none.

    We want $y_(T+l)$, where the **forecast horizon** $l$ counts periods beyond the data. Frees calls it the lead
    time, and a one-step forecast has $l = 1$. The past says nothing about a fresh draw, so the forecast with the
    least mean squared error is the mean. Using the latest value would add its noise to the new value's, and double
    the mean squared error.

    Estimate the mean by the sample mean $bar(y)$, and $sigma$ by the sample standard deviation $s_y$. The
    **forecast error** is the actual value minus the forecast. It comes from the new value's noise, with variance
    $sigma^2$, and the error in $bar(y)$, with variance $sigma^2/T$. These add. So for normal values, the prediction
    interval, or **forecast interval**, is

    {interval}

    Here $t_(T-1)$ is the two-sided critical value of the $t$ distribution with $T - 1$ degrees of freedom. The
    horizon does not appear. For the fire claims, the 95% interval is {average:.1} ± {margin:.1} million, for next
    quarter or any later one. In a long series, it is close to $bar(y) +- 2 s_y$, which ignores the
    error in the estimates.

    {finish}

  Making a series stable: |
    Most series are not white noise. A **filter** is a procedure that takes out the patterns until only white noise
    is left. The uncertainty that remains is called irreducible. There are three common filtering tools.

    - Subtract a fitted line or curve, if the series scatters about one. That line or curve is its trend.
    - Use **differencing**, which replaces $y_t$ by the change $y_t - y_(t-1)$, if the level wanders. The changes are
      also called first differences. In a second sense of the word, the original values are called the levels.
    - Take logarithms, if the spread grows with the level.

    Logarithms turn exponential growth into a straight line, which still has to be removed. Differencing the logs
    does that, and gives roughly the proportional changes, since $ln(1 + g)$ is close to $g$ for a small
    growth rate $g$:

    {growth}

  Traps, and how the exam asks: |
    - A constant mean is not enough for stationarity, and nor is a constant variance.
    - The R in R chart stands for range, not correlation.
    - Xbar limits use the standard error of a mean, not the standard deviation of one value.
    - $s_y/sqrt(T)$ is the standard error of the mean. A future value has its own noise too.
    - Starting from the latest value, with an interval that widens, suits a running total of white noise. That is a
      random walk, which has a later lesson.

    A question may give only sums. Then use $(T - 1) s_y^2 = sum(y_t^2) - T bar(y)^2$.

formulas:
  limits:
    caption: Control limits of an Xbar chart
    maths: '"limits" = mu +- 3 sigma / sqrt(n)'
    where: $n$ is the size of each group. For a chart of single values, the limits are $bar(y) +- 3 s_y$.
    problem: control-charts
    equals: UCL
  interval:
    caption: Prediction interval for white noise, at any horizon
    maths: '"interval" = bar(y) +- t_(T-1) s_y sqrt(1 + 1/T)'
    where: $t_(T-1)$ is the two-sided critical value with $T - 1$ degrees of freedom.
    problem: white-noise-interval
    equals: upper
    with: {t_(T-1): t, s_y: s}
  growth:
    caption: A small difference of logarithms
    maths: ln(y_t) - ln(y_(t-1)) ~= y_t / y_(t-1) - 1
    with: {y_(t-1): before}

examples:
  worked: {problem: control-charts, seed: 2}
  finish: {problem: white-noise-interval, seed: 3, parts: b, leave: 3}

figures:
  records:
    show: [fire_record, fund_record]
    caption: >-
      The fire claims keep one level and one spread, so their average, which is dashed, is a fair guide. The fund
      has left its average far behind.
  chart:
    show: xbar
    controls:
      rise: {label: Rise in the last three years, from: 0, to: 6, by: 1}
    states: [{rise: 4}, {rise: 0}]
    caption:
      - An Xbar chart of the fire claims, in groups of four quarters, with its limits dashed.
      - {when: rise == 0, text: "Here the claims are as recorded, with nothing added."}
      - {when: rise > 0, text: "Each quarter of the last three years has had {rise} million added."}
      - {when: any(means > upper), text: "The chart signals that the level has risen."}
      - {when: all(means <= upper), text: "Every mean is within the limits, so there is no signal."}

exhibits:
  fire_record:
    plot:
      - line: ["1:T", fire]
      - hline: average
      - extent: [1, T, 0, 20]
    x: Quarter
    y: Fire claims, in millions
  fund_record:
    plot:
      - line: ["1:T", fund]
      - hline: mean(fund)
    x: Quarter
    y: Reserve fund, in millions
  xbar:
    plot:
      - hline: upper
      - hline: 2 * average - upper
      - points: [year, means]
      - extent: [1, 10, 8, 20]
    x: Year
    y: Mean of four quarters

given:
  fire: {file: quarters.csv, column: fire}
  fund: {file: quarters.csv, column: fund}
  rise: 4

values:
  T: len(fire)
  average: mean(fire)
  margin: qt(0.975, T - 1) * sd(fire) * sqrt(1 + 1 / T)
  upper: average + 3 * sd(fire) / sqrt(4)
  year: "1:10"
  yearly: "[mean(fire[(4*j - 3):(4*j)]) for j in year]"
  means: yearly + rise * (year > 7)
