format: 1
lesson: k-means
title: K-means clustering
skills: [cluster.kmeans-step, cluster.within-variation]
requires: [classifying-by-neighbours, measuring-fit]
minutes: 12
readings: [ISLR 12.4.1, ISLR 12.5.3]
practice:
  kmeans-centroid-shift: Two moves, repeated
  kmeans-variation-points: What makes a clustering good
  kmeans-random-start: Two moves, repeated
  kmeans-step: Two moves, repeated
  within-variation-pairs: What makes a clustering good
  kmeans-algorithm-facts: Why it stops, and where
  kmeans-to-convergence: Two moves, repeated

terms:
  cluster: A group of observations that are similar to one another in their features.
  K-means: A method that splits observations into K clusters, by repeatedly sending each to the nearest centroid.
  centroid: The centre of a cluster, made of the mean of each feature over its members.
  within-cluster variation: >-
    A cluster's squared distances over all ordered pairs of its members, added up and divided by its size.
  within-cluster sum of squares: The sum of the squared distances of observations from their own clusters' centroids.
  between-cluster sum of squares: The total sum of squares about the overall mean, less the within-cluster part.
  local optimum: A solution that an algorithm's own moves cannot improve, though a better one may exist.

text:
  Which brokers belong together?: |
    An insurer has made-up motor and home loss ratios for {n} brokers. It wants three review teams, each looking
    after brokers that are alike. How should it divide them?

    There is no response, and no right answer to learn from. This is unsupervised learning. We look for groups of
    similar observations, and call each group a **cluster**. Clustering customers is called market segmentation.

    **K-means** finds $K$ clusters, where we choose $K$. It deals the brokers out at random, and finds the centre of
    each group. Then every broker moves to the nearest centre, and the centres are found again.

    {rounds}

  Two moves, repeated: |
    A cluster's centre is its **centroid**, the mean of each feature over its members. It need not be one of the
    observations. Number the members of cluster $k$ from 1 to $n_k$, and write $x_ij$ for feature $j$ of member $i$:

    {centroid}

    1. Give each observation a cluster number from 1 to $K$, at random.
    2. Find each cluster's centroid.
    3. Reassign every observation to its nearest centroid, by Euclidean distance. Hold the centroids still until all
       have been reassigned.
    4. Repeat steps 2 and 3, which make one round, until no observation changes cluster.

    {worked}

    ISLR starts from a random assignment, as here. The first centroids then tend to lie near the overall mean, and
    the clusters' numbers mean nothing. If a question gives starting centres instead, begin at step 3.
    With one feature and two clusters, there is a shortcut: split the observations at the midpoint of the centres.

  What makes a clustering good: |
    A good cluster is tight. Write $d_il$ for the Euclidean distance between members $i$ and $l$ of cluster $C_k$.
    Its **within-cluster variation** is

    {pairs}

    The sum is over ordered pairs, so each pair counts twice. ISLR writes the size $n_k$ as $abs(C_k)$. The objective
    of K-means, which it tries to minimise, is the total of $W(C_k)$ over all $K$ clusters.

    There is a quicker form. Write each difference $x_ij - x_lj$ as the gap between two deviations from the
    centroid. Square and add. The cross products vanish, since deviations add up to 0, and each squared deviation
    appears $2 n_k$ times. So, with $p$ features,

    {about_centroid}

    Leave off the 2 and add over the clusters, and you have the **within-cluster sum of squares**, $WSS$. It is half
    of the objective, so the two rank clusterings alike. Our final clusters have $WSS = {best:.1}$, and an objective of
    {objective:.1}.

    {finish}

    The total sum of squares, $TSS$, adds the squared distances from the overall mean. It does not depend on the
    clusters. The part that is not within them is the **between-cluster sum of squares**, $TSS - WSS$. So making the
    clusters tight also pushes them apart.

  Why it stops, and where: |
    Step 2 cannot raise $WSS$, because a mean minimises the sum of squared distances. Step 3 cannot raise it,
    because an observation moves only to a nearer centroid.

    Let an observation that is tied stay where it is. Then every change lowers $WSS$, so no assignment can come round
    again. There are $K^n$ ways to label $n$ observations: too many to try, but finite. So the algorithm must stop.

    But it may stop too soon. Here is where a different random start ends.

    {stuck}

    This is a **local optimum**: neither move improves it, yet it is not the best of all, the global optimum. So run
    K-means from many random starts, and keep the result with the lowest $WSS$. R's `kmeans` calls the number of
    starts `nstart`, and $WSS$ `tot.withinss`.

  Traps, and how the exam asks: |
    - Check whether a question wants the within-cluster variation, or the sum of squares about the centroid. The first
      is twice the second.
    - Divide by the number of members, and not by the number of pairs.
    - Only the total must fall. One cluster's own sum can rise, and an observation can return to a cluster that it left.
    - Clusters need not be of equal size.
    - A centroid is a mean, so one extreme observation can drag it a long way.

    Expect to carry out a round, or to find the objective. Compare squared distances, and skip the square roots.

