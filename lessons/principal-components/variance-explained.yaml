format: 1
lesson: variance-explained
title: How many components to keep
skills: [pca.variance-explained, pca.scree]
requires: [component-directions, measuring-fit]
minutes: 11
readings: [ISLR 12.2.2, ISLR 12.2.3, ISLR 12.2.4, ISLR 12.5.1]
practice:
  scree-elbow: Deciding where to stop
  share-from-deviations: Each component's share
  scree-cumulative-plot: Deciding where to stop
  scree-threshold: Deciding where to stop
  pca-share-from-scores: Each component's share
  scree-which-plot: Deciding where to stop
  pca-two-variables: Each component's share
  prcomp-summary: Deciding where to stop
  pca-approximation-error: What is lost
  data-territory-components: Deciding where to stop

terms:
  scree plot: A plot of each principal component's variance, or its share of the total, against its number.
  proportion of variance explained: A principal component's variance, divided by the total variance of the features.
  elbow: The bend in a scree plot, after which each further component adds little.

text:
  Five columns, or two?: |
    An insurer has made-up loss ratios for {n} regions in five lines of business: car, van, farm, shop and home.
    The board wants one chart. If we keep only the first two principal components, how much of the story is lost?

    The components share out the features' total variance, largest first. So standardise the five columns, find the
    components, and plot the share that each one takes. This is a **scree plot**, named after the rubble at the
    foot of a cliff.

    {scree}

    Two components hold {kept_two:.0%} of the variance. One chart of their scores will show most of the ways in
    which the regions differ.

  Each component's share: |
    Write $V_m$ for the variance of the scores on component $m$, and $s_j^2$ for the variance of feature $j$, out
    of $p$ features. The component's **proportion of variance explained** is

    {pve}

    The denominator is the total variance. It also equals the sum of all the $V_m$, since turning the axes loses
    nothing. If the features are standardised, each has variance 1, and the total is $p$. Our PC1 has variance
    {V[1]:.2} out of 5, so it explains {share[1]:.0%}.

    A question may use matrix names. The $V_m$ are called the eigenvalues of the features' covariance matrix, and the
    loading vectors are its eigenvectors. You need not find them by hand.

    You can find $V_m$ from the $n$ scores $z_im$. The features are centred, so the scores add up to 0, and there
    is no mean to subtract:

    {from_scores}

    R's function for principal components, `prcomp()`, divides by $n - 1$, as here, and ISLR divides by $n$. The
    proportion is the same, provided that you use one divisor for both the scores and the features.

    Or find it from the loadings, by the rule for the variance of a sum. Take two features with loadings $phi_1$
    and $phi_2$ and correlation $r$. Their covariance is $r s_1 s_2$, so the component's variance is

    {from_loadings}

    {worked}

  Deciding where to stop: |
    There is no single right number of components, so the choice is subjective. Two rules of thumb are common.

    - Look for the **elbow**, where the scree plot stops dropping steeply and levels off. Keep the components that
      stand above the flat tail. For our regions, that is two.
    - Set a target, such as 90%. Add up the proportions from the left, and keep the fewest components whose running
      total, the cumulative proportion, reaches it.

    If the components will be predictors in a regression, cross-validation can choose the number instead.

    How steep the plot is depends on how much the features overlap.

    {overlap}

    In R, `prcomp()` centres the features, and standardises them only when given `scale. = TRUE`, which ISLR
    shortens to `scale = TRUE`. Its summary holds these three rows, shown here for our first three components:

    {summary}

    The top row is the square root of $V_m$, so square it before you take shares. If some cells are hidden, find a
    component whose variance and proportion you know. Dividing one by the other gives the total variance.

    {finish}

  What is lost: |
    Scores and loadings can rebuild the data. With only the first $M$ components, the centred value $x_ij$ of
    feature $j$ in observation $i$ is approximated by

    {rebuild}

    Here $phi_jm$ is the loading of feature $j$ on component $m$. With every component, it is exact. With fewer, no
    other $M$ directions give a smaller total squared error.

    Add the squared errors over all observations and features, and call the total $RSS_M$. With no components,
    every estimate is 0, and the total is $TSS$, the sum of all the $x_ij^2$. Each component that you add takes the
    sum of its squared scores off the error. So the cumulative proportion works just like $R^2$:

    {cumulative}

    With ISLR's divisor $n$, component $m$ takes $n V_m$ off the error, and standardised data have $TSS = n p$.

  Traps, and how the exam asks: |
    - Shares are of variance, and never of standard deviation.
    - The total is $p$ only for standardised features. It never includes a covariance.
    - A component's own proportion never rises from one component to the next, while the cumulative proportion
      rises to 1. Check which is plotted or asked for.
    - The first point of the flat tail belongs to the tail. Our plot levels off at PC3, and we keep two.

    Expect a scree plot to read, or a summary with gaps to fill. Turn everything into variances first.

