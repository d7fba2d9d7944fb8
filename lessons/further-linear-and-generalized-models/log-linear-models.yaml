format: 1
lesson: log-linear-models
title: Models for tables of counts
skills: [elm.log-linear]
requires: [overdispersion, chi-square-tests, interactions]
minutes: 10
readings: [Dobson 9.3, Dobson 9.4, Dobson 9.5, Dobson 9.6]
practice:
  log-linear-residual-df: Testing the model
  log-linear-facts: Testing the model
  log-linear-three-way: Three factors

terms:
  log-linear model: A Poisson GLM with a log link for the counts in a table, whose predictors are the table's factors.
  margin: The totals of a table for some of its factors, found by adding over the others.
  conditional independence: Independence of two variables within each level of a third.

text:
  Do lawyers slow claims down?: |
    Here is a made-up year of {total} injury claims. They are counted by the kind of injury, by whether the claimant had
    a lawyer, and by whether settlement was slow.

    {counts}

    Of the claims with a lawyer, {shares[1]:.0%} were slow, against {shares[2]:.0%} of the rest. But look within each
    kind of injury.

    {slowness}

    Serious injuries attract lawyers, and are slow with or without them. Perhaps that is the whole story. To test it, we
    need a model for a table with three factors.

  Independence is a missing interaction: |
    A **log-linear model** takes each cell's count as an independent Poisson response, with a log link. The table's
    factors are all predictors.

    Start with two factors, A and B. If they are independent, the mean count $mu_ij$ in row $i$ and column $j$ is the
    total, times the row's probability, times the column's. Logs turn that product into a sum:

    $$ln(mu_ij) = beta_0 + alpha_i + beta_j$$

    Here $beta_0$ is the intercept, $alpha_i$ is the row's main effect and $beta_j$ is the column's. So main effects
    alone mean independence. An interaction, written `A:B`, lets the factors be associated, which means not independent.
    With it, a two-way table has a coefficient for every cell, and the model is saturated.

    A **margin** is a set of totals, found by adding over the other factors. The log link is canonical, so the balance
    property holds: the fitted counts reproduce the margin of every term in the model. The main effect of A fixes the
    total for each level of A. The term `A:B` fixes the total for each pair of levels.

  Three factors: |
    Let A be the injury, B the lawyer and C the speed. Keep all three main effects, with the two-way interactions `A:B`
    and `A:C`. Leave out `B:C`. Leave out too the three-way interaction `A:B:C`, which would let the association of B
    and C differ between the levels of A.

    Injury may now be linked to both of the others. But within one kind of injury, lawyer and speed have only main
    effects. That is **conditional independence** of B and C, given A.

    So treat each level of A as a two-way table of its own. A cell's fitted count $E$ is its row total times its column
    total, over that table's total. Write $n_AB$, $n_AC$ and $n_A$ for those three margins:

    {fitted}

    Of the {serious} serious claims, {with_lawyer} had a lawyer and {were_slow} were slow. So the model expects
    ${with_lawyer} * {were_slow}/{serious} = {E[3]}$ to be both, against the {O[3]} observed.

    Compare the observed counts $O$ with the fitted ones, over every cell. Use Pearson's $X^2 = sum((O - E)^2/E)$, or
    the deviance:

    {deviance}

    The Poisson deviance also has terms $O - E$, but here they add to 0.

    {worked}

  Testing the model: |
    If the model is right and the fitted counts are not small, both statistics are roughly chi-square. A large value
    points to a missing interaction. The residual degrees of freedom are the number of cells less the number of
    coefficients.

    Let A, B and C have $I$, $J$ and $K$ levels. The intercept takes one coefficient, and A's main effect takes $I - 1$.
    An interaction takes the product for its factors, such as $(I - 1) (J - 1)$ for `A:B`.

    For conditional independence there is a shortcut. It is $I$ separate tests of independence, each in a table of $J$
    rows and $K$ columns:

    {df}

    Our claims have $X^2 = {X2:.2}$ on 2 df, far below the 5% point of {critical:.2}. Once we know the injury, there is
    no sign that lawyers and slowness go together.

    {finish}

    Other sets of interactions have other meanings. One concerns odds ratios, which here compare two rows and two
    columns. An odds ratio is the ratio of the two counts in one row, over the same ratio in the other, and it is 1
    under independence. Each of these models has all three main effects.

    {models}

    The last model has no simple formula for its fitted counts. To compare two nested models, use the drop in
    deviance.

  Traps, and how the exam asks: |
    - Conditional independence is not independence. Adding over A can create an association, as it did here.
    - The observations are the cells. The df do not depend on the number of claims.
    - Add Pearson's terms over all the cells, the quick claims as well as the slow.
    - If the study fixed some totals in advance, the counts are not really Poisson. The same fit still serves,
      provided that the model has the terms for those totals.

    Expect a list of terms, with a fitted count, the degrees of freedom or the model's meaning to find.

formulas:
  fitted:
    caption: Fitted count when B and C are independent given A
    maths: E = (n_AB n_AC) / n_A
    where: Each $n$ is the total of all the cells that share this cell's levels of the factors named.
    problem: log-linear-three-way
    equals: mu[1]
    with: {n_AB: "urban[1] + urban[2]", n_AC: "urban[1] + urban[3]", n_A: sum(urban)}
  deviance:
    caption: Deviance of a log-linear model
    maths: D = 2 sum(O ln(O / E))
    where: $O$ and $E$ are a cell's observed and fitted counts.
  df:
    caption: Residual degrees of freedom when B and C are independent given A
    maths: df = I (J - 1) (K - 1)
    where: A, B and C have $I$, $J$ and $K$ levels.
    problem: log-linear-three-way
    equals: df

examples:
  worked: {problem: log-linear-three-way, seed: 1, parts: b}
  finish: {problem: log-linear-residual-df, seed: 6, leave: 1}

figures:
  slowness:
    show: slow_shares
    caption: Lawyers go with slow claims overall, but hardly at all within one kind of injury.

exhibits:
  counts:
    table: {Claims: groups, Slow: slow, Quick: quick}
  slow_shares:
    plot:
      - bars: ["join(overall, groups)", 100 * shares]
    x: Percent that were slow
  models:
    cells:
      - [Interactions, What the model says]
      - [None, All three are independent]
      - ["`A:B`", C is independent of A and B together]
      - ["`A:B`, `A:C`", B and C are independent given A]
      - ["`A:B`, `A:C`, `B:C`", Each pair's odds ratios are the same at every level of the third]

given:
  overall: ["All, lawyer", "All, none"]
  groups: ["Minor, lawyer", "Minor, none", "Serious, lawyer", "Serious, none"]
  slow: [13, 47, 122, 28]
  quick: [87, 353, 78, 22]

values:
  sizes: slow + quick
  total: sum(sizes)
  shares: join(sum(slow[[1, 3]]) / sum(sizes[[1, 3]]), sum(slow[[2, 4]]) / sum(sizes[[2, 4]]), slow / sizes)
  serious: sum(sizes[3:4])
  with_lawyer: sizes[3]
  were_slow: sum(slow[3:4])
  rates: join(rep(sum(slow[1:2]) / sum(sizes[1:2]), 2), rep(were_slow / serious, 2))
  O: join(slow, quick)
  E: join(sizes * rates, sizes * (1 - rates))
  X2: sum((O - E)^2 / E)
  critical: qchisq(0.95, 2)
