format: 1
lesson: measuring-likeness
title: What counts as alike
skills: [cluster.dissimilarity]
requires: [hierarchical-clustering, component-directions]
minutes: 10
readings: [ISLR 12.4.2, ISLR 12.4.3, ISLR 12.5.3]
practice:
  nearest-after-scaling: Put the features on one scale
  dissimilarity-facts: Choosing a measure
  correlation-dissimilarity: Same size, or same shape?

terms:
  profile: One observation's values, read across all the features.
  correlation-based distance: One minus the correlation between two observations' profiles.

text:
  Why did the loss ratio not count?: |
    An analyst clusters our {n} made-up brokers on two features: motor loss ratio, and premium in thousands. The
    groups come back as small, medium and large brokers. Good and bad risks are mixed together in each. What went wrong?

    The premiums differ by hundreds, and the loss ratios only by tens. Euclidean distance adds squared gaps in
    whatever units it is given, so premium decides nearly everything.

    {nearest}

    A clustering method sees only the dissimilarities. In choosing them, we say what alike means.

  Put the features on one scale: |
    Without scaling, the feature with the largest variance tends to dominate. Record premium in millions, and the loss
    ratio would take over instead. So a change of one feature's units can change the clusters, under K-means or any
    linkage.

    The usual cure is to standardise each feature: subtract its mean, and divide by its standard deviation $s_j$. The
    mean cancels in a difference, so centring alone changes no Euclidean distance. For two observations with values
    $a_j$ and $b_j$ on $p$ features, what remains is

    {scaled}

    Each gap is now counted in standard deviations. For our brokers, these are {s_motor:.1} for the loss ratio, and
    {s_premium:.0} for premium. Gaps of those two sizes count equally.

    {worked}

  Same size, or same shape?: |
    Now suppose that we want to group brokers by the kind of claims that they bring, whatever their volume. One
    observation's values, read across the features, are its **profile**. Here are three brokers' claim counts for four
    perils.

    {profiles}

    By Euclidean distance, A is {d_AC:.1} from C, and {d_AB:.1} from B. Small brokers go together, whatever their
    claims. But it is B that has the same pattern as A.

    **Correlation-based distance** compares shapes. Treat the features as though they were observations, and find the
    correlation of the two profiles. Subtract each profile's own mean from its values, to get deviations $u_j$ and
    $v_j$. Then

    {correlation}

    The dissimilarity is usually taken to be $1 - r$. It is 0 for matching shapes, 1 for uncorrelated ones, and 2 for
    opposite ones. By this measure, A is {c_AB:.2} from B, and {c_AC:.2} from C.

    Adding a constant to a profile, or multiplying it by a positive number, leaves $r$ unchanged. The measure needs
    at least three features to be useful. With two, the correlation can only be 1 or $-1$.

    {finish}

  Choosing a measure: |
    No measure is right for every purpose. Ask what should make two risks alike.

    - If the level matters, use Euclidean distance. If only the pattern matters, use correlation.
    - If the features have different units, standardise. If they share a unit, think first. Standardising can shrink
      the very feature that separates the groups, and magnify one that is only noise.
    - Standardising does not remove overlap. A feature that is included twice has its squared gap counted twice.

    Complete, single and average linkage need only a table of dissimilarities, so they work with any measure. K-means
    and centroid linkage take means of the features, and are built for Euclidean distance.

  Traps, and how the exam asks: |
    - Divide each gap by the standard deviation, and not by the variance.
    - With Euclidean distance, multiplying every feature by the same positive number changes the heights in a
      dendrogram, but not the order of the fusions.
    - The correlation is between two observations, across the features. It is not between two features.
    - Keep the sign of $r$. Opposite patterns are the farthest apart, not uncorrelated ones.

    Expect to find a nearest neighbour after scaling, or to say which measure suits a purpose.

formulas:
  scaled:
    caption: Euclidean distance between $a$ and $b$, after standardising
    maths: d = sqrt(sum(((a_j - b_j) / s_j)^2 for j in 1:p))
    where: $s_j$ is the standard deviation of feature $j$.
    problem: nearest-after-scaling
    equals: d_P
    with: {p: 2, a_j: "[x[1], y[1]][j]", b_j: "[x_0, y_0][j]", s_j: "[s_x, s_y][j]"}
  correlation:
    caption: Correlation of two observations' profiles
    maths: r = sum(u_j v_j) / sqrt(sum(u_j^2) sum(v_j^2))
    where: $u_j$ and $v_j$ are deviations from each profile's own mean. Correlation-based distance is $1 - r$.
    problem: correlation-dissimilarity
    equals: r
    with: {u_j: u, v_j: v}

examples:
  worked: {problem: nearest-after-scaling, seed: 1}
  finish: {problem: correlation-dissimilarity, seed: 1, parts: a, leave: 2}

figures:
  nearest:
    show: [raw, standardised]
    caption: >-
      A line joins each broker to its nearest neighbour. In raw units, lines stretch across very different loss ratios
      to find a similar premium. After standardising, both features count.
  profiles:
    show: by_peril
    caption: A and C are close in size, but opposite in shape. A and B rise and fall together.

exhibits:
  raw:
    plot:
      - segments: [motor, premium, "motor[raw_pick]", "premium[raw_pick]"]
      - points: [motor, premium]
    title: Raw units
    x: Motor loss ratio
    y: Premium, in thousands
  standardised:
    plot:
      - segments: [motor, premium, "motor[scaled_pick]", "premium[scaled_pick]"]
      - points: [motor, premium]
    title: Standardised
    x: Motor loss ratio
    y: Premium, in thousands
  by_peril:
    plot:
      - {line: ["1:4", A], name: A}
      - {line: ["1:4", B], name: B}
      - {line: ["1:4", C], name: C}
      - labels: ["1:4", "rep(-3, 4)", '["Fire", "Theft", "Water", "Wind"]']
      - extent: [0.6, 4.2, -8, 45]
    x: Peril
    y: Claims

given:
  motor: {file: brokers.csv, column: motor}
  premium: {file: brokers.csv, column: premium}
  A: [4, 12, 6, 14]
  B: [21, 42, 29, 44]
  C: [12, 6, 13, 5]

values:
  n: len(motor)
  s_motor: sd(motor)
  s_premium: sd(premium)
  raw_pick: "[order(row)[2] for row in dist(cbind(motor, premium))]"
  scaled_pick: "[order(row)[2] for row in dist(cbind(motor / s_motor, premium / s_premium))]"
  d_AB: sqrt(sum((A - B)^2))
  d_AC: sqrt(sum((A - C)^2))
  c_AB: 1 - cor(A, B)
  c_AC: 1 - cor(A, C)
