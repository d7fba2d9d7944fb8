format: 1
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
    why: The logistic part alone decides whether the member clears the hurdle.
    mistakes:
      - formula: exp(a0 + a1 * x)
        says: That is the odds of a stay, not the probability.
  lambda:
    is: positive
    formula: exp(b0 + b1 * x)
    why: Invert the log link of the count part.
  k:
    is: positive
    formula: p / (1 - exp(-lambda))
    why: The positive Poisson probabilities add to $1 - e^(-lambda)$. This factor makes them add to $p$.
    mistakes:
      - formula: p
        says: That treats the model as zero-inflated. Past a hurdle, the count cannot be 0, so rescale.
  mu:
    symbol: E[Y]
    is: positive
    formula: k * lambda
    why: Every positive probability is the Poisson one times $k$, so each moment about zero is too.
    mistakes:
      - formula: lambda / (1 - exp(-lambda))
        says: That is the mean among members with a stay. Multiply by the probability of a stay.
  variance:
    symbol: Var(Y)
    is: positive
    formula: k * (lambda + lambda^2) - mu^2
    why: Scale the Poisson second moment by $k$, and subtract the squared mean.
    mistakes:
      - formula: k * lambda^2 + mu
        says: That is the second moment. Subtract the squared mean.
      - formula: mu
        says: A hurdle count is not Poisson, so its variance need not equal its mean.

ask:
  - step: mu
    prompt: Write $E[Y]$ in terms of $lambda$ and the probability $p$ of at least one stay.
    in_terms_of: [p, lambda]
  - {step: mu, prompt: Find the member's expected number of stays.}
  - {step: variance, prompt: Find the variance of the member's number of stays.}

lesson: A hurdle model sets the probability of zero freely, and rescales all the other probabilities.
