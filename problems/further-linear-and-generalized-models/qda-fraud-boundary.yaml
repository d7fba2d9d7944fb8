format: 1
id: qda-fraud-boundary
title: Where a discriminant rule flags fraud
skills: [elm.qda-naive-bayes]
difficulty: 5

given:
  mu_H: {from: 6, to: 12, is: positive}
  mu_F: {from: mu_H + 2, to: mu_H + 6, is: positive}
  sigma_H: {one_of: [1, 2], is: positive}
  sigma_F: {from: sigma_H + 1, to: sigma_H + 3, is: positive}
  k: {one_of: [4, 9, 19], is: positive}

require:
  - sigma_F > sigma_H and k > 1

text: |
  Quadratic discriminant analysis classifies claims as honest (H) or fraudulent (F) from one score $x$, which is
  normal within each class.

  {classes}

  Before the score is seen, a claim is {k} times as likely to be honest as fraudulent. Each claim goes to the
  class with the higher posterior probability.

exhibits:
  classes:
    cells:
      - [Class, Mean, Standard deviation]
      - [Honest, "{mu_H}", "{sigma_H}"]
      - [Fraudulent, "{mu_F}", "{sigma_F}"]

variables:
  x: {is: real}

steps:
  R:
    is: positive
    formula: sigma_H / (k * sigma_F)
    why: >-
      A posterior is proportional to the prior times the density. Collect the factors that are free of $x$:
      the prior odds of fraud are $1/k$, and each density has a $1/sigma$ in front.
    mistakes:
      - formula: 1 / k
        says: The factor $1/sigma$ in the normal density cancels only when the variances are equal.
      - formula: sigma_H / sigma_F
        says: That treats the classes as equally likely. Include the priors.
  g:
    formula: ln(R) + (x - mu_H)^2 / (2 * sigma_H^2) - (x - mu_F)^2 / (2 * sigma_F^2)
    why: The log of the posterior odds of fraud adds the difference between the two normal exponents.
    mistakes:
      - formula: ln(R) + (x - mu_H)^2 / (2 * sigma_H) - (x - mu_F)^2 / (2 * sigma_F)
        says: The exponent of a normal density divides by the variance, not the standard deviation.
      - formula: ln(R) + (x - mu_H)^2 / sigma_H^2 - (x - mu_F)^2 / sigma_F^2
        says: The exponent of a normal density has a 2 below the line.
  a:
    formula: at(derivative(g, x, 2), x, 0) / 2
    why: Write $g$ as $a x^2 + b x + c$. The squares do not cancel, since the variances differ.
  b:
    formula: at(derivative(g, x), x, 0)
    why: The coefficient of $x$ is the slope at 0.
  c:
    formula: at(g, x, 0)
    why: The constant is the value at 0.
  cut:
    symbol: x^*
    formula: (-b + sqrt(b^2 - 4 * a * c)) / (2 * a)
    why: >-
      The classes tie where $g = 0$. Fraud has the wider spread, so it wins in both tails, and the honest
      claims lie between the two roots. Take the larger.
    mistakes:
      - formula: (-b - sqrt(b^2 - 4 * a * c)) / (2 * a)
        says: That is the lower boundary, below which claims are also classed as fraudulent.

ask:
  - step: g
    prompt: Write the log of the posterior odds of fraud, $ln(P(F | x)/P(H | x))$, as a function of $x$.
  - {step: cut, prompt: Find the highest score at which the two classes have equal posterior probabilities.}

lesson: Unequal variances make the boundary quadratic, and the more variable class takes both tails.
