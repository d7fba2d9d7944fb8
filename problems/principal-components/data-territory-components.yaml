format: 2
id: data-territory-components
title: Finding the components of a file of territories
skills: [pca.variance-explained, coursework/data-files]
difficulty: 3

setup:
  rows: {from: 120, to: 180}
  urban: {formula: "runif(rows, -1.7, 1.7)"}
  weight: {from: 0.6, to: 1.4, by: 0.1}

given:
  frequency: {formula: "9 + 1.2 * (weight * urban + runif(rows, -1.5, 1.5))", round: 2}
  severity: {formula: "4200 + 450 * (0.7 * urban + runif(rows, -1.7, 1.7))", round: 0}
  theft: {formula: "5 + 0.9 * (weight * urban + runif(rows, -1.2, 1.2))", round: 2}
  commute: {formula: "28 + 5 * (0.5 * urban + runif(rows, -1.7, 1.7))", round: 1}

text: |
  For each of its territories, an insurer records the claim `frequency`, the mean claim `severity`, the rate of
  `theft` and the mean `commute`. Each is in its own units.

  {territories}

  Use software to find the principal components of the four variables, after standardising each.

exhibits:
  territories: {data: {frequency: frequency, severity: severity, theft: theft, commute: commute}}

steps:
  R:
    formula: >-
      [[1, cor(frequency, severity), cor(frequency, theft), cor(frequency, commute)],
       [cor(frequency, severity), 1, cor(severity, theft), cor(severity, commute)],
       [cor(frequency, theft), cor(severity, theft), 1, cor(theft, commute)],
       [cor(frequency, commute), cor(severity, commute), cor(theft, commute), 1]]
    hidden: true
  variances:
    formula: eigenvalues(R)
    why: >-
      In R, read the file into `territories` with `read.csv`, and run `pca <- prcomp(territories, scale. = TRUE)`.
    tell: The components' variances, `pca$sdev^2`, are {variances:and}.
  share:
    formula: (variances[1] + variances[2]) / 4
    written: numbers
    is: probability
    why: Four standardised variables have a total variance of 4, of which the first two components hold this share.
    mistakes:
      - formula: variances[2] / 4
        says: That is the second component's share alone.
      - formula: (sqrt(variances[1]) + sqrt(variances[2])) / sum(sqrt(variances))
        says: That adds standard deviations. Square them first.
  loading:
    formula: abs(eigenvectors(R)[3, 1])
    is: probability
    why: The loadings are the columns of `pca$rotation`, and software may reverse the signs of any column.
    tell: In the first column, the row for `theft` has {loading}, apart from its sign.
    mistakes:
      - formula: loading * sqrt(variances[1])
        says: That is the correlation of `theft` with the component. A vector of loadings has length 1.

ask:
  - {step: share, prompt: "Find the proportion of the variance that the first two components explain together."}
  - step: loading
    prompt: Find the absolute value of the loading of `theft` on the first component, whose loadings have length 1.

lesson: Standardise variables that are in different units, or the one with the largest numbers takes over.
