format: 1
lesson: poisson-process
title: Claims arriving at random
skills: [poisson.counts, poisson.waiting-times, poisson.exponential-properties]
requires: [claim-counts, claim-sizes]
minutes: 12
readings: [Ross 5.2, Ross 5.3, Daniel 1.1, Daniel 1.4.1]
practice:
  count-after-a-known-start: Counting claims
  first-peril-to-strike: Races between exponential times
  rate-from-quiet-days: Counting claims
  exponential-time-facts: Races between exponential times
  mean-from-a-race: Races between exponential times
  claim-that-triggers-review: Waiting for claims
  gap-from-arrival-moments: Waiting for claims
  both-claims-settled: Races between exponential times
  overlapping-claim-counts: Counting claims
  two-busy-agents: Races between exponential times

terms:
  Poisson process: A running count of events in which separate periods have independent Poisson counts.
  rate: The expected number of events per unit of time.
  homogeneous Poisson process: A Poisson process whose rate is the same at all times.
  independent increments: The property that counts in periods that do not overlap are independent.
  stationary increments: The property that the distribution of a period's count depends only on the period's length.
  inter-arrival time: The gap between one event and the next.
  memoryless property: The property of an exponential time that the wait still to come does not depend on the wait so far.

text:
  Is a claim overdue?: |
    A made-up insurer covers a fleet of vans, which has {lambda} claims a month on average. There has been none for
    weeks. Is one now overdue?

    Suppose that every instant carries the same tiny chance of a claim, whatever happened before. Then nothing is
    ever overdue. Claims still come in bunches and lulls, by chance alone.

    {record}

    There are two ways to read this picture. Fix a period and count the steps in it, or fix a number of steps and
    measure the wait. A question that is hard one way is often easy the other.

  Counting claims: |
    Write $N(t)$ for the number of claims by time $t$, with $N(0) = 0$. The **rate** $lambda$ is the expected number per
    unit of time. The count is a **Poisson process** with that rate when two things hold.

    - It has **independent increments**: counts in disjoint periods, which do not overlap, are independent.
    - The count in any period of length $t$ is Poisson, with mean and variance $lambda t$.

    {count}

    Only a period's length matters, and not when it starts. That is called having **stationary increments**. A
    constant rate makes this a **homogeneous Poisson process**, which is meant unless a question says otherwise.

    The chance of no claims is $e^(-lambda t)$, or {quiet:.3} for one month of the fleet. To find the rate from such a
    chance, take minus its log, which is $lambda t$. If you know the count so far and want the chance of a later
    total, work only with the claims and the time that remain.

    When periods overlap, cut them into pieces that do not. With time in months, the periods from time 0 to 5 and from
    time 4 to 9 share one month. So the covariance of the fleet's two counts is the variance of that month's count,
    $lambda t = {lambda}$. For a joint probability, take each possible count in the shared piece, multiply the three
    pieces' chances, and add up the cases.

    {overlap}

  Waiting for claims: |
    The first claim comes after time $t$ exactly when $N(t) = 0$, which has chance $e^(-lambda t)$. That is the survival
    function of an exponential with mean $1/lambda$. The process starts afresh after each claim. So every gap between
    claims, or **inter-arrival time**, has this distribution, and the gaps are independent.

    An exponential time $X$ has the **memoryless property**. Having already waited $s$ changes nothing:

    $$P(X > s + t | X > s) = e^(-lambda (s + t)) / e^(-lambda s) = e^(-lambda t)$$

    So from any fixed moment, the mean wait for the next claim is a whole $1/lambda$.

    The time $S_n$ of claim $n$ is the sum of $n$ gaps. It is gamma with shape $n$ and scale $1/lambda$, so its mean is
    $n/lambda$ and its variance $n/lambda^2$. There is no need to integrate its density. Claim $n$ has come by time $t$
    exactly when $N(t) >= n$:

    {arrival}

    The sum covers the counts from 0 to $n - 1$, both included.

    The fleet's second claim comes within a month with chance $1 - e^(-{lambda}) (1 + {lambda}) = {second:.3}$. In the
    next problem, restart the clock from now, and count only the claims that are still needed.

    {finish}

  Races between exponential times: |
    Two handlers are each settling a claim, in independent exponential times $X_1$ and $X_2$ with rates $lambda_1$ and
    $lambda_2$. Both claims are still open at time $t$ with chance $e^(-lambda_1 t) e^(-lambda_2 t)$. So the shorter
    time is exponential, with the rates added. Its mean is

    {shorter}

    In any instant, each has a chance of ending that is proportional to its rate. So each wins with its share of the
    total rate, however long the race takes:

    {winner}

    With means of {means[1]} and {means[2]} days, the first settlement takes {first} days on average. It is the
    first handler's with chance {wins}. Both rules extend to more than two times.

    When one time ends, the other starts afresh, since it has no memory. Say that a third claim is waiting, and
    goes to whichever handler is free first. That handler then races the other again, on the same terms as before. So
    multiply the chances along each order of winners. For a mean time, add the means of the stages. If a stage depends
    on who won the one before, weight its possible means by the chances of winning. The longer of two times has two
    stages, the race and then the loser's fresh start. It is not exponential.

  Traps, and how the exam asks: |
    - A mean gap is the reciprocal of a rate. Add rates, never means, to find the first of several times.
    - Put the rate and the period in the same unit of time.
    - $N(1)$ and $N(2)$ are not independent, since the second includes the first.
    - The wait for several claims is gamma, not exponential.
    - Books use $T_n$ either for the time of event $n$ or for the gap before it. Check which is meant.

    A question may tell you when the latest claim came, or how long an exponential time has run. With no memory, neither
    changes the wait from now.

