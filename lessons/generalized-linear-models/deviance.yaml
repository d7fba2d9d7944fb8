format: 1
lesson: deviance
title: "Deviance: the distance from a perfect fit"
skills: [glm.deviance, glm.deviance-concepts, glm.pseudo-r-squared]
requires: [fitting-a-glm, aic-and-bic]
minutes: 11
readings: [Frees 11.3.2, Frees 13.3.3, Dobson 5.5, Dobson 5.6, Dobson 7.5]
practice:
  deviance-from-likelihoods: Measuring the gap
  pseudo-r-squared-counts: How much has the model explained?
  poisson-null-deviance: The deviance of a Poisson model
  poisson-deviance-areas: The deviance of a Poisson model
  logistic-output-r-squared: How much has the model explained?

terms:
  saturated model: The model with a parameter for each observation, whose fitted means equal the responses.
  null model: The model with no predictors, which keeps only the intercept and any offset.
  deviance: Twice the log-likelihood that a model gives up against the saturated model, times the dispersion.
  scaled deviance: In Frees, twice the gap between the log-likelihoods of the saturated model and the fitted model.
  null deviance: The deviance of the model with no predictors.
  residual deviance: The deviance of the fitted model.
  pseudo R-squared: A measure, built from log-likelihoods, of how far a model goes from the null fit to a perfect one.
  max-scaled R-squared: A likelihood-based R-squared, divided by the largest value that it could take.

text:
  Between the worst fit and the best: |
    A Poisson GLM for our {n} made-up fleets of vans has a log-likelihood of {ell:.1}. Is that good? Alone, the number
    means nothing. It needs a floor and a ceiling.

    The floor is the **null model**, which has no predictors. It keeps the intercept and any offset, so it gives every
    van the same claim rate. With no offset, it would fit one common mean.

    The ceiling is the **saturated model**, which has a parameter for each observation, and sets every fitted mean
    equal to its response. It is useless for prediction, but no model in the family has a higher likelihood.

    {ladder}

    A model's misfit is its distance below the ceiling.

  Measuring the gap: |
    Write $ell$ for the model's maximised log-likelihood, and $ell_sat$ for the saturated model's. The
    **scaled deviance** is twice the gap:

    {scaled}

    Multiplying by the dispersion $phi$ gives the **deviance**, which can be worked out without knowing $phi$:

    {unscaled}

    For the Poisson and binomial, $phi = 1$ and the two agree. For the normal, a response $y$ with fitted mean
    $hat(mu)$ falls short of the ceiling by $(y - hat(mu))^2/(2 sigma^2)$, and $phi = sigma^2$. So $D$ is the residual sum
    of squares. Deviance extends that idea to other families.

    R prints two values of $D$. The **null deviance** $D_0$ belongs to the null model, and plays the part of the total
    sum of squares. For $n$ observations it has $n - 1$ degrees of freedom. The **residual deviance** belongs to the fitted
    model, and has $n$ less the number of coefficients. The fleets' two deviances are {D_0:.1} and {D:.1}.

    Adding a predictor never raises the deviance, since its coefficient could be left at 0.

  The deviance of a Poisson model: |
    A Poisson count adds $y ln(hat(mu)) - hat(mu) - ln(y!)$ to the log-likelihood. The saturated model puts $y$ in place
    of $hat(mu)$. Subtract, double and add up:

    {poisson}

    When $y = 0$, take $y ln(y/hat(mu))$ as 0, so that the count contributes $2 hat(mu)$. With a log link and an
    intercept, balance makes the raw residuals add to 0, and the second term drops out of the total.

    The next model's only predictor is a factor, so each level's fitted rate is its claims over its exposure.

    {worked}

  How much has the model explained?: |
    Sums of squares do not split neatly in a GLM, so $R^2$ needs a stand-in. Write $ell_0$ for the null model's
    log-likelihood. The **pseudo R-squared** is the share of the climb from floor to ceiling that the model makes:

    {pseudo}

    For the fleets it is {share:.2}.

    Data are called ungrouped when each policy has its own row. Ungrouped responses of 0 or 1, as in logistic
    regression, are a special case. The saturated model gives each outcome probability 1, so $ell_sat = 0$. Then
    $D = -2 ell$, the pseudo-$R^2$ is $1 - ell/ell_0$, and AIC is the deviance plus 2 for each coefficient.

    Another stand-in is built to equal the ordinary $R^2$ in a normal linear model:

    {likelihood_r2}

    With 0-or-1 responses it cannot reach 1, since even a perfect fit has only $ell = 0$. Dividing by its value there
    gives the **max-scaled R-squared**:

    {max_scaled}

    {finish}

  Traps, and how the exam asks: |
    - Saturated does not mean using every predictor. It means a parameter for every observation.
    - The saturated model's deviance is always 0, but its log-likelihood need not be. For the fleets it is {ell_sat:.1}.
    - Each family has its own deviance formula, so deviances cannot choose between families.
    - The names above are those of Frees. Dobson calls $2(ell_sat - ell)$ itself the deviance, so check the
      definition whenever $phi$ is not 1.
    - The online Frees misprints the Poisson and Bernoulli deviances, leaving out the factor 2 and giving the
      Poisson's second term the wrong sign. It also leaves the 2 out of the $R^2$ that is then max-scaled.
    - Dobson's pseudo-$R^2$ is $1 - ell/ell_0$ for any data. It agrees with ours when $ell_sat = 0$.

    Expect to find a deviance from a few counts, or to recover log-likelihoods from the last lines of a printout.

