format: 2
id: majority-vote-error
title: The error rate of a majority vote
skills: [ensemble.aggregate, ensemble.bagging-concepts]
difficulty: 4

given:
  w: {from: 0.7, to: 0.9, by: 0.02, is: probability}
  a: {from: 0.15, to: 0.35, by: 0.05, is: probability}
  b: {from: 0.6, to: 0.75, by: 0.05, is: probability}

require:
  - test: a < 0.5 < b
    says: >-
      A tree must be wrong less than half the time on a typical claim, and more than half on a misleading one.

text: |
  Bagged classification trees label each claim as fraudulent or honest by majority vote.

  - A proportion {w} of claims are typical. Each tree misclassifies such a claim with probability {a}.
  - The rest are misleading. Each tree misclassifies such a claim with probability {b}.

  For any one claim, the trees err independently of one another.

steps:
  E_T:
    symbol: P("wrong" | "typical")
    is: probability
    formula: 10 * a^3 * (1 - a)^2 + 5 * a^4 * (1 - a) + a^5
    written: numbers
    why: >-
      The trees err independently on any one claim, so the number of the five that are wrong is binomial. The
      vote is wrong when three, four or five are, which can happen in 10, 5 and 1 ways. On a typical claim,
      each tree is wrong with probability {a}.
    mistakes:
      - formula: 10 * a^3 * (1 - a)^2
        says: The vote is also wrong when four or five trees are.
      - formula: a
        says: That is one tree's error rate. A vote does better when each tree is usually right.
      - formula: a^5
        says: The vote is wrong as soon as a majority of the trees are. It does not take all five.
        feedback_only: true
  E_M:
    symbol: P("wrong" | "misleading")
    is: probability
    formula: 10 * b^3 * (1 - b)^2 + 5 * b^4 * (1 - b) + b^5
    written: numbers
    why: >-
      On a misleading claim, each tree is wrong with probability {b}. Add the binomial chances that three, four
      or five are wrong.
  misleading: {formula: 1 - w, hidden: true}
  E_5:
    symbol: '"error rate"'
    is: probability
    formula: w * E_T + misleading * E_M
    written: numbers
    why: By the law of total probability, weight these by the proportions of typical and misleading claims.
    mistakes:
      - formula: sum(binomial(5, k) * (w*a + (1 - w)*b)^k * (1 - w*a - (1 - w)*b)^(5 - k) for k in 3:5)
        says: >-
          You put a tree's overall error rate into one binomial. Across claims the trees are not independent,
          since they tend to fail on the same ones.
      - formula: (E_T + E_M) / 2
        says: The two kinds of claim are not equally common.
      - formula: w * 10 * a^3 * (1 - a)^2 + (1 - w) * 10 * b^3 * (1 - b)^2
        says: That counts exactly three wrong trees. The vote is also wrong when four or five are.
        feedback_only: true
      - formula: w * a + (1 - w) * b
        says: That is the error rate of a single tree, not of the vote.
        feedback_only: true
  E_inf:
    is: probability
    formula: 1 - w
    why: >-
      By the law of large numbers, the share of trees that are wrong on a claim settles at each tree's chance
      of error. What matters to the vote is whether that share is a majority.
    tell: >-
      It is {a} on a typical claim, so the vote is right, and {b} on a misleading one, so the vote is wrong.
      The limit is therefore the proportion of misleading claims, $1 - {w} = {E_inf}$.
    mistakes:
      - formula: w * a + (1 - w) * b
        says: That is the error rate of a single tree.
      - formula: (1 - w) * b
        says: On a misleading claim most trees are wrong, so a very large vote is wrong every time.
        feedback_only: true

ask:
  - step: E_inf
    prompt: Find the limit of the vote's error rate over all claims as the number of trees grows.
    hints: >-
      Take one kind of claim at a time. With thousands of trees, what share of them are wrong, and who wins
      the vote?
  - step: E_5
    prompt: Find the probability that a vote of five trees misclassifies a randomly chosen claim.
    hints: Take one kind of claim at a time. What is the distribution of the number of trees that get it wrong?

lesson: A vote magnifies whatever the trees tend to do, whether that is right or wrong.