formulas:
  pve:
    caption: Proportion of variance explained by component $m$
    maths: PVE_m = V_m / sum(s_j^2 for j in 1:p)
    where: $V_m$ is the variance of its scores, and $s_j^2$ that of feature $j$.
    problem: pca-share-from-scores
    equals: PVE
    with: {V_m: V1, s_j^2: "v[j]", p: len(v)}
  from_scores:
    caption: Variance of component $m$, from its scores
    maths: V_m = sum(z_im^2 for i in 1:n) / (n - 1)
    where: ISLR divides by $n$, for the features too.
    problem: pca-share-from-scores
    equals: V1
    with: {z_im: "join(z, z_U)[i]"}
  from_loadings:
    caption: Variance of a component of two features, from its loadings
    maths: V = phi_1^2 s_1^2 + phi_2^2 s_2^2 + 2 phi_1 phi_2 r s_1 s_2
    problem: pca-two-variables
    equals: V1
    with: {phi_1: phi1, phi_2: phi2, s_1: s1, s_2: s2}
  rebuild:
    caption: A centred value, approximated by $M$ components
    maths: hat(x)_ij = sum(z_im phi_jm for m in 1:M)
    with: {z_im: "scores[m]", phi_jm: "loadings[m]"}
  cumulative:
    caption: Share of variance in the first $M$ components, from their error
    maths: '"cumulative PVE" = 1 - RSS_M / TSS'
    where: $RSS_M$ is the squared error of approximating the centred data by $M$ components.
    problem: pca-approximation-error
    equals: C2
    with: {RSS_M: RSS_2}

examples:
  worked: {problem: pca-share-from-scores, seed: 1, parts: b}
  finish: {problem: prcomp-summary, seed: 1, parts: a, leave: 2}

figures:
  scree:
    show: shares
    caption: The first two components stand well above the other three.
  overlap:
    show: equal_shares
    controls:
      r: {label: Correlation, from: 0, to: 0.9, by: 0.1}
    states: [{r: 0.8}, {r: 0}]
    caption:
      - Five standardised features, where every pair has correlation {r}.
      - {when: r = 0, text: "Nothing overlaps, so all the components are equal and there is no elbow."}
      - {when: r > 0, text: "PC1 picks up what they have in common, and explains {equal[1]:.0%} of the variance."}

exhibits:
  shares:
    plot:
      - line: ["1:5", share]
      - points: ["1:5", share]
      - extent: [1, 5, 0, 0.6]
    x: Component
    y: Share of the total variance
  equal_shares:
    plot:
      - line: ["1:5", equal]
      - points: ["1:5", equal]
      - extent: [1, 5, 0, 1]
    x: Component
    y: Share of the total variance
  summary:
    cells:
      - [Row, PC1, PC2, PC3]
      - [Standard deviation, "{root[1]:.3}", "{root[2]:.3}", "{root[3]:.3}"]
      - [Proportion of Variance, "{share[1]:.3}", "{share[2]:.3}", "{share[3]:.3}"]
      - [Cumulative Proportion, "{running[1]:.3}", "{running[2]:.3}", "{running[3]:.3}"]

given:
  car: {file: regions.csv, column: car}
  van: {file: regions.csv, column: van}
  farm: {file: regions.csv, column: farm}
  shop: {file: regions.csv, column: shop}
  home: {file: regions.csv, column: home}
  r: 0.8

values:
  n: len(car)
  X: "[(line - mean(line)) / sd(line) for line in [car, van, farm, shop, home]]'"
  V: eigenvalues(X' @ X / (n - 1))
  root: sqrt(V)
  share: V / sum(V)
  running: cumsum(share)
  kept_two: running[2]
  equal: eigenvalues(r + (1 - r) * identity(5)) / 5
