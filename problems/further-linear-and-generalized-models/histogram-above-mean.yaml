format: 1
id: histogram-above-mean
title: Reading a histogram of claim sizes
skills: [elm.eda-plots]
difficulty: 3

given:
  w: {one_of: [10, 20, 100], is: positive}
  edges: {formula: "w * (0:5)"}
  mid: {formula: "w * ((1:5) - 0.5)", symbol: m}
  heights:
    formula: "[runif(1, 20, 32), runif(1, 22, 32), runif(1, 11, 17), runif(1, 6, 10), runif(1, 3, 5)]"
    round: 0
    unstated: true
    symbol: '"bar heights"'
    is: count
  sizes: {formula: "[mid[1 + sum(i > cumsum(heights))] for i in 1:sum(heights)]"}

require:
  - w < x_bar < 2 * w and f[1] < n / 2 < f[1] + f[2]

text: |
  The histogram shows a sample of claim sizes, in five bins of width {w} that start at 0. The number of claims
  is printed above each bar. Treat the claims in each bin as spread uniformly across it.

  {plot}

exhibits:
  plot:
    plot:
      - histogram: [sizes, edges]
      - labels: [mid, heights + 2.5, heights]
    x: Claim size
    y: Claims

steps:
  f:
    formula: heights
    rows: mid
    why: Read the count in each bin. The rows are labelled by the bins' midpoints $m$.
  n:
    is: count
    formula: sum(f)
    why: The bars show counts, so they add to the sample size.
  middle:
    symbol: '"median"'
    is: positive
    formula: w + w * (n / 2 - f[1]) / f[2]
    why: The first bin holds under half of the claims. Go far enough into the second to collect the rest.
    mistakes:
      - formula: 1.5 * w
        when: abs(middle / (1.5 * w) - 1) > 0.03
        says: That is the midpoint of the bin that holds the median. Interpolate within the bin.
  x_bar:
    is: positive
    formula: sum(f * mid) / n
    why: Claims that are spread uniformly over a bin average its midpoint.
    mistakes:
      - formula: middle
        says: That uses the median. The long right tail pulls the mean above it.
  share:
    is: probability
    formula: (f[2] * (2 * w - x_bar) / w + f[3] + f[4] + f[5]) / n
    why: The mean is in the second bin. Count the part of that bin above it, and all the higher bins.
    mistakes:
      - formula: (f[3] + f[4] + f[5]) / n
        says: Some claims in the second bin are above the mean too.
      - formula: 1 - share
        says: That is the proportion below the mean.

ask:
  - {step: middle, prompt: Estimate the median claim size.}
  - {step: share, prompt: Estimate the proportion of claims that are larger than the mean claim size.}

lesson: A long right tail usually pulls the mean above the median, so that most claims are below average.
