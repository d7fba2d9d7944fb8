format: 1
lesson: total-claims
title: The total of a random number of claims
skills: [poisson.compound, loss.aggregate]
requires: [changing-rates, deductibles-and-limits]
minutes: 12
readings: [Ross 5.4.2, Daniel 1.2, Daniel 1.4.2]
practice:
  aggregate-spread: The mean and the variance
  spread-of-fixed-benefits: The mean and the variance
  count-spread-from-total: The mean and the variance
  compound-poisson-fund: The mean and the variance
  rate-from-total-moments: The mean and the variance
  aggregate-safety-loading: Large totals are nearly normal
  policies-for-loading: Large totals are nearly normal
  poisson-process-facts: Traps, and how the exam asks
  benefit-total-corrected: Large totals are nearly normal
  two-lines-total-spread: The mean and the variance
  total-under-rising-rate: Large totals are nearly normal
  stop-loss-small-claims: Small totals can be listed

terms:
  aggregate claims: The total amount of all the claims in a period.
  compound Poisson process: >-
    The running total of independent amounts from one distribution, which arrive by a Poisson process that is
    independent of them.
  safety loading: The proportion by which a premium exceeds the expected claims.
  stop-loss cover: Cover that pays the amount, if any, by which a period's total claims exceed a retention.

text:
  What will the year cost?: |
    Our made-up fleet has claims at a rate of {lambda} a month. The sizes are {x:and} thousand, with chances {f:and}.
    How much should the insurer hold, to be fairly sure of paying for a year of them?

    A year can be dear because it has many claims, or because its claims are large. The fund must allow for both.

    {paths}

  The mean and the variance: |
    Let $N$ be the number of claims, and $X_1, X_2, ...$ their sizes. Their total is the **aggregate claims**,
    $S = X_1 + ... + X_N$, which is 0 if $N = 0$. In this lesson $S$ is a sum, and not a survival function. Assume
    that the sizes share one distribution, that of $X$, and are independent of one another and of $N$.

    Given $N$, the total has mean $N E[X]$ and variance $N Var(X)$. Average the first over $N$:

    {mean}

    The law of total variance adds the mean of $N Var(X)$ to the variance of $N E[X]$. That gives one term for the
    sizes, and one for their number:

    {variance}

    When claims arrive by a Poisson process, the running total $S(t)$ is a **compound Poisson process**. Then $E[N]$ and
    $Var(N)$ are both $lambda t$, and $Var(X) + E[X]^2$ is the second moment. So

    {compound}

    If the rate varies, put the mean value function $m(t)$ in place of $lambda t$. The fleet expects {count} claims a
    year, with $E[X] = {m_1}$ and $E[X^2] = {m_2}$. So its total has mean {ES} and variance {VS}.

    With a deductible, use the payment in place of the loss. Either keep all the losses, with some paying 0, or thin the
    rate and use the payment per payment. Both give the same answer.

    This example finds the variance, which is the first step in judging a fund. The next passage shows the rest.

    {worked}

  Large totals are nearly normal: |
    When many claims are expected, and their sizes have a finite variance, $S$ is roughly normal. Write $SD(S)$ for its
    standard deviation, and $Phi$ for the standard normal distribution function. A fund $F$ falls short with chance
    about $1 - Phi(z)$, where $z = (F - E[S])/SD(S)$.

    Turn that round to set a premium. A premium of $(1 + k) E[S]$ has a **safety loading** of $k$. To cover the claims
    with chance $p$, the extra $k E[S]$ must be $z$ standard deviations, where $Phi(z) = p$:

    {loading}

    For 95%, $z = {z:.3}$. The fleet needs a loading of {k:.0%}, which makes a premium of {fund:.0} thousand.

    Over independent policies, means add and so do variances. So four such fleets have four times the mean but only
    twice the standard deviation, and need half the loading.

    {finish}

  Small totals can be listed: |
    With few claims the total's distribution is lopsided, or skewed, and the normal curve fits badly. Instead, list
    the ways to make each small total. Take one month of the fleet, in thousands. It has one claim with chance
    {one:.4}, and two with chance {two:.4}.

    - A total of 0 means that there are no claims, which has chance {g0:.4}.
    - A total of 1 needs exactly one claim, of size 1: ${one:.4} * {f[1]} = {g1:.4}$.
    - A total of 2 is one claim of size 2, or two of size 1: ${one:.4} * {f[2]} + {two:.4} * {f[1]}^2 = {g2:.4}$.

    All other totals are at least 3, and share the remaining {reach:.4}.

    That is enough to price **stop-loss cover**. Here a reinsurer, which insures the insurer, pays the part of $S$ above
    a retention $d$. This part is written $(S - d)_+$. The insurer keeps $min(S, d)$, and the two parts add to $S$:

    {stop_loss}

    With $d = 3$, the insurer expects to keep ${g1:.4} + 2 * {g2:.4} + 3 * {reach:.4} = {kept:.2}$. The month's mean is
    {monthly}, so the reinsurer expects to pay {ceded:.2}.

  Traps, and how the exam asks: |
    - A compound Poisson variance uses $E[X^2]$, not $Var(X)$. If the count is not Poisson, use the two-term formula.
    - Thin the rate or keep the zero payments, but do not do both.
    - A retention applies to the total, and not to each claim.
    - A continuity correction puts the cut-off halfway between the nearest possible totals inside and outside the event.
      If totals go in steps of 2, "more than 10" is cut at 11, and "at least 10" at 9. Check whether one is wanted.
    - Independent compound Poisson processes add to another. The rates add, and the size is a mixture of the two sizes,
      weighted by their shares of the rate.

    Statements may ask which changes to a Poisson process keep a period's count Poisson:

    {recap}

