format: 1
lesson: classifying-by-neighbours
title: The best classifier, and a vote that imitates it
skills: [learn.bayes-classifier, learn.knn-classify]
requires: [kinds-of-model]
minutes: 12
readings: [ISLR 2.2.3]
practice:
  knn-lapse-share: Let the neighbours vote
  bayes-three-outcomes: The lowest possible error rate
  bayes-and-neighbours: Choosing the number of neighbours
  knn-first-flag: Let the neighbours vote
  bayes-error-bands: The lowest possible error rate
  knn-fraud-vote: Let the neighbours vote
  knn-training-error: Choosing the number of neighbours
  bayes-error-cutoff: The lowest possible error rate

terms:
  Bayes classifier: The rule that assigns each observation to its most probable class, given its predictors.
  decision boundary: The values of the predictors at which a classifier switches from one class to another.
  Bayes error rate: The expected error rate of the Bayes classifier, which no rule on the same predictors can beat.
  K-nearest neighbours: A method that predicts from the responses of the K closest training observations.
  Euclidean distance: The straight-line distance between two points, the root of the sum of their squared differences.

text:
  Will this claim go to court?: |
    An insurer wants to predict which injury claims will be litigated, from a score for how complex each is. It
    wants to be wrong as seldom as possible. What rule should it use?

    Suppose for a moment that we knew the true chance of litigation at every score. Then the answer is to back
    the favourite. Predict litigation where its chance is above one half, and settlement elsewhere.

    {favourite}

    This rule is the **Bayes classifier**. The place where a rule switches class is its **decision boundary**.
    Even this best rule makes mistakes, because the classes overlap: both occur at the same scores, so the favourite
    does not always win. With two classes, it wins at least half of the time.

  The lowest possible error rate: |
    Write $P(Y = j | x)$ for the probability of class $j$ when the predictors equal $x$. The Bayes classifier
    picks the class for which this is largest. It is wrong whenever another class occurs, and any other pick
    would be wrong at least as often.

    An error rate can be measured on the training data or on a test set. The Bayes classifier's expected test
    error rate is the **Bayes error rate**, the irreducible error of classification. It is 1 less the mean, over
    all $x$, of the largest class probability. Suppose that the predictors put each claim in one of $m$ bands.
    Band $i$ holds a share $w_i$ of the claims, and its likeliest class has probability $p_i$. Then

    {bayes_rate}

    You may be given the probabilities the other way round, as the chance of each band within a class. Multiply
    them by that class's overall share, to get joint probabilities. In each band the largest joint probability
    wins, and the rest is error. Dividing by the band's total gives $P(Y = j | x)$, by Bayes' theorem.

    {worked}

    With a continuous predictor, the sum becomes an integral. Let $p(x)$ be the chance of litigation. Any rule is
    wrong with probability $p(x)$ where it predicts settlement, and $1 - p(x)$ where it predicts litigation.
    Integrate that against the density of the score.

    If the score is uniform on $(0, 1)$, the integral is an area. In the picture it is two trapezoids under the
    broad stripe, which meet at {boundary}. Their areas are {below} and {above}, so the Bayes error rate is {rate}.
    For another cut-off, switch from one line to the other at that score instead.

  Let the neighbours vote: |
    In real work the true probabilities are unknown. **K-nearest neighbours**, or KNN, estimates them from similar
    past cases. To classify a new observation:

    1. Find its distance from every training observation.
    2. Keep the $K$ nearest.
    3. Count how many of them, $K_j$, are in each class $j$.
    4. Predict the class with the most votes. With two classes, an odd $K$ avoids a tie.

    The estimate of $P(Y = j | x)$ is the share of the vote:

    {vote}

    Nearness is measured by **Euclidean distance**, the length of a straight line. If two observations have values
    $a_1, ..., a_q$ and $b_1, ..., b_q$ on $q$ predictors, it is

    {distance}

    Units matter. A gap of a hundred dollars would swamp a gap of ten days, only because its number is bigger. So
    the usual first step is to divide each predictor by its standard deviation.

    {finish}

  Choosing the number of neighbours: |
    Here are {n} simulated claims, with two predictors. KNN's boundary is the stepped line. The broad stripe is the
    Bayes classifier's boundary, which KNN is trying to find.

    {boundaries}

    A small $K$ is flexible, with low bias and high variance. When a training claim is classified, it is its own
    nearest neighbour, and casts one of the $K$ votes. So with $K = 1$ the training error rate is 0, if no two claims
    have the same predictor values. That says nothing about new claims.

    A large $K$ is rigid, with high bias and low variance. When every claim votes, KNN always predicts the
    commonest class. So the test error rate typically makes a U, and the best $K$ lies between the extremes.

  Traps, and how the exam asks: |
    - Flexibility falls as $K$ rises. Plots often use $1/K$, so that flexibility rises to the right.
    - The Bayes boundary for two classes is where the probability is one half. The predictor need not be one half
      there: our boundary was at a score of {boundary}.
    - Weight each band by its share of claims. Do not take a plain average of the bands' error rates.
    - Check whether the question scales the predictors. If so, divide each difference by its predictor's standard
      deviation before squaring.

    Expect a short table and a new point to classify, or probabilities from which to find the Bayes error rate. To
    save time, rank neighbours by squared distance, which gives the same order.

