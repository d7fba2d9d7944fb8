format: 1
lesson: testing-a-coefficient
title: Is a coefficient real? The t test
skills: [ols.t-test, ols.read-output]
requires: [multiple-regression]
minutes: 12
readings: [Frees 2.5.1, Frees 3.4.1, ISLR 3.1.2]
practice:
  drop-next-output: Reading R's table
  lower-tailed-cutoff: Other values, and one side
  slope-test-output: Other values, and one side

terms:
  hypothesis test: A rule that uses data to decide whether to reject a stated claim about a model.
  null hypothesis: The claim $H_0$ that a test puts on trial, and keeps unless the data speak strongly against it.
  alternative hypothesis: The claim that a test turns to if it rejects the null hypothesis.
  test statistic: A number, worked out from the data, that measures how far they are from the null hypothesis.
  t distribution: A bell curve with heavier tails than the standard normal, which it nears as its degrees of freedom grow.
  significance level: The chance, chosen in advance, that a test rejects the null hypothesis when it is true.
  critical value: The cut-off beyond which a test statistic rejects the null hypothesis.
  two-sided test: A test that rejects for a large departure in either direction.
  p-value: The chance, if the null hypothesis is true, of a test statistic at least as extreme as the one observed.
  coefficient table: The part of a regression printout that lists each estimate, its standard error and its test.
  one-sided test: A test that rejects only for a large departure in one stated direction.

text:
  Could it be luck?: |
    We have regressed the claim cost of {n} made-up fleets on their number of vans and the vans' age. A year of
    age seems to add {b:.2} thousand. Should age go into the rates? Even a useless predictor gets some slope, by
    luck.

    So suppose that age has no effect, and ask how surprising our estimate would be. Its standard error is
    {se:.2}. (With several predictors that takes a new formula, which the next lesson gives.) So the estimate lies
    {t_age:.2} standard errors from zero. Luck rarely goes that far. The curve below shows how rarely. Its tails
    are a little heavier than the normal's, because the standard error is itself an estimate.

    {tails}

  The t test: |
    That argument is a **hypothesis test**. The claim on trial is the **null hypothesis**, here
    $H_0: beta_j = 0$. Its rival is the **alternative hypothesis**, here $H_a: beta_j != 0$. The evidence is a
    **test statistic**. The null hypothesis may name any value $d$, as $H_0: beta_j = d$, and ours has $d = 0$.
    Count standard errors from $d$. That count is the t statistic:

    {statistic}

    With normal errors and a known $sigma$, this would be standard normal under $H_0$. Estimating $sigma$ adds
    uncertainty, so it has a **t distribution**: the bell with heavier tails that we drew. Its degrees of freedom,
    df, are the residual degrees of freedom: $n - k - 1$, with $k$ predictors. As they grow, it nears the standard
    normal.

    1. Choose the **significance level** $alpha$, often 5%. It is the chance of rejecting $H_0$ when $H_0$ is true.
    2. Find the **critical value** $t_crit$ that has $alpha/2$ above it. Both tails count, so this is a
       **two-sided test**.
    3. Reject $H_0$ if $abs(t)$ exceeds it. The coefficient is then called significant.

    A t table has a row for each df, and a column for each area in the upper tail. For any row, open Tables in the
    app, or run `srmkit tables t` in a terminal. Ours, for {df} df, is:

    {row}

    At 5%, use the {half:.1%} column. Our $t = {t_age:.2}$ exceeds {critical:.3}, so age is significant.

    The **p-value** is the chance, under $H_0$, of a statistic at least as extreme as ours. It is the area of the
    two tails beyond our $t$: {p:.3}. Reject whenever it is below $alpha$. So age is not significant at 1%.

  Reading R's table: |
    Exams show output from the statistics program R. In it, `lm` fits a linear model, and `cost ~ vans + age`
    regresses cost on both predictors, with an intercept. The printout repeats that command under `Call`, where
    `data` names the data set. Under `Coefficients` comes the **coefficient table**:

    {summary}

    Each row gives an estimate, its standard error, their ratio $t$, and the two-sided p-value. Stars flag p-values
    below 5%, and a dot flags one between 5% and 10%. An `e` in a number means "times 10 to the power".
    A full printout, which R calls a summary, gives the df on its line `Residual standard error`.

    Each row below the intercept's tests one predictor with all the others kept in. The rows share their df, so the
    $t$ nearest zero has the largest p-value. To trim a model, keep the intercept, and find the predictor with the
    largest p-value. If it is not significant, drop it alone, and then refit: the other rows will change.

    In the example, ignore the last two lines of the printout, which a later lesson explains.

    {worked}

  Other values, and one side: |
    The $t$ in a printout is for $H_0: beta_j = 0$. To test $H_0: beta_j = d$ for any other $d$, work out your own.

    If only one direction matters, use a **one-sided test**, with all of $alpha$ in that tail.

    - For $H_a: beta_j > d$, reject if $t$ is above the critical value with $alpha$ above it.
    - For $H_a: beta_j < d$, reject if $t$ is below minus that value.

    The p-value is then one tail's area. That is half the two-sided one, if the estimate lies on the side that
    $H_a$ claims.

    To bracket a p-value, place $t$ between two entries in its row of the table. Our {t_age:.2} lies between
    {critical:.3} and {entries[4]:.3}. So a one-sided test for a positive effect rejects at {half:.1%}, but not at 1%.

    {finish}

  Traps, and how the exam asks: |
    - A p-value is not the chance that $H_0$ is true.
    - Failing to reject does not prove that a coefficient is zero. The data may be too few to tell.
    - Compare predictors by $t$, and not by their estimates, which depend on units.
    - Check whether the test has one tail or two before you pick a column. Frees labels a critical value by the
      area below it, and calls the statistic a t-ratio.

    Expect a printout with its t values hidden, or a choice such as "reject at 5%, but not at 1%".

