format: 1
lesson: lifetimes
title: Lifetimes and life tables
skills: [life.survival-hazard, life.table]
requires: [deductibles-and-limits]
minutes: 12
readings: [Struppeck 1, Struppeck 2, Struppeck 6, Struppeck 7, Ross 5.2.2]
practice:
  stepped-force: From a hazard to a probability
  open-claim-expectancy: How long, on average?
  life-table-cohort: Reading a life table
  hazard-from-survival: From a hazard to a probability
  part-year-deaths: Reading a life table
  rated-force-multiple: From a hazard to a probability
  rising-hazard-pump: From a hazard to a probability
  limiting-age-lifetime: How long, on average?
  rated-life-expectancy: How long, on average?

terms:
  force of mortality: The hazard rate of a lifetime, which is the rate of dying at an age among those who reach it.
  future lifetime: The time that is left to someone who is known to be alive at a given age.
  life table: A list of how many of a starting group are expected to be alive at each age.
  deferred death probability: The chance that a life survives one period, and then dies within the next.
  curtate expectation of life: The expected number of whole years still to be lived, leaving out the final part year.

text:
  How long will the payments last?: |
    An insurer owes an injured worker, aged {x}, an income for life. For how long will it be paying?

    A lifetime is a positive random quantity, like a claim, so survival functions and hazards still apply. One thing is
    new. We know that the worker has already reached {x}, so only people who got that far are relevant.

    A **life table** follows a group of people, and lists how many are expected to be alive at each age. Here is a
    made-up one, which we shall use for four lessons.

    {survivors}

    To find a probability, count the people to whom the event happens. Then divide by the number alive at the age that
    the person has reached.

  Reading a life table: |
    Write $l_x$ for the number alive at age $x$. Of these, $d_x = l_x - l_(x+1)$ die within a year. So the chance of
    dying within a year is $q_x = d_x/l_x$, and that of surviving it is $p_x = 1 - q_x$.

    {extract}

    For a longer period, the number of years goes in front. The chance that a life aged $x$ survives $n$ years is

    {survive}

    This is also the product of the $n$ one-year chances, from $p_x$ on. The chance of dying within the $n$ years is
    $pre(n, q_x) = 1 - pre(n, p_x)$. Our worker survives 10 years with probability {p10:.3}, which is {l10:,.0} divided
    by {l0:,.0}.

    A **deferred death probability** is the chance of surviving $n$ years, and then dying in the next $m$. A bar
    separates the wait from the period:

    {deferred}

    If deaths are uniform, or evenly spread, over each year of age, $l_x$ is a straight line between birthdays. A
    share $s$ of the way through the year, $l_x - s d_x$ are alive.

    Among $N$ independent lives of the same age, each with chance $q$ of dying in a given period, the number of deaths
    in it is binomial. It has mean $N q$ and variance $N q (1 - q)$.

    The exam supplies its own Illustrative Life Table. Open Tables in the app, or run `srmkit tables life`.

    This example follows one member, so the size of the group plays no part.

    {worked}

  From a hazard to a probability: |
    A formula may take the place of the table. Let $S(x)$ be the chance of surviving from birth to age $x$, and let $T$
    be the **future lifetime** of someone now aged $x$. Conditioning on survival so far gives

    $$pre(t, p_x) = P(T > t) = S(x + t)/S(x)$$

    The hazard rate of a life is called the **force of mortality**, and written $mu_x$. For a machine it keeps the name
    $h(x)$. As with claims, it is the density over $S(x)$, or the rate at which $ln(S(x))$ falls. So integrating it
    from 0 gives the cumulative hazard $H(x)$, and $S(x) = e^(-H(x))$. In the ratio above, the hazard before age
    $x$ cancels:

    {from_force}

    The density of $T$ is $pre(t, p_x) mu_(x+t)$: survive to time $t$, and then die. For the median of $T$, set
    $pre(t, p_x) = 1/2$, so that the further hazard adds up to $ln(2)$.

    Two cases are worth knowing.

    - A constant force $mu$ gives $pre(t, p_x) = e^(-mu t)$. The lifetime is exponential, and age does not matter.
    - Suppose that $S(x) = (1 - x/omega)^alpha$, where $omega$ is a limiting age that nobody outlives. Then
      $mu_x = alpha/(omega - x)$, and $T$ has the same form of survival function, with $omega - x$ in place of $omega$.

    {finish}

  How long, on average?: |
    A mean is an area under a survival function. So the expected time lived in the next $n$ years is a limited expected
    value:

    {limited}

    With no limit, this is $E[T]$, the complete expectation of life.

    A table shows only birthdays, so it is easier to count whole years. Year $k$ is completed with probability
    $pre(k, p_x)$. Adding these gives the **curtate expectation of life**:

    {curtate}

    Our worker's is {whole_years:.1} years. If deaths are spread evenly through each year of age, the last part year
    adds a half on average, and the complete expectation is {complete:.1}.

    Someone who survives the coming year has completed one year, and starts again a year older. So

    {recursion}

    Solve this for $e_(x+1)$ to move to an older age. It also handles a few years of unusual mortality. Go forward to
    the age at which they end, using the table's probabilities. Then work back with the person's own.

  Traps, and how the exam asks: |
    - Divide by the number alive now, even when the period of interest starts later.
    - A force is a rate, and not a probability. If it changes with age, integrate it.
    - Multiplying the chance of death by $k$ turns $p_x$ into $1 - k q_x$. Multiplying the force by $k$ raises every
      chance of survival to the power $k$.
    - Between birthdays, a constant force makes the log of $l_x$ a straight line, and not $l_x$ itself.
    - A "death" may be any exit, such as the closing of a claim.
    - A median age at death is not a median future lifetime. Subtract the present age.

    Expect an extract of a table or a formula for the hazard, and a life that has already reached some age.

