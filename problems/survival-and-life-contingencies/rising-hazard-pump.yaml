format: 2
id: rising-hazard-pump
title: A pump that wears out
skills: [life.survival-hazard]
difficulty: 3

given:
  a: {from: 0.02, to: 0.1, by: 0.01, is: nonnegative}
  b: {from: 0.02, to: 0.08, by: 0.02, is: positive}
  s: {from: 3, to: 6, is: nonnegative}
  k: {from: 2, to: 3, is: positive}

text: |
  An equipment insurer models the lifetime of a pump, in years, with hazard rate

  $$h(t) = {a} + {b} t, t > 0$$

  One insured pump is now {s} years old, and is still working.

variables:
  t: {is: positive}
  u: {is: positive}

steps:
  H:
    symbol: H(t)
    formula: integral(a + b * u, u, 0, t)
    why: >-
      Write the hazard at age $u$ as $a + b u$. It changes with age, so integrate it to get the cumulative
      hazard $H(t)$.
    mistakes:
      - formula: (a + b * t) * t
        says: That applies the hazard at age $t$ to the whole of the life. Integrate it.
      - formula: a + b * t
        says: The exponent is the cumulative hazard, not the hazard at one age.
  S:
    symbol: S(t)
    formula: exp(-H)
    why: The hazard is the rate at which the log of the survival function $S$ falls, and $S(0) = 1$.
    sheet: Survival function, from the cumulative hazard $H(t)$
    mistakes:
      - formula: 1 - exp(-H)
        says: That is the distribution function, the probability of having failed.
  H_now:
    symbol: H(s)
    formula: at(H, t, s)
    why: The pump has already survived the hazard up to its present age, $s = {s}$.
  H_later:
    symbol: H(s + k)
    formula: a * (s + k) + b * (s + k)^2 / 2
    why: In $k = {k}$ more years the pump will be aged $s + k$, and the cumulative hazard will have grown.
  q:
    is: probability
    formula: 1 - exp(-(H_later - H_now))
    why: >-
      The pump lasts those years with probability $S(s + k)/S(s)$, which involves only the hazard between the
      two ages. The probability of failure $q$ is the complement.
    mistakes:
      - formula: exp(-H_now) - exp(-H_later)
        says: That is the probability for a new pump. Divide by the probability of reaching age {s}.
      - formula: 1 - exp(-(a + b * s) * k)
        says: That freezes the hazard at today's level, but it goes on rising.
      - formula: 1 - exp(-(a * k + b * k^2 / 2))
        says: That treats the pump as new. Integrate the hazard from its present age.
        feedback_only: true
      - formula: H_later - H_now
        says: That is the hazard accumulated over the period. Turn it into a probability.
        feedback_only: true
  H_half:
    symbol: H(m)
    formula: H_now + ln(2)
    why: >-
      The median age at failure $m$ has $S(m)/S(s) = 1/2$. So a further $ln(2)$ of hazard builds up between
      ages $s$ and $m$.
    mistakes:
      - formula: H_now + 0.5
        says: It is the survival probability that must be 0.5, so the further hazard is $ln(2)$.
  m:
    is: positive
    formula: (sqrt(a^2 + 2 * b * H_half) - a) / b
    why: Take the positive root of the quadratic $b m^2/2 + a m = H(m)$.
  remaining:
    is: positive
    formula: m - s
    why: The remaining lifetime is counted from today.
    mistakes:
      - formula: m
        says: That is the median age at failure. Subtract the present age.
      - formula: ln(2) / (a + b * s)
        says: That freezes the hazard at today's level, as though the lifetime were exponential.
      - formula: (sqrt(a^2 + 2 * b * ln(2)) - a) / b
        says: That is a new pump's median lifetime. Condition on survival to age {s}.
        feedback_only: true

ask:
  - step: S
    prompt: Write the probability that a new pump survives to age $t$.
    hints: How does the survival function depend on the hazard that has built up since age 0?
  - step: q
    prompt: Find the probability that the insured pump fails in the next {k} years.
    hints: >-
      The pump is known to be working now, so this is a conditional probability. Which stretch of the hazard
      still matters?
  - step: remaining
    prompt: Find the median remaining lifetime of the insured pump, in years.
    hints: At what age has the chance of still working, given that it works now, fallen to one half?

lesson: For a survivor, only the hazard from the present age onwards counts.
