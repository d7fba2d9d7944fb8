format: 1
lesson: distance-tests
title: How far the data lie from a distribution
skills: [test.edf-fit]
requires: [chi-square-tests, incomplete-data]
minutes: 10
readings: [Tse 13.2]
practice:
  uniform-widest-gap: The widest gap
  widest-gap-sample-size: The widest gap
  test-choice-facts: Giving weight to the tails
  pareto-fit-distances: When small losses go unreported

terms:
  Kolmogorov-Smirnov statistic: The largest vertical gap between the empirical and the model's distribution functions.
  Anderson-Darling statistic: >-
    The sample size times a weighted average of the squared gap between the empirical and the model's distribution
    functions, which stresses the tails.

text:
  Can a few values test a model?: |
    The cost of courtesy cars assumes that the days needed for a repair are exponential, with mean {theta}. Our {n}
    illustrative repairs at garage A took these times:

    {y}

    Does the model fit? A chi-square test would need bands, and {n} values are too few to fill them. It would also
    waste our knowledge of each exact time.

    So compare two curves: the share of repairs done by each day, and the share that the model predicts. If the model
    is right, they should stay close.

    {apart}

  The widest gap: |
    Let $F_n$ be the empirical distribution function of the $n$ values, and $F$ the model's. The
    **Kolmogorov-Smirnov statistic** $D$ is the widest vertical gap between them.

    Between two values, the staircase is flat and the model rises. So the gap is widest at a jump: either at its foot
    or at its top.

    1. Sort the values. Find $u_i$, the model's $F$ at the $i$th smallest.
    2. The staircase jumps there from $(i - 1)/n$ to $i/n$. Compare $u_i$ with both heights.
    3. Take the largest of all the gaps.

    {widest}

    For our repairs, the widest gap is at {at_day} days. The model gives {model_there:.3}, and the foot of the jump is
    at {foot}. So $D = {D:.3}$.

    A large $D$ rejects the model. For a large sample, the critical values are these numbers divided by $sqrt(n)$:

    {points}

    At 5% that gives about {critical:.2} for us, so we keep the model. That is weak praise, since so small a sample has
    little power.

  Giving weight to the tails: |
    Both curves start at 0 and end at 1, so their gap tends to be small in the tails. Yet the tail is what an insurer
    cares about, and $D$ hardly sees it.

    The count of values up to $x$ is binomial, so $F_n (x)$ has variance $F (1 - F)/n$, with $F$ taken at $x$. Divide
    the squared gap by that variance, and average over the model's density $f$. The result is the
    **Anderson-Darling statistic**:

    $$A^2 = n integral((F_n - F)^2/(F (1 - F)) * f, x, 0, inf)$$

    The divisor is small near both ends, so a gap there counts for much more. Integrating from jump to jump turns this
    into a sum:

    {darling}

    Each term pairs the $i$th smallest $u$ with the $i$th largest. So write the $u_i$ in one column, and $1 - u_i$
    upside down beside it.

    A large $A^2$ rejects the model. In large samples its 5% critical value is {darling_point}, not divided by anything,
    and in small ones it is much the same. Our repairs give {A2:.2}, so this test keeps the model too.

  When small losses go unreported: |
    Suppose that losses below a deductible $d$ are never reported. The staircase then starts at $d$, while the model
    has already climbed to $F(d)$. That gap would be our mistake, and not the model's.

    So compare the data with the model for a loss that is known to exceed $d$. With $S = 1 - F$, its distribution
    function is

    {reported}

    Use this for the $u_i$ in either statistic.

    If losses are also censored at a limit, keep them in $n$, but look for $D$ only up to the limit. The staircase is
    flat after the last uncensored loss while the model still rises, so check the gap just below the limit too. The sum
    for $A^2$ holds only without censoring.

    {worked}

    {finish}

  Traps, and how the exam asks: |
    - Check both the foot and the top of every jump. Tied values make one taller jump.
    - Put ground-up losses into $F^*$, and not payments.
    - Both tests are for continuous models and individual values. Use chi-square for counts or bands.
    - The critical values assume a model that was fixed in advance. Fitting it to the same data shrinks the gaps, so the
      test rejects too seldom. There are no degrees of freedom to adjust.

    Expect four or five losses and a simple model. Set the work out as a table, with a row for each sorted loss.

formulas:
  widest:
    caption: Kolmogorov-Smirnov statistic
    maths: D = max(max(i/n - u_i), max(u_i - (i - 1)/n))
    where: The inner maxima are over $i$, and $u_i$ is the model's distribution function at the $i$th smallest value.
    with: {u_i: u, i: "1:len(u)", n: len(u)}
  darling:
    caption: Anderson-Darling statistic
    maths: A^2 = -n - 1/n * sum((2i - 1) ln(u_i (1 - u_(n+1-i))))
    problem: pareto-fit-distances
    equals: A2
    with: {u_i: u, u_(n+1-i): rev(u)}
  reported:
    caption: Distribution function of a loss that exceeds $d$
    maths: F^*(x) = 1 - S(x) / S(d)
    problem: pareto-fit-distances
    equals: u
    with: {S(x): (theta / (ordered + theta))^alpha, S(d): (theta / (d + theta))^alpha}

examples:
  worked: {problem: pareto-fit-distances, seed: 1, parts: b}
  finish: {problem: pareto-fit-distances, seed: 2, parts: a, leave: 1}

figures:
  apart:
    show: curves
    controls:
      trial: {label: Model's mean in days, from: 3, to: 16, by: 1}
    states: [{trial: 5}, {trial: 8}]
    caption: The repairs' staircase, and an exponential with mean {trial}. The widest gap, {trial_D:.3}, is marked.

exhibits:
  curves:
    plot:
      - line: ["join(0, sort(join(y, y)), 24)", "sort(join(0:n, 0:n)) / n"]
      - line: [grid, 1 - exp(-grid / trial)]
      - highlight_line: ["[trial_day, trial_day]", "[corners[worst], modelled[worst]]"]
    x: Days
    y: Share of repairs done
  points:
    table: {Level: levels, Number: "round(multiples, 2)"}
    across: true

given:
  days: {file: repairs.csv, column: days}
  theta: 5
  trial: 5
  levels: [0.1, 0.05, 0.01]
  darling_point: 2.492  # It has no closed form, so a test checks it against the limiting distribution.

values:
  n: len(days)
  y: sort(days)
  i: "1:n"
  u: 1 - exp(-y / theta)
  corners: join(i - 1, i) / n
  gaps: abs(corners - join(u, u))
  D: max(gaps)
  at_day: join(y, y)[argmax(gaps)]
  model_there: 1 - exp(-at_day / theta)
  foot: corners[argmax(gaps)]
  multiples: sqrt(-ln(levels / 2) / 2)
  critical: multiples[2] / sqrt(n)
  A2: -n - sum((2 * i - 1) * ln(u * (1 - rev(u)))) / n
  grid: seq(0, 24, 0.4)
  modelled: 1 - exp(-join(y, y) / trial)
  worst: argmax(abs(corners - modelled))
  trial_D: max(abs(corners - modelled))
  trial_day: join(y, y)[worst]
