format: 1
lesson: interactions
title: When one effect depends on another
skills: [ols.interaction]
requires: [categorical-predictors]
minutes: 11
readings: [Frees 3.5.3, Frees 4.4, ISLR 3.3.2]
practice:
  interaction-lines-output: A line for each group
  factor-interaction-test: Two numbers, or two factors

terms:
  additive effects: Effects that add up, so that each predictor's effect is the same whatever the values of the others.
  interaction: A product of predictors in a model, which lets the effect of one depend on the value of the other.
  main effect: The term for a predictor on its own, as opposed to its part in an interaction.
  hierarchy principle: The rule that a model with an interaction keeps both of its main effects, significant or not.

text:
  Does a van cost the same everywhere?: |
    So far, a van has added the same claim cost in every zone. Our models have had **additive effects**: each
    predictor's effect is the same whatever the others are. But a van in city traffic may well cost more than one
    on quiet roads.

    Then the zones need different slopes, and not just different heights. Split our {n} made-up fleets into those
    in the city and the rest, and let the city's line tilt.

    {opening}

    When one predictor changes the effect of another, they have an **interaction**. In marketing it is called synergy.

  A line for each group: |
    Let $x$ be vans, and let the indicator $z$ be 1 for a city fleet. Add their product as one more predictor:

    $$y = beta_0 + beta_1 x + beta_2 z + beta_3 x z + epsilon$$

    The product is the interaction term. The term in $x$ alone is a **main effect**, and so is the term in $z$
    alone. To read the model, write out each group's line.

    - With $z = 0$, the mean is $beta_0 + beta_1 x$.
    - With $z = 1$, it is $(beta_0 + beta_2) + (beta_1 + beta_3) x$.

    So $beta_3$ is the difference between the slopes, and its t test asks whether the lines are parallel. One
    formula covers both groups:

    {slope}

    The gap between the lines is $beta_2 + beta_3 x$. So $beta_2$ is the gap only at $x = 0$, and the lines cross
    at $x = -beta_2/beta_3$.

    Our data hold $z$ as a column of zeros and ones, named `city`. In R, `vans:city` is the product, and
    `vans * city` is short for both main effects and the product.

    {summary}

    A van adds {b[2]:.2} thousand outside the city, and {city_slope:.2} in it. The fitted lines cross at about
    {crossing:.0} vans. The product's p-value is {p[4]:.3}, so these few fleets do not establish that the slopes
    differ. We keep the term here to show how to read it.

    {worked}

    A product can also put a kink in one line. Let $z$ be 1 when $x$ is past a fixed point $d$, and 0 otherwise:

    $$y = beta_0 + beta_1 x + beta_2 (x - d) z + epsilon$$

    The slope is $beta_1$ up to $d$ and $beta_1 + beta_2$ beyond it, and the two pieces meet. Frees calls this
    piecewise linear regression, or a broken stick.

  Two numbers, or two factors: |
    Go back to the model with the product $x z$. It also works when $z$ is a number, such as age. The slope in $x$,
    $beta_1 + beta_3 z$, then changes steadily with $z$, and $beta_1$ is the slope when $z = 0$.

    A factor enters through its indicators, so multiply by each of them. To interact with one numeric predictor, a
    factor with $c$ levels needs $c - 1$ products. For two factors, with $c_1$ and $c_2$ levels, multiply each
    indicator of one by each indicator of the other. The number of new coefficients is

    {count}

    With the intercept and the main effects, that makes $c_1 c_2$ coefficients: one for each combination of levels.
    Test the $m$ products together, by a partial F test.

    {finish}

  Keep the main effects: |
    The **hierarchy principle**, which ISLR calls the hierarchical principle, says that if you keep an interaction,
    you keep both its main effects, even if their p-values are large.

    The `city` row above has a p-value of {p[3]:.2}. But it tests only the gap between fleets with no vans. Dropping
    it would force the lines to meet at zero, and so make the fit depend on where zero happens to be.

    The rule runs one way. Two significant main effects need not interact. And the broken stick is a deliberate
    exception: a term in $z$ alone would let the line jump at $d$.

  Traps, and how the exam asks: |
    - The interaction coefficient is a difference of slopes. Add it to the base group's slope.
    - With an interaction in the model, a main effect holds only where the other predictor is zero.
    - Interaction is not correlation. It is about effects on the response, and uncorrelated predictors can interact
      strongly.
    - Multiply the numbers of indicators, and not the numbers of levels.

    Expect a printout from which to write each group's line, or a count of coefficients for an F test.

formulas:
  slope:
    caption: Slope in $x$, when $x$ interacts with $z$
    maths: '"slope" = beta_1 + beta_3 z'
    where: $beta_1$ is the coefficient of $x$, and $beta_3$ that of $x z$.
  count:
    caption: Coefficients added by the interaction of two factors
    maths: m = (c_1 - 1) (c_2 - 1)
    where: The factors have $c_1$ and $c_2$ levels.
    problem: factor-interaction-test
    equals: m
    with: {c_1: a, c_2: c}

examples:
  worked: {problem: interaction-lines-output, seed: 1, parts: b}
  finish: {problem: factor-interaction-test, seed: 2, parts: b, leave: 2}

figures:
  opening:
    show: two_lines
    controls:
      extra: {label: Extra cost of a city van, from: -1, to: 2, by: 0.1}
    states: [{extra: 0}, {extra: 1.1}]
    caption:
      - City fleets are ringed.
      - {when: extra = 0, text: "With equal slopes, the lines are parallel: the gap is the same at every size."}
      - {when: extra > 0, text: "The city's slope is greater by {extra}, so the gap depends on the fleet's size."}
      - {when: extra < 0, text: "The city's slope is less by {less}, so the gap depends on the fleet's size."}
      - RSS is {RSS:,.0}.

exhibits:
  two_lines:
    plot:
      - points: [vans, cost]
      - highlight: ["vans[city = 1]", "cost[city = 1]"]
      - {line: [ends, "rest[1] + rest[3] + (rest[2] + extra) * ends"], name: City}
      - {line: [ends, "rest[1] + rest[2] * ends"], name: Others}
      - extent: [5, 40, 0, 130]
    x: Vans
    y: Claim cost
  summary: {printout: fit, only: [call, coefficients]}

given:
  vans: {file: fleets.csv, column: vans}
  zone: {file: fleets.csv, column: zone}
  cost: {file: fleets.csv, column: cost}
  city: {formula: 'if(zone = "City", 1, 0)'}
  fit: {model: cost ~ vans * city, data: fleets}
  extra: 0

values:
  n: len(cost)
  b: field(fit, "coef")
  p: field(fit, "p")
  city_slope: b[2] + b[4]
  crossing: -b[3] / b[4]
  ends: "[5, 40]"
  less: -extra
  X: cbind(1, vans, city)
  remainder: cost - extra * vans * city
  rest: lstsq(X, remainder)   # the best of the other coefficients, for this difference of slopes
  RSS: sum((remainder - X @ rest)^2)
