format: 2
id: vote-or-average
title: Two ways to combine classification trees
skills: [ensemble.aggregate]
difficulty: 2

setup:
  # Three trees lean one way and two the other. In one row, the two are much the more confident.
  odd: {from: 1, to: 5}
  side: {formula: "sample([1, 1, 1, -1, -1, -1], 5)"}
  j: {from: 1, to: len(P)}
  letters: [P, Q, R, S, T, U, V, W]
  headings: [Tree 1, Tree 2, Tree 3, Tree 4, Tree 5, Tree 6, Tree 7]

given:
  claim: {formula: "letters[1:len(P)]"}
  trees: {formula: "headings[1:len(P[1])]"}
  P:
    symbol: p
    formula: >-
      [0.5 + side[i] * sample(if(i = odd, join(runif(3, 0.03, 0.17), -runif(2, 0.25, 0.45)),
      join(runif(3, 0.12, 0.42), -runif(2, 0.03, 0.25)))) for i in 1:5]
    round: 2
    is: probability
  asked: {formula: "claim[j]"}

draw_order: [letters, headings, odd, side, P, j]

require:
  - test: 2 <= len(P) <= 8
    says: Give from 2 to 8 claims, one to a row.
  - test: isin(len(P[1]), [3, 5, 7])
    says: Give 3, 5 or 7 trees, so that a vote cannot be tied.
  - test: isin(asked, claim)
    says: Ask about one of the claims in the table.
  - test: sum((votes > len(trees) / 2) != (p_bar > 0.5)) = 1
    says: The two rules must disagree on exactly one claim.
prefer:
  - all(abs(p_bar - 0.5) > 0.01)

text: |
  Bagged trees each estimate the probability that a claim is fraudulent. Their estimates for several
  claims are:

  {estimates}

  - Under the **vote**, a tree votes for fraud if its estimate exceeds 0.5, and the majority wins.
  - Under **averaging**, a claim is classed as fraud if the mean of its estimates exceeds 0.5.

exhibits:
  estimates: {matrix: P, rows: claim, columns: trees, corner: Claim}
  verdicts:
    table: {Claim: claim, Votes for fraud: votes, By vote: by_vote, Mean: p_bar, By averaging: by_mean}

steps:
  row: {formula: "only(which(claim = asked))", hidden: true}
  p_asked:
    symbol: bar(p)
    is: probability
    formula: mean(P[row])
    written: numbers
    why: Averaging takes the mean $bar(p)$ of the estimates in claim {asked}'s row.
    mistakes:
      - formula: mean(P[row] > 0.5)
        says: That is the share of the votes, not the mean of the probabilities.
      - formula: median(P[row])
        says: That is the median estimate, which always sides with the vote.
  votes: {formula: "[sum(p > 0.5) for p in P]", hidden: true}
  p_bar: {formula: "[mean(p) for p in P]", hidden: true}
  by_vote: {formula: 'if(votes > len(trees) / 2, "fraud", "honest")', hidden: true}
  by_mean: {formula: 'if(p_bar > 0.5, "fraud", "honest")', hidden: true}
  differs:
    symbol: '"claim"'
    formula: only(claim[by_vote != by_mean])
    why: For each claim, count the estimates above 0.5 and find their mean, and then apply both rules.
    tell:
      - The rules disagree only on claim {differs}.
      - >-
        Most of its trees lean one way, but the others are so much more confident that they pull the mean
        across 0.5.
    show: verdicts
    mark: by_vote != by_mean

ask:
  - step: p_asked
    prompt: Find the probability of fraud that averaging gives to claim {asked}.
    hints: Averaging uses the estimates themselves, and not just the side of 0.5 on which each falls.
  - step: differs
    prompt: Which claim do the two rules classify differently?
    among: claim
    ordered: true
    hints: Classify each claim twice, once by each rule. What does a mean take into account that a vote ignores?

lesson: A vote counts trees and an average weighs their confidence, so the two can disagree.
