format: 1
id: prcomp-summary
title: Recovering the hidden cells of a prcomp() summary
skills: [pca.variance-explained]
difficulty: 4

given:
  spread: {formula: "runif(1, 5.5, 8.5) * cumprod(join(1, runif(3, 0.55, 0.8)))"}
  s1: {formula: "spread[1]", round: 4, is: positive}
  s4: {formula: "spread[4]", round: 4, is: positive}
  C1: {formula: "spread[1]^2 / sum(spread^2)", round: 4, is: probability}
  C2: {formula: "sum(spread[1:2]^2) / sum(spread^2)", round: 4, is: probability}

text: |
  An analyst finds the principal components of four measures of claim-handling time, in days. Some cells
  of R's summary are hidden.

  {summary}

exhibits:
  summary:
    verbatim: |
      > summary(prcomp(handling, center = TRUE, scale. = FALSE))
      Importance of components:
                                PC1    PC2    PC3    PC4
      Standard deviation     {s1:6.4}      ?      ? {s4:6.4}
      Proportion of Variance      ?      ?      ?      ?
      Cumulative Proportion  {C1:6.4} {C2:6.4}      ? 1.0000

steps:
  total:
    is: positive
    formula: s1^2 / C1
    why: >-
      The measures are not scaled, so the total variance is not 4. PC1 reveals it, since both its variance
      and its share $C_1$ can be read.
    mistakes:
      - formula: s1 / C1
        says: The top row holds standard deviations. Square PC1's before comparing it with a share.
  V2:
    is: positive
    formula: (C2 - C1) * total
    why: PC2's own share is the step from the first cumulative proportion to the second.
    mistakes:
      - formula: C2 * total
        says: The cumulative proportion under PC2 includes PC1's share.
  s2:
    is: positive
    formula: sqrt(V2)
    why: The summary prints standard deviations.
    mistakes:
      - formula: V2
        says: That is PC2's variance. Take its root.
  V3:
    is: positive
    formula: (1 - C2) * total - s4^2
    why: What the first two components leave is split between PC3 and PC4.
    mistakes:
      - formula: (1 - C2) * total
        says: That remainder includes PC4's variance.
      - formula: (1 - C2) * total - s4
        says: Variances add, so square PC4's standard deviation before subtracting it.
  s3:
    is: positive
    formula: sqrt(V3)
    why: Return to the scale of the top row.
    mistakes:
      - formula: V3
        says: That is PC3's variance. Take its root.

ask:
  - {step: s2, prompt: Find the standard deviation of PC2.}
  - {step: s3, prompt: Find the standard deviation of PC3.}

lesson: The top row of the summary holds standard deviations, but the rows below it share out variance.
