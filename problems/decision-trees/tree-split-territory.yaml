format: 1
id: tree-split-territory
title: Splitting on a categorical predictor
skills: [tree.best-split-rss, tree.leaf-values]
difficulty: 5

given:
  territory: [North, East, South, West]
  claims: {from: 10, to: 60, by: 5, size: 4, distinct: true, is: count}
  cost: {from: 20, to: 48, size: 4, distinct: true, is: positive}
  ranked: {formula: "territory[order(cost)]"}
  n: {formula: "claims[order(cost)]", unstated: true, is: count}
  m: {formula: "sort(cost)", unstated: true, symbol: bar(y), is: positive}

prefer:
  - sort(fall)[3] > 1.03 * sort(fall)[2]

text: |
  A node of a regression tree holds claims from four territories.

  {summary}

  The node is split on territory. Any group of territories may go to one child, with the rest going to the
  other. The tree takes the grouping that lowers the residual sum of squares (RSS) most.

exhibits:
  summary:
    table: {Territory: territory, Claims: claims, Mean cost: cost}
    across: true

steps:
  n_L:
    formula: "[sum(n[1:k]) for k in 1:3]"
    why: >-
      The best grouping puts lower means on one side and higher means on the other. So rank the territories
      by mean ({ranked}), and try only the three splits that send the first $k$ left. Count the claims there.
  n_R:
    formula: sum(n) - n_L
    why: The other claims go right.
  left:
    symbol: bar(y)_L
    formula: "[sum(n[1:k] * m[1:k]) / n_L[k] for k in 1:3]"
    why: A child predicts the mean of its claims, so a larger territory counts for more.
  right:
    symbol: bar(y)_R
    formula: "[sum(n[k+1:4] * m[k+1:4]) / n_R[k] for k in 1:3]"
    why: Do the same on the right.
  fall:
    sheet: The fall in RSS from a split into a left and a right child
    symbol: Delta
    formula: n_L * n_R / (n_L + n_R) * (right - left)^2
    why: >-
      A split removes the sum of squares between its children, which comes to this for two groups. The
      spread within each territory stays, and is not needed.
    mistakes:
      - formula: n_L * n_R / (n_L + n_R)^2 * (right - left)^2
        says: That is the fall in the mean squared error. The RSS adds over all the claims.
      - formula: >-
          n_L * n_R / (n_L + n_R) * [mean(m[k+1:4]) - mean(m[1:k]) for k in 1:3]^2
        says: A child's mean must weight its territories by their numbers of claims.
  most:
    symbol: Delta_max
    is: positive
    formula: max(fall)
    why: The tree takes the largest fall.
    mistakes:
      - formula: sum(n * (m - sum(n * m) / sum(n))^2)
        says: That gives each territory its own leaf. One split makes only two children.

ask:
  - {step: most, prompt: By how much does the best split lower the RSS?}

lesson: Rank the levels by mean response, and a categorical predictor splits like a numeric one.
