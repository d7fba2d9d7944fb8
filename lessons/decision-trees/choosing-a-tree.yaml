format: 1
lesson: choosing-a-tree
title: Choosing a tree's size, or a line instead
skills: [tree.choose-size, tree.vs-linear]
requires: [pruning, cross-validation, tree-output]
minutes: 12
readings: [ISLR 8.1.1, ISLR 8.1.3, ISLR 8.1.4, ISLR 8.3.1, ISLR 8.3.2]
practice:
  tree-splits-to-prune: How far should we prune?
  tree-merits-facts: A tree or a line?
  tree-pruning-practice-facts: Cross-validating the price
  tree-versus-linear-facts: A tree or a line?
  tree-against-line: A tree or a line?
  tree-cv-curve: Cross-validating the price
  tree-pruning-facts: Cross-validating the price
  tree-cv-folds: Cross-validating the price
  tree-cv-output: Reading R's output

terms:
  tree size: The number of leaves in a tree.

text:
  How far should we prune?: |
    Grow a tree with {size[1]} leaves on our {n} made-up motor claims, and pruning offers a row of ever smaller ones.
    Which will predict next year's claims best?

    The **tree size**, its number of leaves, sets its flexibility. Too many leaves fit noise. Too few miss real
    differences, so pruning too far raises the test error again. Training error always favours the largest tree, so
    we must judge on claims that the tree has not seen.

    {errors}

  Cross-validating the price: |
    Recall that pruning minimises $RSS + alpha abs(T)$, where $abs(T)$ is the number of leaves and $alpha$ is the price
    of each, in the units of RSS. Raising $alpha$ collapses the weakest links in turn. That gives a nested sequence of
    subtrees, which may skip some sizes.

    Trees grown on different data have different splits. So what we carry from the folds to the final tree is
    $alpha$.

    1. Grow a large tree on all the training data, and find its sequence of subtrees.
    2. Divide the data into $k$ folds.
    3. Hold out one fold. Grow a new tree on the rest, and prune it at each $alpha$. Find each pruned tree's MSE on
       the held-out fold.
    4. Do that for every fold, and average the errors for each $alpha$.
    5. Take the $alpha$ with the lowest average. Prune the tree from step 1 with it.

    {worked}

    Each $alpha$ prunes the full tree to one size, so the errors are usually plotted against size.

    The curve is noisy, and you may be told to use the one-standard-error rule. Take the $k$ fold errors at the
    lowest point, with sample standard deviation $s$. Add $s/sqrt(k)$ to the lowest error, and choose the smallest
    tree at or below that limit.

  Reading R's output: |
    R's `cv.tree` prints three lists that line up, from the largest tree to the smallest. Here are our results in
    that form, one list to a column. R itself prints each list across the page, under a dollar sign and its name. The
    `[1]` that starts a line only marks the first position.

    {output}

    - `size` is the number of leaves.
    - `dev` is the cross-validated deviance, added over the folds. For a regression tree it is a sum of squares. The
      option `FUN = prune.misclass` tells R to prune a classification tree by its errors, and `dev` is then the number
      of wrong classifications.
    - `k` is not the number of folds. It is the $alpha$ at which that subtree takes over from the one before. The full
      tree has none before it, so R prints `-Inf`, or minus infinity. That tree is best from $alpha = 0$
      up to the next `k`.

    Choose the size with the lowest `dev`, here {best}.

    The output also reveals the training RSS. Where one subtree takes over from a larger one, their scores are equal.
    So the RSS rises by that $alpha$ for each leaf removed:

    {rise}

    Going from {size[7]} leaves to {size[8]} therefore adds twice {k[7]:.1} to our RSS. Start from the full tree's
    RSS, and add one such rise for each stage.

    {finish}

  A tree or a line?: |
    A regression tree is a step function. If its $M$ leaves have regions $R_m$ and means $c_m$, it predicts

    $$f(X) = sum(c_m I_m for m in 1:M)$$

    Here $I_m$ is 1 if the predictors $X$ lie in $R_m$, and 0 otherwise. So with its splits fixed, a tree is least
    squares on indicators of its leaves. It makes at most $M$ different predictions. Each is a mean, so none lies
    outside the range of the training responses.

    {shapes}

    For classes it is the same. A linear classifier divides them by one straight boundary, so it suits a diagonal
    one. A tree suits a boundary made of boxes.

    Neither model always wins. Compare their test or cross-validation errors. Apart from accuracy:

    - A small tree is easy to draw and to explain: easier even than a linear regression, in ISLR's view. Some think
      it closer to how people decide. That can be worth a little accuracy.
    - A tree finds thresholds and interactions by itself, and splits a factor with no indicator, or dummy, variables.
      A linear model must be given such terms.
    - A tree uses only the order of a predictor's values, so a far-out value cannot tilt it as it tilts a line.
      An extreme response affects both models, since both minimise squared error.
    - Standardising the predictors changes the fitted values of neither.
    - A tree is unstable, or in ISLR's word, non-robust. If two splits nearly tie, a few observations can swap them,
      and everything below changes.

    That high variance is why a single tree often predicts less well than other methods. A linear regression with
    many observations and few predictors tends to vary far less. Combining many trees, as the next lessons do,
    usually predicts much better than one.

  Traps, and how the exam asks: |
    - The held-out fold takes no part in growing the tree that it scores.
    - The final tree is grown on all the data. It is not the best of the folds' trees.
    - A larger $alpha$ means a smaller tree, with less variance, more bias and no less training error.
    - In R's output, read `size` at the position of the lowest `dev`. The position itself is not the size.

    Expect a table, a curve or a printout from which to pick a size, and statements that compare trees with linear
    models.

