format: 1
id: nearest-after-scaling
title: The most similar building
skills: [cluster.dissimilarity]
difficulty: 2

given:
  building: [P, Q, R, S, T]
  s_x: {one_of: [50, 80, 100], is: positive}
  s_y: {one_of: [4, 5, 10], is: positive}
  x_0: {from: 380, to: 520, by: 10, is: positive}
  y_0: {from: 24, to: 36, is: nonnegative}
  # One building is close on value alone and one on age alone. Another is fairly close on both.
  place: {formula: "sample(1:5)"}
  across: {formula: "([0.15, 1.6, 0.7, 1.1, 0.55] + runif(5, -0.1, 0.1)) * resample([-1, 1], 5)"}
  along: {formula: "([1.7, 0.2, 0.6, 0.95, 1.3] + runif(5, -0.1, 0.1)) * resample([-1, 1], 5)"}
  x: {formula: "x_0 + s_x * across[place]", round: 0, is: positive}
  y: {formula: "y_0 + s_y * along[place]", round: 0, is: nonnegative}

prefer:
  - sort(d)[2] > 1.1 * min(d)

text: |
  An insurer will cluster its buildings by Euclidean distance, after standardising two features over the whole
  portfolio. Insured value $x$, in thousands, has mean 450 and standard deviation {s_x}. Age $y$, in years, has
  mean 30 and standard deviation {s_y}.

  Building N has value {x_0} and age {y_0}. Five others are:

  {buildings}

exhibits:
  buildings:
    table: {Building: building, Value $x$: x, Age $y$: y}
    across: true

steps:
  d:
    formula: sqrt(((x - x_0) / s_x)^2 + ((y - y_0) / s_y)^2)
    rows: building
    why: >-
      The means cancel in a difference, so standardising just counts each gap from N in standard deviations.
    mistakes:
      - formula: sqrt((x - x_0)^2 + (y - y_0)^2)
        says: That uses the raw units, in which insured value swamps age.
      - formula: sqrt(((x - x_0) / s_x^2)^2 + ((y - y_0) / s_y^2)^2)
        says: Divide each gap by the standard deviation, not by the variance.
  d_P:
    is: positive
    formula: d[1]
    why: The first row is the distance from N to P.
    mistakes:
      - formula: d[1]^2
        says: That is the squared distance. Take its root.
  nearest:
    formula: building[argmin(d)]
    why: The most similar building is the one at the smallest distance.

ask:
  - {step: d_P, prompt: Find the distance between N and P after standardising.}
  - step: nearest
    prompt: Which of the five buildings is nearest to N after standardising?
    among: building
    ordered: true

lesson: Without scaling, the feature with the largest spread decides who is near whom.
