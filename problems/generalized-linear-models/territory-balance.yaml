format: 2
id: territory-balance
title: Fitted counts by territory
skills: [glm.balance, glm.estimation, count.poisson-offset]
difficulty: 3

setup:
  rate: {from: 0.03, to: 0.1, by: 0.005, size: 3, distinct: true}

given:
  territory: {value: [A, B, C], settable: false}
  E: {from: 300, to: 1500, by: 100, size: 3, distinct: true, is: positive}
  y: {formula: E * rate, round: 0, is: count}

draw_order: [territory, E, rate]

require:
  - test: len(E) = 3 and len(y) = 3
    says: Give the car-years and the claims of the three territories A, B and C.
  - test: all(y > 0)
    says: Each territory needs at least one claim, or its coefficient has no finite estimate.

text: |
  A Poisson GLM with a log link is fitted to these data by maximum likelihood. It has the log of
  car-years as an offset, an intercept $beta_0$, and territory as its only rating factor, with
  base level A.

  {experience}

exhibits:
  experience:
    table: {Territory: territory, Car-years: E, Claims: y}

steps:
  mu_A:
    symbol: hat(mu)_A
    is: positive
    formula: y[1]
    why: >-
      Write $y$ for a territory's claims and $hat(mu)$ for its fitted count. Under a Poisson log link, the
      slope of the log-likelihood in a coefficient is $sum(y - hat(mu))$, over the territories to which that
      coefficient applies. The estimates make each slope 0, and these are the score equations.
    tell: >-
      The intercept applies to all three, so $(y_A - hat(mu)_A) + (y_B - hat(mu)_B) + (y_C - hat(mu)_C) = 0$.
      The equations for B's and C's coefficients make the last two brackets 0. So the first is 0 too, and
      $hat(mu)_A = y_A = {mu_A}$.
    mistakes:
      - formula: E[1] * sum(y) / sum(E)
        says: That uses the overall frequency, as a model without territory would.
      - formula: y[1] / E[1]
        says: That is the frequency per car-year. Multiply by the car-years.
  mu_B:
    symbol: hat(mu)_B
    is: positive
    formula: y[2]
    why: >-
      B's coefficient applies to B alone, so its score equation sets B's observed claims minus its fitted
      count $hat(mu)_B$ to 0.
    tell: Solving ${y[2]} - hat(mu)_B = 0$ gives $hat(mu)_B = {mu_B}$.
    mistakes:
      - formula: E[2] * y[1] / E[1]
        says: That uses territory A's frequency. B has a coefficient of its own.
      - formula: E[2] * sum(y) / sum(E)
        says: That uses the overall frequency, as a model without territory would.
        feedback_only: true
  mu_C:
    symbol: hat(mu)_C
    is: positive
    formula: y[3]
    why: With a coefficient of its own, C is fitted at its own claim frequency.
    tell: >-
      Its {E[3]} car-years at a frequency of ${y[3]}/{E[3]}$ give back the observed count,
      $hat(mu)_C = {mu_C}$.
    mistakes:
      - formula: E[3] * y[1] / E[1]
        says: That uses territory A's frequency. Add C's coefficient.
      - formula: E[3] * sum(y) / sum(E)
        says: That uses the overall frequency, as a model without territory would.
        feedback_only: true
  b0:
    symbol: hat(beta)_0
    formula: ln(y[1] / E[1])
    written: ln(y_A / E_A)
    why: >-
      Each territory's fitted frequency is its own claims $y$ over its car-years $E$. The intercept is the log
      of that frequency in the base territory, A.
  b_B:
    symbol: hat(beta)_B
    formula: ln(y[2] / E[2]) - b0
    written: ln(y_B / E_B) - hat(beta)_0
    why: B's log frequency is the intercept plus B's coefficient.
    mistakes:
      - formula: ln(y[2] / E[2])
        says: A territory's coefficient is relative to the base level, so subtract the intercept.
      - formula: ln(y[2] / y[1])
        says: Compare claims per car-year, not claim counts.
      - formula: (y[2] / E[2]) / (y[1] / E[1])
        says: That is B's relativity. The coefficient is its logarithm.
        feedback_only: true
  meaning:
    why: A check on a model is worth something only if it could have failed.
    tell: >-
      With a coefficient for each territory, the score equations force fitted and observed counts to agree,
      whatever the data. So the agreement shows nothing about the model.
    choose:
      nothing:
        text: Nothing, since they would agree whatever the data.
        when: true
      relativities:
        text: That the relativities will hold up in the next period.
        says: Pure noise would be matched just as exactly.
      poisson:
        text: That claim counts in each territory follow a Poisson distribution.
        says: The match concerns totals, and says nothing of how counts spread round them.
      complete:
        text: That no other rating factor would improve the model.
        says: Totals by territory would still match with a strong factor left out.
      significant:
        text: That the territories differ significantly in claim frequency.
        says: Significance needs standard errors. Equal territories would be matched too.

ask:
  - step: mu_A
    prompt: Find the fitted claim count for territory A.
    hints: >-
      Differentiate the Poisson log-likelihood in each coefficient. What do the resulting equations say about
      the fitted counts?
  - step: mu_B
    prompt: Find the fitted claim count for territory B.
    hints: Write the slope of the Poisson log-likelihood in B's coefficient, and set it to 0.
  - step: mu_C
    prompt: Find the fitted claim count for territory C.
    hints: Write the slope of the Poisson log-likelihood in C's coefficient, and set it to 0.
  - step: b_B
    prompt: Find the estimated coefficient for territory B.
    hints: Under a log link, a level's coefficient compares its claim frequency with the base level's.
  - step: meaning
    prompt: What does comparing each territory's fitted and observed claim counts show about the model?
    hints: Imagine fitting the same model to quite different data. How would the comparison come out then?

lesson: >-
  In a Poisson GLM with a log link, fitted and observed claims agree at every level of a factor in the model.
  That agreement is no evidence of a good fit.

cases:
  textbook:
    given: {E: [1000, 400, 600], y: [50, 30, 24]}
    expect:
      {b0: -2.9957, b_B: 0.4055, mu_A: 50.00, mu_B: 30.00, mu_C: 24.00}
