format: 1
id: knn-fraud-vote
title: A nearest-neighbour estimate of fraud
skills: [learn.knn-classify]
difficulty: 3

given:
  claim: [P, Q, R, S, T, U, V, W]
  x0: {from: 34, to: 46, by: 2, is: nonnegative}
  z0: {from: 7, to: 10, is: nonnegative}
  s_x: {one_of: [10, 20], is: positive}
  s_z: {one_of: [2, 4], is: positive}
  x: {from: x0 - 1.6 * s_x, to: x0 + 1.6 * s_x, by: 2, size: 8, distinct: true, is: nonnegative}
  z: {from: z0 - 1.5 * s_z, to: z0 + 1.5 * s_z, size: 8, is: nonnegative}
  fraud: {formula: "sample([1, 1, 1, 1, 0, 0, 0, 0], 8)", is: count}
  K: 5

require:
  - K = 5
  - sort(d2)[K + 1] > sort(d2)[K]

text: |
  An insurer screens claims by $K$-nearest neighbours, with $K = {K}$. The predictors are the days taken to
  report, $x$, and the claim size in thousands, $z$. Each is divided by its standard deviation across the
  whole book, {s_x} for $x$ and {s_z} for $z$, and Euclidean distance is then used.

  The training claims are below, with 1 marking a fraud.

  {claims}

  A new claim has $x = {x0}$ and $z = {z0}$.

exhibits:
  claims:
    table: {Claim: claim, Days $x$: x, Size $z$: z, Fraud: fraud}
    across: true

steps:
  d2:
    symbol: d^2
    formula: ((x - x0) / s_x)^2 + ((z - z0) / s_z)^2
    rows: claim
    why: Scaling stops the days from swamping the size. Squared distances rank the claims as distances do.
    mistakes:
      - formula: (x - x0)^2 + (z - z0)^2
        says: Divide each difference by its predictor's standard deviation first.
      - formula: (x - x0)^2 / s_x + (z - z0)^2 / s_z
        says: Divide by the standard deviation before squaring.
  r2:
    symbol: r^2
    formula: sort(d2)[K]
    why: The neighbourhood reaches just far enough to take in {K} claims.
  radius:
    symbol: r
    is: nonnegative
    formula: sqrt(r2)
    why: Take the root to get back to a distance.
  neighbours:
    formula: claim[d2 <= r2]
    why: These claims lie within that distance.
  p:
    symbol: hat(p)
    is: probability
    formula: mean(fraud[d2 <= r2])
    why: Each neighbour has one vote, however near it is.
    mistakes:
      - formula: mean(fraud)
        says: That is the share among all eight claims. Only the neighbours vote.
      - formula: 1 - p
        says: That is the estimated probability that the claim is honest.

ask:
  - {step: radius, prompt: Find the scaled distance from the new claim to its fifth-nearest neighbour.}
  - {step: p, prompt: Find the estimated probability that the new claim is a fraud.}

lesson: KNN estimates a class probability by a vote, and the scale of each predictor decides who votes.
