format: 1
lesson: training-and-test-error
title: Training error and test error
skills: [learn.mse]
requires: [learning-from-data]
minutes: 9
readings: [ISLR 2.2.1]
practice:
  three-claims-mse: One score, on two sets of data
  holdout-line-mse: One score, on two sets of data
  missing-test-claim: One score, on two sets of data
  blend-test-mse: Scoring a blend of two models

terms:
  fitted value: A model's prediction for one of the observations to which it was fitted.
  sum of squared errors: The total of the squared differences between the responses and their predictions.
  mean squared error: The average of the squared errors of a set of predictions or estimates.
  training error: A model's error on the observations to which it was fitted.
  test set: Observations that are kept out of the fitting, and used only to score the model.
  test error: A model's error on observations that played no part in fitting it.
  overfitting: Following the noise in the training data so closely that a simpler model would predict better.

text:
  Which model would you trust?: |
    Two colleagues each offer you a model of claim cost by driver's age. Both used the same {n} made-up motor
    claims. One drew a smooth curve. The other drew a wiggly one, and points out that it passes closer to the
    claims. Which should you use?

    {old}

    Think of revising from one past paper. If you learn its answers by heart, you will score well on that paper,
    and that says little about the real exam. A fair trial needs questions that you have not seen.

    So wait for {n} new claims, and leave both curves as they are.

    {new}

    Now the smooth curve does better. The wiggles were chasing the luck in the old claims, and the new claims
    have different luck.

  One score, on two sets of data: |
    To compare models we need to turn "close" into a number. Number the observations from 1 to $n$. Observation
    $i$ has predictor $x_i$ and response $y_i$, and the model predicts $hat(y)_i = hat(f)(x_i)$. For a training
    observation, that prediction is called its **fitted value**.

    1. Find each error, $y_i - hat(y)_i$: actual less predicted.
    2. Square the errors, so that misses above and below cannot cancel.
    3. Add the squares. This is the **sum of squared errors**, SSE.
    4. Divide by $n$. This is the **mean squared error**, MSE.

    {mse}

    The sum runs over $i$ from 1 to $n$, a range that plain text writes as `1:n`.

    Worked out on the training data, it is the **training error**, or training MSE. Observations that were held
    out of the fitting form a **test set**. The same score on them is the **test error**, or test MSE. We write
    $x_0$ and $y_0$ for a test observation.

    {scores}

    The wiggly curve wins on training error and loses on test error. That is **overfitting**: it has learnt the
    noise as well as the pattern. Test error is the one that matters, since we already know what the old claims cost.

    Training error tends to be the lower of the two, because the model was chosen to make it small. The usual way
    to fit a line, called least squares, picks the very line with the lowest training MSE. "Regressing $y$ on
    $x$" means fitting that line. You will learn to find it soon. For now it is given.

    First, here is the score for a few predictions that are ready made.

    {worked}

    Now score a line on its test set. The errors are found for you.

    {finish}

  Scoring a blend of two models: |
    Insurers often average two models. Say that model A predicts $a_i$ and model B predicts $b_i$, with errors
    $u_i = y_i - a_i$ and $v_i = y_i - b_i$. A blend puts weight $w$ on A and $1 - w$ on B.

    The blend's error is $w u_i + (1 - w) v_i$. Square that, and add over the observations:

    $$SSE = w^2 SSE_A + (1 - w)^2 SSE_B + 2 w (1 - w) C$$

    Here $SSE_A$ and $SSE_B$ are the two models' own sums, and $C = sum(u_i v_i)$. It is like the variance of a
    sum in Exam P, with $C$ in the place of the covariance.

    You may be told how far the models disagree, instead of $C$. Since $a_i - b_i = v_i - u_i$, squaring and
    adding gives an equation to solve for $C$:

    $$sum((a_i - b_i)^2) = SSE_A + SSE_B - 2 C$$

    Where the models miss on opposite sides, their errors partly cancel. An equal blend of our two curves has a
    test MSE of {test_blend:.1}, which is below the average of their own, {test_average:.1}. But a blend need not
    beat the better model: the smooth curve alone scores {test_smooth:.1}.

  Traps, and how the exam asks: |
    - Do not refit the model to the test set, and do not mix the two sets in one average.
    - Divide by the number of observations in the set that you are scoring.
    - Test error is higher than training error on average, but not always. A small test set can be lucky.
    - Errors blend in proportion to the weights. Squared errors do not.

    Expect a fitted equation and a short table. Predict each row, subtract, square and average. Check whether
    the question wants the sum or the mean.

formulas:
  mse:
    caption: Mean squared error of $n$ predictions
    maths: MSE = sum((y_i - hat(y)_i)^2 for i in 1:n) / n
    problem: holdout-line-mse
    equals: MSE_train
    with: {y_i: "y[i]", hat(y)_i: "fit_train[i]"}

examples:
  worked: {problem: three-claims-mse, seed: 2}
  finish: {problem: holdout-line-mse, seed: 3, parts: b, leave: 1}

figures:
  old:
    show: on_old
    caption: The claims that both curves were fitted to. The wiggly curve is closer overall.
  new:
    show: on_new
    caption: The same curves against new claims. The wiggles no longer help.

exhibits:
  on_old:
    plot:
      - {line: [ages, smooth], name: Smooth}
      - {line: [ages, wiggly], name: Wiggly}
      - points: [age, cost]
      - extent: [20, 80, 20, 75]
    x: Driver's age
    y: Cost, in hundreds of dollars
  on_new:
    plot:
      - {line: [ages, smooth], name: Smooth}
      - {line: [ages, wiggly], name: Wiggly}
      - points: [age, later]
      - extent: [20, 80, 20, 75]
    x: Driver's age
    y: Cost, in hundreds of dollars
  scores:
    cells:
      - [Curve, Training MSE, Test MSE]
      - [Smooth, "{train_smooth:.1}", "{test_smooth:.1}"]
      - [Wiggly, "{train_wiggly:.1}", "{test_wiggly:.1}"]

given:
  age: {file: claims.csv, column: age}
  cost: {file: claims.csv, column: cost}
  later: {file: claims.csv, column: later_cost}

values:
  n: len(age)
  ages: seq(20, 80, 0.75)
  X_smooth: "[((age - 50) / 30)^k for k in 0:3]'"
  X_wiggly: "[((age - 50) / 30)^k for k in 0:12]'"
  b_smooth: lstsq(X_smooth, cost)
  b_wiggly: lstsq(X_wiggly, cost)
  smooth: "[((ages - 50) / 30)^k for k in 0:3]' @ b_smooth"
  wiggly: "[((ages - 50) / 30)^k for k in 0:12]' @ b_wiggly"
  fit_smooth: X_smooth @ b_smooth
  fit_wiggly: X_wiggly @ b_wiggly
  train_smooth: mean((cost - fit_smooth)^2)
  train_wiggly: mean((cost - fit_wiggly)^2)
  test_smooth: mean((later - fit_smooth)^2)
  test_wiggly: mean((later - fit_wiggly)^2)
  test_blend: mean((later - (fit_smooth + fit_wiggly) / 2)^2)
  test_average: (test_smooth + test_wiggly) / 2
