format: 1
lesson: claim-counts
title: Distributions for the number of claims
skills: [loss.frequency]
requires: []
minutes: 9
readings: [Tse 1.1]
practice:
  count-from-moments: Three distributions, and how to choose
  claim-count-ratios: Each probability from the one before

terms:
  claim frequency: The number of claims that a policy, or a group of policies, makes in a period.
  negative binomial distribution: A distribution for counts, with two parameters, whose variance is above its mean.

text:
  How unusual is a bad year?: |
    An insurer's bill for the year depends on two things: how many claims arrive, and how big each one is. We start
    with how many, which is called the **claim frequency**. You need nothing beyond Exam P, and much of this first
    lesson will be familiar.

    Picture a made-up insurer of van fleets, which will be with us for four lessons. A fleet makes {average} claims a
    year on average. One fleet has just made {bad}. Is that ordinary bad luck, or a reason to look again at its price?

    The average cannot tell us. We also need to know how widely the counts spread.

    {spread}

    So ask one question of any count: is its variance below its mean, equal to it, or above it? Each answer has its own
    distribution.

  Three distributions, and how to choose: |
    Write $N$ for the number of claims in a year, and $p_k$ for the probability that $N = k$.

    *Variance equal to the mean.* When there are many independent chances of a claim, each of them small, the count is
    close to Poisson. A Poisson's mean and variance are both $lambda$, and

    $$p_k = (e^(-lambda) lambda^k)/k!$$

    *Variance below the mean.* When each of $m$ independent risks claims once with probability $q$, or else not at all,
    the count is binomial:

    {binomial}

    Here $binomial(m, k)$ is the number of ways to choose $k$ of the $m$ risks. The count's mean is $m q$, and its
    variance is the smaller $m q (1 - q)$. So the variance over the mean is $1 - q$, which gives $q$, and then the mean
    gives $m$.

    *Variance above the mean.* Real fleets differ in ways that the insurer cannot see, so there are more quiet years
    and more bad ones than a Poisson allows. The **negative binomial distribution** has room for that. It has two
    positive parameters, $r$ and $beta$. The chance of no claim is $p_0 = (1 + beta)^(-r)$, and for $k >= 1$,

    {negative_binomial}

    The product on top is $r (r + 1) * ... * (r + k - 1)$. The exam's tables list these distributions, so put your
    effort into using them. To see the list, run the command `srmkit tables distributions`. The negative binomial's
    mean is $r beta$, and its variance is $1 + beta$ times as much:

    {variance}

    Suppose that our fleets have mean {average} and variance {wide}. Dividing gives $1 + beta = {ratio}$, so
    $beta = {beta_fleet}$, and then $r = {r_fleet}$. A year with {bad} or more claims has probability {tail_wide:.1%},
    against {tail_poisson:.1%} for a Poisson. It is much less of a surprise.

    You may know this distribution as the number of failures before success number $r$. Here $r$ need not be a whole
    number. The case $r = 1$ is the geometric distribution.

  Each probability from the one before: |
    There is a short cut past the factorials. Divide one Poisson probability by the one before, and nearly everything
    cancels: $p_k/p_(k-1) = lambda/k$. For the negative binomial, write $a = beta/(1 + beta)$. The same
    division leaves

    {step}

    So find $p_0$, and multiply your way up. Our fleets have $a = {a_fleet}$ and $p_0 = {p0_fleet:.3}$. The first ratio
    is $r a = {first_ratio}$, so $p_1 = {p1_fleet:.3}$.

    The binomial's ratio is $((m - k + 1)/k) (q/(1 - q))$. That gives a second way to tell the three apart. As $k$
    grows, $k p_k/p_(k-1)$ falls for a binomial, stays level for a Poisson and rises for a negative binomial.

    The ratios also work backwards: two of them give two equations for $r$ and $a$. Here is that idea in an
    exam-style problem. Read it through, and see why each step is taken.

    {worked}

    In the next one, the last steps are yours. Two facts from Exam P will help. "At least three" is the complement of
    0, 1 or 2. And a conditional probability divides by the probability of its condition.

    {finish}

  Traps, and how the exam asks: |
    - The ratios give $a = beta/(1 + beta)$, which is not $beta$. Convert with $beta = a/(1 - a)$.
    - Some books use a success probability, $p = 1/(1 + beta)$, in place of $beta$. Some also count all the trials, so
      that the count starts at $r$. Ours starts at 0.
    - Independent Poisson counts add to a Poisson count. Independent negative binomials add to a negative binomial
      only if they share $beta$, and then their values of $r$ add.

    Expect to choose a distribution from a mean and a variance, or to recover its parameters and find a probability.

    Lessons name the exam's readings by author. Tse is *Nonlife Actuarial Models*, Ross is *Introduction to Probability
    Models*, and Hogg is *Introduction to Mathematical Statistics*. Daniel and Struppeck wrote the exam's study notes on
    Poisson processes and on life contingencies.

