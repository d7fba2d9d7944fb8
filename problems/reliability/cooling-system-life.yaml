format: 1
id: cooling-system-life
title: The life of a cooling system
skills: [reliability.lifetime, reliability.system]
difficulty: 3

given:
  a: {from: 0.02, to: 0.1, by: 0.01, is: positive}
  b: {from: 0.15, to: 0.3, by: 0.05, is: positive}
  c: {from: b + 0.05, to: b + 0.25, by: 0.05, is: positive}

text: |
  A cooling system runs as long as its controller and at least one of its two fans work. Both fans run
  from the start, and nothing is repaired. The three lifetimes are independent and exponential. The
  failure rates a year are {a} for the controller, and {b} and {c} for the fans.

variables:
  t: {is: positive}

steps:
  fans:
    symbol: S_F(t)
    formula: exp(-b * t) + exp(-c * t) - exp(-(b + c) * t)
    why: >-
      At least one fan is alive at time $t$. Add their chances, and take away the chance of both, which
      was counted twice.
    mistakes:
      - formula: exp(-b * t) + exp(-c * t)
        says: That counts twice the case in which both fans are alive.
      - formula: exp(-(b + c) * t)
        says: Adding the rates puts the fans in series. One fan is enough.
      - formula: exp(-b * t)
        says: The fan with the higher failure rate may still outlast the other.
  S:
    symbol: S(t)
    formula: exp(-a * t) * fans
    why: The controller is in series with the fans, so multiply.
  life:
    symbol: E[T]
    is: positive
    formula: >-
      integral(exp(-(a + b) * t), t, 0, inf) + integral(exp(-(a + c) * t), t, 0, inf)
      - integral(exp(-(a + b + c) * t), t, 0, inf)
    why: A mean lifetime is the area under the survival function. Multiply out, and integrate term by term.
    mistakes:
      - formula: 1/(a + b) + 1/(a + c)
        says: Take away the term for both fans being alive, which was counted twice.
      - formula: min(1/a, 1/b + 1/c - 1/(b + c))
        says: >-
          The mean of the shorter of two lifetimes is less than the shorter mean. Integrate the survival
          function.
      - formula: 1 / (a + 1 / (1/b + 1/c - 1/(b + c)))
        says: >-
          The life of the pair of fans is not exponential, so it has no constant rate to add to the
          controller's.

ask:
  - {step: S, prompt: Write the probability that the system is still running after $t$ years.}
  - {step: life, prompt: "Find the system's expected lifetime, in years."}

lesson: Put the components' survival functions into the reliability function, and integrate for the mean life.
