format: 2
id: boosting-facts
title: How boosting learns
skills: [ensemble.boosting-concepts]
difficulty: 3

about: boosted regression trees under squared error

claims:
  - fact: In boosting, each new tree is fitted to the residuals of the whole model built so far.
    myth: In boosting, each new tree is fitted to the original responses, with the rows resampled.
    why: A new tree is aimed at what is still unexplained. Refitting the responses on resamples is bagging.
    apart: [sequence]
  - fact: Boosted trees must be grown one after another, whereas a forest's trees can be grown together.
    myth: Boosted trees can be grown independently of one another, just as a forest's trees can.
    why: A boosted tree's responses are residuals, which do not exist until the earlier trees do.
    apart: [sequence]
  - fact: Boosting can overfit if the number of trees is too large.
    myth: Adding trees never makes a boosted model overfit.
    why: Each tree fits the training data more closely, and once the signal is used up it fits the noise.
    apart: [number]
  - fact: With a smaller shrinkage parameter $lambda$, boosting usually needs more trees to fit as well.
    myth: With a smaller shrinkage parameter $lambda$, boosting usually needs fewer trees to fit as well.
    why: Each tree is multiplied by $lambda$, so a smaller value takes shorter steps towards the data.
    apart: [shrinkage]
  - fact: Boosting with one split in each tree cannot capture interactions between the predictors.
    myth: Boosting with one split in each tree can capture interactions between the predictors.
    why: Each such tree is a function of one predictor, and a sum of them contains no interaction.
    apart: [depth]
  - fact: A boosted tree with $d$ binary splits can involve at most $d$ predictors.
    myth: If each boosted tree has $d$ binary splits, the whole model can involve at most $d$ predictors.
    why: >-
      Each split uses one predictor, so $d$ limits the order of interaction. Other trees can use other
      predictors.
    why_not: >-
      The limit applies to each tree, since each split uses one predictor. Other trees can use other
      predictors, so the whole model has no such limit.
    apart: [depth]
  - fact: Boosting usually works with smaller trees than a random forest does.
    myth: Boosting usually needs deeper trees than a random forest does.
    why: >-
      Later trees repair what a small tree misses. A forest only averages, so each tree needs low bias
      itself.
    apart: [small]
  - fact: A boosted prediction adds up the shrunken predictions of all the trees.
    myth: A boosted prediction is taken from the last tree, which has learnt from the others.
    why: Each tree is a small correction to the sum of those before it, and is of little use alone.
  - fact: >-
      With $0 < lambda <= 1$ and every row used in every tree, adding a boosted tree never raises the
      training error.
    myth: >-
      With $0 < lambda <= 1$ and every row used in every tree, adding a boosted tree never raises the test
      error.
    why: >-
      Each tree is a least squares fit to the residuals, so a step towards it cannot raise their sum of
      squares.
    why_not: >-
      The guarantee covers only the training data. A later tree may fit noise, and so raise the test error.
    apart: [number]
  - fact: The number of trees in a boosted model is usually chosen by cross-validation or on held-out data.
    myth: >-
      The number of trees in a boosted model is usually chosen to make the error on the training set
      smallest.
    why: Training error keeps falling as trees are added, so only unseen data can show where to stop.
    apart: [number]
  - fact: Boosting can be carried out with no random sampling of rows or of predictors.
    myth: Without bootstrap samples, boosted trees would all be identical.
    why: The residuals change from round to round, and that is enough to make the trees differ.
    apart: [sequence]
  - fact: Over its early rounds, boosting small trees improves the model mainly by reducing bias.
    myth: Over its early rounds, boosting small trees improves the model mainly by reducing variance.
    why: One small tree is stable but too simple. Each round adds structure that the model was missing.
  - fact: In boosting, the shrinkage parameter $lambda$ scales the leaf values of each new tree.
    myth: In boosting, the shrinkage parameter $lambda$ is a penalty on each new tree's number of leaves.
    why: The update is $hat(f) + lambda hat(f)^((b))$. The size of the trees is a separate tuning parameter.
    apart: [shrinkage]

ask:
  - claims: any
    hints: >-
      Run a round in your head: fit a small tree to what the model still misses, shrink it, and add it. Test
      each statement against that loop.

lesson: >-
  Boosting adds small, shrunken corrections in sequence. Its trees, shrinkage and depth are tuned together.
