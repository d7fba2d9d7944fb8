format: 1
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
    why: Keeping each event with a fixed chance leaves a Poisson process, with the rate scaled by that chance.
  r_H:
    is: positive
    formula: home * f_H
    why: Home referrals are a second Poisson process, independent of the first.
  p:
    is: probability
    formula: r_M / (r_M + r_H)
    why: In the merged stream of referrals, each is a motor claim with this chance, whatever came before.
    mistakes:
      - formula: motor / (motor + home)
        says: That is motor's share of all claims. Use the rates of referred claims.
      - formula: f_M / (f_M + f_H)
        says: The referral chances apply to different volumes. Multiply each by its claim rate.
  N:
    is: count
    formula: n + m - 1
    why: >-
      This many referrals settle the race: they hold at least {n} motor claims or at least {m} home
      claims, and cannot hold both.
    mistakes:
      - formula: n + m
        says: With {n} motor and {m} home referrals, either side could have finished first. Use one fewer.
  race:
    symbol: P("motor first")
    is: probability
    formula: sum(binomial(N, k) * p^k * (1 - p)^(N - k) for k in n:N)
    why: The number of motor claims among them is binomial, and must be at least {n}.
    mistakes:
      - formula: binomial(N, n) * p^n * (1 - p)^(N - n)
        says: Motor also finishes first when more than {n} of those referrals are motor claims.

ask:
  - {step: p, prompt: Find the probability that the next referral is a motor claim.}
  - step: race
    prompt: >-
      Counting from now, find the probability that motor referrals reach {n} before home referrals
      reach {m}.

lesson: Merge the processes, and a question about which comes first becomes one about coin tosses.
