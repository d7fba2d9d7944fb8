format: 2
id: smoothing-method-facts
title: Choosing and setting up a smoother
skills: [ts.seasonal-models, ts.exponential-smoothing, ts.moving-average]
difficulty: 3

about: smoothing and seasonal forecasting methods

claims:
  - fact: A moving average of length 1 reproduces the series itself.
    myth: A moving average of length 1 reproduces the mean of the series.
    why: Each window holds only the latest value, so there is no smoothing.
    reading: Frees 9.1
    apart: [length]
  - fact: Lengthening a moving average tends to smooth away more of the real movements in a series.
    myth: Shortening a moving average tends to smooth away more of the real movements in a series.
    why: A long window averages over genuine changes as well as noise. A short one follows both.
    reading: Frees 9.1
    apart: [length]
  - fact: A moving average is the weighted least squares estimate in a locally constant mean model.
    myth: A moving average is the weighted least squares estimate in a globally constant mean model.
    why: >-
      It gives weight 1 to the values in its window and 0 to older ones. Equal weights throughout would give the
      overall mean.
    reading: Frees 9.1
  - fact: One criticism of a moving average is that the weight on old observations is cut off abruptly.
    myth: One criticism of exponential smoothing is that the weight on old observations is cut off abruptly.
    why: A value counts in full until it leaves the window, and then not at all. Exponential weights fade gradually.
    reading: Frees 9.1
    apart: [discount]
  - fact: Estimates from exponential smoothing are also called discounted least squares estimates.
    myth: Estimates from a moving average are also called discounted least squares estimates.
    why: >-
      Exponential smoothing multiplies each squared error's weight by $w$ for every period of age, as a discount
      factor would.
    reading: Frees 9.2
    apart: [discount]
  - fact: In $hat(s)_t = (1 - w) y_t + w hat(s)_(t-1)$, the weight $w$ is traditionally chosen between 0.70 and 0.95.
    myth: In $hat(s)_t = (1 - w) y_t + w hat(s)_(t-1)$, the weight $w$ is traditionally chosen between 0.05 and 0.30.
    why: >-
      Here $w$ is the weight on the past, and tradition favours a good deal of smoothing. It is the new value
      that gets 0.05 to 0.30.
    reading: Frees 9.2
  - fact: A common starting value for exponential smoothing is the mean of the series.
    myth: A common starting value for exponential smoothing is the variance of the series.
    why: The start is a first guess at the level. The usual choices are the mean, the first observation and zero.
    reading: Frees 9.2
  - fact: A double moving average is designed for a series with a linear trend in its mean.
    myth: A double moving average is designed for a series with a linear trend in its variance.
    why: The gap between the once and twice smoothed series measures the slope of the mean.
    reading: Frees 9.1
  - fact: Holt's method can use different weights for the level and the slope.
    myth: Holt's method uses the same weight for the level as for the slope, by definition.
    why: Holt's method has one weight for each. Double exponential smoothing uses a single weight at both stages.
    reading: Frees 9.3
    apart: [holt]
  - fact: The Holt-Winters method extends Holt's method by adding a seasonal component.
    myth: The Holt-Winters method extends Holt's method by adding a trend component.
    why: Holt's method already tracks a level and a slope. The third equation tracks the seasonal effects.
    reading: Frees 9.3
    apart: [holt]
  - fact: >-
      The three Holt-Winters weights are often set by rules of thumb, partly because the sum of squared one-step
      errors tends to be insensitive to them.
    myth: >-
      The three Holt-Winters weights are often set by rules of thumb, partly because the sum of squared one-step
      errors tends to be very sensitive to them.
    why: Quite different weights often score much the same, so minimising the sum gives little guidance.
    reading: Frees 9.3
  - fact: >-
      Starting values for the Holt-Winters method typically come from a regression on time and seasonal indicators,
      fitted to the first part of the data.
    myth: >-
      Starting values for the Holt-Winters method typically come from a regression on time and seasonal indicators,
      fitted to the last part of the data.
    why: The recursions run forward, so they need a level, a slope and seasonal effects for the start of the record.
    reading: Frees 9.3
  - fact: >-
      A seasonal autoregression of order 2 for monthly data, with a yearly cycle, uses the values at lags 12 and
      24.
    myth: >-
      A seasonal autoregression of order 2 for monthly data, with a yearly cycle, uses the values at lags 1 and
      12.
    why: The order counts whole cycles back, and the lags between them are skipped.
    reading: Frees 9.3
    apart: [sar]
  - fact: >-
      Fitting a first-order seasonal autoregression with a yearly cycle to monthly data gives no residual for
      the first 12 observations.
    myth: >-
      Fitting a first-order seasonal autoregression with a yearly cycle to monthly data gives no residual for
      the first observation, but one for each later one.
    why: No month in the first year has a value from a year before, so none of them has a fitted value.
    reading: Frees 9.3
    apart: [sar]

ask:
  - claims: any
    hints: >-
      Ask which parts of the series the method estimates, and how it shares the weight between old and new
      observations.

lesson: >-
  The smoothers differ in what they track and in how they forget. Each step from single smoothing to
  Holt-Winters adds flexibility.