formulas:
  statistic:
    caption: t statistic for a coefficient
    maths: t = (b_j - d) / SE(b_j)
    where: It tests whether $beta_j$ is $d$, on $n - k - 1$ degrees of freedom.
    problem: slope-test-output
    equals: t
    with: {b_j: b, d: c, SE(b_j): se}

examples:
  worked: {problem: drop-next-output, seed: 1, parts: [b, c]}
  finish: {problem: slope-test-output, seed: 2, parts: b, leave: 1}

figures:
  tails:
    show: bell
    controls:
      distance: {label: Standard errors from zero, from: 0.1, to: 3.5, by: 0.1}
    states: [{distance: 2.3}, {distance: 1}]
    caption:
      - Where the estimate would fall if age had no effect. The shaded tails lie beyond {edge} on either side,
        and hold {area:.1%} of the probability. The dashed lines cut off 5%.
      - {when: at_ours, text: Our own estimate lies just where the shading starts.}
      - {when: distance > critical, text: An estimate this far out would be a surprise.}
      - {when: distance <= critical, text: An estimate this far out could well be luck.}

exhibits:
  bell:
    plot:
      - line: [grid, height * (1 + grid^2 / df)^power]
      - segments: [shade, 0, shade, height * (1 + shade^2 / df)^power]
      - vline: "[-critical, critical]"
      - extent: [-4, 4, 0, 0.4]
    x: Standard errors from zero
    y: Density
  row:
    table: {Area above: areas, Critical value: "round(entries, 3)"}
    across: true
  summary: {printout: fit, only: [call, coefficients]}

given:
  vans: {file: fleets.csv, column: vans}
  age: {file: fleets.csv, column: age}
  cost: {file: fleets.csv, column: cost}
  fit: {model: cost ~ vans + age, data: fleets}
  areas: [0.1, 0.05, 0.025, 0.01, 0.005]
  distance: 2.3

values:
  n: len(cost)
  df: n - 3
  estimates: field(fit, "coef")
  errors: field(fit, "se")
  b: estimates[3]
  se: errors[3]
  t_age: b / se
  p: 2 * pt(-t_age, df)
  half: areas[3]
  entries: qt(1 - areas, df)
  critical: entries[3]
  grid: seq(-4, 4, 0.1)
  height: gamma((df + 1) / 2) / (sqrt(df * pi) * gamma(df / 2))
  power: -(df + 1) / 2
  shade: grid[abs(grid) >= distance]
  at_ours: abs(distance - t_age) < 0.05
  edge: if(at_ours, round(t_age, 2), distance)   # the nearest stop shows our estimate, so the area is its p-value
  area: 2 * pt(-edge, df)
