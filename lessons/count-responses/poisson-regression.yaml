format: 1
lesson: poisson-regression
title: Claim counts and exposure
skills: [count.poisson-offset]
requires: [fitting-a-glm, glm-residuals]
minutes: 10
readings: [Frees 12.1, Frees 12.2, Dobson 9.2]
practice:
  poisson-exposure: From a rate to a count
  exposure-for-a-claim: From a count to a probability
  poisson-output-fleet: From a count to a probability
  territory-balance: Where the estimates come from
  data-claim-counts: From a rate to a count

terms:
  Poisson regression: A generalized linear model for counts, with a Poisson response and usually a log link.
  claim rate: The expected number of claims for each unit of exposure.

text:
  Riskier, or only bigger?: |
    A malpractice insurer covers {n} made-up clinics. Those that perform surgery made {y_1} claims, and the others made
    {y_0}. Is surgery riskier?

    The counts alone cannot say, since a clinic with more doctors, insured for longer, will have more claims. We must
    compare claims with exposure, which here is measured in doctor-years.

    {rates}

    The slope of each line is a **claim rate**: the expected claims for one unit of exposure. So the model has two jobs.
    The predictors set the rate, and the exposure turns that rate into a count.

  From a rate to a count: |
    **Poisson regression** is the GLM in which each count is Poisson, independently of the others. With a log link, the
    rate is $lambda = exp(x' beta)$, for predictors $x$ and coefficients $beta$. A policy with exposure $E$ has mean
    $mu = E lambda$. On the link scale, that is the linear predictor

    {predictor}

    The term $ln(E)$ is the offset, and has no row in the output. Exposure need not be whole. Changing its unit adds
    a constant to every offset, which only moves the intercept.

    {summary}

    The intercept is the log of the base level's rate, so a clinic with no surgery has {rate_0:.3} claims per
    doctor-year. Surgery multiplies that by $exp({b_1:.3}) = {relativity:.2}$, to give {rate_1:.3}.

    A surgical clinic with {E} doctor-years therefore expects {mu:.2} claims. If it makes {seen}, its raw residual is
    ${seen} - {mu:.2} = {residual:.2}$.

  From a count to a probability: |
    The mean fixes the whole of a Poisson distribution. The variance is also $mu$, and the chance that the count $Y$
    equals $j$ is

    {chance}

    So the chance of no claim is $e^(-mu)$, and that of exactly one is $mu e^(-mu)$. For "at least", take the
    complement. Our surgical clinic has at least one claim with probability {some:.3}.

    {worked}

    A sum of independent Poisson counts is Poisson. So a policy that covers several risks takes three steps.

    1. Find the rate for each kind of risk.
    2. Multiply each rate by its exposure, in the model's units, and add.
    3. Use that total as $mu$ in the Poisson formula.

    {finish}

  Where the estimates come from: |
    A count $y$ adds $y ln(mu) - mu - ln(y!)$ to the log-likelihood. Its slope in a coefficient is $x (y - mu)$, where
    $x$ is the value that the coefficient multiplies. Setting each total slope to 0 gives the balance property: fitted
    and observed claims agree overall, and at each level of a factor in the model.

    With one factor, that solves the model. Each level's fitted rate is its claims over its exposure. The intercept is
    the log of the base level's rate. Any other level's coefficient is the log of its rate over the base level's.

    Here the rates are ${y_0}/{E_0}$ and ${y_1}/{E_1}$. The log of the second over the first is {by_hand:.3}, as in the
    output.

    These totals would agree whatever the data, so they are no evidence of a good fit. A real check is to count the
    policies with no claims, one claim, and so on. Let $n_j$ be the number with $j$ claims, and end with a class
    such as "four or more", so that every policy is counted. The model's expected number,
    $hat(n)_j$, is the sum of every policy's fitted chance of $j$ claims. Compare them with

    {cells}

    This has a term for each class, whereas the earlier $X^2$ has one for each observation. A large value is evidence
    against the model. If all policies share one mean, use a chi-square whose degrees of freedom are the number of
    classes, less 1, less 1 more for estimating that mean. If their means differ, as here, treat it as a rough guide.

    Our model expects {expected_zeros:.1} clinics with no claims, and there are {zeros}. That is a sign of counts
    that vary more than a Poisson allows, which the next lesson measures.

  Traps, and how the exam asks: |
    - The coefficients alone give a rate. Multiply by the exposure for a count.
    - If the rate is per year, turn months into years. Count every vehicle or person covered.
    - A level's coefficient is a difference from the base level. Add the intercept before you exponentiate for a rate.
    - For a group, add the means and then find the probability. Do not add probabilities.

    Expect a fitted equation or a printout, and a policy whose expected claims or chance of a claim you must find.

formulas:
  predictor:
    caption: Linear predictor of a Poisson regression, with exposure $E$
    maths: eta = ln(E) + x' beta
    where: The mean count is $e^eta$.
    problem: poisson-exposure
    equals: eta_B
    with: {E: E_B, x: "[1, 1]", beta: "[b0, b1]"}
  chance:
    caption: Poisson probability of $j$ claims, with mean $mu$
    maths: P(Y = j) = (e^(-mu) mu^j) / j!
  cells:
    caption: Pearson's statistic for a table of claim counts
    maths: X_table^2 = sum((n_j - hat(n)_j)^2 / hat(n)_j)
    where: $n_j$ policies have $j$ claims, and the model expects $hat(n)_j$.
    with: {hat(n)_j: expected}

examples:
  worked: {problem: poisson-exposure, seed: 4, parts: f}
  finish: {problem: poisson-output-fleet, seed: 1, parts: b, leave: 2}

figures:
  rates:
    show: by_exposure
    caption: Each point is a clinic. Expected claims grow in proportion to exposure, and faster with surgery.

exhibits:
  by_exposure:
    plot:
      - {points: ["years[surgical = 1]", "claims[surgical = 1]"], name: Surgery}
      - {points: ["years[surgical = 0]", "claims[surgical = 0]"], name: No surgery}
      - {line: [ends, rate_1 * ends], name: Surgery}
      - {line: [ends, rate_0 * ends], name: No surgery}
    x: Doctor-years
    y: Claims
  summary: {printout: fit, only: [call, coefficients]}

given:
  surgical: {file: clinics.csv, column: surgical}
  years: {file: clinics.csv, column: years}
  claims: {file: clinics.csv, column: claims}
  fit: {model: claims ~ surgical + offset(log(years)), family: poisson, data: clinics}
  E: 10
  seen: 3

values:
  n: len(claims)
  y_0: sum(claims[surgical = 0])
  y_1: sum(claims[surgical = 1])
  E_0: sum(years[surgical = 0])
  E_1: sum(years[surgical = 1])
  b_1: field(fit, "coef")[2]
  rate_0: exp(field(fit, "coef")[1])
  relativity: exp(b_1)
  rate_1: rate_0 * relativity
  mu: E * rate_1
  residual: seen - mu
  some: 1 - exp(-mu)
  by_hand: ln((y_1 / E_1) / (y_0 / E_0))
  ends: "[0, max(years)]"
  zeros: sum(claims = 0)
  expected_zeros: sum(exp(-field(fit, "fitted")))
