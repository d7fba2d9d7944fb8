format: 2
id: lasso-candidates
title: Five candidate fits under a penalty and a budget
skills: [shrink.objective]
difficulty: 3

setup:
  letters: [P, Q, R, S, T, U, V, W]
  ols1: {from: 4, to: 7, by: 0.5}
  ols2: {from: -5, to: -3, by: 0.5}
  kept: {formula: "sample([0.3, 0.45, 0.6, 0.75, 0.9], 5)"}
  tilt: {formula: "runif(5, -1.1, 1.1)"}
  least: {from: 60, to: 140, by: 5}
  room: {from: 2, to: 4}

given:
  fit: {formula: "letters[1:len(b1)]"}
  b0: {from: 6, to: 15}
  b1: {formula: ols1 * kept + tilt, round: 1, symbol: beta_1}
  b2: {formula: ols2 * kept + 0.7 * tilt, round: 1, symbol: beta_2}
  RSS: {formula: least + 10 * (b1 - ols1)^2 + 10 * (b2 - ols2)^2, round: 1, is: nonnegative}
  lambda: {from: 20, to: 50, by: 5, is: nonnegative}
  s: {formula: "ceil(2 * sort(abs(b1) + abs(b2))[room] + 0.1) / 2", is: positive}

draw_order: [letters, ols1, ols2, kept, tilt, b0, least, lambda, room]

require:
  - test: 2 <= len(b1) <= 8 and len(b2) = len(b1) and len(RSS) = len(b1)
    says: Give both slopes and the RSS of each of 2 to 8 candidates.
  - test: any(L <= s)
    says: No candidate is within that budget.
  - test: sum(RSS = RSS_best and L <= s) = 1
    says: Two candidates within the budget tie for the lowest RSS.
prefer:
  - L[argmin(RSS)] > s and sum(RSS = min(RSS[L <= s])) = 1

text: |
  An analyst is choosing among several sets of coefficients for $y = beta_0 + beta_1 x_1 + beta_2 x_2 + epsilon$,
  with standardised predictors. Each has intercept $beta_0 = {b0}$.

  {candidates}

exhibits:
  candidates:
    table: {Candidate: fit, $beta_1$: b1, $beta_2$: b2, Residual sum of squares: RSS}
  sizes: {table: {Candidate: fit, Size $L$: L}, across: true}
  totals: {table: {Candidate: fit, RSS: RSS, Penalty $lambda L$: penalty, Criterion $J$: J}}

steps:
  L:
    formula: abs(b1) + abs(b2)
    rows: fit
    why: The lasso measures a fit's size $L$ by the sum of its absolute slopes. The intercept is left out.
    tell: For candidate {fit[1]}, $L = abs({b1[1]}) + abs({b2[1]}) = {L[1]}$, and the others follow in the same way.
    show: sizes
    guide: Find the sum of the absolute slopes for candidate P.
    mistakes:
      - formula: abs(b0) + abs(b1) + abs(b2)
        says: The intercept is not penalised.
      - formula: b1^2 + b2^2
        says: Squared slopes are the ridge penalty. The lasso uses absolute values.
      - formula: b1 + b2
        says: A negative slope is penalised as much as a positive one.
  penalty: {formula: lambda * L, hidden: true}
  J:
    formula: RSS + lambda * L
    rows: fit
    why: The criterion $J$ charges $lambda$ for each unit of size.
    tell: Here $J = RSS + {lambda} L$.
    show: totals
    guide: Find the lasso criterion for candidate P.
    mistakes:
      - formula: RSS + lambda * sqrt(b1^2 + b2^2)
        says: That penalises the Euclidean length of the slopes. Add their absolute values.
        feedback_only: true
  cheapest: {formula: "fit[argmin(J)]", hidden: true}
  lowest:
    symbol: J_min
    is: nonnegative
    formula: min(J)
    why: Compare the candidates' totals.
    tell: The lowest is {lowest}, for candidate {cheapest}.
    mistakes:
      - formula: J[argmin(RSS)]
        says: That candidate has the lowest RSS, but not the lowest total once the penalty is added.
        feedback_only: true
  allowed: {formula: "fit[L <= s]", hidden: true}
  RSS_best:
    formula: min(RSS[L <= s])
    hidden: true
  winner:
    formula: only(fit[RSS = RSS_best and L <= s])
    why: The constrained form allows only fits with $L <= {s}$, and takes the one with the lowest RSS.
    tell: That allows {allowed:and}. The lowest RSS among them is {RSS_best}, so candidate {winner} is best.

ask:
  - step: lowest
    prompt: >-
      The lasso criterion is the residual sum of squares plus $lambda$ times the lasso's measure of
      size. Find its lowest value among the candidates when $lambda = {lambda}$.
    hints: Which coefficients does the lasso penalise, and how does it measure their size?
  - step: winner
    prompt: Which candidate is best under the lasso's constrained form, with budget $s = {s}$?
    among: fit
    ordered: true
    hints: A budget does not charge for size. It rules some candidates out, and the rest compete on fit alone.

lesson: A penalty charges for every unit of size, and a budget rules fits out and ranks the rest by RSS.
