format: 1
lesson: sufficient-statistics
title: Sufficient statistics and the best unbiased estimate
skills: [est.sufficiency, est.mvue]
requires: [fisher-information, splitting-and-merging]
minutes: 12
readings: [Hogg 7.1, Hogg 7.2, Hogg 7.3, Hogg 7.4, Hogg 7.5, Hogg 7.6]
practice:
  which-statistic-suffices: Finding a sufficient statistic
  mvue-squared-mean: The best unbiased estimator
  mvue-uniform-mean: The best unbiased estimator
  estimator-quality-facts: The best unbiased estimator
  sufficiency-facts: Finding a sufficient statistic
  mvue-gamma-variance: The best unbiased estimator
  same-evidence-sample: Finding a sufficient statistic
  which-pair-suffices: Finding a sufficient statistic
  mvue-tail-index: The best unbiased estimator
  rao-blackwell-renewals: Averaging a crude estimator
  mvue-poisson-chances: Averaging a crude estimator

terms:
  sufficient statistic: A statistic given which the distribution of the sample no longer depends on the parameter.
  factorisation theorem: >-
    The result that a statistic is sufficient just when the likelihood is a function of it and the parameter, times a
    function of the data alone.
  minimum-variance unbiased estimator: An unbiased estimator whose variance no other beats, at any true value.
  Rao-Blackwell theorem: >-
    The result that an unbiased estimator's mean, given a sufficient statistic, is unbiased and has no more variance.
  completeness: The property of a statistic that no function of it but 0 has mean 0 at every value of the parameter.
  Lehmann-Scheffé theorem: >-
    The result that an unbiased function of a complete sufficient statistic is the minimum-variance unbiased estimator.
  exponential class: >-
    The distributions on a fixed support whose log density joins the value to the parameter through just one product.

text:
  Is the total enough?: |
    A branch office reports only that its {n} water-damage claims total {total} thousand. Should we ask for the
    claims one by one?

    If claims are exponential, there is no need. Take our illustrative claims, and another set with the same
    total. Whatever mean we try, the two sets have the same likelihood as each other.
    The detail adds nothing about the mean, though we
    would need it to check the model.

    {twins}

  Finding a sufficient statistic: |
    A statistic $T$ is a **sufficient statistic** for $theta$ if, given $T$, the distribution of the sample does not
    depend on $theta$. All the evidence is in $T$, whose own distribution does depend on $theta$.

    The **factorisation theorem** gives the test. $T$ is sufficient just when the likelihood splits in two:

    {factors}

    The first factor meets the data only through $T$. The second is free of $theta$. So write the likelihood, set
    aside what is free of $theta$, and see which summaries are left.

    - Poisson: $e^(-n lambda) lambda^(sum(x_i))$ leaves the total.
    - The density $theta x^(theta - 1)$ on $(0, 1)$ leaves the product of the values.
    - A normal with known mean 0 leaves $sum(x_i^2)$ for its variance.
    - A gamma's $x^(alpha - 1) e^(-x/theta)$ leaves the product and the total. With both parameters unknown, we need
      the pair, and call them jointly sufficient.

    The support counts too. For a uniform on $(0, theta)$, the likelihood is $1/theta^n$ if $theta$ is at least the
    maximum, and otherwise 0. So the maximum is sufficient. For $e^(theta - x)$ on $x > theta$, the minimum is. A
    uniform on $(theta, theta + 1)$ needs both.

    Any one-to-one function of $T$ is sufficient too, as the mean is when the total is. A whole sorted random sample is
    always sufficient, since a product ignores order. And only $k_1$ decides where the likelihood peaks, so a unique
    MLE depends on the data only through $T$.

  The best unbiased estimator: |
    The **minimum-variance unbiased estimator**, or MVUE, has the least variance of all unbiased estimators, at
    every $theta$. Two steps lead to it.

    First, take any unbiased estimator $W$, and replace it by its mean given a sufficient statistic, $E[W | T]$.
    Sufficiency makes that free of $theta$, so it can be worked out from the data. It has the same mean as $W$, and
    by the law of total variance, a smaller variance unless $W$ was a function of $T$ already.
    This is the **Rao-Blackwell theorem**, and it means that we need consider only functions of $T$.

    Second, $T$ is complete, or has **completeness**, if no function of it but 0 has mean 0 for every $theta$. This has
    nothing to do with complete data. Such a $T$ cannot have two
    different unbiased functions, since their difference would have mean 0. So an unbiased function of a complete
    sufficient statistic is the MVUE. This is the **Lehmann-Scheffé theorem**. No other unbiased estimator does as
    well. For a Poisson mean, the sample variance is unbiased, but varies more than the sample mean.

    You will seldom have to prove completeness. A distribution is in the **exponential class**, or is an exponential
    family, if its support is free of $theta$ and its density can be written

    {family}

    Here $p$ and $q$ are smooth functions of $theta$ alone, and $K$ and $H$ of $x$ alone. Neither $p$ nor $K$ is
    constant, and $theta$ ranges over an interval. Hogg calls this the regular case. Then $T = sum(K(X_i))$ is complete
    and sufficient.

    To find the parts, take logs. A Poisson with mean $theta$ gives $x ln(theta) - ln(factorial(x)) - theta$, so
    $p = ln(theta)$, $K(x) = x$ and $q = -theta$. So $T$ is the total. The same $K$ serves the exponential, a gamma with
    known shape, a normal with known variance, and a single trial, counted as 1 for a success and otherwise 0.

    Now find the mean of a natural function of $T$, and remove its bias: divide out a known factor, or subtract a known
    constant. The score has mean 0, which gives

    {total_mean}

    For the Poisson, $q' = -1$ and $p' = 1/theta$, so $E[T] = n theta$. In general, differentiating again gives

    {total_variance}

    For our exponential claims, $T/n$ is unbiased, so {average} is the best unbiased estimate of the mean.

    A gamma's variance is a known multiple of $theta^2$. The example finds the rule for $theta^2$, which serves any
    sample.

    {worked}

    The uniform on $(0, theta)$ is outside the class, but its maximum $Y_n$ is complete all the same. Its mean is
    $(n theta)/(n + 1)$, so the MVUE is

    {uniform}

    For a smooth function $g(theta)$ of that upper end, the MVUE is

    {uniform_function}

  Averaging a crude estimator: |
    When no such correction works, use Rao-Blackwell directly. Suppose that we have $n$ yearly Poisson counts with total
    $T$, and want the chance of exactly $j$ claims in a year.

    1. Start with a crude unbiased estimator: 1 if the first year has $j$ claims, and otherwise 0.
    2. Take its mean given $T$. That is the chance that the first year has $j$ of the $T$ claims.
    3. Recall that, given their total, Poisson claims fall independently and uniformly over the period. Each is in the
       first year with chance $1/n$, so the answer is binomial:

    {poisson}

    Sums and known multiples of MVUEs are still unbiased functions of $T$, so they are MVUEs too.

    {finish}

  Traps, and how the exam asks: |
    - Sufficient does not mean unbiased, or even close. A total grows with $n$.
    - A function that cannot be undone may lose sufficiency.
    - MVUEs have no invariance. The square of the MVUE of $theta$ is biased for $theta^2$.
    - The MVUE is best only among unbiased estimators. A biased one may have a lower mean squared error.

    Expect a density and a list of statistics to choose from, or a few values and a request for the MVUE.

