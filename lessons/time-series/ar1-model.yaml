format: 1
lesson: ar1-model
title: "The AR(1) model: a series with a fading memory"
skills: [ts.ar1-concepts, ts.ar1-moments]
requires: [random-walks]
minutes: 12
readings: [Frees 8.2, Frees 8.3]
practice:
  ar1-pick-correlogram: Naming a model from its correlogram
  acf-identify-model: Naming a model from its correlogram
  ar1-correlation-from-variances: The mean, the variance and the autocorrelations
  ar1-from-autocovariances: The mean, the variance and the autocorrelations
  ar1-total-variance: The mean, the variance and the autocorrelations

terms:
  AR(1) model: A series in which each value is a constant, plus a multiple of the value before, plus white noise.
  mean reversion: The tendency of a stationary series to move back towards its mean after a shock.

text:
  Does a bad quarter last?: |
    An insurer has just had a bad quarter. Its motor loss ratio was {last}%, against an average of
    {average:.1}% over {T} made-up quarters. Should next quarter's budget be the average, or {last}% again?

    White noise says the average, since it forgets at once. A random walk with no drift says {last}%, since it
    never forgets. The record says something in between. Plot each quarter against the one before:

    {lagged}

    The least squares line through these points has slope {fitted_slope:.2}. So about {fitted_slope:.0%} of one
    quarter's excess is still there in the next, and the rest has faded. A model with that kind of memory is all that
    we need.

  What the slope does: |
    Write $y_t$ for the value at time $t$. The **AR(1) model**, or autoregressive model of order 1,
    regresses the series on its own last value:

    $$y_t = beta_0 + beta_1 y_(t-1) + epsilon_t$$

    Here $beta_0$ is the intercept and $beta_1$ the slope. The errors $epsilon_t$ are white noise, with
    mean 0 and variance $sigma_epsilon^2$, and each is independent of all earlier values of the series.

    Each error is a shock that feeds into every later value. It is multiplied by $beta_1$ after one period, and by
    $beta_1^2$ after two. So the slope alone decides how the series behaves.

    - With $beta_1 = 0$, nothing carries over. The series is white noise about the mean $beta_0$.
    - With $0 < beta_1 < 1$, it meanders, but is always pulled back to its mean.
    - With $-1 < beta_1 < 0$, it overshoots, and zigzags round its mean.
    - With $beta_1 = 1$, nothing fades. The series is a random walk with drift $beta_0$.

    Shocks die away, and the series is stationary, only when $-1 < beta_1 < 1$. The pull back towards the mean is
    called **mean reversion**. At $beta_1 = -1$, a shock flips its sign for ever without shrinking. If $|beta_1| > 1$,
    shocks grow without limit. The intercept has no bearing on stationarity, and may be anything.

    {memory}

  The mean, the variance and the autocorrelations: |
    A stationary series has the same mean $mu$ at every time. Take the mean of both sides of the model, and
    $mu = beta_0 + beta_1 mu$. So

    {mean}

    It also has the same variance $sigma_y^2$ at every time. The error is independent of $y_(t-1)$, so their
    variances add: $sigma_y^2 = beta_1^2 sigma_y^2 + sigma_epsilon^2$. So

    {variance}

    This is the unconditional variance, which assumes no knowledge of earlier values. It is never less than the
    errors' variance, whatever the slope's sign.

    Last, take the covariance of both sides with the value $k$ periods earlier. The error contributes
    nothing, so each further lag multiplies the covariance by $beta_1$. The true autocorrelation at lag $k$, which
    the sample's $r_k$ estimates, is

    {autocorrelation}

    With the insurer's slope of {fitted_slope:.2}, the model puts the correlation between quarters a year apart at
    {year_on:.2}. The record's own $r_4$ is {r4:.2}, but so short a record gives a noisy estimate. One bad quarter
    says little about the same quarter next year.

    {worked}

    The variance of a total of several periods is the sum of their variances, plus twice the covariance of each pair.
    Values $k$ apart have covariance $rho_k sigma_y^2$. Three periods in a row hold two pairs at lag 1, and one at lag
    2.

    {finish}

  Naming a model from its correlogram: |
    The pattern of spikes helps to name a model. Start at lag 1, since a spike at lag 0 is always 1. Look at their
    signs, at how fast they fade, and at whether they come back. Spikes within $2/sqrt(T)$ of zero, for a series of
    length $T$, may be chance.

    {patterns}

    To tell a walk from a trend plus white noise, look at the changes. A walk's are white noise, but the trend model's
    have a negative lag-1 autocorrelation.

    For an AR(1), the lag-1 spike is another estimate of the slope, and in a short series it can differ from the
    fitted line's. Check the model by comparing each later $r_k$ with $r_1^k$. The loss ratios have $r_1 = {r1:.2}$,
    which suggests {implied:.2} at lag 2. The actual {r2:.2} is close enough. As a rough guide to the noise in each
    $r_k$, Frees borrows white noise's standard error, $1/sqrt(T) = {se:.2}$. A gap of up to about twice that may be
    chance.

  Traps, and how the exam asks: |
    - The intercept is not the mean. Divide it by $1 - beta_1$.
    - The mean divides by $1 - beta_1$, but the variance divides by $1 - beta_1^2$.
    - The model has only one lag, but its autocorrelations do not stop at lag 1.
    - A lag-2 autocorrelation is $beta_1^2$, which hides the slope's sign. Look for a second clue.

    Expect statements about which slopes give white noise, a random walk or a stationary series. A
    calculation may give two of the slope, the mean and the intercept, and ask for the third.

