format: 1
id: lasso-candidates
title: Five candidate fits under a penalty and a budget
skills: [shrink.objective]
difficulty: 3

given:
  fit: [P, Q, R, S, T]
  ols1: {from: 4, to: 7, by: 0.5}
  ols2: {from: -5, to: -3, by: 0.5}
  kept: {formula: "sample([0.3, 0.45, 0.6, 0.75, 0.9], 5)"}
  tilt: {formula: "runif(5, -1.1, 1.1)"}
  b0: {from: 6, to: 15}
  b1: {formula: ols1 * kept + tilt, round: 1, symbol: beta_1}
  b2: {formula: ols2 * kept + 0.7 * tilt, round: 1, symbol: beta_2}
  least: {from: 60, to: 140, by: 5}
  RSS: {formula: least + 10 * (b1 - ols1)^2 + 10 * (b2 - ols2)^2, round: 1, is: nonnegative}
  lambda: {from: 20, to: 50, by: 5, is: positive}
  room: {from: 2, to: 4}
  s: {formula: "ceil(2 * sort(abs(b1) + abs(b2))[room] + 0.1) / 2", is: positive}

require:
  - any(L <= s)
prefer:
  - L[argmin(RSS)] > s and sum(RSS = min(RSS[L <= s])) = 1

text: |
  An analyst is choosing among five sets of coefficients for $y = beta_0 + beta_1 x_1 + beta_2 x_2 + epsilon$,
  with standardised predictors. Each has intercept $beta_0 = {b0}$.

  {candidates}

exhibits:
  candidates:
    table: {Candidate: fit, $beta_1$: b1, $beta_2$: b2, Residual sum of squares: RSS}

steps:
  L:
    formula: abs(b1) + abs(b2)
    rows: fit
    why: The lasso measures a fit's size by its absolute slopes, and leaves out the intercept.
    mistakes:
      - formula: abs(b0) + abs(b1) + abs(b2)
        says: The intercept is not penalised.
      - formula: b1^2 + b2^2
        says: Squared slopes are the ridge penalty. The lasso uses absolute values.
      - formula: b1 + b2
        says: A negative slope is penalised as much as a positive one.
  J:
    formula: RSS + lambda * L
    rows: fit
    why: In the penalised form, every unit of size costs $lambda$.
  lowest:
    symbol: J_min
    is: positive
    formula: min(J)
    why: The best candidate has the lowest total.
  RSS_best:
    formula: min(RSS[L <= s])
    why: In the budget form, size is free up to $s = {s}$. Among the candidates within it, only RSS matters.
  winner:
    formula: only(fit[RSS = RSS_best and L <= s])
    why: This candidate achieves it.

ask:
  - step: lowest
    prompt: >-
      The lasso criterion is the residual sum of squares plus $lambda$ times the lasso penalty. Find its lowest
      value among the candidates when $lambda = {lambda}$.
  - step: winner
    prompt: Which candidate is best under the lasso's constrained form, with budget $s = {s}$?
    among: fit
    ordered: true

lesson: A penalty charges for every unit of size, and a budget rules fits out and ranks the rest by RSS.
