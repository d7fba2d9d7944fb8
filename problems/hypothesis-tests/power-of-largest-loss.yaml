format: 1
id: power-of-largest-loss
title: A test based on the largest loss
skills: [test.errors-power]
difficulty: 4

given:
  k: {from: 2, to: 3, is: count}
  n: {from: 3, to: 5, is: count}
  theta_0: {from: 40, to: 95, by: 5, is: positive}
  alpha: {one_of: [0.02, 0.04, 0.05, 0.1], is: probability}
  theta_1: {formula: "theta_0 * (alpha / runif(1, 0.25, 0.6))^(1 / (k * n))", round: 0, is: positive}

require:
  - c < theta_1 < theta_0

text: |
  Losses on a class of buildings, in thousands, have distribution function

  $$F(x) = (x/theta)^{k}, 0 < x < theta$$

  To test $H_0: theta = {theta_0}$ against $H_1: theta < {theta_0}$, an actuary takes {n} independent losses,
  and rejects $H_0$ if the largest is at most $c$. The value of $c$ gives the test size {alpha}.

variables:
  theta: {is: positive}

steps:
  N:
    symbol: m
    is: count
    formula: k * n
    why: >-
      The test rejects just when all $n$ losses are at most $c$. One is that low with probability
      $(c/theta)^k$, where $k = {k}$. So by independence they all are with probability $(c/theta)^m$.
  c:
    is: positive
    formula: theta_0 * alpha^(1 / N)
    why: The size is that probability at $theta_0$. Set it equal to $alpha$, and solve for $c$.
    mistakes:
      - formula: theta_0 * alpha^(1 / k)
        says: That sets the size for one loss. The test rejects only if all of them are at most $c$.
      - formula: theta_0 * (1 - alpha)^(1 / N)
        says: Small values reject here, so $alpha$ is the probability below $c$, not above it.
  power:
    symbol: P("reject")
    formula: (c / theta)^N
    why: The power function is the same chance of rejecting, with $c$ held fixed and $theta$ free to vary.
    mistakes:
      - formula: 1 - (c / theta)^N
        says: That is the chance of not rejecting. This test rejects when the largest loss is small.
      - formula: 1 - (1 - (c / theta)^k)^n
        says: That is the chance that the smallest loss is at most $c$.
      - formula: (c / theta)^k
        says: That is the chance for one loss. All of them must be at most $c$.
      - formula: (1 - (c / theta)^k)^n
        says: That is the chance that every loss is above $c$.
  beta:
    is: probability
    formula: 1 - at(power, theta, theta_1)
    why: A Type II error is a failure to reject when the alternative holds.

ask:
  - step: power
    prompt: Write the power function of the test, for $theta > c$.
    in_terms_of: [c]
    where: theta > c
  - {step: beta, prompt: "Find the probability of a Type II error when $theta = {theta_1}$."}

lesson: One function gives the size at the null value and the power at every other value.
