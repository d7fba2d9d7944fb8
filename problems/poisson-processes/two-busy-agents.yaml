format: 1
id: two-busy-agents
title: Waiting for one of two claim agents
skills: [poisson.exponential-properties]
difficulty: 4

given:
  theta_1: {one_of: [4, 5, 6, 8, 10], is: positive}
  theta_2: {one_of: [12, 15, 16, 20, 24, 25, 30], is: positive}
  elapsed: {from: 2, to: 9, is: positive}

text: |
  A claims line has two agents. Call lengths are independent and exponential, with mean {theta_1}
  minutes for agent 1 and {theta_2} minutes for agent 2.

  A new caller finds both agents busy and nobody else waiting, and will be taken by the first agent
  to become free. Agent 2's present call has already lasted {elapsed} minutes.

steps:
  lambda_1:
    is: positive
    formula: 1 / theta_1
    why: An exponential time has no memory, so both calls start afresh now. Races are run in rates.
  lambda_2:
    is: positive
    formula: 1 / theta_2
    why: The {elapsed} minutes already spent do not change agent 2's rate.
  p_1:
    is: probability
    formula: lambda_1 / (lambda_1 + lambda_2)
    why: Agent 1 is free first with a chance equal to that agent's share of the total rate.
    sheet: >-
      Chance that the first of two independent exponential times, with rates $lambda_1$ and $lambda_2$,
      is shorter
    mistakes:
      - formula: lambda_2 / (lambda_1 + lambda_2)
        says: The faster agent is more likely to be free first. Use shares of the rates, not of the means.
  last:
    symbol: P("last")
    is: probability
    formula: p_1 * (1 - p_1) + (1 - p_1) * p_1
    why: >-
      When the new call begins, the race restarts. The new caller finishes last if one agent wins the
      first race and the other agent wins the second.
    mistakes:
      - formula: p_1 * (1 - p_1)
        says: The new caller may be taken by either agent. Add both orders.
      - formula: 1/2
        says: One half is right only when the agents are equally fast.
  W:
    is: positive
    formula: 1 / (lambda_1 + lambda_2)
    why: The wait is the shorter of two exponential times, which is exponential with the rates added.
    sheet: Mean of the shorter of two independent exponential times, with rates $lambda_1$ and $lambda_2$
    mistakes:
      - formula: min(theta_1, theta_2)
        says: The mean of the minimum is less than the smaller mean, since either agent may finish first.
  C:
    is: positive
    formula: p_1 * theta_1 + (1 - p_1) * theta_2
    why: The mean length of the new call depends on which agent takes it.
    mistakes:
      - formula: (theta_1 + theta_2) / 2
        says: The agents are not equally likely to take the call. The faster one is free first more often.
  T:
    symbol: E[T]
    is: positive
    formula: W + C
    why: The caller first waits and is then served.
    mistakes:
      - formula: C
        says: That is the call alone. Add the wait for an agent.

ask:
  - {step: last, prompt: Find the probability that the new caller is the last of the three callers to finish.}
  - {step: T, prompt: "Find the expected time, in minutes from now, until the new caller's call ends."}

lesson: Whenever one exponential time ends, the others start afresh and a new race begins.
