format: 1
lesson: partial-correlation
title: Correlation after allowing for other predictors
skills: [ols.partial-correlation]
requires: [reading-a-summary]
minutes: 10
readings: [Frees 3.4.3, Frees 3.4.4]
practice:
  partial-correlation-from-rss: From a printout
  partial-correlation-pairs: Correlate what is left
  partial-correlation-output: From a printout

terms:
  partial correlation: The correlation between what is left of two variables once each is regressed on the same others.

text:
  Do drivers tell us anything new?: |
    Among our {n} made-up fleets, claim cost has a correlation of {r_yx:.2} with the number of drivers. The insurer
    already rates on the number of vans. Is it worth collecting drivers too?

    Large fleets have more of everything, so the correlation may only reflect size. Take size out of both. Then ask
    whether a fleet with more drivers than its vans would suggest also costs more than its vans would suggest.

    {before_and_after}

  Correlate what is left: |
    Write $y$ for the response, $x$ for the predictor in question, and $z$ for the predictor to be allowed for.
    There may be several of those.

    1. Regress $y$ on $z$, and keep the residuals.
    2. Regress $x$ on $z$, and keep the residuals.
    3. Find the correlation between the two sets of residuals.

    The result is the **partial correlation** of $y$ and $x$, controlling for $z$. Frees writes it as
    $r(y, x | z)$. In this lesson it is just $r$.

    With one $z$, the three ordinary correlations $r_yx$, $r_yz$ and $r_xz$ are enough. Standardise each variable:
    subtract its mean, and divide by its standard deviation. Each slope is then a correlation, so the residuals are
    $y - r_yz z$ and $x - r_xz z$.

    Their covariance is $r_yx - r_yz r_xz$, and their variances are $1 - r_yz^2$ and $1 - r_xz^2$. So

    {from_pairs}

    The product $r_yz r_xz$ is the correlation that $z$ alone would create. For cost and drivers, it is
    {created:.2}, which is nearly all of their {r_yx:.2}.

    It can work the other way. Cost and the vans' age have a correlation of only {r_age:.2}. Controlling for the
    number of vans raises that to {partial_age:.2}.

    {worked}

  From a printout: |
    Go back to the original units, and take $z$ out of both $y$ and $x$. Regress the residuals of $y$ on those of $x$.
    The slope is exactly the coefficient of $x$ in the multiple regression on $x$ and $z$. So that coefficient's
    t test is a test of the partial correlation.

    This regression of residuals explains the share $r^2$ of the variation that $z$ left in $y$. Let $R^2$ belong
    to the model with both $x$ and $z$, and $R_0^2$ to the model with $z$ alone. Then

    {remaining}

    Dropping one predictor has a partial F statistic of $t^2$. That is the share explained, $r^2$, over the share
    left per degree of freedom, $(1 - r^2)/df$. Here $df = n - k - 1$, for the model with all $k$ predictors. So

    {statistic}

    With no $z$, this is the t statistic of a simple regression's slope, on $n - 2$ df. With or without $z$, you can
    solve for $r$:

    {from_t}

    So one printout gives every predictor's partial correlation, controlling for all the others. With vans and
    drivers in the model, drivers has $t = {t:.2}$ on {df} df, which gives $r = {r:.2}$ again.

    {finish}

  Traps, and how the exam asks: |
    - A partial correlation can be larger or smaller than the plain one, or have the opposite sign.
    - It has the sign of the coefficient and of its $t$. Do not lose that when you square.
    - Its square is a share of what was left unexplained. It is not the rise in $R^2$.
    - Use the residual degrees of freedom, and not $n$.

    Expect three correlations, or one row of a printout with its degrees of freedom.

formulas:
  from_pairs:
    caption: Partial correlation of $y$ and $x$ given $z$, from correlations
    maths: r = (r_yx - r_yz r_xz) / sqrt((1 - r_yz^2) (1 - r_xz^2))
    problem: partial-correlation-pairs
    equals: r
  remaining:
    caption: Share left unexplained after adding a predictor
    maths: 1 - R^2 = (1 - R_0^2) (1 - r^2)
    where: $R^2$ is with the predictor, $R_0^2$ is without it, and $r$ is its partial correlation.
  statistic:
    caption: t statistic, from a plain or partial correlation
    maths: t = r sqrt(df) / sqrt(1 - r^2)
    where: $df$ is the residual degrees of freedom.
    problem: partial-correlation-pairs
    equals: t
  from_t:
    caption: Partial correlation, from a t statistic
    maths: r = t / sqrt(t^2 + df)
    problem: partial-correlation-output
    equals: r

examples:
  worked: {problem: partial-correlation-pairs, seed: 1, parts: a}
  finish: {problem: partial-correlation-output, seed: 2, parts: b, leave: 1}

figures:
  before_and_after:
    show: [raw, left]
    caption: Cost rises clearly with drivers. With vans taken out of both, the correlation is only {r:.2}.

exhibits:
  raw:
    plot: [points: [drivers, cost]]
    x: Drivers
    y: Claim cost
  left:
    plot:
      - points: [drivers_left, cost_left]
      - hline: 0
    x: Drivers beyond what vans suggest
    y: Cost beyond what vans suggest

given:
  vans: {file: fleets.csv, column: vans}
  drivers: {file: fleets.csv, column: drivers}
  age: {file: fleets.csv, column: age}
  cost: {file: fleets.csv, column: cost}
  fit: {model: cost ~ vans + drivers, data: fleets}

values:
  n: len(cost)
  df: n - 3
  Z: cbind(1, vans)
  cost_left: cost - Z @ lstsq(Z, cost)
  drivers_left: drivers - Z @ lstsq(Z, drivers)
  r: cor(cost_left, drivers_left)
  r_yx: cor(cost, drivers)
  created: cor(cost, vans) * cor(drivers, vans)
  r_age: cor(cost, age)
  partial_age: cor(cost_left, age - Z @ lstsq(Z, age))
  t_values: field(fit, "stat")
  t: t_values[3]
