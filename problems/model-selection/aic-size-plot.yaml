format: 1
id: aic-size-plot
title: Reading AIC against model size
skills: [select.aic-bic-likelihood]
difficulty: 4

given:
  n: {from: 500, to: 1000, by: 50, is: count}
  d: [1, 2, 3, 4, 5, 6, 7]
  sizes: [1, 2, 3, 4, 5]
  # What each further predictor takes off -2 times the log-likelihood: ample, borderline, then slight.
  ladder:
    formula: >-
      join(rev(sort(runif(4, 8.5, 14))), runif(1, 4.2, 5.2), rev(sort(runif(5, 0, 1))))
  start: {from: 1, to: 5}
  level: {from: 450, to: 750}
  AIC: {formula: "level + 2*d - cumsum(join(0, ladder[start:start+5]))", round: 0, is: positive}

prefer:
  - sort(BIC)[2] > sort(BIC)[1] + 0.8 and sort(AIC)[2] > sort(AIC)[1]

text: |
  Logistic regressions for lapse are fitted to {n:,} policies, adding one predictor at a time. Each model has
  an intercept and one coefficient for each predictor. The plot labels each model with its AIC.

  {plot}

  For a model with $q$ parameters and maximised log-likelihood $ell$, use $AIC = -2 ell + 2 q$ and
  $BIC = -2 ell + q ln(n)$.

exhibits:
  plot:
    plot:
      - points: [d, AIC]
      - labels: [d, AIC, AIC]
    x: Number of predictors
    y: AIC

steps:
  d_AIC:
    formula: d[argmin(AIC)]
    why: AIC chooses the lowest point of the plot.
  l:
    symbol: ell
    formula: (d_AIC + 1) - min(AIC) / 2
    why: Strip out that model's penalty, counting the intercept, to recover its log-likelihood.
    mistakes:
      - formula: d_AIC - min(AIC) / 2
        says: The intercept is a parameter too.
      - formula: -min(AIC) / 2
        says: Take the penalty out of AIC before halving.
  c:
    formula: ln(n) - 2
    why: The two criteria measure fit alike. BIC just charges this much more for each parameter.
    mistakes:
      - formula: "0"
        says: That is the choice of AIC. BIC charges more for each parameter.
  BIC:
    formula: AIC + c * (d + 1)
    rows: d
    why: Adding the extra charge tilts the plot upwards to the right.
  best:
    symbol: d_BIC
    formula: d[argmin(BIC)]
    why: The tilt can move the lowest point to the left, but never to the right.

ask:
  - step: l
    prompt: Find the maximised log-likelihood of the model that AIC chooses, to one decimal.
    tolerance: 0.06
  - {step: best, prompt: How many predictors does BIC choose?, among: sizes, ordered: true}

lesson: BIC is AIC plus $ln(n) - 2$ for each parameter, so one can be found from the other without refitting.
