format: 1
lesson: ar1-forecasts
title: Fitting and forecasting an AR(1)
skills: [ts.ar1-estimate, ts.ar1-forecast]
requires: [ar1-model, forecast-accuracy]
minutes: 12
readings: [Frees 8.3, Frees 8.4]
practice:
  ar1-three-steps: Running the model forward
  ar1-shortcut-forecast: Frees's shortcut
  ar1-forecast: Running the model forward
  ar1-facts: Running the model forward
  ar1-fitting-facts: Frees's shortcut
  forecast-fan-pick: Running the model forward
  ar1-mean-from-forecasts: Running the model forward
  ar1-against-walk-width: Running the model forward
  rolling-ar1-against-walk: Traps, and how the exam asks
  ar1-shortcut-variance: Frees's shortcut
  ar1-least-squares: Fitting by least squares

terms:
  conditional least squares: >-
    Fitting an autoregression by an ordinary regression of each value on earlier ones, with the first values taken as
    given.
  chain rule of forecasting: Forecasting one period at a time, with each forecast standing in for the unknown value.

text:
  How soon will results be back to normal?: |
    An insurer's motor loss ratio, in {T} made-up quarters, has averaged {average:.1}%. The latest is {last}%. What
    should the budget be for each quarter of the next two years, and how sure can we be?

    An AR(1) model keeps a fixed share of the gap from the mean each quarter. So we estimate that share, and apply it
    again and again. The forecasts slide back to the mean, and the doubt about them grows, but only up to a limit.

    {outlook}

  Fitting by least squares: |
    The model $y_t = beta_0 + beta_1 y_(t-1) + epsilon_t$ is a simple regression whose predictor is the previous value.
    **Conditional least squares** fits it as one, taking the first value as given.

    1. Write the $T$ values as $T - 1$ pairs, with $y_(t-1)$ as predictor and $y_t$ as response.
    2. Find the least squares slope $b_1$ and intercept $b_0$. The predictor's mean leaves out $y_T$, and the
       response's leaves out $y_1$.
    3. Find the residuals, $e_t = y_t - (b_0 + b_1 y_(t-1))$. Frees calls the fitted values the smoothed series.

    There are $T - 1$ residuals and two coefficients, which leaves $T - 3$ degrees of freedom. So the errors' variance
    is estimated by Frees's mean square error:

    {variance}

    Least squares makes the mean residual $bar(e)$ equal 0, so the sum is the residual sum of squares. The loss ratios
    give $b_0 = {b0:.2}$, $b_1 = {b1:.3}$ and $s = {s:.2}$.

    If the model is adequate, the residuals look like white noise. Check them with a control chart and a correlogram.
    Here their lag-1 autocorrelation is {left:.2}, inside the cut-off of about {cutoff:.2}.

  Frees's shortcut: |
    The predictor and the response share all but one of their values. In a long series they have nearly the same mean
    and spread, so the slope is nearly the lag-1 autocorrelation $r_1$. The line also passes near the point
    $(bar(y), bar(y))$. So, with deviations $d_t = y_t - bar(y)$,

    {slope}

    {intercept}

    An exam question may apply this shortcut even to a very short series. Try it on the first six loss ratios. Their
    mean is {short_mean:.2}. The products of neighbouring deviations add to {products:.2}, and all six squared
    deviations add to {squares:.2}. So $b_1$ is their ratio, {r1:.4}, and $b_0$ is {short_b0:.2}.

    {shortcut}

    These residuals do not average 0: $bar(e) = {e_bar:.2}$. Take that from each, square and add, to get {short_ss:.1}.
    Dividing by $T - 3 = 3$ gives $s^2 = {short_s2:.1}$.

    The exact least squares slope for these six values is {short_exact:.2}, so the two methods can be far apart.

  Running the model forward: |
    A future error is forecast by its mean, 0. So the next value's forecast is $hat(y)_(T+1) = b_0 + b_1 y_T$, and no
    earlier value matters. After that, each forecast stands in for the unknown value. This is the **chain rule of
    forecasting**. Frees writes $k$ for the horizon here:

    {chain}

    Each step multiplies the gap from the mean, $mu = b_0/(1 - b_1)$, by $b_1$. That mean is the model's, and need not
    equal the sample mean. The unrounded fit to all {T} loss ratios gives {model_mean:.1}.
    You can also jump straight to any horizon:

    {jump}

    Now treat $b_0$ and $b_1$ as exact. One step ahead, the forecast misses by $epsilon_(T+1)$. Two steps ahead,
    it misses by $epsilon_(T+2) + beta_1 epsilon_(T+1)$, since the first error has carried over. The errors are
    independent, so their variances add, and the standard error $k$ steps ahead is

    {error}

    The forecast interval is the forecast plus or minus a critical value times $se_k$. Use the $t$ distribution with
    $T - 3$ degrees of freedom when $s$ is an estimate, or the normal if all the parameters, including the errors'
    variance, are known. For 95% and a long series, the critical value is about 2.

    For a stationary model, the sum is geometric, and $se_k^2$ approaches $s^2/(1 - b_1^2)$. Far ahead, then, all we
    know is the mean and variance of the series.

    {worked}

    Now fit a slope yourself, by Frees's shortcut.

    {finish}

  Traps, and how the exam asks: |
    - Check whether the question wants the exact slope or $r_1$. If it gives an autocorrelation, use that.
    - The divisor of $s^2$ is $T - 3$, and not $T - 2$.
    - The standard error two steps ahead has $b_1^2$ in it. Do not use $sqrt(2) s$, which is for a random walk.
    - Rolling one-step forecasts of held-out values use each actual $y_(t-1)$. Use the chain rule only where the
      actual value is not yet known.

    A question may give the mean in place of the intercept. Then $beta_0 = mu (1 - beta_1)$.

