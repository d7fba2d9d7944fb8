format: 1
id: tail-expectation-gap
title: Two severity models with the same mean
skills: [loss.tail, loss.severity]
difficulty: 4

given:
  alpha: {one_of: [2.5, 3, 3.5, 4, 5], is: positive}
  scale: {from: 10, to: 60, by: 2}
  theta: {formula: scale * (alpha - 1), is: positive}
  p: {one_of: [0.95, 0.975, 0.98, 0.99], is: probability}

require:
  - alpha > 1

text: |
  Two models are proposed for a fire loss $X$, in thousands. The first is Pareto, with survival function

  $$S(x) = ({theta}/(x + {theta}))^{alpha}, x > 0$$

  The second is exponential, with the same mean as the first.

  The conditional tail expectation at level $p$ is $CTE = E[X | X > x_p]$, where $P(X <= x_p) = p$.

variables:
  x: {is: positive}

steps:
  H:
    symbol: H(x)
    formula: alpha * (ln(x + theta) - ln(theta))
    why: The Pareto has $alpha = {alpha}$ and $theta = {theta}$. Its cumulative hazard is $-ln(S(x))$.
  h:
    symbol: h(x)
    formula: derivative(H, x)
    why: >-
      The slope of this is the hazard. It falls to 0, while an exponential's is constant, so the tail is
      heavier.
    mistakes:
      - formula: alpha * theta^alpha / (x + theta)^(alpha + 1)
        says: That is the density. Divide it by the survival function.
      - formula: H
        says: That is the cumulative hazard. Differentiate it.
      - formula: (x + theta) / (alpha - 1)
        says: That is the mean excess loss, which rises as the hazard falls.
  x_p:
    is: positive
    formula: theta * ((1 - p)^(-1 / alpha) - 1)
    why: For the Pareto's percentile, solve $S(x_p) = 1 - p$.
    mistakes:
      - formula: theta * (1 - p)^(-1 / alpha)
        says: That is $x_p + theta$. This Pareto starts at 0, so subtract $theta$.
  pareto:
    symbol: CTE_Pareto
    is: positive
    formula: x_p + (x_p + theta) / (alpha - 1)
    why: The excess over $x_p$ is again Pareto, with $theta$ raised to $x_p + theta$. Add its mean to $x_p$.
    sheet: Conditional tail expectation beyond $x_p$, for $S(x) = (theta/(x + theta))^alpha$
    mistakes:
      - formula: x_p + theta / (alpha - 1)
        says: A Pareto is not memoryless. Its mean excess loss grows with the threshold.
  m:
    is: positive
    formula: theta / (alpha - 1)
    why: The exponential takes its mean from the Pareto.
  exponential:
    symbol: CTE_exponential
    is: positive
    formula: m - m * ln(1 - p)
    why: Its own percentile is $-m ln(1 - p)$. Being memoryless, it exceeds that by $m$ on average.
    mistakes:
      - formula: -m * ln(1 - p)
        says: That is the exponential's percentile. Add the mean excess beyond it.
      - formula: x_p + m
        says: Each model has its own percentile. That uses the Pareto's for the exponential.
  gap:
    is: positive
    formula: pareto - exponential
    why: The means agree, so the whole difference comes from the shape of the tail.

ask:
  - {step: h, prompt: Write the hazard rate of the Pareto model at $x$.}
  - {step: pareto, prompt: "Find the Pareto model's CTE at level {p}, in thousands."}
  - step: gap
    prompt: By how many thousands does the Pareto model's CTE at level {p} exceed the exponential model's?

lesson: A falling hazard marks a heavy tail, and a tail expectation shows the cost that the mean hides.
