format: 1
lesson: extra-zeros
title: Counts with too many zeros
skills: [count.zero-inflated-hurdle, count.model-concepts]
requires: [negative-binomial-regression, logistic-regression]
minutes: 12
readings: [Frees 12.4]
practice:
  zero-model-probability: A hurdle to clear
  latent-class-variance: Which model allows what
  count-extension-facts: Which model allows what
  count-model-facts: Which model allows what
  hurdle-hospital-stays: A hurdle to clear
  zero-inflated-moments: Two sources of zeros

terms:
  zero-inflated model: A count model in which some policies are sure to give zero, and the rest follow an ordinary count.
  hurdle model: A count model in which one part decides whether the count is zero, and another sets it if it is positive.
  latent class model: A model in which each policy belongs to one of a few groups, and its group is not observed.

text:
  Why do so many never claim?: |
    Of our {n} made-up clinics, {zeros} made no claim. A Poisson regression expects only {expected:.1}.

    {observed}

    Hidden differences in risk are one explanation. But zero may also be special. Some clinics may settle every
    complaint themselves, and so never claim. Or the first claim may be a big decision, after which others follow more
    easily.

    Each of these last two stories gives a model in which zero has a probability of its own. We take them in turn.

  Two sources of zeros: |
    In a **zero-inflated model**, a policy is a certain zero with probability $q$. Otherwise its count $Y$ is an
    ordinary one, which we take to be Poisson with mean $lambda$. Such a blend of groups is called a mixture. In a
    regression, a logit sets $q$ and a log link sets $lambda$. A negative binomial may replace the Poisson.

    The Poisson group keeps its own zeros, so a zero can come from either group:

    {inflated_zero}

    By Bayes' rule, a policy with no claims is a certain zero with probability $q/P(Y = 0)$. Each positive count has
    $1 - q$ times its Poisson probability.

    Zeros add nothing to $E[Y]$ or $E[Y^2]$. A Poisson has mean $lambda$ and second moment $lambda + lambda^2$, so
    multiply each by $1 - q$. The mean is $(1 - q) lambda$. Subtracting its square from the second moment leaves

    {inflated_variance}

    That is the mean times $1 + q lambda$, so this model is overdispersed whenever $q > 0$.

    To work back from a mean and a variance, divide $E[Y^2]$ by $E[Y]$. That leaves $1 + lambda$, and the mean then
    gives $q$.

    {worked}

  A hurdle to clear: |
    A **hurdle model** has two stages, for two decisions in turn: whether to claim at all, and then how often. A binary
    part, usually a logistic regression, gives the probability $p$ of at least one claim. All the zeros come from this
    part, so $P(Y = 0) = 1 - p$.

    Each count shows whether its policy cleared the hurdle. So the two stages can be fitted separately, if they share no
    parameters. A zero-inflated model's parts cannot, since a zero does not show which group it came from.

    Past the hurdle, the count is a Poisson that is truncated at zero, which means conditioned to be positive. A Poisson
    is positive with probability $1 - e^(-lambda)$. So each positive count has its Poisson probability, multiplied by

    {factor}

    The first two moments are multiplied by $k$ too. So $E[Y] = k lambda$ and $E[Y^2] = k (lambda + lambda^2)$, and

    {hurdle_variance}

    With more zeros than the Poisson part would have, $k < 1$, and the variance is above the mean. With fewer,
    $k > 1$, and it is below.

    {hurdle}

    {finish}

  Which model allows what: |
    A **latent class model** puts each policy in one of a few groups, such as low and high risk, each with its own count
    distribution. No rating factor records the group, so the chance of any count is the average of the groups'
    chances, weighted by their shares. The groups' shares and means are estimated from the counts. A few groups make a
    discrete mixture, whereas a gamma or lognormal mean makes a continuous one.

    A mixture of Poisson classes with different means is not Poisson. The gap between the means adds variance, as any
    hidden difference does. Here is the variance that each model allows, at given values of the predictors.

    {allowed}

    Frees says that latent class models can handle underdispersion as well. That needs classes that are less spread
    than a Poisson. So count it true of latent class models in general, and false if the classes are Poisson. The
    Poisson with a random mean is the last lesson's heterogeneity model.

  Traps, and how the exam asks: |
    - In a zero-inflated or hurdle model, $lambda$ is not the mean count. Past a hurdle, the mean is
      $lambda/(1 - e^(-lambda))$.
    - Only the hurdle model truncates its count part. Only the zero-inflated model has two sources of zeros.
    - In a mixture, weight the groups' values of $E[Y]$ and $E[Y^2]$, and form the variance last.
    - Frees writes $mu$ for our $lambda$, and $pi$ for both $q$ and the hurdle's $1 - p$. Check whether a logit gives
      the chance of a zero or the chance of a claim.
    - A sum of independent Poisson counts is Poisson. A mixture of different ones is not.

    Expect statements about which models allow underdispersion, or a probability or a mean from given parameters.

