format: 1
lesson: autocorrelation
title: How a series remembers its past
skills: [ts.autocorrelation, ts.read-acf]
requires: [white-noise]
minutes: 11
readings: [Frees 8.1, Frees 8.2]
practice:
  sample-autocorrelation: Working it out
  autocorrelation-in-standard-errors: Memory or chance?
  autocorrelation-facts: Memory or chance?
  stationarity-facts: A stationary series can have a memory
  acf-significant-lags: Memory or chance?
  autocorrelation-from-sums: Working it out

terms:
  lag: The number of periods between a value of a series and an earlier one.
  autocorrelation: The correlation between values of one series that are a given number of periods apart.
  correlogram: A plot of the autocorrelations of a series against the lag.
  autocovariance: The covariance between values of one series that are a given number of periods apart.

text:
  Do bad quarters come together?: |
    An insurer has {T} made-up quarters of motor loss ratios, which are claims as a percentage of premium. If one
    quarter is high, is the next likely to be high too? If so, the latest figure should count in the forecast.

    To find out, slide a copy of the series forward in time, and see how well it matches the original. The size of
    the slide is the **lag**. The copy's values are said to be lagged. The correlation between the series and its copy
    is the **autocorrelation** at that lag. A **correlogram** draws one spike for each lag.

    {shifted}

    A positive autocorrelation at lag 1 means that the series stays on one side of its mean for a while. Frees calls
    such a series meandering. A negative one means that it zigzags. Like any correlation, it measures only a linear
    relationship. A plot of each value against the one before can show a curved one too.

  Working it out: |
    Take a series $y_1, ..., y_T$ with mean $bar(y)$, and a lag $k$.

    1. Find every deviation from the mean, $d_t = y_t - bar(y)$.
    2. Multiply each deviation by the one $k$ periods before it. The first $k$ have no partner.
    3. Add these $T - k$ products, and divide by $T$.

    The result is the sample **autocovariance** at lag $k$:

    {covariance}

    A product is positive when both values are on the same side of the mean. At lag 0 each deviation meets itself, so
    $c_0$ is the variance, with divisor $T$. Dividing by it removes the units, and gives the sample autocorrelation:

    {correlation}

    It lies between $-1$ and 1, and $r_0$ is always 1. It is not quite the ordinary correlation of the pairs, since
    it uses one mean throughout, and all $T$ squares in its denominator. For the loss ratios, $r_1$ is {r[1]:.2},
    while the ordinary correlation is {ordinary:.2}.

    {worked}

    Now take a series one step further, to an autocorrelation.

    {finish}

  Memory or chance?: |
    White noise has no memory, so its true autocorrelation is 0 at every lag from 1 up. Its sample autocorrelations
    still miss 0 by chance. In a long series, each is roughly normal, with mean 0 and standard error

    {error}

    So call $r_k$ significant, at about the 5% level, if $abs(r_k) > 2/sqrt(T)$. Correlograms show this cut-off as two
    dashed lines. With {T} quarters it is {cutoff:.2}.

    {bands}

    A weak memory takes a long series to detect. Turn the rule round: an autocorrelation of size $abs(r_k)$ is
    significant once $T > (2/r_k)^2$. Take the next whole number above that.

  A stationary series can have a memory: |
    Weak stationarity asks for a constant mean and variance, and for covariances that depend only on the lag. It does
    not ask those covariances to be 0. So white noise is only one kind of stationary series. In another, called AR(1),
    each value keeps a fraction of the last one's distance from the mean. It has a later lesson.

    Needless differencing can even create a memory. Let $y_t$ be white noise with variance $sigma^2$, and difference it.

    - Each change $y_t - y_(t-1)$ has variance $2 sigma^2$.
    - The next change is $y_(t+1) - y_t$. The two share $y_t$, with opposite signs, so their covariance is $-sigma^2$.

    So the changes have a lag-1 autocorrelation of $-1/2$. They are stationary, but they are not white noise.

  Traps, and how the exam asks: |
    - Only the sum of products gets shorter with the lag. The sum of squares keeps all $T$ terms.
    - The autocovariance divides by $T$, and not by $T - k$.
    - $T$ counts observations. Turn years of monthly data into months.
    - Ignore the sign when you compare with the cut-off, and never test lag 0.
    - Each lag has about a 5% chance of a false alarm, so among many spikes, one just past the cut-off means little.

    Expect to work out $r_1$ or $r_2$ from a handful of values, or to pick the significant lags from a printed list.
    R's `acf`, short for autocorrelation function, prints one that starts at lag 0. It draws its dashed lines with
    {z:.2} in place of Frees's 2.

