format: 1
lesson: plots-of-data-and-fit
title: Looking at the data, and at the fit
skills: [elm.eda-plots, elm.marginal-model-plot]
requires: [sorted-samples, testing-a-mean, residual-plots, poisson-regression]
minutes: 12
readings: [Hogg 4.4, Dobson 2.3, Larsen]
practice:
  marginal-plot-pick: Laying the model over the data
  histogram-above-mean: What does a typical claim cost?
  box-plot-whisker: Box plots
  box-plots-by-clinic: Box plots
  marginal-model-plots: Laying the model over the data
  marginal-plot-gap: Laying the model over the data

terms:
  histogram: A plot that cuts a variable's range into bins, with a bar whose area shows each bin's share of the data.
  box plot: A plot with a box between the quartiles, a line at the median, and whiskers towards the extremes.
  interquartile range: The upper quartile less the lower quartile, which is the spread of the middle half of the data.
  marginal model plot: A plot that compares the average response with the average fitted value along one variable.

text:
  What does a typical claim cost?: |
    An insurer's {n} made-up injury claims cost {average:.1} thousand on average. Is that a typical claim? And could a
    normal distribution describe them? Look before you model.

    A **histogram** cuts the range into bins, and draws a bar for the number of claims in each.

    {shape}

    The long tail is on the right, so the costs are skewed to the right. A few large claims pull the mean above the
    median of {middle:.1}, and only {above:.0%} of the claims exceed the mean. A skewed distribution, such as a gamma,
    would suit them better than a normal.

    Often the bars are all that you have. Then treat each bin's claims as spread evenly across it. With $f$ claims in a
    bin whose midpoint is $m$, and $n$ claims in all,

    {mean}

    For the median, add the counts from the left until you reach $n/2$. Say that this happens in a bin that starts at
    $a$, has width $w$ and holds $f$ claims, with $c$ claims below it. Go far enough in to collect the rest:

    {median}

    In the same way, a value that is a third of the way across a bin has two thirds of that bin's claims above it.

    {worked}

  Box plots: |
    To compare several groups, we need a smaller picture. The lower and upper quartiles, $Q_1$ and $Q_3$, cut off the
    lowest and highest quarters of the data. The gap between them is the **interquartile range**, or IQR. To draw a
    **box plot**:

    1. Draw a box from $Q_1$ to $Q_3$, with a line at the median.
    2. Imagine a fence {reach} box lengths beyond each end of the box.
    3. Draw a whisker from each end to the furthest observation inside its fence.
    4. Mark each observation beyond a fence as a possible outlier.

    {upper}

    {lower}

    Our costs have quartiles of {Q1} and {Q3}, so the upper fence is at {fence:.1}. There are {beyond} claims beyond it.

    {boxed}

    Read skew from the two sides of the median. If the box, the whisker and the outliers reach further on the low side,
    the data are skewed to the left. Where the box sits on the axis says nothing about skew.

    Taking logs keeps the claims in order, so the new quartiles are the logs of the old (or nearly, if interpolated).
    But it changes distances. To see which costs the plot of logs marks as outliers, take the logs of the quartiles,
    find the fence on that scale, and exponentiate it.

    {finish}

    Sorted values also give a confidence interval for the population's percentile $x_p$, for any continuous population.
    Each of the $n$ values is below $x_p$ with chance $p$, so the number below it is binomial. The $i$th and $j$th
    smallest, $Y_i$ and $Y_j$, enclose it when that number is from $i$ to $j - 1$. So the confidence level is

    {enclosed}

    For our median, ranks {low_rank} and {high_rank} give an interval from {low_end} to {high_end}, at {level:.1%}.

  Laying the model over the data: |
    A scatter plot has a point for each observation, with a predictor across and the response up. Look for its
    direction, any bend, any change in spread, and stray points. Here are the claimants' visits to a clinic.

    {scatter}

    Suppose that we fit a Poisson regression with a log link and a linear term in age. A **marginal model plot** checks
    it on the response's own scale.

    1. Put one predictor, or the linear predictor, on the horizontal axis.
    2. Average the observed responses at each value, or in narrow bands, or with a smooth curve.
    3. Average the fitted values in exactly the same way, and draw both.

    "Marginal" means that any other predictors are averaged over, not held fixed. If the model for the mean is right,
    the two sets of averages agree, apart from noise. The same steps serve when each observation is not a claimant but a
    rating cell: the policies that share one combination of the predictors' values.

    {marginal}

    Judge the gap between the points and the line, at both ends and in the middle.

    - Points above at both ends, and below in the middle: add the predictor's square, and expect a positive coefficient.
    - Points below at both ends, and above in the middle: add its square, and expect a negative coefficient.
    - Points above at one end, and below at the other: the model has the wrong slope along this variable.
    - Points that follow the line: no change is needed, even if both curve. A log link bends a correct fit too.

  Traps, and how the exam asks: |
    - Skew is named for the long tail, not for the side with the peak.
    - If bins differ in width, a bar's area must show its share. Compare areas, not heights.
    - A box plot shows the median, not the mean. A whisker ends at an observation, not at the fence.
    - Hogg's quartiles are at ranks $(n + 1)/4$ and $3 (n + 1)/4$. Hogg rounds a fractional rank down, and gives
      interpolation as an alternative. We interpolate. Software may differ a little.
    - A point beyond a fence need not be an error. Skewed claims often have several.

    Expect a plot to read, and a choice of statements about its shape or about what the model lacks.

