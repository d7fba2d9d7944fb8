format: 1
id: majority-vote-error
title: The error rate of a majority vote
skills: [ensemble.aggregate, ensemble.bagging-concepts]
difficulty: 4

given:
  w: {from: 0.7, to: 0.9, by: 0.02, is: probability}
  a: {from: 0.15, to: 0.35, by: 0.05, is: probability}
  b: {from: 0.6, to: 0.75, by: 0.05, is: probability}

require:
  - a < 0.5 < b

text: |
  Bagged classification trees label each claim as fraudulent or honest by majority vote.

  - A proportion {w} of claims are typical. Each tree misclassifies such a claim with probability {a}.
  - The rest are misleading. Each tree misclassifies such a claim with probability {b}.

  For any one claim, the trees err independently of one another.

steps:
  E_T:
    is: probability
    formula: 10 * a^3 * (1 - a)^2 + 5 * a^4 * (1 - a) + a^5
    why: >-
      A vote of five trees is wrong when three, four or five of them are. For a typical claim the number of
      wrong trees is binomial, and these counts can arise in 10, 5 and 1 ways.
    mistakes:
      - formula: 10 * a^3 * (1 - a)^2
        says: The vote is also wrong when four or five trees are.
      - formula: a
        says: That is one tree's error rate. A vote does better when each tree is usually right.
  E_M:
    is: probability
    formula: 10 * b^3 * (1 - b)^2 + 5 * b^4 * (1 - b) + b^5
    why: On a misleading claim most trees are wrong, so the vote does worse than one tree.
  E_5:
    is: probability
    formula: w * E_T + (1 - w) * E_M
    why: The trees are independent only for a given claim, so weight the two kinds after the vote.
    mistakes:
      - formula: sum(binomial(5, k) * (w*a + (1 - w)*b)^k * (1 - w*a - (1 - w)*b)^(5 - k) for k in 3:5)
        says: >-
          You put a tree's overall error rate into one binomial. Across claims the trees are not independent,
          since they tend to fail on the same ones.
      - formula: (E_T + E_M) / 2
        says: The two kinds of claim are not equally common.
  E_inf:
    symbol: E_lim
    is: probability
    formula: 1 - w
    why: >-
      With very many trees, the share that are wrong settles at {a} on a typical claim and {b} on a misleading
      one. The vote then gets all the typical claims right and all the misleading ones wrong.
    mistakes:
      - formula: w * a + (1 - w) * b
        says: That is the error rate of a single tree.

ask:
  - step: E_inf
    prompt: Find the limit of the vote's error rate over all claims as the number of trees grows.
  - step: E_5
    prompt: Find the probability that a vote of five trees misclassifies a randomly chosen claim.

lesson: A vote magnifies whatever the trees tend to do, whether that is right or wrong.
