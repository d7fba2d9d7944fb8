format: 1
id: expected-error-at-a-point
title: Expected test error for one risk
skills: [learn.bias-variance-calc]
difficulty: 3

given:
  f: {from: 30, to: 70, is: nonnegative}
  lean: {one_of: [-4, -3, 3, 4]}
  offsets: {from: -6, to: 6, size: 4, distinct: true, sorted: true}
  g: {formula: f + lean + offsets, symbol: hat(f), is: nonnegative}
  p:
    one_of: [[0.1, 0.4, 0.3, 0.2], [0.2, 0.3, 0.4, 0.1], [0.2, 0.3, 0.3, 0.2], [0.1, 0.3, 0.4, 0.2]]
    is: probability
  sigma: {from: 2, to: 6, is: positive}

require:
  - sum(p) = 1
prefer:
  - abs(bias) >= 1.5

text: |
  For a risk with characteristics $x_0$, the claim cost is $Y = f(x_0) + epsilon$, where $f(x_0) = {f}$ and
  $epsilon$ has mean 0 and standard deviation {sigma}.

  A method's prediction $hat(f)(x_0)$ depends on which training set is drawn, and has this distribution:

  {predictions}

  A new cost $Y$ at $x_0$ is independent of the training set.

exhibits:
  predictions:
    table: {Prediction: g, Probability: p}
    across: true

steps:
  m:
    formula: sum(p * g)
    why: Bias and variance both start from the method's average prediction over training sets.
  bias:
    formula: m - f
    why: The bias is how far that average lies from the true mean.
  V:
    is: nonnegative
    formula: sum(p * (g - m)^2)
    why: The variance is the spread of the predictions about their own average.
    mistakes:
      - formula: sum(p * (g - f)^2)
        says: Spread about the true mean includes the squared bias. Measure it about the mean prediction.
  MSE:
    sheet: Expected test error at a point, with irreducible variance $sigma^2$
    is: positive
    formula: bias^2 + V + sigma^2
    why: The new cost brings noise of its own, which no method can remove.
    mistakes:
      - formula: abs(bias) + V + sigma^2
        says: The bias enters squared.
      - formula: bias^2 + V
        says: That is the reducible error. A new observation also has the variance of $epsilon$.
      - formula: bias^2 + V + sigma
        says: The irreducible error is the variance of $epsilon$, not its standard deviation.

ask:
  - {step: V, prompt: Find the variance of the method at $x_0$.}
  - {step: MSE, prompt: Find the expected test MSE at $x_0$.}

lesson: Expected test error is squared bias, plus variance, plus the variance of the noise.
