format: 1
id: mle-boiler-lifetimes
title: Boiler lifetimes from an insurer's records
skills: [est.mle-incomplete]
difficulty: 5

given:
  boiler: [A, B, C, D, E, F]
  late: {from: 2, to: 7, size: 4}
  a: {formula: "sample(join(0, 0, late))", is: nonnegative}
  watched: {from: 2, to: 8, size: 6}
  t: {formula: a + watched, is: positive}
  failures: {from: 2, to: 4}
  status: {formula: 'if(sample(1:6) <= failures, "failed", "working")'}
  age: {from: 4, to: 8, symbol: u, is: positive}
  term: {from: 2, to: 4, symbol: w, is: positive}

require:
  - all(t > a)
  - d >= 1

text: |
  A boiler's age at failure, in years, has survival function $S(t) = exp(-(t/theta)^2)$.

  An insurer sees a boiler only if it is working when its cover starts, and follows it until it fails or
  the cover ends. Its records, for independent boilers, are:

  {records}

exhibits:
  records:
    table: {Boiler: boiler, Age at entry $a$: a, Age at exit $t$: t, State at exit: status}

variables:
  theta: {is: positive}

steps:
  d:
    is: count
    formula: sum(status = "failed")
    why: >-
      A failure contributes the density, $2t/theta^2 * S(t)$. A boiler that is still working contributes
      only $S(t)$. So count the failures.
    mistakes:
      - formula: len(t)
        says: A boiler that is still working is censored. It contributes $S(t)$, and not the density.
  Q:
    is: positive
    formula: sum(t^2 - a^2)
    why: >-
      Each boiler is seen only because it reached its entry age, so divide by $S(a)$. The log of
      $S(t)/S(a)$ is $-(t^2 - a^2)/theta^2$.
    mistakes:
      - formula: sum(t^2)
        says: That ignores truncation. Boilers that failed before cover began could not have been seen.
      - formula: sum((t - a)^2)
        says: That treats each boiler as new at entry. Only the exponential distribution forgets age.
      - formula: sum((t^2 - a^2)[status = "failed"])
        says: The boilers that did not fail are evidence too, of long lives.
  loglik:
    symbol: ell
    formula: -2 * d * ln(theta) - Q / theta^2
    why: Add the logs of the contributions, and drop the terms that do not involve $theta$.
  score:
    symbol: U
    formula: derivative(loglik, theta)
    why: The score is the slope of the log-likelihood.
  theta_hat:
    is: positive
    formula: solve(score = 0, theta)
    why: The score changes from positive to negative just once, at the maximum.
  p_fail:
    symbol: hat(q)
    is: probability
    formula: 1 - exp(-((age + term)^2 - age^2) / theta_hat^2)
    why: The boiler has reached age $u$, so it lasts $w$ more years with probability $S(u + w)/S(u)$.
    mistakes:
      - formula: 1 - exp(-term^2 / theta_hat^2)
        says: That is the chance for a new boiler. An older one has a higher failure rate.
      - formula: exp(-age^2 / theta_hat^2) - exp(-(age + term)^2 / theta_hat^2)
        says: The boiler is known to be working now, so divide by the chance of reaching its age.

ask:
  - step: score
    prompt: Write the score for these records, the derivative of the log-likelihood in $theta$.
  - step: p_fail
    prompt: >-
      Find the maximum likelihood estimate of the probability that a working boiler aged {age} fails within
      {term} years.

lesson: Censoring replaces a density by a survival probability, and truncation divides by one.
