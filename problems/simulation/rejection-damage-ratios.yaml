format: 2
id: rejection-damage-ratios
title: Simulating damage ratios by rejection
skills: [sim.rejection]
difficulty: 3

setup:
  margin: 0.015

given:
  n: {from: 2, to: 4, is: positive}
  K: {formula: (n + 1) * (n + 2), is: positive}
  trial: {formula: "1:len(y)"}
  y: {from: 0.05, to: 0.7, by: 0.05, size: 5, distinct: true, is: probability}
  u: {from: 0.08, to: 0.96, by: 0.01, size: 5, distinct: true, is: probability}

draw_order: [n, margin, y, u]

require:
  - {test: len(u) = len(y), says: Give each candidate one uniform number.}
  - {test: any(u <= a), says: "No candidate is accepted, so there is no mean."}
prefer:
  - all(abs(u - a) > margin)
  - 2 <= sum(u <= a) <= 4

text: |
  The share of a building's value that is lost in a fire has density $f(x) = {K} x (1 - x)^{n}$, for
  $0 < x < 1$. It is simulated by rejection, with candidates that are uniform between 0 and 1.

  A candidate $y$ is accepted if its own uniform number $u$ satisfies $u <= f(y)/c$, where $c$ is the
  smallest constant for which the method is valid. The trials give:

  {trials}

exhibits:
  trials:
    table: {Trial: trial, Candidate $y$: y, Uniform $u$: u}
    across: true
  decisions:
    table: {Trial: trial, Candidate $y$: y, $f(y)/c$: a, Uniform $u$: u, Decision: decision}

steps:
  x_0:
    is: probability
    formula: 1 / (n + 1)
    written: numbers
    why: >-
      The candidates have density 1, so $c$ is the greatest value of $f$. The derivative of $ln(f(x))$ is
      $1/x - {n}/(1 - x)$, which is zero where $1 - x = {n} x$. That gives the peak, $x_0$.
    mistakes:
      - formula: 2 / (n + 3)
        says: That is the mean of the distribution. The constant is the height of the density at its mode.
  c:
    is: positive
    formula: K * x_0 * (1 - x_0)^n
    written: f(x_0)
    why: The constant is the height of that peak. With any smaller one, $f(y)/c$ would exceed 1 there.
    mistakes:
      - formula: x_0 * (1 - x_0)^n
        says: The density's factor of {K} belongs in the constant.
  a:
    formula: K * y * (1 - y)^n / c
    hidden: true
  y_1: {formula: "y[1]", hidden: true}
  a_1: {formula: "a[1]", hidden: true}
  decision: {formula: 'if(u <= a, "accept", "reject")', hidden: true}
  accepted:
    formula: u <= a
    why: A candidate's chance of acceptance, $f(y)/c$, is its density as a share of the peak.
    tell: >-
      In trial 1 that is ${K} * {y_1} (1 - {y_1})^{n}/{c} = {a_1}$. A candidate is accepted if its uniform
      number is no greater than its chance.
    show: decisions
  kept:
    formula: y[accepted]
    hidden: true
    mistakes:
      - formula: y[u > a]
        says: Those are the rejected candidates. A small uniform number means acceptance.
      - formula: y[u <= a * c]
        when: any((u <= a) != (u <= a * c))
        says: Compare the uniform number with $f(y)/c$, not with $f(y)$.
      - formula: u[u <= a]
        says: The simulated value is the candidate. Its uniform number only decides whether to keep it.
  average:
    symbol: '"mean"'
    is: probability
    formula: mean(kept)
    written: numbers
    why: Only the accepted candidates are values from $f$.
    mistakes:
      - formula: sum(kept) / len(y)
        says: Divide by the number of accepted values, and not by the number of trials.
        feedback_only: true

ask:
  - step: c
    prompt: Find $c$.
    hints: The ratio $f(y)/c$ is used as a probability, so it may never exceed 1. Where is it largest?
  - step: average
    prompt: Find the mean of the values that are accepted in these trials.
    hints: >-
      Each trial has its own threshold, which depends on its candidate. The uniform number only decides yes or
      no.

lesson: >-
  With uniform candidates, rejection keeps each with a chance proportional to its density, scaled so that one
  at the peak is always kept.
