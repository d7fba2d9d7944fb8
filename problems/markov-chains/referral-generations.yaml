format: 1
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
  - p_0 + p_1 + p_2 + p_3 = 1
  - p_3 > 0 and mu > 1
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
    why: This is a branching process. Its growth is set by the mean number that one customer brings in.
  v:
    is: positive
    formula: p_1 + 4 * p_2 + 9 * p_3 - mu^2
    why: The variance of that number is its second moment less its squared mean.
  V_n:
    is: positive
    formula: v * mu^(n - 1) * (mu^n - 1) / (mu - 1)
    why: >-
      For one founder, conditioning on the generation before gives $V_n = v mu^(n - 1) + mu^2 V_(n-1)$,
      a geometric sum.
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
    why: The founders' lines are independent, so their variances add.
    mistakes:
      - formula: k^2 * V_n
        says: This is a sum of {k} independent lines, not one line multiplied by {k}.
  s:
    is: probability
    formula: (sqrt((p_2 + p_3)^2 + 4 * p_3 * p_0) - (p_2 + p_3)) / (2 * p_3)
    why: >-
      One line dies out if all the lines that it starts do, so its chance solves
      $s = p_0 + p_1 s + p_2 s^2 + p_3 s^3$. As $mu > 1$, the root wanted is below 1. Dividing out the
      factor $s - 1$ leaves $p_3 s^2 + (p_2 + p_3) s - p_0 = 0$.
    mistakes:
      - formula: p_0
        says: That is dying out at once. A line can also die out in a later generation.
  extinct:
    symbol: P("dies out")
    is: probability
    formula: s^k
    why: The founders' lines are independent, and every one must die out.
    mistakes:
      - formula: s
        says: That is for one founder. There are {k}.
      - formula: 1 - (1 - s)^k
        says: That is the chance that at least one line dies out. All of them must.

ask:
  - {step: V, prompt: "Find the variance of the number of customers in generation {n}."}
  - {step: extinct, prompt: Find the probability that some generation eventually has no customers.}

lesson: >-
  Solve a branching process for one founder. Then multiply moments by $k$, and raise extinction to the
  power $k$.
