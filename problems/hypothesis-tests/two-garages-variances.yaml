format: 1
id: two-garages-variances
title: Repair bills at two garages
skills: [test.two-variances, test.two-means]
difficulty: 4

given:
  sizes:
    one_of:
      - {n_A: 5, n_B: 11}
      - {n_A: 6, n_B: 9}
      - {n_A: 7, n_B: 11}
      - {n_A: 9, n_B: 6}
      - {n_A: 11, n_B: 7}
  x_bar_B: {from: 500, to: 800, by: 10, is: positive}
  x_bar_A: {from: x_bar_B + 30, to: x_bar_B + 120, by: 10, is: positive}
  s_A: {from: 60, to: 110, by: 5, is: positive}
  s_p:
    formula: s_A * sqrt((n_A - 1 + (n_B - 1) * runif(1, 0.3, 0.7)) / (n_A + n_B - 2))
    round: 0
    is: positive

require:
  - n_A > 1 and n_B > 1
  - (n_A + n_B - 2) * s_p^2 > (n_A - 1) * s_A^2

text: |
  Repair bills at garages A and B are normal, with unknown means and variances. Independent random samples
  give these figures, where each sample variance has divisor $n - 1$.

  {samples}

  The pooled standard deviation, as used in the two-sample $t$ test, is {s_p}.

exhibits:
  samples:
    cells:
      - [Garage, Bills, Mean, Standard deviation]
      - [A, "{n_A}", "{x_bar_A}", "{s_A}"]
      - [B, "{n_B}", "{x_bar_B}", "?"]

steps:
  t:
    formula: (x_bar_A - x_bar_B) / (s_p * sqrt(1 / n_A + 1 / n_B))
    why: The pooled test takes both garages to share one variance, and adds the variances of the two means.
    sheet: Two-sample $t$ statistic, with pooled standard deviation $s_p$
    mistakes:
      - formula: (x_bar_A - x_bar_B) / (s_p / sqrt(n_A + n_B))
        says: That is the standard error of one overall mean, not of a difference between two means.
  v_B:
    symbol: s_B^2
    formula: ((n_A + n_B - 2) * s_p^2 - (n_A - 1) * s_A^2) / (n_B - 1)
    why: The pooled sum of squares is the two garages' sums added, so take away A's to leave B's.
    mistakes:
      - formula: 2 * s_p^2 - s_A^2
        says: The samples differ in size, so the pooled variance weights them by degrees of freedom.
  F:
    is: positive
    formula: s_A^2 / v_B
    why: The ratio of the sample variances estimates $sigma_A^2/sigma_B^2$.
    mistakes:
      - formula: s_A / sqrt(v_B)
        says: The $F$ statistic is a ratio of variances, not of standard deviations.
  f:
    symbol: c
    formula: qf(0.95, n_B - 1, n_A - 1)
    why: >-
      The true ratio divided by $F$ is $(s_B^2/sigma_B^2)/(s_A^2/sigma_A^2)$. That has an $F$ distribution
      with B's degrees of freedom first, and exceeds this point 5% of the time.
    mistakes:
      - formula: qf(0.95, n_A - 1, n_B - 1)
        says: That point gives the lower limit, by division. For the upper limit the degrees of freedom swap.
  upper:
    is: positive
    formula: f * F
    why: The upper limit is the true ratio at which that quotient would just reach the point.

ask:
  - {step: t, prompt: "Find the pooled $t$ statistic for equal means, taking A minus B."}
  - {step: F, prompt: "Find the $F$ statistic for equal variances, with A in the numerator."}
  - step: upper
    prompt: Find the upper end of the equal-tailed 90% confidence interval for $sigma_A^2/sigma_B^2$.

lesson: A lower $F$ point is the reciprocal of an upper one with the degrees of freedom swapped.
