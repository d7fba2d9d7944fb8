format: 1
lesson: random-intercepts
title: Groups with their own intercepts
skills: [lmm.fitted-values]
requires: [categorical-predictors]
minutes: 9
readings: [Frees 10.5, Frees 15.1, Frees 18.3.1]
practice:
  mixed-repairs-needed: How far to trust a group's own record
  mixed-fitted: Two fitted values
  mixed-second-group: Two fitted values

terms:
  mixed model: A regression that has both fixed coefficients and random terms shared by groups of observations.
  fixed effect: A coefficient that is treated as an unknown constant, and not as a random draw.
  random intercept: A random amount, with mean zero, that is added to every observation in one group.
  BLUP: The best linear unbiased predictor, which for a random intercept shrinks its group's mean residual towards 0.
  marginal fitted value: A mixed model's fitted value from the fixed effects alone, which suits a new group.
  conditional fitted value: A mixed model's fitted value for one group, which adds that group's predicted random terms.

text:
  Is this garage really dear?: |
    An insurer knows how the cost of a repair rises with the vehicle's age, across its whole network of garages. Here
    are {total} made-up repairs from five of them, in hundreds. Garage A has made only {sizes[1]}, and they average
    {gaps[1]:.1} above the network's line. What should we expect of its next repair?

    {repairs}

    We could ignore the garage, and use the line. Or we could give each garage an indicator, and believe the whole gap.
    The first wastes evidence, and the second trusts two repairs too far.

    A better answer lies between. Believe part of the gap, and believe more of it when there are more repairs behind it.
    This method is outside the readings for both SRM and MAS-I, so the lesson is optional.

  A random draw for each group: |
    Treat the garages as a sample from a population of garages. For a repair at garage $g$, with cost $y$ and vehicle
    age $x$,

    $$y = beta_0 + beta_1 x + b_g + epsilon$$

    The intercept $beta_0$ and the slope $beta_1$ are the same everywhere. Each is a **fixed effect**. The **random
    intercept** $b_g$ is drawn once for each garage, with mean 0 and variance $sigma_b^2$. The error $epsilon$ is drawn
    afresh for each repair, with mean 0 and variance $sigma^2$. All the draws are independent.

    A random term that a whole group shares, such as $b_g$, is a random effect. The error $epsilon$ is not one. A model
    with both fixed and random effects is a **mixed model**. It needs only one extra parameter, $sigma_b^2$, however
    many garages there are.

    Two repairs at one garage share $b_g$, so their covariance is $sigma_b^2$. Each has variance $sigma_b^2 + sigma^2$.
    So, unlike the errors of an ordinary regression, they are correlated:

    {correlation}

    Software estimates the fixed effects and the two variances. For our network, take $beta_0 = {b0}$, $beta_1 = {b1}$,
    $sigma_b^2 = {var_group}$ and $sigma^2 = {var_error}$.

  How far to trust a group's own record: |
    For each of a garage's $n$ repairs, find the residual from the fixed part, $r = y - (beta_0 + beta_1 x)$. Their mean
    $bar(r)$ is $b_g$ plus an average of $n$ errors. So it is a signal with variance $sigma_b^2$, plus noise with
    variance $sigma^2/n$.

    Predict $b_g$ by a fraction $Z$ of $bar(r)$. We then lose a fraction $1 - Z$ of the signal, and let in a fraction
    $Z$ of the noise. The expected squared miss is

    $$(1 - Z)^2 sigma_b^2 + (Z^2 sigma^2)/n$$

    Set its derivative in $Z$ to zero. The best fraction is the signal's share of the variance:

    {weight}

    This is also $n/(n + k)$, where $k = sigma^2/sigma_b^2$. Actuaries call $Z$ a credibility weight. With the fixed
    effects and variances taken as known, the prediction is the **BLUP**, or best linear unbiased predictor. Here
    "predictor" means a rule for predicting, not an input such as $x$.

    {blup}

    Garage A has $Z = {Z[1]:.3}$, so its gap of {gaps[1]:.1} shrinks to {blups[1]:.1}. Garage E has {sizes[5]} repairs,
    and $Z = {Z[5]:.3}$. The weight nears 1 when a group is large, or when groups differ a lot compared with the noise.

    {shrinking}

  Two fitted values: |
    A **marginal fitted value** averages over all garages. A random intercept averages to 0, so this is the fixed part
    alone, $beta_0 + beta_1 x$. Use it for a garage that you have not seen.

    A **conditional fitted value** is for one garage in particular, and adds its BLUP:

    {conditional}

    For a vehicle aged {new}, the marginal value is {marginal:.1}. At garage A, the conditional value is {at_A:.1}.

    {worked}

    {finish}

  Traps, and how the exam asks: |
    - Divide the error variance by $n$, but not the variance between groups.
    - The weight uses variances. Square any standard deviations first.
    - Measure each past residual at its own $x$, not at the new observation's.
    - "Unbiased" means right on average over all groups. For any one group, the BLUP is pulled towards 0.

    Neither exam lists mixed models. If you read Frees on them, his $alpha_i$ is our $b_g$, and his $zeta$ is our
    $Z$. The practice problems ask for a weight, a BLUP or a fitted value.

