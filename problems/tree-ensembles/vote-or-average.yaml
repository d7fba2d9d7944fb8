format: 1
id: vote-or-average
title: Two ways to combine classification trees
skills: [ensemble.aggregate]
difficulty: 2

given:
  claim: [P, Q, R, S, T]
  trees: [Tree 1, Tree 2, Tree 3, Tree 4, Tree 5]
  # Three trees lean one way and two the other. In one row, the two are much the more confident.
  odd: {from: 1, to: 5}
  side: {formula: "sample([1, 1, 1, -1, -1, -1], 5)"}
  P:
    symbol: p
    formula: >-
      [0.5 + side[i] * sample(if(i = odd, join(runif(3, 0.03, 0.17), -runif(2, 0.25, 0.45)),
      join(runif(3, 0.12, 0.42), -runif(2, 0.03, 0.25)))) for i in 1:5]
    round: 2
    is: probability
  j: {from: 1, to: 5, unstated: true, is: count}
  asked: {formula: "claim[j]"}

require:
  - sum((votes >= 3) != (p_bar > 0.5)) = 1
prefer:
  - all(abs(p_bar - 0.5) > 0.01)

text: |
  Five bagged trees each estimate the probability that a claim is fraudulent. Their estimates for five
  claims are:

  {estimates}

  - Under the **vote**, a tree votes for fraud if its estimate exceeds 0.5, and the majority wins.
  - Under **averaging**, a claim is classed as fraud if the mean of its estimates exceeds 0.5.

exhibits:
  estimates: {matrix: P, rows: claim, columns: trees, corner: Claim}

steps:
  votes:
    formula: "[sum(p > 0.5) for p in P]"
    rows: claim
    why: Count each claim's estimates above 0.5. A vote ignores how far above they are, and three votes win.
  p_bar:
    formula: "[mean(p) for p in P]"
    rows: claim
    why: An average keeps each tree's confidence, so two sure trees can outweigh three doubtful ones.
  p_asked:
    symbol: bar(p)_j
    is: probability
    formula: p_bar[j]
    why: Read off the mean for claim {asked}.
    mistakes:
      - formula: votes[j] / 5
        says: That is the share of the votes, not the mean of the probabilities.
      - formula: median(P[j])
        says: That is the median estimate, which always sides with the vote.
  differs:
    symbol: '"claim"'
    formula: only(claim[(votes - 2.5) * (p_bar - 0.5) < 0])
    why: The rules disagree where the votes and the mean lie on opposite sides of their halfway marks.

ask:
  - step: p_asked
    prompt: Find the probability of fraud that averaging gives to claim {asked}.
  - step: differs
    prompt: Which claim do the two rules classify differently?
    among: claim
    ordered: true

lesson: A vote counts trees and an average weighs their confidence, so the two can disagree.
