format: 2
id: generator-failure-rate
title: The failure rate of a power supply
skills: [reliability.lifetime]
difficulty: 4

given:
  a: {from: 0.1, to: 0.25, by: 0.05, is: positive}
  b: {from: a + 0.1, to: a + 0.3, by: 0.05, is: positive}
  omega: {from: 15, to: 30, by: 5, is: positive}
  t_0: {from: 2, to: 6, is: nonnegative}

require:
  - test: t_0 < omega
    says: The switchboard is certain to have failed by that time, so there is no failure rate.

text: |
  A power supply works as long as its switchboard and at least one of its two generators work. Both
  generators run from the start, nothing is repaired, and the three lifetimes are independent.

  - The generators' lifetimes are exponential, with failure rates of {a} and {b} a year.
  - The switchboard's lifetime is uniform between 0 and {omega} years.

  The failure rate of a lifetime with density $f$ and survival function $S$ is $f(t)/S(t)$.

variables:
  t: {is: positive}

steps:
  c: {formula: a + b, is: positive, hidden: true}
  S:
    symbol: S_G
    formula: exp(-a * t) + exp(-b * t) - exp(-c * t)
    written: numbers
    why: >-
      The generators are in parallel, so the pair survives to time $t$ if either does. For its survival
      function $S_G$, add their chances and take away the chance that both survive, which is the product
      $exp(-{a} t) exp(-{b} t) = exp(-{c} t)$.
    mistakes:
      - formula: exp(-c * t)
        says: Failure rates add for components in series. The generators are in parallel.
      - formula: exp(-a * t) + exp(-b * t)
        says: That counts twice the case in which both generators survive.
  f:
    symbol: f_G
    formula: -derivative(S, t)
    written: numbers
    why: The pair's density $f_G$ is minus the derivative of its survival function.
  S_0: {formula: "at(S, t, t_0)", is: probability, hidden: true}
  f_0:
    is: nonnegative
    formula: at(f, t, t_0)
    why: Evaluate both functions at $t = {t_0}$.
    tell: This gives $S_G({t_0}) = {S_0}$ and $f_G({t_0}) = {f_0}$.
  h_G:
    is: nonnegative
    formula: f_0 / S_0
    written: numbers
    why: The pair's failure rate $h_G$ is its density over its survival function.
    mistakes:
      - formula: f_0
        says: >-
          That is the density. A failure rate is conditional on survival, so divide by the survival
          function.
      - formula: 1 / (1/a + 1/b - 1/(a + b))
        says: That is the reciprocal of the pair's mean life. The pair's failure rate is not constant.
        feedback_only: true
  h_B:
    is: positive
    formula: 1 / (omega - t_0)
    written: numbers
    why: >-
      The switchboard's uniform lifetime has density 1/{omega} and survival function $({omega} - t)/{omega}$.
      Their ratio is $1/({omega} - t)$, which at $t = {t_0}$ gives its failure rate $h_B$.
    mistakes:
      - formula: 1 / omega
        says: A uniform lifetime has a constant density, but its failure rate rises with age.
  h:
    is: positive
    formula: h_G + h_B
    why: >-
      The switchboard and the pair are in series. Their survival functions multiply, so their failure rates
      add.
    mistakes:
      - formula: h_G * h_B
        says: In series it is the survival functions that multiply. The failure rates add.
        feedback_only: true

ask:
  - step: h_G
    prompt: Find the failure rate at time {t_0} of the pair of generators, taken as a parallel system.
    hints: >-
      Each generator has a constant failure rate, but the pair does not. Start from the chance that at least
      one is still working.
  - step: h
    prompt: Find the failure rate of the whole power supply at time {t_0}.
    hints: >-
      Treat the pair of generators as one component, in series with the switchboard. How do failure rates
      combine in series?

lesson: Failure rates add in series. In parallel, find the survival function first and differentiate it.
