format: 1
id: cp-bic-table
title: Choosing a size from the best subsets
skills: [select.cp-aic-bic-rss]
difficulty: 3

given:
  n: {from: 80, to: 200, by: 10, is: count}
  d: [1, 2, 3, 4, 5]
  variance: {from: 12, to: 40}
  # What each further predictor saves, in error variances: ample, then borderline, then slight.
  ladder:
    formula: >-
      join(rev(sort(runif(4, 7, 30))), runif(1, 2.6, 3.7), rev(sort(runif(3, 0.2, 1.5))))
  start: {from: 1, to: 5}
  savings: {formula: "ladder[start:start+3]"}
  RSS: {formula: "variance * (n - 6 + join(rev(cumsum(rev(savings))), 0))", round: 0, is: positive}
  j: {from: 1, to: 3, is: count}

require:
  - all(diff(RSS) <= 0) and n > 6

text: |
  Five predictors are available for a model of claim severity, with $n = {n}$ observations. The table gives
  the lowest residual sum of squares among the models with $d$ predictors and an intercept.

  {fits}

  Use $C_p = (RSS + 2 d hat(sigma)^2)/n$ and $BIC = (RSS + ln(n) d hat(sigma)^2)/n$, where $hat(sigma)^2$ is
  the unbiased estimate of the error variance from the model with all five predictors.

exhibits:
  fits: {table: {$d$: d, RSS: RSS}, across: true}

steps:
  s2:
    symbol: hat(sigma)^2
    formula: RSS[5] / (n - 6)
    why: One estimate serves every model. It comes from the full fit, which has six coefficients.
    mistakes:
      - formula: RSS[j] / (n - j - 1)
        when: j < 6 - start
        says: That is the smaller model's own variance. Use the model with all five predictors.
      - formula: RSS[5] / n
        says: The unbiased estimate divides by the error degrees of freedom, $n - 6$.
  C_p:
    is: positive
    formula: (RSS[j] + 2 * j * s2) / n
    why: Training error is too hopeful, so each of the $j = {j}$ predictors is charged two error variances.
    mistakes:
      - formula: (RSS[j] + 2 * (j + 1) * s2) / n
        says: In this form of $C_p$, $d$ counts the predictors and not the intercept.
  BIC:
    sheet: BIC for least squares in ISLR's form, with $d$ predictors
    formula: (RSS + ln(n) * d * s2) / n
    rows: d
    why: BIC charges $ln(n)$ error variances for each predictor, in place of 2.
    mistakes:
      - formula: (RSS + 2 * d * s2) / n
        when: start > 1
        says: That is the choice of $C_p$. BIC charges $ln(n)$ error variances for each predictor.
      - formula: (RSS + log10(n) * d * s2) / n
        when: start > 1
        says: The logarithm in BIC is the natural one.
  best:
    symbol: d_BIC
    formula: d[argmin(BIC)]
    why: The lowest value wins. Past this size, a predictor saves less than it is charged.

ask:
  - {step: C_p, prompt: "Find $C_p$ for the best model with $d = {j}$, to three decimals.", tolerance: 0.003}
  - {step: best, prompt: How many predictors does BIC choose?, among: d, ordered: true}

lesson: >-
  A predictor must save $2 hat(sigma)^2$ of RSS to satisfy $C_p$, and $ln(n) hat(sigma)^2$ to satisfy
  BIC.
