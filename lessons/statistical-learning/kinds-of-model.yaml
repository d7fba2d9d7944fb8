format: 1
lesson: kinds-of-model
title: Rigid models and flexible ones
skills: [learn.parametric-nonparametric, learn.flexibility-interpretability]
requires: [flexibility-curves]
minutes: 10
readings: [ISLR 2.1.2, ISLR 2.1.3]
practice:
  count-the-parameters: Assume a form, or let the data choose
  order-three-methods: What flexibility costs
  parametric-or-not: Assume a form, or let the data choose
  choosing-a-kind-of-model: What flexibility costs

terms:
  parameter: An unknown number in a model's formula, which is estimated from the data.
  parametric method: A method that assumes a form for the pattern, and then estimates a fixed set of parameters.
  non-parametric method: A method that assumes no fixed form for the pattern, and lets the data decide its shape.
  interpretability: How easily a person can see, from a fitted model, how each predictor is related to the response.

text:
  A formula, or a look at similar cases?: |
    You need an expected claim cost for every age of driver. You could choose a kind of formula, and tune it to
    the data. Or you could use no formula at all: for each age, average the past claims of the drivers nearest to
    that age. Which is wiser?

    Here are both, on our {n} made-up motor claims.

    {two_ways}

    The line is steady and takes one sentence to explain, but we chose the wrong shape. The averages found the
    bend without being told of it. But each rests on only {K} claims, so they jump about.

  Assume a form, or let the data choose: |
    A **parametric method** takes two steps.

    1. Assume a form for the true mean $f$, such as the line $f(x) = beta_0 + beta_1 x$.
    2. Use the training data to estimate the unknown numbers in it, here the coefficients $beta_0$ and $beta_1$.
       Each such number is a **parameter**.

    Finding a few numbers is far easier than finding a whole function, so a little data goes a long way. And once
    you have them, you can make a point prediction, which is a single best guess, without keeping the training data.

    The risk is the form. If it is right, the model is called correctly specified. If it is wrong, the model is
    biased, and no amount of data will cure that.

    Parametric does not mean straight, or normal. A regression on $x$, $x^2$ and $x^3$ is curved, but its form is
    fixed, with four parameters: a constant, and one for each power. More terms bring more flexibility, and more
    parameters. Logistic regression is parametric too. For a probability $p$, it assumes that
    $ln(p / (1 - p))$, the log odds, is linear in the predictors.

    A **non-parametric method** assumes no fixed form. Our averages are an example: $K$-nearest neighbours, or
    KNN, with $K = {K}$. It can follow many more shapes than a line. But whatever is not assumed must be learnt, so
    it usually needs more data. KNN must also keep the training data, to look up the neighbours.

    Such a method still has a setting for how smooth the fit is. It may be the number of neighbours, the size of a
    tree, or the penalty for wiggling that is charged to a bendable curve called a spline. A rougher fit is more
    likely to overfit.

    With $K = 1$, KNN passes through every training point, noise and all. With $K$ equal to the number of
    observations, it predicts one overall mean. So a larger $K$ is less flexible. Averaging also rounds off real
    peaks, so KNN has some bias of its own.

    {worked}

  What flexibility costs: |
    Now a regulator asks why one driver pays more than another. A model's **interpretability** is how easily you
    can see what each predictor does. It tends to fall as flexibility rises.

    Here are the main methods, roughly from the most rigid and readable to the most flexible and opaque. You need
    only their order for now.

    1. Subset selection and the lasso. These are linear regression with restrictions. The first keeps only some
       predictors. The second penalises large coefficients, and can set some to zero. Fewer predictors are
       easier to explain.
    2. Linear regression by least squares. Each predictor has one coefficient, and the effects add up.
    3. Generalized additive models, and single trees. In an additive model the effects still add up, but each may
       be a curve. A small tree is a short list of rules, which can let one predictor's effect depend on another.
       Cutting off branches, or pruning, makes it less flexible.
    4. Bagging and boosting. Bagging averages hundreds of trees, and boosting adds up many small ones in turn.
       They too can let one predictor's effect depend on another. But nobody can read hundreds of trees.

    For inference, then, a rigid model is often preferred. For prediction alone, use whatever has the lowest test
    error. That need not be the most flexible method. In a small sample, a slightly wrong formula can win, because
    it saves more variance than it adds in squared bias.

    {finish}

  Traps, and how the exam asks: |
    - Choosing $K$ does not make KNN parametric. It sets the smoothness, and gives no formula for $f$.
    - Either kind of method can overfit. A polynomial of high degree is parametric.
    - A fit through every training point has not removed the irreducible error. It has copied the old noise.
    - The lasso is less flexible than least squares, although you also choose how heavy its penalty is.

    Expect to sort methods into the two kinds, or to rank them by flexibility or by interpretability. Ask how many
    different shapes each could produce.

examples:
  worked: {problem: parametric-or-not, seed: 1}
  finish: {problem: parametric-or-not, seed: 2, leave: 1}

figures:
  two_ways:
    show: [by_formula, by_neighbours]
    caption: The line can only tilt, or move up and down. The averages go wherever the claims lead them.

exhibits:
  by_formula:
    plot:
      - points: [age, cost]
      - line: [age, straight]
    title: A straight line
    x: Driver's age
    y: Cost, in hundreds of dollars
  by_neighbours:
    plot:
      - points: [age, cost]
      - line: [ages, averages]
    title: Averages of nearby claims
    x: Driver's age
    y: Cost, in hundreds of dollars

given:
  age: {file: claims.csv, column: age}
  cost: {file: claims.csv, column: cost}
  K: 3

values:
  n: len(age)
  straight: mean(cost) + cor(age, cost) * sd(cost) / sd(age) * (age - mean(age))
  ages: sort(join(20, 80, age[1:n-1] + 1.49, age[1:n-1] + 1.51))
  averages: "[mean(cost[order(abs(age - a))[1:K]]) for a in ages]"
