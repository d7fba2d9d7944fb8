format: 1
lesson: logistic-regression
title: Logistic regression and odds
skills: [binary.logit-probability, binary.odds-ratio]
requires: [glm-residuals]
minutes: 12
readings: [Frees 11.2.4, Frees 11.3.1, ISLR 4.3, Dobson 7.4, Dobson 7.6]
practice:
  logit-rating-table: Probability, odds and log odds
  logit-slope-from-counts: What a coefficient means
  odds-ratio-to-risk: What a coefficient means
  logit-which-curve: Probability, odds and log odds
  binary-deviance-records: Single policies and groups
  logit-two-quotes: Probability, odds and log odds
  logistic-output-odds: What a coefficient means
  binomial-cell-residuals: Single policies and groups
  explain-an-odds-ratio: What a coefficient means
  data-policy-lapses: What a coefficient means

terms:
  logistic regression: A model in which the log odds of an event are linear in the coefficients.
  odds: The probability that an event happens, divided by the probability that it does not.
  log odds: The natural log of the odds, which is the logit of the probability.
  odds ratio: The odds of an event in one case, divided by its odds in another.

text:
  How many will leave?: |
    An insurer is about to raise its premiums. How many customers will let their policies lapse? Here is a made-up
    record of {total} renewal offers, grouped by the size of the increase.

    {lapses}

    Adding five percentage points to the increase does little at first, and much more once customers are wavering. Later
    it does little again, since few are left to lose. So no one number gives the effect on the probability.

    But there is a scale on which every step has the same effect. It compares the chance of leaving with the chance of
    staying.

  Probability, odds and log odds: |
    Write $p$ for the probability of the event, which Frees calls $pi$. The event's **odds** are

    {odds}

    Odds of 3 mean three lapses for each renewal, so three customers in four leave. In general,

    {probability}

    Odds run from 0 upwards. Their natural log, the **log odds** or logit, can be any number, and is 0 at even odds.

    {scales}

    **Logistic regression** makes the log odds the linear predictor $eta$. With one predictor $x$,

    $$ln(p/(1 - p)) = beta_0 + beta_1 x$$

    It is the GLM with a binomial family and a logit link. To predict, find $eta$, exponentiate for the odds, and turn
    those into a probability.

    For our offers, the fitted log odds of a lapse are ${b0:.3} + {b1:.4} x$, for an increase of $x$ percent.
    At $x = {at}$ that is
    {eta:.2}, so the odds are {odds_at:.2} and the probability is {p_at:.2}.

    Do all straight-line work in log odds. Two known probabilities give two points, which fix the line. To find the $x$
    that gives a target probability, turn the target into log odds, and solve.

    {worked}

  What a coefficient means: |
    Raising a predictor by $c$ units, with the others fixed, adds $c$ times its coefficient $beta$ to the log odds. So it
    multiplies the odds by a fixed **odds ratio**:

    {ratio}

    For an indicator, $c = 1$. For our offers, five more percentage points multiply the odds of a lapse by
    {five:.2}, wherever we start.

    {steps}

    For an interval, take the estimate $b$ and its standard error $se(b)$. The log odds ratio is $c b$, so its standard
    error is $abs(c) se(b)$. Build the Wald interval with the normal critical value $z^*$, and exponentiate last:

    {interval}

    For our offers, the odds ratio of {five:.2} has a 95% interval from {low:.2} to {high:.2}. An odds ratio of 1 would
    mean no effect.

    To apply an odds ratio to a probability, convert to odds, multiply, and convert back.

    If one indicator is the only predictor, the model fits each group's share of events exactly. Its coefficient is
    then the log of the observed odds ratio.

    {finish}

  Single policies and groups: |
    A policy with response $y$, which is 0 or 1, has likelihood $p$ if it lapses and $1 - p$ if not. So the estimates
    maximise

    {loglik}

    Policies with the same predictors can be grouped, and the estimates do not change. A group of $n$ policies with $y$
    lapses is one binomial observation. Its fitted count is $hat(mu) = n hat(p)$, and its Pearson residual is

    {pearson}

    Its share of the deviance has a term for the lapses and a term for the renewals:

    {share}

    The deviance residual is $sqrt(d)$, with the sign of $y - hat(mu)$. Divide either residual by $sqrt(1 - h)$ to
    standardize it for the leverage $h$.

    At $x = {group}$, {y_at} of {n_at} policies lapsed, against a fitted {mu_at:.1}. That group's Pearson residual is
    {r_P:.2}, and its deviance residual is {r_D:.2}.

  Traps, and how the exam asks: |
    - $e^eta$ is the odds, not the probability.
    - An odds ratio multiplies the odds. It is close to a ratio of probabilities only when both are small.
    - For several units, multiply the coefficient before exponentiating. For a fall in the predictor, $c$ is negative.
    - Check which outcome is coded 1. Swapping the two changes the sign of every coefficient.

    Expect to move from coefficients to a probability, or from probabilities back to a coefficient.

