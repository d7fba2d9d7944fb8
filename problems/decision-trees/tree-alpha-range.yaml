format: 1
id: tree-alpha-range
title: How long a subtree stays the best
skills: [tree.cost-complexity]
difficulty: 4

given:
  leaves: {formula: "1:6", is: count}
  falling: {formula: "runif(1, 0.7, 1.8) * [260, 150, 84, 42, 16] * runif(5, 0.9, 1.1)", round: 0}
  # A weak split opens the way to a stronger one, so the size just below T is never the best.
  T: {from: 4, to: 5, is: count}
  gain: {formula: "falling[(1:5) + ((1:5) = T - 2) - ((1:5) = T - 1)]"}
  RSS_full: {from: 300, to: 900, by: 5}
  RSS: {formula: "RSS_full + join(rev(cumsum(rev(gain))), 0)", is: nonnegative}
  alpha: {from: 10, to: 200, by: 5, is: positive}

prefer:
  - sort(score)[2] > min(score) + 2

text: |
  A regression tree has six leaves. The table gives the lowest training residual sum of squares (RSS) among
  its subtrees of each size.

  {subtrees}

  Cost-complexity pruning chooses the subtree that minimises $RSS + alpha abs(T)$, where $abs(T)$ is its
  number of leaves.

exhibits:
  subtrees:
    table: {Leaves: leaves, RSS: RSS}
    across: true

steps:
  score:
    sheet: The cost-complexity score
    symbol: C
    formula: RSS + alpha * leaves
    rows: leaves
    why: At $alpha = {alpha}$, charge each subtree for its leaves.
    mistakes:
      - formula: RSS + alpha * (leaves - 1)
        says: The penalty counts leaves, and there is one more leaf than there are splits.
  lowest:
    symbol: C_min
    is: positive
    formula: min(score)
    why: The chosen subtree has the lowest score.
  tie:
    symbol: alpha_j
    formula: "[(RSS[j] - RSS[T]) / (T - j) for j in 1:T-1]"
    why: >-
      As $alpha$ rises, a smaller subtree with $j$ leaves draws level with the one with {T} when the penalty
      that it saves equals the RSS that it adds.
  upper:
    symbol: alpha_max
    is: positive
    formula: min(tie)
    why: The first to draw level takes over, and it need not be the next size down.
    mistakes:
      - formula: tie[T - 1]
        says: By then a subtree with two leaves fewer has already taken over. Check every smaller size.
      - formula: RSS[T] - RSS[T + 1]
        says: That is where this subtree starts to be the best, and not where it stops.

ask:
  - {step: lowest, prompt: "Find the cost-complexity score of the subtree chosen when $alpha = {alpha}$."}
  - step: upper
    prompt: The subtree with {T} leaves is the best for an interval of values of $alpha$. Find its upper end.

lesson: Pruning can remove several leaves at once, so some sizes are never chosen at any $alpha$.
