format: 1
lesson: analysis-of-variance
title: Comparing several groups
skills: [elm.one-way-anova, elm.two-way-ancova]
requires: [interactions, f-tests, chi-square-tests, plots-of-data-and-fit]
minutes: 12
readings: [Dobson 6.4, Dobson 6.5, Hogg 9.2, Hogg 9.3, Hogg 9.4, Hogg 9.5]
practice:
  interaction-from-cell-means: Two factors
  additive-fit-from-cell-means: Two factors
  anova-raw-reserves: One factor
  anova-five-offices: One factor
  anova-variance-from-f: One factor
  anova-facts: Traps, and how the exam asks
  two-way-cell-means: Two factors
  ancova-two-programmes: A factor and a number

terms:
  one-way analysis of variance: An F test of whether the mean response is the same at every level of one factor.
  Bonferroni's method: A way to cap the chance of any false rejection, by sharing that chance equally among the tests.
  two-way analysis of variance: F tests of the main effects of two factors, and of their interaction.
  balanced design: A layout with the same number of observations for every combination of the factors' levels.
  analysis of covariance: A comparison of groups that allows for a numerical predictor, usually by one common slope.

text:
  Do the offices really differ?: |
    Three offices each handled {size} of our {N} made-up injury claims. Their claimants were off work for an average of
    {means[1]:.1}, {means[2]:.1} and {means[3]:.1} days. Is that more than luck?

    {offices}

    Claims vary within an office, and that tells us how far apart luck could put the averages. So compare the spread
    between the groups with the spread within them.

    Each test here is a partial F test, worked from group summaries. All assume independent normal errors with one
    variance, $sigma^2$.

  One factor: |
    **One-way analysis of variance** tests whether $k$ groups have the same mean. Group $j$ has size $n_j$, mean
    $bar(y)_j$ and sample variance $s_j^2$. All $N$ observations together have mean $bar(y)$.

    The full model fits each group's own mean. Its residual or error sum of squares, SSE, is the variation within
    groups. The error mean square is the pooled variance. Unlike a training MSE, it divides by the df:

    {within}

    The reduced model fits $bar(y)$ to all. That adds $(bar(y)_j - bar(y))^2$ per observation to the residual sum of
    squares, and saves $k - 1$ coefficients. So the mean square between groups is

    {between}

    Its numerator is the sum of squares between groups, which with SSE adds to TSS. The statistic is $F = MSB/MSE$, on
    $k - 1$ and $N - k$ df. Our offices have $F = {F:.2}$, beyond the 5% point of {critical:.2}.

    The example drops the subscript $j$, so there $bar(y)$ is one office's mean, and $m$ is the overall mean.

    {worked}

    If the true means $mu_j$ differ, $F$ has a noncentral F distribution, which gives the test's power. With $bar(mu)$
    for their average weighted by size, its noncentrality parameter is

    {noncentrality}

    At least one pair of our three offices differs, but which? There are $g = k (k - 1)/2$ pairs, and each test is
    another chance of a false rejection. The chance of at least one is at most the sum of their chances. So
    **Bonferroni's method** runs each test at level $alpha/g$, to keep the overall level within $alpha$. Groups $i$ and
    $j$ differ significantly if their means are further apart than

    {gap}

    Here $t^*$ has $N - k$ df, and area $alpha/(2 g)$ above it. The same gap is the half-width of a confidence
    interval for the difference. At an overall 5%, our offices need a gap of {needed:.1} days. The third differs from
    both of the others, but we cannot tell those two apart.

  Two factors: |
    Half of each office's claimants had rehabilitation. **Two-way analysis of variance** takes two factors at once, A
    with $a$ levels and B with $b$. Each combination is a cell. In a **balanced design**, every cell has the same
    number of observations, $r$.

    {cells}

    With an interaction, the model fits every cell mean. Put A in the rows and B in the columns, with the base levels
    first, and let $m(i, j)$ be the cell mean in row $i$ and column $j$. Its interaction coefficient is its gap from
    the first row, less the matching gap in the first column:

    $$(m(i, j) - m(1, j)) - (m(i, 1) - m(1, 1))$$

    Without an interaction, a balanced design's fitted value is the mean of the cell's row, plus the mean of its column,
    less $bar(y)$. Hogg uses no base levels, so his interaction term differs from the coefficient above. It is the cell
    mean less this fitted value.

    To get a sum of squares, square each mean's distance from $bar(y)$, and count it once for each observation behind
    it. With a mean $bar(y)_i$ for each level of A,

    {main}

    Do the same with B's means for $SS_B$, and with the cell means for $SS_cells$. Balance makes the pieces add up, so
    the interaction is what the main effects leave:

    {interaction}

    The rest of the total sum of squares is error: $SSE = TSS - SS_cells$.

    {layout}

    Each $F$ is a source's mean square over the error's. Our interaction has $F = {F_int:.2}$, so there is no sign of one.
    If the model leaves the interaction out, move its sum of squares and its df into the error first. Hogg tests the
    main effects with the interaction still in the model, even when it is not significant.

    {finish}

  A factor and a number: |
    Claimants who had rehabilitation were off for only {raw:.1} days fewer. But they were {d_x:.1} years older, and
    older people recover more slowly. **Analysis of covariance** compares like with like. It gives each group its own
    intercept, with one common slope on a numerical predictor $x$, called the covariate.

    {parallel}

    Find $S_xx$, $S_xy$ and $S_yy$, the sums of squares and products, about each group's own means. Add them over the
    groups, and fit as for a simple line:

    {slope}

    {residual}

    As in regression, we now write RSS for SSE, and $s^2$ for MSE. The $k$ intercepts and the slope leave
    $s^2 = RSS/(N - k - 1)$.

    Two groups have the raw difference $bar(y)_2 - bar(y)_1$. Let $d_x = bar(x)_2 - bar(x)_1$. Take out the part that
    $x$ explains, to get their adjusted difference:

    {adjusted}

    Our slope is {b:.2} days a year. With rehabilitation as group 2, $d = {d:.1}$ days, a much larger saving at any one
    age. The two means and the slope are uncorrelated, so their variances add:

    {variance}

    To test for equal intercepts, put $s^2$ for $sigma^2$. Then $F = d^2/Var(d)$, on 1 and $N - 3$ df. It is the square
    of a t statistic. With more groups, use the partial F test against a single line.

  Traps, and how the exam asks: |
    - When groups differ in size, weight their means by $n_j$ and their variances by $n_j - 1$.
    - Bonferroni's t tests pool the variance over all the groups, not only the two compared.
    - Hogg gives two other ways to compare pairs. Tukey's replaces $t^*$ by $q/sqrt(2)$, and usually needs a smaller gap
      than Bonferroni's. Here $q$ is a critical value, tabled by $k$ and the error df, for the studentised range: the
      largest group mean less the smallest, over one mean's standard error. Fisher's protected procedure runs ordinary t
      tests, but only if the F test rejects. It does not guarantee the overall level.
    - With one observation in each cell, an interaction leaves no df for error, and cannot be tested.
    - Without balance, a factor's sum of squares can depend on the order in which the factors enter.
    - The common slope pools the sums. It is not the plain average of the groups' slopes.

    Expect group summaries, a few raw values, or a table with cells missing.

