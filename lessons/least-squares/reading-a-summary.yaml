format: 1
lesson: reading-a-summary
title: Reading a whole regression summary
skills: [ols.summary-anatomy, ols.adjusted-r-squared]
requires: [f-tests]
minutes: 12
readings: [Frees 2.8, Frees 3.3, ISLR 3.6.2, ISLR 3.6.3, ISLR 6.1.3]
practice:
  adjusted-r2-plain: Adjusted R-squared
  summary-r2-from-slope: Rebuilding a hidden cell
  summary-response-spread: Rebuilding a hidden cell
  multiple-fit-facts: Adjusted R-squared
  lm-summary: Rebuilding a hidden cell
  overall-f-output: Rebuilding a hidden cell
  adjusted-r2-two-models: Adjusted R-squared
  explain-a-slope: The summary, line by line
  data-repair-costs: The summary, line by line

terms:
  multiple R-squared: R's name for the ordinary, unadjusted $R^2$.
  adjusted R-squared: A version of $R^2$ that divides each sum of squares by its df, and so charges for each predictor.

text:
  Did the extra predictor help?: |
    A colleague predicts the claim cost of our {n} made-up fleets from vans and age. They add the number of
    drivers, and report that $R^2$ went up. Is the model better?

    That is no evidence. Least squares could give the new predictor a slope of zero, so the fit can never get
    worse. Even a column of random numbers raises $R^2$, and with as many coefficients as observations it reaches 1.
    A fair score must charge for each predictor.

    {charging}

    R prints both scores. With that, we can read every line of its summary.

  The summary, line by line: |
    {summary}

    - `Call` repeats the model, with the response on the left of `~`.
    - `Residuals` gives the smallest and largest residual, and the median, or middle one. `1Q` and `3Q` are the
      quartiles, which cut off the lowest and highest quarters of the residuals.
    - `Coefficients` gives each estimate, its standard error, and the two-sided t test against zero. In the key
      beneath, each mark stands between the ends of its range of p-values: one star for 1% to 5%, and a dot for 5%
      to 10%.
    - `Residual standard error` is $s$, followed by its degrees of freedom, $df = n - k - 1$. Here $k = 2$
      predictors and {df} df tell you that $n = {n}$.
    - **Multiple R-squared** is the ordinary $R^2$. Its root, the multiple correlation coefficient, is the
      correlation of the responses with the fitted values. Beside $R^2$ is the fairer score.
    - `F-statistic` is the overall F test, on $k$ and $n - k - 1$ df, with its p-value.

    To make such a summary yourself in R, from a file with a column for each variable:

    1. Read the file, with `fleets <- read.csv("fleets.csv")`. The arrow gives the result a name.
    2. Fit the model, with `fit <- lm(cost ~ vans + age, data = fleets)`.
    3. Print the summary, with `summary(fit)`.
    4. Predict a new case, with `predict(fit, data.frame(vans = 12, age = 4))`. Here `data.frame` makes a table
       of the new case's predictors, named as in the file.

  Adjusted R-squared: |
    In $R^2 = 1 - RSS/TSS$, divide each sum of squares by its degrees of freedom. The result is **adjusted
    R-squared**, which Frees writes as $R_a^2$:

    {adjusted}

    Here $s_y^2$ is the sample variance of the response, which no model changes. So the adjusted score rises
    exactly when $s$ falls. For one added predictor, that happens when its $abs(t)$ is above 1. For drivers, $t$ is
    only {t_drivers:.2}.

    Since $RSS/TSS = 1 - R^2$, you can pass from one score to the other:

    {from_r_squared}

    The adjusted score is never above $R^2$, and it can be negative.

    You may be given adjusted scores and asked for an F test. First solve this formula for $1 - R^2$. Two models of
    the same responses have the same TSS. So in the partial F statistic, each model's $1 - R^2$ can stand in for its
    RSS.

  Rebuilding a hidden cell: |
    A summary holds few independent numbers. These links recover the rest.

    1. Along a row, $t$ is the estimate over its standard error. Any two give the third.
    2. Count the rows of the coefficient table. That is $k + 1$, and $n = df + k + 1$.
    3. $RSS = df * s^2$.
    4. $TSS = RSS/(1 - R^2)$. If you are given the response's standard deviation, $TSS = (n - 1) s_y^2$.
    5. The overall $F$ is $R^2/k$, over $(1 - R^2)/df$. With one predictor, it is also the slope's $t^2$.

    The first example writes $p$ for $k$, as ISLR does.

    {worked}

    {finish}

  Traps, and how the exam asks: |
    - The printed residual standard error is $s$. Square it before you multiply by the df.
    - The F statistic takes the multiple $R^2$, and not the adjusted one.
    - A rise in adjusted $R^2$ does not make a predictor significant. That takes an $abs(t)$ of about 2.
    - A predictor that is significant alone may not be so beside others with which it is correlated. A scatterplot
      matrix, which plots each pair of variables and ignores the rest, cannot show what a predictor adds. That
      takes controlling for the rest, which means holding them fixed, as a multiple regression does.
    - Printed figures are rounded, so a rebuilt cell may differ from R's in its last digits.
    - Frees also shows two other programs' output. Excel's `Multiple R` is the root of $R^2$, and its lone
      `Standard Error` is $s$. SAS's `Root MSE` is $s$ too, so it divides by the df, and not by $n$.

    Expect a summary with some cells hidden. Write down $n$, $k$ and the df before anything else.

formulas:
  adjusted:
    caption: Adjusted $R^2$, from sums of squares
    maths: R_adj^2 = 1 - (RSS / (n - k - 1)) / (TSS / (n - 1)) = 1 - s^2 / s_y^2
  from_r_squared:
    caption: Adjusted $R^2$, from $R^2$
    maths: R_adj^2 = 1 - (1 - R^2) (n - 1) / (n - k - 1)
    problem: lm-summary
    equals: R2_adj
    with: {R^2: R2, k: p}

examples:
  worked: {problem: lm-summary, seed: 1, parts: [d, e]}
  finish: {problem: overall-f-output, seed: 2, parts: a, leave: 2}

figures:
  charging:
    show: scores
    caption: >-
      The predictors go in one at a time: vans, age, drivers, and then three columns of random numbers. The plain
      score never falls. The adjusted score, which charges for each predictor, is highest with two.

exhibits:
  scores:
    plot:
      - {line: [sizes, plain], name: Plain}
      - {line: [sizes, charged], name: Adjusted}
      - highlight: [argmax(charged), max(charged)]
    x: Number of predictors
    y: R-squared
  summary: {printout: fit}

seed: 1
given:
  vans: {file: fleets.csv, column: vans}
  drivers: {file: fleets.csv, column: drivers}
  age: {file: fleets.csv, column: age}
  cost: {file: fleets.csv, column: cost}
  fit: {model: cost ~ vans + age, data: fleets}
  larger: {model: cost ~ vans + age + drivers, data: fleets}
  junk: {from: 1, to: 99, size: [3, 18]}

values:
  n: len(cost)
  df: n - 3
  t_values: field(larger, "stat")
  t_drivers: t_values[4]
  columns: transpose(cbind(1, vans, age, drivers, junk[1], junk[2], junk[3]))
  sizes: "1:6"
  plain: "[cor(cost, columns[1:k+1]' @ lstsq(columns[1:k+1]', cost))^2 for k in sizes]"
  charged: 1 - (1 - plain) * (n - 1) / (n - sizes - 1)
