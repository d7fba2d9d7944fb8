format: 1
lesson: chi-square-tests
title: Observed against expected counts
skills: [test.chi-square-fit, test.contingency]
requires: [testing-variances, maximum-likelihood, claim-counts]
minutes: 12
readings: [Hogg 4.7, Hogg 9.3, Tse 13.2]
practice:
  claim-mix-fit: Pearson's statistic
  fitted-bands-verdict: Degrees of freedom
  one-cell-contribution: Tables of counts
  contingency-larger-study: Tables of counts
  family-claims-fit: Degrees of freedom
  lapses-by-channel: Tables of counts
  exponential-bands-fit: Pearson's statistic
  two-by-two-from-totals: Tables of counts

terms:
  goodness-of-fit test: A test of the null hypothesis that the data come from a stated model.
  expected count: The number of observations that the null hypothesis puts in a cell, on average.
  Pearson chi-square statistic: The sum over cells of the squared gap between observed and expected, over expected.
  contingency table: A table that counts observations by two ways of classifying them.
  test of homogeneity: A chi-square test that several groups share one distribution over some categories.
  noncentral chi-square distribution: >-
    The distribution of a sum of squares of independent normal variables with variance 1, whose means are not all 0.
  noncentrality parameter: The sum of the squared means of the normal variables that make up a noncentral chi-square.
  noncentral F distribution: >-
    The distribution of a noncentral chi-square over an independent ordinary one, each divided by its degrees of freedom.

text:
  Are the claim counts Poisson?: |
    A motor insurer's {n} policies, made up for this lesson, had {claims} repair claims last year. Its pricing
    assumes that each policy's count is Poisson, with one mean for all. Is that believable?

    Sort the policies by their number of claims. Then set the counts beside those that the model predicts.

    {compared}

    More policies than predicted have no claims, and more have several. But counts never match exactly. We need one
    number for the whole mismatch, and a way to tell whether luck could explain it.

  Pearson's statistic: |
    A **goodness-of-fit test** takes the model as its null hypothesis. Split the outcomes into $k$ classes, called
    cells, so that each of the $n$ observations falls in exactly one. For claim sizes, the cells are bands.

    Let $O$ be a cell's observed count. Its **expected count** $E$ is $n$ times the model's probability for that cell.

    A gap of 10 matters more where we expect 5 than where we expect 100. A count's variance is of the order of its
    mean, so $(O - E)/sqrt(E)$ is something like a standard normal variable. Square these and add them, to get the
    **Pearson chi-square statistic**:

    {pearson}

    Our Poisson mean is unknown, so use its maximum likelihood estimate, the sample mean of {rate}. The last cell takes
    all the remaining probability.

    {working}

    Before rounding, the last column adds to $chi^2 = {statistic:.2}$.

  Degrees of freedom: |
    If the model is right and $n$ is large, the statistic is roughly chi-square. But the $k$ gaps are not all free.
    They add to 0, which costs one degree of freedom. Each of the $r$ parameters that we estimated pulls the model
    towards the counts, and costs another:

    {fit_df}

    1. Estimate any unknown parameters by maximum likelihood. Strictly, the estimates should use only the cell counts,
       as Hogg's minimum chi-square estimates do: they make the statistic as small as it can be. Estimates from the
       ungrouped values make the test reject somewhat too often.
    2. Find the expected counts. A common rule is to merge neighbouring cells until each expects at least 5.
    3. Work out the statistic and its df.
    4. Reject if it exceeds the chi-square point with area $alpha$ above it. Any misfit raises the statistic, so only
       the upper tail counts.

    We have {k} cells and one estimate, so {df} df. The 1% point is {critical:.2}, and {statistic:.2} is beyond it.
    Reject the Poisson. Its tail is too light, so a negative binomial would be the next thing to try.

    {worked}

  Tables of counts: |
    Does a customer's rating of a repair depend on the garage? A **contingency table** counts every customer once, by
    both features. These counts are made up too.

    {ratings}

    The null hypothesis is that row and column are independent. Then every garage has the same chance of each rating,
    which we estimate by the column's share of all $n$ customers. Multiply that by the row's total:

    {cell}

    Garage A has {row_a} customers, and {good} of all {customers} said "good". So that cell expects {first}, against
    the {seen} observed. Add $(O - E)^2/E$ over all the cells, and $chi^2 = {table_statistic:.2}$.

    With the totals fixed, the last row and the last column follow from the rest. So for $a$ rows and $b$ columns,

    {table_df}

    Ours has {ratings_df} df, whose 1% point is {table_critical:.2}. So we reject independence.

    If we had fixed in advance how many customers to ask at each garage, the question would be whether the rows share
    one distribution. That is a **test of homogeneity**, and its arithmetic is exactly the same.

    With two rows and two columns, the statistic is the square of the pooled $z$ for two proportions. Some software
    takes half a unit off each gap there, as a continuity correction. Do not, unless you are told to.

    {finish}

  When the null hypothesis is false: |
    A test's power is its chance of rejecting a false null hypothesis. For Pearson's test, the chi-square table
    cannot give that, since a false model changes the shape of the statistic's distribution.

    A chi-square adds the squares of independent normal variables with variance 1 and mean 0. If their means are not all
    0, the total has a **noncentral chi-square distribution**. The sum of their squared means is its **noncentrality
    parameter**, $theta$. The ordinary, or central, chi-square has $theta = 0$. Each square averages 1 plus its squared
    mean, so the total $Y$ has

    {noncentral_mean}

    With means of {shifts:and}, there are {shift_df} df and $theta = {theta}$. Software shows that this total passes the
    ordinary 5% point with chance {power:.2}. That is the power, and it rises with $theta$.

    Under a false model, Pearson's statistic is roughly noncentral chi-square. To find $theta$ for a model with no
    estimated parameters, put each cell's true mean count in place of $O$.

    An F variable divides one chi-square by an independent one, each over its df, $r_1$ and $r_2$. If only the top one is
    noncentral, the ratio has a **noncentral F distribution**, with the same $theta$. For $r_2 > 2$,

    {noncentral_f}

    Likewise, a t statistic for a false mean has a noncentral t distribution, whose square is a noncentral F.

  Traps, and how the exam asks: |
    - Divide by the expected count, not the observed one. Use counts, never percentages.
    - Every observation needs a cell. A list of lapses by group hides a second column: the policies that stayed.
    - The df come from the number of cells, not from the sample size.
    - Doubling every count doubles each $O$ and $E$, and so doubles the statistic.
    - A parameter that is given in advance costs no degree of freedom.

    Expect a small table, and choices such as "reject at 5%, but not at 1%". The cell with the largest term shows where
    the model fits worst.

