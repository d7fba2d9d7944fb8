format: 1
id: limiting-age-lifetime
title: Years lived under a law with a limiting age
skills: [life.survival-hazard, life.limited-expected-value]
difficulty: 4

given:
  omega: {one_of: [100, 105, 110, 120], is: positive}
  shape: {one_of: [0.5, 0.6, 0.8, 1.5, 2]}
  gap: {one_of: [40, 50]}
  y: {formula: omega - gap, is: positive}
  mu: {formula: shape / gap, round: 4, symbol: mu_y, is: positive}
  z: {from: y + 5, to: y + 15, by: 5, is: positive}
  n: {one_of: [10, 15, 20], is: positive}

require:
  - y < omega and z + n <= omega

text: |
  A newborn survives to age $x$ with probability

  $$S(x) = (1 - x/{omega})^alpha, 0 <= x <= {omega}$$

  The force of mortality at age {y} is {mu}. A pensioner is now aged {z}, and has future lifetime $T$.

variables:
  x: {is: nonnegative}
  alpha: {is: positive}

steps:
  log_S:
    symbol: ln(S)
    formula: alpha * ln(1 - x / omega)
    why: The force of mortality is the rate at which $ln(S)$ falls, so take logs. Here $omega = {omega}$.
  force:
    symbol: mu_x
    formula: simplify(-derivative(log_S, x))
    why: Differentiate, and change the sign.
    mistakes:
      - formula: alpha / omega * (1 - x / omega)^(alpha - 1)
        says: That is the density. Divide it by the survival function.
      - formula: alpha / (1 - x / omega)
        says: The chain rule also brings out a factor of $1/{omega}$.
      - formula: -alpha * ln(1 - x / omega)
        says: That is the cumulative hazard. The force of mortality is its derivative.
  alpha_value:
    symbol: alpha
    is: positive
    formula: mu * (omega - y)
    why: The known force at age $y = {y}$ fixes the parameter.
  L:
    is: positive
    formula: omega - z
    why: >-
      At age $z = {z}$ at most $L$ years remain. Dividing $S(z + t)$ by $S(z)$ gives
      $P(T > t) = (1 - t/L)^alpha$, a law of the same form.
    mistakes:
      - formula: omega
        says: That treats the pensioner as a newborn. Condition on survival to age {z}.
  p:
    symbol: pre(n, p_z)
    is: probability
    formula: (1 - n / L)^alpha_value
    why: This is the probability of living through all $n = {n}$ years.
  lived:
    symbol: E[min(T, n)]
    is: positive
    formula: L / (alpha_value + 1) * (1 - (1 - n / L)^(alpha_value + 1))
    why: >-
      Each moment counts if the pensioner is alive for it, so integrate $(1 - t/L)^alpha$ from 0 to $n$.
      The power rises by one.
    mistakes:
      - formula: L / (alpha_value + 1)
        says: That is the whole expected future lifetime, with no cap at {n} years.
      - formula: n * p
        says: Those who die within the {n} years also live for part of them.
      - formula: L / (alpha_value + 1) * (1 - (1 - n / L)^(alpha_value + 1)) - n * p
        says: That counts only those who die. Each survivor adds {n} years.

ask:
  - {step: force, prompt: "Write the force of mortality at age $x$, in terms of $x$ and $alpha$."}
  - {step: p, prompt: "Find the probability that the pensioner survives {n} more years."}
  - step: lived
    prompt: Find $E[min(T, {n})]$, the expected time that the pensioner lives during the next {n} years.

lesson: A limited expected lifetime is the area under the conditional survival function, up to the limit.
