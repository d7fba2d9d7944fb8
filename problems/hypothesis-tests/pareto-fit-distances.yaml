format: 2
id: pareto-fit-distances
title: How far are reported losses from a Pareto model?
skills: [test.edf-fit]
difficulty: 4

setup:
  chances: {from: 0.08, to: 0.92, by: 0.04, size: 4, distinct: true, sorted: true}

given:
  alpha: {from: 2, to: 3, is: positive}
  theta: {from: 1000, to: 3000, by: 500, is: positive}
  d: {one_of: [200, 250, 400, 500], is: nonnegative}
  x: {formula: (theta + d) / (1 - chances)^(1 / alpha) - theta, round: -1, is: positive}

draw_order: [alpha, theta, d, chances]

require:
  - test: all(x > d)
    says: Only losses above the deductible are reported.
prefer:
  - A2 > 0.4

text: |
  Under the null hypothesis, losses have survival function $S(x) = ({theta}/(x + {theta}))^{alpha}$ for $x > 0$.

  Only losses above a deductible of {d} are reported. A random sample of reported losses, before the
  deductible is taken off, is {x}. It is compared with the distribution that the null hypothesis gives for
  a reported loss.

steps:
  ordered: {formula: sort(x), symbol: x, hidden: true}
  n: {formula: len(x), hidden: true}
  i: {formula: "1:n", hidden: true}
  u:
    formula: 1 - ((d + theta) / (ordered + theta))^alpha
    written: 1 - ((d + theta)/(x + theta))^alpha
    rows: ordered
    why: >-
      A reported loss is known to exceed $d = {d}$, so its distribution function is $u = 1 - S(x)/S(d)$.
      Evaluate that at each of the $n = {n}$ losses in order, with $theta = {theta}$ and $alpha = {alpha}$.
    mistakes:
      - formula: 1 - (theta / (ordered + theta))^alpha
        says: That is the distribution of all losses. Condition on exceeding the deductible.
      - formula: 1 - (theta / (ordered - d + theta))^alpha
        says: Subtracting the deductible works for an exponential. For a Pareto, divide $S(x)$ by $S(d)$.
  v:
    formula: 1 - rev(u)
    written: 1 - u_(n+1-i)
    rows: i
    why: >-
      Anderson-Darling pairs the $i$th smallest $u$ with the complement of the $i$th largest. Call that
      complement $v$.
    mistakes:
      - formula: 1 - u
        says: The second logarithm takes the values in reverse order.
  A2:
    symbol: A^2
    is: positive
    formula: -n - sum((2 * i - 1) * ln(u * v)) / n
    written: "-n - (1/n) sum((2i - 1) ln(u_i v_i))"
    why: Put each pair into the formula. Its logarithms make a misfit in either tail count heavily.
  above:
    symbol: D_"top"
    formula: i / n - u
    written: i/n - u_i
    rows: ordered
    why: >-
      The empirical distribution function jumps from $(i - 1)/n$ to $i/n$ at the $i$th smallest loss, so its
      gap from the model is largest at a jump. First find how far the top of each jump is above the model.
  below:
    symbol: D_"foot"
    formula: u - (i - 1) / n
    written: u_i - (i - 1)/n
    rows: ordered
    why: Then find how far the foot of each jump is below the model.
  D:
    is: probability
    formula: max(max(above), max(below))
    why: The statistic is the largest gap on either side.
    tell:
      - when: max(above) >= max(below)
        text: That is at the top of a jump, and $D = {D}$.
      - when: max(above) < max(below)
        text: That is at the foot of a jump, and $D = {D}$.
    mistakes:
      - formula: max(abs(above))
        when: max(below) > max(abs(above)) + 0.01
        says: That checks only the top of each jump. Check just before each loss as well.
      - formula: max(abs(below))
        when: max(above) > max(abs(below)) + 0.01
        says: That checks only the foot of each jump. Check at each loss as well.
      - formula: sqrt(n) * D
        says: That is scaled by $sqrt(n)$. The question asks for the largest gap itself.
        feedback_only: true

ask:
  - step: A2
    prompt: >-
      Find the Anderson-Darling statistic, $A^2 = -n - (1/n) sum((2i - 1) ln(u_i (1 - u_(n+1-i))))$.
      The sum runs from 1 to $n$, and $u_i$ is the model's distribution function at the $i$th
      smallest reported loss.
    hints: >-
      The sample holds only losses above the deductible. What is the distribution function of a loss, given
      that it is reported?
  - step: D
    prompt: Find the Kolmogorov-Smirnov statistic $D$, without any scaling for the sample size.
    hints: >-
      Use the model for a loss that is known to exceed the deductible. The empirical distribution function has
      two heights at each loss.

lesson: Compare the data with the model for what could be observed, on both sides of every jump.
