format: 2
id: stationarity-facts
title: Stationarity, white noise and filters
skills: [ts.stationarity]
difficulty: 2

about: stationarity and white noise

claims:
  - fact: In a weakly stationary series, the covariance of two values depends only on how far apart in time they are.
    myth: In a weakly stationary series, the covariance of values at two different times is always zero.
    why: That is part of the definition, along with a constant mean.
    why_not: Stationarity asks that the dependence stay the same over time, not that there be none.
    apart: [dependence]
  - fact: White noise is one of many kinds of weakly stationary series.
    myth: A weakly stationary series is white noise, apart from a constant added to its values.
    why: >-
      White noise has a constant mean and variance. So has a stationary AR(1) series, which is autocorrelated.
    why_not: White noise also has no autocorrelation. A stationary AR(1) series can have a great deal.
    apart: [dependence]
  - fact: A strongly stationary series with finite variance is always weakly stationary.
    myth: A weakly stationary series with finite variance is always strongly stationary too.
    why: >-
      Strong stationarity fixes whole joint distributions over time, and so fixes their means and covariances.
    why_not: >-
      Strong stationarity fixes whole joint distributions, and so their moments. Fixed means and covariances
      leave other features, such as skewness, free to change.
    apart: [strong]
  - fact: A weakly stationary series whose values are jointly normal is strongly stationary.
    myth: A strongly stationary series always has values that are jointly normal.
    why: >-
      Means and covariances determine a joint normal distribution, so if they do not change with time, neither
      does it.
    why_not: >-
      Means and covariances determine a joint normal distribution. Normality is not needed, though: any
      independent, identically distributed sequence is strongly stationary.
    apart: [strong]
  - fact: A series with a constant mean can fail to be weakly stationary.
    myth: A series with a constant mean and a steadily growing variance can be weakly stationary.
    why: The variance is the covariance at lag 0, so weak stationarity needs it to be constant too.
  - fact: A linear trend with a nonzero slope, plus white noise, is not stationary, since its mean changes.
    myth: A linear trend with a nonzero slope, plus white noise, is stationary, although its mean changes.
    why: Stationarity needs a constant mean as well. It is the deviations from the trend that are stationary.
  - fact: For white noise, a prediction interval has the same width at every horizon.
    myth: For white noise, a prediction interval widens with the square root of the horizon.
    why: Each future value is a fresh draw from one distribution. Shocks pile up in a random walk, but not here.
    apart: [forecast]
  - fact: >-
      For independent white noise with a known mean, that mean is the forecast with the least mean squared
      error.
    myth: For independent white noise with a known mean, the latest value is the best forecast of the next.
    why: >-
      The past says nothing about the next value, and a mean is the constant that minimizes expected squared
      error.
    why_not: The past says nothing about the next value. Using the latest one doubles the mean squared error.
    apart: [forecast]
  - fact: An R chart plots the ranges of successive groups of values, to check that the spread is stable.
    myth: An R chart plots the correlations of successive groups of values, to check for independence.
    why: >-
      R stands for range, the largest value in a group minus the smallest, which is a quick measure of
      spread.
    apart: [charts]
  - fact: An Xbar chart is designed to reveal a change in the level of a series.
    myth: An Xbar chart is designed to reveal a change in the variability of a series.
    why: >-
      An Xbar chart plots the means of successive groups. Averaging damps noise, so a shift in level
      stands out.
    apart: [charts]
  - fact: Taking logarithms can steady the variance of a positive series whose spread grows with its level.
    myth: Taking logarithms removes the trend from a positive series that grows exponentially.
    why: Logarithms turn noise that is proportional to the level into noise of a steady size.
    why_not: >-
      Logarithms turn proportional noise into noise of a steady size. They turn exponential growth into a
      linear trend, which still has to be removed.
    apart: [logs]
  - fact: Small differences in the natural logarithm of a series are close to its proportional changes.
    myth: Small differences in the natural logarithm of a series are close to the logarithms of its changes.
    why: The difference is $ln(y_t/y_(t-1))$, and $ln(1 + g)$ is close to $g$ when the growth rate $g$ is small.
    apart: [logs]
  - fact: The first differences of white noise have a lag-1 autocorrelation of $-0.5$.
    myth: The first differences of white noise are white noise with twice the variance.
    why: >-
      Neighbouring differences share one value, with opposite signs. Their covariance is $-sigma^2$, against
      a variance of $2 sigma^2$.

ask:
  - claims: any
    hints: >-
      Weak stationarity is about what stays the same as time passes. Check the mean, the variance and the
      covariances in turn.

lesson: Stationarity means that the rules of a series do not change, and white noise is its simplest case.
