format: 1
id: box-plots-by-clinic
title: Box plots of treatment costs
skills: [elm.eda-plots]
difficulty: 3

given:
  clinics: [P, Q, R, S, T]
  # Each clinic has 17 costs: normal scores, bent by its own skew. One clinic is skewed to the left.
  score: {formula: "qnorm(((1:17) - 0.5) / 17)"}
  skew: {formula: "sample([-0.7, 0.05, 0.4, 0.6, 0.8])"}
  centre: {formula: "if(skew < 0, runif(5, 60, 75), runif(5, 32, 75))"}
  spread: {from: 10, to: 14, size: 5}
  member: {formula: "floor((0:84) / 17) + 1"}
  cost:
    formula: >-
      centre[member] + spread[member] * (exp(skew[member] * score[mod(0:84, 17) + 1]) - 1) / skew[member]
    round: 0
    is: positive
  clinic: {formula: "clinics[member]"}
  lower: {formula: "cost[17 * (0:4) + 5]", is: positive}
  upper: {formula: "cost[17 * (0:4) + 13]", is: positive}
  chosen: {formula: "sample(which(skew > 0.3))[1]"}
  asked: {formula: "clinics[chosen]"}
  left_end: {formula: "lower[chosen]", unstated: true, symbol: '"left edge"', is: positive}
  right_end: {formula: "upper[chosen]", unstated: true, symbol: '"right edge"', is: positive}
  long_left: {formula: "clinics[argmin(skew)]", unstated: true, symbol: '"the one with a long left tail"'}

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
  skewed:
    symbol: '"clinic"'
    formula: long_left
    why: >-
      Left skew stretches the low side: the lower whisker is the longer one, and the median sits towards the
      top of the box. Where the box lies on the axis says nothing about skew.
  Q_1:
    formula: left_end
    why: Read the lower quartile of clinic {asked} from its box.
  Q_3:
    formula: right_end
    why: The other end of that box is the upper quartile.
  L:
    is: positive
    formula: ln(Q_3) - ln(Q_1)
    why: Taking logs keeps the costs in order, so the new quartiles are the logs of the old ones.
  limit:
    is: positive
    formula: exp(ln(Q_3) + 1.5 * L)
    why: Go 1.5 box lengths above the upper quartile on the log scale, and convert back to a cost.
    mistakes:
      - formula: Q_3 + 1.5 * (Q_3 - Q_1)
        says: That is the limit on the original scale. Quartiles carry over to logs, but box lengths do not.
      - formula: exp(ln(Q_3) + L)
        says: The limit is 1.5 box lengths beyond the upper quartile, not one.

ask:
  - step: skewed
    prompt: Which clinic's costs are most clearly skewed to the left?
    among: clinics
    ordered: true
  - step: limit
    prompt: >-
      The box plot for clinic {asked} is redrawn for the natural logs of its costs. Each quartile is one
      of the observed costs. Above what cost, in hundreds, does the new plot mark an outlier?

lesson: >-
  Quartiles survive a change to logs, but the outlier limits move, so a long right tail looks less
  extreme.
