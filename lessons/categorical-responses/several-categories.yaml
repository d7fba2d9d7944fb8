format: 1
lesson: several-categories
title: A response with several categories
skills: [binary.nominal-logit, binary.ordinal-logit]
requires: [logistic-regression, other-binary-links]
minutes: 12
readings: [Frees 11.5, Frees 11.6, ISLR 4.3.5, Dobson 8.3, Dobson 8.4]
practice:
  nominal-settlement-table: Compare each category with a baseline
  ordinal-middle-grade: When the categories have an order
  nominal-change-of-baseline: Compare each category with a baseline
  proportional-odds-transfer: When the categories have an order
  several-category-facts: When the categories have an order
  nominal-plan-choice: Compare each category with a baseline
  ordinal-injury-grades: When the categories have an order

terms:
  nominal response: A response whose categories have no order, or whose order is ignored.
  ordinal response: A response whose categories have an order, but no measured distances between them.
  baseline-category logit: A model in which the log of each category's probability over a baseline's is linear.
  cumulative logit: The log odds that an ordered response is at or below a given category.
  proportional odds: A model in which every cumulative logit has its own intercept, and all share the same slopes.

text:
  Keep, reduce or lapse?: |
    A customer who faces a premium increase has three choices: keep the policy as it is, reduce the cover, or let it
    lapse. Our {total} made-up renewal offers record which they did. How do the three shares move as the increase grows?

    {shares}

    Three separate logistic regressions would give probabilities that need not add to 1. We need one model, built from
    comparisons of two things at a time.

    There are two ways to build it. For a **nominal response**, whose categories have no order, compare each category with a
    fixed one. For an **ordinal response**, such as a grade of injury, cut the scale in two at each possible place.

  Compare each category with a baseline: |
    Treat the three choices as nominal. Pick one category as the baseline, with probability $p_B$. In the
    **baseline-category logit** model, or multinomial logistic regression, each other category $j$ has its own
    intercept $alpha_j$ and its own slope $beta_j$ on the predictor $x$:

    $$ln(p_j/p_B) = alpha_j + beta_j x$$

    Call the right side $eta_j$. Exponentiating gives each category a weight $w_j = e^(eta_j)$, and the baseline has
    weight 1. The probabilities are in proportion to the weights, and add to 1. So, with a sum over every category
    $h$ but the baseline,

    {nominal}

    For the baseline itself, put 1 on top. With keeping as the baseline and an increase of {at} percent, reducing has
    weight {w_reduce:.2} and lapsing {w_lapse:.2}. So the probabilities of keeping, reducing and lapsing are {p_keep:.2},
    {p_reduce:.2} and {p_lapse:.2}.

    To compare any two categories $j$ and $h$, subtract their equations. The baseline cancels:

    {pair}

    So a new baseline changes the coefficients, but not the probabilities. With $c$ categories and $k$ predictors, there
    are $(c - 1)(k + 1)$ coefficients. With two categories, this is logistic regression.
    ISLR's softmax coding has no baseline. Every category gets coefficients and a weight $e^(eta_j)$, and the weights
    are divided by their total. The fitted probabilities are the same.

    {worked}

    The ratio of two probabilities ignores what other choices are on offer, which can be unrealistic when some are close
    substitutes. Frees calls that the independence of irrelevant alternatives. A nested logit relaxes it, by choosing
    first among groups of categories and then within a group. (Here it is the choices that are nested, not two models.)

  When the categories have an order: |
    Now take injuries graded from 1 up to $c$, and write $Y$ for the grade. For each $j$ below $c$, "grade $j$ or
    lower" is a yes-or-no event. Its log odds are a **cumulative logit**. The **proportional odds** model gives each its
    own intercept, but one shared slope:

    $$ln(P(Y <= j)/P(Y > j)) = alpha_j + beta x$$

    The intercepts rise with $j$. One more unit of $x$ multiplies all the cumulative odds by the same $e^beta$, which
    explains the name. With $k$ predictors there are only $c - 1 + k$ coefficients.

    To see why one slope may be enough, think of a latent variable: the injury's true severity. Let it be
    $y^* = epsilon - beta x$, for an error $epsilon$, and cut it into grades at the thresholds, or cut points,
    $alpha_j$. The grade is $j$ or lower when $y^* <= alpha_j$, that is, when $epsilon <= alpha_j + beta x$. A
    logistic error gives this model, and a normal one gives the cumulative probit. Note the minus sign: a positive
    $beta$ lowers the severity.

    {sliding}

    To find one grade's probability, first undo the logit:

    {cumulative}

    Then subtract its neighbour:

    {difference}

    The lowest grade needs no subtraction, and the highest has $P(Y <= c) = 1$. If you are given probabilities in place of
    coefficients, add them up into cumulative ones, and take logits to recover $alpha_j$ and $beta$.

    {finish}

  Traps, and how the exam asks: |
    - A positive $beta_j$ means that a category gains on the baseline. Its own probability may still fall, as that of
      reducing does at large increases.
    - With $alpha_j + beta x$, as in Frees and Dobson, a positive $beta$ favours the *lower* grades. Writing the
      severity as $beta x + epsilon$ gives $alpha_j - beta x$, which reverses that. Frees's cumulative probit does so, and
      so does `polr`, R's function for these models. Use the equation that you are given.
    - Proportional odds shifts the cumulative odds, not the odds of a single grade.
    - The baseline is the last category in Frees and ISLR, and the first in Dobson.
    - ISLR calls the baseline model multinomial logistic regression. Frees calls it the generalized logit, and keeps
      "multinomial logit" for predictors that differ between the choices, such as each plan's price.

    Expect a table of coefficients, with one category's probability to find.

