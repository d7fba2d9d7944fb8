format: 2
id: uncertain-recovery-rate
title: Disability claims with differing recovery rates
skills: [loss.mixtures]
difficulty: 5
draw_order: [a, c]

setup:
  c: {from: 1.5, to: 6, by: 0.5, is: positive}

given:
  a: {from: 0.2, to: 0.9, by: 0.05, is: positive}
  b: {formula: a + c, round: 2, is: positive}

require:
  - {test: a < b, says: The lower end of the range of rates must be below the upper end.}

text: |
  For a disability claimant with recovery rate $lambda$, the length $X$ of the claim, in years, has density
  $lambda e^(-lambda x)$ for $x > 0$. Across claimants, $lambda$ is uniform between {a} and {b}. A claimant
  is chosen at random.

variables:
  x: {is: positive}
  lambda: {is: positive}

steps:
  width:
    symbol: w
    is: positive
    formula: b - a
    why: The rate is uniform from $a = {a}$ to $b = {b}$.
    tell: That range has width $w = {width}$, so the rate's density is $1/w$.
  S:
    symbol: S(x)
    formula: integral(exp(-lambda * x) / width, lambda, a, b)
    why: For a known rate, survival is $e^(-lambda x)$. Average it over the rates that claimants have.
    mistakes:
      - formula: exp(-(a + b) / 2 * x)
        says: That puts in the average rate. Average the survival probabilities instead.
      - formula: (exp(-a * x) + exp(-b * x)) / 2
        says: That mixes only the two extreme rates. Integrate over all those between.
      - formula: (exp(-a * x) - exp(-b * x)) / width
        says: Integrating $e^(-lambda x)$ with respect to $lambda$ also divides by $x$.
  m1:
    symbol: E[X]
    is: positive
    formula: ln(b / a) / width
    why: >-
      For a known rate the mean length is $1/lambda$. By the law of total expectation, average that over the
      rates, which gives $integral(1/(lambda w), lambda, a, b)$.
    mistakes:
      - formula: 2 / (a + b)
        says: The mean of $1/lambda$ is not 1 over the mean of $lambda$.
      - formula: (1 / a + 1 / b) / 2
        says: That averages only the two extreme claimants. Integrate over all the rates between.
        feedback_only: true
      - formula: (a + b) / 2
        says: That is the mean rate. A claimant's mean length is the reciprocal of the rate.
        feedback_only: true
  m2:
    symbol: E[X^2]
    is: positive
    formula: (2 / a - 2 / b) / width
    why: >-
      For a known rate the second moment is $2/lambda^2$. Average that too, using the antiderivative
      $-2/lambda$.
    mistakes:
      - formula: (1 / a - 1 / b) / width
        says: An exponential's variance is $1/lambda^2$, but its second moment is twice that.
  V:
    symbol: Var(X)
    is: positive
    formula: m2 - m1^2
    why: >-
      Subtract the squared mean. Averaging the claimants' own variances instead would miss the spread between
      their means.
    mistakes:
      - formula: m2 / 2
        says: That is the average variance for a known rate. Add the variance of the claimants' means.
      - formula: m1^2
        says: The mixture is not exponential, so its variance is not its squared mean.
      - formula: (b - a)^2 / 12
        says: That is the variance of the rate, not of the length of the claim.
        feedback_only: true

ask:
  - step: S
    prompt: Write the probability that the claim lasts more than $x$ years.
    hints: Answer first for a claimant whose rate is known. Then average over the claimants.
  - step: m1
    prompt: Find the expected length of the claim, in years.
    hints: What is the mean length for a known rate? It is that, and not the rate, which must be averaged.
  - step: V
    prompt: Find the variance of the length of the claim.
    hints: Find the second moment by conditioning on the rate, and leave the variance until last.

lesson: >-
  In a mixture, find each probability or moment about zero for a known parameter, and then average it. Putting
  in the average parameter gives a different answer.
