format: 1
lesson: reweighted-least-squares
title: Fitting a GLM by repeated regressions
skills: [elm.scoring]
requires: [logistic-regression, fitting-a-glm, unequal-variance, fisher-information]
minutes: 11
readings: [Dobson 4.2, Dobson 4.3, Dobson 4.4]
practice:
  working-response-count: One step is a weighted regression
  scoring-added-hazard: Score and information for any link
  irls-logistic-step: One step is a weighted regression

terms:
  information matrix: The covariance matrix of the scores, whose inverse is the estimates' large-sample covariance.
  working response: The current linear predictor, plus the raw residual times the slope of the link.
  working weight: One over the variance of a working response, at the current estimates.
  iteratively reweighted least squares: >-
    Fitting a GLM by repeated weighted regressions, with the working responses and weights updated each time.

text:
  What is the software doing?: |
    Are larger claims more often disputed? Sort our {total} made-up injury claims by cost into five bands of {n},
    numbered 0 to 4, and count the disputes in each. A logistic regression on the band's number has no formula for its
    estimates. Yet software finds them in a few rounds. How?

    It uses the one thing that it can solve outright: a weighted straight-line fit. It makes a guess, and carries the
    data to the link scale by treating the link as straight near that guess. It fits a line there, and takes that line
    as its next guess.

    {rounds}

    This is Fisher scoring in another form. We first find the score and the information for any link, and then see why.

  Score and information for any link: |
    Take one coefficient $beta$, which multiplies $x$. A response $Y$ has observed value $y$ and mean $mu$, and $g$ is
    the link. We found earlier that its score, the slope of its log-likelihood $ell$, is

    $$u = (x (y - mu))/(Var(Y) g'(mu))$$

    Its expected information $i$, or information for short, is the variance of that score. Only $y$ is random, so square
    the multiplier of $y$ and multiply by $Var(Y)$. Independent responses add their scores into $U$, and their
    information into

    {information}

    A second route gives the same answer: differentiate $ell$ twice, change the sign, and replace $y$ by its mean.

    A Poisson count has $Var(Y) = mu$. Under a log link, $g'(mu) = 1/mu$. Under an identity link, where the mean itself
    is linear, $g'(mu) = 1$. So

    {poisson}

    A step of scoring adds $U/I$ to the current estimate, with both worked out at that estimate. This is also called the
    method of scoring.

    The Newton-Raphson method divides instead by the observed information, which is minus the second derivative with
    the actual $y$ left in. Under a canonical link, that derivative has no $y$ in it, so the two methods agree.

    The example's mean is linear in $beta$, so its link is the identity. Its known term $c$ is an offset, which changes
    $mu$ but not the formulas.

    {worked}

  One step is a weighted regression: |
    We would like to regress $g(y)$ on the predictors, but $y$ may be 0, which has no log or logit. So use the tangent
    to $g$ at the current mean $mu$, where $g(mu)$ is the current linear predictor $eta$. That gives the
    **working response**:

    {response}

    Its variance is $g'(mu)^2 Var(Y)$. Weighted least squares wants one over that, which is the **working weight**. We
    now call it $w$, though it is not the multiplier $w$ of the earlier score equations:

    {weight}

    In these terms, $U = sum(w x (z - eta))$ and $I = sum(w x^2)$. So the step $U/I$ is the weighted least squares slope
    of $z - eta$ on $x$, through the origin. Regressing $z$ itself gives the old estimate plus that step. If $eta$
    includes an offset, take it off $z$ first, here and below.

    The same holds with several coefficients. Let $X$ be the design matrix, and let $W$ have the working weights on its
    diagonal. These weights use $Var(Y)$, so they already allow for any dispersion. The **information matrix** is the
    covariance matrix of the scores:

    {matrix}

    **Iteratively reweighted least squares**, or IRLS, runs as follows.

    1. Guess the coefficients.
    2. Find each observation's $eta$ and $mu$, and then its $z$ and $w$.
    3. Regress $z$ on the predictors with weights $w$, as below, to get new coefficients.
    4. Go back to step 2, until the coefficients settle.

    {update}

    At the end, the inverse of the information matrix estimates the coefficients' covariance matrix.

  A round by hand: |
    For a logistic regression with $y$ events in $n$ trials, take the rate $y/n$ as the response. Its mean is $p$ and
    its variance is $(p (1 - p))/n$. The logit has slope $1/(p (1 - p))$. So

    $$z = eta + (y/n - p)/(p (1 - p))$$

    $$w = n p (1 - p)$$

    With an intercept and one predictor, no matrices are needed. Use the weighted mean $bar(x) = sum(w x)/sum(w)$:

    {slope}

    The line passes through the weighted means of $x$ and $z$, which gives its intercept.

    Our disputes start from coefficients of 0, so every band has $p = 1/2$. The first three rounds give slopes of
    {first[2]:.3}, {second[2]:.3} and {third[2]:.3}. The maximum likelihood estimate is {best:.3}.

    {finish}

  Traps, and how the exam asks: |
    - The familiar Poisson score, $sum(x (y - mu))$, needs the log link. Check the link first.
    - Scoring uses the expected information, which has no $y$ in it.
    - The working response includes $eta$. Without it, the regression gives only the change in the coefficients.
    - You may see $(d eta)/(d mu)$ for $g'(mu)$. It multiplies the residual in $z$, and its square divides $w$.

    Expect a starting value and a few observations, with one weight, one working response or one step to find.

formulas:
  information:
    caption: Information about one coefficient of a GLM
    maths: I = sum(x^2 / (Var(Y) g'(mu)^2))
    where: $x$ is the value that the coefficient multiplies, and $g$ is the link.
    with: {Var(Y): variance, g'(mu): slope}
  response:
    caption: Working response
    maths: z = eta + (y - mu) g'(mu)
    problem: irls-logistic-step
    equals: z
    with: {y: observed, mu: p, g'(mu): 1 / (p * (1 - p))}
  weight:
    caption: Working weight
    maths: w = 1 / (Var(Y) g'(mu)^2)
    problem: irls-logistic-step
    equals: w
    with: {Var(Y): p * (1 - p) / n, g'(mu): 1 / (p * (1 - p))}
  matrix:
    caption: Information matrix of a GLM
    maths: I = X' W X
    where: $W$ is diagonal, with the working weights.
  update:
    caption: One round of iteratively reweighted least squares
    maths: b_new = (X' W X)^(-1) X' W z
  slope:
    caption: Weighted slope of a working response on one predictor
    maths: b_1 = sum(w (x - bar(x)) z) / sum(w (x - bar(x))^2)
    where: $bar(x)$ is the mean of $x$ with weights $w$.
    problem: irls-logistic-step
    equals: slope
    with: {bar(x): x_bar}

examples:
  worked: {problem: scoring-added-hazard, seed: 1, parts: b}
  finish: {problem: irls-logistic-step, seed: 1, leave: 1}

figures:
  rounds:
    show: [link_scale, response_scale]
    controls:
      turn: {label: Round, from: 1, to: 3, by: 1}
    states: [{turn: 1}, {turn: 2}]
    caption:
      - Round {turn} fits a line to the data as carried to the logit scale, and turns it back into probabilities.
      - {when: turn = 1, text: "The first guess was flat, and one round has done most of the work."}
      - {when: turn = 2, text: "The points have moved with the guess, and the line is a little steeper."}
      - {when: turn = 3, text: "The line has almost stopped moving."}

exhibits:
  link_scale:
    plot:
      - points: [x, "working[turn]"]
      - {line: [x, "old[1] + old[2] * x"], name: Old}
      - {line: [x, "new[1] + new[2] * x"], name: New}
      - extent: [0, 4, -3, 3]
    x: Cost band
    y: Logit scale
  response_scale:
    plot:
      - points: [x, rate]
      - line: [grid, "1 / (1 + exp(-new[1] - new[2] * grid))"]
      - extent: [0, 4, 0, 1]
    x: Cost band
    y: Share disputed
  poisson:
    cells:
      - [Link, Score $U$, Information $I$]
      - [Log, $sum(x (y - mu))$, $sum(x^2 mu)$]
      - [Identity, $sum(x (y/mu - 1))$, $sum(x^2/mu)$]

given:
  cost: {file: injuries.csv, column: cost}
  stage: {file: injuries.csv, column: stage}
  disputed: {formula: "1 * (stage[order(cost)] > 1)"}
  band: {formula: "floor((0:59) / 12)"}
  fit: {model: disputed ~ band, family: binomial}
  turn: 1

values:
  total: len(cost)
  n: total / 5
  x: 0:4
  X: cbind(rep(1, 5), x)
  rate: "[mean(disputed[band = k]) for k in x]"
  z_first: 4 * (rate - 0.5)
  first: lstsq(X, z_first)
  p_second: 1 / (1 + exp(-(X @ first)))
  v_second: p_second * (1 - p_second)
  z_second: X @ first + (rate - p_second) / v_second
  second: lstsq(diag(sqrt(v_second)) @ X, sqrt(v_second) * z_second)
  p_third: 1 / (1 + exp(-(X @ second)))
  v_third: p_third * (1 - p_third)
  z_third: X @ second + (rate - p_third) / v_third
  third: lstsq(diag(sqrt(v_third)) @ X, sqrt(v_third) * z_third)
  best: field(fit, "coef")[2]
  working: "[z_first, z_second, z_third]"
  guesses: "[[0, 0], first, second, third]"
  old: guesses[turn]
  new: guesses[turn + 1]
  grid: seq(0, 4, 0.1)
