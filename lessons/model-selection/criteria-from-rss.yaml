format: 1
lesson: criteria-from-rss
title: Choosing a size from sums of squares
skills: [select.cp-aic-bic-rss, select.criteria-concepts]
requires: [aic-and-bic, reading-a-summary]
minutes: 12
readings: [ISLR 6.1.3, Frees 5.6.1]
practice:
  islr-aic: Adding back the optimism
  frees-cp: Traps, and how the exam asks
  criteria-in-use-facts: Three bars to clear
  cp-bic-table: Adding back the optimism
  criteria-facts: When a comparison is fair
  bic-sample-size: Three bars to clear
  cp-bic-to-adjusted: Three bars to clear

terms:
  Mallows' Cp: A measure of a least squares model that adds to its RSS two error variances for each predictor.

text:
  Can training error be corrected?: |
    We add six predictors, one at a time, to a model of claim cost at {n} made-up shops. Each fit reports its residual
    sum of squares, RSS. Which will predict best? There are too few shops to spare any for a test set.

    Training error is too hopeful, since each coefficient chases some noise. But for least squares we can work out
    how much too hopeful, and add that back.

    {corrected}

  Adding back the optimism: |
    Let $sigma^2$ be the error variance. Each fitted coefficient takes about $sigma^2$ off the training RSS, by
    fitting noise. That same noise adds about $sigma^2$ to the squared errors on new responses. So the gap is
    $2 sigma^2$ for each coefficient.

    Every model has an intercept, so ISLR charges only for the $d$ predictors. That gives **Mallows' Cp**, an estimate
    of the test mean squared error from $n$ observations:

    {cp}

    One estimate $hat(sigma)^2$ serves every model. It comes from the full model, with all $p$ candidate predictors,
    since a model that omits something real overstates the variance. Here the hat marks the unbiased estimate:

    $$hat(sigma)^2 = RSS_full / (n - p - 1)$$

    ISLR says that this makes $C_p$ an unbiased estimate of the test error, overlooking the intercept's small charge.

    With normal errors of that variance, minus twice the log-likelihood is $RSS/hat(sigma)^2$ plus a constant. Add
    AIC's charge of $2 d$, and multiply by $hat(sigma)^2/n$: you get $C_p$ again. So ISLR's second edition gives this
    formula both names, $C_p$ and AIC. The same steps turn BIC into

    {bic}

    Choose the model with the lowest value.

    {worked}

  Three bars to clear: |
    Recall adjusted $R^2$, which uses each model's own RSS and degrees of freedom, and the total sum of squares:

    $$R_adj^2 = 1 - (RSS/(n - d - 1)) / (TSS/(n - 1))$$

    Higher is better. Only the top of the fraction changes between models, and that is $s^2$. So the highest adjusted
    $R^2$ goes with the lowest residual standard error $s$. Adjusted $R^2$ is negative if $s^2$ exceeds the
    response's sample variance.

    Each criterion sets a bar for the RSS that one more predictor must save:

    - Adjusted $R^2$ asks for $s^2$. That is a t value above 1 in size, which is far short of significance.
    - $C_p$ and AIC ask for $2 hat(sigma)^2$.
    - BIC asks for $ln(n) hat(sigma)^2$, which is more once $n$ reaches 8. So it leans to smaller models than
      the others do.

    ISLR notes that adjusted $R^2$ has the least theory behind it of the four. Cross-validation assumes less than
    any of them, and needs neither $hat(sigma)^2$ nor a count of predictors.

    $C_p$ and BIC hold the same RSS. Given both, subtract one from the other to find $hat(sigma)^2$.

    {finish}

  When a comparison is fair: |
    - The models need not be nested. A criterion scores each on its own. It is tests that need nesting, such as the
      partial F test, or the likelihood ratio test that does its job for other distributions.
    - They must be fitted to the same observations. A log-likelihood has a term for each, so dropping incomplete
      rows changes it, whatever the fit.
    - They must have the same response. The density of $y$ is that of $ln(y)$ times $1/y$, a factor called the
      Jacobian. So subtract $sum(ln(y_i))$ from a log model's log-likelihood before comparing it with a model for $y$.
    - A criterion only ranks. Its level and sign depend on the units of $y$, and the best of a poor list is still poor.

  Traps, and how the exam asks: |
    The textbooks differ. Frees writes $C_p$ on another scale, and it ranks models as ISLR's does.

    {frees_cp}

    On this scale, a model with little bias scores about $d + 1$, its number of coefficients. Frees calls that number
    $p$, so check what a question's $p$ counts.

    His AIC uses each model's own $s^2$, so it can rank them differently:

    {frees_aic}

    - Use the question's formula, and never compare values from two different forms.
    - $hat(sigma)^2$ comes from the full model, but adjusted $R^2$ uses the model's own $s^2$.
    - Lowest wins, except for adjusted $R^2$.

    Expect a table of RSS by size, or statements about which criterion prefers smaller models.

