format: 2
id: aims-of-learning
title: What is learnt, and why
skills: [learn.supervised-unsupervised, learn.regression-classification]
difficulty: 1

about: the setting and aims of statistical learning

claims:
  - fact: A feature is another name for a predictor.
    myth: A feature is another name for a response.
    why: Features, predictors and explanatory variables are all the inputs to a model.
    reading: ISLR 2.1
    apart: [names]
  - fact: The response is also called the dependent variable.
    myth: The response is also called the independent variable.
    why: The response is the outcome, which is thought of as depending on the predictors.
    reading: ISLR 2.1
    apart: [names]
  - fact: In $Y = f(X) + epsilon$, the noise $epsilon$ is assumed to have mean 0.
    myth: In $Y = f(X) + epsilon$, the noise $epsilon$ is assumed to have mean 1.
    why: The pattern $f$ already gives the mean response, so the noise averages out.
    reading: ISLR 2.1
  - fact: In $Y = f(X) + epsilon$, the function $f$ is the systematic part of the response.
    myth: In $Y = f(X) + epsilon$, the function $f$ is the random part of the response.
    why: The function gives the mean response at each $X$. The luck is all in $epsilon$.
    reading: ISLR 2.1
    apart: [f]
  - fact: In real work, the true function $f$ in $Y = f(X) + epsilon$ is usually estimated, rather than observed.
    myth: In real work, the true function $f$ in $Y = f(X) + epsilon$ is usually observed, rather than estimated.
    why: We see only responses, with their noise, and must estimate $f$ from them.
    reading: ISLR 2.1
    apart: [f]
  - fact: The observations from which a model is built are called the training data.
    myth: The observations from which a model is built are called the test data.
    why: They train the method. New cases, which it has not seen, are used to test it.
    reading: ISLR 2.1.2
  - fact: A better estimate of $f$ can lower the reducible error.
    myth: A better estimate of $f$ can lower the irreducible error.
    why: The reducible error comes from the gap between the estimate and $f$. The rest is noise.
    reading: ISLR 2.1.1
    apart: [error]
  - fact: Effects of unmeasured variables that are unrelated to the predictors are part of the irreducible error.
    myth: Effects of unmeasured variables that are unrelated to the predictors are part of the reducible error.
    why: No function of the measured predictors can use them, so they count as noise.
    reading: ISLR 2.1.1
    apart: [error]
  - fact: A model that nobody can read is a greater drawback for inference than for prediction.
    myth: A model that nobody can read is a greater drawback for prediction than for inference.
    why: Inference asks how the predictors are related to the response. Prediction needs only accurate answers.
    reading: ISLR 2.1.1
    apart: [aim]
  - fact: Estimating how the expected cost of fires is related to having sprinklers is a question of inference.
    myth: >-
      Estimating how the expected cost of fires is related to having sprinklers is a question of pure
      prediction.
    why: It asks about the relationship between one predictor and the response.
    reading: ISLR 2.1.1
    apart: [aim]
  - fact: A qualitative variable is also called categorical.
    myth: A qualitative variable is also called continuous.
    why: Its values are classes, such as lapse or renewal, and not amounts.
    reading: ISLR 2.1.5
  - fact: The choice between regression and classification depends on the type of the response.
    myth: The choice between regression and classification depends on the type of the predictors.
    why: >-
      A numeric response makes it regression, and a class makes it classification. Predictors can be of either
      type.
    reading: ISLR 2.1.5
  - fact: >-
      Exploring how variables move together, with none singled out as a response, is unsupervised rather than
      supervised learning.
    myth: >-
      Exploring how variables move together, with none singled out as a response, is supervised rather than
      unsupervised learning.
    why: There is no recorded answer to guide the analysis.
    reading: ISLR 2.1.4
  - fact: >-
      Semi-supervised learning suits data in which the responses are costly and the predictors are cheap to
      collect.
    myth: >-
      Semi-supervised learning suits data in which the predictors are costly and the responses are cheap to
      collect.
    why: Every observation then has its predictors, but only some have a response.
    reading: ISLR 2.1.4

ask:
  - claims: any
    hints: >-
      Picture one past claim, with its cost and its driver's age. Which is being predicted, and what is left to
      luck?

lesson: >-
  Supervised learning estimates the pattern that links predictors to a response. The noise cannot be predicted.
