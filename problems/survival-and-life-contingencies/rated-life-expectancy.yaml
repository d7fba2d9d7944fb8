format: 1
id: rated-life-expectancy
title: Life expectancy after an operation
skills: [life.table]
difficulty: 4

given:
  law_a: {from: 0.0005, to: 0.0009, by: 0.0001, is: nonnegative}
  law_b: {from: 0.00004, to: 0.00006, by: 0.00001, is: positive}
  law_c: {from: 1.094, to: 1.1, by: 0.002, is: positive}
  x: {from: 66, to: 78, is: count}
  age: {formula: x + (0:3)}
  l:
    formula: 100000 * exp(-law_a * age - law_b * (law_c^age - 1) / ln(law_c))
    round: 0
    is: positive
  k1: {from: 3, to: 5, by: 0.5, is: positive}
  k2: {from: 1.5, to: 2.5, by: 0.5, is: positive}
  e_now:
    formula: sum(exp(-law_a * (1:80) - law_b * law_c^x * (law_c^(1:80) - 1) / ln(law_c)))
    round: 3
    symbol: e_x
    is: positive
  l0: {formula: "l[1]", symbol: l_x}
  l1: {formula: "l[2]", symbol: l_(x+1)}
  l2: {formula: "l[3]", symbol: l_(x+2)}

require:
  - all(diff(l) < 0)

text: |
  Mortality follows Makeham's law, with force $mu_x = {law_a} + {law_b}({law_c})^x$. Work from this
  extract of its life table, in which $l_x$ is the number alive at age $x$ out of 100,000 births.

  {extract}

  On this table, the curtate expectation of life (the expected number of whole future years lived) at
  age {x} is {e_now}.

  A patient aged {x} has just had an operation. The patient's one-year probability of death is {k1} times
  the table's in the first year, {k2} times the table's in the second year, and the table's after that.

exhibits:
  extract:
    table: {Age $x$: age, $l_x$: l}
    across: true

steps:
  p0:
    symbol: p_x
    is: probability
    formula: l1 / l0
    why: Only two years are affected, so find the table's survival probability for each, from $x = {x}$.
  p1:
    symbol: p_(x+1)
    is: probability
    formula: l2 / l1
    why: The second year's probability is among those who survive the first.
  e1:
    symbol: e_(x+1)
    is: positive
    formula: e_now / p0 - 1
    why: >-
      A life that survives the year scores 1 and starts again a year older, so $e_x = p_x (1 + e_(x+1))$.
      Turn this round to move up the table.
    sheet: Curtate expectation of life, from its value a year younger
  e2:
    symbol: e_(x+2)
    is: positive
    formula: e1 / p1 - 1
    why: One more move reaches the age from which the patient and the table agree.
    mistakes:
      - formula: e_now - 2
        says: Expectancy falls by less than a year for each year survived. Use the recursion.
  r0:
    symbol: p_x^*
    is: probability
    formula: 1 - k1 * (1 - p0)
    why: The multiple applies to the probability of death. A star marks the patient's own values.
  r1:
    symbol: p_(x+1)^*
    is: probability
    formula: 1 - k2 * (1 - p1)
    why: The second year has its own multiple.
    mistakes:
      - formula: p1
        says: The patient's mortality is raised in the second year too.
  e_patient:
    symbol: e_x^*
    is: positive
    formula: r0 * (1 + r1 * (1 + e2))
    why: Run the recursion back down for two years, now with the patient's probabilities.
    mistakes:
      - formula: r0 * r1 * (2 + e2)
        when: r0 * (1 - r1) > 0.06
        says: A patient who dies in the second year has still lived one whole year.
      - formula: r0 * r1 * e2
        says: That leaves out the first two years themselves.

ask:
  - step: e2
    prompt: Find the table's curtate expectation of life two years after age {x}, to two decimal places.
    tolerance: 0.01
  - step: e_patient
    prompt: Find the patient's curtate expectation of life, to two decimal places.
    tolerance: 0.01

lesson: When a few years of mortality change, recurse past them on the old rates and return on the new.
