format: 1
id: territory-balance
title: Fitted counts by territory
skills: [glm.balance, glm.estimation, count.poisson-offset]
difficulty: 3

given:
  territory: [A, B, C]
  E: {from: 300, to: 1500, by: 100, size: 3, distinct: true, is: positive}
  rate: {from: 0.03, to: 0.1, by: 0.005, size: 3, distinct: true}
  y: {formula: E * rate, round: 0, is: count}

require:
  - len(E) = 3
  - all(y > 0)

text: |
  A Poisson GLM with a log link is fitted to these data by maximum likelihood. It has the log of
  car-years as an offset, an intercept $beta_0$, and territory as its only rating factor, with
  base level A.

  {experience}

exhibits:
  experience:
    table: {Territory: territory, Car-years: E, Claims: y}

variables:
  beta_0: {is: real}
  beta_B: {is: real}
  beta_C: {is: real}

steps:
  loglik:
    symbol: ell
    formula: >-
      y[1]*beta_0 + y[2]*(beta_0 + beta_B) + y[3]*(beta_0 + beta_C)
      - E[1]*exp(beta_0) - E[2]*exp(beta_0 + beta_B) - E[3]*exp(beta_0 + beta_C)
    why: >-
      Number the territories 1 to 3. Each adds $y ln(mu) - mu$ to the log-likelihood, where $mu$ is
      its car-years times $e$ to its coefficients. Terms with no coefficient in them are dropped.
  U_B:
    formula: derivative(loglik, beta_B)
    why: >-
      The score for $beta_B$ is B's observed count minus its fitted count. The estimates make it 0,
      and the same goes for C.
  U_0:
    formula: derivative(loglik, beta_0)
    why: >-
      The intercept's score is total observed minus total fitted. With B and C in balance, setting
      it to 0 balances A too. Together these equations are $X'(y - mu) = 0$.
  b0:
    symbol: hat(beta)_0
    formula: ln(y[1] / E[1])
    why: So the intercept is the log of the base territory's own claim frequency.
  b_B:
    symbol: hat(beta)_B
    formula: ln(y[2] / E[2]) - b0
    why: Each other coefficient is the log of a frequency relative to A's.
    mistakes:
      - formula: ln(y[2] / E[2])
        says: A territory's coefficient is relative to the base level, so subtract the intercept.
      - formula: ln(y[2] / y[1])
        says: Compare claims per car-year, not claim counts.
  b_C:
    symbol: hat(beta)_C
    formula: ln(y[3] / E[3]) - b0
    why: Likewise for C.
  mu_A:
    symbol: hat(mu)_A
    is: positive
    formula: E[1] * exp(b0)
    why: Putting the estimates back in returns each observed count exactly.
    mistakes:
      - formula: E[1] * sum(y) / sum(E)
        says: That uses the overall frequency, as a model without territory would.
      - formula: exp(b0)
        says: That is the frequency per car-year. Multiply by the car-years.
  mu_B:
    symbol: hat(mu)_B
    is: positive
    formula: E[2] * exp(b0 + b_B)
    why: Territory B.
  mu_C:
    symbol: hat(mu)_C
    is: positive
    formula: E[3] * exp(b0 + b_C)
    why: Territory C.
    mistakes:
      - formula: E[3] * exp(b0)
        says: That uses territory A's frequency. Add C's coefficient.
  total:
    formula: mu_A + mu_B + mu_C
    why: The fitted total is therefore the observed total.
  meaning:
    why: The score equations force the match, whatever the data.
    choose:
      nothing:
        text: Nothing. Only data that were held out can test the relativities.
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
  - {step: mu_A, prompt: Find the fitted claim count for territory A.}
  - {step: mu_B, prompt: Find the fitted claim count for territory B.}
  - {step: mu_C, prompt: Find the fitted claim count for territory C.}
  - {step: b_B, prompt: Find the estimated coefficient for territory B.}
  - step: meaning
    prompt: What does comparing these fitted and observed counts show about the model?

lesson: Under a canonical link, every level of a factor in the model balances by construction.

cases:
  textbook:
    given: {E: [1000, 400, 600], y: [50, 30, 24]}
    expect:
      {b0: -2.9957, b_B: 0.4055, b_C: -0.2231, mu_A: 50.00, mu_B: 30.00, mu_C: 24.00, total: 104.00}
