format: 1
lesson: measuring-fit
title: How well a line fits
skills: [ols.r-squared, ols.correlation, ols.fit-metrics, ols.fitted-vs-predicted]
requires: [fitting-a-line]
minutes: 12
readings: [Frees 2.1, Frees 2.3.1, Frees 2.5.1, ISLR 3.1.3]
practice:
  intercept-from-correlation: Correlation
  correlation-which-plot: Correlation
  correlation-and-fit-facts: Correlation
  holdout-r-squared: Scoring new data
  fit-metrics: The size of a typical miss
  rmse-from-mae: The size of a typical miss
  holdout-error-ratio: Scoring new data

terms:
  total sum of squares: The sum of the squared distances of the responses from their mean, written TSS.
  regression sum of squares: The sum of the squared distances of the fitted values from the mean of the responses.
  R-squared: The share of the total sum of squares that a fit removes, $1 - RSS/TSS$.
  sample correlation: A number from −1 to 1 that says how closely paired data follow a rising or falling line.
  mean absolute error: The average size of the residuals, ignoring their signs.
  root mean squared error: The square root of the average squared residual.

text:
  Is the line worth having?: |
    An insurer has fitted a line to {n} made-up fleets, to predict claim cost, in thousands, from the number
    of vans. An underwriter asks whether it is any better than quoting every fleet the average.

    Score both by their squared misses, and see how much of the average's score the line removes.

    {two_guesses}

  The share explained: |
    The mean's score is the **total sum of squares**, $TSS = sum((y_i - bar(y))^2)$. It is our $S_yy$ under
    another name. The line's score is RSS. The share removed is **R-squared**, also called the coefficient of
    determination:

    {r_squared}

    For the fleets it is {R2:.2}. We say that vans explain {R2:.0%} of the variation in cost.
    What counts as good depends on the field: a physical law may leave almost no noise, but claims leave plenty.

    The part removed is the **regression sum of squares**, $SS_reg = sum((hat(y)_i - bar(y))^2)$. To see why,
    split each $y_i - bar(y)$ into $hat(y)_i - bar(y)$ and the residual $e_i$. Square and add.

    For a least squares line with an intercept, $hat(y)_i - bar(y) = b_1 (x_i - bar(x))$. Fitting it made
    $sum((x_i - bar(x)) e_i) = 0$, so the cross products add to zero, and

    {split}

    So $R^2 = SS_reg/TSS$, and it lies between 0 and 1. Squaring each $b_1 (x_i - bar(x))$ and adding gives a
    short cut:

    {explained}

  Correlation: |
    The **sample correlation** $r$ is a covariance over the product of the standard deviations, as in probability,
    but worked out from data. The sample covariance is $S_xy/(n - 1)$. The sample variances have the same divisor, so
    it cancels:

    {correlation}

    It lies between −1 and 1, and the further it is from 0, the closer the points are to a line. It has no units, and
    is the same if you swap $x$ and $y$, or add a constant to either. Compare it with $b_1 = S_xy/S_xx$.
    The slope is the correlation, put back into the units of the data by the two sample standard deviations:

    {slope}

    Now square $r$. The result is $S_xy^2/S_xx$ over $S_yy$, which is $SS_reg/TSS$. So, with one predictor,

    {squared_correlation}

    The sign of $r$ is that of the slope. For the fleets, $r = {r:.2}$.

    {loosening}

  The size of a typical miss: |
    A share does not say how many thousands a quote will miss by. Two measures do, in the response's own
    units. The **mean absolute error** averages the sizes of the residuals:

    {mae}

    The **root mean squared error** averages their squares, and takes the root:

    {rmse}

    For the fleets, MAE is {MAE:.1} and RMSE is {RMSE:.1}. Squaring gives large misses more weight, so RMSE is
    never the smaller.

    These two, and $R^2 = 1 - RSS/TSS$, can score any equation on any data. Start by listing the residuals.

    {worked}

    {finish}

  Scoring new data: |
    A line was chosen to suit its own data, so its scores there tend to flatter it. For a fair test, hold some
    observations out of the fit. Predict them without refitting, and put those misses in place of the residuals.
    Then $n$ and TSS come from the held-out observations too.

  Traps, and how the exam asks: |
    - The ratio $RSS/TSS$ is the share left unexplained. Take it from 1.
    - $R^2$ hides the sign of $r$. Take the sign from the slope.
    - A correlation measures only a straight-line link. A perfect U shape can have $r = 0$.
    - A change of units changes the slope, but not $r$ or $R^2$.
    - Some books write SSR for the regression sum and others for the residual sum. Read the question's words.
    - An equation that was not fitted to these data can do worse than their mean. Then $R^2$ is negative.

    Expect to be given some of the sums of squares, the slope and the correlation, and asked for another.

