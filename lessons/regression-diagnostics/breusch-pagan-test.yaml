format: 1
lesson: breusch-pagan-test
title: A test for unequal variance
skills: [diag.breusch-pagan]
requires: [unequal-variance, f-tests]
minutes: 10
readings: [Frees 5.7.1]
practice:
  breusch-pagan-from-r2: The statistic
  breusch-pagan-threshold: The chi-square distribution
  breusch-pagan: The statistic

terms:
  Breusch-Pagan test: A test of constant error variance, which regresses the scaled squared residuals on predictors.
  chi-square distribution: The distribution of a sum of squares of independent standard normal variables.

text:
  Is the funnel real?: |
    A line for claim cost on the number of rooms, at {n} made-up hotels, leaves residuals that seem to fan out.
    But the eye can find a funnel in pure noise. Is this one more than chance?

    A squared residual is a rough estimate of its own error's variance. If the variance is constant, nothing should
    predict the squared residuals. So try to predict them, with a second regression.

    {squares}

    The **Breusch-Pagan test** asks whether that second regression explains more than chance would.

  The statistic: |
    Choose $p$ variables on which the variance might depend, $z_1$ to $z_p$. They are often some of the model's
    own predictors. Suppose that the error variance is

    $$sigma^2 + gamma_1 z_1 + ... + gamma_p z_p$$

    The null hypothesis is that every slope $gamma_j$ is zero, so that the variance is constant. Frees's form of the
    statistic takes four steps:

    1. Fit the model, with its $k$ predictors. Keep the residuals $e_i$, and $s^2 = RSS/(n - k - 1)$.
    2. Form the scaled squares, $e_i^2/s^2$. They have no units, and average about 1.
    3. Regress them on the $p$ variables and an intercept.
    4. Take that fit's regression sum of squares, $SS_reg$, which is its total less its error sum of squares, or
       $R^2$ times its total. Halve it.

    {statistic}

    The letters stand for Lagrange multiplier, the method that first gave the test. Why halve? With normal errors,
    each scaled square has a variance of about 2. So we are measuring a sum of squares against the variance of the
    noise, as an F test does.

    You may be given a regression of $e_i^2$ itself. Dividing a response by $s^2$ divides its sums of squares by
    $s^4$. So divide that fit's regression sum of squares by $2 s^4$.

    {worked}

  The chi-square distribution: |
    To judge $LM$, we need a new distribution. Square $p$ independent standard normal variables, and add them. The
    total has the **chi-square distribution** with $p$ degrees of freedom, written $chi_p^2$. It is never negative, has
    mean $p$, and has a long right tail.

    {density}

    If the variance is constant, the errors are normal and the sample is large, $LM$ is about chi-square with $p$
    degrees of freedom. Only a large value counts against the null hypothesis, so use the upper tail alone.

    A table gives critical values. Take the row for the degrees of freedom, and the column for the significance level:

    {critical_values}

    Some tables head each column with the area to the *left*. The 5% critical value is then under 95%.

    For the hotels, $LM = {LM:.2}$, with one degree of freedom. That is above {at_five:.2}, so we reject constant
    variance at 5%. The p-value is {p_value:.3}.

    {finish}

  Traps, and how the exam asks: |
    - The degrees of freedom count the second regression's slopes. But $s^2$ comes from the first.
    - Halve the regression sum of squares, and not the error sum of squares.
    - R's usual version is $n R^2$ from the second regression. It is a different number, so follow the question.
    - Rejecting means that the variance is *not* constant. Failing to reject does not prove that it is.

    Expect to put the steps in order, or to find $LM$ and place it between two critical values.

formulas:
  statistic:
    caption: Breusch-Pagan statistic
    maths: LM = SS_reg / 2
    where: $SS_reg$ is from regressing $e_i^2/s^2$ on $p$ variables. Compare with chi-square on $p$ degrees of freedom.
    problem: breusch-pagan
    equals: LM
    with: {SS_reg: explained / s2^2}

examples:
  worked: {problem: breusch-pagan, seed: 1, parts: a}
  finish: {problem: breusch-pagan, seed: 7, parts: b, leave: 3}

figures:
  squares:
    show: second_fit
    caption: Each squared residual is divided by the estimated error variance. The line through them climbs with size.
  density:
    show: curve
    controls:
      df: {label: Degrees of freedom, from: 1, to: 8, by: 1}
    states: [{df: 1}, {df: 4}]
    caption: The density of $chi_{df}^2$. The upright line is at {cut:.2}, and 5% of the area lies to its right.

exhibits:
  second_fit:
    plot:
      - points: [rooms, scaled]
      - line: [rooms, trend]
    x: Rooms
    y: Scaled squared residual
  curve:
    plot:
      - line: [grid, grid^(df / 2 - 1) * exp(-grid / 2) / (2^(df / 2) * gamma(df / 2))]
      - vline: cut
      - extent: [0, 18, 0, 0.7]
    x: Value
    y: Density
  critical_values:
    table:
      df: rows
      10%: round(qchisq(0.9, rows), 2)
      5%: round(qchisq(0.95, rows), 2)
      2.5%: round(qchisq(0.975, rows), 2)
      1%: round(qchisq(0.99, rows), 2)

given:
  rooms: {file: hotels.csv, column: rooms}
  cost: {file: hotels.csv, column: cost}
  df: 1

values:
  n: len(cost)
  X: cbind(1, rooms)
  res: cost - X @ lstsq(X, cost)
  scaled: res^2 / (sum(res^2) / (n - 2))
  trend: X @ lstsq(X, scaled)
  LM: sum((trend - mean(scaled))^2) / 2
  at_five: qchisq(0.95, 1)
  p_value: 1 - pchisq(LM, 1)
  rows: "1:4"
  grid: seq(0.25, 18, 0.25)
  cut: qchisq(0.95, df)
