format: 2
id: box-plots-by-clinic
title: Box plots of treatment costs
skills: [elm.eda-plots]
difficulty: 3

setup:
  # Each clinic has 17 costs: normal scores, bent by its own skew. One clinic is skewed to the left.
  score: {formula: "qnorm(((1:17) - 0.5) / 17)"}
  skew: {formula: "sample([-0.7, 0.05, 0.4, 0.6, 0.8])"}
  centre: {formula: "if(skew < 0, runif(5, 60, 75), runif(5, 32, 75))"}
  spread: {from: 10, to: 14, size: 5}
  member: {formula: "floor((0:84) / 17) + 1"}
  chosen: {formula: "sample(which(skew > 0.3))[1]"}

given:
  clinics: {value: [P, Q, R, S, T], settable: false}
  cost:
    formula: >-
      centre[member] + spread[member] * (exp(skew[member] * score[mod(0:84, 17) + 1]) - 1) / skew[member]
    round: 0
    is: positive
    settable: false
  clinic: {formula: "clinics[member]", settable: false}
  lower: {formula: "cost[17 * (0:4) + 5]", is: positive}
  upper: {formula: "cost[17 * (0:4) + 13]", is: positive}
  asked: {formula: "clinics[chosen]", settable: true}
  left_end: {formula: "only(lower[clinics = asked])", is: positive}
  right_end: {formula: "only(upper[clinics = asked])", symbol: Q_3, is: positive}
  long_left: {formula: "clinics[argmin(skew)]", read_from: plot}

draw_order: [clinics, skew, centre, spread, chosen]

require:
  - test: any(clinics = asked)
    says: The clinic must be one of P to T.

text: |
  The box plots show treatment costs, in hundreds, at five clinics. Each box runs between the quartiles,
  whose values are printed above it. A cost is drawn as an outlier if it lies more than 1.5 box lengths
  beyond the box.

  {plot}

exhibits:
  plot:
    plot:
      - boxes: [cost, clinic]
      - labels: [lower, "6.45 - (1:5)", lower]
      - labels: [upper, "6.45 - (1:5)", upper]
    x: Cost

steps:
  its_costs: {formula: "cost[clinic = long_left]", hidden: true}
  middle: {formula: median(its_costs), hidden: true}
  lowest: {formula: min(its_costs), hidden: true}
  highest: {formula: max(its_costs), hidden: true}
  skewed:
    formula: long_left
    why: >-
      Left skew stretches the low side, so the costs reach further below the median than above it.
    tell: >-
      Clinic {skewed} has that shape. From a median of about {middle}, its costs reach down to about {lowest},
      which is ringed, but up only to about {highest}. At each other clinic, the costs reach about as far
      above the median as below it, or further.
    show: plot
    mark:
      - highlight: [lowest, 6 - only(which(clinics = long_left))]
  Q_1:
    formula: left_end
    why: The box of clinic {asked} runs between its quartiles.
    tell: They are $Q_1 = {Q_1}$ and $Q_3 = {right_end}$.
  L:
    is: positive
    formula: ln(right_end) - ln(Q_1)
    why: >-
      Taking logs keeps the costs in order, so the new quartiles are the logs of the old ones. The new box has
      length $L$.
  limit:
    is: positive
    formula: exp(ln(right_end) + 1.5 * L)
    why: Go 1.5 box lengths above the upper quartile on the log scale, and convert back to a cost.
    mistakes:
      - formula: right_end + 1.5 * (right_end - Q_1)
        says: That is the limit on the original scale. Quartiles carry over to logs, but box lengths do not.
      - formula: exp(ln(right_end) + L)
        says: The limit is 1.5 box lengths beyond the upper quartile, not one.

ask:
  - step: skewed
    prompt: Which clinic's costs are most clearly skewed to the left?
    among: clinics
    ordered: true
    hints: >-
      Skew is about shape, and not position. In each plot, compare how far the costs reach on the two sides of
      the median.
  - step: limit
    prompt: >-
      The box plot for clinic {asked} is redrawn for the natural logs of its costs. Each quartile is one of
      the observed costs. Above what cost, in hundreds, does the new plot mark an outlier?
    hints: >-
      Which features of a box plot survive taking logs? Apply the outlier rule on the new scale, and convert
      back.

lesson: >-
  Taking logs keeps the costs in order, so the quartiles mark the same costs. Distances change, so the
  outlier limits must be found again on the log scale.
