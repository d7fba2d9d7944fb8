format: 1
lesson: learning-from-data
title: What it means to learn from data
skills: [learn.regression-classification, learn.supervised-unsupervised]
requires: []
minutes: 10
readings: [ISLR 2.1.1, ISLR 2.1.2, ISLR 2.1.4, ISLR 2.1.5]
practice:
  name-the-task: Is there an answer to learn from?
  lapse-error-rate: What kind of answer, and what for?
  aims-of-learning: A pattern, plus noise
  kinds-of-learning-problem: What kind of answer, and what for?

terms:
  observation: One case in a data set, such as one claim or one policy.
  response: The outcome that a model tries to predict or explain.
  predictor: A variable that is used to predict the response, also called a feature or an explanatory variable.
  training data: The observations from which a model is built.
  irreducible error: The variance of the noise in the response, which no use of the same predictors can remove.
  regression: Learning to predict a response that is a number.
  classification: Learning to predict a response that is a class, such as lapse or renewal.
  error rate: The share of observations that are assigned to the wrong class.
  prediction: Using a model to say what the response will be for a new observation.
  inference: Using a model to understand how the response is related to the predictors.
  supervised learning: Learning in which a recorded response guides the fit.
  unsupervised learning: Looking for structure among observations or variables, with no response.
  semi-supervised learning: Learning from data in which only some observations have a recorded response.

text:
  What will the next claim cost?: |
    A motor insurer has just heard of an accident. The driver is {new_age}. No bill has arrived yet, but money
    must be set aside today. How much?

    Nobody knows, but we can look at what happened before. Here are {n} past claims, made up for this course.
    Before you read on, make a guess.

    {past}

    You probably looked at drivers of about that age, and picked a cost in the middle of theirs. If so, you have
    just done statistical learning: you found a pattern in old cases, and used it on a new one.

    In Exam P you were given a distribution and asked about the outcomes. Here you are given the outcomes, and
    work backwards. This first lesson has very little to calculate. It names the things that you have just used.

  A pattern, plus noise: |
    Each claim is an **observation**. Its cost, which we want to know, is the **response**, $Y$. The driver's age,
    which helps us to guess, is a **predictor**, $X$, also called a feature. There may be many predictors. Books
    also say dependent variable for $Y$, and explanatory or independent variable for $X$.

    We think of each response as a pattern plus some luck:

    $$Y = f(X) + epsilon$$

    The true regression function $f$ is the systematic part, and gives the mean cost at each age. The noise $epsilon$
    is everything else, such as speed and weather, which we did not measure. It has mean 0, and is independent of $X$.

    {pattern}

    In real work $f$ is hidden. We use past observations, the **training data**, to build an estimate $hat(f)$,
    read as "f hat". That is called fitting a model.

    We judge a model by its average squared miss on new cases, the test data. This is its test error or test MSE
    (mean squared error). Part of that is reducible: a better $hat(f)$ would remove it. But even the true $f$ misses by
    $epsilon$. The variance of $epsilon$ is the **irreducible error**. Neither more claims nor a more flexible
    curve, one that is freer to bend, can lower it. Only a useful new predictor can, by explaining some of what
    was noise.

  What kind of answer, and what for?: |
    When the response is a number (quantitative), such as a cost, the task is **regression**. When it is a class
    (qualitative, or categorical), such as lapse or renewal, the task is **classification**. The predictors may be
    of either type in both.

    A rule that assigns classes is a classifier. Its **error rate** is the share of observations that it puts in
    the wrong class.

    There are also two reasons for wanting a model, and one model can serve both.

    - **Prediction** asks what this claim will cost. Only accuracy matters, so the model may be a black box that
      nobody can read.
    - **Inference** asks which predictors are related to cost, and how. Now we must be able to read the model.

    Neither proves a cause. A car's colour may help to predict its claims because of who buys that colour.
    Repainting the car would change nothing.

  Is there an answer to learn from?: |
    Every past claim came with its cost, so we could check our guesses. When a recorded response guides the fit,
    the task is **supervised learning**. Here are some supervised methods. A rough idea of each is enough for now.

    - Linear regression fits a straight line, or more generally a weighted sum of predictors. The weights are
      called coefficients, and are usually chosen by least squares, which makes the squared misses small. We say
      that the response is regressed on the predictors. A generalized linear model (GLM) extends this method to
      responses such as claim counts.
    - Logistic regression is for a binary response, which has two classes. It gives the probability of one of
      them, so it can classify.
    - $K$-nearest neighbours predicts from the responses of the $K$ most similar past cases.
    - A decision tree asks yes-or-no questions, called splits, to reach a group, or leaf, with similar responses.
      A regression tree predicts a number, and a classification tree a class.

    Now suppose that the insurer wants to sort its customers into segments that nobody has defined. There is no
    response, so this is **unsupervised learning**. With no right answers to check against, its results are harder
    to judge.

    - Clustering finds groups of similar observations. $K$-means makes $K$ groups, and hierarchical clustering
      merges similar groups step by step, which can be drawn as a tree.
    - Principal components analysis sums up many features by a few weighted sums of them, called components, that
      vary the most. Each set of weights is called a direction.

    The two kinds can meet. Principal components regression finds those components, and then uses them to
    predict a response: it is supervised, with an unsupervised first step. And **semi-supervised learning** uses
    data in which only some observations have a response, as when audits are costly and few claims have had one.

    Here is how a question on these ideas looks, with its reasoning.

    {worked}

    Now try one. Nothing is lost by a wrong answer here.

    {finish}

  Traps, and how the exam asks: |
    - Supervised means that the method uses a response. A response that is in the data but left out does not
      count. Choosing a setting, such as $K$, does not make a method supervised either.
    - Fire, theft and flood are still classes when coded as 1, 2 and 3. Predicting them is classification.
    - Do not go by names. Logistic regression classifies, and $K$-means is unrelated to $K$-nearest neighbours.

    Expect a few statements to judge true or false. Ask three things: is a response used, is it a number or a
    class, and is the aim to predict or to understand?

    Each lesson lists the textbook sections that it covers, in case you want more. ISLR stands for
    *An Introduction to Statistical Learning*, with its examples in the R language. Frees is the author of a book
    on regression for actuaries, and Dobson stands for Dobson and Barnett's book on GLMs.

examples:
  worked: {problem: name-the-task, seed: 2}
  finish: {problem: name-the-task, seed: 5, leave: 1}

figures:
  past:
    show: claims
    caption: Each point is one claim. The dashed line marks the new driver's age.
  pattern:
    show: around_truth
    caption: >-
      We made these claims up, so we can show the true $f$. Each upright line is one claim's noise. At age
      {new_age}, the true mean is about ${new_mean:,}.

exhibits:
  claims:
    plot:
      - points: [age, cost]
      - vline: new_age
    x: Driver's age
    y: Cost, in hundreds of dollars
  around_truth:
    plot:
      - {line: [age, truth], name: True mean}
      - segments: [age, truth, age, cost]
      - points: [age, cost]
    x: Driver's age
    y: Cost, in hundreds of dollars

given:
  age: {file: claims.csv, column: age}
  cost: {file: claims.csv, column: cost}
  new_age: 44

values:
  n: len(age)
  truth: 30 + 32 * exp(-(age - 20) / 10) + 16 * ((age - 20) / 60)^3
  new_mean: 100 * round(only(truth[age = new_age]), 0)
