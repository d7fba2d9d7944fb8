format: 2
id: residuals-in-time
title: Reading residuals in time order
skills: [diag.residual-plots]
difficulty: 2

setup:
  peak: {from: 0, to: 3}
  # Shocks of balanced sign and bounded size keep chance from faking a pattern.
  shock: {formula: "sample((-1)^quarter) * runif(n, 0.5, 1)"}
  error:
    formula: >-
      if(pattern = "positive", recur(0, 0.85, rnorm(n, 0, 0.3)) + 1.5 * sin(quarter / 2.8 + runif(1, 0, 6)),
         pattern = "negative", recur(2, -0.9, rnorm(n, 0, 0.3)) + (-1)^quarter,
         pattern = "seasonal", 0.6 * shock + 3 * (mod(quarter, 4) = peak),
         pattern = "growing", shock * (0.2 + 3 * (quarter / n)^1.5),
         shock * (0.2 + 3 * (1 - quarter / n)^1.5))
  scale: {from: 2, to: 9}
  r: {formula: "acf(residual, 4)"}
  spread: {formula: "sd(residual[23:32]) / sd(residual[1:10])"}

given:
  pattern: {one_of: [positive, negative, seasonal, growing, shrinking], read_from: plot}
  n: {value: 32, settable: false}
  quarter: {formula: "1:n"}
  residual: {formula: scale * (error - mean(error)), round: 1}

draw_order: [pattern, n]

prefer:
  - pattern != "positive" or (r[1] > 0.7 and 0.55 < spread < 1.8)
  - pattern != "negative" or (r[1] < -0.8 and 0.55 < spread < 1.8)
  - not(isin(pattern, ["growing", "shrinking"])) or (abs(r[1]) < 0.33 and abs(r[4]) < 0.4)

text: |
  An insurer's claim frequency is regressed on measures of the economy, using {n} quarters of data. The
  residuals are plotted in time order.

  {plot}

exhibits:
  plot:
    plot:
      - hline: 0
      - stems: [quarter, residual]
    x: Quarter
    y: Residual

steps:
  # A residual that rounds to 0 has no sign, so it starts no run.
  signed: {formula: which(residual != 0), hidden: true}
  turns: {formula: "signed[1 + which(diff(sign(residual[signed])) != 0)]", hidden: true}
  changes: {formula: len(turns), hidden: true}
  spikes: {formula: "quarter[mod(quarter, 4) = mod(argmax(residual), 4)]", hidden: true}
  early: {formula: "argmax(abs(residual[1:8]))", hidden: true}
  late: {formula: "24 + argmax(abs(residual[25:32]))", hidden: true}
  early_size: {formula: "abs(residual[early])", hidden: true}
  late_size: {formula: "abs(residual[late])", hidden: true}
  ringed:
    formula: >-
      if(pattern = "seasonal", spikes, isin(pattern, ["growing", "shrinking"]), [early, late],
         pattern = "positive", turns, quarter[residual > 0])
    hidden: true
  finding:
    why: >-
      Look for the pattern that runs through the whole plot: in the signs, in the seasons or in the sizes.
      Independent errors would change sign at about half of the 31 steps from one quarter to the next.
    tell:
      - when: pattern = "positive"
        text: >-
          Here the sign changes only {changes} times, so the residuals stay on one side of zero for long
          runs. A ring below marks the start of each new run. Each residual tends to resemble the last, which
          points to positively correlated errors.
      - when: pattern = "positive"
        text: >-
          Negative correlation would show as a zigzag, a missing indicator as a spike every fourth quarter, and
          a rising or falling variance as a funnel on both sides of zero.
      - when: pattern = "negative"
        text: >-
          Here the sign changes {changes} times, so the residuals zigzag across zero. The positive ones,
          ringed below, come at about every other quarter, and not just once a year. Each error tends to
          reverse the last, so successive errors are negatively correlated. Such errors also pass on their
          size, so a zigzag that widens or narrows for a while is weak evidence of a change in variance.
      - when: pattern = "seasonal"
        text: >-
          Here the sign changes {changes} times, but on a fixed schedule: a tall positive residual returns
          every fourth quarter, at the ringed quarters {spikes:and}. The model falls short at the same time
          each year, so that quarter needs an indicator.
      - when: pattern = "growing" or pattern = "shrinking"
        text: >-
          Here the sign changes {changes} times, at irregular intervals, and no one quarter stands out every
          year. The clear pattern is in the sizes. The largest residual is about {early_size} in size in the
          first two years, and about {late_size} in the last two. Both are ringed.
      - when: pattern = "growing"
        text: The plot fans out on both sides of zero, so the variance of the errors rises over time.
      - when: pattern = "shrinking"
        text: The plot narrows from both sides of zero, so the variance of the errors falls over time.
    show: plot
    mark:
      - highlight: [ringed, "residual[ringed]"]
    choose:
      positive:
        text: Successive errors are positively correlated.
        when: pattern = "positive"
        says: Positive correlation shows as long runs on one side of zero.
      negative:
        text: Successive errors are negatively correlated.
        when: pattern = "negative"
        says: Negative correlation shows as a change of sign at nearly every step.
      seasonal:
        text: One quarter of each year needs an indicator.
        when: pattern = "seasonal"
        says: A missing indicator leaves a lone spike at every fourth quarter.
      growing:
        text: The variance of the errors rises over time.
        when: pattern = "growing"
        says: Rising variance shows as a funnel that opens to the right.
      shrinking:
        text: The variance of the errors falls over time.
        when: pattern = "shrinking"
        says: Falling variance shows as a funnel that closes to the right.

ask:
  - step: finding
    prompt: Which conclusion does the plot best support?
    hints: >-
      Look at how often the sign changes, then for peaks that return at a fixed interval, and then compare
      the sizes at the two ends.

lesson: >-
  In time order, long runs or a zigzag point to correlation, regular spikes to a season, and a funnel to a
  changing variance.
