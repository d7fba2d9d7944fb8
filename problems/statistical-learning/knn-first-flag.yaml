format: 2
id: knn-first-flag
title: How many neighbours it takes to change the verdict
skills: [learn.knn-classify]
difficulty: 2

given:
  d: {from: 0.2, to: 4, by: 0.1, size: 9, distinct: true, is: positive}
  y: {from: 0, to: 1, size: 9, is: count}

require:
  - test: len(d) = 9 and len(y) = 9 and len(unique(d)) = 9
    says: Give nine claims, at different distances.
  - test: all(y <= 1)
    says: Each outcome is 0 or 1.

prefer:
  - frauds[1] = 0 and sum(y) >= 4

text: |
  The table gives the distance from a new claim to each of nine training claims. Here $y$ is 1 for a fraud and 0 for
  an honest claim.

  {data}

exhibits:
  data: {table: {Distance: d, $y$: y}, across: true}
  ranked: {table: {Distance: reach, $y$: outcomes}, across: true}
  votes: {table: {$K$: Ks, Frauds among the nearest $K$: frauds, Needed for a majority: needed}}

steps:
  reach: {formula: sort(d), hidden: true}
  outcomes:
    formula: y[order(d)]
    why: Rank the claims by distance.
    tell: The nearest is on the left.
    show: ranked
  Ks: {formula: "[1, 3, 5, 7, 9]", hidden: true}
  needed: {formula: (Ks + 1) / 2, hidden: true}
  frauds: {formula: "cumsum(outcomes)[Ks]", hidden: true}
  K: {formula: "min(if(frauds > Ks / 2, Ks, 11))", hidden: true}
  pick:
    why: The prediction is fraud when more than half of the nearest $K$ claims are frauds.
    tell:
      - when: K < 11
        text: That first happens at $K = {K}$.
      - when: K = 11
        text: That happens at no odd $K$.
    show: votes
    choose:
      few: {text: 3 or less, when: K <= 3, says: Frauds are not a majority of the nearest one or the nearest three.}
      five: {text: "5", when: K = 5, says: Rank by distance and find the first majority of frauds.}
      seven: {text: "7", when: K = 7, says: Rank by distance and find the first majority of frauds.}
      nine: {text: "9", when: K = 9, says: Rank by distance and find the first majority of frauds.}
      none: {text: No odd $K$ does, when: K = 11, says: Frauds are a majority for at least one odd $K$.}

ask:
  - step: pick
    prompt: What is the smallest odd $K$ for which $K$-nearest neighbours classifies the new claim as a fraud?
    ordered: true
    hints: Put the claims in order, nearest first, and keep a running vote.

lesson: A nearest-neighbour prediction can change with $K$, as farther observations join the vote.
