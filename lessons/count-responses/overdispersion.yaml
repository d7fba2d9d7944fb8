format: 1
lesson: overdispersion
title: Counts that vary too much
skills: [count.overdispersion]
requires: [poisson-regression, glm-residuals]
minutes: 10
readings: [Frees 12.3, Frees 13.3.2, Dobson 9.8, Larsen]
practice:
  dispersion-that-ends-significance: Correcting the standard errors
  poisson-regression-facts: Correcting the standard errors
  dispersion-from-counts: Measuring the extra variance
  overdispersed-output: Correcting the standard errors
  explain-overdispersion: Correcting the standard errors

terms:
  overdispersion: More variance than the model's family allows, such as a count's variance being above its mean.
  underdispersion: Less variance than the model's family allows, such as a count's variance being below its mean.
  quasi-Poisson model: A model for counts that states only a mean, and a variance that is a constant multiple of it.

text:
  Can we trust the p-value?: |
    A Poisson regression for our {n} made-up clinics says that surgery raises the claim rate by {rise:.0%}. Its
    p-value is {p_poisson:.3}. Should the insurer charge more for surgery on that evidence?

    The p-value rests on a strong assumption: that each count's variance equals its mean. If that were so, about 95% of
    the Pearson residuals would lie between $-2$ and 2.

    {residuals}

    Counts that vary more than the model allows show **overdispersion**. The model has taken noisy data for precise
    data, so it is too sure of itself. Extra spread often brings more zeros too, as it does for the clinics.
    Counts that vary too little show **underdispersion**, which is less common.

  Measuring the extra variance: |
    Overdispersion has ordinary causes. Clinics may differ in ways that no predictor records. One incident may bring
    several claims. Or the model may lack a term, so check the residual plots first.

    The simplest repair keeps the mean $mu$ of each count $Y$, and scales its variance by a dispersion parameter $phi$:

    $$Var(Y) = phi mu$$

    This is the **quasi-Poisson model**. Any positive $phi$ is allowed. A value above 1 is overdispersion, a value
    below 1 is underdispersion, and 1 is the Poisson's own variance, which Frees calls equidispersion.

    To estimate $phi$, note that $(Y - mu)^2/mu$ has mean $phi$. With the fitted mean $hat(mu)$ in place of $mu$, that
    is a squared Pearson residual. So average those, dividing by the residual degrees of freedom as least squares
    does. For $n$ observations and $k$ slopes,

    {dispersion}

    The sum is Pearson's statistic, $X^2$. The clinics have $X^2 = {X2:.1}$ on {df} degrees of freedom, so
    $hat(phi) = {phi:.2}$. Their counts have about {phi:.0} times the variance that a Poisson allows.

    In a printout, the degrees of freedom are on the line for the residual deviance. That deviance, over the same
    divisor, is a rougher guide to $phi$. The example has a different set of clinics.

    {worked}

  Correcting the standard errors: |
    The estimates do not change. The model borrows the Poisson's score equations, $sum(x (y - hat(mu))) = 0$, with one
    for each coefficient and the value $x$ that it multiplies. These need only the mean to be right. Used in this way,
    their solution is called a quasi-likelihood estimate. It is consistent, whatever the dispersion.

    But each estimate is, very nearly, a weighted sum of the counts. Multiply every count's variance by $phi$, and the
    estimate's variance is multiplied by $phi$ too. So its standard error grows by the square root:

    {corrected}

    Divide the same estimate by this new standard error. Since $phi$ was estimated, the result is compared with t, on
    the residual degrees of freedom.

    Return to our own {n} clinics, where $hat(phi) = {phi:.2}$. The last lesson's estimate for surgery stays at
    {b:.3}, while its standard error grows from {se:.3} to {se_quasi:.3}. The test statistic falls from {z:.3} to
    {t:.3}, and the p-value becomes {p_quasi:.2}.

    {intervals}

    Surgery may well be riskier, but these data do not show it. Ignoring overdispersion makes standard errors too small,
    and predictors look more significant than they are.

    {finish}

    The quasi-Poisson model has limits. It names no distribution, so it has no likelihood and no AIC, and cannot give
    the chance of a claim. (The linear exponential family with this variance is $phi$ times a Poisson count. Its
    values are the multiples of $phi$, so it does not describe our counts.)

    For a likelihood or a probability, use a distribution with more variance, such as the negative binomial. And if
    you doubt that the variance is proportional to the mean, use robust standard errors, which rest on the squared
    residuals themselves.

  Traps, and how the exam asks: |
    - Multiply a standard error by $sqrt(hat(phi))$, and not by $hat(phi)$. Divide a z value by the same root.
    - Divide $X^2$ by the residual degrees of freedom, and not by $n$ or by the null model's.
    - Coefficients and fitted means stay as they were.
    - The estimates' variances are multiplied by $hat(phi)$. The online Frees misprints this, and divides them by it.
    - Grouped binomial counts can be overdispersed too, and the same repair works with their own variance function.
    - The Poisson's variance equals its mean at given values of the predictors. Pool policies with different means, and
      the variance exceeds the mean even when the model is right.

    Expect a Poisson printout with Pearson's statistic, and a corrected standard error or test to find.

formulas:
  dispersion:
    caption: Estimated dispersion of a quasi-Poisson model
    maths: hat(phi) = (1 / (n - k - 1)) sum((y - hat(mu))^2 / hat(mu))
    where: $k$ is the number of slopes.
    with: {hat(mu): fitted}
  corrected:
    caption: Quasi-Poisson standard error, from the Poisson one
    maths: SE_quasi = SE sqrt(hat(phi))
    problem: overdispersed-output
    equals: se_quasi
    with: {SE: se_S, hat(phi): phi}

examples:
  worked: {problem: overdispersed-output, seed: 1, parts: a}
  finish: {problem: overdispersed-output, seed: 2, parts: b, leave: 2}

figures:
  residuals:
    show: pearson_plot
    caption: A Poisson model would leave about {allowed} of the {n} clinics outside the lines. Here there are {outside}.
  intervals:
    show: widths
    caption: >-
      The 95% intervals for the surgery coefficient have the same centre. Only the quasi-Poisson one includes 0, which
      means no effect.

exhibits:
  pearson_plot:
    plot:
      - points: [fitted, pearson]
      - hline: "[-2, 2]"
    x: Fitted claims
    y: Pearson residual
  widths:
    plot:
      - {line: ["b + [-1, 1] * qnorm(0.975) * se", 1], name: Poisson}
      - {line: ["b + [-1, 1] * qt(0.975, df) * se_quasi", phi], name: Quasi-Poisson}
      - points: [b, "[1, phi]"]
      - vline: 0
      - extent: [-0.4, 1.1, 0, 4]
    x: Coefficient for surgery
    y: Dispersion

given:
  surgical: {file: clinics.csv, column: surgical}
  years: {file: clinics.csv, column: years}
  claims: {file: clinics.csv, column: claims}
  fit: {model: claims ~ surgical + offset(log(years)), family: poisson, data: clinics}

values:
  n: len(claims)
  df: field(fit, "df_residual")
  fitted: field(fit, "fitted")
  pearson: (claims - fitted) / sqrt(fitted)
  allowed: round(0.05 * n, 0)
  outside: sum(abs(pearson) > 2)
  X2: sum(pearson^2)
  phi: X2 / df
  b: field(fit, "coef")[2]
  se: field(fit, "se")[2]
  rise: exp(b) - 1
  z: b / se
  p_poisson: field(fit, "p")[2]
  se_quasi: se * sqrt(phi)
  t: b / se_quasi
  p_quasi: 2 * pt(-t, df)