formulas:
  rise:
    caption: Training RSS of the next subtree in a pruning sequence
    maths: RSS_new = RSS_old + alpha (abs(T_old) - abs(T_new))
    where: $alpha$ is the value at which the new subtree takes over, which `cv.tree` calls `k`.

examples:
  worked: {problem: tree-cv-folds, seed: 1, parts: b}
  finish: {problem: tree-cv-output, seed: 2, parts: b, leave: 1}

figures:
  errors:
    show: by_size
    caption: Training error falls with every leaf. Six-fold cross-validation error is lowest at {best} leaves.
  shapes:
    show: [sloping, jumping]
    caption: >-
      Where the true mean is a slope, a line fits it and a tree needs many steps. Where it jumps, one split fits it
      and no line can.

exhibits:
  by_size:
    plot:
      - {line: [rev(size), rev(cv) / n], name: Held out}
      - {line: [rev(size), rev(rss) / n], name: Training}
      - highlight: [best, min(cv) / n]
    x: Leaves
    y: Mean squared error
  output:
    verbatim: |
      size   dev       k
      {size[1]:4.0} {cv[1]:5.0}    -Inf
      {size[2]:4.0} {cv[2]:5.0} {k[1]:7.1}
      {size[3]:4.0} {cv[3]:5.0} {k[2]:7.1}
      {size[4]:4.0} {cv[4]:5.0} {k[3]:7.1}
      {size[5]:4.0} {cv[5]:5.0} {k[4]:7.1}
      {size[6]:4.0} {cv[6]:5.0} {k[5]:7.1}
      {size[7]:4.0} {cv[7]:5.0} {k[6]:7.1}
      {size[8]:4.0} {cv[8]:5.0} {k[7]:7.1}
      {size[9]:4.0} {cv[9]:5.0} {k[8]:7.1}
  sloping:
    plot:
      - points: [x, ramp]
      - {line: [x, "X @ lstsq(X, ramp)"], name: Line}
      - {line: ["[0, cuts[1], cuts[1], 20]", "ramp_means[[1, 1, 2, 2]]"], name: Tree}
    title: A simulated slope
    x: Predictor
    y: Response
  jumping:
    plot:
      - points: [x, jump]
      - {line: [x, "X @ lstsq(X, jump)"], name: Line}
      - {line: ["[0, cuts[2], cuts[2], 20]", "jump_means[[1, 1, 2, 2]]"], name: Tree}
    title: A simulated jump
    x: Predictor
    y: Response

given:
  y: {file: claims.csv, column: cost}
  # Formulas cannot grow a tree for each fold. The tests rebuild this table from claims.csv.
  size: {file: subtrees.csv, column: leaves}
  rss: {file: subtrees.csv, column: rss}
  cv: {file: subtrees.csv, column: cv}
  noise: {formula: "rnorm(20, 0, 1)"}

values:
  n: len(y)
  best: size[argmin(cv)]
  k: -diff(rss) / diff(size)
  x: seq(0.5, 19.5, 1)
  X: cbind(rep(1, 20), x)
  ramp: 10 + x + noise
  jump: if(x < 10, 12, 28) + noise
  cuts: "[argmax([c * (20 - c) * (mean(z[x < c]) - mean(z[x > c]))^2 for c in 1:19]) for z in [ramp, jump]]"
  ramp_means: "[mean(ramp[x < cuts[1]]), mean(ramp[x > cuts[1]])]"
  jump_means: "[mean(jump[x < cuts[2]]), mean(jump[x > cuts[2]])]"
