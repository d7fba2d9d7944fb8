format: 1
id: lapses-by-channel
title: Lapses in three sales channels
skills: [test.contingency]
difficulty: 3

given:
  channel: [Agent, Broker, Online]
  n: {from: 100, to: 400, by: 50, size: 3, distinct: true, is: count}
  rate: {from: 0.2, to: 0.35, by: 0.01}
  lean: {formula: "sample([-1, 0.2, 1], 3)"}
  gap: {formula: lean - sum(n * lean) / sum(n)}
  tail: {one_of: [0.004, 0.016, 0.035, 0.07, 0.2]}
  L:
    formula: n * (rate + gap * sqrt(qchisq(1 - tail, 2) * rate * (1 - rate) / sum(n * gap^2)))
    round: 0
    is: count

require:
  - all(L <= n)
prefer:
  - all(abs(X2 - c) > 0.15)

text: |
  An insurer follows a random sample of policies from each of its sales channels for a year.

  {experience}

  It uses Pearson's chi-square test, with no continuity correction, on the hypothesis that the probability
  of a lapse is the same in every channel.

exhibits:
  experience:
    table: {Channel: channel, Policies: n, Lapses: L}

steps:
  p_hat:
    formula: sum(L) / sum(n)
    why: Under the null hypothesis, one lapse rate serves for all the channels.
    mistakes:
      - formula: mean(L / n)
        when: abs(mean(L / n) - p_hat) > 0.012
        says: The channels differ in size, so divide total lapses by total policies.
  E:
    formula: n * p_hat
    rows: channel
    why: These are the expected lapses. Each is its row total times its column total, over the grand total.
  X_L:
    symbol: chi_"lapsed"^2
    formula: sum((L - E)^2 / E)
    why: Compare the lapses with them.
  X_K:
    symbol: chi_"kept"^2
    formula: sum((L - E)^2 / (n - E))
    why: >-
      The contingency table has a second column, for the policies that stayed. Its gaps are the same size, but
      its expected counts are $n - E$.
  X2:
    symbol: chi^2
    is: nonnegative
    formula: X_L + X_K
    why: The statistic adds over every cell.
    mistakes:
      - formula: X_L
        says: That covers only the lapses. The policies that stayed are cells of the table too.
      - formula: 2 * X_L
        says: The two columns have equal gaps, but different expected counts to divide them by.
  df:
    formula: (len(n) - 1) * (2 - 1)
    why: With the totals fixed, the last row and the last column follow from the others.
    mistakes:
      - formula: 2 * len(n) - 1
        says: The row and column totals are all fixed, so use (rows − 1) × (columns − 1).
  c:
    formula: qchisq([0.9, 0.95, 0.975, 0.99], df)
    rows: '["10%", "5%", "2.5%", "1%"]'
    why: Differences in any direction raise the statistic, so use the upper tail.
  verdict:
    why: Equal lapse rates are rejected at each level whose critical value the statistic exceeds.
    choose:
      at-1: {text: Reject at the 1% level., when: "X2 > c[4]"}
      at-2: {text: "Reject at 2.5%, but not at 1%.", when: "c[3] < X2 <= c[4]"}
      at-5: {text: "Reject at 5%, but not at 2.5%.", when: "c[2] < X2 <= c[3]"}
      at-10: {text: "Reject at 10%, but not at 5%.", when: "c[1] < X2 <= c[2]"}
      keep: {text: Do not reject at the 10% level., when: "X2 <= c[1]"}

ask:
  - {step: verdict, prompt: "What does the test conclude about the hypothesis?", ordered: true}
  - {step: X2, prompt: Find the chi-square statistic.}

lesson: A contingency table counts every policy once, so rebuild the column for those with no event.
