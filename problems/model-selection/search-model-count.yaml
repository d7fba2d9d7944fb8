format: 1
id: search-model-count
title: The cost of two subset searches
skills: [select.count-models]
difficulty: 3

given:
  candidates: {from: 7, to: 42}
  N: {formula: 1 + candidates * (candidates + 1) / 2, is: count}
  d: {from: 2, to: 5, is: count}

require:
  - p = floor(p) and 1 <= d <= p

text: |
  A pricing team has a list of candidate predictors, each with one coefficient. Forward stepwise
  selection, run until every candidate is in the model, fits {N} models.

  All counts include the model with an intercept alone, and no model is counted twice.

steps:
  p:
    is: count
    formula: (sqrt(8 * (N - 1) + 1) - 1) / 2
    why: >-
      After the null model, the rounds try $p, p - 1, ..., 1$ additions. So $N = 1 + p(p + 1)/2$, a
      quadratic in $p$.
  best:
    symbol: N_best
    is: count
    formula: sum(binomial(p, j) for j in 0:d)
    why: Best subset selection fits every way of choosing $j$ predictors, for each size $j$ allowed.
    mistakes:
      - formula: binomial(p, d)
        says: That counts only the models with exactly {d} predictors. The smaller ones are fitted too.
      - formula: 2^p
        says: That counts the subsets of every size. The search stops at {d} predictors.
  forward:
    symbol: N_forward
    is: count
    formula: 1 + sum(p - j for j in 0:d-1)
    why: With $j$ predictors already in, a forward round tries each of the $p - j$ that remain.
    mistakes:
      - formula: 1 + d * (d + 1) / 2
        says: That would be a search among only {d} candidates. Each round tries all that remain.
      - formula: 1 + d
        says: That counts the models that are kept. Each round fits many in order to keep one.
  extra:
    symbol: Delta
    is: count
    formula: best - forward
    why: This is the price of being sure to find the best model of each size.

ask:
  - {step: p, prompt: How many candidate predictors are there?}
  - step: extra
    prompt: >-
      The team decides to consider only models with at most {d} predictors. How many more models does best
      subset selection then fit than forward stepwise selection?

lesson: A full forward search fits about $p^2/2$ models, where a full best subset search fits $2^p$.
