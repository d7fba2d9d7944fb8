format: 1
lesson: collinearity
title: Predictors that overlap
skills: [diag.vif, diag.collinearity]
requires: [added-variable-plots, coefficient-intervals]
minutes: 12
readings: [Frees 5.5, ISLR 3.3.3]
practice:
  vif-from-correlation: The variance inflation factor
  vif-largest: The variance inflation factor
  detecting-collinearity-facts: Signs and cures
  orthogonal-predictor-t: No overlap, and useful overlap
  vif-from-t-ratio: The variance inflation factor
  vif-two-printouts: Signs and cures

terms:
  collinearity: One predictor being nearly a linear combination of the others, so that its effect is hard to isolate.
  variance inflation factor: The factor by which overlap with the other predictors multiplies a coefficient's variance.
  orthogonal predictors: Predictors that, once centred, have products that add to zero, and so are uncorrelated.
  suppressor variable: A predictor whose inclusion makes another predictor more important.

text:
  Where did the significance go?: |
    For {n} made-up hotels, the number of rooms predicts claim cost well. Its t value is {t_alone:.1}. Add the number
    of staff, and the two t values are {t[2]:.1} and {t[3]:.1}. Neither is significant. Has size stopped mattering?

    No. Rooms and staff say nearly the same thing. The data show that size matters, but cannot say which measure of it.

    {overlap}

    This is **collinearity**, or multicollinearity: one predictor is nearly a linear combination of the others,
    which is a constant plus multiples of them. Such predictors are called collinear. Chance then decides how the
    credit is shared. Here, if one slope comes out too high, the other is too low.

    {trade}

  The variance inflation factor: |
    A slope $b_j$ is estimated only from the part of its predictor $x_j$ that the others cannot explain. That part
    is on the horizontal axis of its added-variable plot.

    Regress $x_j$ on the other predictors, and call that fit's R-squared $R_j^2$. The response plays no part. Let
    $S_xx$ be the sum of squares of $x_j$ about its mean. Only $(1 - R_j^2) S_xx$ is left unexplained, so

    $$Var(b_j) = sigma^2 / ((1 - R_j^2) S_xx)$$

    With no overlap, this would be $sigma^2/S_xx$, as for a line. The ratio of the two is the **variance inflation
    factor**, or VIF:

    {factor}

    It is at least 1, and its reciprocal is called the tolerance. With only two predictors, $R_j^2$ is their squared
    correlation.

    Now put in the model's residual standard error $s$ for $sigma$. Write $S_xx = (n - 1) s_x^2$, where $s_x$ is
    the sample standard deviation of $x_j$:

    {error}

    So the standard error is multiplied by the root of the VIF. For the same estimate, the t value is divided by
    that root. Rooms has a VIF of {vif:.1}, so its standard error is {root:.1} times what it would be with no
    overlap. (Its t value fell by more, since staff also took part of its slope.) Its interval is wider, and its test
    has less power, which is the chance of detecting a real effect.

    The formula also runs backwards, from a standard error to the VIF.

    {worked}

  Signs and cures: |
    Frees calls a VIF above 10 severe. ISLR says 5 or 10, and Dobson 5. Other signs are:

    - A significant overall F test, with no significant t value.
    - Slopes that change a lot, or change sign, when a predictor or a few observations are added.
    - A high correlation between two predictors. But three or more can be collinear with no such pair. ISLR
      introduces the word multicollinearity for that case.

    Collinearity causes no bias. The fit, $s$, and predictions for hotels like these are all sound. It is the separate
    slopes that are uncertain. To firm them up, drop one of the predictors, combine them into one measure of size, or
    gather more varied data. If the overlap is exact, many sets of coefficients tie for the best fit, all with the
    same fitted values. For unique slopes, one predictor must go.

    Dropping a near-duplicate costs little $R^2$. To combine two that rise together, standardise each, by subtracting
    its mean and dividing by its standard deviation, and average them. Frees also lists standardising alone as a
    remedy, but that only eases a computer's rounding. It changes no variance inflation factor.

    Only linear overlap counts, so $x$ and $x^2$ can both stay. But for a positive $x$ they are often highly
    correlated, and more so if its range is narrow beside its mean. Centring $x$ before you square it usually removes
    most of that overlap, and leaves the fitted values as they were.

    A printout for $x_j$ on the others may hide $R_j^2$. Recover it from that fit's overall F statistic, whose degrees
    of freedom are $df_1$ and $df_2$:

    $$R_j^2 = (df_1 F) / (df_1 F + df_2)$$

    {finish}

  No overlap, and useful overlap: |
    **Orthogonal predictors** are uncorrelated in the sample: once centred, their products add to zero. A predictor
    that is orthogonal to all the others has a VIF of 1. Adding it leaves their slopes unchanged, though $s$ may
    change.

    Overlap need not make a predictor redundant. A **suppressor variable** is one whose inclusion makes another more
    important. Alone, a hotel's age has a t value of {t_age:.1}. Add rooms, which tend to be fewer in older hotels,
    and it is {t_age_after:.1}. Rooms is the suppressor here, and age is the predictor that it brings out. So do not
    discard a predictor just because it has little correlation with the response.

  Traps, and how the exam asks: |
    - $R_j^2$ is not the model's $R^2$. It comes from regressing one predictor on the rest.
    - The VIF multiplies the variance. The standard error grows by its square root.
    - Given a correlation, square it. Given $R_j^2$, do not square it again.
    - Each predictor has a VIF, and each observation a leverage. Neither uses the responses. One high-leverage
      point can create collinearity, or hide it.

    Expect to move among $R_j^2$, the VIF and a standard error, or to judge what collinearity harms.

