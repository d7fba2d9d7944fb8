format: 1
id: pca-share-from-scores
title: Variance explained, from a list of scores
skills: [pca.variance-explained, pca.scores]
difficulty: 3

given:
  n: 6
  region: [P, Q, R, S, T, U]
  common: {formula: "sample([-5, -3, -1, 1, 3, 5]) * runif(1, 0.7, 1.2)"}
  X: {formula: "cbind(common + rnorm(n, 0, 3), common + rnorm(n, 0, 3), rnorm(n, 0, 3) - common / 2)"}
  centred: {formula: X - colsums(X) / n}
  S: {formula: "centred' @ centred / (n - 1)"}
  v: {formula: diag(S), round: 2, is: positive}
  scores: {formula: "centred @ eigenvectors(S)'[1]", round: 2}
  listed: {formula: "join(scores[1:5], -sum(scores[1:5]))", round: 2}
  z: {formula: "listed[1:5]", round: 2}

prefer:
  - abs(scores[6]) > 2.5 and PVE < 0.92

text: |
  Three growth rates are recorded for each of six sales regions. Their sample variances, with divisor
  $n - 1$, are {v[1]}, {v[2]} and {v[3]}. The variables are centred but not scaled, and principal
  components are found from these six regions. One score on the first component has been lost.

  {listing}

exhibits:
  listing:
    table: {Region: region, PC1 score: listed}
    hide: [[6, 2]]

steps:
  z_U:
    formula: -sum(z)
    why: Each centred variable adds to 0 over the regions, so the scores on any component do too.
    mistakes:
      - formula: 0
        says: The lost score is not 0. It is whatever makes the six scores add to 0.
  V1:
    is: positive
    formula: (sum(z^2) + z_U^2) / (n - 1)
    why: The scores have mean 0, so their variance comes from their squares. Match the variables' divisor.
    mistakes:
      - formula: (sum(z^2) + z_U^2) / n
        says: The variables' variances divide by $n - 1$, so the component's must too.
  total:
    is: positive
    formula: sum(v)
    why: With no scaling, the total variance is the sum of the three variables' variances.
  PVE:
    is: probability
    formula: V1 / total
    why: Compare the component's variance with the total.
    mistakes:
      - formula: sqrt(V1 / total)
        says: Shares are of variance, not of standard deviation.

ask:
  - {step: z_U, prompt: Find region U's score on the first component.}
  - {step: PVE, prompt: Find the proportion of the total variance that the first component explains.}

lesson: Scores add to zero, and their variance is what the component explains.
