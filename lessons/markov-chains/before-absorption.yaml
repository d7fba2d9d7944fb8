format: 1
lesson: before-absorption
title: How long a chain lasts, and where it ends
skills: [markov.transient-time, markov.gamblers-ruin]
requires: [long-run-shares]
minutes: 12
readings: [Ross 4.5.1, Ross 4.6]
practice:
  fair-walk-in-money: Between two barriers
  ever-in-hospital: Where the chain ends
  years-in-care: Time in each state
  capital-to-escape-ruin: Between two barriers
  edge-from-doubling-chance: Between two barriers
  chance-of-ever-returning: Where the chain ends
  months-until-closed: Time in each state
  relapse-from-mean-stay: Time in each state
  paid-after-dispute: Where the chain ends
  surplus-between-barriers: Between two barriers
  first-year-given-target: Between two barriers

terms:
  first-step analysis: Finding a chance or a mean for a Markov chain by conditioning on its next move.
  identity matrix: The square matrix $I$, with ones on its diagonal and zeros elsewhere, which multiplies like 1.
  matrix inverse: The matrix $A^(-1)$ whose product with $A$ is the identity matrix.
  absorption probability: The chance that a Markov chain ends in a given absorbing state.
  gambler's ruin: A Markov chain that steps up or down by 1, with fixed chances, until it reaches 0 or a target.

text:
  Will a new driver reach Gold, or leave first?: |
    Our made-up insurer starts drivers in Basic, from which they can climb to Silver and then Gold. Now allow for
    drivers who leave, and follow each only until Gold or leaving. Both endings are absorbing states.

    {moves}

    How many years will a new driver spend at each level on the way? And how likely is each ending?

    {draining}

    The expected years in Basic are the sum of its chances over all years, but there is a short cut. After one move,
    the driver faces the same question again, from a new state. That gives equations to solve, and is called
    **first-step analysis**.

  Time in each state: |
    Let $s_ij$ be the expected number of years in transient state $j$, for a driver who starts in transient state $i$.
    The starting year counts. Basic is state 1 and Silver is state 2. For years in Basic, condition on the first move:

    $$s_11 = 1 + {P[1, 1]} s_11 + {P[1, 2]} s_21$$

    $$s_21 = {P[2, 1]} s_11$$

    The 1 is the present year, which counts only for a driver who is in Basic now.

    Matrices solve all such equations at once. Put the $s_ij$ in a matrix $S$. Let $Q$ be $P$ with only the transient
    states' rows and columns. The **identity matrix** $I$ has ones on its diagonal and zeros elsewhere, and multiplies
    like the number 1. Matrices are added and subtracted entry by entry. The equations say that $S = I + Q S$, or
    $(I - Q) S = I$.

    A square matrix $A$ has as many rows as columns. Its **matrix inverse** $A^(-1)$ is the matrix whose product with
    $A$ is $I$. So

    {visits}

    To invert a 2 by 2 matrix:

    1. Multiply the two diagonal entries, top left and bottom right, and subtract the product of the other two. This is
       the determinant $D$.
    2. Swap the diagonal entries, and change the signs of the other two.
    3. Divide every entry by $D$.

    Here $I - Q$ has rows $({A[1, 1]}, {A[1, 2]})$ and $({A[2, 1]}, {A[2, 2]})$, so $D = {D}$. Step 2 gives rows
    $({swapped[1, 1]}, {swapped[1, 2]})$ and $({swapped[2, 1]}, {swapped[2, 2]})$. Dividing by $D$, the rows of $S$ are
    $({S[1, 1]:.3}, {S[1, 2]:.3})$ and $({S[2, 1]:.3}, {S[2, 2]:.3})$. The first gives a new driver {S[1, 1]:.3} years
    in Basic and {S[1, 2]:.3} in Silver. Their sum is the mean time to absorption. For an expected cost, multiply each
    by its yearly cost and add.

    {worked}

  Where the chain ends: |
    Let $a_i$ be the chance of ending in Gold from state $i$, an **absorption probability**. Condition on the first move
    again. A move to Gold counts 1, and leaving counts 0:

    $$a_1 = {P[1, 1]} a_1 + {P[1, 2]} a_2$$

    $$a_2 = {P[2, 1]} a_1 + {P[2, 3]}$$

    Put the second into the first, and $a_1 = {a_1:.3}$.

    To find where a chain goes when it first moves out of state $i$, ignore the stays. It goes to $j$ with chance
    $P_ij/(1 - P_ii)$. So a new driver goes from Basic to Left, without seeing Silver, with chance
    ${P[1, 4]}/(1 - {P[1, 1]}) = {direct:.3}$. The chance of ending in Left by any route is $1 - a_1 = {leaves:.3}$.
    Dividing shows that {never:.0%} of those who end there never saw Silver.

    The matrix $S$ also gives the chance $f_ij$ of ever reaching another transient state $j$. A driver who gets there
    can expect $s_jj$ years in it, so $s_ij = f_ij s_jj$, and

    {ever}

  Between two barriers: |
    An insurer's surplus, the money that it has to spare, rises by one unit each year with chance $p$. Otherwise it
    falls by one, with chance $q = 1 - p$. It stops at 0, which is ruin, or at a target $N$. This chain is the
    **gambler's ruin**.

    Let $P_i$ be the chance of reaching $N$ before 0, from $i$ units. The first step gives
    $P_i = p P_(i+1) + q P_(i-1)$. With $r = q/p$, that rearranges to

    $$P_(i+1) - P_i = r (P_i - P_(i-1))$$

    So the rises from one $P_i$ to the next form a geometric series. Add them from $P_0 = 0$, and scale them so that
    $P_N = 1$:

    {ruin}

    If $p = 1/2$, the rises are equal, and $P_i = i/N$. With no target, the chance of escaping ruin for ever is
    $1 - r^i$ if $p > 1/2$, and otherwise 0.

    For a path that must touch one level and then reach another, split it at the first touch. Each stage is a gambler's
    ruin with its own start and target. By the Markov property, their chances multiply.

    {finish}

  Traps, and how the exam asks: |
    - The row of $S$ is the start. Its diagonal includes the present year, so take off 1 to count only returns.
    - One stay in a state lasts $1/(1 - P_ii)$ years on average. The total time there may include no stay, or several.
    - Count a surplus in moves, and not in money.
    - The ratio $r$ is down over up. The formula gives the chance of the target, and ruin is 1 minus that.

    $Q$ may be written $P_T$. With three or more transient states, solve the first-step equations for the one column
    of $S$ that you need, unless the inverse is given.

