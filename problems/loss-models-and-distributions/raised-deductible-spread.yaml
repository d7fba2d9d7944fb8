format: 2
id: raised-deductible-spread
title: Replacing a deductible
skills: [loss.coverage]
difficulty: 3
draw_order: [d0, LER, k]

setup:
  k: {one_of: [2, 2.5, 3, 4]}

given:
  d0: {one_of: [200, 250, 400, 500], is: nonnegative}
  LER: {from: 0.15, to: 0.35, by: 0.01, is: probability}
  d: {formula: k * d0, is: nonnegative}

require:
  - test: d0 > 0
    says: A present deductible of 0 eliminates nothing, so it cannot reveal the mean loss. The new one may be 0.
  - test: 0 < LER < 1
    says: The present deductible must eliminate some of the expected loss, but not all.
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
      If a loss $X$ has mean $theta$, the deductible $d_0 = {d0}$ eliminates
      $E[min(X, d_0)] = theta(1 - e^(-d_0/theta))$. So the loss elimination ratio is
      $LER = 1 - e^(-d_0/theta)$. Set it to {LER}, and solve for $theta$.
    mistakes:
      - formula: d0 / LER
        says: That takes the full deductible off every loss, but smaller losses save less than that.
      - formula: -d0 / ln(LER)
        says: That takes {LER:%} as the share that is still paid. It is the share eliminated.
        feedback_only: true
  paid_share: {formula: 1 - LER, hidden: true}
  times: {formula: d / d0, hidden: true}
  p:
    is: probability
    formula: exp(-d / theta)
    why: >-
      Under either replacement, a loss leads to a payment if it exceeds $d = {d}$, which has probability
      $p = e^(-d/theta)$.
    tell: Since $e^(-{d0}/theta) = {paid_share}$, that is $p = {paid_share}^({d}/{d0}) = {paid_share}^{times}$.
  franchise:
    symbol: '"expected payment"'
    is: positive
    formula: p * (theta + d)
    why: >-
      The exponential is memoryless, so a loss above $d$ averages $theta + d$. The franchise pays all of such
      a loss, and nothing on any other.
    tell: So the expected payment is $p (theta + d) = {paid_share}^{times} ({theta} + {d})$, or about {franchise}.
    mistakes:
      - formula: p * theta
        says: That is for an ordinary deductible. A franchise also pays the first {d:,} of a large loss.
      - formula: theta + d
        says: That is per payment. Multiply by the probability of a payment.
      - formula: p * d
        says: That is only the part up to the deductible. Add the excess over it.
        feedback_only: true
  spread:
    symbol: SD(Y)
    is: positive
    formula: theta * sqrt(p * (2 - p))
    why: >-
      Under the ordinary deductible, the payment $Y$ is 0 unless the loss exceeds $d$. If it does, the excess
      is again exponential with mean $theta$, and an exponential has second moment $2 theta^2$. So
      $E[Y] = p theta$ and $E[Y^2] = 2 p theta^2$, and the variance is
      $2 p theta^2 - (p theta)^2 = theta^2 p (2 - p)$.
    tell: Its root is $SD(Y) = {theta} sqrt({paid_share}^{times} (2 - {paid_share}^{times}))$, or about {spread}.
    mistakes:
      - formula: sqrt(p) * theta
        says: Moments about zero scale by the probability of a payment, but the variance does not.
      - formula: theta
        says: That is the standard deviation per payment, without the zeros.
      - formula: p * theta
        says: That is the mean payment. With its zeros the payment is not exponential, so the two differ.
        feedback_only: true
      - formula: theta * sqrt(p * (1 - p))
        says: An exponential's variance is $theta^2$, but its second moment is twice that.
        feedback_only: true

ask:
  - step: franchise
    prompt: Find the expected payment per loss under the franchise deductible.
    hints: >-
      The share eliminated reveals the mean loss. Then ask how large a loss is, on average, once it exceeds
      the deductible.
  - step: spread
    prompt: Find the standard deviation of the payment per loss under the ordinary deductible of {d:,}.
    hints: The payment is either 0 or an excess over the deductible. Find its first two moments, zeros included.

lesson: >-
  A payment per loss is 0 unless the loss exceeds the deductible. So find each moment given that it does, and
  multiply by the chance that it does.
