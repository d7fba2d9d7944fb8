format: 1
lesson: changing-volatility
title: "Calm spells and stormy ones: ARCH and GARCH"
skills: [ts.arch-garch]
requires: [ar1-forecasts]
minutes: 11
readings: [Frees 9.5]
practice:
  garch-missing-coefficient: "GARCH: a longer memory"
  arch-interval: "ARCH: the last shock sets the next variance"
  arch-garch-facts: Uncorrelated, but not independent
  garch-variance-forecast: "GARCH: a longer memory"

terms:
  volatility clustering: The tendency of large moves in a series, of either sign, to come close together.
  conditional variance: The variance of the next value of a series, given everything that has been seen so far.
  ARCH: A model in which the conditional variance is a constant plus multiples of recent squared shocks.
  GARCH: An ARCH model whose conditional variance also depends on its own earlier values.

text:
  Is next month riskier than usual?: |
    An insurer's investments have just had a wild month. That says little about whether they will rise or fall next. But
    should the insurer allow for another large move?

    In financial series it usually should. Large moves come in bursts, with calm spells between. This is
    **volatility clustering**, where volatility means the spread of the moves, measured by their variance or standard
    deviation.

    An investment's return is its gain or loss in one period, as a percentage of its value at the start. The shock is
    the return less its mean. Our models so far have given every shock the same variance. Now we let recent shocks set
    it.

    {bursts}

  "ARCH: the last shock sets the next variance": |
    Write the return as its mean plus a shock, $y_t = mu + epsilon_t$. Given everything up to time $t - 1$, the shock is
    normal with mean 0. Its variance given that past is the **conditional variance**, $sigma_t^2$.

    **ARCH** stands for autoregressive conditional heteroscedasticity, though Frees writes "changing" for
    "conditional". In ARCH(1), only the latest shock matters:

    {arch}

    We need a constant $w > 0$ and a coefficient $gamma_1 >= 0$, so that the variance is always positive. ARCH($p$)
    has a term for each of the last $p$ squared shocks.

    The unconditional, or long-run, variance $sigma^2$ is the variance when we know nothing of the past. A shock has
    mean 0, so its expected square is its variance. In the long run, then, both $sigma_t^2$ and $epsilon_(t-1)^2$
    average $sigma^2$. So $sigma^2 = w + gamma_1 sigma^2$, which gives $sigma^2 = w/(1 - gamma_1)$ as long as
    $gamma_1 < 1$.

    To forecast the next return from time $T$:

    1. Find the latest shock, $epsilon_T = y_T - mu$.
    2. Put it in the model, to get $sigma_(T+1)^2$.
    3. The 95% interval is $mu +- {z:.2} sigma_(T+1)$. A large shock widens it, but its centre does not move.

    {worked}

  "GARCH: a longer memory": |
    Real bursts last a long time, and ARCH would need many terms to follow them. **GARCH**, or generalized ARCH, adds
    the last conditional variance instead, with a coefficient $delta_1 >= 0$. This is GARCH(1, 1):

    {garch}

    That last variance holds the shock before it, and so on back. So every past squared shock counts, with weights
    that fade geometrically. In Frees's GARCH($p$, $q$) there are $p$ squared shocks and $q$ variances. Some books
    swap the two.

    Take means as before, and $sigma^2 = w + (gamma_1 + delta_1) sigma^2$. So

    {long_run}

    This needs $gamma_1 + delta_1 < 1$. Those two are the lag coefficients, and their sum is called the persistence.
    With more lags, the denominator is 1 less the sum of all their coefficients.

    Next period's variance is known exactly. Beyond that the shocks are unknown, so replace each square by its
    expected value, the variance. Each step then multiplies the gap from $sigma^2$ by the persistence, as an AR(1)
    forecast does with its slope. Seen from time $T$, the variance $v_l$ of the shock $l$ periods ahead is

    {ahead}

    So variance forecasts approach the unconditional variance, which is above $w$.

    {finish}

  Uncorrelated, but not independent: |
    Whatever the past, the next shock has mean 0. So the shocks are uncorrelated with one another. Yet they are not
    independent, since the past predicts their size. A series in which it does is said to have ARCH effects. To look for
    them, draw the correlogram of a model's squared residuals. That of the residuals themselves can miss them entirely.

    - The series can still be weakly stationary. That concerns the unconditional variance, which is constant when the
      coefficients add to less than 1.
    - A shock enters as a square, so positive and negative shocks of equal size have the same effect.
    - Each shock is normal given the past. Taken together, the shocks mix normals of different variances, and so have
      heavier tails than a normal distribution.

  Traps, and how the exam asks: |
    - ARCH models the variance. It does not change the forecast of the mean.
    - Take the mean off a return before you square it.
    - A given $sigma_T^2$ is already a variance. Square the shock, but do not square that again.
    - The constant $w$ is not the long-run variance, although Frees calls it the long-run volatility parameter. Nor is
      it a smoothing weight.
    - It is not enough for each coefficient to be below 1. Their sum must be.
    - From $T + 1$ to $T + l$ is $l - 1$ steps.

    Expect statements about what the models describe, or a variance equation from which to find the next variance or the
    long-run one.

