format: 1
lesson: subset-search
title: Searching for the best predictors
skills: [select.subset-concepts, select.count-models, select.run-search]
requires: [criteria-from-rss]
minutes: 12
readings: [ISLR 6.1.1, ISLR 6.1.2, Frees 5.2]
practice:
  backward-fit-count: How many models?
  forced-subset-count: How many models?
  automatic-selection-facts: One step at a time
  best-subset-final-choice: Try everything
  stepwise-next-move: One step at a time
  stepwise-paths: One step at a time
  search-model-count: How many models?
  subset-search-facts: What a search costs in trust
  search-identify: One step at a time
  forward-next-t: One step at a time
  backward-next-rss: One step at a time

terms:
  best subset selection: A search that fits every subset of the predictors, and keeps the best of each size.
  forward stepwise selection: A search that starts with no predictors, and at each step adds the one that helps most.
  backward stepwise selection: A search that starts with all the predictors, and at each step drops the least useful.
  data snooping: Trying many models on the same data, so that some look good by chance.

text:
  Which predictors should we keep?: |
    We have {p} candidate predictors of claim cost at {n} made-up shops. Each can be in or out, which makes
    {subsets} models. Must we fit them all?

    A shortcut is to take the best single predictor, then the best one to add to it, and so on. Here the best single
    predictor is past claims, which reflects a little of everything. But the best pair is floor area and safety score.
    The shortcut misses that pair, because it never lets go of its first choice.

    {all_models}

  Try everything: |
    With $p$ candidates, **best subset selection** runs as follows. Frees calls it best regressions.

    1. Fit the model with an intercept alone, called the null model. It predicts the mean response for everyone.
    2. For each size $d$ from 1 to $p$, fit every model with $d$ predictors. Keep the one with the lowest residual sum
       of squares, RSS.
    3. Choose the size, and so one of these $p + 1$ models, by cross-validation, $C_p$, AIC, BIC or adjusted $R^2$.

    Models of one size bear the same charge, so RSS ranks them just as AIC would. Between sizes, RSS and $R^2$ would
    always favour the largest. That is why the last step needs another measure.

    Each size starts afresh, so the winners need not be nested. Outside least squares, rank the models of one size
    by their likelihood instead.

  One step at a time: |
    **Forward stepwise selection** is the shortcut.

    1. Start with the intercept alone.
    2. Try adding each unused predictor. Keep the one that gives the lowest RSS.
    3. Repeat until all are in. Then choose among the sizes, as before.

    The predictor added is the one that helps most, given those already in. It need not be the next best on its own.

    **Backward stepwise selection** runs the other way.

    1. Start with all $p$ predictors.
    2. Try dropping each one. Keep the model with the lowest RSS, which drops the smallest t value in size.
    3. Repeat until none is left. Then choose among the sizes.

    Both are greedy: they take the best move now, and never undo it. So each gives nested models, and either can miss
    the best of a size. They can also disagree with each other. Between the null model and the full one, only the
    first move is sure to match best subset selection, at size 1 going forward and size $p - 1$ going backward.

    A backward search must fit the full model, so it needs more observations than predictors. A forward search can
    start however many candidates there are. But with $n$ observations it must stop by $n - 1$ predictors, since the
    fit is then exact. Going backward has its own merit: it can keep predictors that are useful only together.

    A hybrid search adds predictors, but drops any that become redundant. ISLR also calls it mixed selection. Frees
    calls it stepwise regression, and makes each move only if a t value passes a chosen cut-off. A lower cut-off lets
    more in. For the predictor added or dropped, $t^2$ is the partial F statistic: the change in RSS over the larger
    model's $s^2$.

    {worked}

  How many models?: |
    Each candidate is in or out, so one more doubles the work of best subset selection:

    {every}

    The number with exactly $d$ predictors is the number of ways to choose $d$ from $p$. That is the binomial
    coefficient, $p!/(d! (p - d)!)$.

    A forward search fits its starting model. Then it tries $p$ moves, then $p - 1$, and so on down to 1. A backward
    search does the same, so each fits

    {stepwise}

    With {many} candidates, that is {few_fits} models in place of {many_fits:,}. If a search stops at some size, add
    up only the rounds that it ran. Best subset selection is typically out of reach beyond about {too_many}
    candidates.

    {finish}

  What a search costs in trust: |
    At each size, best subset selection has a training RSS at least as low as any stepwise search. Its test error may
    still be higher, since a wider search has more chances to fit noise.

    Test {many} useless and unrelated predictors at 5%, and the chance that at least one passes is about
    {false_find:.0%}. Trying many models on the same data is **data snooping**. The survivors were kept because
    they looked good, so their usual p-values overstate the evidence. Refitting to the same data does not mend that.

    To cross-validate honestly, repeat the whole search each time that a fold is held out. A subset chosen on all the
    data has already seen every fold. Average the errors at each size, and choose the size with the lowest. Then take
    the model of that size from the search on all the data.

  Traps, and how the exam asks: |
    - In a table of fits, look only at the models that the search can reach from where it stands.
    - Count the models fitted, and not those kept. Include the starting model.
    - A search knows nothing of outliers, of curves that you did not offer it, or of the business.

    Expect to trace a search through a table, to count its fits, or to say which models must be nested.

