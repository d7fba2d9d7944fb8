format: 1
id: residuals-in-time
title: Reading residuals in time order
skills: [diag.residual-plots]
difficulty: 2

given:
  pattern: {one_of: [positive, negative, seasonal, growing, shrinking], unstated: true}
  n: 32
  quarter: {formula: "1:n"}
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
  residual: {formula: scale * (error - mean(error)), round: 1}
  r: {formula: "acf(residual, 4)"}
  spread: {formula: "sd(residual[23:32]) / sd(residual[1:10])"}

prefer:
  - pattern != "positive" or (r[1] > 0.7 and 0.55 < spread < 1.8)
  - pattern != "negative" or (r[1] < -0.8 and 0.55 < spread < 1.8)
  - not(isin(pattern, ["growing", "shrinking"])) or (abs(r[1]) < 0.33 and abs(r[4]) < 0.4)

text: |
  An insurer's claim frequency is regressed on economic indicators, using {n} quarters of data. The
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
  finding:
    why: >-
      Look at how often the sign changes, then for peaks that return at a fixed interval, then at whether
      the residuals are as large at the end as at the start.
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
  - {step: finding, prompt: Which conclusion does the plot best support?}

lesson: A plot against fitted values scrambles time, so plot the residuals of dated data in order too.
