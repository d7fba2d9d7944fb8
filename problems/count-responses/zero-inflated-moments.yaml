format: 1
id: zero-inflated-moments
title: Working back from the moments of a zero-inflated count
skills: [count.zero-inflated-hurdle]
difficulty: 5

given:
  share: {from: 0.2, to: 0.6, by: 0.05}
  rate: {from: 0.8, to: 2.4, by: 0.1}
  m: {formula: (1 - share) * rate, round: 3, is: positive}
  v: {formula: (1 - share) * rate * (1 + share * rate), round: 3, is: positive}

require:
  - v > m

text: |
  Dental claim counts follow a zero-inflated Poisson model. With probability $q$, a member is a non-user,
  who never claims. Otherwise the member's count is Poisson with mean $lambda$.

  For one rating class, the model gives a count with mean {m} and variance {v}.

variables:
  q: {is: positive}
  lambda: {is: positive}

steps:
  first:
    sheet: The zero-inflated Poisson mean, where $q$ is the share of certain zeros
    symbol: E[Y]
    formula: (1 - q) * lambda
    why: Only the users contribute to a moment about zero.
  second:
    symbol: E[Y^2]
    formula: (1 - q) * (lambda + lambda^2)
    why: A user's second moment is the Poisson variance plus the squared mean.
  variance:
    symbol: Var(Y)
    formula: second - first^2
    why: Moments about zero can be averaged over the two groups, but variances cannot.
    mistakes:
      - formula: (1 - q) * lambda
        says: That is the average variance within the groups. Add the variance between their means.
  lambda_1:
    is: positive
    formula: (v + m^2) / m - 1
    why: The ratio $E[Y^2]/E[Y]$ is $1 + lambda$, with no $q$ in it. Use the class's mean $m$ and variance $v$.
    mistakes:
      - formula: (v + m^2) / m
        says: A Poisson count has second moment $lambda + lambda^2$, so the ratio is $1 + lambda$.
  q_1:
    is: probability
    formula: 1 - m / lambda_1
    why: The mean then gives the share of users, and the rest are non-users.
    mistakes:
      - formula: m / lambda_1
        when: abs(q_1 - 0.5) > 0.01
        says: That is the share of users, not of non-users.
  p_0:
    symbol: P(Y = 0)
    is: probability
    formula: q_1 + (1 - q_1) * exp(-lambda_1)
    why: A zero comes from a non-user, or from a user who happens not to claim.
    mistakes:
      - formula: q_1 + exp(-lambda_1)
        says: Weight the Poisson zero by the share of users.
  posterior:
    is: probability
    formula: q_1 / p_0
    why: By Bayes' rule, take the non-users' share of all the zeros.
    mistakes:
      - formula: q_1
        says: That is the probability before the count is seen. A zero makes a non-user more likely.

ask:
  - {step: variance, prompt: Write the variance of the count for any $q$ and $lambda$.}
  - {step: p_0, prompt: Find the probability that a member of this class has no claims.}
  - {step: posterior, prompt: A member of this class has no claims. Find the probability of being a non-user.}

lesson: A zero-inflated model has two sources of zeros, and its variance always exceeds its mean.
