format: 1
lesson: long-run-shares
title: Where a chain settles
skills: [markov.stationary, markov.classify, markov.reversible]
requires: [moving-between-states]
minutes: 12
readings: [Ross 4.3, Ross 4.4, Ross 4.8]
practice:
  chance-of-moving-back: Flows that balance pair by pair
  years-between-claims: Balancing the flows
  counting-classes: Which chains settle
  which-states-are-transient: Which chains settle
  period-of-an-audit-cycle: Which chains settle
  match-kinds-of-state: Which chains settle
  markov-long-run: Balancing the flows
  markov-state-facts: Which chains settle
  reversible-plan-switching: Flows that balance pair by pair
  adjuster-on-the-road: Flows that balance pair by pair
  two-year-claim-record: Balancing the flows

terms:
  stationary distribution: A set of shares for a Markov chain's states that one more step leaves unchanged.
  time reversibility: The property that the long-run flow from any state to another equals the flow back.
  communicating class: A largest set of states of a Markov chain that can all be reached from one another.
  irreducible: Describes a Markov chain in which every state can be reached from every other.
  recurrent state: A state to which a Markov chain, starting there, is certain to return.
  transient state: A state to which a Markov chain, starting there, may never return.
  positive recurrence: The property of a recurrent state that the mean time to return to it is finite.
  period: The greatest common divisor of the numbers of steps in which a Markov chain can return to a state.

text:
  What will drivers pay in the end?: |
    Our made-up insurer moves drivers between three discount levels each year, with these chances:

    {moves}

    The premiums are {premium:and}. What will the average be, once the scheme has run for years?

    {settling}

    The start is soon forgotten. Drivers keep moving, but the shares stop changing, because as many enter each level as
    leave it.

  Balancing the flows: |
    Write $pi_j$ for the long-run share of state $j$, of $K$ states in all. Each step, a share $pi_i P_ij$ of all
    drivers flows from $i$ to $j$. The flows that end in $j$ must refill it:

    {balance}

    Shares that satisfy this, and add to 1, form a **stationary distribution**. In a chain like ours, they are also
    the long-run proportions of time that one driver spends in each state.

    1. For all states but one, set the flow out to other states equal to the flow in from them. Those who stay cancel
       from both sides. The last state's equation adds nothing.
    2. Give one state a weight of 1, and solve for the others' weights.
    3. Divide each weight by their total.

    Basic has ${P[1, 2]} pi_1 = {P[2, 1]} pi_2$, and Gold has ${P[3, 2]} pi_3 = {P[2, 3]} pi_2$. So the weights are
    {weights:and}, and the shares are {shares:and}. Weighting the premiums by these gives an average of {average}.

    {worked}

    Every step spent in a state counts as a visit, so staying put is a return after one step. A state that is visited a
    share $pi_j$ of the time has a mean time between visits, or mean return time, of

    {return_time}

    The same steps work when a state is a pair of years, with C for a claim and N for none. For example, drivers flow
    out of NN by claiming, and into it from CN by not claiming. The share of years with a claim is the total share of
    the pairs that end in C.

  Flows that balance pair by pair: |
    A chain has **time reversibility** if the flow from each state to any other equals the flow back. A film of it in
    the long run would look the same played backwards.

    {reversible}

    This always holds for a settled chain that moves only between neighbours on a ladder, like ours. Each move up across
    a boundary must be undone before the next. In general, it needs every loop of states to be equally likely in both
    directions, as in $P_12 P_23 P_31 = P_13 P_32 P_21$.

    Each pair gives a ratio of shares at once, $pi_j/pi_i = P_ij/P_ji$. A pair that is left over can then supply a
    missing entry.

    Picture the states as towns joined by two-way roads, each marked with a positive number, its weight. Each move
    takes a road out of the present town, with a chance proportional to its weight. This chain is reversible, and each
    town's share is proportional to the total weight of its roads.

    {finish}

  Which chains settle: |
    States communicate if each can be reached from the other, in one step or several. This sorts them into
    **communicating classes**. A chain with only one class is **irreducible**. To find the classes, draw an arrow for
    each positive entry of the matrix, and look for round trips. A state that communicates with no other is a class by
    itself, even if it can never be revisited.

    Let $f$ be the chance of ever returning to a starting state, which includes staying put. It is a **recurrent state**
    if $f = 1$, and a **transient state** if $f < 1$. Each visit to a transient state is the last with chance $1 - f$.
    So the number of visits, counting the first, is geometric, but starts at 1 and not at 0:

    {visits}

    - The states of a class are all recurrent or all transient.
    - A recurrent class is closed, meaning that it is never left. An absorbing state is such a class by itself.
    - With finitely many states, every closed class is recurrent, and there is at least one.

    A recurrent state has **positive recurrence** if its mean return time is finite, as it always is in a finite chain.
    Otherwise it is null recurrent. Take the random walk on the integers, which steps up or down by 1 and is
    irreducible. If it is symmetric, with equal chances, it is null recurrent. With unequal chances it drifts away, and
    every state is transient.

    A state's **period** is the greatest common divisor of the numbers of steps in which it can return. A class shares
    one period. It is periodic if that is above 1, and aperiodic if it is 1. One state with $P_ii > 0$, on the
    matrix's diagonal, is enough to make it aperiodic.

    A finite irreducible chain has exactly one stationary distribution. If it is also aperiodic, the $n$-step chances
    converge to it from any start, and are then called limiting probabilities. A chain that alternates between two
    states spends half its time in each, but its $n$-step chances swing for ever.

    In a finite chain with two recurrent classes, the long run depends on which is entered. Each has its own stationary
    distribution, and every mixture of the two is stationary too.

  Traps, and how the exam asks: |
    - The equation for $pi_j$ uses column $j$ of the matrix.
    - Reversibility makes flows equal. It need not make $P_ij$ equal to $P_ji$.
    - The period can be less than the shortest return. Returns in 4, 6, 8 and so on give period 2.
    - An irreducible chain that is aperiodic and positive recurrent is called ergodic.

    A question may ask how often some move happens in the long run. Add its flows, $pi_i P_ij$. To test a statement, try
    a chain that alternates, one with an absorbing state, and the random walk.

