format: 1
lesson: random-forests
title: Random forests
skills: [ensemble.random-forest]
requires: [bagging]
minutes: 11
readings: [ISLR 8.2.2, ISLR 8.3.3]
practice:
  forest-usual-candidates: Choosing the number of candidates
  forest-either-candidate: Who gets the split?
  random-forest-facts: A fresh draw at every split
  forest-root-chances: Who gets the split?
  forest-m-tradeoff: Choosing the number of candidates

terms:
  random forest: Bagged trees in which each split may use only a fresh random subset of the predictors.
  candidate predictors: The predictors that are drawn at random for one split of a random forest, and compete to make it.
  decorrelating: Making an ensemble's trees less alike, so that averaging them removes more variance.

text:
  What if every tree says the same?: |
    You bag hundreds of trees to price motor cover, and gain less than you hoped. Then you look at them. Driver's age
    is such a strong predictor that nearly every tree starts with it. The trees are near copies, and averaging copies
    cancels little.

    The cure is to hide most of the predictors from each split. When age is hidden, something else gets a turn.
    Suppose that there are {p} rating factors, and that they rank the same way in every sample.

    {turns}

  A fresh draw at every split: |
    Say that there are $p$ predictors. A **random forest** is bagging with one change.

    1. Draw a bootstrap sample for each of $B$ trees, and grow each tree deep.
    2. At every split, draw $m$ of the $p$ predictors at random, without replacement. These are the
       **candidate predictors**.
    3. Make the best split that those candidates allow, in the usual greedy way.
    4. Average the trees, or take their majority vote.

    The draw ignores the response, so a strong predictor is no more likely to be a candidate than a weak one.
    Strength matters only when the candidates compete.

    The draw is made afresh at each node. So one tree can use many more than $m$ predictors.

    With $m = p$, nothing is hidden, and the forest is bagging. With $m = 1$, chance alone picks the predictor,
    though the data still pick the cut.

  Who gets the split?: |
    Each predictor is a candidate with probability $m/p$. So the chance that a split cannot use a given predictor is

    {missed}

    The strongest predictor wins whenever it is a candidate. The second strongest needs two things. The strongest
    must be left out. Then the second must be among the $m$ that are drawn from the other $p - 1$:

    {second}

    The same reasoning gives the chance that two given predictors are both left out. Multiply $(p - m)/p$ for the
    first by $(p - m - 1)/(p - 1)$ for the second.

    With {usual} candidates from our {p} factors, age takes {first_share:.0%} of the roots, and the runner-up takes
    {second_share:.0%}. Multiply a probability by $B$ to get an expected number of trees.

    {worked}

  Choosing the number of candidates: |
    Recall the variance of an average of $B$ trees, each with variance $sigma^2$, and with correlation $rho$ between
    any two:

    $$V = rho sigma^2 + ((1 - rho) sigma^2) / B$$

    More trees cannot get below the floor, $rho sigma^2$. A smaller $m$ lowers $rho$, and the floor with it. This is
    called **decorrelating** the trees.

    {floor}

    There is a cost. A tree that is often denied its best split is a worse tree, usually with more bias. And the
    forest has the same bias as one of its trees.

    With irreducible variance $sigma_epsilon^2$, the forest's expected squared test error is

    $$bias^2 + V + sigma_epsilon^2$$

    The best $m$ makes this smallest. A small $m$ tends to help when many predictors are correlated. It hurts when a
    few useful predictors hide among many useless ones, since most splits are then offered only noise.

    ISLR's usual starting point is

    {default}

    R's `randomForest` calls it `mtry`. Its default is $sqrt(p)$ for classes, and $p/3$ for a numeric response, each
    rounded down.

    The best value may be far from either, so tune it by cross-validation. Or score each observation with just the
    trees whose bootstrap samples left it out. That is the out-of-bag error of the next lesson.

    {finish}

  Traps, and how the exam asks: |
    - Candidates are drawn for each split, not once for each tree.
    - A forest samples the rows as well as the predictors.
    - The aim is a lower variance for the average. It is not lower bias, or better single trees.
    - As in bagging, extra trees cost time, but do not cause overfitting.

    Expect statements that compare a forest with bagging, a typical $m$ for a given $p$, or the chance that a split
    sees a given predictor.

formulas:
  missed:
    caption: Chance that a forest's split cannot use a given predictor
    maths: P("left out") = (p - m) / p
    where: Each split has $m$ candidates, from $p$ predictors.
    problem: forest-root-chances
    equals: 1 - P_age
  second:
    caption: Chance that the second strongest predictor makes a split
    maths: P("second wins") = (p - m) / p * (m / (p - 1))
    problem: forest-root-chances
    equals: P_territory
  default:
    caption: Usual number of candidates at a forest's split
    maths: m ~= sqrt(p)
    where: R uses $p/3$ for a numeric response.

examples:
  worked: {problem: forest-root-chances, seed: 1, parts: b}
  finish: {problem: forest-m-tradeoff, seed: 2, parts: b, leave: 1}

figures:
  turns:
    show: roots
    controls:
      m: {label: Predictors offered, from: 1, to: 9, by: 1}
    states: [{m: 9}, {m: 3}]
    caption:
      - When a split is offered {m} of the {p} predictors, age starts {age_share:.0%} of the trees.
      - {when: m = p, text: "This is bagging."}
      - {when: 1 < m < p, text: "The others share the rest, so the trees differ more."}
      - {when: m = 1, text: "Every predictor has the same chance."}
  floor:
    show: by_trees
    controls:
      rho: {label: Correlation $rho$, from: 0, to: 0.9, by: 0.1}
    states: [{rho: 0.7}, {rho: 0.2}]
    caption: With $rho = {rho}$, the average's variance falls towards {rho:%} of one tree's, and no further.

exhibits:
  roots:
    plot:
      - bars: [factors, 100 * shares]
      - extent: [0, 100, 1, 9]
    x: Trees that start with it, in %
    y: Strongest first
  by_trees:
    plot:
      - line: [trees, rho + (1 - rho) / trees]
      - hline: rho
      - extent: [1, 40, 0, 1]
    x: Trees
    y: Variance, with one tree as 1

given:
  factors: [Age, Mileage, Area, Claims, Power, Value, Job, Use, Parking]
  m: 9
  rho: 0.7

values:
  p: len(factors)
  shares: "[if(p - rank >= m - 1, binomial(p - rank, m - 1), 0) / binomial(p, m) for rank in 1:p]"
  age_share: shares[1]
  usual: sqrt(p)
  first_share: usual / p
  second_share: (p - usual) / p * usual / (p - 1)
  trees: "1:40"
