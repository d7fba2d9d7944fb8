format: 1
id: rising-hazard-pump
title: A pump that wears out
skills: [life.survival-hazard]
difficulty: 3

given:
  a: {from: 0.02, to: 0.1, by: 0.01, is: positive}
  b: {from: 0.02, to: 0.08, by: 0.02, is: positive}
  s: {from: 3, to: 6, is: positive}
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
    why: The hazard $a + b t$ changes with age, so it has to be accumulated by integrating.
    mistakes:
      - formula: (a + b * t) * t
        says: That applies the hazard at age $t$ to the whole of the life. Integrate it.
      - formula: a + b * t
        says: The exponent is the cumulative hazard, not the hazard at one age.
  S:
    symbol: S(t)
    formula: exp(-H)
    why: The hazard is the rate at which $ln(S)$ falls, and $S(0) = 1$.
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
    why: Accumulate it likewise to $k = {k}$ years from now.
  q:
    is: probability
    formula: 1 - exp(-(H_later - H_now))
    why: Conditioning divides $S(s + k)$ by $S(s)$, which leaves only the hazard between the two ages.
    mistakes:
      - formula: exp(-H_now) - exp(-H_later)
        says: That is the probability for a new pump. Divide by the probability of reaching age {s}.
      - formula: 1 - exp(-(a + b * s) * k)
        says: That freezes the hazard at today's level, but it goes on rising.
  H_half:
    symbol: H(m)
    formula: H_now + ln(2)
    why: Half of such pumps have failed by the age $m$ at which a further $ln(2)$ of hazard has built up.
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

ask:
  - {step: S, prompt: Write the probability that a new pump survives to age $t$.}
  - {step: q, prompt: "Find the probability that the insured pump fails in the next {k} years."}
  - {step: remaining, prompt: "Find the median remaining lifetime of the insured pump, in years."}

lesson: For a survivor, only the hazard from the present age onwards counts.
