format: 1
id: scoring-added-hazard
title: Scoring for claims above a known background
skills: [elm.scoring]
difficulty: 4

given:
  plant: [A, B, C]
  background: {from: 3, to: 12, size: 3, symbol: c, is: positive}
  dose: {from: 1, to: 8, size: 3, distinct: true, sorted: true, symbol: x, is: positive}
  beta_0: {one_of: [1, 1.5, 2], is: positive}
  excess: {from: 1, to: 2.5, by: 0.5}
  claims: {formula: "rpois(3, background + (beta_0 + excess) * dose)", symbol: y, is: count}

prefer:
  - U / J > 0.5

text: |
  The illness claim counts $y$ at three plants are independent and Poisson. A plant's mean is
  $mu = c + beta x$, where $c$ is its known background level and $x$ measures its use of a solvent.

  {plants}

  The method of scoring, which uses the expected information, starts from $beta_0 = {beta_0}$.

exhibits:
  plants:
    table: {Plant: plant, Background $c$: background, Solvent $x$: dose, Claims $y$: claims}
    across: true

variables:
  beta: {is: positive}
  c: {is: positive}
  x: {is: positive}
  y: {is: positive}

steps:
  loglik:
    symbol: ell
    formula: y * ln(c + beta * x) - (c + beta * x)
    why: One plant adds $y ln(mu) - mu$ to the log-likelihood, apart from a term that is free of $beta$.
  score:
    symbol: u
    formula: derivative(loglik, beta)
    why: The plant's score is the slope of its log-likelihood.
  information:
    symbol: i
    formula: at(-derivative(score, beta), y, c + beta * x)
    why: Minus the slope of the score is linear in $y$, so its expected value puts the mean in place of $y$.
    mistakes:
      - formula: x^2 * (c + beta * x)
        says: That is the information under a log link. Here the mean is linear in $beta$.
      - formula: x / (c + beta * x)
        says: Each of the two derivatives brings out a factor $x$.
      - formula: 1 / (c + beta * x)
        says: That is the information about $mu$. Multiply by the square of the slope of $mu$ in $beta$.
      - formula: x^2 / (c + beta * x)^2
        says: The count $y$ above the line has mean $mu$, which cancels one power below it.
  mu:
    formula: background + beta_0 * dose
    rows: plant
    why: The score and the information are both worked out at the starting value.
  U:
    formula: sum(dose * (claims / mu - 1))
    why: The plants are independent, so their scores add.
    mistakes:
      - formula: sum(dose * (claims - mu))
        says: That is the score under a log link. With an identity link, divide each residual by $mu$.
  J:
    symbol: I
    is: positive
    formula: sum(dose^2 / mu)
    why: So do their amounts of information.
    mistakes:
      - formula: sum(dose^2 * claims / mu^2)
        says: That is the observed information, which Newton-Raphson uses. Scoring takes its expected value.
  beta_1:
    formula: beta_0 + U / J
    why: A positive score calls for a larger $beta$, and more information makes the step shorter.
    sheet: One step of the method of scoring from $beta_0$, with score $U$ and information $I$

ask:
  - step: information
    prompt: >-
      Write the expected information about $beta$ from one plant with background $c$ and solvent use $x$.
  - {step: beta_1, prompt: Find the estimate of $beta$ after one step of scoring.}

lesson: >-
  Scoring and Newton-Raphson differ when the link is not canonical, as the curvature then depends on $y$.
