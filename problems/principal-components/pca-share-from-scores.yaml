format: 2
id: pca-share-from-scores
title: Variance explained, from a list of scores
skills: [pca.variance-explained, pca.scores]
difficulty: 3

setup:
  size: 6
  letters: [P, Q, R, S, T, U, V, W, X, Y]
  common: {formula: "sample([-5, -3, -1, 1, 3, 5]) * runif(1, 0.7, 1.2)"}
  X: {formula: "cbind(common + rnorm(size, 0, 3), common + rnorm(size, 0, 3), rnorm(size, 0, 3) - common / 2)"}
  centred: {formula: X - colsums(X) / size}
  S: {formula: "centred' @ centred / (size - 1)"}
  scores: {formula: "centred @ eigenvectors(S)'[1]", round: 2}
  listed: {formula: "join(scores[1:5], -sum(scores[1:5]))", round: 2}

given:
  n: {formula: len(z) + 1}
  region: {formula: "letters[1:n]"}
  v: {formula: diag(S), round: 2, is: positive}
  z: {formula: "listed[1:5]", round: 2}
  others: {formula: "region[1:len(z)]"}
  last: {formula: "letters[n]"}

draw_order: [size, letters, common, X]

require:
  - test: len(z) <= 9
    says: Give at most nine known scores.
  - test: len(v) >= 2
    says: Give the variances of at least two growth rates.
  - test: 0.99 * max(v) <= V1 <= sum(v)
    says: The scores' variance must be at least that of any one growth rate, and at most their total.
prefer:
  - abs(scores[6]) > 2.5 and PVE < 0.92

text: |
  Several growth rates are recorded for each of $n = {n}$ sales regions. Their sample variances, with
  divisor $n - 1$, are {v:and}. The variables are centred but not scaled, and principal components are
  found from these regions. Region {last}'s score on the first component has been lost. The others are:

  {listing}

exhibits:
  listing:
    table: {Region: others, PC1 score $z$: z}
    across: true

steps:
  z_U:
    symbol: '"lost score"'
    formula: -sum(z)
    written: numbers
    why: >-
      Each centred variable adds up to 0 over the regions, and so do the scores on any component. The lost
      score must therefore cancel the sum of the others.
    mistakes:
      - formula: 0
        says: The lost score is not 0. It is whatever makes all the scores add to 0.
      - formula: mean(z)
        says: The lost score is not the mean of the others. It is whatever makes all the scores add to 0.
        feedback_only: true
  V1:
    is: positive
    formula: (sum(z^2) + z_U^2) / (n - 1)
    written: numbers
    why: >-
      The scores have mean 0, so their variance $V_1$ is their sum of squares divided by $n - 1$, the divisor
      that the growth rates use.
    mistakes:
      - formula: (sum(z^2) + z_U^2) / n
        says: The variables' variances divide by $n - 1$, so the component's must too.
      - formula: var(z)
        says: That is the variance of the known scores alone. Include the lost one.
        feedback_only: true
  total:
    is: positive
    formula: sum(v)
    written: numbers
    why: With no scaling, the total variance is the sum of the growth rates' variances.
  PVE:
    symbol: '"proportion"'
    is: probability
    formula: V1 / total
    why: The first component explains its own variance, out of that total.
    mistakes:
      - formula: sqrt(V1 / total)
        says: Shares are of variance, not of standard deviation.

ask:
  - step: z_U
    prompt: Find region {last}'s score on the first component.
    hints: The variables were centred. What does that imply about the mean of the scores?
  - step: PVE
    prompt: Find the proportion of the total variance that the first component explains.
    hints: >-
      A component's variance is the variance of its scores, the lost one included. What total should it be
      compared with?

lesson: Scores add to zero, and their variance is what the component explains.