formulas:
  factors:
    caption: Factorisation for a sufficient statistic $T$
    maths: L(theta) = k_1(T, theta) * k_2(x_1, ..., x_n)
    with: {"k_1(T, theta)": exp(-len(x) * theta) * theta^sum(x), "k_2(x_1, ..., x_n)": 1 / prod(factorial(x))}
  family:
    caption: Density of the exponential class
    maths: f(x) = exp(p(theta) K(x) + H(x) + q(theta))
    where: $sum(K(X_i))$ is then complete and sufficient.
    with: {p(theta): ln(theta), K(x): x, H(x): -ln(factorial(x)), q(theta): -theta}
  total_mean:
    caption: Mean of the exponential class's sufficient statistic
    maths: E[T] = -(n q'(theta)) / p'(theta)
    where: $T = sum(K(X_i))$.
    with: {"q'(theta)": q_slope, "p'(theta)": p_slope}
  total_variance:
    caption: Variance of the exponential class's sufficient statistic
    maths: Var(T) = (n (p'' q' - q'' p')) / (p')^3
    where: The derivatives are in $theta$.
    with: {"p'": p_slope, "q'": q_slope, "p''": p_bend, "q''": q_bend}
  uniform:
    caption: MVUE of the upper end of a uniform from 0
    maths: hat(theta) = (n + 1) / n * Y_n
    where: $Y_n$ is the largest value.
  uniform_function:
    caption: MVUE of a function $g$ of a uniform's upper end
    maths: hat(g) = g(Y_n) + (Y_n g'(Y_n)) / n
    where: The uniform starts at 0, and $Y_n$ is the largest value.
    with: {g(Y_n): value, "g'(Y_n)": slope}
  poisson:
    caption: MVUE of a Poisson probability
    maths: hat(p)_j = binomial(T, j) * (1/n)^j * (1 - 1/n)^(T - j)
    where: It estimates $P(X = j)$ from $n$ counts with total $T$.
    problem: mvue-poisson-chances
    equals: p_1
    with: {j: 1}

examples:
  worked: {problem: mvue-gamma-variance, seed: 1, parts: a}
  finish: {problem: mvue-poisson-chances, seed: 2, parts: b, leave: 2}

figures:
  twins:
    show: [sets, curves]
    caption: Two sets of claims with one total. The likelihood of the first is the line, and of the second the points.

exhibits:
  sets:
    plot:
      - {line: ["1:n", sort(x)], name: First}
      - {line: ["1:n", sort(other)], name: Second}
    x: Rank
    y: Claim, in thousands
  curves:
    plot:
      - line: [grid, "[prod(exp(-x / m) / m) for m in grid] / highest"]
      - points: [some, "[prod(exp(-other / m) / m) for m in some] / highest"]
    x: Candidate mean, in thousands
    y: Relative likelihood

given:
  x: {file: water.csv, column: claim}

values:
  n: len(x)
  total: sum(x)
  average: mean(x)
  other: average + (x - average) / 4
  highest: prod(exp(-x / average) / average)
  grid: seq(2, 16, 0.2)
  some: "2:16"
