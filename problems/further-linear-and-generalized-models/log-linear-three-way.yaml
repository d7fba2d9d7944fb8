format: 1
id: log-linear-three-way
title: A log-linear model for a three-way table
skills: [elm.log-linear]
difficulty: 4

given:
  cell: ["Alarm, theft", "Alarm, no theft", "No alarm, theft", "No alarm, no theft"]
  urban: {formula: "rpois(4, runif(1, 0.8, 1.3) * [22, 110, 24, 50])", symbol: y, is: count}
  rural: {formula: "rpois(4, runif(1, 0.8, 1.3) * [7, 70, 30, 160])", symbol: z, is: count}
  I: {from: 3, to: 6, is: count}
  J: {from: 3, to: 5, is: count}
  K: {from: 3, to: 4, is: count}

prefer:
  - X2 > 2 and all(mu > 5) and all(nu > 5)

text: |
  Shops are classified by area, by whether they have an alarm, and by whether they have had a theft.

  {shops}

  The eight counts are modelled as independent Poisson variables with a log link. The model has the three
  main effects and the interactions `area:alarm` and `area:theft`, and no other terms.

exhibits:
  shops:
    table: {Shops: cell, Urban $y$: urban, Rural $z$: rural}

steps:
  R_u:
    symbol: R
    formula: "[urban[1] + urban[2], urban[3] + urban[4]]"
    rows: '["Alarm", "No alarm"]'
    why: >-
      With no `alarm:theft` term, alarm and theft are independent within each area, so each area is fitted
      from its own margins. Start with the urban totals by alarm.
  q_u:
    is: probability
    formula: (urban[1] + urban[3]) / sum(urban)
    why: Urban shops all get the urban theft rate, whether or not they have an alarm.
    mistakes:
      - formula: (urban[1] + urban[3] + rural[1] + rural[3]) / (sum(urban) + sum(rural))
        says: The term `area:theft` gives each area its own theft rate, so do not pool the areas.
  mu:
    formula: "[R_u[1] * q_u, R_u[1] * (1 - q_u), R_u[2] * q_u, R_u[2] * (1 - q_u)]"
    rows: cell
    why: Split each total at that rate to get the fitted urban counts.
  R_r:
    symbol: T
    formula: "[rural[1] + rural[2], rural[3] + rural[4]]"
    rows: '["Alarm", "No alarm"]'
    why: The rural shops have their own totals by alarm.
  q_r:
    is: probability
    formula: (rural[1] + rural[3]) / sum(rural)
    why: They also have their own theft rate.
  nu:
    formula: "[R_r[1] * q_r, R_r[1] * (1 - q_r), R_r[2] * q_r, R_r[2] * (1 - q_r)]"
    rows: cell
    why: The same split gives the fitted rural counts.
  X2:
    symbol: X^2
    is: positive
    formula: sum((urban - mu)^2 / mu) + sum((rural - nu)^2 / nu)
    why: A Poisson count's variance is its mean, so each squared residual is divided by the fitted count.
    mistakes:
      - formula: sum((urban - mu)^2 / urban) + sum((rural - nu)^2 / rural)
        when: abs((sum((urban - mu)^2 / urban) + sum((rural - nu)^2 / rural)) / X2 - 1) > 0.03
        says: Divide by the fitted counts, not the observed ones.
      - formula: >-
          (urban[1] - mu[1])^2 / mu[1] + (urban[3] - mu[3])^2 / mu[3]
          + (rural[1] - nu[1])^2 / nu[1] + (rural[3] - nu[3])^2 / nu[3]
        says: The cells with no theft count too. Add over all eight.
  df:
    is: count
    formula: I * (J - 1) * (K - 1)
    why: In the larger table, each of the $I$ areas is a separate $J$ by $K$ test of independence.
    sheet: >-
      Residual degrees of freedom when factors with $J$ and $K$ levels are independent given one with $I$ levels
    mistakes:
      - formula: (I - 1) * (J - 1) * (K - 1)
        says: That counts only the three-way interaction. The term `alarm:theft` is left out as well.
      - formula: I * J * K - I - J - K + 2
        says: That is the model with main effects alone. The two interactions use up more.

ask:
  - step: df
    prompt: >-
      A larger table has {I} areas, {J} grades of alarm and {K} grades of theft, with no empty cells. Find the
      residual degrees of freedom of the model with the same terms.
  - {step: X2, prompt: Find the Pearson chi-square statistic of the model for the eight counts.}

lesson: >-
  A log-linear model reproduces the margins of its terms. A missing interaction is an independence claim.
