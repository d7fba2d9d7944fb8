format: 1
lesson: residual-plots
title: What residual plots show
skills: [diag.residual-plots, diag.qq-plot]
requires: [least-squares-guarantees, logs-and-powers]
minutes: 12
readings: [Frees 2.6, Frees 5.3, ISLR 3.3.3, Hogg 4.4]
practice:
  residual-plot: Bends, funnels and stray points
  residuals-in-time: Residuals in time order
  qq-plot-shape: Are the errors normal?
  qq-which-plot: Are the errors normal?
  qq-point: Are the errors normal?
  residual-analysis-facts: Bends, funnels and stray points
  residuals-from-scatter: Bends, funnels and stray points
  explain-a-residual-plot: Bends, funnels and stray points

terms:
  residual plot: A plot of residuals against fitted values, a predictor or time, which should show no pattern.
  heteroscedasticity: Error variances that differ from one observation to another.
  outlier: An observation whose response is far from what the model predicts for it.
  serial correlation: Correlation between errors that are close together in time.
  sample quantile: The value below which a given share of the sample lies.
  QQ plot: A plot of sorted data against a distribution's quantiles, which is straight if the shapes match.

text:
  Can I trust this fit?: |
    An insurer covers {n} hotels, in a made-up data set. A line for annual claim cost, in thousands, on the number
    of rooms has $R^2 = {r2:.2}$. Can we trust its tests and intervals too?

    They rest on assumptions about the errors, which we cannot see. But the residuals stand in for them. A
    **residual plot** takes away the fitted line, so that the eye can study what is left.

    {first_look}

    If the model is sound, only noise is left. Any pattern is something that the model has missed.

  Bends, funnels and stray points: |
    Plot the residuals against the fitted values. A sound model leaves a level band round zero, of even width.
    Look for three faults.

    - A bend, like a U or an arch. The mean response is not linear in the predictor. Try a log or a squared term.
    - A funnel, opening either way. The error variance changes with the mean. Unequal variances are called
      **heteroscedasticity**, and equal ones homoscedasticity. One cure, taught later, is to weight the
      observations, so that the noisy ones count for less.
    - A lone point, far outside the band. That is an **outlier**: a response far from what the model predicts.
      Check the record. If it is right, the model may lack a predictor.

    {patterns}

    Plot the residuals against any predictor that you left out, too. A trend there is a reason to put it in. A
    correlation alone would miss a U shape.

    {worked}

  Residuals in time order: |
    Data recorded at regular times are a time series. Plot their residuals in time order. Independent errors change
    sign at about half of the steps. Correlation between errors that are close in time is
    **serial correlation**.

    {in_time}

    - Long runs on one side of zero show positive correlation, and ISLR calls them tracking. Each observation then
      partly repeats the last, and the usual standard errors tend to be too small.
    - A zigzag, with a change of sign at nearly every step, shows negative correlation.
    - A spike at every fourth quarter shows a seasonal effect. Give that quarter an indicator variable.
    - A funnel shows a variance that rises or falls over time.

    Standard errors that are too small make intervals too narrow and p-values too low. At the extreme, entering
    every row twice adds no information, yet divides the standard errors by about $sqrt(2)$. Errors can be
    correlated without time too, as within a household.

  Are the errors normal?: |
    A **sample quantile** is the value below which a given share of the sample lies. The median is the 50%
    quantile, and the quartiles cut off the lowest and highest quarters. A normal **QQ plot**, or
    quantile-quantile plot, sets the residuals' quantiles against a normal's:

    1. Sort the $n$ residuals. The $i$th smallest is the sample quantile for a share of about $i/(n + 1)$.
    2. Find the standard normal quantile for each share. These are the theoretical quantiles.
    3. Plot the sample quantiles up the page, and the theoretical ones across.
    4. Add a line through two points: the sample's lower quartile against the normal's, and the same for the upper.

    Those shares follow Hogg, the statistics textbook by Hogg, McKean and Craig. Software may use slightly different
    ones.

    Normal residuals follow the line. Skewed ones have one tail longer than the other, and curve away from it.
    The long tail names the skew: "skewed to the right" means a long right tail.
    The histogram below counts some made-up residuals in bands of equal width.

    {skew}

    Read one end at a time. Above the line at the right, the highest residuals are more extreme than a normal's.
    At the left, more extreme means *below* the line.

    - A long right tail puts both ends above the line. A long left tail puts both below.
    - Heavy tails, with more extremes on both sides, put the left end below and the right end above.
    - Light tails put the left end above and the right end below.

    {tails}

    {finish}

  Traps, and how the exam asks: |
    - With an intercept, residuals have no linear trend against the fitted values. Least squares rules it out.
    - Do not plot residuals against the responses. Those are correlated even in a sound model.
    - The large residuals at a funnel's wide end are not outliers.
    - Check a QQ plot's axes. If the data run across the page, above and below swap.

    Expect to match a plot to the fault that it shows, or to its cure.

