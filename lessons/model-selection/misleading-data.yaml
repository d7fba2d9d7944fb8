format: 1
lesson: misleading-data
title: When the data mislead
skills: [select.data-pitfalls]
requires: [too-few-or-too-many, prediction-intervals]
minutes: 11
readings: [Frees 6.1, Frees 6.3]
practice:
  interpreting-results-facts: Does the predictor cause the response?
  data-pitfall-facts: Would more data help?
  noisy-predictor-slope: Does the predictor cause the response?

terms:
  censoring: A case is in the data, but its value is known only to lie beyond some limit.
  truncation: A case whose value lies beyond some limit is missing from the data altogether.
  sampling frame: The list from which a sample is drawn.
  extrapolation: Predicting outside the range of the predictors in the data.
  missing at random: Missing for a reason that is unrelated to the values in the data.
  observational data: Data in which the predictors were recorded as found, and not assigned by an experimenter.
  endogeneity: Correlation between a predictor and the error term, which biases least squares even in large samples.

text:
  Would more data help?: |
    We want to know how losses grow with floor area at {n} made-up shops. But suppose that our file holds only what
    was paid, and each policy has an annual limit. Can a regression on those payments find the answer?

    {capped}

    The limit cuts most from the large shops, and pulls that end of the line down. A million records would give much
    the same wrong slope, with a smaller standard error.

    More data cure noise. They do not cure a flaw in how the data were gathered. So ask how each record came to be in
    the file, and what is known of those that did not.

  Values that are cut off or missing: |
    A loss known only to have exceeded the limit is an example of **censoring**. The case is in the data, but its value
    is only partly known. Treating capped responses as exact tends to flatten the line.

    A loss below a deductible may never be reported. That is **truncation**: the case is missing altogether, and we do
    not even know how many there were. It is usually the more serious of the two.

    Records can also have gaps. Frees calls values **missing at random** when the reason is unrelated to the values
    in the data. Dropping those records leaves a smaller random sample, which costs precision but causes no bias.

    It is different if the largest responses are the likeliest to be missing. Selecting on the response selects on
    the error. The errors that remain no longer average zero, and the slopes can be biased.

    You may impute a missing value, which means filling it in with an estimate. But a fitted value put in for a
    response adds a degree of freedom and no residual. Treated as data, it makes the error variance look too small.

  Cases that you never saw: |
    The **sampling frame** is the list from which the sample is drawn. If it omits part of the population, the whole
    group that you care about, the result is sampling frame error. A larger sample only describes the list more
    precisely. An insurer's own book is such a list. People who expect to claim are keener to buy, which is called
    adverse selection.

    **Extrapolation** is predicting outside the range of the data. A high $R^2$ within that range says nothing about
    the shape beyond it.

    {beyond}

    A prediction interval does widen far from the data. But that allows only for error in the coefficients. It still
    assumes that the fitted form is right. A narrow range has a second cost, which is a larger standard error for
    the slope.

  Does the predictor cause the response?: |
    In **observational data**, nobody assigned the predictors. Shops chose whether to fit alarms. An alarm is the
    treatment, the measure whose effect we want to know. If shops with alarms claim less, there are three
    explanations besides chance:

    - Alarms prevent losses.
    - A common cause is at work: careful owners both fit alarms and lock up. This is called confounding.
    - The effect runs the other way: shops with few losses can afford alarms.

    A small p-value speaks only against chance, and in a very large sample even a trivial effect can have one. To
    claim a cause, you need an association, the right order in time, and either an established mechanism or grounds for
    ruling out the rival explanations.

    The last two explanations are cases of **endogeneity**: the predictor is correlated with the error term. Least
    squares credits an endogenous predictor with the part of the error that moves with it, however large the sample.
    A predictor that is free of this fault is called exogenous.

    Random error in measuring a predictor causes endogeneity too. Independent noise adds to the predictor's variance,
    but not to its covariance with the response. A line's slope is that covariance over that variance, so it shrinks
    towards zero.

    The surest cure for confounding is to *assign* the alarms at random. They are then independent of all the shops'
    earlier traits, measured or not. *Sampling* shops at random only makes the data representative.

    For each statement below, ask how the data were gathered, and what that does to the fit.

    {worked}

    {finish}

  Traps, and how the exam asks: |
    - A censored case is counted, but not fully measured. A truncated case is not even counted.
    - Random sampling does not remove confounding. Random assignment does.
    - A significant slope need not be causal. Nor need it be large enough to matter in money, which Frees calls
      substantive significance.

    Expect a short story whose flaw you must name, or statements about which flaws cause bias.

examples:
  worked: {problem: data-pitfall-facts, seed: 1}
  finish: {problem: data-pitfall-facts, seed: 2, leave: 1}

figures:
  capped:
    show: payments
    controls:
      limit: {label: Policy limit, from: 30, to: 80, by: 5}
    states: [{limit: 50}]
    caption: >-
      The points are the payments under a limit of {limit} thousand. The line through them has slope {c[2]:.1}. The
      line through the full losses has slope {b[2]:.1}.
  beyond:
    show: two_fits
    caption: A line and a curve fit the shops about equally well. For a much larger shop, they are far apart.

exhibits:
  payments:
    plot:
      - points: [area, paid]
      - {line: [ends, "b[1] + b[2] * ends"], name: Losses}
      - {line: [ends, "c[1] + c[2] * ends"], name: Paid}
      - extent: [1, 8, 0, 90]
    x: Area, in hundreds of square metres
    y: Annual amount
  two_fits:
    plot:
      - points: [area, cost]
      - {line: [grid, "b[1] + b[2] * grid"], name: Line}
      - {line: [grid, "a[1] + a[2] * ln(grid)"], name: Curve}
    x: Area, in hundreds of square metres
    y: Annual loss

given:
  area: {file: shops.csv, column: area}
  cost: {file: shops.csv, column: cost}
  limit: 50

values:
  n: len(cost)
  X: cbind(1, area)
  b: lstsq(X, cost)
  a: lstsq(cbind(1, ln(area)), cost)
  ends: "[1, 8]"
  grid: seq(1.25, 20, 0.25)
  paid: if(cost > limit, limit, cost)
  c: lstsq(X, paid)
