format: 1
id: pareto-fit-distances
title: How far are reported losses from a Pareto model?
skills: [test.edf-fit]
difficulty: 4

given:
  alpha: {from: 2, to: 3, is: positive}
  theta: {from: 1000, to: 3000, by: 500, is: positive}
  d: {one_of: [200, 250, 400, 500], is: nonnegative}
  chances: {from: 0.08, to: 0.92, by: 0.04, size: 4, distinct: true, sorted: true}
  x: {formula: (theta + d) / (1 - chances)^(1 / alpha) - theta, round: -1, is: positive}

require:
  - all(x > d) and all(diff(x) > 0)
prefer:
  - A2 > 0.4

text: |
  Under the null hypothesis, losses have survival function $S(x) = ({theta}/(x + {theta}))^{alpha}$ for $x > 0$.

  Only losses above a deductible of {d} are reported. A random sample of reported losses, before the
  deductible is taken off, is {x}. It is compared with the distribution that the null hypothesis gives for
  a reported loss.

steps:
  n:
    formula: len(x)
    why: Each loss raises the empirical distribution function by $1/n$.
  i:
    formula: 1:n
    why: The losses are already in order, so these are their ranks.
  u:
    formula: 1 - ((d + theta) / (x + theta))^alpha
    rows: x
    why: A reported loss is known to exceed $d$, so its distribution function is $1 - S(x)/S(d)$.
    mistakes:
      - formula: 1 - (theta / (x + theta))^alpha
        says: That is the distribution of all losses. Condition on exceeding the deductible.
      - formula: 1 - (theta / (x - d + theta))^alpha
        says: Subtracting the deductible works for an exponential. For a Pareto, divide $S(x)$ by $S(d)$.
  v:
    formula: 1 - rev(u)
    rows: i
    why: Anderson-Darling pairs the $i$th smallest $u$ with $1 - u$ for the $i$th largest.
    mistakes:
      - formula: 1 - u
        says: The second logarithm takes the values in reverse order.
  A2:
    symbol: A^2
    is: positive
    formula: -n - sum((2 * i - 1) * ln(u * v)) / n
    why: The logarithms make a misfit in either tail count heavily.
  above:
    symbol: D_"top"
    formula: i / n - u
    rows: x
    why: For Kolmogorov-Smirnov, the gap peaks at a jump. This is how far the top of each is above the model.
  below:
    symbol: D_"foot"
    formula: u - (i - 1) / n
    rows: x
    why: And this is how far the foot of each jump is below the model.
  D:
    is: probability
    formula: max(max(above), max(below))
    why: The statistic is the largest gap on either side.
    mistakes:
      - formula: max(abs(above))
        when: max(below) > max(abs(above)) + 0.01
        says: That checks only the top of each jump. Check just before each loss as well.
      - formula: max(abs(below))
        when: max(above) > max(abs(below)) + 0.01
        says: That checks only the foot of each jump. Check at each loss as well.

ask:
  - step: A2
    prompt: >-
      Find the Anderson-Darling statistic, $A^2 = -n - (1/n) sum((2i - 1) ln(u_i (1 - u_(n+1-i))))$.
      The sum runs from 1 to $n$, and $u_i$ is the model's distribution function at the $i$th
      smallest reported loss.
  - step: D
    prompt: Find the Kolmogorov-Smirnov statistic $D$, without any scaling for the sample size.

lesson: Compare the data with the model for what could be observed, on both sides of every jump.
