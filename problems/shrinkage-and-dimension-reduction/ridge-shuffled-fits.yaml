format: 1
id: ridge-shuffled-fits
title: Five ridge fits that have lost their labels
skills: [shrink.tuning-curves, shrink.objective]
difficulty: 4

given:
  fit: [P, Q, R, S, T]
  lambdas: {one_of: [[2, 5, 10, 20, 40], [3, 8, 15, 30, 60], [4, 10, 20, 40, 80]], is: nonnegative}
  # Real ridge fits, from the cross-products of 30 observations on two correlated predictors.
  r: {from: 0.5, to: 0.8, by: 0.05}
  G: {formula: "30 * [[1, r], [r, 1]]"}
  ols: {formula: "sample([runif(1, 4, 7), -runif(1, 0.5, 2)], 2)", round: 1}
  least: {from: 150, to: 400, by: 10}
  used: {formula: "sample(lambdas, 5)"}
  exact: {formula: "[inv(G + l * identity(2)) @ G @ ols for l in used]"}
  b0: {from: 8, to: 20, by: 0.5}
  b1: {formula: "exact'[1]", round: 2}
  b2: {formula: "exact'[2]", round: 2}
  RSS: {formula: "sort([least + sum((u - ols) * (G @ (u - ols))) for u in exact])", round: 0, is: nonnegative}
  k: {from: 1, to: 5, unstated: true, is: count}
  lambda: {formula: "lambdas[k]", is: nonnegative}

text: |
  Ridge regression minimises $RSS + lambda (beta_1^2 + beta_2^2)$. It was fitted to one data set with each of
  $lambda$ = {lambdas}. The fits were saved in no particular order:

  {output}

  Their residual sums of squares, sorted from lowest to highest, are {RSS}.

exhibits:
  output:
    verbatim: |
      > round(coefs, 2)
                         P       Q       R       S       T
      (Intercept) {b0:8.2}{b0:8.2}{b0:8.2}{b0:8.2}{b0:8.2}
      mileage     {b1[1]:8.2}{b1[2]:8.2}{b1[3]:8.2}{b1[4]:8.2}{b1[5]:8.2}
      tenure      {b2[1]:8.2}{b2[2]:8.2}{b2[3]:8.2}{b2[4]:8.2}{b2[5]:8.2}

steps:
  L:
    formula: b1^2 + b2^2
    rows: fit
    why: One coefficient can grow as $lambda$ rises, but the sum of the squared slopes always falls.
  L_fit:
    formula: rev(sort(L))[k]
    why: >-
      Put the sums in falling order, to match the penalties in rising order. Then $lambda = {lambda}$ goes
      with the sum in place $k = {k}$.
    mistakes:
      - formula: sort(L)[k]
        when: k != 3
        says: The order is reversed. A larger $lambda$ gives smaller slopes.
  match:
    formula: only(fit[L = L_fit])
    why: This fit has that sum.
  RSS_fit:
    formula: RSS[k]
    why: A larger penalty pulls the fit further from least squares, so RSS rises in the same order as $lambda$.
    mistakes:
      - formula: rev(RSS)[k]
        when: k != 3
        says: The residual sum of squares rises with $lambda$, since least squares is its minimum.
  objective:
    is: positive
    formula: RSS_fit + lambda * L_fit
    why: Add the penalty, which leaves the intercept alone.
    mistakes:
      - formula: RSS_fit + lambda * (L_fit + b0^2)
        says: The intercept is not penalised.
      - formula: RSS_fit + lambda * sqrt(L_fit)
        says: The ridge penalty is the sum of squares itself, not its root.

ask:
  - {step: match, prompt: "Which fit used $lambda = {lambda}$?", among: fit, ordered: true}
  - {step: objective, prompt: "Find the minimised value of the ridge criterion for $lambda = {lambda}$."}

lesson: As $lambda$ rises, the penalised size of the slopes falls and the training RSS rises.
