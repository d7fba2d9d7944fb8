format: 1
id: survivor-pension
title: A pension on two lives
skills: [life.joint, life.annuity]
difficulty: 4

given:
  mu_x: {from: 0.02, to: 0.04, by: 0.005, is: positive}
  mu_y: {from: 0.05, to: 0.08, by: 0.005, is: positive}
  delta: {from: 0.03, to: 0.06, by: 0.005, is: positive}
  B: {from: 20000, to: 40000, by: 2000, is: positive}
  share: {one_of: [0.6, 0.7, 0.75, 0.8]}
  C: {formula: share * B, round: 0, is: positive}

text: |
  Two lives, $x$ and $y$, have independent future lifetimes, with constant forces of mortality
  $mu_x = {mu_x}$ and $mu_y = {mu_y}$. The force of interest is $delta = {delta}$.

  A pension is paid continuously, at a rate of ${B:,} a year while both are alive, and ${C:,} a year while
  exactly one is alive.

variables:
  t: {is: positive}

steps:
  both:
    symbol: pre(t, p_xy)
    formula: exp(-(mu_x + mu_y) * t)
    why: Independent survival probabilities multiply, so the forces of mortality add.
  either:
    symbol: P("at least one alive")
    formula: exp(-mu_x * t) + exp(-mu_y * t) - both
    why: Adding the two survival probabilities counts twice the case in which both are alive.
    mistakes:
      - formula: both
        says: That is the probability that both are alive.
      - formula: exp(-mu_x * t) + exp(-mu_y * t) - 2 * both
        says: That is the probability that exactly one is alive.
      - formula: 1 - both
        says: That is the probability that at least one has died.
  a_x:
    symbol: bar(a)_x
    is: positive
    formula: 1 / (mu_x + delta)
    why: >-
      A payment at time $t$ needs survival, $e^(-mu_x t)$, and is discounted by $e^(-delta t)$. Integrating
      the product over all $t$ values a pension of 1 a year to $x$.
    sheet: Continuous whole life annuity, under constant forces of mortality and interest
  a_y:
    symbol: bar(a)_y
    is: positive
    formula: 1 / (mu_y + delta)
    why: The other life differs only in its force of mortality.
  a_xy:
    symbol: bar(a)_xy
    is: positive
    formula: 1 / (mu_x + mu_y + delta)
    why: The pair stays intact like one life that bears both forces of mortality.
    mistakes:
      - formula: 1 / (mu_x + mu_y + 2 * delta)
        says: The forces of mortality add, but each payment is discounted only once.
  a_one:
    symbol: bar(a)_one
    is: positive
    formula: (a_x - a_xy) + (a_y - a_xy)
    why: Each life is the sole survivor for the time that it is alive, less the time that both are.
    mistakes:
      - formula: a_x + a_y - a_xy
        says: That annuity also pays while both are alive, a period that has its own rate.
      - formula: a_x - a_xy
        says: Either life may be the survivor, so $y$ alone must be counted too.
  EPV:
    is: positive
    formula: B * a_xy + C * a_one
    why: The two states never overlap, so value each at its own rate and add.

ask:
  - {step: either, prompt: Write the probability that at least one of the two lives is alive at time $t$.}
  - {step: EPV, prompt: Find the expected present value of the pension.}

lesson: Any pension on two lives is a combination of two single-life annuities and the joint one.
