format: 1
lesson: incomplete-data
title: Likelihood with capped, missing or banded losses
skills: [est.mle-incomplete]
requires: [maximum-likelihood, deductibles-and-limits, lifetimes]
minutes: 11
readings: [Tse 10.2, Tse 12.3]
practice:
  mle-pareto-capped: What each record contributes
  fitting-method-facts: What each record contributes
  mle-deductible-limit: The exponential shortcut
  mle-grouped-bands: Losses known only by band
  mle-boiler-lifetimes: What each record contributes

terms:
  ground-up loss: The whole amount of a loss, before any deductible or limit is applied.
  censoring: Knowing that a value occurred and lies beyond some point, but not its exact size.
  truncation: Having no record at all of the values that lie beyond some point, such as losses below a deductible.
  grouped data: Data that give only the number of values in each of several bands.

text:
  What if the records hide the losses?: |
    An insurer's files show what it paid, which is not what was lost. Suppose that our {n} illustrative
    water-damage claims had been covered only up to a limit. Each large one would be on file as the limit. How
    could we estimate the mean loss?

    Averaging the file gives too little. Throwing out the capped claims is worse, since they are the large ones.
    The remedy is to let each record say just what it knows: "this loss was at least the limit".

    {capping}

  What each record contributes: |
    The **ground-up loss** is the whole loss, before any deductible or limit. Let it have density $f$ and survival
    function $S$. Data that show every such loss exactly are called complete data. Records can fall short of that in
    two ways.

    With **censoring**, we know that the loss happened, but only that it exceeded some point $u$. A limit does
    this, and it is called censoring on the right.

    With **truncation**, some losses leave no record, and we do not even know how many. A deductible $d$ does this
    to the losses below it, and it is called truncation on the left.

    One rule covers both. Each record contributes to the likelihood the chance of what was seen, given that it
    could be seen.

    1. Turn each payment back into a ground-up loss. Divide by any coinsurance share, and then add an ordinary
       deductible. A franchise deductible takes nothing off, so add nothing.
    2. A loss that is known to be $x$ contributes $f(x)$. One that is censored at $u$ contributes $S(u)$.
    3. If the record would exist only for a loss above $d$, divide its contribution by $S(d)$.
    4. Take logs, add, and maximise as usual.

    With exact losses $x_i$, censoring points $u_j$, and a truncation point $d_r$ for every record $r$ of either kind,

    {general}

    Lifetimes work in the same way. A machine that is still working when we stop watching is censored at its age
    then. One that we first see at age $a$ is truncated there, since it had to survive to be seen. So a failure at
    age $t$ contributes $f(t)/S(a)$, and a survivor contributes $S(t)/S(a)$.

    {worked}

  The exponential shortcut: |
    Let losses be exponential with mean $theta$. Write $t_i$ for the point where record $i$ ends, at the loss or at
    the limit, and $d_i$ for its deductible.

    Every record contributes $S(t_i)/S(d_i) = e^(-(t_i - d_i)/theta)$. The $k$ uncensored ones each bring a factor
    $1/theta$ as well. So, with $T$ for the total of all the $t_i - d_i$,

    $$ell = -k ln(theta) - T/theta$$

    The score $-k/theta + T/theta^2$ is 0 at $T/k$:

    {exponential}

    With an ordinary deductible and no coinsurance, that is the total paid over the number of uncapped payments.
    With a limit of {example} and no
    deductible, our claims would pay {paid} in all, and {exact} of them would be uncapped. So
    $hat(theta) = {paid}/{exact} = {shortcut:.2}$.

    This estimates the ground-up mean. By invariance, you can put it into the expected payment under any other
    deductible and limit.

    {finish}

  Losses known only by band: |
    **Grouped data** give only the number of losses in each band. A loss between $c_(j-1)$ and $c_j$ contributes the
    chance of that band. If the band holds $n_j$ losses, and $F$ is the distribution function,

    {grouped}

    A top band with no upper end has the chance of the whole tail.

    A change of parameter can save work. Put our claims in bands that end at {c} and {c2}, and let
    $p = e^(-{c}/theta)$. An exponential gives the three bands the chances $1 - p$, $p (1 - p)$ and $p^2$. They hold
    {n1}, {n2} and {n3} claims. Collect the logs:

    $$ell = {with_p} ln(p) + {with_rest} ln(1 - p)$$

    The slope is 0 at $hat(p) = {with_p}/{both}$. By invariance, $hat(theta) = -{c}/ln(hat(p)) = {banded:.2}$.

  Traps, and how the exam asks: |
    - Censored records add to the exponential's total, but not to its count.
    - A censored record that also had a deductible is still divided by $S(d)$.
    - Subtracting the deductible and starting afresh gives the ground-up model only for the exponential, which has no
      memory.
    - Check whether the figures are losses or payments, and whether a limit caps the loss or the payment.
    - Do not put banded losses at their midpoints.

    Expect a few records of mixed kinds. Write one contribution for each before you take logs.