formulas:
  count:
    caption: Chance of $n$ events by time $t$ in a Poisson process of rate $lambda$
    maths: P(N(t) = n) = (e^(-lambda t) (lambda t)^n) / n!
  arrival:
    caption: Chance that event $n$ of a Poisson process has come by time $t$
    maths: P(S_n <= t) = 1 - sum((e^(-lambda t) (lambda t)^j) / j! for j in 0:n-1)
    where: The time $S_n$ of event $n$ is gamma, with mean $n/lambda$ and variance $n/lambda^2$ at rate $lambda$.
  shorter:
    caption: Mean of the shorter of two independent exponential times
    maths: E[min(X_1, X_2)] = 1 / (lambda_1 + lambda_2)
    where: $lambda_1$ and $lambda_2$ are their rates.
    problem: two-busy-agents
    equals: W
  winner:
    caption: Chance that the first of two independent exponential times is the shorter
    maths: P(X_1 < X_2) = lambda_1 / (lambda_1 + lambda_2)
    where: $lambda_1$ and $lambda_2$ are their rates.
    problem: two-busy-agents
    equals: p_1

examples:
  overlap: {problem: overlapping-claim-counts, seed: 2, parts: a}
  finish: {problem: claim-that-triggers-review, seed: 3, parts: b, leave: 1}

figures:
  record:
    show: staircase
    caption: >-
      The fleet's count over {months} made-up months. Each step up is a claim, and each flat stretch is a wait. The
      straight line is the expected count.

exhibits:
  staircase:
    plot:
      - line: [corners, heights]
        name: Actual
      - line: ["[0, months]", "[0, lambda * months]"]
        name: Mean
    x: Months
    y: Claims so far

seed: 4
given:
  lambda: 3
  months: 6
  means: [10, 15]
  gaps: {formula: "rexp(40, 1 / lambda)"}

values:
  all_times: cumsum(gaps)
  times: all_times[all_times < months]
  corners: sort(join(0, times, times, months))
  heights: sort(join(0:len(times), 0:len(times)))
  quiet: exp(-lambda)
  second: 1 - quiet * (1 + lambda)
  first: 1 / sum(1 / means)
  wins: first / means[1]
