format: 1
lesson: links
title: "Beyond the normal: generalized linear models"
skills: [glm.vs-ols, glm.predict, glm.fitted-scales]
requires: [likelihood]
minutes: 12
readings: [Frees 13.1, Frees 13.2.2, ISLR 4.6, Dobson 3.4]
practice:
  rating-table-mean: From the line to the mean, and back
  mean-curve-picture: The three parts of the model
  link-and-response: From the line to the mean, and back
  match-links-to-means: From the line to the mean, and back
  residual-to-coefficient: From the line to the mean, and back

terms:
  generalized linear model: >-
    A model in which independent responses come from a chosen family of distributions, and a function of their
    mean is linear in the coefficients.
  family: The kind of distribution that a generalized linear model gives the response, such as Poisson or gamma.
  linear predictor: The intercept plus the sum of each predictor times its coefficient.
  link function: The function of the mean response that a generalized linear model sets equal to the linear predictor.
  log link: The link function that takes the natural log of the mean, so that the mean is always positive.
  logit: The natural log of a probability over one minus that probability.
  link scale: The scale of the linear predictor, on which the effects of the predictors add.
  response scale: The scale of the response and its mean, such as claims, money or probability.
  raw residual: An observed response less its fitted mean.

text:
  When a straight line will not do: |
    An insurer covers {n} fleets of vans against breakdown. How many claims should it expect from a fleet
    whose vans are nearly new? Here are some made-up data, which we use throughout this topic.

    {fits}

    Least squares says {line_at_one:.1} claims for vans a year old, which is impossible. It also assumes the
    same spread everywhere, though the counts fan out as they rise. And a count that is often 0 is far from normal.

    Two changes mend all three faults. Give the response a distribution that suits it, here the Poisson. Then
    keep the straight line, but bend it on its way to the mean, so that the mean stays in range. The resulting
    curve expects {curve_at_one:.1} claims.

  The three parts of the model: |
    A **generalized linear model**, or GLM, has three parts.

    1. The **family** is the distribution of the response $Y$ at given values of the predictors. It might be
       Poisson for a count, gamma for a cost, or binomial for a yes-or-no outcome. Write $mu$ for its mean.
    2. The **linear predictor** $eta$ combines the predictors $x_1, ..., x_k$ with coefficients, as in any
       regression: $eta = beta_0 + beta_1 x_1 + ... + beta_k x_k$, or $x' beta$ for short.
       The vector $x$ starts with a 1, for the intercept. Frees calls $eta$ the systematic component.
    3. The **link function** $g$ joins the two.

    $$g(mu) = eta$$

    The linear predictor can be any number, but a mean often cannot. Ideally the link stretches the possible
    means over the whole number line. Four links are common:

    {common}

    The **log link** keeps a mean positive. The **logit** keeps it between 0 and 1, which suits a response of
    0 or 1, whose mean is a probability. That model is called logistic regression.

    {bending}

    The normal linear model is the GLM with a normal family and the identity link. Every GLM keeps two of its
    assumptions: the responses are independent, and $eta$ is linear in the coefficients. So factors, squares
    and interactions work as before. The coefficients are estimated by maximum likelihood.
    One family and one link, both chosen beforehand, serve all the observations.

  From the line to the mean, and back: |
    A prediction takes two steps. First put the predictors into the fitted line, to get $hat(eta)$. That number
    is on the **link scale**. Then undo the link, to get the fitted mean $hat(mu)$ on the **response scale**.
    For the log link, exponentiate:

    {log_mean}

    For the inverse link, take the reciprocal:

    {inverse}

    For the logit, exponentiating gives $mu/(1 - mu) = e^eta$. That ratio is called the odds. Solve for $mu$:

    {logit}

    The fleets' curve has a log link, with $hat(eta) = {b0:.3} + {b1:.3} x$ at age $x$. One fleet has vans aged
    {one_age}, so $hat(eta) = {one_eta:.2}$ and $hat(mu) = {one_mu:.1}$. It made {one_y} claims. Its **raw
    residual** is $y - hat(mu) = {one_raw:.1}$, taken on the response scale.

    Other links are undone in the same way, by solving $g(mu) = eta$. The link $sqrt(mu)$ gives $mu = eta^2$, and
    $1/mu^2$ gives $mu = 1/sqrt(eta)$. The function that undoes a link is called its inverse. Do not confuse that with
    "the inverse link", which here names the link $1/mu$.

    With a table of coefficients, $hat(eta)$ takes the intercept, one row from each factor, and each numeric predictor
    times its row. A factor's base level adds 0.

    To find the predictor that gives a target mean, go the other way: apply the link, and solve a linear equation.
    A mean of {target} claims needs $hat(eta) = ln({target}) = {target_eta:.3}$, which is reached at age
    {target_age:.1}.

    In R, `fit <- glm(y ~ x, family = poisson(link = "log"))` fits such a model, and stores it as `fit`. If `new`
    holds a new record's predictors, `predict(fit, new)` returns its $hat(eta)$. That is the default, `type = "link"`.
    Add `type = "response"` to get $hat(mu)$.

    Questions often drop the hats from the coefficients, as the next does. Its $beta_0$ and $beta_1$ are estimates.

    {worked}

    Now try the same steps with a logit link.

    {finish}

  Traps, and how the exam asks: |
    - The linear predictor is not the prediction. Undo the link.
    - Add all the terms first, and undo the link last. The mean is not $e^(beta_0) + e^(beta_1 x)$.
    - The link acts on the mean, not on the data. A log link models $ln(E[Y])$, while least squares on a logged
      response models $E[ln(Y)]$. So a count of 0 is no trouble for a log link.
    - Under the inverse link, a positive coefficient makes the mean fall.
    - ISLR writes $eta$ for the link function itself, where we and Frees write $g$.

    Expect a family, a link and some coefficients, with a fitted mean to find. The link alone decides that
    calculation.