formulas:
  bayes_rate:
    caption: Bayes error rate
    maths: '"error rate" = 1 - sum(w_i p_i for i in 1:m)'
    where: Band $i$ of the predictors has probability $w_i$, and $p_i$ is the largest class probability within it.
    problem: bayes-error-bands
    equals: rate
    with: {m: len(f), w_i: "J1[i] + J0[i]", p_i: "max(J1[i], J0[i]) / (J1[i] + J0[i])"}
  vote:
    caption: KNN estimate of the probability of class $j$
    maths: hat(p)_j = K_j / K
    where: $K_j$ of the $K$ nearest training observations are in class $j$.
    problem: knn-fraud-vote
    equals: p
    with: {K_j: votes}
  distance:
    caption: Euclidean distance between points $a$ and $b$
    maths: d = sqrt(sum((a_i - b_i)^2 for i in 1:q))
    where: There are $q$ predictors.
    with: {a_i: "a[i]", b_i: "b[i]"}

examples:
  worked: {problem: bayes-error-bands, seed: 1, parts: b}
  finish: {problem: knn-fraud-vote, seed: 1, parts: a, leave: 1}

figures:
  favourite:
    show: chances
    caption: >-
      Made-up probabilities. The best guess follows the higher line, and switches at {boundary}. The broad stripe
      follows whichever line is lower, and is the chance that the guess is wrong.
  boundaries:
    show: map
    controls:
      K: {label: Neighbours $K$, one_of: [1, 3, 5, 9, 15, 25, 41]}
    states: [{K: 1}, {K: 9}]
    caption:
      - With $K = {K}$,
      - {when: K = 1, text: "the boundary is ragged, and goes out of its way for single claims."}
      - {when: 1 < K <= 15, text: "stray claims can be outvoted, and the boundary roughly follows the Bayes boundary."}
      - {when: K > 15, text: "distant claims get a vote, and the boundary is too straight."}

exhibits:
  chances:
    plot:
      - {line: [scores, chance], name: Litigated}
      - {line: [scores, 1 - chance], name: Settled}
      - highlight_line: [scores, "if(chance < 0.5, chance, 1 - chance)"]
      - vline: boundary
      - extent: [0, 1, 0, 1]
    x: Complexity score
    y: Probability
  map:
    plot:
      - highlight_line: [days_grid, bayes_size]
      - {points: ["days[sued = 1]", "size[sued = 1]"], name: Litigated}
      - {points: ["days[sued = 0]", "size[sued = 0]"], name: Settled}
      - segments: ["cell_x[upright] + 1", "cell_y[upright] - 0.5", "cell_x[upright] + 1", "cell_y[upright] + 0.5"]
      - segments: ["cell_x[level] - 1", "cell_y[level] + 0.5", "cell_x[level] + 1", "cell_y[level] + 0.5"]
      - extent: [0, 48, 0, 24]
    x: Days taken to report
    y: Claim size, in thousands

seed: 1
given:
  start: 0.2
  rise: 0.5
  n: 60
  K: 1
  days: {formula: "runif(n, 0, 48)"}
  size: {formula: "runif(n, 0, 24)"}
  luck: {formula: "runif(n, 0, 1)"}

values:
  boundary: (0.5 - start) / rise
  scores: "[0, boundary, 1]"
  chance: start + rise * scores
  below: boundary * (start + 0.5) / 2
  above: (1 - boundary) * (0.5 + 1 - start - rise) / 2
  rate: below + above
  days_grid: seq(0, 48, 2)
  bayes_size: 18 - 16 * (days_grid / 48)^3
  sued: if(luck < 1 / (1 + exp(-(size - 18 + 16 * (days / 48)^3) / 2.2)), 1, 0)
  # The map is a square of cells. A boundary is drawn wherever two adjacent cells vote differently.
  cell: "1:576"
  cell_x: 2 * mod(cell - 1, 24) + 1
  cell_y: floor((cell - 1) / 24) + 0.5
  ones: rep(1, n)
  gaps_x: (cbind(cell_x) @ cbind(ones)' - days) / sd(days)
  gaps_y: (cbind(cell_y) @ cbind(ones)' - size) / sd(size)
  tallies: "[cumsum(sued[order(row)]) for row in gaps_x^2 + gaps_y^2]'"
  verdict: if(tallies[K] > K / 2, 1, 0)
  upright: which(verdict != join(verdict[2:576], 0) and cell_x < 47)
  level: which(verdict[1:552] != verdict[25:576])
