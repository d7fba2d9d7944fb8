format: 1
lesson: fitting-a-glm
title: How a GLM is fitted
skills: [glm.estimation, glm.balance]
requires: [glm-output, collinearity, unequal-variance]
minutes: 12
readings: [Frees 13.3.1, Frees 13.9.3, Frees 13.9.4, Dobson 4.2, Dobson 4.3]
practice:
  log-link-or-logged-costs: The equations, and the totals that they fix
  missing-fitted-count: The equations, and the totals that they fix
  glm-versus-ols: What carries over from least squares
  canonical-balance: The equations, and the totals that they fix
  glm-fitting-facts: What carries over from least squares
  poisson-scoring-step: Climbing to the top

terms:
  score equations: The equations that set the slope of the log-likelihood in each coefficient to zero.
  Fisher scoring: A search for the maximum likelihood estimate that repeatedly adds the score over the information.
  balance property: >-
    The equality of fitted and observed totals, overall and in each level of a factor in the model, that a canonical
    link guarantees.

text:
  Will the prices add up?: |
    Our {n} made-up fleets of vans made {total} claims. If the insurer prices from a GLM, will the fitted claims add
    up to that? And will they add up in each zone? Here is a Poisson model with a log link, which uses age and zone.

    {totals}

    They agree exactly, and not by luck. Maximum likelihood looks for the top of a hill, where the
    log-likelihood is flat in every coefficient. For this model, being flat and having the right totals are the same
    thing. For some other models they are not.

  The equations, and the totals that they fix: |
    One response $y$ adds $(y theta - b(theta))/phi$ to the log-likelihood, plus a term with no coefficients in it.
    Let $x$ be the value that a coefficient $beta$ multiplies. The chain rule needs three slopes:

    - The slope in the natural parameter $theta$ is $(y - mu)/phi$.
    - The slope of $theta$ in the mean $mu$ is $1/V(mu)$.
    - The slope of $mu$ in $beta$ is $x/(g'(mu))$, since $g(mu)$ is the linear predictor.

    Multiply them, and add over the observations, to get that coefficient's score:

    {score}

    The **score equations** set $U = 0$ for every coefficient. The dispersion $phi$ cancels, so it does not affect
    the estimates. Each equation says $sum(w x (y - hat(mu))) = 0$, with the multiplier $w = 1/(V(mu) g'(mu))$. This
    $w$ comes from the fit, and is not the last lesson's known weight, which we take to be 1.

    A canonical link has $g'(mu)$ proportional to $1/V(mu)$, so $w$ is constant and cancels too:

    {balance}

    The intercept has $x = 1$, so the fitted and observed totals agree. An indicator picks out one level, so that
    level's totals agree, and the base level's follow by subtraction. This is the **balance property**. It says
    nothing about a factor that is left out of the model.

    Under another link $w$ varies, and only the residuals weighted by $w$ must add to 0. A gamma with a log link
    has $w = 1/mu$. A binomial with a probit link is not canonical either.

    Some models balance under any link. If a single factor is the only predictor, and there is no offset, each level
    has its own fitted mean. Then $w$ cancels within the level, and that mean is the level's average. The same goes
    for an intercept alone, or for factors with all their interactions.

    That average is the ordinary, arithmetic mean, even under a log link. Averaging the logs and then exponentiating
    gives the geometric mean, which is smaller unless all the values are equal.

    {worked}

    Balance can give the estimates outright. Take a Poisson model with one factor and a log exposure offset, so that
    a fleet's mean is its exposure $E$ times its level's rate $lambda$. Summing within a level gives

    {rate}

  Climbing to the top: |
    Usually the equations are not linear in the coefficients, and must be solved by repeated steps. The score $U$ is the
    slope of the log-likelihood. The information $I$, which is the score's variance, is also the expected rate at which
    that slope falls. So the slope should reach 0 after a step of $U/I$. This is **Fisher scoring**:

    1. Guess the coefficient, call the guess $b_old$, and find the fitted means.
    2. Work out $U$ and $I$ at that guess.
    3. Step to the next guess, $b_new$, and repeat until the estimate settles.

    {step}

    A curve whose slope falls at a steady rate is a parabola. So each step treats the hill as one, and jumps to its top.

    {climb}

    A Poisson count adds $y ln(mu) - mu$ to the log-likelihood. With a log link its score is $x (y - mu)$, which has
    variance $x^2 mu$. So $U = sum(x (y - mu))$ and $I = sum(x^2 mu)$.

    {finish}

  What carries over from least squares: |
    With several coefficients, each step of scoring is a weighted least squares fit, with its weights updated
    each time: iteratively reweighted least squares. For the design matrix $X$, the estimates $b$ have the
    large-sample covariance matrix

    {covariance}

    Here $W$ has the least squares weights down its diagonal, and 0 elsewhere. Each is $1/(phi V(mu) (g'(mu))^2)$,
    which is not the $w$ of the score equations. We call $X' W X$ the information matrix, and its inverse takes the
    place of $1/I$. The formula is like that of least squares, so collinearity inflates standard errors under any
    link, as it did before.

    Independence is still assumed, since the likelihood is a product. Correlated responses need a wider kind of model,
    such as a mixed model, which gives related observations a shared random term.

    Exactness is lost. The estimates are consistent, which means that they close in on the truth as the sample grows.
    But they can be biased in a small sample, and z tests are only approximate. It is the estimates that become normal:
    raw residuals keep the skew of the response.

  Traps, and how the exam asks: |
    - Balance is on the response scale, and needs the intercept or the factor to be in the model. It does not make
      the coefficients unbiased.
    - In a Poisson model with one factor, a level's fitted rate is total claims over total exposure, not the average
      of its rates.
    - Add the step $U/I$. The information already holds the minus sign.
    - Logistic regression is not least squares on the logits of the responses. A 0 or a 1 has no finite logit.

    Expect to say which totals must agree, or to take one step of scoring by hand.

formulas:
  score:
    caption: Score for one coefficient of a GLM
    maths: U = sum((x (y - mu)) / (phi V(mu) g'(mu)))
    where: $x$ is the value that the coefficient multiplies, and $g$ is the link.
    with: {V(mu): V, "g'(mu)": slope}
  balance:
    caption: Score equation under a canonical link
    maths: sum(x hat(mu)) = sum(x y)
  rate:
    caption: Fitted rate of one level, in a Poisson model with one factor
    maths: hat(lambda) = sum(y) / sum(E)
    where: The sums are over that level, and $E$ is the exposure.
    problem: poisson-deviance-areas
    equals: rate_U
    with: {y: 'y[area = "Urban"]', E: 'E[area = "Urban"]'}
  step:
    caption: One step of Fisher scoring
    maths: b_new = b_old + U / I
    where: The score $U$ and the information $I$ are taken at the old estimate.
    problem: poisson-scoring-step
    equals: b_1
    with: {b_old: start, I: J}
  covariance:
    caption: Covariance matrix of a GLM's estimates
    maths: Var(b) ~= (X' W X)^(-1)
    where: $W$ is diagonal, with entries $1/(phi V(mu) (g'(mu))^2)$.

examples:
  worked: {problem: canonical-balance, seed: 9}
  finish: {problem: poisson-scoring-step, seed: 1, parts: b, leave: 2}

figures:
  totals:
    show: by_zone
    caption: In every zone, the fitted claims add to the observed claims.
  climb:
    show: hill
    controls:
      turn: {label: Step, from: 1, to: 4, by: 1}
    states: [{turn: 1}, {turn: 2}]
    caption: >-
      Fitting the fleets with only an intercept and the offset. Step {turn} matches a parabola to the hill at
      {guess:.2}, which is ringed, and moves to the parabola's top at {next:.2}. The hill's own top is at {top:.2}.

exhibits:
  by_zone:
    plot:
      - bars: [bar_names, bar_lengths]
    x: Claims
  hill:
    plot:
      - {line: [grid, total * grid - exposure * exp(grid)], name: Hill}
      - {line: [near, height + U * (near - guess) - I * (near - guess)^2 / 2], name: Parabola}
      - highlight: [guess, height]
      - vline: next
      - extent: [-3, 0.2, -1200, -350]
    x: Intercept
    y: Log-likelihood, plus a constant

given:
  age: {file: fleets.csv, column: age}
  zone: {file: fleets.csv, column: zone}
  years: {file: fleets.csv, column: years}
  claims: {file: fleets.csv, column: claims}
  fit: {model: claims ~ age + zone + offset(log(years)), family: poisson}
  bar_names: ["City, observed", "City, fitted", "Town, observed", "Town, fitted", "Rural, observed", "Rural, fitted"]
  turn: 1

values:
  n: len(age)
  total: sum(claims)
  exposure: sum(years)
  both: cbind(claims, field(fit, "fitted"))'
  bar_lengths: join(both @ (1 * (zone = "City")), both @ (1 * (zone = "Town")), both @ (1 * (zone = "Rural")))
  top: ln(total / exposure)
  first: total / exposure - 1
  second: first + total / (exposure * exp(first)) - 1
  third: second + total / (exposure * exp(second)) - 1
  guess: "[0, first, second, third][turn]"
  I: exposure * exp(guess)
  U: total - I
  next: guess + U / I
  height: total * guess - I
  grid: seq(-3, 0.15, 0.05)
  near: next + (guess - next + 0.1) * seq(-1, 1, 0.05)
