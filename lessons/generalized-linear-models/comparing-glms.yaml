format: 1
lesson: comparing-glms
title: Testing one GLM against another
skills: [glm.lrt]
requires: [deviance, f-tests, aic-and-bic]
minutes: 10
readings: [Frees 11.3.2, Frees 11.9.3, Frees 13.3.3, Dobson 5.5, Dobson 5.7]
practice:
  coefficients-to-saturation: The likelihood ratio test
  likelihood-ratio-verdict: The likelihood ratio test
  deviance-needed-to-reject: The likelihood ratio test
  pseudo-r-squared-to-test: The likelihood ratio test
  glm-comparison-facts: The likelihood ratio test
  glm-output-factor-test: Finding the statistic in a printout
  gamma-deviance-drop: The likelihood ratio test

terms:
  likelihood ratio test of nested models: >-
    A test that compares twice the larger model's gain in log-likelihood with a chi-square distribution.
  drop in deviance: The deviance of a smaller model less that of a larger model which contains it.

text:
  Is zone worth keeping?: |
    An insurer rates our {n} made-up fleets of vans by age. Should it rate by zone as well? Zone has three levels,
    so it adds two coefficients. Their Wald tests each compare one zone with the base, and we want one verdict on
    the whole factor.

    Adding zone lowers the deviance from {D_0:.3} to {D_1:.3}. But even a useless factor would lower it a little, by
    fitting noise. The question is whether a drop of {drop:.3} is more than luck would give.

    {luck}

  The chi-square distribution: |
    That curve is a chi-square density. Square some independent standard normal variables, and add them. The total has a
    chi-square distribution, whose degrees of freedom are the number of squares. It is positive and skewed to the
    right, and its mean is its degrees of freedom.

    It appears here because, in a large sample, each useless coefficient improves twice the log-likelihood by
    about one squared standard normal.

    A table gives its critical values. Each column here is headed by the probability of exceeding the value.

    {critical}

    Some tables are headed by the probability below the value, so that the 5% point is under 95%.

  The likelihood ratio test: |
    Let model 0 be nested in model 1: it is model 1 with $r$ restrictions, usually that $r$ coefficients are 0. Both have
    the same data, family and link. The null hypothesis is that model 0 is right. It need not be the null model.

    Write $ell_0$ and $ell_1$ for their maximised log-likelihoods, and $D_0$ and $D_1$ for their deviances. Each deviance
    is $2 phi (ell_sat - ell)$, so the saturated model cancels from the **drop in deviance**, $D_0 - D_1$:

    {statistic}

    A difference of logs is the log of a ratio, so this is the **likelihood ratio test of nested models**.

    1. Find the statistic. For the Poisson and binomial, the dispersion $phi$ is 1.
    2. Count the extra coefficients, $r$. A factor adds one fewer than its levels. An interaction of two factors adds
       the product of the numbers of coefficients that each adds alone.
    3. Reject the smaller model if the statistic exceeds the chi-square critical value with $r$ degrees of freedom.

    For zone, $r = 2$. The statistic {drop:.3} is above the 5% point, {five:.2}, and below the 1% point, {one:.2}.
    So we keep zone at the 5% level, and the p-value is {p:.3}.

    {worked}

    Return to calling the smaller model 0 and the larger 1. If $phi$ has to be estimated, use the larger model's
    estimate $hat(phi)$, and divide by $r$ as well:

    {f_form}

    This has roughly an F distribution, on $r$ and the larger model's residual degrees of freedom. For a normal linear
    model it is exactly the partial F test.

  Finding the statistic in a printout: |
    One summary already holds a test. The drop from the null deviance to the residual deviance, divided by $phi$,
    tests all the predictors together, as the overall F test does. The difference of their degrees of freedom is $r$.

    For the Poisson and binomial, where $phi$ is known, two AICs also give the statistic. Each is $-2 ell$ plus 2 for
    each parameter, and the larger model pays $2 r$ more. Add that back:

    {from_aic}

    For the fleets the AICs are {aic_0:.3} without zone and {aic_1:.3} with it. Their difference, plus 4, is the same
    statistic as before.

    So AIC prefers the larger model only if the statistic exceeds $2 r$. A model can have the lower deviance and the
    higher AIC.

    {finish}

  Traps, and how the exam asks: |
    - Double a difference of log-likelihoods. Do not double a difference of deviances.
    - The degrees of freedom count the added coefficients. They are not the residual degrees of freedom.
    - The test is in the upper tail only. A small drop is no evidence against the smaller model.
    - The models must be nested. Compare other pairs by AIC, or on held-out data.
    - For one coefficient, the statistic is usually close to the square of the Wald z, but need not equal it.
      The Wald test needs only the larger model to be fitted.

    Expect two log-likelihoods or deviances, and choices such as "reject at 5%, but not at 1%". Find the two critical
    values that the statistic lies between.

formulas:
  statistic:
    caption: Likelihood ratio statistic
    maths: LRT = 2 (ell_1 - ell_0) = (D_0 - D_1) / phi
    where: Model 0 is nested in model 1. Compare with chi-square, with a degree of freedom for each extra coefficient.
  f_form:
    caption: Statistic for nested GLMs with an estimated dispersion
    maths: F = (D_0 - D_1) / (r hat(phi))
    where: $r$ is the number of extra coefficients.
  from_aic:
    caption: Likelihood ratio statistic, from two AICs
    maths: LRT = AIC_0 - AIC_1 + 2 r
    problem: glm-output-factor-test
    equals: statistic
    with: {r: 3}

examples:
  worked: {problem: gamma-deviance-drop, seed: 4, parts: c}
  finish: {problem: glm-output-factor-test, seed: 2, parts: b, leave: 2}

figures:
  luck:
    show: by_chance
    caption: >-
      The drops that a useless factor with two coefficients would give. Only 5% lie beyond the dashed line, and zone's
      drop is one of those.

exhibits:
  by_chance:
    plot:
      - line: [grid, exp(-grid / 2) / 2]
      - vline: five
      - {highlight: [drop, exp(-drop / 2) / 2], name: Zone}
    x: Drop in deviance
    y: Density
  critical:
    table:
      Degrees of freedom: dfs
      10%: round(qchisq(0.9, dfs), 2)
      5%: round(qchisq(0.95, dfs), 2)
      2.5%: round(qchisq(0.975, dfs), 2)
      1%: round(qchisq(0.99, dfs), 2)

given:
  age: {file: fleets.csv, column: age}
  zone: {file: fleets.csv, column: zone}
  years: {file: fleets.csv, column: years}
  claims: {file: fleets.csv, column: claims}
  smaller: {model: claims ~ age + offset(log(years)), family: poisson}
  larger: {model: claims ~ age + zone + offset(log(years)), family: poisson}

values:
  n: len(age)
  D_0: field(smaller, "deviance")
  D_1: field(larger, "deviance")
  drop: D_0 - D_1
  aic_0: field(smaller, "aic")
  aic_1: field(larger, "aic")
  five: qchisq(0.95, 2)
  one: qchisq(0.99, 2)
  p: 1 - pchisq(drop, 2)
  dfs: 1:12
  grid: seq(0, 12, 0.2)
