format: 1
id: hosmer-lemeshow-bands
title: Grouped fit of a renewal model
skills: [elm.hosmer-lemeshow]
difficulty: 4

given:
  group: [1, 2, 3, 4, 5]
  n: {one_of: [150, 200, 250], is: count}
  k: {from: 4, to: 9, is: count}
  shares: {formula: "[0.15, 0.3, 0.45, 0.6, 0.78] + runif(5, -0.03, 0.03)"}
  O: {formula: n * shares, round: 0, is: count}
  # The misses add to zero, and are scaled to spread the statistic over the five answers.
  noise: {formula: "rnorm(5, 0, 1)"}
  miss: {formula: noise - mean(noise)}
  size: {one_of: [4.5, 7, 8.55, 10.3, 13.5]}
  known:
    formula: "(O + miss * sqrt(size / sum(miss^2 / (O * (1 - O / n)))))[1:4]"
    round: 1
    is: positive
  shown: {formula: "join(known, sum(O) - sum(known))", symbol: E, is: positive}

require:
  - all(diff(shown) > 0) and all(shown < n)
prefer:
  - all(abs(HL - critical) > 0.15)

text: |
  A logistic regression with an intercept and {k} predictors is fitted by maximum likelihood to model renewal.
  The policies used in the fit are sorted by fitted probability, and cut into five groups of {n} each. A
  group's expected renewals are the sum of its fitted probabilities. One entry has been lost.

  {groups}

exhibits:
  groups:
    table: {Group: group, Observed renewals: O, Expected renewals: shown}
    hide: [[5, 3]]

steps:
  E_5:
    is: positive
    formula: sum(O) - (shown[1] + shown[2] + shown[3] + shown[4])
    why: With a logit link and an intercept, the fitted probabilities add to the observed number of renewals.
  E:
    formula: "[shown[1], shown[2], shown[3], shown[4], E_5]"
    rows: group
    why: That completes the expected counts.
  HL:
    symbol: X^2
    is: positive
    formula: sum((O - E)^2 / (E * (1 - E / n)))
    why: >-
      The statistic is Pearson's, over the renewals and the non-renewals. A group misses both by the same
      amount, so its two terms combine into one with a binomial variance below the line.
    sheet: The Hosmer-Lemeshow statistic, for groups of size $n$ with $O$ observed and $E$ expected events
    mistakes:
      - formula: sum((O - E)^2 / E)
        says: That covers only the renewals. The non-renewals add five more cells.
      - formula: sum((O - E)^2 / (n - E))
        says: That covers only the non-renewals. The renewals add five more cells.
  critical:
    symbol: c
    formula: qchisq([0.9, 0.95, 0.975, 0.99], 3)
    rows: '["10%", "5%", "2.5%", "1%"]'
    why: The test has 2 degrees of freedom fewer than it has groups, whatever the number of predictors.
    mistakes:
      - formula: qchisq([0.9, 0.95, 0.975, 0.99], 4)
        when: HL > qchisq(0.9, 3) and HL < qchisq(0.99, 4)
        says: Five groups give 3 degrees of freedom, not 4.
  verdict:
    why: Place the statistic among the critical values. A large one is evidence of poor fit.
    choose:
      below-1: {text: Less than 0.01, when: "HL > critical[4]"}
      below-2-5: {text: From 0.01 to 0.025, when: "critical[3] < HL <= critical[4]"}
      below-5: {text: From 0.025 to 0.05, when: "critical[2] < HL <= critical[3]"}
      below-10: {text: From 0.05 to 0.10, when: "critical[1] < HL <= critical[2]"}
      above-10: {text: More than 0.10, when: "HL <= critical[1]"}

ask:
  - step: verdict
    prompt: In which range is the p-value of the Hosmer-Lemeshow test, with its usual degrees of freedom?
    ordered: true
  - {step: HL, prompt: Find the Hosmer-Lemeshow statistic for these five groups.}

lesson: Grouping by fitted probability gives binary data a chi-square test, on two fewer df than groups.
