format: 1
lesson: splitting-and-merging
title: Splitting and merging streams of claims
skills: [poisson.thin-merge, poisson.conditional-arrivals]
requires: [poisson-process]
minutes: 11
readings: [Ross 5.3, Daniel 1.3.1, Daniel 1.3.2]
practice:
  injury-claims-observed: Splitting a stream
  wait-for-large-losses: Splitting a stream
  calls-early-in-the-shift: When the total is known
  spread-within-known-total: When the total is known
  last-claim-percentile: When the total is known
  next-claim-between-two-counts: When the total is known
  referred-claims-race: Merging streams
  claim-dates-lost: When the total is known

terms:
  thinning: Sorting the events of a Poisson process into types at random, which gives independent Poisson processes.
  merging: Pooling independent Poisson processes, which gives a Poisson process with their rates added.
  conditional arrival times: >-
    The times of the events in a period, given their number, which at a constant rate are sorted independent uniforms.

text:
  Do many injury claims mean many others?: |
    Our made-up fleet has claims at a rate of {lambda} a month. Some involve an injury, and go to a specialist team.
    That team has had a busy half-year. Should we expect that the other team was busy too?

    Picture a weighted coin being tossed for each claim, to decide which team gets it.

    {streams}

    Many injury claims might mean many claims in all, which suggests more for the other team. Or they might mean that
    the coin favoured injuries, which suggests fewer. For a Poisson process with a known rate, these two effects cancel
    exactly. One team's count says nothing about the other's.

  Splitting a stream: |
    Let claims arrive at rate $lambda$. Each is of type 1 with chance $p$, independently of all else, and otherwise of
    type 2. Sorting them in this way is called **thinning**. Write $N_1(t)$ and $N_2(t)$ for the two counts by time $t$.

    To get $j$ of type 1 and $k$ of type 2, we need $j + k$ claims, and then the right binomial split. With
    $m = lambda t$ and $q = 1 - p$, the chance is

    $$(e^(-m) m^(j + k)) / (j + k)! * (((j + k)! p^j q^k) / (j! k!))$$

    Cancel the $(j + k)!$, and share out $e^(-m)$:

    $$(e^(-m p) (m p)^j) / j! * ((e^(-m q) (m q)^k) / k!)$$

    This is a product of two Poisson probabilities. So the types form independent Poisson processes, with rates
    $lambda p$ and $lambda (1 - p)$. The same holds for more than two types. The mean count of type 1 is

    {thinned}

    A deductible thins losses in this way, with $p$ the chance that a loss exceeds it.

    {worked}

  Merging streams: |
    **Merging** goes the other way. Independent Poisson counts add to a Poisson count. So pooling independent processes
    with rates $lambda_1$ and $lambda_2$ gives a Poisson process with rate $lambda_1 + lambda_2$.

    Which stream supplies the next claim? That is a race between exponential times, so it is stream 1 with chance
    $p = lambda_1/(lambda_1 + lambda_2)$. The race then starts afresh. The order of the claims is therefore a string of
    independent coin tosses. Given a total of $n$ claims, the number from stream 1 is binomial, with $n$ trials and
    chance $p$.

    Will stream 1 reach $n$ claims before stream 2 reaches $m$? Look at the next $K = n + m - 1$ claims. By then one
    stream has reached its target, and both cannot have. So stream 1 wins exactly when it supplies at least $n$ of them:

    {race}

    In the next problem, each stream is thinned before the two are merged.

    {finish}

  When the total is known: |
    A file shows exactly one claim between times 0 and $T$, with no date. It came by time $s$ if there was one claim
    before $s$ and none after. Divide that chance by the chance of one claim in all:

    $$(lambda s e^(-lambda s) * e^(-lambda (T - s))) / (lambda T e^(-lambda T)) = s/T$$

    The rate cancels, and the claim's time is uniform. Likewise, given $n$ claims, the **conditional arrival times** are
    $n$ independent uniform points, sorted into order. So the number that fall before $s$ is binomial, with $n$ trials
    and chance $s/T$.

    The $n$ points cut the period into $n + 1$ gaps. To see that these are alike, drop $n + 1$ uniform points on a
    circle of length $T$, where no gap is special. Cut it at the first point dropped, and straighten it: the other $n$
    are uniform over the period. So each gap has mean $T/(n + 1)$, and the time $S_k$ of claim $k$ comes after $k$ gaps:

    {dated}

    For a probability, turn the time into a count: $S_k > s$ means that fewer than $k$ claims fall before $s$. Say that
    the fleet had {n} claims in {T} months. The second came after month 1 if that month held none or one, which has
    binomial chance {late:.4}. To place it between two times, subtract two such chances.

  Traps, and how the exam asks: |
    - Do not scale up one type's count to estimate the total. With a known rate, the other type keeps its usual mean.
    - The types are independent only while the total is unknown. Given the total, more of one means fewer of the other.
    - Thinning must be random. Keeping every second claim gives gamma gaps with shape 2, and not a Poisson process.
    - Once a period's total is given, counts within it are binomial, and the overall rate plays no part.

    A question need not say "thinning". Look for claims that are sorted by size, by cause or by whether they are paid.

formulas:
  thinned:
    caption: Mean count of one type of event in a Poisson process
    maths: E[N_1(t)] = lambda p t
    where: Events come at rate $lambda$, and each is of type 1 with chance $p$.
    problem: injury-claims-observed
    equals: m
    with: {p: 1 - p}
  race:
    caption: Chance that Poisson process 1 has $n$ events before process 2 has $m$
    maths: P("first") = sum(binomial(K, j) p^j (1 - p)^(K - j) for j in n:K)
    where: $K = n + m - 1$, and $p = lambda_1/(lambda_1 + lambda_2)$.
    problem: referred-claims-race
    equals: race
    with: {K: n + m - 1}
  dated:
    caption: Mean time of event $k$ of a homogeneous Poisson process, given $n$ events by time $T$
    maths: E[S_k | N(T) = n] = (k T) / (n + 1)
    problem: claim-dates-lost
    equals: mean_time

examples:
  worked: {problem: injury-claims-observed, seed: 2}
  finish: {problem: referred-claims-race, seed: 3, parts: b, leave: 1}

figures:
  streams:
    show: timelines
    controls:
      p: {label: Chance of an injury, from: 0.1, to: 0.9, by: 0.1}
    states: [{p: 0.3}, {p: 0.7}]
    caption: >-
      Each dot is an illustrative claim. With a chance of {p} of an injury, the top stream splits into streams with
      rates of {injury_rate} and {other_rate} a month. Here they get {injuries} and {others} of the claims.

exhibits:
  timelines:
    plot:
      - bars: ['["All", "Injury", "Other"]', 0]
      - hline: "1:3"
      - points: [times, 3]
      - points: [times, 1 + injured]
      - extent: [0, 6, 1, 3]
    x: Months

seed: 4
given:
  lambda: 3
  p: 0.3
  n: 5
  T: 2
  times: [0.3, 0.7, 0.85, 1.4, 1.6, 1.75, 2.3, 2.45, 2.6, 2.8, 3.5, 3.8, 3.95, 4.3, 4.9, 5.05, 5.4, 5.8]
  tosses: {formula: "runif(len(times), 0, 1)"}

values:
  injured: tosses < p
  injuries: sum(injured)
  others: len(times) - injuries
  injury_rate: lambda * p
  other_rate: lambda * (1 - p)
  late: (1 - 1/T)^n + n / T * (1 - 1/T)^(n - 1)
