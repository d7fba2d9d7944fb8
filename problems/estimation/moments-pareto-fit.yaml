format: 1
id: moments-pareto-fit
title: Fitting a Pareto from two totals
skills: [est.moments]
difficulty: 3

given:
  n: {one_of: [10, 12, 15, 16, 20], is: count}
  average: {from: 8, to: 25}
  shape: {from: 3.2, to: 4.6, by: 0.1}
  T_1: {formula: n * average, is: positive}
  T_2: {formula: n * shape * average^2, round: -1, is: positive}
  c: {from: average - 3, to: average + 8, is: positive}

require:
  - 2 < r < n

text: |
  A sample of {n} liability claims, in thousands, has $sum(x_i) = {T_1}$ and $sum(x_i^2) = {T_2}$.

  A Pareto distribution is fitted by matching the first two raw moments. Its survival function is
  $S(x) = (theta/(x + theta))^alpha$ for $x > 0$, and for $alpha > 2$,

  $$E[X] = theta/(alpha - 1), E[X^2] = (2 theta^2)/((alpha - 1)(alpha - 2))$$

variables:
  alpha: {is: positive}

steps:
  m_1:
    is: positive
    formula: T_1 / n
    why: The first sample moment is the mean.
  m_2:
    is: positive
    formula: T_2 / n
    why: The second is the mean of the squares. Moment matching makes no correction for degrees of freedom.
    mistakes:
      - formula: T_2 / n - m_1^2
        says: That is the variance. The formula for $E[X^2]$ must be matched to the mean of the squares.
      - formula: (T_2 - n * m_1^2) / (n - 1) + m_1^2
        says: That builds on the variance with divisor $n - 1$. Sample moments divide by $n$.
  r:
    is: positive
    formula: m_2 / m_1^2
    why: Dividing the second moment by the square of the first cancels the scale $theta$.
  alpha_hat:
    is: positive
    formula: solve(2 * (alpha - 1) / (alpha - 2) = r, alpha)
    why: The same ratio for the Pareto leaves one equation in the shape alone.
  theta_hat:
    is: positive
    formula: m_1 * (alpha_hat - 1)
    why: The scale then makes the means agree.
    sheet: The moment estimate of a two-parameter Pareto's scale, from the mean $m_1$ and the fitted shape
    mistakes:
      - formula: m_1 * (alpha_hat - 1) / alpha_hat
        says: That uses the mean of the single-parameter Pareto, which starts at $theta$ and not at 0.
  tail:
    symbol: hat(S)(c)
    is: probability
    formula: (theta_hat / (c + theta_hat))^alpha_hat
    why: Put both estimates into the survival function.
    mistakes:
      - formula: 1 - tail
        says: That is the probability of a smaller claim.

ask:
  - {step: alpha_hat, prompt: Find the method-of-moments estimate of $alpha$.}
  - step: tail
    prompt: Find the fitted probability that a claim exceeds {c} thousand, to four decimals.
    tolerance: 0.0004

lesson: A ratio of moments removes the scale, so solve for the shape first.
