format: 2
id: stop-loss-small-claims
title: Stop-loss cover on a small portfolio
skills: [loss.aggregate, loss.frequency]
difficulty: 4

given:
  lambda: {from: 1.2, to: 2.4, by: 0.1, is: positive}
  f1: {from: 0.35, to: 0.55, by: 0.05, is: probability}
  f2: {from: 0.2, to: 0.35, by: 0.05, is: probability}
  f3: {formula: 1 - f1 - f2, round: 2, is: probability}
  top: {from: 4, to: 6, symbol: x_3, is: count}

require:
  - {test: f1 + f2 <= 1, says: The probabilities of the sizes must add to 1.}
  - {test: top >= 3, says: The largest claim size must be at least 3.}

text: |
  The annual number of claims on a marine portfolio is Poisson with mean {lambda}. Claim sizes are
  independent of one another and of their number, with this distribution:

  {sizes}

  Let $S$ be the year's total claims, in millions. A reinsurer pays the amount, if any, by which $S$
  exceeds 3.

exhibits:
  sizes:
    cells:
      - ["Size, in millions", "1", "2", "{top}"]
      - [Probability, "{f1}", "{f2}", "{f3}"]

steps:
  g0:
    symbol: P(S = 0)
    is: probability
    formula: exp(-lambda)
    why: >-
      Totals below 3 are few, so list them. A total of 0 needs no claims, and the count is Poisson with mean
      $lambda = {lambda}$.
  g1:
    symbol: P(S = 1)
    is: probability
    formula: lambda * exp(-lambda) * f1
    written: numbers
    why: >-
      A total of 1 needs exactly one claim, which has probability $lambda e^(-lambda)$. That claim must be of
      size 1, which has probability {f1}.
  g2:
    symbol: P(S = 2)
    is: probability
    formula: lambda * exp(-lambda) * f2 + lambda^2 * exp(-lambda) / 2 * f1^2
    written: numbers
    why: >-
      A total of 2 is one claim of size 2, or two claims that are both of size 1. Exactly two claims has
      probability $(lambda^2 e^(-lambda))/2$.
    mistakes:
      - formula: lambda * g0 * f2
        says: Two claims of size 1 also make a total of 2.
      - formula: lambda * g0 * f2 + lambda^2 * g0 * f1^2
        says: The Poisson probability of two claims has $2!$ below the line.
  reach:
    symbol: P(S >= 3)
    is: probability
    formula: 1 - g0 - g1 - g2
    why: Every other total is at least 3.
    mistakes:
      - formula: 1 - exp(-lambda) * (1 + lambda + lambda^2 / 2)
        says: That is the probability of at least 3 claims. Fewer claims can also total 3 or more.
        feedback_only: true
      - formula: 1 - reach
        says: That is the probability that the total is below 3.
        feedback_only: true
  ES:
    symbol: E[S]
    is: positive
    formula: lambda * (f1 + 2 * f2 + top * f3)
    written: numbers
    why: The expected total is the expected number of claims times their mean size.
  kept:
    symbol: E[min(S, 3)]
    is: positive
    formula: g1 + 2 * g2 + 3 * reach
    why: The insurer keeps $min(S, 3)$, which is the whole of a total below 3, and 3 of any other.
    mistakes:
      - formula: g1 + 2 * g2
        says: The insurer also keeps 3 in each year in which the total reaches 3.
      - formula: "3"
        when: ES > 3
        says: That takes 3 off the mean. In a light year the insurer keeps less than 3.
  ceded:
    symbol: E[(S - 3)_+]
    is: positive
    formula: ES - kept
    why: The reinsurer pays whatever the insurer does not keep.
    mistakes:
      - formula: kept
        says: That is what the insurer keeps. The reinsurer pays the rest of $E[S]$.
      - formula: lambda * f3 * (top - 3)
        says: That applies the retention to each claim. It applies to the year's total.
        feedback_only: true
      - formula: ceded / reach
        says: That is the mean given a total of at least 3. Count the other years as 0.
        feedback_only: true

ask:
  - step: reach
    prompt: Find the probability that $S$ is at least 3.
    hints: There are many ways to reach 3, and few ways to stay below it. List the few.
  - step: ceded
    prompt: Find the reinsurer's expected payment, in millions.
    hints: The reinsurer and the insurer together pay all of $S$. Whose share takes only a few values?

lesson: Price a stop-loss from below, as the expected total less the expected amount kept.