formulas:
  log_mean:
    caption: Mean under the log link
    maths: mu = e^eta
    where: $eta$ is the linear predictor.
    problem: link-and-response
    when: link = "log"
    equals: mu
  inverse:
    caption: Mean under the inverse link
    maths: mu = 1 / eta
    problem: link-and-response
    when: link = "inverse"
    equals: mu
  logit:
    caption: Mean under the logit link
    maths: mu = e^eta / (1 + e^eta) = 1 / (1 + e^(-eta))
    problem: link-and-response
    when: link = "logit"
    equals: mu

examples:
  worked: {problem: link-and-response, seed: 5, parts: b}
  finish: {problem: link-and-response, seed: 2, parts: b, leave: 1}

figures:
  fits:
    show: line_and_curve
    caption: Each point is a fleet. The least squares line dips below zero, and the curve never can.
  bending:
    show:
      - straight
      - {exhibit: as_is, when: link = "identity"}
      - {exhibit: positive, when: link = "log"}
      - {exhibit: bounded, when: link = "logit"}
    controls:
      link: {label: Link, one_of: [identity, log, logit]}
      slope: {label: Slope $beta_1$, from: -1, to: 1, by: 0.25}
    states: [{link: log, slope: 1}, {link: logit, slope: 1}]
    caption:
      - A linear predictor with slope {slope}, and the mean that the {link} link makes of it.
      - {when: slope = 0, text: "With no slope, the mean is constant."}
      - {when: slope != 0 and link = "identity", text: "The mean is the line itself, and can be negative."}
      - {when: slope != 0 and link = "log", text: "The mean stays above 0, and has no ceiling."}
      - {when: slope != 0 and link = "logit", text: "The mean stays between 0 and 1."}

exhibits:
  line_and_curve:
    plot:
      - points: [age, claims]
      - {line: [ages, "ols[1] + ols[2] * ages"], name: Line}
      - {line: [ages, exp(b0 + b1 * ages)], name: Curve}
      - hline: 0
    x: Average age of the vans
    y: Claims
  common:
    cells:
      - [Link, $g(mu)$]
      - [Identity, $mu$]
      - [Log, $ln(mu)$]
      - [Logit, $ln(mu/(1 - mu))$]
      - [Inverse, $1/mu$]
  straight:
    plot: [line: [grid, slope * grid], extent: [-3, 3, -3, 3]]
    x: Predictor
    y: Linear predictor
  as_is:
    plot: [line: [grid, slope * grid], hline: 0, extent: [-3, 3, -3, 3]]
    x: Predictor
    y: Mean
  positive:
    plot: [line: [grid, exp(slope * grid)], hline: 0, extent: [-3, 3, 0, 21]]
    x: Predictor
    y: Mean
  bounded:
    plot: [line: [grid, 1 / (1 + exp(-slope * grid))], hline: 0, hline: 1, extent: [-3, 3, 0, 1]]
    x: Predictor
    y: Mean

given:
  age: {file: fleets.csv, column: age}
  claims: {file: fleets.csv, column: claims}
  fit: {model: claims ~ age, family: poisson}
  link: log
  slope: 1
  target: 5
  one: 26

values:
  n: len(age)
  ols: lstsq(cbind(rep(1, n), age), claims)
  b0: field(fit, "coef")[1]
  b1: field(fit, "coef")[2]
  ages: seq(1, 10, 0.15)
  line_at_one: ols[1] + ols[2]
  curve_at_one: exp(b0 + b1)
  one_age: age[one]
  one_y: claims[one]
  one_eta: b0 + b1 * one_age
  one_mu: exp(one_eta)
  one_raw: one_y - one_mu
  target_eta: ln(target)
  target_age: (target_eta - b0) / b1
  grid: seq(-3, 3, 0.1)
