format: 1
lesson: variable-importance
title: Seeing inside an ensemble
skills: [ensemble.importance]
requires: [boosting, out-of-bag-error]
minutes: 12
readings: [ISLR 8.2.1, ISLR 8.3.3, ISLR 8.3.4]
practice:
  forest-settings-facts: Which predictors matter?
  importance-from-splits: Which predictors matter?
  importance-shuffle-bars: Which predictors matter?
  importance-facts: Traps, and how the exam asks
  partial-dependence-counts: How does a predictor act?
  partial-dependence-plots: When the plots tell the whole story

terms:
  variable importance: >-
    A score for how much an ensemble relies on a predictor, such as the total fall in RSS from its splits, averaged
    over the trees.
  permutation importance: The rise in a fitted model's error when one predictor's values are shuffled among the rows.
  partial dependence: The average prediction when one predictor is set to a given value in every training row.

text:
  What drives the price?: |
    A regulator asks which rating factors drive your prices, and in which direction. With one tree you could show
    the diagram. An ensemble has too many trees to read.

    Two summaries take the diagram's place. One ranks the predictors by how much work they do. The other traces how
    the prediction moves as one predictor changes.

    Here is the first, for {B} boosted stumps fitted to the claim costs of our {n} made-up drivers. This time a stump
    may split on age, mileage or the car's age.

    {ranking}

  Which predictors matter?: |
    There are two ways to measure **variable importance**. The first gives each predictor credit for its splits.

    1. For each split, find the fall in RSS: the node's RSS less that of both children. For classes, replace each
       node's RSS by its Gini index times its number of observations. (ISLR's text uses the Gini index, though its
       section on R names the deviance.)
    2. In each tree, add the falls from all the splits on the predictor, at any depth.
    3. Average over all the trees. A tree that never uses the predictor counts as 0.

    If the splits on predictor $j$ lower the RSS of tree $b$ by $Delta_jb$ in all, and there are $B$ trees, its
    importance is

    {importance}

    Charts often rescale the scores so that the largest is 100. A score of half that then means half the leader's
    importance. It says nothing about how good the model is.

    {worked}

    The second way is **permutation importance**. Shuffle one predictor's values among the rows, which breaks its link
    with the response. Score the same trees again, without refitting. A forest or a bagged model scores them on their
    out-of-bag observations. The rise in error shows how much the model relied on that predictor.

    On a rescaled chart, the bars are in proportion to these rises. So one known rise converts every bar. Add the
    original error to a rise, to get the error after shuffling.

    For a regression forest, R calls the split measure `IncNodePurity`, and a scaled form of the shuffling measure
    `%IncMSE`. For boosting, `gbm` scales the split measure to add to 100, and calls it relative influence.

  How does a predictor act?: |
    Importance has no sign. It does not say whether older drivers cost more or less. For that, use
    **partial dependence**.

    1. Choose a value $x$ for the predictor, such as one age.
    2. Give that value to every training row. Let row $i$ keep its other predictors, $z_i$.
    3. Predict all $n$ rows with the model $hat(f)$, and average.
    4. Repeat for other values of $x$, and plot the averages.

    {dependence}

    {effects}

    The mix of the other predictors is the same at every $x$: that of the whole training set. If the only other
    predictor is area, weight each area's prediction by its share of all the policies, whatever their ages.

    This is not the prediction for an average driver. Trees are not linear, so the mean of the predictions need not be
    the prediction at the means.

    Some plots are centred, by taking the mean prediction off every point. Ours are drawn without centring.

    {finish}

  When the plots tell the whole story: |
    Boosted stumps are additive. With two predictors, the prediction is the mean prediction $bar(f)$, plus an effect
    of $x_1$, plus an effect of $x_2$. Each effect averages zero over the training rows.

    So each plot shows $bar(f)$ plus its own predictor's effect. A change in that predictor moves every driver's
    prediction just as it moves the plot.

    Adding the two plots counts $bar(f)$ twice, so take it off once:

    {additive}

    This is for plots that are not centred. If both are centred, add the two and then add $bar(f)$. With deeper trees
    the predictors can interact, and then their separate plots do not fix a prediction.

  Traps, and how the exam asks: |
    - Split importance is measured on the training data, so even pure noise can score above zero. It favours
      predictors with many possible cuts, which have more chances to be lucky.
    - Changing a predictor's units leaves its splits, and so its importance, alone.
    - Two highly correlated predictors share the credit, so each can look weak.
    - Important does not mean causal. A proxy for the real cause can top the chart.
    - A flat partial dependence plot can hide an interaction, where a rise for one group cancels a fall for another.
    - With correlated predictors, partial dependence invents unlikely rows, such as a teenager with decades of
      driving.

    Expect a chart to read, a few small trees to score, or statements about what each summary can show.

