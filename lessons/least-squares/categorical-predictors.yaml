format: 1
lesson: categorical-predictors
title: Categories as predictors
skills: [ols.dummy-coding]
requires: [f-tests]
minutes: 10
readings: [Frees 3.5.1, Frees 4.1, ISLR 3.3.1]
practice:
  base-level-output: Changing the base

terms:
  factor: A predictor whose values are categories, such as a rating zone.
  level: One of the categories of a factor.
  indicator variable: A predictor that is 1 for observations in one category, and 0 for all others.
  base level: The level of a factor that has no indicator, and with which the other levels are compared.

text:
  How do you multiply by a zone?: |
    Each of our {n} made-up fleets works in one zone: City, Town or Rural. The insurer wants to know what the zone
    adds to claim cost, in thousands, for a fleet of a given size. But a zone is not a number.

    We could code the zones as 1, 2 and 3. But one slope would then force the step from the first to the second to
    equal the step from the second to the third. It is better to let each zone move the line up or down by its own
    amount.

    {shifts}

  Indicators: |
    A predictor made of categories is a **factor**, and each category is a **level**. An **indicator variable**,
    also called a dummy or binary variable, is 1 for one level and 0 for the rest.

    Pick one level as the **base level**, also called the reference level or baseline. Give an indicator to each
    of the others. With City as the base:

    {coding}

    Write $x$ for vans, and $z_R$ and $z_T$ for the two indicators. The model is

    $$y = beta_0 + beta_1 x + beta_2 z_R + beta_3 z_T + epsilon$$

    For a City fleet both indicators are zero, so its intercept is $beta_0$. A Rural fleet's is $beta_0 + beta_2$,
    and a Town fleet's is $beta_0 + beta_3$. So each indicator's coefficient is a gap from the base, with the other
    predictors held fixed. The slope is shared, and the lines are parallel.
    If the factor is the only predictor, each level's fitted value is its own mean response.

    A factor with $c$ levels needs $c - 1$ indicators, and so uses $c - 1$ degrees of freedom. With all $c$, the
    indicators would add up to the intercept's column of ones. The estimates would then not be unique.

    R makes the indicators itself, and names each by its factor and level. Unless told otherwise, it takes the
    first level in the alphabet as the base. That is the level with no row.

    {summary}

    A Rural fleet is expected to cost {rural_saving:.2} thousand less than a City fleet with as many vans.

  Changing the base: |
    Any level may be the base. The lines stay where they are, and only their description changes. To move to a
    new base:

    1. Add the new base's old coefficient to the intercept.
    2. Subtract that same coefficient from every level's coefficient. Count the old base's coefficient as zero.
    3. Leave the other predictors' slopes alone.

    With Town as the base, the intercept is {town_intercept:.2}. City's coefficient is {city_gap:.2}, and Rural's is
    {rural_gap:.2}. The fitted values, RSS and $R^2$ do not change.

    {worked}

    {finish}

  Does the factor matter?: |
    An indicator's t test compares one level with the base, so a new base can change which rows are significant.
    Rural has a p-value of {p[3]:.3} against City, but {p_town[4]:.3} against Town.

    To test the factor as a whole, drop all its indicators together. That is a partial F test, with $m = c - 1$
    coefficients. It compares two fits, so the choice of base cannot affect it. For zone, $F = {F:.2}$ on 2 and {df}
    degrees of freedom. Its p-value is {p_zone:.3}, so these few fleets do not establish an effect at 5%.

  Traps, and how the exam asks: |
    - A coefficient compares its level with the base, and not with the overall mean.
    - ISLR also shows two levels coded as 1 and −1. The fit is the same, but the coefficient is then half the gap
      between the levels.
    - To compare two levels that both have rows, subtract their coefficients.
    - Count indicators, and not factors, when you count coefficients or degrees of freedom.
    - For a prediction at the base level, add nothing for the factor.

    Expect to predict from a printout, to count coefficients, or to restate a fit with another base.

examples:
  worked: {problem: base-level-output, seed: 1, parts: [a, b]}
  finish: {problem: base-level-output, seed: 2, parts: c, leave: 1}

figures:
  shifts:
    show: by_zone
    caption: Each fleet is marked by its zone's initial. The zones share one slope, but each has its own height.

exhibits:
  by_zone:
    plot:
      - labels: [vans, cost, 'if(zone = "City", "C", zone = "Town", "T", "R")']
      - {line: [ends, city], name: City}
      - {line: [ends, "city + b[4]"], name: Town}
      - {line: [ends, "city + b[3]"], name: Rural}
    x: Vans
    y: Claim cost
  coding:
    cells:
      - [Zone, Rural indicator, Town indicator]
      - [City, "0", "0"]
      - [Rural, "1", "0"]
      - [Town, "0", "1"]
  summary: {printout: fit, only: [call, coefficients]}

given:
  vans: {file: fleets.csv, column: vans}
  zone: {file: fleets.csv, column: zone}
  cost: {file: fleets.csv, column: cost}
  in_city: {formula: 'if(zone = "City", 1, 0)'}
  in_country: {formula: 'if(zone = "Rural", 1, 0)'}
  fit: {model: cost ~ vans + zone, data: fleets}
  from_town: {model: cost ~ vans + in_city + in_country, data: fleets}
  no_zone: {model: cost ~ vans, data: fleets}

values:
  n: len(cost)
  df: n - 4
  b: field(fit, "coef")
  p: field(fit, "p")
  p_town: field(from_town, "p")
  ends: "[min(vans), max(vans)]"
  city: b[1] + b[2] * ends
  rural_saving: -b[3]
  town_intercept: b[1] + b[4]
  city_gap: -b[4]
  rural_gap: b[3] - b[4]
  RSS: sum(field(fit, "residuals")^2)
  F: (sum(field(no_zone, "residuals")^2) - RSS) / 2 / (RSS / df)
  p_zone: 1 - pf(F, 2, df)