formulas:
  cp:
    caption: $C_p$ and AIC for least squares, in ISLR's form
    maths: C_p = (RSS + 2 d hat(sigma)^2) / n
    where: The model has $d$ predictors, and $hat(sigma)^2$ is the full model's $s^2$.
    problem: cp-bic-table
    equals: C_p
    with: {RSS: "RSS[j]", d: j, hat(sigma)^2: s2}
  bic:
    caption: BIC for least squares, in ISLR's form
    maths: BIC = (RSS + ln(n) d hat(sigma)^2) / n
    where: The model has $d$ predictors, and $hat(sigma)^2$ is the full model's $s^2$.
    problem: cp-bic-table
    equals: BIC
    with: {hat(sigma)^2: s2}
  frees_cp:
    caption: $C_p$, in Frees's form
    maths: C_p = RSS / hat(sigma)^2 - n + 2 (d + 1)
    where: The model has $d$ predictors, and $hat(sigma)^2$ is the full model's $s^2$.
    with: {hat(sigma)^2: full_variance}
  frees_aic:
    caption: AIC for least squares, in Frees's form
    maths: AIC = n ln(2 pi s^2) + n + 3 + d
    where: The model has $d$ predictors, and $s^2$ is its own.

examples:
  worked: {problem: cp-bic-table, seed: 1}
  finish: {problem: cp-bic-to-adjusted, seed: 2, parts: b, leave: 2}

figures:
  corrected:
    show: errors
    caption: >-
      Training error falls with every predictor. Two corrected versions turn upward: Cp is lowest at {d_cp}
      predictors, and BIC at {d_bic}. One predictor alone is far worse, and off the scale.

exhibits:
  errors:
    plot:
      - {line: [d, RSS / n], name: Training}
      - {line: [d, by_cp], name: Cp}
      - {line: [d, by_bic], name: BIC}
      - highlight: ["[d_cp, d_bic]", "[min(by_cp), min(by_bic)]"]
      - extent: [1.8, 6, 30, 52]
    x: Predictors
    y: Mean squared error

given:
  area: {file: shops.csv, column: area}
  safety: {file: shops.csv, column: safety}
  age: {file: shops.csv, column: age}
  past: {file: shops.csv, column: past}
  staff: {file: shops.csv, column: staff}
  hours: {file: shops.csv, column: hours}
  cost: {file: shops.csv, column: cost}

values:
  n: len(cost)
  columns: cbind(1, area, safety, age, past, staff, hours)'
  d: "2:6"
  RSS: "[sum((cost - columns[1:j+1]' @ lstsq(columns[1:j+1]', cost))^2) for j in d]"
  s2: RSS[len(d)] / (n - max(d) - 1)
  by_cp: (RSS + 2 * d * s2) / n
  by_bic: (RSS + ln(n) * d * s2) / n
  d_cp: d[argmin(by_cp)]
  d_bic: d[argmin(by_bic)]
