format: 1
id: accidents-not-yet-reported
title: Accidents that are not yet reported
skills: [poisson.nonhomogeneous, poisson.thin-merge]
difficulty: 5

given:
  lambda: {one_of: [0.5, 0.6, 0.8, 1.2, 1.5], is: positive}
  theta: {one_of: [3, 4, 5, 6], is: positive}
  T: {one_of: [6, 9, 12], is: positive}
  d: {from: 2, to: 6, is: positive}

prefer:
  - 0.6 < m_late < 2.8

text: |
  A policy covers accidents from time 0 to time {T}, in months. Accidents follow a Poisson process at
  {lambda} a month. Each is reported after a delay that is exponential with mean {theta} months,
  independently of all else.

variables:
  t: {is: positive}
  u: {is: positive}

steps:
  rate:
    symbol: r(u)
    formula: lambda * exp(-u / theta)
    why: >-
      An accident that happened $u$ months ago is still unreported if its delay exceeds $u$. Keeping only
      such accidents leaves a Poisson process whose rate varies with $u$.
    mistakes:
      - formula: lambda * (1 - exp(-u / theta))
        says: That counts the accidents that have been reported. Use the chance that the delay is longer.
      - formula: lambda * exp(-u * theta)
        says: The delay has mean {theta}, so its rate is the reciprocal of that.
  m:
    symbol: m(t)
    formula: integral(rate, u, 0, t)
    why: At time $t$, accidents may be anything from 0 to $t$ months old.
    mistakes:
      - formula: lambda * t * exp(-t / theta)
        says: That treats every accident as happening at time 0. Later ones have had less time to be reported.
  m_T:
    is: positive
    formula: at(m, t, T)
    why: This many accidents are expected to be unreported when cover ends.
  m_late:
    symbol: mu
    is: positive
    formula: m_T * exp(-d / theta)
    why: >-
      No new accidents are covered. Delays have no memory, so each stays unreported {d} more months with
      the same chance.
    mistakes:
      - formula: at(m, t, T + d)
        says: Cover ends at time {T}, so no accidents are added after that.
  two:
    symbol: P(N >= 2)
    is: probability
    formula: 1 - exp(-m_late) * (1 + m_late)
    why: A thinned Poisson count is still Poisson. Take away the chances of none and of one.
    mistakes:
      - formula: 1 - exp(-m_late)
        says: That is the chance of at least one. Take away the chance of exactly one too.

ask:
  - step: m
    where: t <= T
    prompt: >-
      For $t <= {T}$, write the expected number of accidents that have happened but are unreported at
      time $t$.
  - step: two
    prompt: >-
      Find the probability that at least two covered accidents are still unreported {d} months after
      cover ends.

lesson: Thinning with a chance that depends on time gives a Poisson count whose mean is an integral.