formulas:
  mean:
    caption: Mean of the total of $N$ claims of size $X$
    maths: E[S] = E[N] E[X]
    problem: aggregate-safety-loading
    equals: ES
    with: {"E[N]": EN, "E[X]": EX}
  variance:
    caption: Variance of the total of $N$ claims of size $X$
    maths: Var(S) = E[N] Var(X) + Var(N) E[X]^2
    where: The sizes are independent of one another and of $N$.
    problem: aggregate-safety-loading
    equals: VS
    with: {"E[N]": EN, "E[X]": EX, Var(N): VN, Var(X): VX}
  compound:
    caption: Variance of a compound Poisson process with rate $lambda$ and size $X$
    maths: Var(S(t)) = lambda t E[X^2]
    problem: compound-poisson-fund
    equals: V
    with: {"E[X^2]": m_2}
  loading:
    caption: Safety loading, by the normal approximation
    maths: k = (z SD(S)) / E[S]
    where: $Phi(z)$ is the chance that the premium covers the total claims $S$.
    problem: aggregate-safety-loading
    equals: k
    with: {SD(S): spread, "E[S]": ES}
  stop_loss:
    caption: Expected stop-loss payment, with retention $d$
    maths: E[(S - d)_+] = E[S] - E[min(S, d)]
    problem: stop-loss-small-claims
    equals: ceded
    with: {"E[S]": ES, "E[min(S, d)]": kept}

examples:
  worked: {problem: compound-poisson-fund, seed: 2, parts: a}
  finish: {problem: aggregate-safety-loading, seed: 3, parts: b, leave: 2}

figures:
  paths:
    show: running_totals
    caption: >-
      Two made-up years. Each step is a claim, and its height is the cost. Both happen to have {count_A} claims, so the
      sizes alone set them apart: year A totals {total_A} thousand, and year B {total_B} thousand.

exhibits:
  running_totals:
    plot:
      - line: ["sort(join(0, times_A, times_A, 12))", "sort(join(0, 0, paid_A, paid_A))"]
        name: A
      - line: ["sort(join(0, times_B, times_B, 12))", "sort(join(0, 0, paid_B, paid_B))"]
        name: B
    x: Months
    y: Claims so far, in thousands
  recap:
    cells:
      - [Change, The count is]
      - [Merge independent processes, Poisson]
      - [Thin at random, Poisson]
      - [Vary the rate in a known way, Poisson]
      - [Keep every second event, Not Poisson]
      - [Draw the rate from a gamma, Negative binomial]
      - [Know a longer period's total, Binomial]

seed: 39
given:
  lambda: 3
  x: [1, 2, 5]
  f: [0.5, 0.3, 0.2]
  gaps_A: {formula: "rexp(70, 1 / lambda)"}
  gaps_B: {formula: "rexp(70, 1 / lambda)"}
  u_A: {formula: "runif(70, 0, 1)"}
  u_B: {formula: "runif(70, 0, 1)"}

values:
  count_A: sum(cumsum(gaps_A) < 12)
  count_B: sum(cumsum(gaps_B) < 12)
  times_A: cumsum(gaps_A[1:count_A])
  times_B: cumsum(gaps_B[1:count_B])
  paid_A: cumsum([x[1 + sum(cumsum(f) < u)] for u in u_A[1:count_A]])
  paid_B: cumsum([x[1 + sum(cumsum(f) < u)] for u in u_B[1:count_B]])
  total_A: max(paid_A)
  total_B: max(paid_B)
  count: 12 * lambda
  m_1: sum(f * x)
  m_2: sum(f * x^2)
  ES: count * m_1
  VS: count * m_2
  z: qnorm(0.95)
  k: z * sqrt(VS) / ES
  fund: (1 + k) * ES
  g0: exp(-lambda)
  one: lambda * g0
  two: lambda^2 * g0 / 2
  g1: one * f[1]
  g2: one * f[2] + two * f[1]^2
  reach: 1 - g0 - g1 - g2
  kept: g1 + 2 * g2 + 3 * reach
  monthly: lambda * m_1
  ceded: monthly - kept