formulas:
  mean:
    caption: Mean of a stationary AR(1)
    maths: mu = beta_0 / (1 - beta_1)
    problem: ar1-total-variance
    equals: mu
    with: {beta_0: b0, beta_1: b1}
  variance:
    caption: Variance of a stationary AR(1)
    maths: sigma_y^2 = sigma_epsilon^2 / (1 - beta_1^2)
    where: $sigma_epsilon^2$ is the variance of the errors.
    problem: ar1-total-variance
    equals: v
    with: {sigma_epsilon^2: s2, beta_1: b1}
  autocorrelation:
    caption: Autocorrelation of a stationary AR(1) at lag $k$
    maths: rho_k = beta_1^k

examples:
  worked: {problem: ar1-total-variance, seed: 2, parts: a}
  finish: {problem: ar1-total-variance, seed: 5, parts: b, leave: 2}

figures:
  lagged:
    show: against_last
    caption: Each point is a pair of consecutive quarters. High tends to follow high, but less high.
  memory:
    show: [path, correlogram]
    controls:
      slope: {label: Slope $beta_1$, from: -0.9, to: 1, by: 0.1}
    states: [{slope: 0.8}, {slope: -0.7}]
    caption:
      - >-
        A simulated series with $beta_1 = {slope}$, the 95% forecast limits beyond its end, and its sample
        autocorrelations.
      - {when: slope < -0.55, text: "It zigzags, and the autocorrelations alternate in sign as they fade."}
      - {when: -0.55 < slope < -0.25, text: "It zigzags. The first spike is negative, and the rest are lost in noise."}
      - {when: abs(slope) < 0.25, text: "It is white noise, or nearly so, and the autocorrelations are small."}
      - {when: 0.25 < slope < 1, text: "It stays on one side of its mean for a while, and the autocorrelations fade."}
      - {when: slope = 1, text: "It is a random walk: the limits widen for ever, and the autocorrelations fade slowly."}

exhibits:
  against_last:
    plot:
      - points: [before, after]
      - line: [ends, fitted_intercept + fitted_slope * ends]
    x: Last quarter's loss ratio
    y: This quarter's
  path:
    plot:
      - line: ["1:n", series]
      - line: [around, limits]
      - hline: 0
      - vline: n
      - extent: [1, n + 20, -15, 15]
    x: Time
    y: Value
  correlogram:
    plot:
      - stems: ["1:8", "acf(series, 8)"]
      - extent: [1, 8, -1, 1]
    x: Lag
    y: Autocorrelation
  patterns:
    cells:
      - [The spikes, Model]
      - [Are all small, White noise]
      - [Start positive and soon fade, "AR(1), positive slope"]
      - ["Start negative, alternate and fade", "AR(1), negative slope"]
      - [Start near 1 and fall slowly, Random walk or trend]
      - ["Recur at lags 4, 8 and 12", Quarterly effects]

seed: 66
given:
  y: {file: quarters.csv, column: loss_ratio}
  n: 100
  slope: 0.8
  errors: {formula: "rnorm(n, 0, 1)"}

values:
  T: len(y)
  last: y[T]
  average: mean(y)
  before: y[1:T-1]
  after: y[2:T]
  ends: "[min(y), max(y)]"
  fitted_slope: cor(before, after) * sd(after) / sd(before)
  fitted_intercept: mean(after) - fitted_slope * mean(before)
  year_on: fitted_slope^4
  series: recur(0, slope, errors)
  r1: acf(y, 2)[1]
  r2: acf(y, 2)[2]
  r4: acf(y, 4)[4]
  implied: r1^2
  se: 1 / sqrt(T)
  centres: recur(series[n], slope, rep(0, 20))
  margins: 2 * sqrt(recur(0, slope^2, rep(1, 20)))
  # One line runs in along the upper limit and out along the lower.
  around: n + join(rev(1:20), 0:20)
  limits: join(rev(centres + margins), series[n], centres - margins)