formulas:
  every:
    caption: Models fitted by best subset selection
    maths: N_best = 2^p
    where: There are $p$ candidate predictors.
  stepwise:
    caption: Models fitted by a forward or backward search
    maths: N_stepwise = 1 + (p (p + 1)) / 2
    where: There are $p$ candidate predictors.

examples:
  worked: {problem: stepwise-paths, seed: 1}
  finish: {problem: search-model-count, seed: 3, parts: b, leave: 2}

figures:
  all_models:
    show: by_size
    caption: >-
      Each point is one model, and the line is the shortcut's path. With two predictors it reaches a residual sum of
      squares of {shortcut_pair:,.0}. The best pair, which is ringed, has {best_pair:,.0}.

exhibits:
  by_size:
    plot:
      - points: [size, RSS]
      - line: ["0:p", "RSS[path]"]
      - highlight: [2, best_pair]
    x: Predictors
    y: Residual sum of squares

given:
  area: {file: shops.csv, column: area}
  safety: {file: shops.csv, column: safety}
  age: {file: shops.csv, column: age}
  past: {file: shops.csv, column: past}
  staff: {file: shops.csv, column: staff}
  hours: {file: shops.csv, column: hours}
  cost: {file: shops.csv, column: cost}
  many: 20
  too_many: 40

values:
  n: len(cost)
  columns: cbind(1, area, safety, age, past, staff, hours)'
  p: len(columns) - 1
  subsets: 2^p
  used: "[mod(floor(j / 2^(0:p-1)), 2) for j in 0:subsets-1]"
  size: rowsums(used)
  RSS: "[sum((cost - columns[join(1, u) = 1]' @ lstsq(columns[join(1, u) = 1]', cost))^2) for u in used]"
  # Each round takes the lowest RSS among the models of the next size that hold the last round's predictors.
  first: argmin(if(size = 1, RSS, max(RSS)))
  second: argmin(if(size = 2 and used @ used[first] = 1, RSS, max(RSS)))
  third: argmin(if(size = 3 and used @ used[second] = 2, RSS, max(RSS)))
  fourth: argmin(if(size = 4 and used @ used[third] = 3, RSS, max(RSS)))
  fifth: argmin(if(size = 5 and used @ used[fourth] = 4, RSS, max(RSS)))
  path: "[1, first, second, third, fourth, fifth, subsets]"
  shortcut_pair: RSS[second]
  best_pair: min(RSS[size = 2])
  few_fits: 1 + many * (many + 1) / 2
  many_fits: 2^many
  false_find: 1 - 0.95^many