formulas:
  inflated_zero:
    caption: Chance of a zero in a zero-inflated Poisson model
    maths: P(Y = 0) = q + (1 - q) e^(-lambda)
    where: $q$ is the share of certain zeros, and $lambda$ is the Poisson mean.
    problem: zero-inflated-moments
    equals: p_0
    with: {q: q_1, lambda: lambda_1}
  inflated_variance:
    caption: Variance of a zero-inflated Poisson count
    maths: Var(Y) = (1 - q) lambda (1 + q lambda)
    where: The mean is $(1 - q) lambda$.
  factor:
    caption: Factor on the positive Poisson probabilities in a hurdle model
    maths: k = p / (1 - e^(-lambda))
    where: $p$ is the chance of a positive count. The mean is $k lambda$.
    problem: hurdle-hospital-stays
    equals: mu / rate
    with: {p: p_stay, lambda: rate}
  hurdle_variance:
    caption: Variance of a Poisson hurdle count
    maths: Var(Y) = k lambda + k (1 - k) lambda^2
    where: $k$ is the factor on the positive Poisson probabilities.
    problem: hurdle-hospital-stays
    equals: variance
    with: {k: mu / rate, lambda: rate}

examples:
  worked: {problem: zero-inflated-moments, seed: 1, parts: b}
  finish: {problem: hurdle-hospital-stays, seed: 2, parts: b, leave: 1}

figures:
  observed:
    show: tally
    caption: The stems count the clinics, and the line is what the Poisson fit expects. The largest excess is at zero.
  hurdle:
    show: chances
    controls:
      at_zero: {label: Chance of a zero, from: 0, to: 0.6, by: 0.05}
    states: [{at_zero: 0.4}, {at_zero: 0.05}]
    caption:
      - The stems are a hurdle count with $lambda = {rate}$. Its mean is {mean_count:.2} and its variance is
        {variance:.2}. The line is a Poisson with the same mean.
      - {when: k < 1, text: "There are extra zeros, so a zero-inflated model could give these stems too."}
      - {when: k > 1, text: "There are too few zeros, which a zero-inflated model cannot match."}

exhibits:
  tally:
    plot:
      - stems: [all_counts, "[sum(claims = j) for j in all_counts]"]
      - {line: [all_counts, "[sum(exp(-fitted) * fitted^j) / j! for j in all_counts]"], name: Poisson}
      - extent: [-0.5, 13, 0, 10]
    x: Claims
    y: Clinics
  chances:
    plot:
      - stems: [counts, "join(at_zero, k * exp(-rate) * rate^(1:8) / factorial(1:8))"]
      - {line: [counts, exp(-mean_count) * mean_count^counts / factorial(counts)], name: Poisson}
      - extent: [-0.5, 8, 0, 0.6]
    x: Claims
    y: Probability
  allowed:
    cells:
      - [Model, Variance against mean]
      - [Poisson, Equal]
      - [Quasi-Poisson, Above or below]
      - [Negative binomial, Above]
      - [Poisson with a random mean, Above]
      - [Zero-inflated Poisson, Above]
      - [Poisson hurdle, Above or below]
      - [Latent Poisson classes, Above]

given:
  surgical: {file: clinics.csv, column: surgical}
  years: {file: clinics.csv, column: years}
  claims: {file: clinics.csv, column: claims}
  fit: {model: claims ~ surgical + offset(log(years)), family: poisson, data: clinics}
  rate: 2
  at_zero: 0.4

values:
  n: len(claims)
  fitted: field(fit, "fitted")
  zeros: sum(claims = 0)
  expected: sum(exp(-fitted))
  all_counts: 0:max(claims)
  counts: 0:8
  k: (1 - at_zero) / (1 - exp(-rate))
  mean_count: k * rate
  variance: k * rate + k * (1 - k) * rate^2