formulas:
  general:
    caption: Log-likelihood with censoring and truncation
    maths: ell = sum(ln(f(x_i))) + sum(ln(S(u_j))) - sum(ln(S(d_r)))
    where: The $x_i$ are exact losses, the $u_j$ censoring points, and the $d_r$ all the records' truncation points.
    with: {f(x_i): exact, S(u_j): censored, S(d_r): truncated}
  exponential:
    caption: MLE of an exponential mean from incomplete data
    maths: hat(theta) = sum(t_i - d_i) / k
    where: Record $i$ runs from its truncation point $d_i$ to $t_i$, and $k$ records are uncensored.
    problem: mle-deductible-limit
    equals: theta_hat
    with: {t_i: "join(rep(d + P / k, k), rep(u, m))", d_i: d}
  grouped:
    caption: Log-likelihood of grouped data
    maths: ell = sum(n_j ln(F(c_j) - F(c_(j-1))))
    where: $n_j$ values lie between $c_(j-1)$ and $c_j$.
    with: {n_j: counts, F(c_j): upper, F(c_(j-1)): lower}

examples:
  worked: {problem: mle-boiler-lifetimes, seed: 1, parts: a}
  finish: {problem: mle-deductible-limit, seed: 2, parts: b, leave: 2}

figures:
  capping:
    show: [records, estimates]
    controls:
      cap: {label: Limit, from: 3, to: 15, by: 1}
    states: [{cap: 10}, {cap: 5}]
    caption: >-
      First, our losses as points, and what is on file as bars. A limit of {cap} caps {capped} of them. Second, the
      same limit on {many} simulated exponential losses with mean {truth}. Their file averages only {naive:.2}, but
      the maximum likelihood estimate is {fitted:.2}. It varies a little with the limit, but stays near the truth.

exhibits:
  records:
    plot:
      - segments: [0 * y, "1:n", filed, "1:n"]
      - points: [y, "1:n"]
      - vline: cap
    x: Loss, in thousands
    y: Claim, by rank
  estimates:
    plot:
      - {line: [caps, totals / uncapped], name: MLE}
      - {line: [caps, totals / many], name: Average}
      - hline: truth
      - highlight: ["[cap, cap]", "[naive, fitted]"]
    x: Limit, in thousands
    y: Estimated mean

seed: 4
given:
  x: {file: water.csv, column: claim}
  cap: 10
  truth: 6
  many: 500
  more: {formula: "rexp(many, truth)"}
  example: 10
  c: 5

values:
  n: len(x)
  y: sort(x)
  filed: if(y < cap, y, cap)
  capped: sum(y >= cap)
  caps: "3:15"
  totals: "[sum(if(more < u, more, u)) for u in caps]"
  uncapped: "[sum(more < u) for u in caps]"
  place: only(which(caps = cap))
  naive: totals[place] / many
  fitted: totals[place] / uncapped[place]
  paid: sum(if(x < example, x, example))
  exact: sum(x < example)
  shortcut: paid / exact
  c2: 2 * c
  n1: sum(x <= c)
  n3: sum(x > c2)
  n2: n - n1 - n3
  with_p: n2 + 2 * n3
  with_rest: n1 + n2
  both: with_p + with_rest
  banded: -c / ln(with_p / both)
