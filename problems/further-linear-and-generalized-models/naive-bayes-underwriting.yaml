format: 2
id: naive-bayes-underwriting
title: Naive Bayes for an underwriting class
skills: [elm.qda-naive-bayes]
difficulty: 3

given:
  class: [Preferred, Standard, Rated]
  n: {formula: "10 * round([runif(1, 20, 30), runif(1, 35, 50), runif(1, 10, 16)], 0)", is: count}
  smokers:
    formula: "n * [runif(1, 0.03, 0.08), runif(1, 0.15, 0.25), runif(1, 0.45, 0.6)]"
    round: 0
    is: count
  manual: {formula: "n * [runif(1, 0.1, 0.2), runif(1, 0.25, 0.35), runif(1, 0.4, 0.6)]", round: 0, is: count}
  mu: {formula: "[runif(1, 22, 24), runif(1, 25, 27), runif(1, 29, 32)]", round: 0, is: positive}
  sigma: {one_of: [[2, 3, 5], [2, 4, 5], [3, 4, 6], [2, 3, 4]], is: positive}
  x: {from: 27, to: 32, is: positive}
  K: {formula: len(class), is: count}
  asked: {formula: "class[K]"}

require:
  - test: all(n >= 1) and all(smokers <= n) and all(manual <= n)
    says: Each class needs an applicant, and cannot have more smokers or manual workers than applicants.
  - test: any(smokers < n and manual > 0)
    says: Some class must have both non-smokers and manual workers.

text: |
  A naive Bayes classifier assigns life insurance applicants to these classes. It estimates the priors, and the
  chances of smoking and of manual work in each class, by the proportions in this training set. It takes body
  mass index (BMI) to be normal in each class, with the mean and standard deviation shown.

  {training}

  A new applicant does not smoke, does manual work, and has a BMI of {x}.

exhibits:
  training:
    table: {Class: class, Applicants: n, Smokers: smokers, Manual workers: manual, BMI mean: mu, BMI SD: sigma}
    across: true
  factors:
    table:
      Class: class
      Prior: round(prior, 4)
      No smoking: round(1 - smokers / n, 4)
      Manual work: round(manual / n, 4)
      BMI density: f
      Product × 1000: scaled

steps:
  applicants: {formula: sum(n), hidden: true}
  non_smokers: {formula: "n[K] - smokers[K]", hidden: true}
  n_asked: {formula: "n[K]", hidden: true}
  manual_asked: {formula: "manual[K]", hidden: true}
  mu_asked: {formula: "mu[K]", hidden: true}
  sigma_asked: {formula: "sigma[K]", hidden: true}
  prior:
    formula: n / sum(n)
    why: >-
      By Bayes' theorem, a class's posterior is proportional to its prior times the likelihood of this
      applicant in that class.
    tell: The prior is the class's share of the training set, such as ${n_asked}/{applicants}$ for {asked}.
    guide: Find the prior of the first class.
    mistakes:
      - formula: rep(1 / K, K)
        says: The classes are not equally common. Weight each by its prior.
  h:
    formula: (1 - smokers / n) * (manual / n)
    why: >-
      Naive Bayes takes the predictors as independent within a class, so the likelihood is a product of three
      factors.
    tell: >-
      Two are the class's proportions of non-smokers and of manual workers, which for {asked} are
      ${non_smokers}/{n_asked}$ and ${manual_asked}/{n_asked}$.
    guide: Find the chance of a non-smoker who does manual work, in the first class.
    mistakes:
      - formula: (smokers / n) * (manual / n)
        says: The applicant does not smoke, so use the proportion of non-smokers.
  f:
    formula: exp(-(x - mu)^2 / (2 * sigma^2)) / (sigma * sqrt(2 * pi))
    why: BMI is continuous, so its factor is the class's normal density at {x}.
    tell: For {asked}, this is $exp(-({x} - {mu_asked})^2/(2 * {sigma_asked}^2))/({sigma_asked} sqrt(2 pi)) = {f_asked}$.
    guide: Find the density of the applicant's BMI in the first class.
    mistakes:
      - formula: exp(-(x - mu)^2 / (2 * sigma^2))
        says: The standard deviations differ, so the density's factor $1/sigma$ does not cancel.
  f_asked: {formula: "f[K]", hidden: true}
  w:
    formula: prior * h * f
    show: factors
    guide: Find the prior times the likelihood for the first class.
    why: Multiply each class's prior by its three factors.
    tell: The products are small, so the last column shows them multiplied by 1000.
    mistakes:
      - formula: prior * h
        says: That leaves out BMI. Multiply by its density in each class.
        feedback_only: true
      - formula: prior * f
        says: That uses BMI alone. Multiply by the chances of not smoking and of manual work.
        feedback_only: true
  scaled: {formula: 1000 * w, hidden: true}
  posterior:
    is: probability
    formula: scaled[K] / sum(scaled)
    written: numbers
    why: >-
      The posteriors must add to 1, so divide the {asked} class's product by the total of the products. A
      factor common to all the classes cancels.

ask:
  - step: posterior
    prompt: Find the posterior probability that the new applicant is in the {asked} class.
    hints: >-
      For each class, how likely is an applicant just like this one? The word "naive" says how the three
      predictors combine.

lesson: Naive Bayes multiplies the prior by one factor for each predictor, and then rescales over the classes.
