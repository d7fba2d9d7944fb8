format: 1
lesson: fisher-information
title: How precise an estimate can be
skills: [est.fisher-information]
requires: [maximum-likelihood, fitting-by-matching]
minutes: 12
readings: [Hogg 6.2, Hogg 6.4]
practice:
  gamma-scale-bound: The best possible variance
  claim-free-share-efficiency: Functions of an estimate
  fisher-pareto-scale: Information is curvature
  efficiency-of-moments: Functions of an estimate

terms:
  Fisher information: The expected downward curvature of the log-likelihood, which is also the variance of its slope.
  Cramér-Rao bound: The floor under an unbiased estimator's variance, which is one over the sample's information.
  efficiency: The Cramér-Rao bound divided by an unbiased estimator's variance.
  asymptotic normality: The property of an estimator whose sampling distribution nears a normal as the sample grows.
  delta method: Approximating the variance of a function of an estimator by its variance times the squared slope.

text:
  How sharp is the peak?: |
    An exponential model for our {n} illustrative water-damage claims gives a maximum likelihood estimate of
    {average} thousand for the mean. Before it goes into a price, the chief actuary asks how far out it could be.

    The log-likelihood already holds the answer. If its peak is flat, distant values explain the claims almost as
    well, and the estimate is vague. If its peak is sharp, they are ruled out.

    {bending}

  Information is curvature: |
    Sharpness is a second derivative. Let $X$ be one random claim, with a density $f$ that depends on $theta$. The
    **Fisher information** in one claim is the mean downward curvature of its log density:

    {information}

    Call a model regular if its density is smooth in $theta$ and its support is free of $theta$. Our results on
    information need that. At the true $theta$, one claim's score then has mean 0, and its variance is also $I(theta)$.
    Use whichever form is easier. Log densities add, so a sample of $n$ holds information $n I(theta)$.

    1. Differentiate the log density twice in $theta$.
    2. Take the mean over $X$. If the result is linear in $X$, put in $E[X]$. If not, integrate it against the
       density.
    3. Change the sign.

    An exponential has log density $-ln(theta) - X/theta$, whose second derivative is $1/theta^2 - (2 X)/theta^3$.
    Since $E[X] = theta$, the information is $1/theta^2$.

    In the same way, a Poisson mean has information $1/lambda$, and a normal mean has $1/sigma^2$. One trial with
    probability $p$ has $1/(p (1 - p))$. A normal variance has $1/(2 sigma^4)$.

    The example takes only the first step towards a tail probability's precision: the information in one claim. That
    needs none of the sample's figures.

    {worked}

  The best possible variance: |
    Information limits what any method can do. In a regular model, no unbiased estimator of $theta$ has a variance
    below $1/(n I(theta))$. This is the **Cramér-Rao bound**, which Hogg calls the Rao-Cramér lower bound.

    The **efficiency** of an unbiased estimator $T$ of $theta$ is the bound as a share of its variance:

    {efficiency}

    An estimator with efficiency 1 is called efficient. The mean of exponential claims has variance $theta^2/n$,
    which equals the bound, so it is efficient. So is the mean of Poisson counts.

    In large samples, maximum likelihood reaches the bound. The MLE $hat(theta)$ is then roughly normal, which is
    called **asymptotic normality**. Its mean is about $theta$, and

    {large_sample}

    We do not know $theta$, so put $hat(theta)$ in its place. For our claims, the variance is
    ${average}^2/{n} = {v}$, and the standard error is {se:.2} thousand. That relies on the exponential
    model, whose standard deviation equals its mean. With no model, we would use $s/sqrt(n) = {plain_se:.2}$.

    With several parameters, the information is a square table, or matrix. For its entry $I_(j k)$, differentiate the
    log density in parameter $j$ and then in parameter $k$, take the mean and change the sign. So $I_11$
    differentiates twice in the first. The matrix inverse, divided by $n$, has the MLEs' large-sample variances on its
    diagonal, and their covariances elsewhere. With two parameters, the first variance is

    {two_parameters}

  Functions of an estimate: |
    We often want a function $g(theta)$, such as a tail probability. Over a short range, a smooth curve is nearly
    straight. So an error in $hat(theta)$ is passed on, multiplied by the slope $g'(theta)$. A variance is multiplied
    by the square of that. This is the **delta method**:

    {delta}

    The chance that a claim exceeds {t} thousand is $g(theta) = e^(-{t}/theta)$, which we estimate as {tail:.3}. Its
    slope in $theta$ is $({t}/theta^2) e^(-{t}/theta)$, or {slope:.4} at the estimate. So its standard error is
    ${slope:.4} * {se:.3} = {tail_se:.3}$, which is large beside the estimate.

    {passing}

    The Cramér-Rao bound scales in the same way. For an unbiased estimator of $g(theta)$, it is

    {function_bound}

    Divide this bound by that estimator's variance to get its efficiency.

    For a function of two estimates, with slopes $a$ and $b$ in them, take the variance of
    $a hat(theta)_1 + b hat(theta)_2$, covariance included.

    The delta method works for any estimator that is roughly normal. With one parameter, a method-of-moments estimator
    is a function of the sample mean, whose variance is $sigma^2/n$. Multiply that by the function's squared slope at
    the true mean.

    The moment estimator's large-sample efficiency is then the MLE's variance over its own. Both fall like $1/n$, so
    this is also a ratio of sample sizes. An estimator with efficiency one half needs twice the data for the same
    precision. Any two consistent, roughly normal estimators can be compared like this. The asymptotic relative
    efficiency of the first to the second is the second's large-sample variance over the first's.

    {finish}

  Traps, and how the exam asks: |
    - Hogg's $I(theta)$ is for one observation. Other books, and some questions, use $I$ for the whole sample.
      Multiply by $n$ exactly once.
    - Differentiate in the parameter, not in $x$.
    - The mean of $1/X^2$ is not $1/E[X]^2$. A curved function needs an integral.
    - The bound and the MLE's normality both fail for the uniform on $(0, theta)$, whose support depends on $theta$.
    - A biased estimator can have a variance below the bound.

    Expect to be asked for the bound, or for the large-sample variance of an MLE. They are the same calculation.

