format: 2
id: explain-overdispersion
title: Reporting on a Poisson model's dispersion
skills: [count.overdispersion, coursework/written-answers]
difficulty: 3

given:
  n: {from: 60, to: 140, by: 5, is: count}
  k: {from: 8, to: 14, is: count}
  X2: {from: 280, to: 520, by: 0.1, symbol: X^2, is: positive}

require:
  - test: n > k > 0
    says: The model needs at least one coefficient, and fewer coefficients than fleets.
  - test: X2 > 1.5 * (n - k)
    says: This question is about counts that are clearly overdispersed.

text: |
  A Poisson regression of the claim counts of {n} fleets has {k} coefficients, including the intercept. Its
  Pearson statistic is $X^2 = {X2}$.

steps:
  phi:
    formula: X2 / (n - k)
    is: positive
    why: >-
      The dispersion $phi$ is estimated by the Pearson statistic over the residual degrees of freedom, which are
      the $n$ fleets less the $k$ coefficients.
    mistakes:
      - formula: X2 / n
        says: Each coefficient uses up a degree of freedom.
      - formula: sqrt(X2 / (n - k))
        says: That is the factor for the standard errors. The dispersion multiplies the variance.
  factor: {formula: sqrt(phi), hidden: true}
  report:
    why: Compare the dispersion with the value that a Poisson model assumes, and ask which of its figures rest on that.
    model_answer: >-
      A Poisson model has variance equal to the mean, but here the variance is about {phi:.1} times the mean.
      The coefficients remain consistent if the model for the mean is right. Their standard errors should be
      about {factor:.2} times as large as printed, so the printed p-values make predictors look more significant
      than they are. I would refit as a quasi-Poisson or a negative binomial model.
    rubric:
      - Says that the variance exceeds the mean, against the Poisson model's assumption.
      - Says that the standard errors or p-values are too small.
      - Proposes a quasi-Poisson or negative binomial model, or scaled or robust standard errors.

ask:
  - step: phi
    prompt: Estimate the dispersion parameter.
    hints: What would the Pearson statistic be, roughly, if the counts really were Poisson?
  - step: report
    prompt: >-
      What does the Pearson statistic suggest about the model? Say how that affects its tests of the
      coefficients, and what you would do about it.

lesson: Overdispersion does little to the estimates, but makes them look more precise than they are.
