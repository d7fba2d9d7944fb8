format: 1
lesson: classifying-by-bayes-rule
title: Classifying by Bayes' rule
skills: [elm.qda-naive-bayes]
requires: [logistic-regression, judging-a-classifier, claim-sizes]
minutes: 12
readings: [ISLR 4.4, ISLR 4.4.3, ISLR 4.4.4]
practice:
  naive-bayes-underwriting: Many predictors, taken one at a time
  qda-posterior: A normal curve for each class
  classifier-facts: Many predictors, taken one at a time
  qda-fraud-boundary: A normal curve for each class

terms:
  prior probability: The probability of a class before the predictors are seen.
  posterior probability: The probability of a class, given the predictors.
  decision boundary: The values of the predictors at which a classifier switches from one class to another.
  quadratic discriminant analysis: >-
    A classifier that takes the predictors as normal within each class, with each class's own means and covariances.
  naive Bayes: A classifier that takes the predictors as independent within each class.

text:
  Which kind of claim does this look like?: |
    A new claim has a screening score of {new}. Is it a fraud? Logistic regression would model that chance directly. But
    we could also ask what each kind of claim looks like, and see which this one resembles.

    Among our {n} made-up injury claims, the honest ones have scores with mean {mu_H:.1} and standard deviation
    {sd_H:.1}. The frauds have mean {mu_F:.1} and standard deviation {sd_F:.1}. The new score is nearer the frauds'
    mean. But only {share:.0%} of claims are frauds, and that must count too.

    So draw a bell curve for each class, and scale it by how common the class is. At any score, the higher curve wins.

    {curves}

  From prior to posterior: |
    Class $k$ has **prior probability** $pi_k$, which is its chance before we see the predictors. We usually estimate it
    by the class's share of the training data. Within that class, the predictors $x$ have density $f_k(x)$.

    Bayes' theorem gives the **posterior probability** $p_k(x)$, which is the chance of class $k$ given $x$. With a sum
    over every class $l$,

    {posterior}

    Choose the class with the largest posterior. If the priors and densities are right, no rule has a lower error rate.
    The values of $x$ where the choice switches form the **decision boundary**.

    At a score of {new}, prior times density is {height_H:.4} for the honest class and {height_F:.4} for fraud. So the
    posterior probability of fraud is {chance:.2}, and we call the claim honest.

    The two methods below differ only in how they estimate $f_k(x)$. Both stay stable when the classes are well
    separated, where a logistic regression's coefficients do not.

  A normal curve for each class: |
    **Quadratic discriminant analysis**, or QDA, makes each class normal, with its own mean $mu_k$ and standard
    deviation $sigma_k$. Estimate them from that class's observations alone. Then

    $$f_k(x) = exp(-(x - mu_k)^2/(2 sigma_k^2))/(sigma_k sqrt(2 pi))$$

    The $pi$ under the root is the usual constant, not a prior. Take the log of $pi_k f_k(x)$, and drop the term that
    all the classes share. What is left is the class's discriminant function, and the largest wins:

    {discriminant}

    For two classes, $delta_1(x) - delta_2(x)$ is the log of the posterior odds of class 1. Set it to 0 to find the
    boundary. It is quadratic in $x$, which explains the name, so there can be two roots. (The quadratic formula's
    discriminant, $b^2 - 4 a c$, is an unrelated use of the word.)

    {log_odds}

    The class with the larger variance takes both tails. Our rule flags scores above {upper:.1}, and also those below
    {lower:.1}. If the variances were equal, the $x^2$ terms would cancel, and leave one cut. That special case is
    called linear discriminant analysis.

    {worked}

    With $p$ predictors, each class has a vector of means $mu_k$ and a covariance matrix $Sigma_k$. Here the letter
    names a matrix, and is not a sum. Its determinant, $det(Sigma_k)$, is one number for the class's overall spread. For
    uncorrelated predictors it is the product of their variances. In the discriminant function, it takes the place of
    $sigma_k^2$:

    $$delta_k(x) = ln(pi_k) - ln(det(Sigma_k))/2 - Q/2$$

    Here $Q = (x - mu_k)' Sigma_k^(-1) (x - mu_k)$ is a scaled squared distance from the class's mean, which for one
    predictor is $(x - mu_k)^2/sigma_k^2$. Each class now needs $(p (p + 1))/2$ variances and covariances. So QDA is
    flexible, but it overfits unless every class has plenty of data.

  Many predictors, taken one at a time: |
    **Naive Bayes** avoids all those covariances. It assumes that the predictors are independent within each class. Then
    the joint density is a product, with a factor $f_kj$ for each predictor $x_j$:

    $$f_k(x) = prod(f_kj(x_j) for j in 1:p)$$

    1. For a categorical predictor, the factor is the share of the class that has the new observation's level.
    2. For a numerical one, it is a density at the new value. Use the class's normal curve, a kernel estimate or a
       histogram. A histogram's density is the bin's share of the class, over the bin's width. If the classes share
       their bins, the width cancels.
    3. Multiply each class's factors by its prior.
    4. Divide each product by the total of the products.

    With normal curves, naive Bayes is QDA with every covariance set to 0, so that each $Sigma_k$ is diagonal. The
    assumption of independence is seldom true, so it brings some bias. But it leaves far less to estimate, which
    lowers the variance. That trade pays when there are many predictors and few observations.

    {finish}

  Traps, and how the exam asks: |
    - Include the priors. If one class is nine times as likely as the other, they are $9/10$ and $1/10$.
    - The density's factor $1/sigma_k$ cancels only when the standard deviations are equal.
    - The boundary is midway between the means when both the priors and the variances are equal, but not in general.
    - Naive Bayes assumes independence within each class, not overall. It need not assume normality.
    - A level that a class never had in the training data gives that class a posterior of 0, whatever the other
      predictors say.

    Expect a table of class summaries, with a posterior probability or a boundary to find.