formulas:
  information:
    caption: Fisher information in one observation
    maths: I(theta) = -E[derivative(ln(f(X)), theta, 2)]
    with: {"E[derivative(ln(f(X)), theta, 2)]": mean(curvatures)}
  efficiency:
    caption: Efficiency of an unbiased estimator $T$ of $theta$
    maths: eff = 1 / (n I(theta) Var(T))
    problem: efficiency-of-moments
    equals: efficiency
    with: {I(theta): I, Var(T): V / n}
  large_sample:
    caption: Large-sample variance of an MLE, and the Cramér-Rao bound
    maths: Var(hat(theta)) ~= 1 / (n I(theta))
    where: $I(theta)$ is the information in one observation.
    problem: fisher-pareto-scale
    equals: V
    with: {I(theta): I_hat}
  two_parameters:
    caption: Large-sample variance of the first of two MLEs
    maths: Var(hat(theta)_1) ~= I_22 / (n (I_11 I_22 - I_12^2))
    where: The $I_(j k)$ are the entries of one observation's information matrix.
  function_bound:
    caption: Cramér-Rao bound for a function $g(theta)$
    maths: '"bound" = g''(theta)^2 / (n I(theta))'
    with: {"g'(theta)": slope, I(theta): information}
  delta:
    caption: Delta method
    maths: Var(g(hat(theta))) ~= g'(theta)^2 Var(hat(theta))
    problem: fisher-pareto-scale
    equals: se^2
    with: {"g'(theta)": slope, Var(hat(theta)): V}

examples:
  worked: {problem: fisher-pareto-scale, seed: 1, parts: a}
  finish: {problem: efficiency-of-moments, seed: 2, parts: b, leave: 2}

figures:
  bending:
    show: curve
    controls:
      size: {label: Claims, one_of: [12, 24, 48, 96, 192]}
    states: [{size: 12}, {size: 96}]
    caption: >-
      The top of the log-likelihood, for {size} claims that average {average}. The sharper the bend, the smaller the
      standard error, which here is {size_se:.2}.
  passing:
    show: tangent
    caption: The tail probability for each mean, and its tangent at our estimate. Nearby, the two hardly differ.

exhibits:
  curve:
    plot:
      - line: ["grid[drop > -4]", "drop[drop > -4]"]
      - extent: [2, 16, -4, 0]
    x: Candidate mean, in thousands
    y: Log-likelihood, less its peak
  tangent:
    plot:
      - {line: [means, exp(-t / means)], name: Curve}
      - {line: [ends, tail + slope * (ends - average)], name: Tangent}
      - highlight: [average, tail]
    x: Mean, in thousands
    y: Chance of a large claim

given:
  x: {file: water.csv, column: claim}
  size: 12
  t: 10

values:
  n: len(x)
  average: mean(x)
  v: average^2 / n
  se: sqrt(v)
  plain_se: sd(x) / sqrt(n)
  size_se: average / sqrt(size)
  grid: average * exp(seq(-3.4, 3.4, 0.1) / sqrt(size))
  drop: size * (ln(average / grid) + 1 - average / grid)
  tail: exp(-t / average)
  slope: t / average^2 * tail
  tail_se: slope * se
  means: seq(1, 14, 0.2)
  ends: "[2.5, 14]"