formulas:
  within:
    caption: Mean square within $k$ groups
    maths: MSE = sum((n_j - 1) s_j^2) / (N - k)
    where: Group $j$ has $n_j$ of the $N$ observations.
    problem: anova-five-offices
    equals: MSE
    with: {n_j: n, s_j^2: s2, k: groups}
  between:
    caption: Mean square between $k$ groups
    maths: MSB = sum(n_j (bar(y)_j - bar(y))^2) / (k - 1)
    problem: anova-five-offices
    equals: MSB
    with: {n_j: n, bar(y)_j: y_bar, bar(y): grand, k: groups}
  noncentrality:
    caption: Noncentrality parameter of the one-way F statistic
    maths: theta = sum(n_j (mu_j - bar(mu))^2) / sigma^2
    where: $bar(mu)$ is the average of the true means $mu_j$, weighted by the sizes $n_j$.
    with: {bar(mu): sum(n_j * mu_j) / sum(n_j)}
  gap:
    caption: Smallest significant gap between two of several group means
    maths: '"gap" = t^* sqrt(MSE * (1/n_i + 1/n_j))'
    where: For $g$ Bonferroni comparisons, $t^*$ has $N - k$ df and area $alpha/(2 g)$ above it.
    problem: anova-five-offices
    equals: gap
    with: {t^*: t, n_i: "n[1]", n_j: "n[2]"}
  main:
    caption: Sum of squares for factor A in a balanced design
    maths: SS_A = b r sum((bar(y)_i - bar(y))^2)
    where: The other factor has $b$ levels, and each cell has $r$ observations.
    problem: two-way-cell-means
    equals: SS_garage
    with: {b: J, bar(y)_i: "[u_bar, v_bar]", bar(y): m}
  interaction:
    caption: Interaction sum of squares in a balanced design
    maths: SS_int = SS_cells - SS_A - SS_B
    problem: two-way-cell-means
    equals: SS_int
    with: {SS_A: SS_garage, SS_B: SS_car}
  slope:
    caption: Common slope in an analysis of covariance
    maths: b_1 = sum(S_xy) / sum(S_xx)
    where: Each group's sums are about its own means.
    problem: ancova-two-programmes
    equals: b
    with: {S_xy: Sxy, S_xx: Sxx}
  residual:
    caption: Residual sum of squares in an analysis of covariance
    maths: RSS = sum(S_yy) - (sum(S_xy))^2 / sum(S_xx)
    problem: ancova-two-programmes
    equals: RSS
    with: {S_xy: Sxy, S_xx: Sxx, S_yy: Syy}
  adjusted:
    caption: Difference between two groups, adjusted for a covariate
    maths: d = bar(y)_2 - bar(y)_1 - b_1 d_x
    where: $b_1$ is the common slope, and $d_x = bar(x)_2 - bar(x)_1$.
    problem: ancova-two-programmes
    equals: d
    with: {bar(y)_2: "y_bar[2]", bar(y)_1: "y_bar[1]", b_1: b}
  variance:
    caption: Variance of an adjusted difference
    maths: Var(d) = sigma^2 * (1/n_1 + 1/n_2 + d_x^2 / sum(S_xx))
    problem: ancova-two-programmes
    equals: c * s2
    with: {sigma^2: s2, n_1: "n[1]", n_2: "n[2]", S_xx: Sxx}

