format: 1
id: two-adjusters-estimates
title: Comparing two adjusters
skills: [test.two-means]
difficulty: 4

given:
  n: {from: 8, to: 20, is: count}
  s_A: {from: 30, to: 48, by: 2, is: positive}
  s_B: {from: s_A + 8, to: s_A + 20, by: 2, is: positive}
  r: {from: 0.6, to: 0.9, by: 0.05, is: correlation}
  tail: {one_of: [0.004, 0.016, 0.035, 0.07, 0.17]}
  t_0:
    formula: qt(1 - tail, n - 1) * sqrt(1 - 2 * r * s_A * s_B / (s_A^2 + s_B^2))
    round: 2
    is: positive

require:
  - n > 1
prefer:
  - all(abs(t - c) > 0.04)

text: |
  Two adjusters each estimate the cost of the same {n} randomly chosen claims. A's estimates have sample
  standard deviation {s_A} and B's have {s_B}, each with divisor $n - 1$. The sample correlation between their
  estimates is {r}. The two estimates of a claim are bivariate normal.

  The null hypothesis is that the adjusters have the same mean, and the alternative is that A's is higher.
  An analyst treats the estimates as two independent samples, and gets a pooled $t$ statistic of {t_0}
  for A minus B.

steps:
  v_p:
    symbol: s_p^2
    formula: (s_A^2 + s_B^2) / 2
    why: First undo the analyst's work. With equal sample sizes, the pooled variance is the plain average.
  d_bar:
    formula: t_0 * sqrt(v_p * 2 / n)
    why: The statistic times its standard error is the gap between the means, which is also the mean difference.
    mistakes:
      - formula: t_0 * sqrt(v_p / n)
        says: The analyst's standard error covers two sample means, so it has $1/n + 1/n$ under the root.
  s_d:
    is: positive
    formula: sqrt(s_A^2 + s_B^2 - 2 * r * s_A * s_B)
    why: >-
      The estimates come in pairs, one pair to a claim. A costly claim raises both, and that shared variation
      cancels in their difference.
    mistakes:
      - formula: sqrt(s_A^2 + s_B^2 - r * s_A * s_B)
        says: The variance of a difference loses twice the covariance.
      - formula: sqrt(s_A^2 + s_B^2 + 2 * r * s_A * s_B)
        says: That is the spread of the sum. For a difference, subtract the covariance term.
  t:
    formula: d_bar / (s_d / sqrt(n))
    why: The right test is a one-sample test on the $n$ differences.
    sheet: Paired $t$ statistic, from $n$ differences $d$
    mistakes:
      - formula: d_bar / (s_d / sqrt(2 * n))
        says: There are only $n$ differences, one for each claim.
  c:
    formula: qt([0.9, 0.95, 0.975, 0.99], n - 1)
    rows: '["10%", "5%", "2.5%", "1%"]'
    why: The differences give $n - 1$ degrees of freedom, and the alternative is one-sided.
  verdict:
    why: Equal means are rejected at each level whose critical value the statistic exceeds.
    choose:
      at-1: {text: Reject at the 1% level., when: "t > c[4]"}
      at-2: {text: "Reject at 2.5%, but not at 1%.", when: "c[3] < t <= c[4]"}
      at-5: {text: "Reject at 5%, but not at 2.5%.", when: "c[2] < t <= c[3]"}
      at-10: {text: "Reject at 10%, but not at 5%.", when: "c[1] < t <= c[2]"}
      keep: {text: Do not reject at the 10% level., when: "t <= c[1]"}

ask:
  - step: verdict
    prompt: What does the $t$ test that suits this design conclude about the null hypothesis?
    ordered: true
  - {step: t, prompt: "Find the $t$ statistic that suits this design, for A minus B."}

lesson: Pairing leaves the mean difference alone, and takes the shared variation out of its standard error.