formulas:
  correlation:
    caption: Correlation within a group, under a random intercept
    maths: rho = sigma_b^2 / (sigma_b^2 + sigma^2)
    where: $sigma_b^2$ is the variance of the random intercepts, and $sigma^2$ that of the errors.
  weight:
    caption: Credibility weight for a group of $n$ observations
    maths: Z = sigma_b^2 / (sigma_b^2 + sigma^2 / n)
    problem: mixed-fitted
    equals: Z
    with: {sigma_b^2: var_group, sigma^2: var_error}
  blup:
    caption: BLUP of a random intercept
    maths: hat(b)_g = Z bar(r)
    where: $bar(r)$ is the group's mean residual from the fixed effects.
    problem: mixed-fitted
    equals: blup
    with: {bar(r): r_bar}
  conditional:
    caption: Conditional fitted value
    maths: hat(y) = beta_0 + beta_1 x + hat(b)_g
    problem: mixed-fitted
    equals: conditional
    with: {beta_0: b0, beta_1: b1, x: x_new, hat(b)_g: blup}

examples:
  worked: {problem: mixed-fitted, seed: 1, parts: c}
  finish: {problem: mixed-fitted, seed: 3, parts: c, leave: 2}

figures:
  repairs:
    show: by_age
    caption: The line is the whole network's. Garage A's repairs are ringed.
  shrinking:
    show: shrunk
    controls:
      between: {label: Variance between garages, one_of: [1, 5, 10, 25, 50, 100, 200]}
    states: [{between: 25}, {between: 5}]
    caption: >-
      Each lettered point is a garage's mean residual, and its ring is the BLUP when $sigma_b^2 = {between}$. Garage A
      keeps {kept[1]:.0%} of its gap, and garage E keeps {kept[5]:.0%}.

exhibits:
  by_age:
    plot:
      - points: [age, cost]
      - line: [ends, b0 + b1 * ends]
      - highlight: ['age[garage = "A"]', 'cost[garage = "A"]']
    x: Vehicle's age
    y: Cost, in hundreds
  shrunk:
    plot:
      - hline: 0
      - segments: [sizes, gaps, sizes, kept * gaps]
      - points: [sizes, gaps]
      - highlight: [sizes, kept * gaps]
      - labels: [sizes, gaps + 2 * sign(gaps), names]
      - extent: [1, 10, -12, 15]
    x: Repairs at the garage
    y: Gap from the line

given:
  garage: {file: repairs.csv, column: garage}
  age: {file: repairs.csv, column: age}
  cost: {file: repairs.csv, column: cost}
  names: [A, B, C, D, E]
  b0: 40
  b1: 2.5
  var_group: 25
  var_error: 50
  between: 25
  new: 6

values:
  total: len(cost)
  ends: "[min(age), max(age)]"
  residuals: cost - b0 - b1 * age
  sizes: "[sum(garage = g) for g in names]"
  gaps: "[mean(residuals[garage = g]) for g in names]"
  Z: var_group / (var_group + var_error / sizes)
  blups: Z * gaps
  kept: between / (between + var_error / sizes)
  marginal: b0 + b1 * new
  at_A: marginal + blups[1]