formulas:
  centroid:
    caption: Feature $j$ of the centroid of cluster $k$
    maths: bar(x)_kj = sum(x_ij for i in 1:n_k) / n_k
    where: The cluster's members are numbered from 1 to $n_k$.
    problem: kmeans-step
    equals: x_new
    with: {n_k: sum(nearest = 1), x_ij: "x[nearest = 1][i]"}
  pairs:
    caption: Within-cluster variation, from the distances between members
    maths: W(C_k) = sum(sum(d_il^2 for l in 1:n_k) for i in 1:n_k) / n_k
    where: $d_il$ is the Euclidean distance between members $i$ and $l$. K-means minimises the total over the clusters.
    problem: within-variation-pairs
    equals: W1
    with: {n_k: 4, d_il: "sqrt(D[i, l])"}
  about_centroid:
    caption: Within-cluster variation, from the centroid
    maths: W(C_k) = 2 sum(sum((x_ij - bar(x)_kj)^2 for j in 1:p) for i in 1:n_k)
    with: {x_ij: "members[i, j]", bar(x)_kj: "centre[j]"}

examples:
  worked: {problem: kmeans-step, seed: 1, parts: a}
  finish: {problem: within-variation-pairs, seed: 1, parts: a, leave: 2}

figures:
  rounds:
    show: map
    controls:
      move: {label: Move, from: 1, to: 5, by: 1}
    states: [{move: 1}, {move: 2}, {move: 3}, {move: 5}]
    caption:
      - {when: move = 1, text: "Move 1: a random deal. A line joins each broker to its group's ringed centre."}
      - {when: move = 2, text: "Move 2: the centres stay put, and each broker goes to the nearest."}
      - {when: move = 3, text: "Move 3: each centre goes to the middle of its new group."}
      - {when: move = 4, text: "Move 4: each broker again goes to the nearest centre."}
      - {when: move = 5, text: "Move 5: one more broker has switched, and the centres follow. Now nothing changes."}
      - The squared lengths of the lines add up to {now:,.0}.
  stuck:
    show: poor_map
    caption: >-
      Every broker is already with its nearest centroid, so K-means stops. But $WSS$ is {poor:,.0}, against {best:.0}
      from the first start.

exhibits:
  map:
    plot:
      - segments: [x, y, "own[1]", "own[2]"]
      - points: [x, y]
      - highlight: ["centres'[1]", "centres'[2]"]
      - extent: [42, 92, 43, 86]
    x: Motor loss ratio
    y: Home loss ratio
  poor_map:
    plot:
      - segments: [x, y, "poor_centres[poor_groups]'[1]", "poor_centres[poor_groups]'[2]"]
      - points: [x, y]
      - highlight: ["poor_centres'[1]", "poor_centres'[2]"]
      - extent: [42, 92, 43, 86]
    x: Motor loss ratio
    y: Home loss ratio

given:
  x: {file: brokers.csv, column: motor}
  y: {file: brokers.csv, column: home}
  start: [1, 3, 2, 2, 3, 1, 3, 2, 3, 1, 2, 2]
  poor_start: [2, 2, 1, 3, 2, 1, 1, 3, 3, 3, 2, 2]
  move: 1

values:
  n: len(x)
  X: cbind(x, y)
  centres_1: "[[mean(x[start = k]), mean(y[start = k])] for k in 1:3]"
  groups_1: "[argmin(rowsums((centres_1 - row)^2)) for row in X]"
  centres_2: "[[mean(x[groups_1 = k]), mean(y[groups_1 = k])] for k in 1:3]"
  groups_2: "[argmin(rowsums((centres_2 - row)^2)) for row in X]"
  centres_3: "[[mean(x[groups_2 = k]), mean(y[groups_2 = k])] for k in 1:3]"
  best: sum((X - centres_3[groups_2])^2)
  objective: 2 * round(best, 1)
  groups: if(move = 1, start, move <= 3, groups_1, groups_2)
  centres: if(move <= 2, centres_1, move <= 4, centres_2, centres_3)
  own: centres[groups]'
  now: sum((X - own')^2)
  poor_first: "[[mean(x[poor_start = k]), mean(y[poor_start = k])] for k in 1:3]"
  poor_groups: "[argmin(rowsums((poor_first - row)^2)) for row in X]"
  poor_centres: "[[mean(x[poor_groups = k]), mean(y[poor_groups = k])] for k in 1:3]"
  poor: sum((X - poor_centres[poor_groups])^2)
