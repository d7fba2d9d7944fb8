format: 1
id: settlement-time-spread
title: The spread of settlement times
skills: [test.variance]
difficulty: 3

given:
  n: {from: 8, to: 21, is: count}
  average: {from: 30, to: 50}
  sigma_0: {from: 3, to: 8, is: positive}
  tail: {one_of: [0.004, 0.016, 0.035, 0.07, 0.2]}
  S_1: {formula: n * average, is: positive}
  S_2: {formula: "n * average^2 + sigma_0^2 * qchisq(1 - tail, n - 1)", round: 0, is: positive}
  level: {one_of: [0.9, 0.95], is: probability}

require:
  - n > 1 and S_2 > S_1^2 / n
prefer:
  - all(abs(Q - c) > 0.2)

text: |
  The days taken to settle a claim are normal, with unknown mean and unknown standard deviation $sigma$.
  A random sample of {n} claims gives $sum(x_i) = {S_1}$ and $sum(x_i^2) = {S_2}$.

  The claims department aims for $sigma = {sigma_0}$.

steps:
  s2:
    symbol: s^2
    formula: (S_2 - S_1^2 / n) / (n - 1)
    why: The mean is unknown, so centre the squares on the sample mean. That costs a degree of freedom.
    mistakes:
      - formula: (S_2 - S_1^2 / n) / n
        says: The variance in $(n - 1) s^2$ has divisor $n - 1$, not $n$.
  Q:
    symbol: chi^2
    formula: (n - 1) * s2 / sigma_0^2
    why: If the aim is met, this is chi-square with $n - 1$ degrees of freedom.
    sheet: Statistic for testing that a normal sample has standard deviation $sigma_0$
  c:
    formula: qchisq([0.9, 0.95, 0.975, 0.99], n - 1)
    rows: '["10%", "5%", "2.5%", "1%"]'
    why: A larger $sigma$ would inflate the statistic, so the critical values are in the upper tail.
  verdict:
    why: The null hypothesis is rejected at each level whose critical value the statistic exceeds.
    choose:
      at-1: {text: Reject at the 1% level., when: "Q > c[4]"}
      at-2: {text: "Reject at 2.5%, but not at 1%.", when: "c[3] < Q <= c[4]"}
      at-5: {text: "Reject at 5%, but not at 2.5%.", when: "c[2] < Q <= c[3]"}
      at-10: {text: "Reject at 10%, but not at 5%.", when: "c[1] < Q <= c[2]"}
      keep: {text: Do not reject at the 10% level., when: "Q <= c[1]"}
  q:
    formula: qchisq((1 - level) / 2, n - 1)
    why: >-
      In $(n - 1) s^2/sigma^2$, a large $sigma$ makes a small ratio. So the upper limit needs the lower
      point.
    mistakes:
      - formula: qchisq((1 + level) / 2, n - 1)
        says: Dividing by the upper chi-square point gives the lower end of the interval.
      - formula: qchisq(1 - level, n - 1)
        says: That gives a one-sided bound. Split the missing probability between the two tails.
  upper:
    symbol: sigma_U
    is: positive
    formula: sqrt((n - 1) * s2 / q)
    why: Set the ratio equal to that point, and solve for $sigma$.
    mistakes:
      - formula: (n - 1) * s2 / q
        says: That is the limit for the variance. Take its square root.

ask:
  - step: verdict
    prompt: "What does the test of $H_0: sigma = {sigma_0}$ against $H_1: sigma > {sigma_0}$ conclude?"
    ordered: true
  - step: upper
    prompt: Find the upper end of the two-sided, equal-tailed {level:%} confidence interval for $sigma$.

lesson: The variance sits below the line in the pivot, so the chi-square points swap ends in its interval.
