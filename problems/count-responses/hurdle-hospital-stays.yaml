format: 2
id: hurdle-hospital-stays
title: Expected hospital stays under a hurdle model
skills: [count.zero-inflated-hurdle]
difficulty: 4

given:
  a0: {from: -2.6, to: -1.6, by: 0.1}
  a1: {from: 0.3, to: 0.6, by: 0.05}
  b0: {from: -0.8, to: -0.2, by: 0.1}
  b1: {from: 0.1, to: 0.3, by: 0.05}
  x: {from: 2, to: 4, is: count}

text: |
  A hurdle model describes the number of hospital stays $Y$ in a year, for a member with $x$ chronic
  conditions.

  - The log odds of having at least one stay are ${a0} + {a1} x$.
  - Given at least one stay, $Y$ has the distribution of a Poisson count that is conditioned to be
    positive. Before that conditioning its mean is $lambda$, with $ln(lambda) = {b0} + {b1} x$.

  One member has {x} chronic conditions.

steps:
  p:
    is: probability
    formula: 1 / (1 + exp(-(a0 + a1 * x)))
    written: numbers
    why: The logistic part alone gives the probability $p$ of at least one stay. Invert the logit at $x = {x}$.
    mistakes:
      - formula: exp(a0 + a1 * x)
        says: That is the odds of a stay, not the probability.
  lambda:
    is: positive
    formula: exp(b0 + b1 * x)
    written: numbers
    why: Invert the log link of the count part at $x = {x}$.
  k:
    is: positive
    formula: p / (1 - exp(-lambda))
    why: >-
      A Poisson count's positive values have total probability $1 - e^(-lambda)$. The hurdle model multiplies
      each by a factor $k$, so that they add to $p$.
    mistakes:
      - formula: p
        says: That treats the model as zero-inflated. Past a hurdle, the count cannot be 0, so rescale.
  mu:
    symbol: E[Y]
    is: positive
    formula: k * lambda
    why: >-
      A count of 0 adds nothing to the mean, and every other probability is the Poisson one times $k$. So the
      mean is $k$ times the Poisson mean.
    mistakes:
      - formula: lambda / (1 - exp(-lambda))
        says: That is the mean among members with a stay. Multiply by the probability of a stay.
  variance:
    symbol: Var(Y)
    is: positive
    formula: k * (lambda + lambda^2) - mu^2
    why: The second moment is $k$ times the Poisson's, which is $lambda + lambda^2$. Subtract the squared mean.
    mistakes:
      - formula: k * lambda^2 + mu
        says: That is the second moment. Subtract the squared mean.
      - formula: mu
        says: A hurdle count is not Poisson, so its variance need not equal its mean.
      - formula: p * (lambda / (1 - exp(-lambda))) * (1 + lambda - lambda / (1 - exp(-lambda)))
        says: >-
          That weights the variance among members with a stay. Add the variance between those with and without
          one.
        feedback_only: true

ask:
  - step: mu
    prompt: Write $E[Y]$ in terms of $lambda$ and the probability $p$ of at least one stay.
    in_terms_of: [p, lambda]
    hints: >-
      Find the mean of a Poisson count that is known to be positive. Then allow for the members who never
      clear the hurdle.
  - step: mu
    prompt: Find the member's expected number of stays.
    hints: >-
      The two parts give the chance of any stay, and the mean count among members with one. That second mean
      is not $lambda$.
  - step: variance
    prompt: Find the variance of the member's number of stays.
    hints: Variances do not scale simply, but moments about zero do. Find $E[Y^2]$ first.

lesson: A hurdle model sets the probability of zero freely, and rescales all the other probabilities.
