format: 1
id: claim-that-triggers-review
title: The claim that triggers a review
skills: [poisson.waiting-times]
difficulty: 3

given:
  theta: {one_of: [10, 12, 15, 16, 20, 25], is: positive}
  s: {from: 40, to: 70, by: 5, is: positive}
  k: {from: 2, to: 5, is: count}
  n: {from: k + 2, to: k + 4, is: count}
  latest: {from: s - 15, to: s - 4, is: positive}
  t: {from: s + 25, to: s + 55, by: 5, is: positive}

require:
  - n > k
  - latest <= s < t

text: |
  Claims on an account follow a homogeneous Poisson process, with a mean of {theta} days between
  claims. The account is reviewed at the moment its claim count reaches {n}.

  Time is in days since the account opened. It is now time {s}, and there have been {k} claims, the
  latest at time {latest}.

steps:
  r:
    is: count
    formula: n - k
    why: The process starts afresh now, so all that matters is how many more claims are needed.
    mistakes:
      - formula: n
        says: The claims that have already arrived count towards the review.
  review:
    symbol: E[T]
    is: positive
    formula: s + r * theta
    why: Each gap has mean $theta$. So does the wait from now to the next claim, however long it has been.
    mistakes:
      - formula: latest + r * theta
        says: You know that no claim came between the latest one and now. Restart the clock from now.
  m:
    is: positive
    formula: (t - s) / theta
    why: >-
      The review comes by time {t} exactly when at least $r$ claims arrive before then. Find the mean
      count.
    mistakes:
      - formula: (t - latest) / theta
        says: The time since the latest claim is known to be empty. Count only from now.
  in_time:
    symbol: P(T <= t)
    is: probability
    formula: 1 - exp(-m) * sum(m^j / j! for j in 0:r-1)
    why: Take away the Poisson probabilities of fewer than $r$ claims.
    sheet: Chance that the time $T$ of Poisson arrival $r$ is at most $t$, when the mean count by then is $m$
    mistakes:
      - formula: 1 - exp(-m) * sum(m^j / j! for j in 0:r)
        says: Exactly {r} more claims is enough, so do not take that term away.
      - formula: exp(-m) * m^r / r!
        says: That is exactly {r} more claims. The review has also happened if there are more.

ask:
  - {step: review, prompt: "Find the expected time of the review, in days since the account opened."}
  - {step: in_time, prompt: "Find the probability that the review happens by time {t}."}

lesson: >-
  The $n$th arrival comes by time $t$ exactly when $N(t) >= n$, which turns a gamma integral into a
  Poisson sum.