formulas:
  pearson:
    caption: Pearson's statistic for counts
    maths: chi^2 = sum((O - E)^2 / E)
    where: $O$ and $E$ are a cell's observed and expected counts.
    problem: family-claims-fit
    equals: X2
  fit_df:
    caption: Degrees of freedom of a goodness-of-fit test
    maths: df = k - 1 - r
    where: There are $k$ cells and $r$ estimated parameters.
    problem: family-claims-fit
    equals: df
    with: {k: len(O), r: 1}
  cell:
    caption: Expected count in a contingency table
    maths: E = ("row total" * "column total") / n
    problem: lapses-by-channel
    equals: E
    with: {'"row total"': n, '"column total"': sum(L), n: sum(n)}
  table_df:
    caption: Degrees of freedom of a contingency table
    maths: df = (a - 1) (b - 1)
    where: There are $a$ rows and $b$ columns.
  noncentral_mean:
    caption: Mean of a noncentral chi-square
    maths: E[Y] = df + theta
    where: $theta$ is the noncentrality parameter.
  noncentral_f:
    caption: Mean of a noncentral F
    maths: E[F] = r_2 / (r_2 - 2) * (r_1 + theta) / r_1
    where: It has $r_1$ and $r_2 > 2$ degrees of freedom, and noncentrality parameter $theta$.

examples:
  worked: {problem: family-claims-fit, seed: 1, parts: a}
  finish: {problem: lapses-by-channel, seed: 2, parts: b, leave: 1}

figures:
  compared:
    show: counts
    caption: The stems are the observed counts, and the rings the Poisson's. The last pair is for 3 or more claims.

exhibits:
  counts:
    plot:
      - stems: ["0:3", observed]
      - highlight: ["0:3", expected]
      - extent: [-0.5, 3.5, 0, 280]
    x: Claims on a policy
    y: Policies
  working:
    table: {Claims: cells, $O$: observed, $E$: "round(expected, 2)", $(O - E)^2/E$: "round(terms, 2)"}
  ratings:
    matrix: rated
    rows: garages
    columns: grades
    corner: Garage

given:
  cells: ["0", "1", "2", 3 or more]
  observed: [260, 96, 32, 12]
  claims: 200
  garages: [A, B]
  grades: [Good, Fair, Poor]
  rated: [[24, 20, 16], [56, 25, 9]]
  shifts: [1, 1, 2]

values:
  n: sum(observed)
  k: len(observed)
  rate: claims / n
  chances: exp(-rate) * rate^(0:2) / factorial(0:2)
  expected: n * join(chances, 1 - sum(chances))
  terms: (observed - expected)^2 / expected
  statistic: sum(terms)
  df: k - 2
  critical: qchisq(0.99, df)
  customers: sum(rowsums(rated))
  row_a: rowsums(rated)[1]
  good: colsums(rated)[1]
  independent: "[total * colsums(rated) / customers for total in rowsums(rated)]"
  first: independent[1, 1]
  seen: rated[1, 1]
  table_statistic: sum(rowsums((rated - independent)^2 / independent))
  ratings_df: (len(garages) - 1) * (len(grades) - 1)
  table_critical: qchisq(0.99, ratings_df)
  shift_df: len(shifts)
  theta: sum(shifts^2)
  # A noncentral chi-square is a Poisson mixture of central ones.
  extra: 0:30
  weights: exp(-theta / 2) * (theta / 2)^extra / factorial(extra)
  power: 1 - sum(weights * pchisq(qchisq(0.95, shift_df), shift_df + 2 * extra))
