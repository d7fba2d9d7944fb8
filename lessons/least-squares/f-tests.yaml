format: 1
lesson: f-tests
title: Testing several coefficients at once
skills: [ols.anova-table, ols.f-overall, ols.f-partial]
requires: [testing-a-coefficient]
minutes: 12
readings: [Frees 2.3.2, Frees 3.3, Frees 4.2.2, ISLR 3.2.2, Dobson 6.2]
practice:
  anova-residual-error: Testing the whole model
  sample-size-from-f: Testing the whole model
  partial-f-two-tables: Comparing two models
  regression-test-facts: Traps, and how the exam asks
  anova-missing-cells: Testing the whole model
  partial-f-output: Comparing two models
  anova-from-deviations: Testing the whole model

terms:
  nested models: Two models of which the smaller is the larger with restrictions, such as some coefficients set to zero.
  partial F test: A test of whether several coefficients are all zero, by how far RSS rises when they are dropped.
  F distribution: The distribution of the ratio of two independent estimates of one variance, from normal data.
  overall F test: The test of whether all of a regression's slopes are zero.
  analysis of variance table: A table that splits the total sum of squares, and its degrees of freedom, by source.
  mean square: A sum of squares divided by its degrees of freedom.

text:
  Can both predictors go?: |
    An analyst regresses the claim cost of {n} made-up fleets on vans, drivers and the vans' age. The t tests give
    p-values of {p[2]:.2} for vans and {p[3]:.2} for drivers. Can both be dropped?

    No. Fleets with more vans have more drivers, so either can stand in for the other. Each t test asks only
    whether one is needed while the other stays. To judge the pair, drop both, and see how much worse the fit gets.

    {dropping}

    Dropping predictors never lowers RSS. We need to know whether it rose by more than luck would explain.

  Comparing two models: |
    Take a full model, with $k$ predictors. Set $m$ of its slopes to zero, and refit, to get a reduced model. Two
    such models are **nested models**. The null hypothesis is that all $m$ slopes are zero. The alternative is
    that at least one is not. A test of several coefficients together is called a joint test.

    Suppose that those $m$ slopes are truly zero. Fitting them still saves about $sigma^2$ of RSS each, by chasing
    noise. So the saving per slope estimates $sigma^2$, and so does the full model's $s^2$. The **partial F test**
    takes their ratio:

    {partial}

    Under the null hypothesis, with normal errors, this has an **F distribution**. Its values are positive,
    with a long right tail, and their mean is near 1 unless the sample is tiny. Its shape depends on two df:
    $m$ for the top, and $n - k - 1$ for the bottom. Real effects push $F$ up, so we reject only in the upper
    tail. The bottom needs at least one df, and the more it has, the lower the critical value.

    An F table has the top's df across and the bottom's down. It is kept with the t table. For vans and drivers,
    $F = {F_pair:.1}$ on 2 and {df} df. The 5% critical value is {critical:.2}, so at least one of them matters.

    With $m = 1$, $F$ is the square of that coefficient's $t$, and the p-value is the two-sided t test's.

    A printout does not show RSS, but $RSS = df * s^2$. The line `Residual standard error` gives $s$, which you
    must square, and its df. The line below it gives our $R^2$ as `Multiple R-squared`, and an adjusted version that
    the next lesson explains. The last line, `F-statistic`, tests all of one model's slopes, so it is not the $F$
    that the next example asks for.

    {worked}

  Testing the whole model: |
    The **overall F test** asks whether any predictor helps. Its reduced model has only an intercept, and so fits
    the mean. That model's RSS is TSS, and $m = k$. R prints this test on the last line of a summary.

    The **analysis of variance table**, or ANOVA table, lays out the working. For the fleets:

    {anova}

    The three rows have $k$, $n - k - 1$ and $n - 1$ degrees of freedom. Each **mean square** is a sum of squares
    over its df. The regression's is MSR. The error's is MSE. In this table that means $s^2$, and not
    the training MSE, which divides by $n$. Then

    {overall}

    Here that is {F_all:.1}, on 3 and {df} df. Divide the top and the bottom by TSS to write it through $R^2$:

    {from_r_squared}

    To fill the gaps in a table, use two rules. Sums of squares and df add down the columns. Along a row, the sum
    of squares is the df times the mean square. If $k$ is missing, those rules give an equation for it. The
    "unadjusted" $R^2$ below is our ordinary $R^2$.

    {finish}

  Traps, and how the exam asks: |
    - Divide the saving by $m$, the number of coefficients tested.
    - The bottom of the ratio always comes from the full model.
    - The F in a printout tests all of that model's slopes. It is not the test of a few of them.
    - Mean squares do not add down the table.
    - A significant F says that at least one slope is not zero. It does not say that all are needed.
    - Many t tests are no substitute for the overall F. Of 100 useless predictors, about 5 will be significant at 5%.
    - The models must be nested, and fitted to the same observations.

    Expect two fits to compare, or a table with cells missing. ISLR writes $q$ for $m$, and Frees writes $p$.

formulas:
  partial:
    caption: Partial F statistic
    maths: F = ((RSS_reduced - RSS_full) / m) / (RSS_full / (n - k - 1))
    where: The full model has $k$ slopes, of which $m$ are tested.
    problem: factor-interaction-test
    equals: F
    with: {RSS_reduced: RSS_1, RSS_full: RSS_2, k: q_2 - 1}
  overall:
    caption: Overall F statistic, from sums of squares
    maths: F = MSR / MSE = (SS_reg / k) / (RSS / (n - k - 1))
  from_r_squared:
    caption: Overall F statistic, from $R^2$
    maths: F = (R^2 / k) / ((1 - R^2) / (n - k - 1))
    problem: overall-f-output
    equals: F
    with: {R^2: R2}

examples:
  worked: {problem: partial-f-output, seed: 1}
  finish: {problem: anova-missing-cells, seed: 2, parts: c, leave: 2}

figures:
  dropping:
    show: misfit
    caption: Losing vans or drivers alone costs little. Losing both multiplies RSS by {growth:.1}.

exhibits:
  misfit:
    plot:
      - bars: [choices, sums]
    x: Residual sum of squares
  anova:
    cells:
      - [Source, Sum of squares, df, Mean square]
      - [Regression, "{SS_reg:,.0}", "3", "{MSR:,.1}"]
      - [Error, "{RSS:,.0}", "{df}", "{MSE:,.1}"]
      - [Total, "{TSS:,.0}", "{df_total}", ""]

given:
  vans: {file: fleets.csv, column: vans}
  drivers: {file: fleets.csv, column: drivers}
  age: {file: fleets.csv, column: age}
  cost: {file: fleets.csv, column: cost}
  full: {model: cost ~ vans + drivers + age, data: fleets}
  no_vans: {model: cost ~ drivers + age, data: fleets}
  no_drivers: {model: cost ~ vans + age, data: fleets}
  neither: {model: cost ~ age, data: fleets}
  choices: [Keep all, Drop drivers, Drop vans, Drop both]

values:
  n: len(cost)
  df: n - 4
  df_total: n - 1
  p: field(full, "p")
  RSS: sum(field(full, "residuals")^2)
  sums: >-
    [RSS, sum(field(no_drivers, "residuals")^2), sum(field(no_vans, "residuals")^2),
    sum(field(neither, "residuals")^2)]
  growth: sums[4] / RSS
  TSS: sum((cost - mean(cost))^2)
  SS_reg: TSS - RSS
  MSR: SS_reg / 3
  MSE: RSS / df
  F_all: MSR / MSE
  F_pair: (sums[4] - RSS) / 2 / MSE
  critical: qf(0.95, 2, df)