examples:
  worked: {problem: residual-plot, seed: 1}
  finish: {problem: qq-plot-shape, seed: 4, leave: 1}

figures:
  first_look:
    show: [fit, left]
    caption: The line runs through the middle of the data, but it misses the large hotels by more than the small.
  patterns:
    show: [sound, bent]
    caption: Simulated residuals from a sound model, and from a straight line fitted to a curve.
  in_time:
    show: [runs, zigzag]
    caption: Simulated residuals with positive serial correlation, and with negative.
  skew:
    show: [counts, quantiles]
    controls:
      lean: {label: Skew, from: -0.6, to: 0.6, by: 0.1}
    states: [{lean: 0.6}, {lean: 0}]
    caption:
      - {when: lean > 0.05, text: "The right tail is the longer. Both ends of the QQ plot lie above the line."}
      - {when: abs(lean) < 0.05, text: "These residuals were made to be normal. The QQ plot follows the line."}
      - {when: lean < -0.05, text: "The left tail is the longer. Both ends of the QQ plot lie below the line."}
  tails:
    show: [heavy_tails, light_tails]
    caption: Heavy tails make the ends steeper than the line. Light tails make them flatter.

exhibits:
  fit:
    plot:
      - points: [rooms, cost]
      - line: [rooms, fitted]
    x: Rooms
    y: Claim cost
  left:
    plot:
      - hline: 0
      - points: [fitted, cost - fitted]
    x: Fitted value
    y: Residual
  sound:
    plot:
      - hline: 0
      - points: [rank, noise - mean(noise)]
      - extent: [0, m, -4, 4]
    title: A level band
    x: Fitted value
    y: Residual
  bent:
    plot:
      - hline: 0
      - points: [rank, bend - mean(bend)]
      - extent: [0, m, -4, 4]
    title: A bend
    x: Fitted value
    y: Residual
  runs:
    plot:
      - hline: 0
      - stems: [quarter, slow - mean(slow)]
    title: Long runs
    x: Quarter
    y: Residual
  zigzag:
    plot:
      - hline: 0
      - stems: [quarter, fast - mean(fast)]
    title: A zigzag
    x: Quarter
    y: Residual
  counts:
    plot:
      - histogram: [skewed, "seq(-4.5, 4.5, 0.5)"]
      - extent: [-4.5, 4.5, 0, 20]
    x: Residual
    y: Count
  quantiles:
    plot:
      - line: [ends, mean(quartiles) + ends * sum(diff(quartiles)) / (2 * upper)]
      - points: [z, skewed]
      - extent: [-2.5, 2.5, -4, 4]
    x: Theoretical quantiles
    y: Sample quantiles
  heavy_tails:
    plot:
      - line: [ends, ends * sinh(upper) / upper]
      - points: [z, sinh(z)]
    title: Heavy tails
    x: Theoretical quantiles
    y: Sample quantiles
  light_tails:
    plot:
      - line: [ends, ends / upper]
      - points: [z, 4 * pnorm(z) - 2]
    title: Light tails
    x: Theoretical quantiles
    y: Sample quantiles

seed: 1
given:
  rooms: {file: hotels.csv, column: rooms}
  cost: {file: hotels.csv, column: cost}
  m: 60
  lean: 0.6
  noise: {formula: "runif(m, -1.2, 1.2) + runif(m, -0.5, 0.5)"}
  shocks: {formula: "rnorm(32, 0, 1)"}

values:
  n: len(cost)
  r2: cor(rooms, cost)^2
  fitted: cbind(1, rooms) @ lstsq(cbind(1, rooms), cost)
  rank: "1:m"
  bend: 0.7 * noise + 16 * (rank / m - 0.5)^2
  quarter: "1:32"
  slow: recur(0, 0.9, shocks)
  fast: recur(0, -0.6, shocks) + 2 * (-1)^quarter
  z: qnorm(rank / (m + 1))
  upper: qnorm(0.75)
  ends: "[-2.3, 2.3]"
  raw: if(abs(lean) < 0.05, z, sign(lean) * exp(lean * z))
  skewed: (raw - mean(raw)) / sd(raw)
  quartiles: "[quantile(skewed, 0.25), quantile(skewed, 0.75)]"
