format: 1
id: family-claims-fit
title: Does a binomial model fit families' claims?
skills: [test.chi-square-fit]
difficulty: 3

given:
  k: [0, 1, 2, 3]
  families: {from: 200, to: 400, by: 50}
  chance: {from: 0.34, to: 0.45, by: 0.01}
  typical: {formula: "families * [1, 3, 3, 1] * chance^k * (1 - chance)^(3 - k)"}
  tail: {one_of: [0.004, 0.016, 0.035, 0.07, 0.2]}
  # Move families from the middle to the ends, as claims that cluster would.
  moved: {formula: "sqrt(qchisq(1 - tail, 2) / sum(1 / typical))"}
  rest: {formula: "typical[2:4] + moved * [-1, -1, 1]", round: 0}
  O: {formula: "join(families - sum(rest), rest)", is: count}

require:
  - len(O) = 4
prefer:
  - all(abs(X2 - c) > 0.15)

text: |
  A health plan covers families of three. It records how many members of each family claimed last year.

  {counts}

  The null hypothesis is that this number is binomial, with 3 trials and a probability $q$ that is the same
  for every family. An actuary estimates $q$ by maximum likelihood, and applies Pearson's chi-square test to
  the four cells.

exhibits:
  counts:
    table: {Members who claimed: k, Families: O}
    across: true

steps:
  n:
    formula: sum(O)
    why: Count the families.
  q:
    symbol: hat(q)
    is: probability
    formula: sum(k * O) / (3 * n)
    why: The estimate is the share of all members who claimed.
    mistakes:
      - formula: 1 - O[1] / n
        says: That is the share of families with a claim. Each member is a trial.
  E:
    formula: n * binomial(3, k) * q^k * (1 - q)^(3 - k)
    rows: k
    why: Share the families among the cells by their fitted probabilities.
  X2:
    symbol: chi^2
    is: nonnegative
    formula: sum((O - E)^2 / E)
    why: Each squared gap is judged against the count that was expected.
    sheet: Pearson's goodness-of-fit statistic, from observed and expected counts
    mistakes:
      - formula: sum((O - E)^2 / O)
        says: Divide by the expected counts, not the observed ones.
      - formula: sum((O[2:4] - E[2:4])^2 / E[2:4])
        says: The families with no claim are a cell too.
  df:
    formula: len(O) - 1 - 1
    why: The cells lose one degree of freedom to their fixed total, and one to the estimate of $q$.
    mistakes:
      - formula: len(O) - 1
        says: Estimating $q$ from these counts costs another degree of freedom.
  c:
    formula: qchisq([0.9, 0.95, 0.975, 0.99], df)
    rows: '["10%", "5%", "2.5%", "1%"]'
    why: A poor fit makes the statistic large, so use the upper tail.
  verdict:
    why: The binomial model is rejected at each level whose critical value the statistic exceeds.
    choose:
      at-1: {text: Reject at the 1% level., when: "X2 > c[4]"}
      at-2: {text: "Reject at 2.5%, but not at 1%.", when: "c[3] < X2 <= c[4]"}
      at-5: {text: "Reject at 5%, but not at 2.5%.", when: "c[2] < X2 <= c[3]"}
      at-10: {text: "Reject at 10%, but not at 5%.", when: "c[1] < X2 <= c[2]"}
      keep: {text: Do not reject at the 10% level., when: "X2 <= c[1]"}

ask:
  - {step: verdict, prompt: "What does the test conclude about the binomial model?", ordered: true}
  - {step: X2, prompt: Find the chi-square statistic.}

lesson: Each parameter fitted to the counts pulls the model towards them, and costs a degree of freedom.
