format: 2
id: search-model-count
title: The cost of two subset searches
skills: [select.count-models]
difficulty: 3

setup:
  candidates: {from: 7, to: 42}

given:
  N: {formula: 1 + candidates * (candidates + 1) / 2, is: count}
  d: {from: 2, to: 5, is: count}

require:
  - test: N >= 2 and p = floor(p)
    says: >-
      A full forward search fits 1 + p(p + 1)/2 models for some whole number p, such as 2, 4, 7, 11 or 16.
  - test: 1 <= d <= p
    says: The limit on size must be from 1 to the number of candidates.

text: |
  A pricing team has a list of candidate predictors, each with one coefficient. Forward stepwise
  selection, run until every candidate is in the model, fits {N} models.

  All counts include the model with an intercept alone, and no model is counted twice.

steps:
  product: {formula: 2 * (N - 1), hidden: true}
  p:
    is: count
    formula: (sqrt(8 * (N - 1) + 1) - 1) / 2
    why: >-
      With $p$ candidates, the search fits the intercept alone, and then tries $p, p - 1, ..., 1$ additions in
      turn. That makes $1 + p(p + 1)/2$ models, which must equal {N}.
    tell: So $p(p + 1) = {product}$, whose positive root is $p = {p}$.
  sizes: {formula: "0:d", hidden: true}
  subsets: {formula: "binomial(p, sizes)", hidden: true}
  best:
    symbol: N_best
    is: count
    formula: sum(subsets)
    written: numbers
    why: >-
      Best subset selection fits every way of choosing $j$ of the {p} candidates, which is the binomial
      coefficient ${p}!/(j! ({p} - j)!)$. Add those for $j$ from 0 to {d}, to get its number of models,
      $N_best$.
    mistakes:
      - formula: binomial(p, d)
        says: That counts only the models with exactly {d} predictors. The smaller ones are fitted too.
      - formula: 2^p
        says: That counts the subsets of every size. The search stops at {d} predictors.
  tried: {formula: "p + 1 - (1:d)", hidden: true}
  forward:
    symbol: N_forward
    is: count
    formula: 1 + sum(tried)
    written: numbers
    why: >-
      Forward selection fits the intercept alone, and then runs {d} rounds. The first tries all $p$
      candidates, and each later round tries one fewer, which makes $N_forward$ models.
    mistakes:
      - formula: 1 + d * (d + 1) / 2
        says: That would be a search among only {d} candidates. Each round tries all that remain.
      - formula: 1 + d
        says: That counts the models that are kept. Each round fits many in order to keep one.
      - formula: N
        says: That is the forward search run to the end. It now stops at {d} predictors.
        feedback_only: true
      - formula: 1 + d * p
        says: A predictor that is already in is not tried again, so each round has one fewer.
        feedback_only: true
  extra:
    symbol: '"extra models"'
    is: count
    formula: best - forward
    why: The difference is the price of being sure to find the best model of each size.

ask:
  - step: p
    prompt: How many candidate predictors are there?
    hints: How many models does the first round of a forward search try? And the second?
  - step: extra
    prompt: >-
      The team decides to consider only models with at most {d} predictors. How many more models does best
      subset selection then fit than forward stepwise selection?
    hints: >-
      Count each search size by size. One tries every subset of that size, and the other only extends the
      model that it has.

lesson: A full forward search fits about $p^2/2$ models, where a full best subset search fits $2^p$.
