format: 1
lesson: aic-and-bic
title: "Charging for parameters: AIC and BIC"
skills: [select.aic-bic-likelihood]
requires: [likelihood, too-few-or-too-many]
minutes: 11
readings: [Frees 5.6.1, Frees 11.9.4, ISLR 6.1.3, Dobson 7.5]
practice:
  criterion-pick: Two prices for a parameter
  match-criteria-to-models: Two prices for a parameter
  bic-break-even: Counting the parameters
  aic-size-plot: Two prices for a parameter
  bic-factor-models: Counting the parameters

terms:
  information criterion: A score for a model that adds a charge for each parameter to a measure of its lack of fit.
  AIC: Akaike's information criterion, which is minus twice the maximised log-likelihood, plus 2 for each parameter.
  BIC: >-
    The Bayesian information criterion, which is minus twice the maximised log-likelihood, plus $ln(n)$ for each
    parameter.

text:
  Is one more predictor worth having?: |
    We have six possible predictors of claim cost at {n} made-up shops. We add them one at a time: floor area, safety
    score, age of building, past claims, staff and opening hours. The first two are clearly needed.
    Where should we stop?

    The likelihood cannot say. A larger model can always copy a smaller one, by setting a slope to zero. So the
    maximised likelihood never falls as predictors are added, even useless ones.

    The remedy is to make each parameter pay its way. Measure the lack of fit, add a charge for each parameter, and
    choose the model with the lowest total. Such a total is an **information criterion**.

    {charges}

  Two prices for a parameter: |
    Let $ell$ be a model's maximised log-likelihood, and $q$ its number of parameters. The lack of fit is $-2 ell$.
    Akaike's information criterion, **AIC**, charges 2 for each parameter:

    {aic}

    Why 2? A model fits its own data better than it will fit new data. On this scale, for a sound model and a large
    sample, the gap averages about 2 for each parameter, and AIC adds it back. So AIC aims at the best predictions.

    The Bayesian information criterion, **BIC**, charges the natural logarithm of the number of observations, $n$:

    {bic}

    For both, lower is better. Both reward the same fit, so you can get one from the other:

    $$BIC = AIC + q (ln(n) - 2)$$

    For the shops, adding age lowers $-2 ell$ by {gain:.2}. That pays AIC's charge, but not BIC's, which is
    {price:.2}. So AIC keeps age, and BIC does not.

    The criteria need only $ell$ and a count, so they serve any model fitted by maximum likelihood. The examples use
    logistic regression, for a yes-or-no response, and Poisson regression, for counts. You need know no more of either.

    {worked}

  Counting the parameters: |
    Count every coefficient that was estimated.

    - The intercept is one, and each numeric term is one.
    - A factor with $c$ levels adds $c - 1$.
    - The interaction of two factors, with $c_1$ and $c_2$ levels, adds $(c_1 - 1)(c_2 - 1)$.

    A normal model also estimates the error variance. Frees and R's `AIC` count that as a parameter, as our picture
    does. It adds the same to every model's total, and changes no choice. Logistic and Poisson models have no such
    parameter.

    To compare two models, you need only the changes. BIC rises by $ln(n)$ for each added parameter, and falls by twice
    the gain in $ell$.

    {finish}

  When they disagree: |
    From $n = 8$ on, $ln(n)$ is more than 2. So from one list of models, BIC never picks more parameters than AIC.

    A useless predictor lowers $-2 ell$ by about the square of a standard normal variable. That beats AIC's charge
    about {fooled:.0%} of the time, however large the sample. BIC's charge keeps growing, but a real effect's gain
    grows much faster, in proportion to $n$.

    So if the true model is in a fixed list, BIC's chance of picking it tends to 1 as $n$ grows. AIC keeps some chance
    of picking a larger one that contains it.

  Traps, and how the exam asks: |
    - Watch the sign. A log-likelihood is often negative, and $-2 ell$ is then positive.
    - To recover $ell$ from AIC, take off the charge before halving: $ell = q - AIC/2$.
    - Count parameters, and not variables. Include the intercept.
    - Only differences matter. A criterion's level, or its sign, says nothing alone.
    - Some books divide both criteria by $-2$, so that higher is better. The choices are the same.
    - The online Frees says in chapter 5 that BIC has the lighter charge. That is a slip, which chapter 11 puts right.

    Expect a table of log-likelihoods to rank, or one criterion from which to find the other.

formulas:
  aic:
    caption: AIC, from a likelihood
    maths: AIC = -2 ell + 2 q
    where: $ell$ is the maximised log-likelihood, and $q$ the number of parameters.
  bic:
    caption: BIC, from a likelihood
    maths: BIC = -2 ell + q ln(n)
    where: $q$ is the number of parameters, and $n$ the number of observations.

examples:
  worked: {problem: aic-size-plot, seed: 1}
  finish: {problem: bic-factor-models, seed: 2, parts: b, leave: 2}

figures:
  charges:
    show: totals
    controls:
      size: {label: Sample size in BIC's charge, one_of: [8, 12, 20, 40, 100, 200, 400]}
    states: [{size: 40}]
    caption: >-
      Two criteria, from two predictors on. AIC charges 2 a parameter, and is lowest at {d_aic} predictors. BIC charges
      {charge:.2} in a sample of {size}, and with these same fits is lowest at {d_bic}.

exhibits:
  totals:
    plot:
      - {line: [d, misfit], name: No charge}
      - {line: [d, by_aic], name: AIC}
      - {line: [d, by_bic], name: BIC}
      - highlight: ["[d_aic, d_bic]", "[min(by_aic), min(by_bic)]"]
      - extent: [1.8, 6, 250, 300]
    x: Predictors
    y: Lack of fit, plus charge

given:
  area: {file: shops.csv, column: area}
  safety: {file: shops.csv, column: safety}
  age: {file: shops.csv, column: age}
  past: {file: shops.csv, column: past}
  staff: {file: shops.csv, column: staff}
  hours: {file: shops.csv, column: hours}
  cost: {file: shops.csv, column: cost}
  size: 40

values:
  n: len(cost)
  columns: cbind(1, area, safety, age, past, staff, hours)'
  d: "2:6"
  RSS: "[sum((cost - columns[1:j+1]' @ lstsq(columns[1:j+1]', cost))^2) for j in d]"
  misfit: n * ln(2 * pi * RSS / n) + n
  gain: misfit[1] - misfit[2]
  price: ln(n)
  fooled: 1 - pchisq(2, 1)
  by_aic: misfit + 2 * (d + 2)
  charge: ln(size)
  by_bic: misfit + charge * (d + 2)
  d_aic: d[argmin(by_aic)]
  d_bic: d[argmin(by_bic)]
