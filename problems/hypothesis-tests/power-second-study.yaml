format: 1
id: power-second-study
title: Planning a second study of repair costs
skills: [test.errors-power, test.one-mean]
difficulty: 4

given:
  mu_0: {from: 800, to: 1500, by: 50, is: positive}
  mu_1: {from: mu_0 + 60, to: mu_0 + 100, by: 10, is: positive}
  mu_2: {from: mu_0 + 30, to: mu_1 - 20, by: 10, is: positive}
  n: {from: 25, to: 60, by: 5, is: count}
  m: {from: 2 * n, to: 4 * n, by: 5, is: count}
  alpha: {one_of: [0.025, 0.05, 0.1], is: probability}
  P: {one_of: [0.7, 0.8, 0.85], is: probability}
  goal: {one_of: [0.9, 0.95], is: probability, symbol: P_2}

require:
  - mu_1 > mu_0 and mu_2 > mu_0 and P > alpha and goal > alpha
prefer:
  - 0.3 < power < 0.92

text: |
  Repair costs are normal, with mean $mu$ and a standard deviation that the insurer knows. It tests
  $H_0: mu = {mu_0}$ against $H_1: mu > {mu_0}$ at the {alpha:%} level, using the mean of a random sample.

  With a sample of {n} repairs, the test has power {P} when $mu = {mu_1}$.

steps:
  z_a:
    symbol: z_alpha
    formula: qnorm(1 - alpha)
    why: The test is one-sided, so it rejects when the sample mean is this many standard errors above $mu_0$.
    mistakes:
      - formula: qnorm(1 - alpha / 2)
        says: The alternative is one-sided, so the whole of $alpha$ goes in the upper tail.
  z_P:
    formula: qnorm(P)
    why: For the stated power, the true mean must lie this many standard errors above the cut-off.
  sigma:
    is: positive
    formula: (mu_1 - mu_0) * sqrt(n) / (z_a + z_P)
    why: The two distances together span the gap from $mu_0$ to $mu_1$, which fixes $sigma/sqrt(n)$.
    mistakes:
      - formula: (mu_1 - mu_0) * sqrt(n) / z_a
        says: That puts the cut-off at $mu_1$, where the power would be only one half.
  z_b:
    symbol: z_beta
    formula: qnorm(goal)
    why: To size a study with power {goal}, find the distance from cut-off to true mean that it needs.
  needed:
    symbol: n^*
    is: positive
    formula: ((z_a + z_b) * sigma / (mu_2 - mu_0))^2
    why: Shrink the standard error until both distances fit between $mu_0$ and $mu_2$.
    sheet: >-
      Sample size for a one-sided $z$ test of $mu_0$ to have Type II error $beta$ at $mu_2$, with upper-tail
      points $z$
    mistakes:
      - formula: (z_b * sigma / (mu_2 - mu_0))^2
        says: The gap must hold the distance from $mu_0$ to the cut-off as well.
  c:
    formula: mu_0 + z_a * sigma / sqrt(m)
    why: With {m} repairs instead, the standard error is smaller, so the cut-off moves towards $mu_0$.
    mistakes:
      - formula: mu_0 + z_a * sigma / sqrt(n)
        says: That is the old cut-off. To keep the same level, it must move when the sample size changes.
  z:
    formula: (c - mu_2) / (sigma / sqrt(m))
    why: Power is a probability under the alternative, so standardise the cut-off about the true mean.
  power:
    is: probability
    formula: 1 - pnorm(z)
    why: The test rejects when the sample mean lands above the cut-off.
    mistakes:
      - formula: pnorm(z)
        says: That is the probability of a Type II error. Power is its complement.

ask:
  - step: needed
    prompt: >-
      Find the sample size, before rounding to a whole number, at which a test at the same level has power
      {goal} when $mu = {mu_2}$.
  - step: power
    prompt: A new study tests at the same level with {m} repairs. Find its power when $mu = {mu_2}$.

lesson: The null hypothesis sets the cut-off, and the alternative gives the chance of passing it.