formulas:
  importance:
    caption: Importance of predictor $j$, by its splits
    maths: I_j = sum(Delta_jb for b in 1:B) / B
    where: $Delta_jb$ is the total fall in RSS, or in the Gini index, from tree $b$'s splits on predictor $j$.
    problem: importance-from-splits
    equals: I_1
    with: {Delta_jb: "[root_1, lower_2][b]", B: "2"}
  dependence:
    caption: Partial dependence on one predictor, at the value $x$
    maths: PD(x) = sum(hat(f)(x, z_i) for i in 1:n) / n
    where: $z_i$ holds the other predictors of training row $i$.
    problem: partial-dependence-counts
    equals: PD_Y
    with: {"hat(f)(x, z_i)": "if(i <= n_YU + n_OU, U_Y, R_Y)", n: n_YU + n_YR + n_OU + n_OR}
  additive:
    caption: Prediction of boosted stumps with two predictors, from their plots
    maths: hat(f)(x_1, x_2) = PD_1(x_1) + PD_2(x_2) - bar(f)
    where: The partial dependences are not centred, and $bar(f)$ is the mean prediction.
    problem: partial-dependence-plots
    equals: f_hat
    with: {PD_1(x_1): A_i, PD_2(x_2): M_j}

examples:
  worked: {problem: importance-from-splits, seed: 1, parts: a}
  finish: {problem: partial-dependence-counts, seed: 2, parts: a, leave: 1}

figures:
  ranking:
    show: chart
    caption: >-
      Age does the most to improve the fit. Mileage does {relative[2]:.0}% as much, and no stump uses the car's age.
  effects:
    show: [by_age, by_mileage]
    caption: Partial dependence for our stumps. Predicted cost is high at both ends of age, and rises with mileage.

exhibits:
  chart:
    plot:
      - bars: [names, relative]
    x: Importance, with the largest as 100
    y: Predictor
  by_age:
    plot:
      - line: [ages, age_curve]
      - extent: [18, 76, 20, 55]
    x: Age
    y: Average prediction, in tens
  by_mileage:
    plot:
      - line: [mileages, mileage_curve]
      - extent: [4, 24, 20, 55]
    x: Mileage, in thousands
    y: Average prediction, in tens

given:
  age: {file: drivers.csv, column: age}
  mileage: {file: drivers.csv, column: mileage}
  car_age: {file: drivers.csv, column: car_age}
  y: {file: drivers.csv, column: cost}
  names: [Age, Mileage, Car's age]
  rate: 0.4

values:
  n: len(y)
  X: "[age, mileage, car_age]"
  options: "[len(unique(x)) - 1 for x in X]"
  uses: join(rep(1, options[1]), rep(2, options[2]), rep(3, options[3]))
  tops: join(unique(age)[1:options[1]], unique(mileage)[1:options[2]], unique(car_age)[1:options[3]])
  sides: "[X[uses[k]] <= tops[k] for k in 1:len(uses)]"
  # One row for each split, centred and of length 1, so that (Z @ r)^2 is each split's fall in RSS.
  Z: "[(left - mean(left)) / sqrt(sum(left) * (1 - mean(left))) for left in sides]"
  r0: y - mean(y)
  r1: r0 - rate * (Z @ r0)[argmax(abs(Z @ r0))] * Z[argmax(abs(Z @ r0))]
  r2: r1 - rate * (Z @ r1)[argmax(abs(Z @ r1))] * Z[argmax(abs(Z @ r1))]
  r3: r2 - rate * (Z @ r2)[argmax(abs(Z @ r2))] * Z[argmax(abs(Z @ r2))]
  r4: r3 - rate * (Z @ r3)[argmax(abs(Z @ r3))] * Z[argmax(abs(Z @ r3))]
  r5: r4 - rate * (Z @ r4)[argmax(abs(Z @ r4))] * Z[argmax(abs(Z @ r4))]
  r6: r5 - rate * (Z @ r5)[argmax(abs(Z @ r5))] * Z[argmax(abs(Z @ r5))]
  r7: r6 - rate * (Z @ r6)[argmax(abs(Z @ r6))] * Z[argmax(abs(Z @ r6))]
  r8: r7 - rate * (Z @ r7)[argmax(abs(Z @ r7))] * Z[argmax(abs(Z @ r7))]
  r9: r8 - rate * (Z @ r8)[argmax(abs(Z @ r8))] * Z[argmax(abs(Z @ r8))]
  r10: r9 - rate * (Z @ r9)[argmax(abs(Z @ r9))] * Z[argmax(abs(Z @ r9))]
  r11: r10 - rate * (Z @ r10)[argmax(abs(Z @ r10))] * Z[argmax(abs(Z @ r10))]
  residuals: "[r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11]"
  B: len(residuals)
  chosen: "[argmax(abs(Z @ r)) for r in residuals]"
  sizes: "[Z[chosen[b]] @ residuals[b] for b in 1:B]"
  falls: "[sum(sizes^2 * (uses[chosen] = j)) for j in 1:3]"
  relative: 100 * falls / max(falls)
  # The model is additive, so the partial dependence at each row's value needs only that predictor's stumps.
  dependences: "[mean(y) + rate * (sizes * (uses[chosen] = j)) @ Z[chosen] for j in 1:2]"
  ages: seq(18.1, 76, 0.75)
  mileages: seq(4.1, 24, 0.25)
  age_curve: "[dependences[1][argmin(abs(age - a))] for a in ages]"
  mileage_curve: "[dependences[2][argmin(abs(mileage - m))] for m in mileages]"