formulas:
  binomial:
    caption: Binomial probability of $k$ claims from $m$ risks
    maths: p_k = binomial(m, k) q^k (1 - q)^(m - k)
  negative_binomial:
    caption: Negative binomial probability of $k$ claims
    maths: p_k = (prod(r + j for j in 0:k-1) / k!) (beta^k / (1 + beta)^(r + k))
  variance:
    caption: Variance of a negative binomial count with parameters $r$ and $beta$
    maths: Var(N) = r beta (1 + beta)
    where: The mean is $r beta$.
    problem: claim-count-ratios
    equals: V
  step:
    caption: Ratio of successive negative binomial probabilities
    maths: p_k / p_(k-1) = ((r + k - 1) a) / k
    where: $a = beta/(1 + beta)$.

examples:
  worked: {problem: claim-count-ratios, seed: 1, parts: a}
  finish: {problem: claim-count-ratios, seed: 3, parts: b, leave: 2}

figures:
  spread:
    show: chances
    controls:
      spread_by: {label: Variance, one_of: [1, 1.2, 1.5, 1.8, 2, 2.5, 3, 4, 5, 6]}
    states: [{spread_by: 2}, {spread_by: 5}, {spread_by: 1}]
    caption:
      - With a mean of {average} and a variance of {spread_by}, the chance of {bad} or more claims is {tail:.1%}.
      - {when: spread_by < average, text: "The counts huddle near the mean. This is a binomial distribution."}
      - {when: spread_by = average, text: "Variance and mean are equal. This is a Poisson distribution."}
      - {when: spread_by > average, text: "Quiet and bad years are both more common: a negative binomial."}

exhibits:
  chances:
    plot:
      - stems: [counts, chance]
      - extent: [-0.5, 10, 0, 0.4]
    x: Claims in a year
    y: Probability

given:
  average: 2
  bad: 6
  wide: 5
  spread_by: 2

values:
  ratio: wide / average
  beta_fleet: ratio - 1
  r_fleet: average / beta_fleet
  a_fleet: beta_fleet / ratio
  p0_fleet: ratio^(-r_fleet)
  first_ratio: r_fleet * a_fleet
  p1_fleet: first_ratio * p0_fleet
  below: 1:bad-1
  tail_wide: 1 - p0_fleet * (1 + sum(cumprod((r_fleet + below - 1) * a_fleet / below)))
  tail_poisson: 1 - exp(-average) * (1 + sum(cumprod(average / below)))
  # One recursion serves all three distributions.
  counts: 0:10
  slope: 1 - average / spread_by
  none: if(spread_by = average, exp(-average), (average / spread_by)^(average^2 / (spread_by - average)))
  chance: none * cumprod(join(1, max(slope + (average * (1 - slope) - slope) / (1:10), 0)))
  tail: abs(1 - sum(chance[1:bad]))
