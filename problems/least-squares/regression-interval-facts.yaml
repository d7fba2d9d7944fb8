format: 2
id: regression-interval-facts
title: Confidence intervals and prediction intervals
skills: [ols.interval-concepts]
difficulty: 3

about: the usual intervals in a normal linear regression with an intercept

claims:
  - fact: >-
      At the same level and predictor values, the prediction interval is wider than the confidence
      interval for the mean.
    myth: >-
      At the same level and predictor values, the confidence interval for the mean is wider than the prediction
      interval.
    why: The prediction variance is the variance of the fitted mean plus $sigma^2$, wherever the point lies.
    apart: [extra]
  - fact: >-
      At given predictor values, the prediction interval and the confidence interval for the mean have
      the same centre.
    myth: >-
      At given predictor values, the prediction interval is centred above the confidence interval for
      the mean.
    why: A new error has mean zero, so both intervals are centred on the fitted value.
  - fact: In simple regression, the prediction interval is narrowest at the sample mean of the predictor.
    myth: In simple regression, the prediction interval has the same width at all values of the predictor.
    why: The error variance is constant, but error in the slope adds a term that grows with $(x - bar(x))^2$.
    apart: [centre]
  - fact: >-
      In simple regression, confidence intervals for the mean are equally wide at equal distances either
      side of $bar(x)$.
    myth: >-
      In simple regression, the confidence interval for the mean is always narrowest at $x = 0$, where
      the slope has no effect.
    why: The line pivots about the point of means, so the width depends on $x$ only through $(x - bar(x))^2$.
    why_not: >-
      The line pivots about the point of means, so the interval is narrowest at $bar(x)$. At $x = 0$ the
      slope's error still counts, through the intercept.
    apart: [centre]
  - fact: As a random sample grows, the width of a 95% prediction interval tends to about $3.92 sigma$.
    myth: As a random sample grows without limit, the width of a 95% prediction interval tends to zero.
    why: More data remove the error in the coefficients, but the new observation keeps its own error.
    apart: [extra]
  - fact: >-
      A 95% confidence interval for the mean response can hold far fewer than 95% of new responses at
      that point.
    myth: >-
      A 95% confidence interval for the mean response can be expected to hold 95% of new responses at that
      point.
    why: >-
      That interval aims at the mean. Single responses scatter about the mean, and need a prediction
      interval.
    apart: [target]
  - fact: A range for next year's cost of one particular policy calls for a prediction interval.
    myth: A range for the expected cost of all policies with given features calls for a prediction interval.
    why: >-
      One outcome needs a prediction interval. An expected value is a parameter, and needs a confidence
      interval.
    apart: [target]
  - fact: For the same fit and point, a 99% prediction interval always contains the 95% prediction interval.
    myth: For the same fit and point, a 95% prediction interval always contains the 99% prediction interval.
    why: >-
      Higher confidence needs a larger t multiplier, about the same centre and with the same standard
      error.
  - fact: >-
      With $n$, $s$ and $bar(x)$ unchanged, a wider spread of $x$ narrows the confidence interval for a
      simple regression slope.
    myth: >-
      With $n$, $s$ and $bar(x)$ unchanged, a wider spread of $x$ widens the confidence interval for a
      simple regression slope.
    why: The slope's standard error is $s/sqrt(S_xx)$. Points far apart fix the tilt of a line more firmly.
  - fact: >-
      A prediction interval allows for both the error in the estimated coefficients and the new
      observation's own error.
    myth: >-
      A prediction interval allows for both the chance that the model has the wrong form and the new observation's own error.
    why: >-
      It covers estimation error and new noise, and both are worked out on the assumption that the model
      is right.
    apart: [extra]
  - fact: The prediction interval relies on normal errors even when the sample is very large.
    myth: >-
      The prediction interval is valid even for non-normal errors when the sample is very large.
    why: Averaging makes the fitted mean nearly normal, but the one new error is not averaged with anything.
  - fact: >-
      A coefficient's 95% confidence interval excludes zero exactly when its two-sided t test rejects
      zero at 5%.
    myth: >-
      A coefficient's 95% confidence interval can include zero although its two-sided t test rejects
      zero at 5%.
    why: Both compare the estimate's distance from zero with the same t value times the same standard error.
  - fact: >-
      In multiple regression, a point can have a wide interval for its mean although each predictor is
      within its observed range.
    myth: >-
      In multiple regression, the width of the interval for the mean is unaffected by correlation
      between the predictors.
    why: >-
      The width depends on $x'(X'X)^(-1) x$, which is large for a combination that goes against the
      correlations in the data.

ask:
  - claims: any
    hints: >-
      Write down the variance behind each kind of interval. Which terms come from estimating the
      coefficients, and which from one new response?

lesson: >-
  A confidence interval covers error in the fit. A prediction interval adds the noise in one new
  response.
