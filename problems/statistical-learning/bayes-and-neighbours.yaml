format: 2
id: bayes-and-neighbours
title: The Bayes classifier and nearest neighbours
skills: [learn.bayes-classifier, learn.knn-classify]
difficulty: 2

about: the Bayes classifier and $K$-nearest neighbours (KNN) classification

claims:
  - fact: The Bayes classifier picks the class that is most probable given the observation's predictors.
    myth: The Bayes classifier picks the class that is most probable in the population as a whole.
    why: It backs the favourite at each value of the predictors, and that may be a class that is rare overall.
    reading: ISLR 2.2.3
  - fact: The Bayes classifier has the lowest expected test error rate of any rule on the same predictors.
    myth: The Bayes classifier has a lower training error rate than any rule fitted to the same predictors.
    why: No other guess is right as often on new cases. On training data, a rule can do better by memorising them.
    reading: ISLR 2.2.3
    apart: [best]
  - fact: >-
      With two classes, the Bayes decision boundary is where the classes have equal probabilities given the
      predictors.
    myth: >-
      With two classes, the Bayes decision boundary is where the classes have equal numbers of training
      observations.
    why: The favourite changes where each class has a true conditional probability of one half.
    reading: ISLR 2.2.3
  - fact: When the classes overlap in the population, the Bayes error rate is above zero.
    myth: When the classes overlap in the population, the Bayes error rate is exactly zero.
    why: Where more than one class is possible, even the favourite sometimes loses.
    reading: ISLR 2.2.3
    apart: [rate]
  - fact: The Bayes error rate plays the part that the irreducible error plays in regression.
    myth: The Bayes error rate plays the part that the reducible error plays in regression.
    why: It is the error that remains when the true probabilities are known.
    reading: ISLR 2.2.3
    apart: [rate]
  - fact: Applying the Bayes classifier requires the true probabilities of the classes given the predictors.
    myth: Applying the Bayes classifier requires the observed frequencies of the classes given the predictors.
    why: Those are unknown for real data, so it is a standard that practical methods try to approach.
    reading: ISLR 2.2.3
  - fact: At given predictor values, the Bayes classifier's chance of error is 1 less the largest class probability.
    myth: >-
      At given predictor values, the Bayes classifier's chance of error is 1 less the smallest class
      probability.
    why: It picks the likeliest class, and is wrong whenever any other occurs.
    reading: ISLR 2.2.3
  - fact: With two classes, the Bayes error rate is at most one half.
    myth: With two classes, the Bayes error rate is at least one half.
    why: The likelier of two classes always has a probability of one half or more.
    reading: ISLR 2.2.3
    apart: [rate]
  - fact: KNN estimates a class's probability by its share of the nearest training observations.
    myth: KNN estimates a class's probability by its share of all the training observations.
    why: Only the $K$ neighbours vote, so that the estimate can change with the predictors.
    reading: ISLR 2.2.3
  - fact: KNN's decision boundary tends to become smoother as $K$ rises.
    myth: KNN's decision boundary tends to become smoother as $K$ falls.
    why: With more voters, a single stray observation is outvoted.
    reading: ISLR 2.2.3
    apart: [k]
  - fact: With $K = 1$ and no two training points alike in their predictors, KNN's training error rate must be 0.
    myth: With $K = 1$ and no two training points alike in their predictors, KNN's test error rate must be 0.
    why: Each training point is its own nearest neighbour. A new point has no such help.
    reading: ISLR 2.2.3
    apart: [best]
  - fact: On a plot against $1/K$, KNN's flexibility rises to the right.
    myth: On a plot against $1/K$, KNN's flexibility rises to the left.
    why: A large $1/K$ means few neighbours, and so a fit that can follow single points.
    reading: ISLR 2.2.3
    apart: [k]
  - fact: A very large $K$ tends to give a KNN classifier high bias and low variance.
    myth: A very large $K$ tends to give a KNN classifier low bias and high variance.
    why: Distant observations get a vote, which steadies the boundary but flattens its real bends.
    reading: ISLR 2.2.3
    apart: [k]
  - fact: When every training observation is a neighbour, KNN always predicts the commonest class.
    myth: When every training observation is a neighbour, KNN always predicts the closest point's class.
    why: The same observations vote at every point, and each has one vote.
    reading: ISLR 2.2.3

ask:
  - claims: any
    hints: >-
      One rule knows the true class probabilities, and the other estimates them by a vote. What changes as more
      neighbours vote?

lesson: The Bayes classifier is the ideal, and KNN imitates it with a vote whose size sets the flexibility.