formulas:
  covariance:
    caption: Sample autocovariance at lag $k$
    maths: c_k = (1/T) sum(d_(t-k) d_t for t in (k+1):T)
    where: $d_t = y_t - bar(y)$.
    problem: sample-autocorrelation
    equals: c2
    with: {k: 2, d_t: "d[t]", d_(t-k): "d[t - 2]"}
  correlation:
    caption: Sample autocorrelation at lag $k$
    maths: r_k = c_k / c_0 = sum(d_(t-k) d_t for t in (k+1):T) / sum(d_t^2 for t in 1:T)
    where: $d_t = y_t - bar(y)$, and $c_k$ is the sample autocovariance.
    problem: sample-autocorrelation
    equals: r2
    with: {k: 2, c_k: c2, c_0: c0, d_t: "d[t]", d_(t-k): "d[t - 2]"}
  error:
    caption: Standard error of a sample autocorrelation, for white noise
    maths: se(r_k) = 1 / sqrt(T)
    problem: acf-significant-lags
    equals: se

examples:
  worked: {problem: sample-autocorrelation, seed: 1, parts: a}
  finish: {problem: sample-autocorrelation, seed: 4, parts: b, leave: 2}

figures:
  shifted:
    show: [copies, marked]
    controls:
      lag: {label: Lag, from: 1, to: 8, by: 1}
    states: [{lag: 1}, {lag: 4}]
    caption:
      - At lag {lag}, the autocorrelation is {here:.2}, and its spike is ringed.
      - {when: here > 0.4, text: "The series and its copy are mostly high together and low together."}
      - {when: 0.15 < here <= 0.4, text: "Only a faint match is left."}
      - {when: here <= 0.15, text: "A high in the copy says almost nothing about the series."}
  bands:
    show: [motor_bands, fire_bands]
    caption: >-
      The loss ratios' spike at lag 1 is {ratio:.1} standard errors from 0. That is too far to put down to chance, so
      they are not white noise. The same insurer's fire claims have no significant spike, so they may be.

exhibits:
  copies:
    plot:
      - {line: ["1:T", y], name: Series}
      - {line: ["(1:T) + lag", y], name: Copy}
      - hline: mean(y)
      - extent: [1, T + 8, 55, 85]
    x: Quarter
    y: Loss ratio
  marked:
    plot:
      - stems: ["1:8", r]
      - highlight: [lag, here]
      - extent: [1, 8, -1, 1]
    x: Lag
    y: Autocorrelation
  motor_bands:
    plot:
      - hline: cutoff
      - hline: -cutoff
      - stems: ["1:8", r]
      - extent: [1, 8, -0.6, 0.6]
    title: Loss ratios
    x: Lag
    y: Autocorrelation
  fire_bands:
    plot:
      - hline: cutoff
      - hline: -cutoff
      - stems: ["1:8", "acf(fire, 8)"]
      - extent: [1, 8, -0.6, 0.6]
    title: Fire claims
    x: Lag
    y: Autocorrelation

given:
  y: {file: quarters.csv, column: loss_ratio}
  fire: {file: quarters.csv, column: fire}
  lag: 1

values:
  T: len(y)
  r: acf(y, 8)
  here: r[lag]
  ordinary: cor(y[1:T-1], y[2:T])
  cutoff: 2 / sqrt(T)
  ratio: r[1] * sqrt(T)
  z: qnorm(0.975)
