format: 1
id: breusch-pagan
title: Testing for unequal error variances
skills: [diag.breusch-pagan]
difficulty: 4

given:
  n: {from: 60, to: 150, by: 5, is: count}
  k: {from: 4, to: 7, is: count}
  p: {from: 2, to: 3, is: count}
  variance: {from: 3, to: 9, by: 0.5}
  RSS: {formula: variance * (n - k - 1), is: positive}
  tail: {one_of: [0.004, 0.016, 0.035, 0.07, 0.2]}
  total: {formula: "2 * variance^2 * n * runif(1, 1, 1.3)", round: 0, symbol: SS_total, is: positive}
  error:
    formula: total - 2 * variance^2 * qchisq(1 - tail * runif(1, 0.88, 1.12), p)
    round: 0
    symbol: SS_error
    is: positive

require:
  - error < total and n > k + 1

text: |
  Claim costs for {n} policies are regressed on {k} predictors and an intercept. The residuals $e_i$ have
  sum of squares {RSS}, and $s^2$ is the usual unbiased estimate of the error variance.

  To see whether the variance depends on {p} of the predictors, an analyst regresses $e_i^2$ on those {p}
  and an intercept. That fit has total sum of squares {total:,} and error sum of squares {error:,}.

  The Breusch-Pagan statistic is half the regression sum of squares that the second fit would have if its
  response were $e_i^2/s^2$.

steps:
  s2:
    symbol: s^2
    formula: RSS / (n - k - 1)
    why: The scale comes from the model for claim costs, with that model's degrees of freedom.
    mistakes:
      - formula: RSS / n
        says: The unbiased estimate divides by $n - k - 1$.
  explained:
    symbol: SS_reg
    formula: total - error
    why: If the variance is constant, the predictors should explain little of the squared residuals.
  LM:
    sheet: The Breusch-Pagan statistic, from the regression sum of squares of the squared residuals
    is: positive
    formula: explained / (2 * s2^2)
    why: Dividing a response by $s^2$ divides its sums of squares by the square of $s^2$. Then halve.
    mistakes:
      - formula: explained / (2 * s2)
        says: Sums of squares scale with the square of the response, so divide by $s^4$.
      - formula: explained / s2^2
        says: The statistic is half of the rescaled regression sum of squares.
  df:
    formula: p
    why: The null hypothesis sets to zero the slopes of the second fit, not those of the first.
  c_10:
    symbol: c_"10%"
    formula: qchisq(0.9, df)
    why: Only a large statistic counts against constant variance, so use the upper tail of chi-square.
  c_5:
    symbol: c_"5%"
    formula: qchisq(0.95, df)
    why: A stricter level needs a larger statistic.
  c_2:
    symbol: c_"2.5%"
    formula: qchisq(0.975, df)
    why: Continue along the same row of the table.
  c_1:
    symbol: c_"1%"
    formula: qchisq(0.99, df)
    why: This is the strictest level on offer.
  verdict:
    why: Constant variance is rejected at each level whose critical value the statistic exceeds.
    choose:
      at-1: {text: Reject at the 1% level., when: LM > c_1}
      at-2: {text: "Reject at 2.5%, but not at 1%.", when: c_2 < LM <= c_1}
      at-5: {text: "Reject at 5%, but not at 2.5%.", when: c_5 < LM <= c_2}
      at-10: {text: "Reject at 10%, but not at 5%.", when: c_10 < LM <= c_5}
      keep: {text: Do not reject at the 10% level., when: LM <= c_10}

ask:
  - {step: LM, prompt: Find the Breusch-Pagan statistic.}
  - step: verdict
    prompt: What does the Breusch-Pagan test conclude about the hypothesis of constant variance?
    ordered: true

lesson: The Breusch-Pagan test asks whether the squared residuals can be predicted.