formulas:
  survive:
    caption: Chance that a life aged $x$ survives $n$ years, from a life table
    maths: pre(n, p_x) = l_(x+n) / l_x
    problem: couple-second-death
    equals: px
    with: {l_(x+n): lx10, l_x: lx}
  deferred:
    caption: Chance of surviving $n$ years and dying in the next $m$
    maths: pre(n | m, q_x) = (l_(x+n) - l_(x+n+m)) / l_x
    problem: life-table-cohort
    equals: q
    with: {l_(x+n): l_start, l_(x+n+m): l_end, l_x: l_now}
  from_force:
    caption: Chance of surviving $t$ years, from the force of mortality
    maths: pre(t, p_x) = exp(-integral(mu_y, y, x, x + t))
    problem: rising-hazard-pump
    equals: 1 - q
    with: {mu_y: a + b * y, x: s, t: k}
  limited:
    caption: Expected time lived in the next $n$ years
    maths: E[min(T, n)] = integral(pre(t, p_x), t, 0, n)
    problem: limiting-age-lifetime
    equals: lived
    with: {"pre(t, p_x)": (1 - t / L)^alpha_value}
  curtate:
    caption: Curtate expectation of life
    maths: e_x = sum(pre(k, p_x) for k in 1:inf)
    where: If deaths are spread evenly through each year, add $1/2$ for the complete expectation.
    with: {"pre(k, p_x)": "alive[k + 1]", inf: len(alive) - 1}
  recursion:
    caption: Curtate expectation of life, from its value a year older
    maths: e_x = p_x (1 + e_(x+1))
    problem: rated-life-expectancy
    equals: e1
    with: {p_x: p1, e_(x+1): e2}

examples:
  worked: {problem: life-table-cohort, seed: 1, parts: a}
  finish: {problem: rising-hazard-pump, seed: 1, parts: b, leave: 1}

figures:
  survivors:
    show: curve
    controls:
      reached: {label: Age reached, from: 60, to: 85, by: 1}
    states: [{reached: 60}, {reached: 80}]
    caption: >-
      Of the {now:,.0} who are alive at {reached}, {later:,.0} reach {target}. So someone aged {reached} has a chance of
      {chance:.1%} of getting there.

exhibits:
  curve:
    plot:
      - line: [age, alive / 1000]
      - highlight: ["[reached, target]", "[now, later] / 1000"]
    x: Age
    y: Thousands alive
  extract:
    table: {Age $x$: "age[rows]", $l_x$: "alive[rows]"}
    across: true

given:
  age: {file: lives.csv, column: age}
  alive: {file: lives.csv, column: alive}
  reached: 60
  target: 90

values:
  x: age[1]
  rows: "[1, 11, 21, 31]"
  l0: alive[1]
  l10: alive[11]
  p10: l10 / l0
  whole_years: sum(alive) / l0 - 1
  complete: whole_years + 0.5
  now: only(alive[age = reached])
  later: only(alive[age = target])
  chance: later / now