examples:
  worked: {problem: anova-five-offices, seed: 1, parts: a}
  finish: {problem: two-way-cell-means, seed: 1, parts: b, leave: 1}

figures:
  offices:
    show: by_office
    caption: The offices overlap a good deal, but the third office's claims tend to last longest.
  cells:
    show: cell_means
    caption: The six cell means. With no interaction, the two lines would be parallel, apart from noise.
  parallel:
    show: two_lines
    caption: The vertical gap between the lines compares rehabilitation with the usual care, at any one age.

exhibits:
  by_office:
    plot:
      - boxes: [days, office]
    x: Days off work
  cell_means:
    plot:
      - {line: ["1:3", usual_means], name: Usual}
      - {line: ["1:3", rehab_means], name: Rehab}
      - points: ["join(1:3, 1:3)", "join(usual_means, rehab_means)"]
    x: Office
    y: Mean days off work
  layout:
    cells:
      - [Source, Sum of squares, df]
      - [Factor A, $SS_A$, $a - 1$]
      - [Factor B, $SS_B$, $b - 1$]
      - [Interaction, $SS_int$, $(a - 1) (b - 1)$]
      - [Error, $SSE$, $N - a b$]
  two_lines:
    plot:
      - {points: ["age[rehab = 0]", "days[rehab = 0]"], name: Usual}
      - {points: ["age[rehab = 1]", "days[rehab = 1]"], name: Rehab}
      - {line: [ends, "coefficients[1] + b * ends"], name: Usual}
      - {line: [ends, "coefficients[1] + d + b * ends"], name: Rehab}
    x: Age
    y: Days off work

given:
  office: {file: injuries.csv, column: office}
  rehab: {file: injuries.csv, column: rehab}
  age: {file: injuries.csv, column: age}
  days: {file: injuries.csv, column: days}
  names: [Office 1, Office 2, Office 3]
  one_way: {model: days ~ office}

values:
  N: len(days)
  size: N / 3
  means: "[mean(days[office = o]) for o in names]"
  F: field(one_way, "f_value")
  critical: qf(0.95, 2, N - 3)
  needed: qt(1 - 0.05 / 6, N - 3) * field(one_way, "sigma") * sqrt(2 / size)
  usual_means: "[mean(days[office = o and rehab = 0]) for o in names]"
  rehab_means: "[mean(days[office = o and rehab = 1]) for o in names]"
  raw: mean(usual_means) - mean(rehab_means)
  SS_cells: size / 2 * sum((join(usual_means, rehab_means) - mean(days))^2)
  SS_int: SS_cells - size * sum((means - mean(days))^2) - N * (raw / 2)^2
  F_int: (SS_int / 2) / (((N - 1) * var(days) - SS_cells) / (N - 6))
  d_x: mean(age[rehab = 1]) - mean(age[rehab = 0])
  coefficients: lstsq(cbind(rep(1, N), rehab, age), days)
  d: coefficients[2]
  b: coefficients[3]
  ends: "[min(age), max(age) + 2]"
