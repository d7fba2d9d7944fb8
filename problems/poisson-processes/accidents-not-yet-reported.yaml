format: 2
id: accidents-not-yet-reported
title: Accidents that are not yet reported
skills: [poisson.nonhomogeneous, poisson.thin-merge]
difficulty: 5

given:
  lambda: {one_of: [0.5, 0.6, 0.8, 1.2, 1.5], is: positive}
  theta: {one_of: [3, 4, 5, 6], is: positive}
  T: {one_of: [6, 9, 12], is: positive}
  d: {from: 2, to: 6, is: nonnegative}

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
    written: numbers
    why: >-
      An accident that happened $u$ months ago is still unreported if its delay exceeds $u$, which has
      probability $e^(-u/{theta})$. Keeping only such accidents thins the Poisson process from a rate of
      {lambda} to a rate $r(u)$.
    mistakes:
      - formula: lambda * (1 - exp(-u / theta))
        says: That counts the accidents that have been reported. Use the chance that the delay is longer.
      - formula: lambda * exp(-u * theta)
        says: The delay has mean {theta}, so its rate is the reciprocal of that.
  m:
    symbol: m(t)
    formula: integral(rate, u, 0, t)
    written: integral(r(u), u, 0, t)
    why: >-
      At time $t$, accidents may be anything from 0 to $t$ months old. Integrate the rate over those ages to
      get the expected number $m(t)$.
    mistakes:
      - formula: lambda * t * exp(-t / theta)
        says: That treats every accident as happening at time 0. Later ones have had less time to be reported.
  ceiling: {formula: lambda * theta, hidden: true}
  m_T:
    is: positive
    formula: at(m, t, T)
    why: First find the expected number that are unreported when cover ends, at time {T}.
    tell: That is $m({T}) = {ceiling} - {ceiling} e^(-{T}/{theta}) = {m_T}$.
  m_late:
    symbol: mu
    is: positive
    formula: m_T * exp(-d / theta)
    written: numbers
    why: >-
      No later accident is covered. Exponential delays have no memory, so each unreported accident stays so
      for {d} more months with probability $e^(-{d}/{theta})$. That thins the expected number to $mu$.
    mistakes:
      - formula: at(m, t, T + d)
        says: Cover ends at time {T}, so no accidents are added after that.
      - formula: lambda * T * exp(-d / theta)
        says: That takes every accident as unreported when cover ends. Many have been reported by then.
        feedback_only: true
      - formula: m_T
        says: That is the mean when cover ends. Some of those accidents are reported in the next {d} months.
        feedback_only: true
  two:
    symbol: P(N >= 2)
    is: probability
    formula: 1 - exp(-m_late) * (1 + m_late)
    why: The number $N$ still unreported is Poisson with mean $mu$. Take away the chances of none and of one.
    mistakes:
      - formula: 1 - exp(-m_late)
        says: That is the chance of at least one. Take away the chance of exactly one too.
      - formula: exp(-m_late) * m_late^2 / 2
        says: That is the chance of exactly two. Larger counts qualify too.
        feedback_only: true

ask:
  - step: m
    where: t <= T
    prompt: >-
      For $t <= {T}$, write the expected number of accidents that have happened but are unreported at
      time $t$.
    hints: >-
      Consider an accident that happened $u$ months ago. What is the chance that it has not been reported yet?
  - step: two
    prompt: >-
      Find the probability that at least two covered accidents are still unreported {d} months after
      cover ends.
    hints: >-
      The number still unreported is a thinned Poisson count, so you need only its mean. Start from the moment
      that cover ends.

lesson: Thinning with a chance that depends on time gives a Poisson count whose mean is an integral.