formulas:
  odds:
    caption: Odds, from a probability
    maths: '"odds" = p / (1 - p)'
    problem: odds-ratio-to-risk
    equals: odds_0
    with: {p: p_0}
  probability:
    caption: A probability, from its odds
    maths: p = "odds" / (1 + "odds")
    problem: odds-ratio-to-risk
    equals: p_1
    with: {'"odds"': odds_1}
  ratio:
    caption: Odds ratio for a change of $c$ units
    maths: '"odds ratio" = e^(c beta)'
    problem: logistic-output-odds
    equals: OR
    with: {c: -gap, beta: b_score}
  interval:
    caption: Wald interval for an odds ratio
    maths: '"limits" = exp(c b +- z^* abs(c) se(b))'
    with: {z^*: z, se(b): se}
  loglik:
    caption: Log-likelihood of responses that are 0 or 1
    maths: ell = sum(y ln(p) + (1 - y) ln(1 - p))
  pearson:
    caption: Pearson residual of a binomial count
    maths: r_P = (y - n hat(p)) / sqrt(n hat(p) (1 - hat(p)))
    problem: binomial-cell-residuals
    equals: r_P
    with: {hat(p): p}
  share:
    caption: A binomial count's share of the deviance
    maths: d = 2 y ln(y / hat(mu)) + 2 (n - y) ln((n - y) / (n - hat(mu)))
    where: $y$ of the $n$ trials are events, and $hat(mu) = n hat(p)$.
    problem: binomial-cell-residuals
    equals: d
    with: {hat(mu): mu}

examples:
  worked: {problem: logit-two-quotes, seed: 1, parts: a}
  finish: {problem: odds-ratio-to-risk, seed: 2, leave: 2}

figures:
  lapses:
    show: observed
    caption: Each point is one group of offers. The fitted curve is S-shaped, and stays between 0 and 1.
  steps:
    show: s_curve
    controls:
      slope: {label: Slope $beta_1$, from: 0.05, to: 0.3, by: 0.025}
    states: [{slope: 0.1}, {slope: 0.25}]
    caption: >-
      With a slope of {slope}, each step of five percentage points multiplies the odds by {factor:.2}. Yet the first
      step adds {first:.3} to the probability, and a step next to the middle adds {middle:.3}.

exhibits:
  observed:
    plot:
      - points: [increase, lapsed / policies]
      - line: [grid, 1 / (1 + exp(-b0 - b1 * grid))]
      - extent: [0, 40, 0, 1]
    x: Premium increase, in percent
    y: Share that lapsed
  scales:
    table: {Probability: chances, Odds: "round(chances / (1 - chances), 2)", Log odds: "round(logits, 2)"}
  s_curve:
    plot:
      - line: [grid, 1 / (1 + exp(-slope * (grid - 20)))]
      - points: [increase, marked]
      - extent: [0, 40, 0, 1]
    x: Premium increase, in percent
    y: Probability of a lapse

given:
  increase: {file: renewals.csv, column: increase}
  policies: {file: renewals.csv, column: policies}
  lapsed: {file: renewals.csv, column: lapsed}
  stayed: {formula: policies - lapsed}
  fit: {model: "cbind(lapsed, stayed) ~ increase", family: binomial}
  chances: [0.1, 0.25, 0.5, 0.75, 0.9]
  at: 15
  group: 10
  slope: 0.1

values:
  total: sum(policies)
  b0: field(fit, "coef")[1]
  b1: field(fit, "coef")[2]
  margin: qnorm(0.975) * field(fit, "se")[2]
  grid: seq(0, 40, 0.625)
  logits: ln(chances / (1 - chances))
  eta: b0 + b1 * at
  odds_at: exp(eta)
  p_at: odds_at / (1 + odds_at)
  five: exp(5 * b1)
  low: exp(5 * (b1 - margin))
  high: exp(5 * (b1 + margin))
  y_at: only(lapsed[increase = group])
  n_at: only(policies[increase = group])
  p_group: 1 / (1 + exp(-b0 - b1 * group))
  mu_at: n_at * p_group
  r_P: (y_at - mu_at) / sqrt(mu_at * (1 - p_group))
  d_at: 2 * (y_at * ln(y_at / mu_at) + (n_at - y_at) * ln((n_at - y_at) / (n_at - mu_at)))
  r_D: sign(r_P) * sqrt(d_at)
  marked: 1 / (1 + exp(-slope * (increase - 20)))
  factor: exp(5 * slope)
  first: marked[2] - marked[1]
  middle: marked[5] - marked[4]
