format: 1
lesson: unit-roots
title: Testing for a random walk
skills: [ts.unit-root]
requires: [ar1-forecasts, testing-a-coefficient]
minutes: 12
readings: [Frees 9.4]
practice:
  dickey-fuller-level: The test, and its own table
  dickey-fuller-output: The test, and its own table
  unit-root-facts: What the test can and cannot tell you

terms:
  unit root: A coefficient of exactly 1 on a series' previous value, so that shocks never fade.
  Dickey-Fuller test: >-
    A one-sided test of a unit root, against a series that is stationary, or is so once a line is subtracted.
  augmented Dickey-Fuller test: >-
    A Dickey-Fuller test whose regression also includes earlier changes, to allow for autocorrelated errors.

text:
  Will the fund come back to its trend?: |
    An insurer's reserve fund has risen, unevenly, for {T} made-up quarters. Suppose that it now has a bad year. Will it
    recover to its old line, or carry on from the lower level? If it recovers, a long forecast can have a narrow
    interval. If not, the interval widens without limit.

    It all depends on how much of a shock survives each period. Any share below 100% lets the series return in the end.
    A share of exactly 100% makes it a random walk.

    {recovery}

  One model for both: |
    Put the previous value and a trend in one regression. As Frees does here, write $phi$ for the lag coefficient,
    which multiplies the previous value, and $beta_1$ for the coefficient of time:

    $$y_t = beta_0 + phi y_(t-1) + beta_1 t + epsilon_t$$

    - If $abs(phi) < 1$, shocks fade, and the series is stationary about a linear trend. That means stationary once a
      straight line is subtracted. With $beta_1 = 0$ it is a stationary AR(1), and with $phi = 0$ it is a linear trend
      plus white noise.
    - If $phi = 1$, the series has a **unit root**, and shocks pile up. With $beta_1 = 0$ it is a random walk with
      drift.

    In Frees's model, a unit root forces $beta_1 = 0$. He starts from a trend line, $m_t = mu_0 + mu_1 t$, and lets a
    share $phi$ of the last gap from it survive:

    $$y_t = m_t + phi (y_(t-1) - m_(t-1)) + epsilon_t$$

    Collect the terms in $t$, and $beta_1 = mu_1 (1 - phi)$, which is 0 when $phi = 1$.

    The two cases are made stationary in different ways. If shocks fade, subtract the trend line $m_t$, which leaves a
    stationary AR(1). A unit root needs differencing, and subtracting a fitted line will not remove it.

    Frees subtracts $y_(t-1)$ from both sides, so that the response is the change:

    $$y_t - y_(t-1) = beta_0 + (phi - 1) y_(t-1) + beta_1 t + epsilon_t$$

    Now a unit root is a slope of 0: the level says nothing about the next change. A negative slope means that high
    values tend to be followed by falls back towards the line.

  The test, and its own table: |
    The **Dickey-Fuller test** has the null hypothesis $H_0: phi = 1$, and the alternative $phi < 1$.

    1. Regress either $y_t$ or the change on $y_(t-1)$ and $t$, to get the estimate $hat(phi)$ and its standard error.
       If the response is the change, the printed estimate is already $hat(phi) - 1$.
    2. Measure how far $hat(phi)$ is from 1, in standard errors.
    3. Reject a unit root if that statistic is below the Dickey-Fuller critical value, which is negative.

    {statistic}

    This is called a t-type statistic, since it is built like a t value, and is also written $tau$. If the response is
    the change, it is the printed t value of $y_(t-1)$. If the response is $y_t$, the printed t value tests $phi = 0$,
    and you must work out your own. The standard error is the same in both.

    The $t$ table does not apply, however long the series, and nor does the printed p-value. Under the null hypothesis
    the predictor $y_(t-1)$ is not stationary, and the statistic tends to fall well below 0.

    The regression can also be run without time, or with neither time nor an intercept. Including each of those terms
    moves the statistic's distribution left, so the critical values depend on which are fitted. They do not depend on
    whether the response is $y_t$ or the change.

    With a trend, and a series as long as the fund's, the 5% critical value is about {critical}. The $t$ table's
    one-sided critical value is only {naive:.1}, so using it would reject a true unit root far too often.

    The fund has $hat(phi) = {phi_hat:.3}$, with standard error {se:.4}. So $t_DF = {tau:.2}$. The $t$ table would
    reject, but the Dickey-Fuller test does not. We keep the random walk.

    {worked}

    {finish}

  What the test can and cannot tell you: |
    Rejecting is evidence that shocks fade. If time is in the regression, the series may still have a trend, so
    rejecting does not show that its mean is constant.

    Failing to reject proves little. A test's power is its chance of rejecting a false null hypothesis, and this test
    has little power in a short series. With $phi$ just below 1, a shock takes so long to fade that the record looks
    like a walk.

    Even a quicker fade can be missed. The same insurer's loss ratios were well described by a stationary AR(1). With
    time in the regression, they have $hat(phi) = {motor_phi:.2}$, yet $t_DF = {motor_tau:.2}$ does not reject a unit
    root. That is no reason to switch to a random walk.

    The test also assumes that the errors are not autocorrelated. The **augmented Dickey-Fuller test** guards against
    that by adding the last few changes, such as $y_(t-1) - y_(t-2)$, as predictors. They soak up the short-run
    dependence, and the statistic is read as before. There is no agreed number of changes to add, so try several.

  Traps, and how the exam asks: |
    - The null hypothesis is the unit root. It is not stationarity.
    - Look at the response before you use a printed t value.
    - Only the lower tail rejects. A large positive statistic does not, since it points to $phi > 1$, where shocks
      grow, and the alternative is that they fade.
    - "Below" means more negative. The 1% critical value is below the 5% one.

    Expect statements about the hypotheses, or a regression's output with a table of critical values.

