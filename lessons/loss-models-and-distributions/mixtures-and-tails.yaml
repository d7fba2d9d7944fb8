format: 1
lesson: mixtures-and-tails
title: Mixtures and heavy tails
skills: [loss.mixtures, loss.tail]
requires: [claim-sizes]
minutes: 12
readings: [Tse 2.3.2, Tse 2.3.3, Tse 2.4, Hogg 3.7]
practice:
  mixed-claim-counts: Answer for each kind, then average
  rank-three-tails: Telling which tail is heavier
  hazard-which-plot: Telling which tail is heavier
  spliced-severity: Traps, and how the exam asks
  pareto-from-mean-excess: What the tail costs
  two-exponential-mixture: Answer for each kind, then average
  tail-expectation-gap: What the tail costs
  uncertain-recovery-rate: Answer for each kind, then average

terms:
  mixture: The distribution that results when chance first picks a kind of risk, and then a value from that kind.
  hazard rate: The density divided by the survival function, or the rate of ending at a value, having reached it.
  heavy tail: A survival function that dies away slowly, so that very large values remain likely.
  mean excess loss: The average amount by which a loss exceeds a threshold, among the losses that do exceed it.
  conditional tail expectation: The average of the losses that exceed a stated percentile.

text:
  Why so many large claims?: |
    Our made-up insurer of van fleets keeps seeing more large claims than an exponential predicts. Why?

    One reason is that its claims are of two kinds. Routine ones average {routine} thousand. Serious ones, which are
    {v:%} of all claims, average {serious} thousand. Even if each kind is exponential, the two together are not.

    {tails}

    A claim of unknown kind follows a **mixture**, whose components are the distributions of the kinds. The far right
    of a distribution is its tail, and there nearly every claim is of the serious kind. A tail that dies away slowly
    is a **heavy tail**.

  Answer for each kind, then average: |
    Let kind $j$ have probability $w_j$, its weight, and survival function $S_j(x)$. By the law of total probability,

    {mixed}

    Densities average in the same way. So do the moments about zero, such as $E[X]$ and $E[X^2]$. Variances do not,
    since the gap between the kinds adds spread of its own. So form $E[X^2] - E[X]^2$ last.

    An exponential with mean $theta$ has second moment $2 theta^2$. Averaging over our two kinds gives a mean of
    {average} and a second moment of {second}, so the variance is {variance}. The average of the two variances is only
    {within}. The rest is the variance of the two means. Writing $K$ for the kind, this is the law of total variance:

    {total_variance}

    The kinds may form a continuous range. Say that each risk is exponential with its own rate $lambda$, and so has
    mean $1/lambda$. If the rates have density $g(lambda)$, an integral replaces the sum:

    $$S(x) = integral(e^(-lambda x) g(lambda), lambda, 0, inf)$$

    For $E[X]$, put $1/lambda$ in place of $e^(-lambda x)$. For $E[X^2]$, put $2/lambda^2$. If the rates are gamma, the
    mixture turns out to be a Pareto.

  Telling which tail is heavier: |
    Of the claims that reach size $x$, what share stop just there? Per unit of size, that is the **hazard rate**. With
    $f(x)$ as the density,

    {hazard}

    So $H(x) = -ln(S(x))$ is the area under the hazard up to $x$, and is called the cumulative hazard. A falling hazard
    marks a heavy tail: the larger a claim has grown, the less likely it is to stop.

    {hazards}

    An exponential's hazard is constant, at $1/theta$. A Pareto's is $alpha/(x + theta)$, which falls. For a gamma or a
    Weibull, it falls if the shape is below 1, and rises if the shape is above 1.

    There are two other checks.

    - Divide one survival function by the other, or one density by the other, and let $x$ grow. If this limiting
      ratio is infinite, the one on top has the heavier tail.
    - An infinite moment marks a very heavy tail. A Pareto has some. A gamma, a Weibull and a lognormal have none.

    Finite moments do not make a tail light. By the limiting ratio, a Pareto is heavier than a lognormal, which is
    heavier than any Weibull or gamma. A Weibull is heavier than any gamma or exponential if its shape is below 1, and
    lighter if it is above.

  What the tail costs: |
    A claim has passed $d$. How much further will it go, on average? That is the **mean excess loss**,
    $e(d) = E[X - d | X > d]$. The excess has survival function $S(d + t)/S(d)$ at $t$, and the mean of a positive
    variable is the area under its survival function. So

    {excess}

    For an exponential, $S(d + t)/S(d) = e^(-t/theta)$ whatever $d$ is. The excess is the same exponential, so
    $e(d) = theta$, and the distribution is called memoryless. For a Pareto, the excess is another Pareto, with
    $theta + d$ in place of $theta$. So its mean excess rises with $d$, which is one more mark of a heavy tail.
    For $alpha > 1$,

    {pareto_excess}

    The percentile $x_p$, also called the value at risk, says where the worst losses begin. The **conditional tail
    expectation**, or tail value at risk, is their average, $E[X | X > x_p]$.
    It is the percentile plus the mean excess over it:

    {cte}

    This example needs only the first of its two models. A practice problem compares them.

    {worked}

    In a mixture, a large claim is evidence about its kind. By Bayes' rule, the weight of kind $j$ among claims above
    $d$ is $w_j S_j(d)/S(d)$. Serious claims are {v:%} of all ours, but {updated:.0%} of those above {d} thousand.
    Average the kinds' mean excess losses with the new weights.

    {finish}

  Traps, and how the exam asks: |
    - Average the probabilities, or the moments about zero. Putting in the average parameter, or the average hazard,
      gives a different distribution.
    - A mixture is one claim, of one kind or the other. It is not a weighted sum of two claims. Hogg also calls mixing
      "compounding".
    - A spliced distribution is different again. It uses one density below a threshold and another above it, each
      rescaled to hold its stated probability. If the upper piece holds $w$, above a threshold $c$, a larger $x$ is
      exceeded with chance $w S(x)/S(c)$. Here $S$ is that piece's original survival function.
    - The conditional tail expectation averages the whole of each large loss. The mean excess loss averages only the
      part above the threshold.

    Expect a mixture's variance or probability, or two distributions to rank by their tails.

