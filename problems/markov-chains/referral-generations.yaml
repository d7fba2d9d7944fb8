format: 2
id: referral-generations
title: Generations of customer referrals
skills: [markov.branching]
difficulty: 4

given:
  p_0: {from: 0.2, to: 0.35, by: 0.05, is: probability}
  p_2: {from: 0.2, to: 0.35, by: 0.05, is: probability}
  p_3: {from: 0.1, to: 0.2, by: 0.05, is: probability}
  p_1: {formula: 1 - p_0 - p_2 - p_3, round: 2, is: probability}
  k: {from: 2, to: 4, is: count}
  n: {from: 2, to: 4, is: count}

require:
  - test: k >= 1 and n >= 1
    says: There must be at least one founder, and the generation asked about must be 1 or later.
  - test: p_1 + 2 * p_2 + 3 * p_3 != 1
    says: >-
      The variance formula that this problem practises needs a mean other than 1. At a mean of 1, each
      generation adds the same variance.
prefer:
  - mu > 1.12

text: |
  An agency starts with {k} customers, who form generation 0. Each customer in a generation
  independently brings in a random number of new customers, who belong to the next generation:

  {offspring}

exhibits:
  offspring:
    cells:
      - [New customers, "0", "1", "2", "3"]
      - [Probability, "{p_0:.2}", "{p_1:.2}", "{p_2:.2}", "{p_3:.2}"]

steps:
  mu:
    is: positive
    formula: p_1 + 2 * p_2 + 3 * p_3
    why: >-
      This is a branching process. Let $p_j$ be the chance that a customer brings in $j$ others, and $mu$ the
      mean number brought in.
  v:
    is: positive
    formula: p_1 + 4 * p_2 + 9 * p_3 - mu^2
    why: The variance $v$ of that number is its second moment less its squared mean.
  V_n:
    is: positive
    formula: v * mu^(n - 1) * (mu^n - 1) / (mu - 1)
    why: >-
      Let $V_n$ be the variance of generation $n = {n}$ from one founder. Conditioning on the first generation
      gives $V_n = v mu^(2(n - 1)) + mu V_(n-1)$, which builds up a geometric sum.
    sheet: >-
      Variance of generation $n$ from one founder, when offspring have variance $v$ and a mean $mu$ that
      is not 1
    mistakes:
      - formula: n * v
        says: That holds only when each customer brings in one more on average.
  V:
    symbol: Var(X_n)
    is: positive
    formula: k * V_n
    why: >-
      The lines of the $k = {k}$ founders are independent, so their variances add to that of the whole
      generation, $X_n$.
    mistakes:
      - formula: k^2 * V_n
        says: This is a sum of {k} independent lines, not one line multiplied by {k}.
      - formula: k * mu^n
        says: That is the mean size of the generation, and not its variance.
        feedback_only: true
  shrinks: {formula: mu < 1, hidden: true}
  at_most_two: {formula: p_3 = 0, hidden: true}
  s:
    is: probability
    formula: if(shrinks, 1, at_most_two, p_0 / p_2, (sqrt((p_2 + p_3)^2 + 4 * p_3 * p_0) - (p_2 + p_3)) / (2 * p_3))
    why:
      - >-
        One founder's line dies out if all the lines that it starts do, so its chance $s$ is the smallest
        root, from 0 to 1, of $s = p_0 + p_1 s + p_2 s^2 + p_3 s^3$.
      - when: mu > 1
        text: >-
          As $mu > 1$, that root is below 1. Dividing out the factor $s - 1$ leaves
          $p_3 s^2 + (p_2 + p_3) s - p_0 = 0$.
      - when: mu < 1
        text: With a mean below 1, the only such root is 1.
    mistakes:
      - formula: p_0
        says: That is dying out at once. A line can also die out in a later generation.
  extinct:
    symbol: P("dies out")
    is: probability
    formula: s^k
    why: The lines of the $k = {k}$ founders are independent, and every one must die out.
    mistakes:
      - formula: s
        says: That is for one founder. There are {k}.
      - formula: 1 - (1 - s)^k
        says: That is the chance that at least one line dies out. All of them must.
      - formula: k * s
        when: k > 1
        says: Multiply the founders' chances of dying out, and do not add them.
        feedback_only: true

ask:
  - step: V
    prompt: Find the variance of the number of customers in generation {n}.
    hints: >-
      Start with one founder, and the mean and variance of the number that one customer brings in. How do
      independent founders combine?
  - step: extinct
    prompt: Find the probability that some generation eventually has no customers.
    hints: >-
      Start with one founder, and condition on how many customers that founder brings in. Each of them starts
      a line of the same kind.

lesson: >-
  Solve a branching process for one founder. Then multiply moments by $k$, and raise extinction to the
  power $k$.