formulas:
  posterior:
    caption: Posterior probability of class $k$
    maths: p_k(x) = (pi_k f_k(x)) / sum(pi_l f_l(x))
    where: $pi_k$ is the prior and $f_k$ the predictors' density in class $k$. The sum is over every class $l$.
    problem: naive-bayes-underwriting
    equals: posterior
    with: {pi_k: "prior[K]", f_k(x): "h[K] * f[K]", pi_l: prior, f_l(x): h * f}
  discriminant:
    caption: QDA's discriminant function, for one predictor
    maths: delta_k(x) = ln(pi_k / sigma_k) - (x - mu_k)^2 / (2 sigma_k^2)
    where: Class $k$ has prior $pi_k$, mean $mu_k$ and standard deviation $sigma_k$.

examples:
  worked: {problem: qda-fraud-boundary, seed: 1}
  finish: {problem: naive-bayes-underwriting, seed: 1, leave: 1}

figures:
  curves:
    show: scaled
    controls:
      prior: {label: Share of frauds, from: 0.05, to: 0.5, by: 0.05}
    states: [{prior: 0.25}, {prior: 0.5}]
    caption: >-
      If {prior:%} of claims are frauds, the fraud curve overtakes the honest one at a score of {crossing:.1}. The rarer
      fraud is, the higher the score must be.
  log_odds:
    show: parabola
    caption: Fraud is the more probable class wherever the curve is above 0.

exhibits:
  scaled:
    plot:
      - line: [grid, (1 - prior) * honest_curve]
      - line: [grid, prior * fraud_curve]
      - labels: ["[25, 88]", "[0.025, 0.011]", names]
      - vline: crossing
      - extent: [10, 100, 0, 0.05]
    x: Score
    y: Share times density
  parabola:
    plot:
      - line: [near, a * near^2 + b * near + c + ln(share / (1 - share))]
      - hline: 0
      - highlight: ["[lower, upper]", "[0, 0]"]
    x: Score
    y: Log odds of fraud

given:
  score: {file: injuries.csv, column: score}
  fraud: {file: injuries.csv, column: fraud}
  names: [Honest, Fraud]
  new: 56
  prior: 0.25

values:
  n: len(score)
  share: mean(fraud)
  mu_H: mean(score[fraud = 0])
  sd_H: sd(score[fraud = 0])
  mu_F: mean(score[fraud = 1])
  sd_F: sd(score[fraud = 1])
  grid: seq(10, 100, 1.25)
  honest_curve: exp(-(grid - mu_H)^2 / (2 * sd_H^2)) / (sd_H * sqrt(2 * pi))
  fraud_curve: exp(-(grid - mu_F)^2 / (2 * sd_F^2)) / (sd_F * sqrt(2 * pi))
  height_H: (1 - share) * exp(-(new - mu_H)^2 / (2 * sd_H^2)) / (sd_H * sqrt(2 * pi))
  height_F: share * exp(-(new - mu_F)^2 / (2 * sd_F^2)) / (sd_F * sqrt(2 * pi))
  chance: height_F / (height_F + height_H)
  # The log of the ratio of the densities is a x^2 + b x + c.
  a: 1 / (2 * sd_H^2) - 1 / (2 * sd_F^2)
  b: mu_F / sd_F^2 - mu_H / sd_H^2
  c: ln(sd_H / sd_F) + mu_H^2 / (2 * sd_H^2) - mu_F^2 / (2 * sd_F^2)
  root: sqrt(b^2 - 4 * a * (c + ln(share / (1 - share))))
  lower: (-b - root) / (2 * a)
  upper: (-b + root) / (2 * a)
  crossing: (-b + sqrt(b^2 - 4 * a * (c + ln(prior / (1 - prior))))) / (2 * a)
  near: seq(5, 75, 1)
