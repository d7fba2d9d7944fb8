format: 1
lesson: bias-and-variance
title: Bias, variance and noise
skills: [learn.bias-variance-calc]
requires: [training-and-test-error]
minutes: 10
readings: [ISLR 2.2.2]
practice:
  variance-from-test-error: Three parts of the error
  expected-error-at-a-point: Three parts of the error
  manual-rate-tradeoff: When a little bias pays

terms:
  sample: The observations that we happen to have, out of all those that could have arisen.
  sample mean: The plain average of the values in a sample.
  estimator: A rule that turns a sample into an estimate, and so is a random variable.
  bias: The mean of an estimator over repeated samples, less the true value that it estimates.
  variance of a method: The variance of its prediction at one fixed point, over repeated training sets.
  expected test error: The mean squared error of a prediction, over both the training set and the new response.
  bias-variance trade-off: The tendency of a change that lowers a method's bias to raise its variance, and the reverse.

text:
  What if the claims had been different?: |
    You have fitted a curve of claim cost by driver's age to {n} made-up motor claims. A manager asks: with
    another year's claims, would you have drawn the same curve?

    With made-up data we can find out. Keep the true pattern, draw fresh noise, and fit again, several times.

    The curves are polynomials, which are sums of multiples of powers of age. The highest power is the degree.
    Degree 1 is a straight line, and each further degree allows one more bend.

    {refits}

    There are two ways to go wrong. A straight line is steady, but makes the same mistake every time. A curve of
    high degree is nearly right on average, but any one fit may be well off. The first fault is bias, and the second
    is variance.

  An estimate is a random variable: |
    The observations that we happen to have are a **sample**. All the cases that could have arisen, with their true
    distribution, are the population. Another sample would hold other values, so anything worked out from a sample is
    a random variable. It has a mean and a variance, as in Exam P.

    A rule that turns a sample into an estimate is an **estimator**. The most familiar is the **sample mean**
    $bar(y)$, the plain average of $n$ values. Suppose that they are independent, each with mean $mu$ and variance
    $sigma^2$. Their total has mean $n mu$ and variance $n sigma^2$. Divide it by $n$, and $E[bar(y)] = mu$ and

    {mean_variance}

    A model's prediction is an estimator too. Fix one value $x_0$ of the predictor, say one age. The prediction
    $hat(f)(x_0)$ changes from one training set to the next, while the true mean $f(x_0)$ stays put. The
    **bias** is how far off the prediction is on average:

    {bias}

    An estimator with no bias, such as $bar(y)$ for $mu$, is called unbiased. The **variance of a method** is
    $Var(hat(f)(x_0))$: the spread of its predictions about their own mean.

    {worked}

  Three parts of the error: |
    A new claim arrives, with cost $y_0 = f(x_0) + epsilon$. Its noise $epsilon$ has variance $sigma^2$. The
    **expected test error**, or expected test MSE, is $E[(y_0 - hat(f)(x_0))^2]$. It averages over both the
    training set and the new claim.

    Recall that any random variable $D$ has $E[D^2] = E[D]^2 + Var(D)$. Take $D$ to be the miss,
    $y_0 - hat(f)(x_0)$.

    - Its mean is $f(x_0) - E[hat(f)(x_0)]$, which is the bias with its sign reversed.
    - The new claim is independent of the training set, so the variances add:
      $Var(D) = Var(hat(f)(x_0)) + sigma^2$.

    Put those together:

    {parts}

    The first two parts are the reducible error, and depend on the method. The last is the irreducible error.
    No part can be negative, so the expected test error is never below $sigma^2$.

    {finish}

  When a little bias pays: |
    Lowering one of bias and variance usually raises the other. This is the **bias-variance trade-off**. We want
    the lowest total, and an unbiased method may not give it.

    Say that we predict a fleet's loss next year from its last $n$ years. Its own mean $bar(y)$ is unbiased, so
    the expected test error is $sigma^2/n + sigma^2$.

    Instead, give $bar(y)$ a weight $Z$ between 0 and 1, and give the rest to a fixed rate $M$ from the insurer's
    rating manual. The prediction is $Z bar(y) + (1 - Z) M$.

    - Its variance falls to $Z^2 sigma^2/n$, since $M$ is a constant.
    - Its mean is $Z mu + (1 - Z) M$, so its bias is $(1 - Z)(M - mu)$.

    The noise is the same for both. So the blend wins whenever its squared bias is less than the variance that
    it saves, which happens when $M$ is close enough to $mu$.

  Traps, and how the exam asks: |
    - Square the bias. If the noise is given as a standard deviation, square that too.
    - Measure variance about the mean prediction. Spread about the true value includes the squared bias.
    - Variance is across training sets, at one $x_0$. It is not how much predictions differ between drivers.
    - The variance of a prediction leaves out the new claim's noise. The expected test error includes it.

    Expect to be given all but one of the three parts and their total, or a distribution of predictions from which
    to find the bias and the variance.