formulas:
  scaled:
    caption: Scaled deviance
    maths: D^* = 2 (ell_sat - ell)
    where: $ell_sat$ is the log-likelihood of the saturated model.
  unscaled:
    caption: Deviance, from the scaled deviance
    maths: D = phi D^*
    with: {D^*: scaled}
  poisson:
    caption: Deviance of a Poisson model
    maths: D = 2 sum(y ln(y / hat(mu)) - (y - hat(mu)))
  pseudo:
    caption: Pseudo-$R^2$
    maths: R_pseudo^2 = (ell - ell_0) / (ell_sat - ell_0) = 1 - D / D_0
    where: $ell_0$ and $D_0$ belong to the null model.
  likelihood_r2:
    caption: The $R^2$ that is found from log-likelihoods
    maths: R^2 = 1 - exp(2 (ell_0 - ell) / n)
    problem: logistic-output-r-squared
    equals: R2
    with: {ell_0: l_0, ell: l_1}
  max_scaled:
    caption: Max-scaled $R^2$
    maths: R_ms^2 = R^2 / (1 - exp(2 ell_0 / n))
    problem: logistic-output-r-squared
    equals: scaled
    with: {R^2: R2, ell_0: l_0}

examples:
  worked: {problem: poisson-deviance-areas, seed: 1}
  finish: {problem: logistic-output-r-squared, seed: 2, parts: a, leave: 2}

figures:
  ladder:
    show: floor_and_ceiling
    caption: With four parameters, for age and zone, the fitted model climbs most of the way from floor to ceiling.

exhibits:
  floor_and_ceiling:
    plot:
      - {line: [across, "rep(ell_sat, 2)"], name: Saturated}
      - {line: [across, "rep(ell, 2)"], name: Fitted}
      - {line: [across, "rep(ell_0, 2)"], name: "Null"}
      - points: ["[1, 4, n]", "[ell_0, ell, ell_sat]"]
    x: Number of parameters
    y: Log-likelihood

given:
  age: {file: fleets.csv, column: age}
  zone: {file: fleets.csv, column: zone}
  years: {file: fleets.csv, column: years}
  claims: {file: fleets.csv, column: claims}
  fit: {model: claims ~ age + zone + offset(log(years)), family: poisson}

values:
  n: len(age)
  across: "[0, n]"
  D: field(fit, "deviance")
  D_0: field(fit, "null_deviance")
  ell: len(field(fit, "coef")) - field(fit, "aic") / 2
  ell_sat: ell + D / 2
  ell_0: ell_sat - D_0 / 2
  share: 1 - D / D_0
