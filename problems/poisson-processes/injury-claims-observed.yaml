format: 1
id: injury-claims-observed
title: All claims, when the injury claims are known
skills: [poisson.thin-merge, poisson.counts]
difficulty: 2

given:
  lambda: {from: 4, to: 12, is: positive}
  p: {from: 0.15, to: 0.35, by: 0.05, is: probability}
  t: {from: 3, to: 6, is: positive}
  k: {from: ceil(lambda * p * t) + 2, to: ceil(lambda * p * t) + 6, is: count}

text: |
  Claims follow a Poisson process at a known rate of {lambda} a week. Each involves an injury with
  probability {p}, independently of all else. In the last {t} weeks there were exactly {k} injury claims.

steps:
  m:
    is: positive
    formula: lambda * (1 - p) * t
    why: >-
      Injury claims and other claims are independent Poisson processes, so the injury count says nothing
      about the others. They keep their usual mean.
    sheet: >-
      Mean count left by time $t$, when each event of a Poisson process of rate $lambda$ is removed with
      chance $p$
    mistakes:
      - formula: lambda * t
        says: That is the mean for all claims. The injury claims are already counted.
  total:
    symbol: E[N | k]
    is: positive
    formula: k + m
    why: Add the injury claims, which are known.
    mistakes:
      - formula: k / p
        says: Scaling up assumes that many injury claims signal many others. The two counts are independent.
      - formula: lambda * t
        says: That is the mean before anything is seen. The injury count is now known.

ask:
  - {step: total, prompt: "Given this, find the expected number of claims of all kinds in those {t} weeks."}

lesson: The pieces of a randomly split Poisson process are independent of one another.
