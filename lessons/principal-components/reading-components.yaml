format: 1
lesson: reading-components
title: Reading loadings and biplots
skills: [pca.interpret]
requires: [variance-explained]
minutes: 10
readings: [ISLR 12.2.1, ISLR 12.2.2, ISLR 12.5.1]
practice:
  scree-and-biplot-facts: Scores and loadings on one chart
  pca-loading-profile: From scores back to features
  value-from-scores: From scores back to features
  biplot-ranking: Scores and loadings on one chart
  explain-a-component: What does a component mean?

terms:
  biplot: A plot of two principal components, with observations as points at their scores and features as arrows.

text:
  What does a component mean?: |
    An insurer has made-up loss ratios for {n} regions in five lines of business. You have standardised them, and
    found that two principal components hold {kept:.0%} of the variance. A manager asks: "Region {who} scores high
    on the second one. What does that mean?"

    A component comes with no name. You give it one by reading its loadings, the weights that it puts on the
    features.

    {weights}

    PC1 gives every line a weight of the same sign, so it is a kind of average. It measures how bad a region's
    losses are overall.

    PC2 has weights of both signs, so it is a contrast. It sets cars and vans against shops and homes. Farm has a
    loading near zero, and plays almost no part. So a high score means that vehicles are doing badly, compared
    with buildings.

    The method is always the same. Set aside the loadings near zero, group the rest by sign, and ask what each
    group has in common.

  From scores back to features: |
    Recall that scores and loadings rebuild the data. Say that a region has scores $z_1$ and $z_2$, and a feature
    has loadings $phi_1$ and $phi_2$. The region's standardised value of that feature is about

    $$hat(x) = z_1 phi_1 + z_2 phi_2$$

    Each further component would add one more product. A positive result means above average, and a negative one
    means below, in standard deviations. For the original units, multiply by the feature's standard deviation and
    add its mean.

    Region {who} scores {z1_who:.1} on PC1 and {z2_who:.1} on PC2. Here is what those two numbers say about it,
    beside its real standardised values.

    {profile}

    If only one score is far from zero, you need only look at signs. Features whose loadings share the score's sign are
    above average. Those with the opposite sign are below.

    Software may reverse a whole loading vector. It then reverses the scores too, so every product stays the same.
    That is why you must read the two together.

    In R, the loadings are in the part of `prcomp()` that is called `rotation`, with one column for each component.

    {worked}

  Scores and loadings on one chart: |
    A **biplot** shows all of this at once. PC1 runs across, and PC2 runs up. Each observation is a point, at its
    two scores. Each feature is an arrow from the origin to its two loadings, usually magnified so that it can be
    seen.

    {biplot}

    To compare regions on one feature:

    1. Extend that feature's arrow both ways, to make an axis.
    2. Slide each point onto the axis at right angles. This is called projecting it.
    3. Points that land furthest along the arrow have the highest values. Those that land behind the origin are
       below average.

    This is $z_1 phi_1 + z_2 phi_2$ done by eye, since that sum is proportional to a point's position along the
    arrow. If two points are too close to call, read off their scores and work it out.

    The arrows are also a rough guide to how the features move together. Arrows that point much the same way suggest
    a strong positive correlation, and opposite arrows a negative one. Arrows near a right angle suggest a weak one.
    In our data, car and van have correlation {r_van:.2}, but car and shop only {r_shop:.2}.

    {finish}

  Traps, and how the exam asks: |
    - A high score need not mean high values. With negative loadings, it means low ones.
    - The highest value belongs to the point furthest along the arrow, which may not be the one nearest its tip.
    - Use both components, unless the arrow lies along one axis.
    - A point near the origin is about average on these two components. It could still be unusual on the others.
    - A biplot is only as good as the share of variance that its two components explain.

    Expect a table of loadings and a choice of descriptions, or a biplot with statements about which observation
    is highest and which features are correlated.

examples:
  worked: {problem: pca-loading-profile, seed: 1}
  finish: {problem: biplot-ranking, seed: 1, leave: 2}

figures:
  weights:
    show: [first, second]
    caption: On PC1 all five lines pull the same way. On PC2, vehicles and buildings pull in opposite ways.
  biplot:
    show: both
    caption: >-
      The arrows are magnified {zoom} times. Region {who}, which is ringed, lies opposite the home arrow, so its
      home loss ratio is well below average.

exhibits:
  first:
    plot:
      - bars: [names, phi1]
      - extent: [-0.7, 0.7, 1, 5]
    x: Loading on PC1
  second:
    plot:
      - bars: [names, phi2]
      - extent: [-0.7, 0.7, 1, 5]
    x: Loading on PC2
  profile:
    table: {Line: names, From two scores: "round(rebuilt, 1)", Real: "round(X[pick], 1)"}
  both:
    plot:
      - hline: 0
      - vline: 0
      - points: [z1, z2]
      - arrows: [zoom * phi1, zoom * phi2, names]
      - highlight: [z1_who, z2_who]
      - extent: [-3.5, 3.5, -3.3, 3.3]
    x: PC1
    y: PC2

given:
  car: {file: regions.csv, column: car}
  van: {file: regions.csv, column: van}
  farm: {file: regions.csv, column: farm}
  shop: {file: regions.csv, column: shop}
  home: {file: regions.csv, column: home}
  names: [Car, Van, Farm, Shop, Home]
  regions: [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P]
  zoom: 4

values:
  n: len(car)
  X: "[(line - mean(line)) / sd(line) for line in [car, van, farm, shop, home]]'"
  R: X' @ X / (n - 1)
  kept: sum(eigenvalues(R)[1:2]) / 5
  directions: eigenvectors(R)'
  phi1: directions[1] * sign(directions[1, 1])
  phi2: directions[2] * sign(directions[2, 1])
  z1: X @ phi1
  z2: X @ phi2
  pick: argmax(z2 - z1)
  who: regions[pick]
  z1_who: z1[pick]
  z2_who: z2[pick]
  rebuilt: z1_who * phi1 + z2_who * phi2
  r_van: cor(car, van)
  r_shop: cor(car, shop)
