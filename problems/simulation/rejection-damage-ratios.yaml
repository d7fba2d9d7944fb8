format: 1
id: rejection-damage-ratios
title: Simulating damage ratios by rejection
skills: [sim.rejection]
difficulty: 3

given:
  n: {from: 2, to: 4, is: count}
  K: {formula: (n + 1) * (n + 2), is: positive}
  trial: [1, 2, 3, 4, 5]
  y: {from: 0.05, to: 0.7, by: 0.05, size: 5, distinct: true, is: probability}
  u: {from: 0.08, to: 0.96, by: 0.01, size: 5, distinct: true, is: probability}

require:
  - K = (n + 1) * (n + 2)
  - any(u <= a)
prefer:
  - all(abs(u - a) > 0.015)
  - 2 <= sum(u <= a) <= 4

text: |
  The share of a building's value that is lost in a fire has density $f(x) = {K} x (1 - x)^{n}$, for
  $0 < x < 1$. It is simulated by rejection, with candidates that are uniform between 0 and 1.

  A candidate $y$ is accepted if its own uniform number $u$ satisfies $u <= f(y)/c$, where $c$ is the
  smallest constant for which the method is valid. Five trials give:

  {trials}

exhibits:
  trials:
    table: {Trial: trial, Candidate $y$: y, Uniform $u$: u}
    across: true

steps:
  x_0:
    is: probability
    formula: 1 / (n + 1)
    why: >-
      The candidates have density 1, so $c$ is the peak of $f$ itself. The slope of $ln(f)$ is
      $1/x - n/(1 - x)$, with $n = {n}$, and this is its zero.
    mistakes:
      - formula: 2 / (n + 3)
        says: That is the mean of the distribution. The constant is the height of the density at its mode.
  c:
    is: positive
    formula: K * x_0 * (1 - x_0)^n
    why: With any smaller constant, $f(y)/c$ would exceed 1 near the peak.
    mistakes:
      - formula: x_0 * (1 - x_0)^n
        says: The density's factor of {K} belongs in the constant.
  a:
    formula: K * y * (1 - y)^n / c
    rows: trial
    why: Each candidate's chance of acceptance is its density as a share of the peak.
  kept:
    formula: y[u <= a]
    why: Keep each candidate whose uniform number is no larger than that chance.
    mistakes:
      - formula: y[u > a]
        says: Those are the rejected candidates. A small uniform number means acceptance.
      - formula: y[u <= a * c]
        when: any((u <= a) != (u <= a * c))
        says: Compare the uniform number with $f(y)/c$, not with $f(y)$.
      - formula: u[u <= a]
        says: The simulated value is the candidate. Its uniform number only decides whether to keep it.
  average:
    is: probability
    formula: mean(kept)
    why: Only the accepted candidates have density $f$.

ask:
  - {step: c, prompt: Find $c$.}
  - {step: average, prompt: Find the mean of the values that are accepted in these five trials.}

lesson: >-
  Rejection keeps each candidate with a chance proportional to $f/g$, scaled so that the peak is always
  kept.
