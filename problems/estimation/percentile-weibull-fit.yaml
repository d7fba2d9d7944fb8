format: 1
id: percentile-weibull-fit
title: A high percentile from two points of a distribution
skills: [est.percentile-matching]
difficulty: 4

given:
  p: {from: 0.2, to: 0.4, by: 0.05, is: probability}
  q: {from: 0.1, to: 0.25, by: 0.05, is: probability}
  a: {from: 10, to: 30, by: 2, is: positive}
  b: {from: 3 * a, to: 6 * a, by: a / 2, is: positive}
  level: {one_of: [0.95, 0.975, 0.99], is: probability}

require:
  - a < b and p + q < 1
prefer:
  - abs(tau_hat - 1) > 0.1

text: |
  In a large sample of claims, {p:%} are at most {a} thousand, and {q:%} are above {b} thousand.

  A Weibull distribution, with $S(x) = exp(-(x/theta)^tau)$, is fitted by matching these two percentiles.

steps:
  H_a:
    is: positive
    formula: -ln(1 - p)
    why: Taking $-ln(S(x))$ leaves $(x/theta)^tau$. At the lower point, the survival probability is $1 - p$.
    mistakes:
      - formula: p
        says: $-ln(1 - p)$ is close to $p$ only when $p$ is very small.
  H_b:
    is: positive
    formula: -ln(q)
    why: At the upper point, the share given is already a survival probability.
  tau_hat:
    is: positive
    formula: ln(H_b / H_a) / ln(b / a)
    why: The ratio $H_b/H_a$ is $(b/a)^tau$, with no $theta$ in it. Take logs again.
    mistakes:
      - formula: ln(b / a) / ln(H_b / H_a)
        says: The ratio is upside down. That is $1/tau$.
      - formula: ln((1 - p) / q) / ln(b / a)
        says: One log only undoes the exponential. It takes a second to bring down the power $tau$.
  theta_hat:
    is: positive
    formula: a / H_a^(1 / tau_hat)
    why: Either point now gives the scale.
    sheet: The Weibull scale that matches a percentile $a$, where $H_a = -ln(S(a))$
    mistakes:
      - formula: a / H_a
        says: That is an exponential's scale. Undo the power $tau$ as well.
  x_p:
    is: positive
    formula: theta_hat * (-ln(1 - level))^(1 / tau_hat)
    why: Set the fitted survival function equal to what the level leaves over, and solve for the claim size.
    mistakes:
      - formula: theta_hat * (-ln(level))^(1 / tau_hat)
        says: That is the size that most claims exceed. The level is a value of $F$, not of $S$.

ask:
  - {step: tau_hat, prompt: Find the percentile-matching estimate of $tau$.}
  - step: x_p
    prompt: Find the amount, in thousands, that covers a claim in full with fitted probability {level}.

lesson: Two logs turn a Weibull's percentiles into a straight line, whose slope is the shape.