formulas:
  arch:
    caption: Conditional variance under ARCH(1)
    maths: sigma_t^2 = w + gamma_1 epsilon_(t-1)^2
    where: $epsilon_(t-1)$ is the last shock.
    problem: arch-interval
    equals: v
    with: {gamma_1: g1, epsilon_(t-1): shock}
  garch:
    caption: Conditional variance under GARCH(1, 1)
    maths: sigma_t^2 = w + gamma_1 epsilon_(t-1)^2 + delta_1 sigma_(t-1)^2
    problem: garch-variance-forecast
    equals: v_next
    with: {gamma_1: g1, delta_1: d1, epsilon_(t-1): shock, sigma_(t-1)^2: v_T}
  long_run:
    caption: Unconditional variance under GARCH(1, 1)
    maths: sigma^2 = w / (1 - gamma_1 - delta_1)
    where: For ARCH(1), $delta_1 = 0$.
    problem: garch-variance-forecast
    equals: V
    with: {gamma_1: g1, delta_1: d1}
  ahead:
    caption: GARCH(1, 1) variance forecast, $l$ periods ahead
    maths: v_l = sigma^2 + (gamma_1 + delta_1)^(l-1) (sigma_(T+1)^2 - sigma^2)
    where: $sigma^2$ is the unconditional variance.
    problem: garch-variance-forecast
    equals: forecast
    with: {gamma_1: g1, delta_1: d1, sigma^2: V, sigma_(T+1)^2: v_next}

examples:
  worked: {problem: arch-interval, seed: 1}
  finish: {problem: garch-variance-forecast, seed: 2, parts: c, leave: 2}

figures:
  bursts:
    show: returns
    controls:
      weight: {label: Effect of the last shock, from: 0, to: 0.45, by: 0.05}
    states: [{weight: 0.4}, {weight: 0}]
    caption:
      - Simulated monthly shocks. The marks are the 95% limits that were forecast a month before each.
      - {when: weight = 0, text: "Here the last shock has no effect, and the limits never move."}
      - {when: 0 < weight < 0.22, text: "Here a large shock widens the limits a little, for a while."}
      - when: weight > 0.22
        text: Here a large shock raises the next variance. So the limits widen, and large shocks tend to come in bursts.

exhibits:
  returns:
    plot:
      - line: [t, draws * spread]
      - segments: ["join(t, t) - 0.5", limits, "join(t, t) + 0.5", limits]
      - extent: [1, n, -7, 7]
    x: Month
    y: Shock to the return

seed: 1
given:
  n: 72
  weight: 0.4
  carry: 0.5
  draws: {formula: "rnorm(n, 0, 1)"}

values:
  t: "1:n"
  z: qnorm(0.975)
  # GARCH(1, 1) with a long-run variance of 1, its recursion solved by cumulative products.
  factors: cumprod(weight * join(1, draws[1:n-1])^2 + carry)
  spread: sqrt(factors * (1 + (1 - weight - carry) * cumsum(1 / factors)))
  limits: z * join(spread, -spread)