formulas:
  r_squared:
    caption: Coefficient of determination
    maths: R^2 = 1 - RSS / TSS
    where: RSS is the residual sum of squares and TSS the total.
    problem: fit-metrics
    equals: R2
  split:
    caption: Total sum of squares, in its parts
    maths: TSS = SS_reg + RSS
    where: The fit is by least squares, with an intercept. $SS_reg$ is the regression sum of squares.
  explained:
    caption: Regression sum of squares of a line
    maths: SS_reg = b_1^2 S_xx = S_xy^2 / S_xx
  correlation:
    caption: Sample correlation
    maths: r = S_xy / sqrt(S_xx S_yy)
  slope:
    caption: Slope of a line, from the correlation
    maths: b_1 = r s_y / s_x
  squared_correlation:
    caption: Coefficient of determination, from a correlation
    maths: R^2 = r^2
    where: $r$ is the correlation of $y$ with $x$ for a line, or of $y$ with its fitted values for several predictors.
  mae:
    caption: Mean absolute error of a fit
    maths: MAE = sum(abs(e_i)) / n
    problem: fit-metrics
    equals: MAE
    with: {e_i: resid}
  rmse:
    caption: Root mean squared error of a fit
    maths: RMSE = sqrt(RSS / n)
    problem: fit-metrics
    equals: RMSE

examples:
  worked: {problem: fit-metrics, seed: 1, parts: [b, c]}
  finish: {problem: fit-metrics, seed: 2, parts: d, leave: 2}

figures:
  two_guesses:
    show: [from_mean, from_line]
    caption: The squared misses add to {TSS:,.0} about the average, and to {RSS:,.0} about the line.
  loosening:
    show: cloud
    controls:
      stretch: {label: Multiple of each residual, from: 0, to: 3, by: 0.25}
    states: [{stretch: 0.5}, {stretch: 2}]
    caption: >-
      The fleets, with each residual multiplied by {stretch}. The line stays the same, while $r = {moved_r:.2}$
      and $R^2 = {moved_R2:.2}$. They measure how tight the cloud is.

exhibits:
  from_mean:
    plot:
      - segments: [x, y, x, mean(y)]
      - points: [x, y]
      - {line: [ends, mean(y)], name: Average}
    x: Vans
    y: Claim cost
  from_line:
    plot:
      - segments: [x, y, x, fitted]
      - points: [x, y]
      - {line: [ends, b0 + b1 * ends], name: Line}
    x: Vans
    y: Claim cost
  cloud:
    plot:
      - points: [x, moved]
      - line: [ends, b0 + b1 * ends]
      - extent: [5, 41, -35, 150]
    x: Vans
    y: Claim cost

given:
  x: {file: fleets.csv, column: vans}
  y: {file: fleets.csv, column: cost}
  stretch: 0.5

values:
  n: len(x)
  r: cor(x, y)
  b1: r * sd(y) / sd(x)
  b0: mean(y) - b1 * mean(x)
  fitted: b0 + b1 * x
  ends: "[min(x), max(x)]"
  TSS: sum((y - mean(y))^2)
  RSS: sum((y - fitted)^2)
  R2: 1 - RSS / TSS
  MAE: mean(abs(y - fitted))
  RMSE: sqrt(RSS / n)
  moved: fitted + stretch * (y - fitted)
  moved_r: cor(x, moved)
  moved_R2: moved_r^2
