format: 1
id: mse-scaled-maximum
title: Scaling up the largest loss
skills: [est.bias-mse, est.order-statistics]
difficulty: 5

given:
  n: {from: 3, to: 8, is: count}
  theta: {from: 20, to: 150, by: 5, is: positive}

require:
  - n >= 1

text: |
  Losses are uniform on $(0, theta)$. An actuary will estimate $theta$ by $c Y$, where $Y$ is the largest of
  $n$ independent losses and $c$ is a constant.

variables:
  y: {is: positive}
  c: {is: positive}

steps:
  g:
    formula: n * y^(n - 1) / theta^n
    why: All $n$ losses are below $y$ with probability $(y/theta)^n$. Its slope is the density of the largest.
  m_1:
    symbol: E[Y]
    is: positive
    formula: integral(y * g, y, 0, theta)
    why: The largest loss falls short of $theta$ on average.
  m_2:
    symbol: E[Y^2]
    is: positive
    formula: integral(y^2 * g, y, 0, theta)
    why: The squared error will need the second moment too.
  MSE:
    formula: c^2 * m_2 - 2 * c * theta * m_1 + theta^2
    why: Expand $(c Y - theta)^2$ and take means. That counts the variance and the squared bias together.
    mistakes:
      - formula: c^2 * (m_2 - m_1^2)
        says: That is only the variance. Add the squared bias.
      - formula: c * (m_2 - m_1^2) + (c * m_1 - theta)^2
        says: Multiplying an estimator by $c$ multiplies its variance by $c^2$.
      - formula: c^2 * m_2 + (c * m_1 - theta)^2
        says: That adds the squared bias to the second moment. Add it to the variance.
  c_best:
    symbol: c^*
    is: positive
    formula: solve(derivative(MSE, c) = 0, c)
    why: The mean squared error is a parabola in $c$, lowest where its slope is 0.
    mistakes:
      - formula: (n + 1) / n
        says: That multiple removes the bias. A slightly smaller one saves more in variance than it costs.
      - formula: 1
        says: That is the maximum likelihood estimator, which is always too low. Scaling it up helps.
  lowest:
    symbol: MSE^*
    is: positive
    formula: simplify(at(MSE, c, c_best))
    why: Put the best multiple back in.

ask:
  - step: MSE
    prompt: Write the mean squared error of $c Y$ as an estimator of $theta$, for any sample size $n$.
    in_terms_of: [n, theta]
  - step: lowest
    prompt: Suppose that $n = {n}$ and $theta = {theta}$. Find the lowest mean squared error that any $c$ gives.

lesson: The unbiased estimator need not have the lowest mean squared error.