formulas:
  visits:
    caption: Expected time in each transient state of a Markov chain
    maths: S = (I - Q)^(-1)
    where: $Q$ is the transition matrix among transient states. Row $i$ of $S$ is for a start in $i$, which counts.
  ever:
    caption: Chance of ever reaching transient state $j$ from a different one, $i$
    maths: f_ij = s_ij / s_jj
    where: $s_ij$ is the expected time in $j$ from a start in $i$.
  ruin:
    caption: Chance that a gambler with $i$ units reaches $N$ before 0
    maths: P_i = (1 - r^i) / (1 - r^N)
    where: $r = q/p$ is the chance of a fall over that of a rise. If $r = 1$, the answer is $i/N$.
    problem: surplus-between-barriers
    equals: P_i

examples:
  worked: {problem: years-in-care, seed: 2, parts: a}
  finish: {problem: surplus-between-barriers, seed: 3, parts: b, leave: 2}

figures:
  draining:
    show: by_year
    caption: >-
      A new driver's chances, year by year. The transient states, Basic and Silver, drain away. In the end, {a_1:.0%} of
      drivers reach Gold and the rest leave.

exhibits:
  moves: {matrix: P, rows: state, columns: state, corner: From}
  by_year:
    plot:
      - line: ["0:7", "chances'[1]"]
        name: Basic
      - line: ["0:7", "chances'[2]"]
        name: Silver
      - line: ["0:7", "chances'[3]"]
        name: Gold
      - line: ["0:7", "chances'[4]"]
        name: Left
    x: Years
    y: Chance

given:
  state: [Basic, Silver, Gold, Left]
  P: [[0.3, 0.5, 0, 0.2], [0.2, 0, 0.7, 0.1], [0, 0, 1, 0], [0, 0, 0, 1]]

values:
  chances: "[matpow(P, n)[1] for n in 0:7]"
  A: identity(2) - [[P[1, 1], P[1, 2]], [P[2, 1], P[2, 2]]]
  D: det(A)
  swapped: "[[A[2, 2], -A[1, 2]], [-A[2, 1], A[1, 1]]]"
  S: inv(A)
  a_1: S[1, 2] * P[2, 3]
  leaves: 1 - a_1
  direct: P[1, 4] / (1 - P[1, 1])
  never: direct / leaves
