format: 1
lesson: system-reliability
title: Will the system work?
skills: [reliability.system, reliability.path-cut-sets, reliability.bounds]
requires: []
minutes: 12
readings: [Ross 9.2, Ross 9.3, Ross 9.4]
practice:
  alarm-from-a-diagram: Series and parallel
  how-many-pumps: Series and parallel
  structure-from-sets: Path sets and cut sets
  first-bound-from-cuts: Bounds
  match-paths-and-cuts: Path sets and cut sets
  pump-quality-needed: Series and parallel
  two-of-three-unequal: Path sets and cut sets
  sprinkler-reliability: Series and parallel
  counting-paths-and-cuts: Path sets and cut sets
  reliability-from-structure: Path sets and cut sets
  bridge-between-bounds: Bounds
  paths-to-cuts: Path sets and cut sets
  storm-network-bounds: Bounds

terms:
  reliability function: The chance that a system works, as a function of the chances that its components work.
  series system: A system that works only if all its components work.
  parallel system: A system that works if at least one of its components works.
  k-out-of-n system: A system of $n$ components that works if at least $k$ of them work.
  structure function: The function that is 1 if a system works and 0 if not, given which of its components work.
  minimal path set: A set of components whose working is enough for a system to work, with none to spare.
  minimal cut set: A set of components whose failure is enough to stop a system, with none to spare.

text:
  Will the basement flood?: |
    An insurer covers a made-up warehouse, whose basement is kept dry by two pumps on one power supply. Either pump is
    enough. In a storm, the supply works with chance {p[1]}, and each pump with chance {p[2]}. How likely is the
    basement to stay dry?

    Draw the components as a network. The system works if some route from left to right passes only through components
    that work.

    {network}

    The second pump covers for the first, but nothing covers for the supply.

  Series and parallel: |
    Let component $i$ of $n$ work with chance $p_i$, its reliability. We assume throughout that components are
    independent, and that mending one never harms the system.

    The chance $r$ that the system works, as a function of the $p_i$, is its **reliability function**. If they all
    equal $p$, it is written $r(p)$.

    A **series system** needs every component:

    {series}

    A **parallel system** needs only one, so it fails only if they all fail:

    {parallel}

    A **k-out-of-n system** needs at least $k$. When all have the same $p$, the number that work is binomial:

    {k_of_n}

    For a larger system, reduce each group to one number, and then combine the groups. The pumps are in parallel, with
    reliability $1 - {q}^2 = {pumps}$. They are in series with the supply, so $r = {p[1]} * {pumps} = {r}$.

    To lay blame after a failure, use conditional probability. The supply works and both pumps fail with chance
    {pumps_alone}. Divide by the chance of any failure, {failure}. So the supply was working in {blame:.0%} of floods.

    {worked}

  Path sets and cut sets: |
    A path set is a set of components whose working is enough for the system to work. A **minimal path set** has none to
    spare. Number the supply 1, and the pumps 2 and 3. The minimal path sets are (1, 2) and (1, 3).

    A cut set is a set whose failure is enough to stop the system, and a **minimal cut set** has none to spare. To stop
    the system, it must share a component with every path set. So find the cuts from the paths:

    1. Look for single components that are in every minimal path set. Here, (1) is a cut.
    2. Look for pairs that share a component with every minimal path set, then triples, and so on.
    3. Skip any set that contains a cut already found. Here, only (2, 3) is added.

    Any system is its minimal path sets in parallel, each a series. It is also its minimal cut sets in series, each a
    parallel group. In a $k$-out-of-$n$ system, any $k$ components are a minimal path set, and any $n - k + 1$ a
    minimal cut set.

    Let $x_i$, the indicator of component $i$, be 1 if it works and 0 if not. The **structure function** $phi(x)$ is 1
    if the system works, and 0 if not. A series takes the product, or minimum, of its $x_i$, and a parallel group
    takes the maximum. From our two paths, $phi(x) = max(x_1 x_2, x_1 x_3) = 1 - (1 - x_1 x_2) (1 - x_1 x_3)$.
    Multiply out, using $x_1^2 = x_1$:

    $$phi(x) = x_1 x_2 + x_1 x_3 - x_1 x_2 x_3$$

    The reliability $r$ is the mean of $phi(x)$. Each term is now a product of different, independent $x_i$, so its mean
    is the product of their $p_i$. Putting in the $p_i$ before multiplying out would treat the paths as independent,
    although they share a component.

    It is often quicker to condition on a shared component $i$. Let $r_1$ be the system's reliability if that component
    works, and $r_0$ if it fails. For $r_1$, strike it out of each path set. For $r_0$, drop the path sets that contain
    it.

    {conditioned}

    {finish}

  Bounds: |
    When the exact answer is slow to find, there are two ways to trap it.

    The first is inclusion-exclusion, for the chance that at least one minimal path set works. Let $S_1$ be the sum of
    the chances that each works. Let $S_2$ be the sum, over all pairs of sets, of the chance that both work, with a
    shared component counted once. Then $r = S_1 - S_2 + S_3 - ...$, where $S_3$ is the sum over triples. Stopping early
    overshoots and undershoots by turns. So $r$ is at most $S_1$, and at least

    {two_terms}

    The same sums, for minimal cut sets that fail, bound the chance that the system fails.

    The second pretends that the sets are independent. Let $a_j$ be the chance that all of minimal path set $j$ works,
    for $m$ sets. Shared components make paths fail together, so the pretence flatters the system. It gives an upper
    bound:

    {upper}

    Let $b_j$ be the chance that all of minimal cut set $j$ fails, for $c$ sets. The system works if each cut set has a
    working component. One shared component can save several sets at once, so here the pretence gives a lower bound:

    {lower}

    Take a 2-out-of-3 system. Each of its three pairs is both a minimal path set and a minimal cut set. So each
    $a_j$ is $p^2$, and each $b_j$ is $(1 - p)^2$. Any two of its path sets need all three components, so $S_1 = 3 p^2$
    and $S_2 = 3 p^3$.

    {trapped}

  Traps, and how the exam asks: |
    - "At least $k$" includes the cases in which more than $k$ work.
    - A cut set must share a component with every path set. It is not minimal if a smaller one lies inside it.
    - The path sets (1, 2) and (1, 3) both work with chance $p_1 p_2 p_3$, and not $p_1^2 p_2 p_3$.
    - Treated as independent, paths give the upper bound and cuts the lower.

    A system may come as a diagram, in words, as a structure function or as a list of sets. Write down its minimal path
    sets first, since everything else follows from them.

