format: 1
lesson: annuities-and-premiums
title: Life annuities and level premiums
skills: [life.annuity, life.premium]
requires: [life-insurance]
minutes: 12
readings: [Struppeck 3, Struppeck 4, Struppeck 5]
practice:
  premium-from-insurance: Setting a premium
  mortality-from-annuities: An annuity for life
  pension-by-premiums: Setting a premium
  limited-pay-premium: Setting a premium
  guaranteed-deferred-annuity: Deferred, temporary and guaranteed payments
  premium-with-refund: Setting a premium

terms:
  life annuity: A series of payments that continues for as long as a person is alive.
  annuity-due: An annuity whose payments are made at the start of each year.
  rate of discount: The interest on 1 for a year, if it is paid at the start of that year.
  annuity-certain: A fixed number of payments, which are made whether or not anyone survives.
  deferred annuity: A life annuity whose payments begin only after a stated number of years.
  temporary annuity: A life annuity that stops after a stated number of years, or on earlier death.
  equivalence principle: The rule that sets premiums to have the same expected present value as the benefits.
  level premium: A premium that is the same amount each time that it is due.

text:
  What does an income for life cost?: |
    An insurer owes an injured worker, aged {x}, ${income:,} a year for life, starting today. What should it set aside?

    Payments that last while someone lives are a **life annuity**. Value each payment alone: shrink it once for the
    chance that it is never made, and again for interest. Then add them up.

    {payments}

    On our made-up life table, with interest at {i:%}, the income is worth ${worth:,.0}. The same method will also
    give us premiums, since they are an annuity that the customer pays to the insurer.

  An annuity for life: |
    An **annuity-due** pays at the start of each year, so its first payment is today. The payment at time $k$ has
    discount $v^k$, where $v = 1/(1 + i)$ at interest rate $i$. It is made with chance $pre(k, p_x)$. So 1 a year for
    a life aged $x$ has expected present value (EPV)

    {for_life}

    The two dots mean "due". An annuity-immediate, $a_x$, pays at the end of each year. It lacks only today's payment,
    so $a_x = ddot(a)_x - 1$. Splitting off today's payment also gives $ddot(a)_x = 1 + v p_x ddot(a)_(x+1)$.

    There is a short cut from the whole life insurance, $A_x$. Put 1 in a bank. Each year's interest is $i$ at the
    year's end, or $d = i/(1 + i)$ if you take it at the start. This $d$ is the **rate of discount**. Draw $d$ at the
    start of each year while the life survives, and take back the 1 at the end of the year of death. All that is worth
    the 1 that you put in, so $1 = d ddot(a)_x + A_x$, and

    {from_insurance}

    Our worker has $A_{x} = {A_now:.4}$ and $d = {d:.5}$, so $ddot(a)_{x} = {a_now:.2}$.

  Deferred, temporary and guaranteed payments: |
    A **deferred annuity** starts in $n$ years, if the life is then alive. It will be worth $ddot(a)_(x+n)$ on that day.
    Bring it back with the pure endowment factor, $pre(n, E_x) = v^n l_(x+n)/l_x$, just as for deferred insurance.

    A **temporary annuity** makes at most $n$ payments, and is written $ddot(a)_(x:n)$. It is the annuity for life, less
    the deferred one:

    {temporary}

    An **annuity-certain** makes $n$ payments whatever happens. It is the geometric series $1 + v + ... + v^(n-1)$:

    {certain}

    A life annuity whose first $n$ payments are guaranteed is an annuity-certain, followed by a deferred annuity:

    {guaranteed}

    Guaranteeing {n} payments raises the value of our worker's 1 a year from {a_now:.2} to {a_guaranteed:.2}. If a
    guaranteed income starts later, value it on its first day, and bring the whole of it back with a pure endowment
    factor. To find the income that a price buys, divide the price by the EPV of 1 a year.

    This example takes only the first step, the value on the income's first day, so it does not use the price.

    {worked}

  Setting a premium: |
    A **level premium** is the same amount $P$ each year, paid at the start of the year while the life is alive. The
    **equivalence principle** chooses $P$ so that the premiums and the benefits have the same EPV. With $ddot(a)$ as the
    annuity-due for the years in which premiums are paid,

    {premium}

    Whole life cover of ${benefit:,} at age {x} is worth ${cover:,.0}. Paid for over the whole of life, it costs
    ${P_life:,.0} a year. Paid for over at most {n} years, the divisor is only {a_term:.2}, and it costs ${P_term:,.0}.

    {finish}

    A benefit may depend on the premium. Suppose that death in year $k$ also returns the $k$ premiums paid. Let $w_k$ be
    the EPV of 1 paid for death in that year: its deaths over $l_x$, times $v^k$. The refund is worth $P$ times
    $IA = w_1 + 2 w_2 + 3 w_3 + ...$, which is called an increasing insurance. So
    $P ddot(a) = EPV_fixed + P * IA$, where $EPV_fixed$ values the fixed benefit. Collect the terms in $P$, and solve.

    A level premium works because mortality rises: the customer overpays early, and so has a reason to stay. Imagine
    motor or home cover sold in the same way, running until its first claim. The worst risks tend to claim first, so
    among those who remain, the yearly chance of a claim falls. Customers would underpay early, and leave once the
    premium exceeded their risk. So such cover is priced a year at a time.

  Traps, and how the exam asks: |
    - An annuity-due divides by $d$, and not by $i$. This $d$ has nothing to do with the deaths $d_x$.
    - With $n$ payments due, the last is at time $n - 1$, but the deferred part starts at time $n$.
    - The benefit and the premiums may run for different terms. Value each over its own.
    - Books draw a corner over the $n$ in $ddot(a)_(x:n)$. With that $n$ alone below it, $ddot(a)$ is the
      annuity-certain.

    Expect a table of $l_x$ with $A_x$ or $ddot(a)_x$, and a contract to cut into these pieces.

