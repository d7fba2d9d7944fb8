format: 1
id: anova-five-offices
title: Comparing five claims offices
skills: [elm.one-way-anova]
difficulty: 3

given:
  office: [A, B, C, D, E]
  k: 5
  n: {from: 4, to: 7, size: 5, is: count}
  y_bar: {from: 18, to: 34, size: 5, distinct: true, is: positive}
  s2: {from: 8, to: 40, size: 5, symbol: s^2, is: positive}

require:
  - k = 5
  - all(n > 1)
prefer:
  - abs(mean(s2) / MSE - 1) > 0.02

text: |
  An insurer samples closed claims from each of {k} offices, and records the days taken to settle them.
  The sample variances use the divisor $n - 1$.

  {offices}

  Settlement times are independent and normal, with a mean for each office and one common variance.

exhibits:
  offices:
    table: {Office: office, Claims: n, Sample mean: y_bar, Sample variance: s2}
    across: true

steps:
  N:
    is: count
    formula: sum(n)
    why: Count the claims in all the offices.
  grand:
    symbol: m
    formula: sum(n * y_bar) / N
    why: The mean of all the claims weights each office by its size.
  MSB:
    is: positive
    formula: sum(n * (y_bar - grand)^2) / (k - 1)
    why: Every claim carries its office's distance from the overall mean, so each square counts $n$ times.
    sheet: Mean square between $k$ groups, with sizes $n$, means $bar(y)$ and overall mean $m$
    mistakes:
      - formula: sum((y_bar - grand)^2) / (k - 1)
        says: Weight each squared distance by the number of claims in the office.
      - formula: sum(n * (y_bar - grand)^2) / k
        says: The overall mean is estimated, which leaves $k - 1$ degrees of freedom between offices.
  MSE:
    is: positive
    formula: sum((n - 1) * s2) / (N - k)
    why: All the offices estimate the same variance, so pool them by their degrees of freedom.
    mistakes:
      - formula: sum((n - 1) * s2) / (N - 1)
        says: Each office's mean uses up a degree of freedom, which leaves $N - k$.
  F:
    is: positive
    formula: MSB / MSE
    why: If the means are equal, both mean squares estimate the common variance.
  t:
    formula: qt(0.995, N - k)
    why: >-
      Five offices make 10 pairs. Bonferroni's method gives each pair a tenth of the 10%, which is 0.5% in
      each tail. The degrees of freedom are those of the pooled variance.
    mistakes:
      - formula: qt(0.95, N - k)
        says: That allows 10% for one comparison. Share it among all 10 pairs.
      - formula: qt(0.99, N - k)
        says: Share the 10% among 10 pairs, and then halve it for a two-sided test.
  gap:
    is: positive
    formula: t * sqrt(MSE * (1 / n[1] + 1 / n[2]))
    why: A difference is significant beyond $t$ standard errors, and both sample means add to its variance.
    mistakes:
      - formula: t * sqrt(MSE / (n[1] + n[2]))
        says: The variances of the two means add. Their sample sizes do not.

ask:
  - {step: F, prompt: Find the F statistic for the hypothesis that all the offices have the same mean.}
  - step: gap
    prompt: >-
      Every pair of offices is compared by a two-sided t test that uses the variance pooled over all five.
      Bonferroni's method holds the overall significance level to 10%. Find the smallest gap between the
      sample means of A and B that would be significant.

lesson: Pool the variance over all the groups, and share the significance level among all the comparisons.
