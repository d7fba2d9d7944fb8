format: 2
id: histogram-above-mean
title: Reading a histogram of claim sizes
skills: [elm.eda-plots]
difficulty: 3

given:
  w: {one_of: [10, 20, 100], is: positive}
  heights:
    formula: "[runif(1, 20, 32), runif(1, 22, 32), runif(1, 11, 17), runif(1, 6, 10), runif(1, 3, 5)]"
    round: 0
    symbol: f
    is: count
  edges: {formula: "w * (0:len(heights))"}
  mid: {formula: "w * ((1:len(heights)) - 0.5)", symbol: m}
  sizes: {formula: "[mid[1 + sum(i > cumsum(heights))] for i in 1:sum(heights)]"}

require:
  - test: 1 <= sum(heights) <= 2000
    says: The histogram must hold from 1 to 2,000 claims.
  - test: not(any(cumsum(heights) = n / 2 and heights = 0))
    says: An empty bin at the halfway point leaves no single median.
prefer:
  - w < x_bar < 2 * w and heights[1] < n / 2 < heights[1] + heights[2]

text: |
  The histogram shows a sample of claim sizes, in bins of width {w} that start at 0. The number of claims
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
  n:
    is: count
    formula: sum(heights)
    why: The counts $f$ above the bars add to the sample size.
  half_bin: {formula: 1 + sum(cumsum(heights) < n / 2), hidden: true}
  start: {formula: "edges[half_bin]", hidden: true}
  before: {formula: "join(0, cumsum(heights))[half_bin]", hidden: true}
  inside: {formula: "heights[half_bin]", hidden: true}
  middle:
    symbol: '"median"'
    is: positive
    formula: start + w * (n / 2 - before) / inside
    written: numbers
    why: >-
      The median has half of the claims below it. There are {before} below {start}, and the next bin's
      {inside} take the count to half or more. Go far enough into that bin to collect the rest.
    mistakes:
      - formula: mid[half_bin]
        when: abs(middle / mid[half_bin] - 1) > 0.03
        says: That is the midpoint of the bin that holds the median. Interpolate within the bin.
  x_bar:
    is: positive
    formula: sum(heights * mid) / n
    why: Find the mean first. The claims in a bin are spread uniformly, so their mean is its midpoint $m$.
    mistakes:
      - formula: middle
        says: That uses the median, which differs from the mean when the claims are skewed.
      - formula: mean(mid)
        says: That takes the middle of the range as the mean. Weight each midpoint by its count.
        feedback_only: true
  mean_bin: {formula: 1 + floor(x_bar / w), hidden: true}
  top: {formula: "edges[mean_bin + 1]", hidden: true}
  cut: {formula: "heights[mean_bin]", hidden: true}
  higher: {formula: sum(heights * (mid > top)), hidden: true}
  share:
    is: probability
    formula: (cut * (top - x_bar) / w + higher) / n
    written: numbers
    why: >-
      The mean is in the bin that ends at {top}. Count the part of that bin's {cut} claims that lies above it,
      and the {higher} claims in higher bins.
    mistakes:
      - formula: higher / n
        says: Some claims in the mean's own bin are above the mean too.
      - formula: 1 - share
        says: That is the proportion below the mean.
      - formula: (cut + higher) / n
        says: Only part of the mean's own bin lies above the mean.
        feedback_only: true

ask:
  - step: middle
    prompt: Estimate the median claim size.
    hints: >-
      Add up the bars from the left until you pass half of the claims. How far into that bin is the halfway
      claim?
  - step: share
    prompt: Estimate the proportion of claims that are larger than the mean claim size.
    hints: Estimate the mean from the bins' midpoints first. It will cut one bar into two parts.

lesson: A long right tail usually pulls the mean above the median, so that most claims are below average.