formulas:
  factor:
    caption: Variance inflation factor
    maths: VIF_j = 1 / (1 - R_j^2)
    where: $R_j^2$ is from regressing $x_j$ on the other predictors.
    problem: vif-two-printouts
    equals: VIF
    with: {R_j^2: R2_x}
  error:
    caption: Standard error of a slope, allowing for collinearity
    maths: SE(b_j) = (s sqrt(VIF_j)) / (s_x sqrt(n - 1))
    where: $s_x$ is the sample standard deviation of $x_j$.
    problem: vif-from-t-ratio
    equals: SE
    with: {VIF_j: VIF}

examples:
  worked: {problem: vif-from-t-ratio, seed: 1}
  finish: {problem: vif-two-printouts, seed: 2, parts: b, leave: 2}

figures:
  overlap:
    show: staffing
    caption: The correlation is {together:.4}. No hotel has many rooms and few staff, or the reverse.
  trade:
    show: estimates
    controls:
      r: {label: Correlation of the predictors, one_of: [0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98]}
    states: [{r: 0}, {r: 0.95}]
    caption:
      - Each point is the pair of slopes from one simulated sample. The lines cross at the true slopes.
      - {when: r = 0, text: "The predictors are uncorrelated, and the estimates form a round cloud."}
      - when: r > 0
        text: With a correlation of {r} between the predictors, each slope's variance is multiplied by {inflation:.1}.

exhibits:
  staffing:
    plot:
      - points: [rooms, staff]
    x: Rooms
    y: Staff
  estimates:
    plot:
      - points: [1 + spread * z1, 1 + spread * (sqrt(1 - r^2) * z2 - r * z1)]
      - hline: 1
      - vline: 1
      - extent: [-2, 4, -2, 4]
    x: First slope
    y: Second slope

seed: 1
given:
  rooms: {file: hotels.csv, column: rooms}
  staff: {file: hotels.csv, column: staff}
  age: {file: hotels.csv, column: age}
  cost: {file: hotels.csv, column: cost}
  by_rooms: {model: cost ~ rooms}
  by_both: {model: cost ~ rooms + staff}
  by_age: {model: cost ~ age}
  with_rooms: {model: cost ~ age + rooms}
  r: 0
  z1: {formula: "rnorm(70, 0, 1)"}
  z2: {formula: "rnorm(70, 0, 1)"}

values:
  n: len(cost)
  t_alone: field(by_rooms, "stat")[2]
  t: field(by_both, "stat")
  t_age: field(by_age, "stat")[2]
  t_age_after: field(with_rooms, "stat")[2]
  together: cor(rooms, staff)
  vif: 1 / (1 - together^2)
  root: sqrt(vif)
  inflation: 1 / (1 - r^2)
  # With normal errors, two slopes are jointly normal, and their correlation is minus that of the predictors.
  spread: 0.2 * sqrt(inflation)
