format: 2
id: random-walk-facts
title: Random walks and linear trends
skills: [ts.random-walk-concepts]
difficulty: 3

about: random walks

claims:
  - fact: From a fixed start, the variance of a random walk grows in proportion to the time elapsed.
    myth: From a fixed start, the standard deviation of a random walk grows in proportion to the time elapsed.
    why: >-
      The variances of independent steps add, giving $t sigma_c^2$. The standard deviation grows like
      $sqrt(t)$.
    apart: [variance]
  - fact: A random walk is nonstationary even when its steps have mean zero.
    myth: A random walk is nonstationary only when its steps have a nonzero mean.
    why: With no drift the mean stays put, but the variance still grows with every step.
    apart: [variance]
  - fact: The first differences of a random walk with drift are always stationary.
    myth: A random walk with drift must be differenced twice to become stationary.
    why: One difference recovers the steps, which are white noise. The drift is just their constant mean.
    apart: [filter]
  - fact: Subtracting its expected trend line from a random walk with drift leaves a nonstationary series.
    myth: Subtracting its expected trend line from a random walk with drift leaves a white noise series.
    why: What remains is the running total of the shocks, which is a random walk with no drift.
    apart: [filter]
  - fact: A linear trend plus white noise can match the mean of a random walk with drift at all times.
    myth: A linear trend plus white noise can match the variance of a random walk with drift at all times.
    why: Both means are straight lines. The trend model's variance is constant, while the walk's keeps growing.
    apart: [variance]
  - fact: In a random walk, one shock shifts the expected level of all later values by its full size.
    myth: In a random walk, the effect of one shock on later values fades geometrically.
    why: Each value is the start plus every step so far, so no step is ever discounted.
    apart: [memory]
  - fact: After a long run of rises, a random walk with no drift has an expected next step of zero.
    myth: After a long run of rises, a random walk with no drift has an expected next step below zero.
    why: The steps are independent of the past, so nothing pulls a random walk back.
    apart: [memory]
  - fact: For a random walk with no drift, the forecast at every horizon is the latest value.
    myth: For a random walk with no drift, the forecast at every horizon is the mean of the past values.
    why: Future steps have mean zero, so the walk is expected to stay wherever it now is.
    apart: [memory]
  - fact: The mean of a random walk's observed changes can be found from its first value, last value and length.
    myth: The mean of a random walk's observed changes equals the least squares slope of its values on time.
    why: The changes add up to $y_T - y_1$, since every value in between cancels, and there are $T - 1$ of them.
    why_not: The changes add up to $y_T - y_1$. A regression slope depends on the values in between as well.
  - fact: >-
      With known parameters, a random walk's forecast interval is twice as wide four steps ahead as one
      step ahead.
    myth: >-
      With known parameters, a random walk's forecast interval is four times as wide four steps ahead as
      one step ahead.
    why: Four steps have four times the variance of one, and so twice the standard error.
    apart: [variance]
  - fact: In a long random walk, the levels usually have a much larger sample variance than the differences.
    myth: In a long random walk, the differences usually have a much larger sample variance than the levels.
    why: >-
      The levels pile up shocks and the differences do not. A sharp fall in spread on differencing
      suggests a walk.
  - fact: The sample autocorrelations of a long random walk tend to start near 1 and fall slowly.
    myth: The sample autocorrelations of a long random walk tend to be near 0 at all lags.
    why: Nearby levels share almost all of their steps, so they are highly correlated.
    why_not: Nearby levels share almost all of their steps. It is the differences that are uncorrelated.
  - fact: Differencing a linear trend plus white noise gives a series with negative lag-1 autocorrelation.
    myth: Differencing a linear trend plus white noise gives white noise, as it does for a random walk.
    why: >-
      Each difference is the slope plus $epsilon_t - epsilon_(t-1)$, so neighbours share an error with
      opposite signs.
    apart: [filter]

ask:
  - claims: any
    hints: >-
      Write the walk as its starting value plus the sum of all its steps so far. What follows for its mean,
      its variance and its differences?

lesson: A trend model forgets its shocks and a random walk keeps them, so detrend one and difference the other.