formulas:
  series:
    caption: Reliability of independent components in series
    maths: r = prod(p_i for i in 1:n)
    problem: paths-to-cuts
    equals: r_0
    with: {p_i: "p_third[i]", n: "3"}
  parallel:
    caption: Reliability of independent components in parallel
    maths: r = 1 - prod((1 - p_i) for i in 1:n)
    problem: paths-to-cuts
    equals: r_1
    with: {p_i: "[p_spare, p_bridge][i]", n: "2"}
  k_of_n:
    caption: Reliability of a $k$-out-of-$n$ system of like, independent components
    maths: r(p) = sum(binomial(n, j) p^j (1 - p)^(n - j) for j in k:n)
    problem: sprinkler-reliability
    equals: s
    with: {p: p_0}
  conditioned:
    caption: Reliability, by conditioning on component $i$
    maths: r = p_i r_1 + (1 - p_i) r_0
    where: $r_1$ and $r_0$ are the system's reliabilities when that component works and when it fails.
    problem: paths-to-cuts
    equals: r
    with: {p_i: p_shared}
  two_terms:
    caption: Inclusion-exclusion bound on reliability, from two terms
    maths: '"lower bound" = S_1 - S_2'
    where: $S_1$ adds the chances that each minimal path set works, and is an upper bound. $S_2$ does so for each pair.
  upper:
    caption: Bound on reliability from the minimal path sets
    maths: U = 1 - prod((1 - a_j) for j in 1:m)
    where: $a_j$ is the chance that all of path set $j$ works. The reliability is at most $U$.
    problem: storm-network-bounds
    equals: U
    with: {a_j: "a[j]", m: "3"}
  lower:
    caption: Bound on reliability from the minimal cut sets
    maths: L = prod((1 - b_j) for j in 1:c)
    where: $b_j$ is the chance that all of cut set $j$ fails. The reliability is at least $L$.
    problem: storm-network-bounds
    equals: L
    with: {b_j: "b[j]", c: "3"}

examples:
  worked: {problem: sprinkler-reliability, seed: 2, parts: a}
  finish: {problem: paths-to-cuts, seed: 3, parts: b, leave: 1}

figures:
  network:
    show: diagram
    caption: There are two routes from left to right, one through each pump. Both pass through the supply.
  trapped:
    show: bounds
    controls:
      each: {label: Each component's reliability, from: 0.1, to: 0.9, by: 0.1}
    states: [{each: 0.5}, {each: 0.9}]
    caption: >-
      At $p = {each}$, the exact reliability, on the thick curve, is {exact:.3}. It lies between {low:.3} from the cuts and
      {high:.3} from the paths. The cut bound is the closer one for reliable components.

exhibits:
  diagram:
    plot:
      - extent: [0, 3, 0.5, 2.5]
      - segments: ["[0, 1.5, 1.5, 2.5]", "[1.5, 2, 1, 1.5]", "[1.5, 2.5, 2.5, 3]", "[1.5, 2, 1, 1.5]"]
      - segments: ["[1.5, 2.5]", 1, "[1.5, 2.5]", 2]
      - points: ["[0, 3]", 1.5]
      - labels: ["[0.75, 2, 2]", "[1.5, 2, 1]", '["Supply", "Pump", "Pump"]']
    diagram: true
  bounds:
    plot:
      - highlight_line: [grid, 3 * grid^2 - 2 * grid^3]
      - line: [grid, 1 - (1 - grid^2)^3]
      - line: [grid, (1 - (1 - grid)^2)^3]
      - vline: each
      - points: [each, "[low, exact, high]"]
      - labels: ["[0.33, 0.68]", "[0.68, 0.35]", '["From paths", "From cuts"]']
    x: Each component's reliability
    y: System's reliability

given:
  p: [0.95, 0.8, 0.8]
  each: 0.5

values:
  q: 1 - p[2]
  pumps: 1 - q^2
  r: p[1] * pumps
  pumps_alone: p[1] * q^2
  failure: 1 - r
  blame: pumps_alone / failure
  grid: seq(0, 1, 0.025)
  exact: 3 * each^2 - 2 * each^3
  high: 1 - (1 - each^2)^3
  low: (1 - (1 - each)^2)^3