formulas:
  for_life:
    caption: Whole life annuity-due of 1 a year
    maths: ddot(a)_x = sum(v^k pre(k, p_x) for k in 0:inf)
    where: Paid at the end of each year instead, it is $a_x = ddot(a)_x - 1$.
    with: {"pre(k, p_x)": "alive[k + 1]", inf: len(alive) - 1}
  from_insurance:
    caption: Whole life annuity-due, from the whole life insurance
    maths: ddot(a)_x = (1 - A_x) / d
    where: $d = i/(1 + i)$ is the rate of discount.
    problem: limited-pay-premium
    equals: a_now
    with: {A_x: A_now}
  temporary:
    caption: Temporary annuity-due for $n$ years, from whole life values
    maths: ddot(a)_(x:n) = ddot(a)_x - pre(n, E_x) ddot(a)_(x+n)
    problem: limited-pay-premium
    equals: a_term
    with: {ddot(a)_x: a_now, "pre(n, E_x)": E, ddot(a)_(x+n): a_end}
  certain:
    caption: Annuity-certain of $n$ payments, the first due today
    maths: ddot(a)_certain = (1 - v^n) / d
    problem: guaranteed-deferred-annuity
    equals: certain
    with: {n: 10, d: i / growth}
  guaranteed:
    caption: Life annuity-due with $n$ payments guaranteed
    maths: EPV = ddot(a)_certain + pre(n, E_x) ddot(a)_(x+n)
    problem: guaranteed-deferred-annuity
    equals: at_start
    with: {ddot(a)_certain: certain, "pre(n, E_x)": v^10 * l20 / l10, ddot(a)_(x+n): a20}
  premium:
    caption: Level premium by the equivalence principle
    maths: P = EPV_benefits / ddot(a)
    where: $ddot(a)$ is the annuity-due for the years in which premiums are paid.
    problem: limited-pay-premium
    equals: P
    with: {EPV_benefits: b * A_now, ddot(a): a_term}

examples:
  worked: {problem: guaranteed-deferred-annuity, seed: 1, parts: a}
  finish: {problem: limited-pay-premium, seed: 1, parts: b, leave: 2}

figures:
  payments:
    show: by_year
    caption: >-
      The curve is the chance that each payment is made. The stems allow for interest too, and add up to {a_now:.2} for
      an income of 1 a year.

exhibits:
  by_year:
    plot:
      - line: [time, living]
      - stems: [time, parts]
    x: Years from now
    y: Chance, and value

given:
  age: {file: lives.csv, column: age}
  alive: {file: lives.csv, column: alive}
  i: 0.05
  income: 20000
  benefit: 100000
  n: 10

values:
  x: age[1]
  time: age - x
  living: alive / alive[1]
  parts: living / (1 + i)^time
  a_now: sum(parts)
  worth: income * a_now
  d: i / (1 + i)
  A_now: 1 - d * a_now
  a_term: sum(parts[time < n])
  a_guaranteed: (1 - (1 + i)^(-n)) / d + a_now - a_term
  cover: benefit * A_now
  P_life: cover / a_now
  P_term: cover / a_term