formulas:
  mean:
    caption: Mean from a histogram
    maths: bar(x) = sum(f m) / n
    where: A bin has count $f$ and midpoint $m$.
    problem: histogram-above-mean
    equals: x_bar
    with: {f: heights, m: mid}
  median:
    caption: Median from a histogram
    maths: '"median" = a + w * (n/2 - c) / f'
    where: The median's bin starts at $a$, has width $w$ and count $f$, and has $c$ observations below it.
    problem: histogram-above-mean
    equals: middle
    with: {a: start, c: before, f: inside}
  upper:
    caption: Upper limit for outliers in a box plot
    maths: '"upper fence" = Q_3 + 1.5 (Q_3 - Q_1)'
    problem: box-plots-by-clinic
    equals: ln(limit)
    with: {Q_3: ln(right_end), Q_1: ln(left_end)}
  lower:
    caption: Lower limit for outliers in a box plot
    maths: '"lower fence" = Q_1 - 1.5 (Q_3 - Q_1)'
  enclosed:
    caption: Confidence level of two order statistics for the percentile at level $p$
    maths: '"level" = sum(binomial(n, k) p^k (1 - p)^(n - k) for k in i:j-1)'
    where: The interval runs from the $i$th to the $j$th smallest of $n$ values.

examples:
  worked: {problem: histogram-above-mean, seed: 1, parts: a}
  finish: {problem: box-plots-by-clinic, seed: 1, parts: b, leave: 1}

figures:
  shape:
    show: costs
    caption: Most claims are small, and a few are several times as large. The vertical line is the mean.
  boxed:
    show: [box, log_box]
    caption: The costs reach much further above the median than below it. Their logs are far more symmetric.
  scatter:
    show: by_age
    caption: Visits rise with age at first, and then level off or fall.
  marginal:
    show: averages
    controls:
      degree: {label: Highest power of age, from: 1, to: 2, by: 1}
    states: [{degree: 1}, {degree: 2}]
    caption:
      - The points are the mean visits in five-year bands of age, and the line joins the mean fitted values.
      - {when: degree = 1, text: "With age alone, the points are below the line at both ends, and mostly above between."}
      - {when: degree = 2, text: "With age squared as well, at a negative coefficient, the line follows the points."}

exhibits:
  costs:
    plot:
      - histogram: [cost, "seq(0, 40, 5)"]
      - vline: average
    x: Cost, in thousands
    y: Claims
  box:
    plot:
      - boxes: [cost, 'rep("Claims", n)']
    x: Cost, in thousands
  log_box:
    plot:
      - boxes: [ln(cost), 'rep("Claims", n)']
    x: Log of cost
  by_age:
    plot:
      - points: [age, visits]
    x: Age
    y: Visits
  averages:
    plot:
      - line: [centres, modelled]
      - points: [centres, observed]
      - extent: [20, 65, 0, 16]
    x: Age
    y: Mean visits

given:
  cost: {file: injuries.csv, column: cost}
  age: {file: injuries.csv, column: age}
  visits: {file: injuries.csv, column: visits}
  squared: {formula: age^2}
  straight: {model: visits ~ age, family: poisson}
  bent: {model: visits ~ age + squared, family: poisson}
  reach: 1.5
  low_rank: 23
  degree: 1

values:
  n: len(cost)
  average: mean(cost)
  middle: median(cost)
  above: mean(cost > average)
  Q1: quantile(cost, 0.25)
  Q3: quantile(cost, 0.75)
  fence: Q3 + reach * (Q3 - Q1)
  beyond: sum(cost > fence)
  high_rank: n + 1 - low_rank
  low_end: sort(cost)[low_rank]
  high_end: sort(cost)[high_rank]
  level: sum(binomial(n, k) for k in low_rank:high_rank-1) / 2^n
  centres: seq(22, 62, 5)
  averaging: "[(abs(age - c) <= 2) / sum(abs(age - c) <= 2) for c in centres]"
  observed: averaging @ visits
  both: '[averaging @ field(straight, "fitted"), averaging @ field(bent, "fitted")]'
  modelled: both[degree]