formulas:
  mixed:
    caption: Survival function of a mixture
    maths: S(x) = sum(w_j S_j(x))
    where: $w_j$ is the weight of kind $j$.
    problem: two-exponential-mixture
    equals: routine_above + serious_above
    with: {w_j: "[w, v]", S_j(x): "exp(-d / [theta_1, theta_2])"}
  total_variance:
    caption: Variance of a mixture over kinds $K$
    maths: Var(X) = E[Var(X | K)] + Var(E[X | K])
    problem: two-exponential-mixture
    equals: V
    with: {"E[Var(X | K)]": w * theta_1^2 + v * theta_2^2, "Var(E[X | K])": w * v * (theta_2 - theta_1)^2}
  hazard:
    caption: Hazard rate
    maths: h(x) = f(x) / S(x) = -derivative(ln(S(x)), x)
    with: {f(x): density, S(x): exp(-(x / theta)^tau)}
  excess:
    caption: Mean excess loss over $d$
    maths: e(d) = integral(S(x), x, d, inf) / S(d)
    problem: two-exponential-mixture
    equals: excess
    with: {S(x): w * exp(-x / theta_1) + v * exp(-x / theta_2), S(d): routine_above + serious_above}
  pareto_excess:
    caption: Mean excess loss of a Pareto
    maths: e(d) = (theta + d) / (alpha - 1)
    where: $alpha > 1$.
    problem: tail-expectation-gap
    equals: pareto - x_p
    with: {d: x_p}
  cte:
    caption: Conditional tail expectation at level $p$
    maths: CTE = x_p + e(x_p)
    where: $x_p$ is the percentile, and $e(x_p)$ is the mean excess loss over it.
    with: {e(x_p): excess}

examples:
  worked: {problem: tail-expectation-gap, seed: 1, parts: b}
  finish: {problem: two-exponential-mixture, seed: 1, parts: c, leave: 1}

figures:
  tails:
    show: survival
    controls:
      share: {label: Share of claims that are serious, from: 0.05, to: 0.3, by: 0.05}
    states: [{share: 0.2}]
    caption: >-
      With {share:%} of claims serious, {mixed_far:.1%} of all claims exceed {far} thousand. One exponential with the
      same mean expects {single_far:.2%}.
  hazards:
    show: hazard_curves
    controls:
      share: {label: Share of claims that are serious, from: 0.05, to: 0.3, by: 0.05}
    states: [{share: 0.2}]
    caption: >-
      With {share:%} of claims serious, the mixture's hazard falls towards that of the serious kind. One exponential
      with the same mean stays level.

exhibits:
  survival:
    plot:
      - {line: [upper, exp(-upper / pooled)], name: Exponential}
      - {line: [upper, (1 - share) * exp(-upper / routine) + share * exp(-upper / serious)], name: Mixture}
      - extent: [20, far, 0, 0.21]
    x: Claim, in thousands
    y: Chance of a larger claim
  hazard_curves:
    plot:
      - {line: ["[0, far]", 1 / pooled], name: Exponential}
      - {line: [sizes, mixed_hazard], name: Mixture}
      - extent: [0, far, 0, 0.2]
    x: Claim, in thousands
    y: Hazard rate

given:
  routine: 5
  serious: 30
  v: 0.2
  share: 0.2
  far: 50
  d: 20

values:
  average: (1 - v) * routine + v * serious
  within: (1 - v) * routine^2 + v * serious^2
  second: 2 * within
  variance: second - average^2
  updated: v * exp(-d / serious) / (v * exp(-d / serious) + (1 - v) * exp(-d / routine))
  sizes: seq(0, far, 1)
  upper: seq(20, far, 1)
  pooled: (1 - share) * routine + share * serious
  routine_left: (1 - share) * exp(-sizes / routine)
  serious_left: share * exp(-sizes / serious)
  mixed_hazard: (routine_left / routine + serious_left / serious) / (routine_left + serious_left)
  mixed_far: routine_left[len(sizes)] + serious_left[len(sizes)]
  single_far: exp(-far / pooled)
