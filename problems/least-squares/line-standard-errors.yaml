format: 1
id: line-standard-errors
title: Standard errors of a fitted line
skills: [ols.se-coefficients-slr, ols.correlation]
difficulty: 3

given:
  n: {from: 8, to: 20, is: count}
  x_bar: {from: 4, to: 8, by: 0.5, is: positive}
  y_bar: {from: 45, to: 80, is: positive}
  s_x: {from: 2, to: 3.6, by: 0.2, is: positive}
  s_y: {from: 6, to: 14, by: 0.5, is: positive}
  r: {from: 0.5, to: 0.9, by: 0.02, is: correlation}

require:
  - n > 2 and abs(r) < 1

text: |
  Annual maintenance cost $y$ is regressed on vehicle age $x$ for {n} vehicles, by least squares with
  an intercept. The sample correlation is {r}. These standard deviations use the divisor $n - 1$:

  {moments}

exhibits:
  moments:
    cells:
      - [Variable, Mean, Standard deviation]
      - [Age $x$, "{x_bar}", "{s_x}"]
      - [Cost $y$, "{y_bar}", "{s_y}"]

steps:
  RSS:
    formula: (1 - r^2) * (n - 1) * s_y^2
    why: The total sum of squares is $(n - 1) s_y^2$, and the line removes the share $r^2$ of it.
    mistakes:
      - formula: (1 - r) * (n - 1) * s_y^2
        says: The share explained is the square of the correlation.
  s2:
    symbol: s^2
    formula: RSS / (n - 2)
    why: Fitting a slope and an intercept costs two degrees of freedom.
    mistakes:
      - formula: s_y^2
        says: That is the variance about the mean. Standard errors use the variance about the line.
  S_xx:
    formula: (n - 1) * s_x^2
    why: Turn the variance of $x$ back into a sum of squares.
    mistakes:
      - formula: s_x^2
        says: The formula needs the sum of squares of $x$, which is $n - 1$ times its variance.
  se_1:
    sheet: The standard error of a line's slope
    symbol: SE_1
    is: positive
    formula: sqrt(s2 / S_xx)
    why: Less noise, or a wider spread of $x$, pins the slope down more firmly.
  se_0:
    sheet: The standard error of a line's intercept
    symbol: SE_0
    is: positive
    formula: sqrt(s2 * (1 / n + x_bar^2 / S_xx))
    why: The intercept is $bar(y) - b_1 bar(x)$. Its two terms are uncorrelated, so their variances add.
    mistakes:
      - formula: sqrt(s2 / n)
        says: That is the standard error of the line at $bar(x)$. At $x = 0$ the slope's error counts too.
      - formula: sqrt(s2 * x_bar^2 / S_xx)
        says: You left out $1/n$, the uncertainty in the height of the line at $bar(x)$.

ask:
  - {step: se_1, prompt: Find the standard error of the slope.}
  - {step: se_0, prompt: Find the standard error of the intercept.}

lesson: The intercept is the line's height at zero, so its error grows as the data lie further from zero.
