format: 2
id: sample-autocorrelation
title: Autocorrelation from a short series
skills: [ts.autocorrelation]
difficulty: 2

setup:
  centre: {from: 14, to: 40}
  swing: {from: -6, to: 6, size: 5}

given:
  y: {formula: "centre + join(swing, -sum(swing))"}
  T: {formula: len(y), is: count}
  month: {formula: "1:T"}

require:
  - {test: T >= 3, says: A lag of 2 needs at least three months.}
  - {test: max(y) > min(y), says: A series that never varies has no autocorrelation.}
prefer:
  - abs(sum(swing)) <= 9 and swing[1] != 0
  - abs(c1) > 0.8 and abs(r2) > 0.1

text: |
  A claims office records an index of the complaints that it receives in $T = {T}$ consecutive months.

  {series}

  At every lag, the sample autocovariance measures deviations from the mean of all {T} values, and has
  the divisor {T}. Sample autocorrelations are built from these autocovariances.

exhibits:
  series:
    table: {Month $t$: month, Complaints $y_t$: y}
    across: true

steps:
  y_bar:
    formula: mean(y)
    why: A stationary series has one mean, so the same estimate serves at every lag.
  d:
    formula: y - y_bar
    why: Everything else is built from the deviations.
  c1:
    formula: sum(d[t - 1] * d[t] for t in 2:T) / T
    why: At lag 1, multiply each deviation by the one before it.
    mistakes:
      - formula: sum(d[t - 1] * d[t] for t in 2:T) / (T - 1)
        says: The divisor is the length of the series, though there is one product fewer.
  c2:
    formula: sum(d[t - 2] * d[t] for t in 3:T) / T
    why: At lag 2, pair the deviations that are two months apart.
    mistakes:
      - formula: sum(d[t - 2] * d[t] for t in 3:T) / (T - 2)
        says: The divisor stays at the length of the series, though there are two products fewer.
  c0:
    formula: sum(d^2) / T
    why: At lag 0, each deviation meets itself, so all of them count.
    mistakes:
      - formula: sum(d[3:T]^2) / T
        says: Only the sum of products is shortened. The sum of squares uses every value.
  r2:
    is: correlation
    formula: c2 / c0
    why: Dividing by the lag-0 autocovariance removes the units.
    mistakes:
      - formula: c1 / c0
        says: That is the autocorrelation at lag 1.

ask:
  - {step: c1, prompt: Find the sample autocovariance at lag 1.}
  - {step: r2, prompt: Find the sample autocorrelation at lag 2.}

lesson: A sample autocorrelation has $T - k$ products above the line, and all $T$ squares below it.
