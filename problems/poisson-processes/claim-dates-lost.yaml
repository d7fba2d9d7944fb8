format: 1
id: claim-dates-lost
title: A year's claims with their dates lost
skills: [poisson.conditional-arrivals]
difficulty: 4

given:
  lambda: {from: 0.25, to: 0.75, by: 0.05, is: positive}
  n: {from: 4, to: 7, is: count}
  s: {from: 2, to: 4, is: positive}
  t: {from: s + 2, to: s + 4, is: positive}
  T: 12
  k: 2

require:
  - s < t < T
  - n >= 2 and k = 2

text: |
  Claims follow a homogeneous Poisson process at {lambda} a month. A file shows that exactly {n} claims
  occurred between times 0 and {T} months, but their dates have been lost.

steps:
  mean_time:
    symbol: E[S_k]
    is: positive
    formula: k * T / (n + 1)
    why: >-
      Given the count, the claim times are independent uniform points, whatever the rate. They cut the
      period into $n + 1$ gaps of equal mean, and the second claim comes after $k = {k}$ of them.
    sheet: Mean time of arrival $k$ of a homogeneous Poisson process, given $n$ arrivals by time $T$
    mistakes:
      - formula: k * T / n
        says: There is also a gap after the last claim, so there are $n + 1$ gaps.
      - formula: k / lambda
        says: That ignores the known count. Given the count, the rate plays no part.
  p_s:
    is: probability
    formula: s / T
    why: Each claim falls before time {s} with this chance, so the count by then is binomial.
  after_s:
    symbol: P(S_2 > s)
    is: probability
    formula: (1 - p_s)^n + n * p_s * (1 - p_s)^(n - 1)
    why: The second claim comes after time {s} when at most one claim falls before it.
    mistakes:
      - formula: "1"
        says: You found the chance that the second claim comes by time {t}. It must also come after time {s}.
  p_t:
    is: probability
    formula: t / T
    why: The same argument applies at time {t}.
  after_t:
    symbol: P(S_2 > t)
    is: probability
    formula: (1 - p_t)^n + n * p_t * (1 - p_t)^(n - 1)
    why: Again add the chances of no claims and of one.
  between:
    symbol: P(s < S_2 <= t)
    is: probability
    formula: after_s - after_t
    why: The second claim must come after the first time, but not after the second.
    mistakes:
      - formula: exp(-lambda*s) * (1 + lambda*s) - exp(-lambda*t) * (1 + lambda*t)
        says: Those are Poisson probabilities. Once the total is known, the counts are binomial.
      - formula: (1 - p_s)^n - (1 - p_t)^n
        says: That is for the first claim. The second is also still to come when exactly one has occurred.

ask:
  - {step: mean_time, prompt: "Given the file, find the expected time of the second claim, in months."}
  - step: between
    prompt: Given the file, find the probability that the second claim occurred between times {s} and {t}.

lesson: Given their number, the arrival times of a homogeneous Poisson process are sorted uniform points.