formulas:
  balance:
    caption: Equations for a Markov chain's stationary distribution
    maths: pi_j = sum(pi_i P_ij for i in 1:K)
    where: The shares of the $K$ states add to 1.
    problem: markov-long-run
    equals: gold
    with: {pi_i: "share[i]", P_ij: "P[i, 3]", K: "3"}
  return_time:
    caption: Mean time between visits to state $j$ of an irreducible Markov chain
    maths: m_j = 1 / pi_j
    where: $pi_j$ is the state's long-run share.
  visits:
    caption: Mean number of visits to a transient starting state, counting the first
    maths: E["visits"] = 1 / (1 - f)
    where: $f$ is the chance of ever returning.
  reversible:
    caption: Condition for a Markov chain to be time reversible
    maths: pi_i P_ij = pi_j P_ji
    where: It must hold for every pair of states.
    problem: reversible-plan-switching
    equals: share[1] * P_13
    with: {pi_j: "share[3]", P_ji: P_31}

examples:
  worked: {problem: markov-long-run, seed: 2, parts: a}
  finish: {problem: reversible-plan-switching, seed: 3, parts: a, leave: 1}

figures:
  settling:
    show: two_starts
    controls:
      years: {label: Years, from: 1, to: 12, by: 1}
    states: [{years: 12}, {years: 2}]
    caption: >-
      The chance of being in Gold, from two starts. By year {years} it is {now_low:.3} from Basic and {now_high:.3} from
      Gold. Both head for the dashed line, at {shares[3]}.

exhibits:
  moves: {matrix: P, rows: level, columns: level, corner: From}
  two_starts:
    plot:
      - hline: shares[3]
      - line: ["0:years", "low[1:years+1]"]
      - line: ["0:years", "high[1:years+1]"]
      - points: ["0:years", "low[1:years+1]"]
        name: From Basic
      - points: ["0:years", "high[1:years+1]"]
        name: From Gold
      - extent: [0, 12, 0, 1]
    x: Years
    y: Chance of Gold

given:
  level: [Basic, Silver, Gold]
  P: [[0.4, 0.6, 0], [0.3, 0, 0.7], [0, 0.2, 0.8]]
  premium: [900, 750, 600]
  years: 12

values:
  weights: cumprod([1, P[1, 2] / P[2, 1], P[2, 3] / P[3, 2]])
  shares: weights / sum(weights)
  average: sum(shares * premium)
  low: join(0, [matpow(P, n)[1, 3] for n in 1:12])
  high: join(1, [matpow(P, n)[3, 3] for n in 1:12])
  now_low: low[years + 1]
  now_high: high[years + 1]
