format: 1
id: storm-network-bounds
title: Bounds on a network's chance of surviving a storm
skills: [reliability.bounds, reliability.path-cut-sets]
difficulty: 4

given:
  line: [1, 2, 3, 4]
  p: {from: 0.35, to: 0.75, by: 0.05, size: 4, distinct: true, is: probability}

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
    rows: '["Lines 1, 2", "Lines 2, 3", "Lines 3, 4"]'
    why: A path set survives only if all of its lines do.
  S_2:
    formula: p[1]*p[2]*p[3] + p[2]*p[3]*p[4] + p[1]*p[2]*p[3]*p[4]
    why: Two path sets both survive when every line in their union does. A shared line is counted once.
    mistakes:
      - formula: a[1]*a[2] + a[2]*a[3] + a[1]*a[3]
        says: Path sets that share a line are not independent. Count the shared line once.
      - formula: p[1]*p[2]*p[3] + p[2]*p[3]*p[4]
        says: The first and third path sets share no line, but they can still both survive.
  L_2:
    formula: sum(a) - S_2
    why: Inclusion-exclusion overshoots after the single terms, and undershoots after the pairs.
  U:
    is: probability
    formula: 1 - prod(1 - a)
    why: >-
      Shared lines make path sets fail together, so treating them as independent overstates the
      reliability.
    sheet: Upper bound on reliability, where $a$ holds the chances that the minimal path sets work
    mistakes:
      - formula: a[1] + a[2] + a[3] - p[1]*p[2]*p[3] - p[2]*p[3]*p[4]
        says: That is the exact reliability. The bound treats the path sets as independent.
  b:
    is: probability
    formula: "[(1 - p[1]) * (1 - p[3]), (1 - p[2]) * (1 - p[3]), (1 - p[2]) * (1 - p[4])]"
    rows: '["Lines 1, 3", "Lines 2, 3", "Lines 2, 4"]'
    why: >-
      A minimal cut set meets every path set, with no line to spare. There are three. Find the chance
      that each fails entirely.
    mistakes:
      - formula: "[(1 - p[1]) * (1 - p[2]), (1 - p[2]) * (1 - p[3]), (1 - p[3]) * (1 - p[4])]"
        says: You used the path sets as cut sets. Losing lines 1 and 2 still leaves the path through 3 and 4.
      - formula: "[(1 - p[1]) * (1 - p[3]), (1 - p[2]) * (1 - p[4])]"
        says: Lines 2 and 3 also form a minimal cut set.
  L:
    is: probability
    formula: prod(1 - b)
    why: >-
      The network survives if no cut set fails. Shared lines make it likelier that one cut set holds
      when another does, so multiplying understates the reliability.
    sheet: Lower bound on reliability, where $b$ holds the chances that the minimal cut sets fail entirely

ask:
  - step: L_2
    prompt: >-
      Find the lower bound on the network's reliability from inclusion-exclusion on the minimal path sets,
      stopping after the terms for pairs of sets.
  - step: U
    prompt: >-
      Find the upper bound on the network's reliability that treats its minimal path sets as
      independent.
  - step: L
    prompt: Find the lower bound on the network's reliability that treats its minimal cut sets as independent.

lesson: Treating path sets as independent gives an upper bound, and treating cut sets so gives a lower one.
