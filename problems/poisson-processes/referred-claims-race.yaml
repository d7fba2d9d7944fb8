format: 2
id: referred-claims-race
title: Motor and home claims sent for investigation
skills: [poisson.thin-merge]
difficulty: 4

given:
  motor: {from: 30, to: 80, by: 5, symbol: lambda_M, is: positive}
  home: {from: 10, to: 25, by: 5, symbol: lambda_H, is: positive}
  f_M: {from: 0.02, to: 0.06, by: 0.01, is: probability}
  f_H: {from: 0.08, to: 0.16, by: 0.02, is: probability}
  n: {from: 2, to: 4, is: count}
  m: {from: 2, to: 3, is: count}

require:
  - {test: f_M > 0 and f_H > 0, says: Each kind of claim must have some chance of being referred.}
  - {test: n >= 1 and m >= 1, says: Each side of the race needs at least one referral.}
prefer:
  - 0.1 < race < 0.9

text: |
  Motor claims and home claims arrive as independent Poisson processes, at {motor} and {home} a week.
  Independently of all else, a motor claim is referred to the fraud unit with probability {f_M}, and a
  home claim with probability {f_H}.

steps:
  r_M:
    is: positive
    formula: motor * f_M
    why: >-
      Motor claims come at rate $lambda_M = {motor}$, and each is referred with chance $f_M = {f_M}$. So motor
      referrals are a Poisson process, with the scaled rate $r_M$.
  r_H:
    is: positive
    formula: home * f_H
    why: >-
      With $lambda_H = {home}$ and $f_H = {f_H}$, home referrals are a second Poisson process, independent of
      the first.
  p:
    is: probability
    formula: r_M / (r_M + r_H)
    why: >-
      In the merged stream of referrals, each is a motor claim with a chance $p$ equal to motor's share of the
      rate, whatever came before.
    mistakes:
      - formula: motor / (motor + home)
        says: That is motor's share of all claims. Use the rates of referred claims.
      - formula: f_M / (f_M + f_H)
        says: The referral chances apply to different volumes. Multiply each by its claim rate.
      - formula: r_M / (motor + home)
        says: That is the chance that the next claim is a referred motor claim. Divide by the rate of referrals.
        feedback_only: true
  N:
    is: count
    formula: n + m - 1
    why: >-
      Motor needs $n = {n}$ referrals and home needs $m = {m}$. Among the next $N = n + m - 1$ referrals,
      exactly one side reaches its target, so those settle the race.
    mistakes:
      - formula: n + m
        says: With {n} motor and {m} home referrals, either side could have finished first. Use one fewer.
  race:
    symbol: P("motor first")
    is: probability
    formula: sum(binomial(N, k) * p^k * (1 - p)^(N - k) for k in n:N)
    why: >-
      The number $k$ of motor claims among those $N$ referrals is binomial, and motor is first if it is at
      least $n$.
    mistakes:
      - formula: binomial(N, n) * p^n * (1 - p)^(N - n)
        says: Motor also finishes first when more than {n} of those referrals are motor claims.
      - formula: p^n
        when: m > 1
        says: That needs {n} motor referrals in a row. Some home referrals may come in between.
        feedback_only: true
      - formula: 1 - race
        says: That is the probability that home finishes first.
        feedback_only: true

ask:
  - step: p
    prompt: Find the probability that the next referral is a motor claim.
    hints: Find the rate of each kind of referral. Which of two Poisson processes has the next event?
  - step: race
    prompt: >-
      Counting from now, find the probability that motor referrals reach {n} before home referrals
      reach {m}.
    hints: >-
      Times do not matter, only the order. Treat each referral as a coin toss: how many tosses are sure to
      settle the race?

lesson: Merge the processes, and a question about which comes first becomes one about coin tosses.
