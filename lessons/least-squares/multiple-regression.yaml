format: 1
lesson: multiple-regression
title: Several predictors at once
skills: [ols.matrix-coefficients, ols.hat-matrix]
requires: [standard-errors]
minutes: 12
readings: [Frees 2.11, Frees 3.1, Frees 3.2, Frees 3.3, ISLR 3.2.1]
practice:
  prediction-from-inverse: Solving for the coefficients
  hat-row-residual: The hat matrix
  normal-equations-two-slopes: Solving for the coefficients
  hat-entry-from-inverse: The hat matrix
  hat-matrix: The hat matrix

terms:
  multiple linear regression: A linear model with more than one predictor.
  design matrix: The matrix $X$ with a row for each observation and a column for each coefficient.
  transpose: A matrix with its rows turned into columns, written $X'$.
  identity matrix: The square matrix $I$, with ones on its diagonal and zeros elsewhere, which multiplies like 1.
  matrix inverse: The matrix $A^(-1)$ whose product with $A$ is the identity matrix.
  normal equations: The equations $X' X b = X' y$, which the least squares coefficients solve.
  hat matrix: The matrix $H$ that turns the responses into the fitted values.

text:
  Do older vans cost more?: |
    Our {n} made-up fleets differ in the average age of their vans, as well as in size. What does a year of age
    add to claim cost, in thousands?

    A line of cost on age alone has slope {alone:.2}. But the older fleets here tend to be smaller, which hides
    some of the effect. We want to compare fleets of the same size. Fitting both predictors at once does that.

    {layers}

    With size held fixed, a year of age adds {b[3]:.2}. With age held fixed, a van adds {b[2]:.2}.

  The model in matrices: |
    **Multiple linear regression** has $k$ predictors, $x_1$ to $x_k$, and so $k + 1$ coefficients:

    $$y = beta_0 + beta_1 x_1 + ... + beta_k x_k + epsilon$$

    Here the subscript on $x$ picks a predictor. In sums over $i$, and in a table of data for one predictor, it still
    picks an observation. The assumptions about the errors are as before. Each slope $beta_j$ is the change in the
    mean of $y$ when $x_j$ rises by 1 and the other predictors stay fixed. ISLR writes $p$ for $k$.

    A matrix is a table of numbers, in rows and columns. Stack the $n$ responses in a column $y$, and the estimates
    in a column $b$. To save space, a column may be written across the page, in square brackets.

    The **design matrix** $X$ has a row for each observation: a 1 for the intercept, and then its
    predictors. Ours begins:

    {design}

    Adding or subtracting matrices, and multiplying one by a number, work entry by entry. To multiply a row by a
    column, multiply their entries in pairs and add. Each row of $X$ times $b$ is a fitted value, so $hat(y) = X b$.
    Our $b$ holds {b[1]:.2}, {b[2]:.2} and {b[3]:.2}, so the first row gives
    $1 * ({b[1]:.2}) + {vans[1]} * {b[2]:.2} + {age[1]} * {b[3]:.2}$, or about {first_fitted:.1}.

    To multiply two matrices, take row $i$ of the first times column $j$ of the second. That is the entry in row
    $i$ and column $j$ of the product. So the product has as many rows as the first, and as many columns as the
    second. The order matters: $A B$ is not usually $B A$. But the grouping does not: for $A B C$, you may start with
    either $A B$ or $B C$. We need three more tools:

    - The **transpose** $X'$ turns the rows of $X$ into columns. So $y' y$ is $sum(y_i^2)$, and $X' X$ holds the
      sum of products of each pair of columns. It is square: it has as many rows as columns.
    - The **identity matrix** $I$ is square, with ones on its diagonal, from top left to bottom right, and zeros
      elsewhere. Multiplying by it changes nothing.
    - The **matrix inverse** $A^(-1)$ undoes a square matrix $A$, so that $A^(-1) A = I$.

  Solving for the coefficients: |
    Set the derivative of RSS with respect to each coefficient to zero. Each equation says that one row of
    $X'$, times the column of residuals $e = y - X b$, is zero. Together they say $X' e = 0$, or

    $$X' X b = X' y$$

    These are the **normal equations**. The name has nothing to do with the normal distribution. Multiply both
    sides by the inverse of $X' X$:

    {coefficients}

    Given that inverse and the column $X' y$, each coefficient is one row times that column. Say that, with one
    predictor, $(X' X)^(-1)$ has {slope_row[1]} and {slope_row[2]} in its second row, and the column $X' y$ is
    $[{small_v[1]}, {small_v[2]}]$. The slope is
    ${slope_row[1]} * {small_v[1]} + {slope_row[2]} * {small_v[2]} = {small_slope}$.

    There is no inverse if one column of $X$ is an exact sum of multiples of the others. The data then cannot tell
    their effects apart.

    The normal equations also give RSS without any residuals, by algebra that we skip:

    {rss}

    For the last term, multiply each coefficient by its entry of $X' y$, and add.

    Each coefficient uses up a degree of freedom, so the unbiased estimate of $sigma^2$ is

    {variance}

    As before, $R^2 = 1 - RSS/TSS$. Adding age lowers $s$ from {s_line:.1} to {s:.1}.

  The hat matrix: |
    Put the formula for $b$ into $hat(y) = X b$, and you get $hat(y) = H y$. The **hat matrix** $H$ puts the hat
    on $y$:

    {hat}

    It has $n$ rows and $n$ columns. Row $i$ holds the weights that fitted value $i$ gives to the responses.
    Write $h_ij$ for its entry in column $j$. That is row $i$ of $X$, times $(X' X)^(-1)$, times row $j$ of $X$ as a
    column.

    $H$ depends only on the predictors. So if response $j$ rises by $d$, the weights stay put, and fitted
    value $i$ changes by $h_ij d$. The residuals are $y - H y$, or $(I - H) y$.

    {worked}

    {finish}

  Traps, and how the exam asks: |
    - A slope depends on which other predictors are in the model. Adding one can even change its sign.
    - The first row of $(X' X)^(-1)$ belongs to the intercept. For $b_2$, use the third row.
    - The degrees of freedom are $n - k - 1$. Dobson's textbook writes $N - p$, with a $p$ that counts the intercept.
    - A weight in $H$ can be negative. Raising one response can lower another's fitted value.

    Expect to be given $(X' X)^(-1)$ or $H$, and to need only a row of it.

formulas:
  coefficients:
    caption: Least squares coefficients, in matrices
    maths: b = (X' X)^(-1) X' y
    where: $X$ is the design matrix.
  rss:
    caption: Residual sum of squares, in matrices
    maths: RSS = y' y - b' X' y
  variance:
    caption: Unbiased estimate of the error variance
    maths: s^2 = RSS / (n - k - 1)
    where: There are $k$ predictors and an intercept.
    problem: prediction-from-confidence
    equals: s2
  hat:
    caption: Hat matrix
    maths: H = X (X' X)^(-1) X'
    where: The fitted values are $H y$.

examples:
  worked: {problem: hat-matrix, seed: 1, parts: [a, c]}
  finish: {problem: hat-matrix, seed: 4, parts: b, leave: 1}

figures:
  layers:
    show: by_age
    caption: >-
      Each fleet is marked by the age of its vans. The fit gives a parallel line for every age, and two are drawn.
      Older fleets tend to lie higher than younger ones of the same size.

exhibits:
  by_age:
    plot:
      - labels: [vans, cost, age]
      - {line: [ends, "b[1] + b[2] * ends + b[3] * 10"], name: Age 10}
      - {line: [ends, "b[1] + b[2] * ends + b[3] * 2"], name: Age 2}
    x: Vans
    y: Claim cost
  design:
    table: {Intercept: "rep(1, 3)", Vans: "vans[1:3]", Age: "age[1:3]"}

given:
  vans: {file: fleets.csv, column: vans}
  age: {file: fleets.csv, column: age}
  cost: {file: fleets.csv, column: cost}
  small_x: [1, 2, 3, 4]
  small_y: [3, 4, 6, 7]

values:
  n: len(cost)
  X: cbind(1, vans, age)
  b: lstsq(X, cost)
  first_fitted: sum(X[1] * b)
  small_X: cbind(1, small_x)
  small_inverse: inv(small_X' @ small_X)
  slope_row: small_inverse[2]
  small_v: small_X' @ small_y
  small_slope: sum(slope_row * small_v)
  alone: cor(age, cost) * sd(cost) / sd(age)
  ends: "[min(vans), max(vans)]"
  s: sqrt(sum((cost - X @ b)^2) / (n - 3))
  s_line: sd(cost) * sqrt((1 - cor(vans, cost)^2) * (n - 1) / (n - 2))
