format: 1
id: tree-split-rss
title: The first split of a regression tree
skills: [tree.best-split-rss, tree.leaf-values]
difficulty: 3

given:
  x: {from: 2, to: 20, by: 2, size: 6, distinct: true, sorted: true, is: nonnegative}
  jump_after: {from: 2, to: 4}
  jump: {one_of: [-7, -5, 5, 7]}
  y: {formula: "14 + jump * ((1:len(x)) > jump_after) + rnorm(len(x), 0, 2.5)", round: 0}
  cuts: {formula: "(x[2:4] + x[3:5]) / 2", is: positive}
  x_new: {from: 2, to: 20, by: 2, is: nonnegative}

prefer:
  - all(y > 0)
  - sort(RSS)[2] > sort(RSS)[1] + 2

text: |
  A regression tree is to predict claim size $y$, in thousands, from a building's age $x$.

  {claims}

  The tree will make one split, of the form $x < c$. The candidates for $c$ are {cuts}.

exhibits:
  claims:
    table: {Age $x$: x, Claim $y$: y}
    across: true

steps:
  left:
    symbol: bar(y)_L
    formula: "[mean(y[x < c]) for c in cuts]"
    why: A leaf predicts the mean of its responses. For each cut, average those on the left.
  right:
    symbol: bar(y)_R
    formula: "[mean(y[x >= c]) for c in cuts]"
    why: Then those on the right.
  RSS_L:
    formula: "[sum((y[x < cuts[k]] - left[k])^2) for k in 1:len(cuts)]"
    why: For the $k$th cut, add the squared distances of the left responses from their mean.
  RSS_R:
    formula: "[sum((y[x >= cuts[k]] - right[k])^2) for k in 1:len(cuts)]"
    why: Do the same on the right.
  RSS:
    formula: RSS_L + RSS_R
    rows: cuts
    why: A cut is scored by its two leaves together.
    mistakes:
      - formula: "RSS_L / [sum(x < c) for c in cuts] + RSS_R / [sum(x >= c) for c in cuts]"
        says: Add the leaves' sums of squares, not their mean squares.
  lowest:
    symbol: RSS_min
    is: nonnegative
    formula: min(RSS)
    why: The tree takes the cut with the lowest residual sum of squares.
    mistakes:
      - formula: sum((y - mean(y))^2) - min(RSS)
        says: That is the fall in the sum of squares, not what remains.
  best:
    symbol: c
    formula: cuts[argmin(RSS)]
    why: This is the cut that achieves it.
  prediction:
    symbol: hat(y)
    formula: if(x_new < best, left[argmin(RSS)], right[argmin(RSS)])
    why: A new building gets the mean of the leaf that it falls in.
    mistakes:
      - formula: if(x_new < best, right[argmin(RSS)], left[argmin(RSS)])
        says: That is the mean of the other leaf.

ask:
  - {step: best, prompt: "Which cut does the tree choose?", among: cuts, ordered: true}
  - {step: lowest, prompt: Find the residual sum of squares after the best split.}
  - {step: prediction, prompt: "Find the tree's prediction for a building of age {x_new}."}

lesson: A split is judged by the total squared error within its two leaves.