formulas:
  statistic:
    caption: Dickey-Fuller statistic
    maths: t_DF = (hat(phi) - 1) / se(hat(phi))
    where: $hat(phi)$ is the coefficient of $y_(t-1)$ when the response is $y_t$.
    problem: dickey-fuller-output
    equals: tau
    with: {se(hat(phi)): se}

examples:
  worked: {problem: dickey-fuller-output, seed: 1}
  finish: {problem: dickey-fuller-output, seed: 4, parts: b, leave: 1}

figures:
  recovery:
    show: after_shock
    controls:
      share: {label: Share of a shock that survives, from: 0, to: 1, by: 0.05}
    states: [{share: 0.7}, {share: 1}]
    caption:
      - One large loss in quarter 10, with all other shocks left out. Each quarter, {share:.0%} of the gap survives.
      - {when: share < 0.92, text: "The series returns to its line."}
      - {when: 0.92 < share < 1, text: "The series is returning, but so slowly that noise would hide it."}
      - {when: share = 1, text: "The series never returns, and carries on below its old line."}

exhibits:
  after_shock:
    plot:
      - {line: [t, "50 + t + recur(0, share, -15 * (t = 10))"], name: Fund}
      - {line: [t, 50 + t], name: Old line}
      - extent: [1, T, 40, 90]
    x: Quarter
    y: Fund, in millions

given:
  y: {file: quarters.csv, column: fund}
  motor: {file: quarters.csv, column: loss_ratio}
  share: 0.7
  critical: -3.5

values:
  T: len(y)
  t: "1:T"
  df: T - 4
  naive: qt(0.05, df)
  X: cbind(rep(1, T - 1), y[1:T-1], 2:T)
  b: lstsq(X, y[2:T])
  phi_hat: b[2]
  se: sqrt(sum((y[2:T] - X @ b)^2) / df * inv(X' @ X)[2, 2])
  tau: (phi_hat - 1) / se
  M: cbind(rep(1, T - 1), motor[1:T-1], 2:T)
  motor_b: lstsq(M, motor[2:T])
  motor_phi: motor_b[2]
  motor_tau: (motor_phi - 1) / sqrt(sum((motor[2:T] - M @ motor_b)^2) / df * inv(M' @ M)[2, 2])
