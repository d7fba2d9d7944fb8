format: 2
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
  both_fans: {formula: b + c, is: positive, hidden: true}
  fans:
    symbol: S_F(t)
    formula: exp(-b * t) + exp(-c * t) - exp(-(b + c) * t)
    written: numbers
    why: >-
      A component with failure rate $lambda$ is still working at time $t$ with chance $exp(-lambda t)$. The
      fans are in parallel. For the chance $S_F(t)$ that at least one is working, add their chances and take
      away the chance that both are, which is the product $exp(-{b} t) exp(-{c} t) = exp(-{both_fans} t)$.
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
    written: numbers
    why: >-
      The controller is in series with the fans, so the system's survival function $S(t)$ is the controller's
      chance times theirs.
  with_first: {formula: a + b, is: positive, hidden: true}
  with_second: {formula: a + c, is: positive, hidden: true}
  with_both: {formula: a + both_fans, is: positive, hidden: true}
  life:
    symbol: E[T]
    is: positive
    formula: 1/with_first + 1/with_second - 1/with_both
    written: numbers
    why: >-
      The mean of the lifetime $T$ is the area under the survival function. Multiplied out, that function is
      $S(t) = exp(-{with_first} t) + exp(-{with_second} t) - exp(-{with_both} t)$. From 0 to infinity, each
      term $exp(-lambda t)$ integrates to $1/lambda$.
    mistakes:
      - formula: 1/(a + b) + 1/(a + c)
        says: That counts twice the time for which the controller and both fans are alive. Take it away once.
      - formula: 1/b + 1/c - 1/(b + c)
        says: >-
          That is the mean life of the pair of fans alone. The controller can fail first, however long its
          own mean life, so include its survival function before you integrate.
      - formula: 1 / (a + 1 / (1/b + 1/c - 1/(b + c)))
        says: >-
          The life of the pair of fans is not exponential, so it has no constant rate to add to the
          controller's.
      - formula: 1 / (a + b + c)
        says: Adding all three rates puts the fans in series. One fan is enough.
        feedback_only: true
      - formula: 1 / a
        says: That is the mean life of the controller alone. Both fans can fail before it does.
        feedback_only: true
      - formula: 1/a + 1/b + 1/c - 1/(b + c)
        says: >-
          That adds the controller's mean life to the fans'. In series, the first of them to fail stops the
          system.
        feedback_only: true

ask:
  - step: S
    prompt: Write the probability that the system is still running after $t$ years.
    hints: >-
      Which components are in parallel, and what is in series with them? Work with the chance that each is
      alive at time $t$.
  - step: life
    prompt: Find the system's expected lifetime, in years.
    hints: The system's lifetime is not exponential. How does a mean lifetime come from a survival function?

lesson: >-
  Build the system's survival function from those of its components, and integrate it for the mean life.
