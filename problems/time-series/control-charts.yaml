format: 2
id: control-charts
title: Control charts for settlement times
skills: [ts.stationarity]
difficulty: 3

setup:
  onset: {from: 9, to: 12}
  late: {formula: week >= onset}
  # Bounded noise keeps every point well clear of the limits.
  centre: {formula: "rise * late + runif(15, -1.7, 1.7) * if(late and rise != 0, 0.5, 1)"}
  least: {formula: min(x_bar), round: 1}
  most: {formula: max(x_bar), round: 1}
  widest: {formula: max(R)}

given:
  change:
    read_from: means
    one_of:
      - {state: stable, rise: 0, stretch: 1}
      - {state: higher, rise: 5.3, stretch: 1}
      - {state: lower, rise: -5.3, stretch: 1}
      - {state: wider, rise: 0, stretch: 3.2}
      - {state: both, rise: 5.3, stretch: 3.2}
  mu: {from: 35, to: 60, is: positive}
  sigma: {from: 4, to: 7, by: 0.5, is: positive}
  n: {value: 5, settable: false}
  week: {formula: "1:15"}
  x_bar: {formula: mu + centre * sigma / sqrt(n), round: 1, is: positive, settable: false}
  R:
    formula: sigma * if(late and stretch > 1, stretch * runif(15, 1.8, 2.5), runif(15, 1, 3.7))
    round: 0
    is: nonnegative
    settable: false
  # Three standard deviations above the mean range of five normal values.
  UCL_R: {formula: 4.918 * sigma, round: 1, is: positive}

draw_order: [state, mu, sigma, n, onset, centre, R]

require:
  - test: sigma >= 1
    says: The ranges are charted in whole days, so the standard deviation must be at least one day.

text: |
  When a claims office is stable, its settlement times are independent and normal, with mean {mu} days
  and standard deviation {sigma} days. Each week, a manager samples {n} claims and charts their mean and
  their range.

  {means}

  {ranges}

  The Xbar chart's control limits, which are not drawn, lie three standard errors either side of the stable
  mean. The R chart's limit of {UCL_R} is dashed. A chart signals if a point falls beyond a limit.

exhibits:
  means:
    plot:
      - points: [week, x_bar]
    title: Xbar chart
    x: Week
    y: Mean, in days
  ranges:
    plot:
      - hline: UCL_R
      - points: [week, R]
    title: R chart
    x: Week
    y: Range, in days

steps:
  se:
    formula: sigma / sqrt(n)
    why: >-
      Each point on the Xbar chart is a mean of $n = {n}$ claims, so its standard error is less than the
      standard deviation $sigma$ of one claim.
    mistakes:
      - formula: sigma
        says: Those are limits for single claims. The chart plots means of {n}.
      - formula: sigma / n
        says: Averaging divides the variance by $n$, and so the standard deviation by $sqrt(n)$.
  UCL:
    is: positive
    formula: mu + 3 * se
    why: The upper control limit, $UCL$, is three standard errors above the stable mean $mu$.
    mistakes:
      - formula: mu + 2 * se
        says: Control limits are three standard errors from the mean, not two.
        feedback_only: true
  LCL:
    formula: mu - 3 * se
    why: The lower control limit, $LCL$, is three standard errors below the mean.
  finding:
    why: The Xbar chart watches the level, and the R chart watches the spread.
    tell:
      - when: state = "stable" or state = "wider"
        text: >-
          Every weekly mean lies between the two limits, which are drawn below, so there is no signal of a
          change in level.
      - when: state = "higher" or state = "both"
        text: >-
          With the Xbar limits drawn in below, the last weeks' means are above the upper one, so the level has
          risen.
      - when: state = "lower"
        text: >-
          With the Xbar limits drawn in below, the last weeks' means are under the lower one, so the level has
          fallen.
      - when: state = "wider" or state = "both"
        text: On the R chart, the last weeks' ranges are above the dashed limit, so the spread has grown.
      - when: state != "wider" and state != "both"
        text: >-
          On the R chart, every range is under the dashed limit, so there is no signal of a change in spread.
    show: means
    mark:
      - hline: UCL
      - hline: LCL
    choose:
      stable:
        text: Neither the level nor the spread has changed.
        when: state = "stable"
        says: That needs every point on both charts to be within its limits.
      higher:
        text: The level has risen, and the spread is steady.
        when: state = "higher"
        says: That needs means above the upper limit, with every range below the dashed line.
      lower:
        text: The level has fallen, and the spread is steady.
        when: state = "lower"
        says: That needs means below the lower limit, with every range below the dashed line.
      wider:
        text: The level is steady, and the spread has grown.
        when: state = "wider"
        says: That needs ranges above the dashed line, with every mean within its limits.
      both:
        text: The level has risen, and the spread has grown.
        when: state = "both"
        says: That needs means above the upper limit, and also ranges above the dashed line.

ask:
  - step: UCL
    prompt: Find the upper control limit of the Xbar chart.
    hints: Each point on the chart is an average of several claims. How much does such an average vary?
  - step: finding
    prompt: Going by their signals, what do the two charts indicate?
    hints: >-
      Work out both of the Xbar chart's limits, and then check each chart for points beyond a limit. What does
      each chart watch?

lesson: >-
  A stable process has a steady level and a steady spread. The Xbar chart checks the first, and the R chart
  the second.
