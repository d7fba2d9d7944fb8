format: 1
id: raised-deductible-spread
title: Replacing a deductible
skills: [loss.coverage]
difficulty: 3

given:
  d0: {one_of: [200, 250, 400, 500], is: positive}
  LER: {from: 0.15, to: 0.35, by: 0.01, is: probability}
  k: {one_of: [2, 2.5, 3, 4]}
  d: {formula: k * d0, is: positive}

prefer:
  - p < 0.6

text: |
  Losses are exponential. The present ordinary deductible of {d0} eliminates {LER:%} of the expected loss.
  The insurer is considering two replacements:

  - an ordinary deductible of {d:,}, which pays the excess of a loss over {d:,};
  - a franchise deductible of {d:,}, which pays in full a loss that exceeds {d:,}.

  Under either, nothing is paid on a smaller loss. Payments per loss include those zeros.

steps:
  theta:
    is: positive
    formula: -d0 / ln(1 - LER)
    why: >-
      With mean $theta$, a deductible $d_0$ eliminates $E[min(X, d_0)] = theta(1 - e^(-d_0/theta))$. So the
      share eliminated is $1 - e^(-d_0/theta)$, which fixes $theta$.
    mistakes:
      - formula: d0 / LER
        says: That takes the full deductible off every loss, but smaller losses save less than that.
  p:
    is: probability
    formula: exp(-d / theta)
    why: Under either replacement, a loss leads to a payment if it exceeds $d = {d}$.
  franchise:
    symbol: E[Y_franchise]
    is: positive
    formula: p * (theta + d)
    why: The exponential is memoryless, so a loss above $d$ averages $theta + d$, and all of it is paid.
    mistakes:
      - formula: p * theta
        says: That is for an ordinary deductible. A franchise also pays the first {d:,} of a large loss.
      - formula: theta + d
        says: That is per payment. Multiply by the probability of a payment.
  m1:
    symbol: E[Y]
    is: positive
    formula: p * theta
    why: Under the ordinary deductible, the payment $Y$ is 0 or else a fresh exponential with mean $theta$.
  m2:
    symbol: E[Y^2]
    is: positive
    formula: p * 2 * theta^2
    why: The zeros add nothing, and the exponential has second moment $2 theta^2$.
  spread:
    symbol: SD(Y)
    is: positive
    formula: sqrt(m2 - m1^2)
    why: Form the variance from the two moments, so that it includes whether a payment is made at all.
    mistakes:
      - formula: sqrt(p) * theta
        says: Moments about zero scale by the probability of a payment, but the variance does not.
      - formula: theta
        says: That is the standard deviation per payment, without the zeros.

ask:
  - {step: franchise, prompt: Find the expected payment per loss under the franchise deductible.}
  - step: spread
    prompt: Find the standard deviation of the payment per loss under the ordinary deductible of {d:,}.

lesson: A payment per loss is a mixture of zero and the payment per payment.
