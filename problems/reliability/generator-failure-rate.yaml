format: 1
id: generator-failure-rate
title: The failure rate of a power supply
skills: [reliability.lifetime]
difficulty: 4

given:
  a: {from: 0.1, to: 0.25, by: 0.05, is: positive}
  b: {from: a + 0.1, to: a + 0.3, by: 0.05, is: positive}
  omega: {from: 15, to: 30, by: 5, is: positive}
  t_0: {from: 2, to: 6, is: positive}

require:
  - t_0 < omega

text: |
  A power supply works as long as its switchboard and at least one of its two generators work. Both
  generators run from the start, nothing is repaired, and the three lifetimes are independent.

  - The generators' lifetimes are exponential, with failure rates of {a} and {b} a year.
  - The switchboard's lifetime is uniform between 0 and {omega} years.

  The failure rate of a lifetime with density $f$ and survival function $S$ is $f(t)/S(t)$.

variables:
  t: {is: positive}

steps:
  c:
    is: positive
    formula: a + b
    why: >-
      The first failure of a generator comes at the sum of their rates, so both survive with chance
      $e^(-c t)$.
  S:
    symbol: S_G
    formula: exp(-a * t) + exp(-b * t) - exp(-c * t)
    why: The generators are in parallel, so the pair survives to time $t$ if either does.
    mistakes:
      - formula: exp(-c * t)
        says: Failure rates add for components in series. The generators are in parallel.
      - formula: exp(-a * t) + exp(-b * t)
        says: That counts twice the case in which both generators survive.
  f:
    symbol: f_G
    formula: -derivative(S, t)
    why: The density is the rate at which the survival function falls.
  S_0:
    symbol: S_G(t_0)
    is: probability
    formula: at(S, t, t_0)
    why: Find the pair's chance of surviving to $t_0 = {t_0}$.
  f_0:
    symbol: f_G(t_0)
    is: positive
    formula: at(f, t, t_0)
    why: Find its density at the same time.
  h_G:
    is: positive
    formula: f_0 / S_0
    why: >-
      Each generator has a constant failure rate, but the pair does not. Its rate starts at 0, when
      there is a spare.
    mistakes:
      - formula: f_0
        says: >-
          That is the density. A failure rate is conditional on survival, so divide by the survival
          function.
  h_B:
    is: positive
    formula: 1 / (omega - t_0)
    why: The switchboard has density $1/omega$ and survival function $(omega - t)/omega$.
    mistakes:
      - formula: 1 / omega
        says: A uniform lifetime has a constant density, but its failure rate rises with age.
  h:
    is: positive
    formula: h_G + h_B
    why: In series, survival functions multiply, so failure rates add.

ask:
  - step: h_G
    prompt: Find the failure rate at time {t_0} of the pair of generators, taken as a parallel system.
  - {step: h, prompt: "Find the failure rate of the whole power supply at time {t_0}."}

lesson: Failure rates add in series. In parallel, find the survival function first and differentiate it.
