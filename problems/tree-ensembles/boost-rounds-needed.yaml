format: 1
id: boost-rounds-needed
title: How long slow learning takes
skills: [ensemble.boosting-update, ensemble.boosting-concepts]
difficulty: 5

given:
  lambda: {one_of: [0.02, 0.04, 0.05, 0.08, 0.1], is: probability}
  n_1: {from: 20, to: 40, by: 5, is: count}
  n_2: {from: 50, to: 80, by: 5, is: count}
  m_1: {from: 14, to: 22, symbol: bar(y)_1, is: nonnegative}
  m_2: {from: 6, to: 11, symbol: bar(y)_2, is: nonnegative}
  W: {from: 600, to: 1200, by: 50, is: positive}
  k: {from: 5, to: 15, is: count}
  T: {from: W + 100, to: W + 400, by: 50, is: positive}

require:
  - 0 < lambda < 1
  - W < T < W + A
prefer:
  - 0.15 < mod(B_exact, 1) < 0.85

text: |
  Boosted regression trees predict medical cost from a single predictor, smoking status. The training set
  has {n_1} smokers with mean cost {m_1}, and {n_2} non-smokers with mean cost {m_2}. The squared deviations
  of the costs from their own group's mean add to {W}.

  The model starts at $hat(f) = 0$. Each tree splits on smoking status, is fitted to the current residuals by
  least squares, and is added with shrinkage parameter $lambda = {lambda}$.

steps:
  f_k:
    symbol: hat(f)_k
    formula: m_1 * (1 - (1 - lambda)^k)
    why: >-
      A leaf holds its group's mean residual, and the model takes on a share $lambda$ of it. So each tree
      multiplies the gap between the group's mean and its prediction by $1 - lambda$.
    mistakes:
      - formula: k * lambda * m_1
        says: The trees are not all alike. Each is fitted to smaller residuals than the one before.
      - formula: m_1 * (1 - lambda)^k
        says: That is the mean residual that remains, not the prediction.
  A:
    formula: n_1 * m_1^2 + n_2 * m_2^2
    why: >-
      The residual sum of squares is the scatter within the groups, $W$, plus each policy's squared gap. At
      the start, the gaps are the group means themselves.
    mistakes:
      - formula: n_1 * n_2 / (n_1 + n_2) * (m_1 - m_2)^2
        says: That measures the gaps from the overall mean, but this model starts at 0.
  g:
    formula: (T - W) / A
    why: >-
      No split on smoking status can reduce $W$. To reach the target of {T}, the squared gaps must fall to
      this fraction of their starting total.
    mistakes:
      - formula: T / (A + W)
        says: The scatter within the groups never shrinks. Only the gaps to the group means do.
  B_exact:
    formula: ln(g) / (2 * ln(1 - lambda))
    why: After $B$ trees the squared gaps have been multiplied by $(1 - lambda)^(2B)$. Take logs to solve.
    mistakes:
      - formula: ln(g) / ln(1 - lambda)
        says: Each tree multiplies a gap by $1 - lambda$, so it multiplies the squared gap by $(1 - lambda)^2$.
  B:
    is: count
    formula: ceil(B_exact)
    why: Round up, since one tree fewer would miss the target.

ask:
  - step: f_k
    prompt: Find the prediction for a smoker after {k} trees.
  - step: B
    prompt: Find the smallest number of trees that brings the training residual sum of squares below {T}.

lesson: Boosting closes the gap geometrically, so halving a small $lambda$ about doubles the trees needed.
