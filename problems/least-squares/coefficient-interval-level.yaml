format: 1
id: coefficient-interval-level
title: From one confidence interval to another
skills: [ols.ci-coefficient]
difficulty: 3

given:
  n: {from: 12, to: 20, is: count}
  k: {from: 3, to: 5, is: count}
  L: {from: 0.4, to: 2.4, by: 0.1}
  width: {from: 3, to: 7, by: 0.2}
  U: {formula: L + width, round: 1}
  c: {one_of: [3, 4, 5, 10], is: positive}
  levels:
    one_of:
      - {new: 0.99, old: 0.9}
      - {new: 0.9, old: 0.99}
      - {new: 0.98, old: 0.95}
      - {new: 0.8, old: 0.95}

require:
  - U > L and n > k + 1

text: |
  Home claim cost is regressed on {k} predictors and an intercept, using {n} observations. The errors
  are normal. One predictor is roof age in years, and it enters through a single linear term. The
  usual {old:%} confidence interval for its coefficient runs from {L} to {U}.

steps:
  b:
    formula: (L + U) / 2
    why: The interval is symmetric about the estimate.
  df:
    formula: n - k - 1
    why: Each slope and the intercept use one degree of freedom.
  t_old:
    formula: qt((1 + old) / 2, df)
    why: This multiplier built the stated interval.
  se:
    symbol: SE
    is: positive
    formula: (U - L) / (2 * t_old)
    why: The interval reaches that many standard errors to each side of the estimate.
    mistakes:
      - formula: (U - L) / t_old
        says: The margin of error is half of the interval's width.
      - formula: (U - L) / (2 * qnorm((1 + old) / 2))
        says: The error variance was estimated, so the interval used a t value and not a normal one.
  t_new:
    formula: qt((1 + new) / 2, df)
    why: A new confidence level changes only the multiplier.
    mistakes:
      - formula: qt(new, df)
        says: That puts all the excluded probability in one tail. Split it between the two.
  upper:
    formula: c * (b + t_new * se)
    why: A gap of {c} years multiplies the estimate and its standard error alike.
    mistakes:
      - formula: c * b + t_new * se
        says: The standard error must be multiplied by the number of years too.

ask:
  - {step: se, prompt: Find the standard error of the coefficient of roof age.}
  - step: upper
    prompt: >-
      Two homes differ only in that one roof is {c} years older. Find the upper end of the two-sided
      {new:%} confidence interval for how much higher that home's expected cost is.

lesson: An interval gives back its estimate and standard error, and any other interval follows from them.