formulas:
  variance:
    caption: Estimated error variance of an AR(1)
    maths: s^2 = sum((e_t - bar(e))^2 for t in 2:T) / (T - 3)
    where: $e_t = y_t - (b_0 + b_1 y_(t-1))$, and $bar(e)$ is their mean.
    with: {e_t: "residuals[t - 1]"}
  slope:
    caption: Frees's shortcut for the slope of an AR(1)
    maths: b_1 ~= r_1 = sum(d_(t-1) d_t for t in 2:T) / sum(d_t^2 for t in 1:T)
    where: $d_t = y_t - bar(y)$.
    with: {d_t: "d[t]", d_(t-1): "d[t - 1]"}
  intercept:
    caption: Frees's shortcut for the intercept of an AR(1)
    maths: b_0 ~= bar(y) * (1 - r_1)
  chain:
    caption: Chain rule of forecasting, for an AR(1)
    maths: hat(y)_(T+k) = b_0 + b_1 hat(y)_(T+k-1)
    problem: ar1-forecast
    equals: f2
    with: {b_0: b0, b_1: b1, hat(y)_(T+k-1): f1}
  jump:
    caption: AR(1) forecast $k$ steps ahead, from the mean
    maths: hat(y)_(T+k) = mu + b_1^k * (y_T - mu)
    problem: ar1-forecast
    equals: f2
    with: {b_1: b1, k: 2}
  error:
    caption: Standard error of an AR(1) forecast, $k$ steps ahead
    maths: se_k = s sqrt(sum(b_1^(2j) for j in 0:(k-1)))
    where: >-
      $s^2$ estimates the variance of the errors. The interval is $hat(y)_(T+k) +- t_(T-3) se_k$, where $t_(T-3)$ is
      the two-sided critical value.
    problem: ar1-forecast
    equals: se
    with: {s: sqrt(s2), b_1: b1, k: 2}

examples:
  worked: {problem: ar1-forecast, seed: 4, parts: [a, b]}
  finish: {problem: ar1-shortcut-forecast, seed: 2, parts: a, leave: 2}

figures:
  outlook:
    show: fan
    caption: >-
      The last five years, and forecasts with their 95% limits. Within two years the forecast is almost at the mean,
      which is the flat line, and the interval has all but stopped widening.

exhibits:
  fan:
    plot:
      - line: ["21:T", "y[21:T]"]
      - {line: ["T + (0:8)", "join(last, forecasts)"], name: Forecast}
      - {line: ["T + (0:8)", "join(last, forecasts + margins)"], name: Upper}
      - {line: ["T + (0:8)", "join(last, forecasts - margins)"], name: Lower}
      - hline: model_mean
      - vline: T
    x: Quarter
    y: Loss ratio
  shortcut:
    table: {$t$: later, $y_(t-1)$: short_before, $y_t$: short_after, Fitted: short_fitted, $e_t$: short_shown}

given:
  y: {file: quarters.csv, column: loss_ratio}

values:
  T: len(y)
  last: y[T]
  average: mean(y)
  b: lstsq(cbind(rep(1, T - 1), y[1:T-1]), y[2:T])
  b0: b[1]
  b1: b[2]
  model_mean: b0 / (1 - b1)
  residuals: y[2:T] - b0 - b1 * y[1:T-1]
  s: sqrt(sum(residuals^2) / (T - 3))
  left: acf(residuals, 1)[1]
  cutoff: 2 / sqrt(T)
  forecasts: recur(last, b1, rep(b0, 8))
  margins: qt(0.975, T - 3) * s * sqrt(recur(0, b1^2, rep(1, 8)))
  later: "2:6"
  short_before: y[later - 1]
  short_after: y[later]
  short_mean: mean(y[1:6])
  products: sum((short_before - short_mean) * (short_after - short_mean))
  squares: sum((y[1:6] - short_mean)^2)
  r1: products / squares
  short_b0: short_mean * (1 - r1)
  short_residuals: short_after - short_b0 - r1 * short_before
  short_fitted: round(short_after - short_residuals, 2)
  short_shown: round(short_residuals, 2)
  e_bar: mean(short_residuals)
  short_ss: sum((short_residuals - e_bar)^2)
  short_s2: short_ss / 3
  short_exact: lstsq(cbind(rep(1, 5), short_before), short_after)[2]
