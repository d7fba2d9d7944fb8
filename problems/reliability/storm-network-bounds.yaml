format: 2
id: storm-network-bounds
title: Bounds on a network's chance of surviving a storm
skills: [reliability.bounds, reliability.path-cut-sets]
difficulty: 4

given:
  line: {value: [1, 2, 3, 4], settable: false}
  p: {from: 0.35, to: 0.75, by: 0.05, size: 4, distinct: true, is: probability}

require:
  - test: len(p) = 4
    says: Each of the four lines needs a probability.

text: |
  A power network has four lines, which survive a storm independently with these probabilities:

  {chances}

  The network has exactly three minimal path sets: lines 1 and 2; lines 2 and 3; and lines 3 and 4.

exhibits:
  chances:
    table: {Line: line, Probability: p}
    across: true

steps:
  a:
    is: probability
    formula: "[p[1] * p[2], p[2] * p[3], p[3] * p[4]]"
    written: p_i p_j
    rows: '["Lines 1, 2", "Lines 2, 3", "Lines 3, 4"]'
    why: >-
      The network survives if at least one of its path sets does, and a path set survives only if both of its
      lines do. So each set's chance $a$ is the product of its lines' chances, $p_i$ and $p_j$.
  both:
    symbol: P("both")
    formula: "[p[1] * p[2] * p[3], p[2] * p[3] * p[4], p[1] * p[2] * p[3] * p[4]]"
    written: numbers
    rows: '["First and second sets", "Second and third sets", "First and third sets"]'
    why: Two path sets both survive when every line in either of them does. A shared line is counted once.
  S_2:
    formula: sum(both)
    written: numbers
    why: The terms for pairs add up to $S_2$.
    mistakes:
      - formula: a[1]*a[2] + a[2]*a[3] + a[1]*a[3]
        says: Path sets that share a line are not independent. Count the shared line once.
      - formula: both[1] + both[2]
        says: >-
          That is the exact reliability. The bound takes away all three pairs, even the two path sets that
          share no line, and adds nothing back.
  L_2:
    is: up-to-one
    formula: sum(a) - S_2
    why: >-
      Inclusion-exclusion adds the chances of the single sets, takes away those of the pairs, and adds back
      that of all three. Stopping before that last term gives the lower bound $L_2$.
    mistakes:
      - formula: sum(a)
        says: That stops after the single terms, which gives an upper bound. Take away the terms for pairs.
        feedback_only: true
  U:
    is: probability
    formula: 1 - prod(1 - a)
    why: >-
      If the path sets were independent, the chance that all three fail would be the product of their chances
      of failing. Shared lines make them fail together more often than that, so one minus the product is an
      upper bound $U$ on the reliability.
    sheet: Upper bound on reliability, where $a$ holds the chances that the minimal path sets work
    mistakes:
      - formula: a[1] + a[2] + a[3] - p[1]*p[2]*p[3] - p[2]*p[3]*p[4]
        says: That is the exact reliability. The bound treats the path sets as independent.
  b:
    is: probability
    formula: "[(1 - p[1]) * (1 - p[3]), (1 - p[2]) * (1 - p[3]), (1 - p[2]) * (1 - p[4])]"
    written: (1 - p_i)(1 - p_j)
    rows: '["Lines 1, 3", "Lines 2, 3", "Lines 2, 4"]'
    why: >-
      A minimal cut set meets every path set, with no line to spare. Here they are lines 1 and 3, lines 2 and
      3, and lines 2 and 4. With $p_i$ for line $i$'s chance of surviving, the cut set of lines $i$ and $j$
      fails entirely with chance $b$.
    mistakes:
      - formula: "[(1 - p[1]) * (1 - p[2]), (1 - p[2]) * (1 - p[3]), (1 - p[3]) * (1 - p[4])]"
        says: You used the path sets as cut sets. Losing lines 1 and 2 still leaves the path through 3 and 4.
      - formula: "[(1 - p[1]) * (1 - p[3]), (1 - p[2]) * (1 - p[4])]"
        says: Lines 2 and 3 also form a minimal cut set.
  L:
    is: probability
    formula: prod(1 - b)
    why: >-
      The network survives if no cut set fails entirely. Shared lines make it likelier that one cut set holds
      when another does, so multiplying gives a lower bound $L$.
    sheet: Lower bound on reliability, where $b$ holds the chances that the minimal cut sets fail entirely

ask:
  - step: L_2
    prompt: >-
      Find the lower bound on the network's reliability from inclusion-exclusion on the minimal path sets,
      stopping after the terms for pairs of sets.
    hints: >-
      The network survives if at least one path set does. For a pair of path sets, which lines must survive?
  - step: U
    prompt: >-
      Find the upper bound on the network's reliability that treats its minimal path sets as
      independent.
    hints: Think of the network as its path sets in parallel, each one a series of lines.
  - step: L
    prompt: Find the lower bound on the network's reliability that treats its minimal cut sets as independent.
    hints: >-
      First find the smallest sets of lines whose loss breaks every path set. The network is those sets in
      series.

lesson: Treating path sets as independent gives an upper bound, and treating cut sets so gives a lower one.
