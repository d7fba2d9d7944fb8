format: 1
id: coefficients-from-matrices
title: A regression from its cross-products
skills: [ols.matrix-coefficients, ols.covariance-matrix]
difficulty: 4

given:
  n: {one_of: [10, 20, 25], is: count}
  # The predictors' centred sums of squares and products, chosen to have a short exact inverse.
  S: {one_of: [[30, 10, 20], [40, 20, 35], [25, -10, 24], [60, 20, 40], [20, -10, 30]]}
  m: {from: 1, to: 3, size: 2}
  XtX:
    formula: >-
      [[n, n*m[1], n*m[2]],
       [n*m[1], S[1] + n*m[1]^2, S[2] + n*m[1]*m[2]],
       [n*m[2], S[2] + n*m[1]*m[2], S[3] + n*m[2]^2]]
  C: {formula: inv(XtX), round: 3}
  beta: {from: 0.6, to: 3.4, by: 0.2, size: 3}
  v: {formula: XtX @ beta, round: 1}
  yty: {formula: "beta @ v + n * runif(1, 3, 9)", round: 0, symbol: y'y, is: positive}
  terms: [Intercept, x1, x2]

require:
  - n > 3 and RSS > 0

text: |
  The model $y = beta_0 + beta_1 x_1 + beta_2 x_2 + epsilon$ is fitted by least squares to {n}
  observations. The matrix $C = (X'X)^(-1)$ is exactly:

  {inverse}

  In the same order, $v = X'y = {v}$. The sum of the squared responses is $y'y = {yty}$.

exhibits:
  inverse: {matrix: C, rows: terms, columns: terms}

steps:
  b0:
    formula: C[1] @ v
    why: The normal equations give $b = C v$, so each coefficient is one row of $C$ times $v$.
  b1:
    formula: C[2] @ v
    why: The intercept takes the first row, so $x_1$ takes the second.
  b2:
    formula: C[3] @ v
    why: The third row belongs to $x_2$.
    mistakes:
      - formula: C[3, 3] * v[3]
        says: The diagonal entry is not enough. Multiply the whole row by $X'y$.
  RSS:
    formula: yty - (b0 * v[1] + b1 * v[2] + b2 * v[3])
    why: >-
      Residuals are orthogonal to fitted values, so $y'y$ splits into $b'X'y$ and the residual sum of
      squares.
  s2:
    symbol: s^2
    is: positive
    formula: RSS / (n - 3)
    why: Three coefficients were estimated.
    mistakes:
      - formula: RSS / (n - 2)
        says: Two slopes and an intercept use three degrees of freedom.
  se:
    symbol: SE
    is: positive
    formula: sqrt(s2 * C[3, 3])
    why: The coefficients have estimated covariance matrix $s^2 C$, with the variances on its diagonal.
    mistakes:
      - formula: sqrt(C[3, 3])
        says: The matrix $C$ must be scaled by $s^2$ before it holds variances.
      - formula: sqrt(s2 * C[2, 2])
        says: The first row is the intercept's, so $beta_2$ is in the third.
  t:
    formula: b2 / se
    why: The t statistic counts how many standard errors the estimate lies from zero.

ask:
  - {step: b2, prompt: Find the estimate of $beta_2$.}
  - {step: s2, prompt: Find the unbiased estimate of the error variance.}
  - {step: t, prompt: "Find the t statistic for $H_0: beta_2 = 0$."}

lesson: The inverse of $X'X$ gives the coefficients and, once scaled by $s^2$, their variances.
