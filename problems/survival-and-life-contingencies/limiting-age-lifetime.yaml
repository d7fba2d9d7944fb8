format: 2
id: limiting-age-lifetime
title: Years lived under a law with a limiting age
skills: [life.survival-hazard, life.limited-expected-value]
difficulty: 4
draw_order: [omega, shape, gap, z, n]

setup:
  shape: {one_of: [0.5, 0.6, 0.8, 1.5, 2]}
  gap: {one_of: [40, 50]}

given:
  omega: {one_of: [100, 105, 110, 120], is: positive}
  y: {formula: omega - gap, is: nonnegative}
  mu: {formula: shape / gap, round: 4, symbol: mu_y, is: positive}
  z: {from: y + 5, to: y + 15, by: 5, is: nonnegative}
  n: {one_of: [10, 15, 20], is: positive}

require:
  - {test: y < omega, says: The force of mortality must be given at an age below the limiting age.}
  - {test: z + n <= omega, says: The period must end by the limiting age.}

text: |
  A newborn survives to age $x$ with probability

  $$S(x) = (1 - x/{omega})^alpha, 0 <= x <= {omega}$$

  The force of mortality at age {y} is {mu}. A pensioner is now aged {z}, and has future lifetime $T$.

variables:
  x: {is: nonnegative}
  alpha: {is: positive}

steps:
  log_S:
    symbol: ln(S(x))
    formula: alpha * ln(1 - x / omega)
    written: numbers
    why: The force of mortality $mu_x$ is the rate at which $ln(S(x))$ falls, so start by taking logs.
  force:
    symbol: mu_x
    formula: simplify(-derivative(log_S, x))
    written: -derivative(ln(S(x)), x)
    why: >-
      Differentiate, and change the sign. By the chain rule, the derivative of $ln(1 - x/{omega})$ is
      $-1/({omega} - x)$.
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
    written: numbers
    why: >-
      First find $alpha$. The force of mortality at age {y} is $alpha/({omega} - {y})$, and this must equal
      {mu}.
  L:
    is: positive
    formula: omega - z
    why: >-
      The pensioner has already reached age {z}, so condition on that: $P(T > t) = S({z} + t)/S({z})$.
    tell: >-
      The limiting age, {omega}, which nobody outlives, is {L} years away, and the ratio simplifies to
      $(({L} - t)/{L})^{alpha_value} = (1 - t/{L})^{alpha_value}$.
    mistakes:
      - formula: omega
        says: That treats the pensioner as a newborn. Condition on survival to age {z}.
  p:
    symbol: P("survives")
    is: probability
    formula: (1 - n / L)^alpha_value
    written: numbers
    why: Surviving {n} more years means that $T > {n}$, so put $t = {n}$.
    mistakes:
      - formula: exp(-mu * n)
        says: That takes the force of mortality as constant. It rises with age.
        feedback_only: true
      - formula: (1 - (z + n) / omega)^alpha_value
        says: That is a newborn's chance of reaching the later age. Divide by $S({z})$.
        feedback_only: true
  power: {formula: alpha_value + 1, hidden: true}
  lived:
    symbol: '"expected time"'
    is: positive
    formula: L / power * (1 - (1 - n / L)^power)
    written: numbers
    why: >-
      The expected time lived in the next {n} years is the area under the pensioner's survival function,
      $P(T > t) = (1 - t/{L})^{alpha_value}$, from $t = 0$ to $t = {n}$. An antiderivative is
      $-({L}/{power}) (1 - t/{L})^{power}$. Take its value at {n}, less its value at 0.
    mistakes:
      - formula: L / (alpha_value + 1)
        says: That is the whole expected future lifetime, with no cap at {n} years.
      - formula: n * p
        says: Those who die within the {n} years also live for part of them.
      - formula: L / (alpha_value + 1) * (1 - (1 - n / L)^(alpha_value + 1)) - n * p
        says: That counts only those who die. Each survivor adds {n} years.
      - formula: n * (1 + p) / 2
        says: That spreads the deaths evenly over the period. Integrate the survival function.
        feedback_only: true
  lost:
    formula: n - lived
    why: A pensioner who was sure to survive would live all {n} years.
    tell: The risk of dying takes about {lost:.1} years off that, on average.

ask:
  - step: force
    prompt: Write the force of mortality at age $x$, in terms of $x$ and $alpha$.
    hints: The force of mortality is the rate at which the log of the survival function falls.
  - step: p
    prompt: Find the probability that the pensioner survives {n} more years.
    hints: The one known force fixes $alpha$. Then remember that the pensioner has already survived to age {z}.
  - step: lived
    prompt: Find $E[min(T, {n})]$, the expected time that the pensioner lives during the next {n} years.
    hints: An expected time lived is an area under a survival function. Whose, and between what limits?

lesson: A limited expected lifetime is the area under the conditional survival function, up to the limit.
