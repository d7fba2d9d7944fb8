format: 1
id: press-rating-factor
title: Whether a rating factor earns its place
skills: [cv.loocv-press]
difficulty: 5

given:
  territory: [A, B, C]
  n: {from: 3, to: 7, size: 3, distinct: true, is: count}
  m: {from: 20, to: 32, size: 3, distinct: true, symbol: bar(y), is: positive}
  v: {from: 8, to: 30, by: 2, size: 3, symbol: s^2, is: positive}

require:
  - all(n >= 2)

text: |
  Claim sizes in three territories are summarised below. Each sample variance has divisor $n - 1$.

  {summary}

  Two models are fitted by least squares. Model 0 has only an intercept. Model 1 adds territory as a
  categorical predictor. PRESS is the sum of the squared leave-one-out prediction errors.

exhibits:
  summary:
    table: {Territory: territory, Claims $n$: n, Mean: m, Sample variance: v}

steps:
  W:
    formula: (n - 1) * v
    rows: territory
    why: Model 1 fits each territory's own mean, so these are its sums of squared residuals.
  PRESS_1:
    is: positive
    formula: sum(W / (1 - 1 / n)^2)
    why: >-
      A claim has weight $1/n$ in its territory's mean, so that is its leverage. Each leave-one-out error is
      the residual over $1 - 1/n$.
    mistakes:
      - formula: sum(W)
        says: That is the residual sum of squares. Each residual must be divided by one minus its leverage.
      - formula: sum(W / (1 - 1 / n))
        says: Square $1 - h$ along with the residual.
  N:
    formula: sum(n)
    why: Model 0 pools all the claims.
  grand:
    symbol: hat(mu)
    formula: sum(n * m) / N
    why: It fits their overall mean.
  TSS:
    formula: sum(W) + sum(n * (m - grand)^2)
    why: Its residuals hold the variation within territories and the variation between them.
    mistakes:
      - formula: sum(W) + sum((m - grand)^2)
        says: Each territory's squared distance from the overall mean counts once for every claim in it.
  PRESS_0:
    is: positive
    formula: TSS / (1 - 1 / N)^2
    why: Now every claim has leverage $1/N$.
    mistakes:
      - formula: TSS
        says: Model 0 is cross-validated too. Leaving a claim out moves the overall mean away from it.
  ratio:
    is: positive
    formula: PRESS_1 / PRESS_0
    why: Territory improves the predictions only if this is below 1.

ask:
  - {step: PRESS_1, prompt: Find PRESS for model 1.}
  - {step: ratio, prompt: Find the ratio of model 1's PRESS to model 0's.}

lesson: Small classes have high leverage, so a factor that lowers the residuals can still raise PRESS.
