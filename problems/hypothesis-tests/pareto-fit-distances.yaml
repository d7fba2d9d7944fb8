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

exhibits:
  darling:
    table:
      $i$: i
      Loss: ordered
      $u_i$: u
      $1 - u_(n+1-i)$: v
      $(2i - 1) ln(u_i (1 - u_(n+1-i)))$: terms
  jumps:
    table:
      Loss: ordered
      Foot of jump: (i - 1) / n
      Top of jump: i / n
      Model $u_i$: u
      Larger gap: gap

steps:
  ordered: {formula: sort(x), symbol: x, hidden: true}
  n: {formula: len(x), hidden: true}
  i: {formula: "1:n", hidden: true}
  scale: {formula: d + theta, hidden: true}
  u:
    formula: 1 - ((d + theta) / (ordered + theta))^alpha
    why: A reported loss is known to exceed {d}, so the model must be conditioned on that.
    guide: Find the model's distribution function at the smallest reported loss.
    tell: >-
      Its distribution function is $1 - S(x)/S({d}) = 1 - ({scale}/(x + {theta}))^{alpha}$, and $u_i$ is the
      value of that at the $i$th smallest loss. For example, $x = {ordered[1]}$ gives $u_1 = {u[1]}$.
    mistakes:
      - formula: 1 - (theta / (ordered + theta))^alpha
        says: That is the distribution of all losses. Condition on exceeding the deductible.
      - formula: 1 - (theta / (ordered - d + theta))^alpha
        says: Subtracting the deductible works for an exponential. For a Pareto, divide $S(x)$ by $S(d)$.
  v:
    formula: 1 - rev(u)
    hidden: true
    mistakes:
      - formula: 1 - u
        says: The second logarithm takes the values in reverse order.
  terms:
    formula: (2 * i - 1) * ln(u * v)
    why: The $i$th term of the sum pairs $u_i$ with $1 - u_(n+1-i)$, which takes the losses in reverse order.
    tell: With $n = {n}$, the terms are as follows.
    show: darling
  total: {formula: sum(terms), hidden: true}
  A2:
    symbol: A^2
    is: positive
    formula: '-n - total / n'
    written: numbers
    why: The terms add to {total}. Divide that by $n$, and subtract the result from $-n$.
  above: {formula: i / n - u, hidden: true}
  below: {formula: u - (i - 1) / n, hidden: true}
  gap:
    formula: if(above >= below, above, below)
    why: >-
      The empirical distribution function jumps from $(i - 1)/n$ to $i/n$ at the $i$th smallest loss, and is
      flat between losses. So its distance from the model is greatest at the foot or the top of a jump.
    tell: Compare both heights with the model's $u_i$, and keep the larger gap.
    show: jumps
    mark: gap = max(gap)
  farthest: {formula: "ordered[argmax(gap)]", hidden: true}
  D:
    is: probability
    formula: max(gap)
    why: The Kolmogorov-Smirnov statistic is the largest of these gaps.
    tell:
      - when: above[argmax(gap)] >= below[argmax(gap)]
        text: That is $D = {D}$, at the top of the jump at {farthest}.
      - when: above[argmax(gap)] < below[argmax(gap)]
        text: That is $D = {D}$, at the foot of the jump at {farthest}.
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