formulas:
  mean_variance:
    caption: Variance of the mean of $n$ independent values
    maths: Var(bar(y)) = sigma^2 / n
    where: $sigma^2$ is the variance of one value.
    problem: manual-rate-tradeoff
    equals: V1
    with: {sigma^2: s2}
  bias:
    caption: Bias of a prediction at $x_0$
    maths: '"bias" = E[hat(f)(x_0)] - f(x_0)'
    problem: expected-error-at-a-point
    equals: bias
    with: {"E[hat(f)(x_0)]": m, f(x_0): f}
  parts:
    caption: Expected test MSE at $x_0$, in its parts
    maths: MSE = bias^2 + Var(hat(f)(x_0)) + sigma^2
    where: $sigma^2$ is the variance of the noise, which ISLR writes as $Var(epsilon)$.
    problem: expected-error-at-a-point
    equals: MSE
    with: {Var(hat(f)(x_0)): V}

examples:
  worked: {problem: expected-error-at-a-point, seed: 1, parts: a}
  finish: {problem: expected-error-at-a-point, seed: 4, parts: b, leave: 1}

figures:
  refits:
    show: fits
    controls:
      degree: {label: Degree, from: 1, to: 10, by: 1}
    states: [{degree: 1}, {degree: 9}]
    caption:
      - Six training sets, each fitted with degree {degree}. The broad band is the true mean.
      - {when: degree = 1, text: "The fits agree with each other, but all miss the bend: high bias, low variance."}
      - {when: degree = 2, text: "The fits bend, but cannot quite take the true shape: some bias remains."}
      - {when: 3 <= degree <= 5, text: "The fits stay fairly close to the truth, and to each other."}
      - {when: degree > 5, text: "The fits surround the truth, but each wanders its own way: low bias, high variance."}

exhibits:
  fits:
    plot:
      - highlight_line: [ages, true_curve]
      - line: [ages, "curves[1]"]
      - line: [ages, "curves[2]"]
      - line: [ages, "curves[3]"]
      - line: [ages, "curves[4]"]
      - line: [ages, "curves[5]"]
      - line: [ages, "curves[6]"]
      - extent: [20, 80, 22, 72]
    x: Driver's age
    y: Cost, in hundreds of dollars

seed: 1
given:
  age: {file: claims.csv, column: age}
  degree: 1
  noise: {formula: "[rnorm(len(age), 0, 5) for k in 1:6]"}

values:
  n: len(age)
  ages: seq(20, 80, 1.25)
  truth: 30 + 32 * exp(-(age - 20) / 10) + 16 * ((age - 20) / 60)^3
  true_curve: 30 + 32 * exp(-(ages - 20) / 10) + 16 * ((ages - 20) / 60)^3
  samples: noise + truth
  powers: "[((age - 50) / 30)^k for k in 0:10]"
  grid_powers: "[((ages - 50) / 30)^k for k in 0:10]"
  used: powers[1:degree+1]
  curves: samples @ used' @ inv(used @ used') @ grid_powers[1:degree+1]