formulas:
  nominal:
    caption: A category's probability under the baseline-category logit
    maths: p_j = e^(eta_j) / (1 + sum(e^(eta_h)))
    where: $eta_j = ln(p_j/p_B)$ for the baseline $B$, and the sum is over every category $h$ but the baseline.
    problem: nominal-plan-choice
    equals: p_G
    with: {eta_j: a_G + b_G * x, eta_h: "[a_S + b_S * x, a_G + b_G * x]"}
  pair:
    caption: Two categories compared under the baseline-category logit
    maths: ln(p_j / p_h) = eta_j - eta_h
  cumulative:
    caption: A cumulative probability under proportional odds
    maths: P(Y <= j) = 1 / (1 + exp(-(alpha_j + beta x)))
    problem: ordinal-injury-grades
    equals: F_2
    with: {alpha_j: alpha_2, x: 1}
  difference:
    caption: One ordered category's probability
    maths: P(Y = j) = P(Y <= j) - P(Y <= j - 1)
    problem: ordinal-injury-grades
    equals: p_3
    with: {P(Y <= j): F_3, P(Y <= j - 1): F_2}

examples:
  worked: {problem: nominal-plan-choice, seed: 1, parts: a}
  finish: {problem: ordinal-injury-grades, seed: 2, parts: b, leave: 2}

figures:
  shares:
    show: three_choices
    caption: The fitted probabilities add to 1 at every increase. Reducing the cover first gains, and then loses to lapsing.
  sliding:
    show: [severity, grades]
    controls:
      speed: {label: Speed of impact $x$, from: 0, to: 60, by: 5}
    states: [{speed: 10}, {speed: 50}]
    caption: >-
      An illustrative model with $beta = {beta}$, where $x$ is the speed of impact, here {speed}.
      The cut points divide the area under the curve
      into the four grades. The curve is centred at $-beta x$, so more speed moves it towards the higher grades.

exhibits:
  three_choices:
    plot:
      - {line: [grid, 1 / all_weights], name: Keep}
      - {line: [grid, reduce_weights / all_weights], name: Reduce}
      - {line: [grid, lapse_weights / all_weights], name: Lapse}
      - extent: [0, 35, 0, 1]
    x: Premium increase, in percent
    y: Probability
  severity:
    plot:
      - line: [latent, below * (1 - below)]
      - vline: cuts[1]
      - vline: cuts[2]
      - vline: cuts[3]
      - extent: [-5, 10, 0, 0.3]
    x: True severity
    y: Density
  grades:
    plot:
      - stems: ["1:4", grade_chances]
      - extent: [1, 4, 0, 0.8]
    x: Grade
    y: Probability

given:
  increase: {file: renewals.csv, column: increase}
  kept: {file: renewals.csv, column: kept}
  reduced: {file: renewals.csv, column: reduced}
  lapsed: {file: renewals.csv, column: lapsed}
  # A Poisson model with a level for each group has the baseline-category logit's estimates.
  count: {formula: "join(kept, reduced, lapsed)"}
  group: {formula: "join(increase, increase, increase)"}
  reduces: {formula: "join(0 * kept, 1 + 0 * kept, 0 * kept)"}
  lapses: {formula: "join(0 * kept, 0 * kept, 1 + 0 * kept)"}
  reduces_by: {formula: reduces * group}
  lapses_by: {formula: lapses * group}
  fit: {model: count ~ reduces + reduces_by + lapses + lapses_by + factor(group), family: poisson}
  at: 20
  cuts: [1, 2.5, 4]
  beta: -0.07
  speed: 10

values:
  total: sum(count)
  b: field(fit, "coef")
  grid: seq(0, 35, 0.5)
  reduce_weights: exp(b[2] + b[3] * grid)
  lapse_weights: exp(b[4] + b[5] * grid)
  all_weights: 1 + reduce_weights + lapse_weights
  w_reduce: exp(b[2] + b[3] * at)
  w_lapse: exp(b[4] + b[5] * at)
  p_keep: 1 / (1 + w_reduce + w_lapse)
  p_reduce: w_reduce * p_keep
  p_lapse: w_lapse * p_keep
  latent: seq(-5, 10, 0.2)
  below: 1 / (1 + exp(-(latent + beta * speed)))
  grade_chances: diff(join(0, 1 / (1 + exp(-(cuts + beta * speed))), 1))
