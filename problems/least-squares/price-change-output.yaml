format: 1
id: price-change-output
title: The effect of a price rise from lm() output
skills: [ols.transformed-terms, ols.read-output]
difficulty: 3

given:
  rows: {from: 24, to: 40}
  price: {from: 300, to: 900, by: 10, size: rows}
  adverts: {from: 0, to: 12, size: rows}
  sales:
    formula: "900 * (price / 500)^(-runif(1, 1.2, 2.2)) * exp(0.04 * adverts + rnorm(rows, 0, 0.1))"
    round: 0
  fit: {model: log(sales) ~ log(price) + adverts, data: regions}
  b1: {formula: 'printed(fit, "coef")[2]'}
  b2: {formula: 'printed(fit, "coef")[3]'}
  rise: {one_of: [0.15, 0.2, 0.25, 0.3], symbol: r, is: positive}
  extra: {from: 2, to: 5, symbol: a, is: count}

prefer:
  - b2 > 0.025 and abs(ratio - 1) > 0.05

text: |
  An insurer models the number of policies sold in a region from the price and the number of adverts.
  Logs are natural, and predicted sales are the exponential of the fitted value.

  {summary}

  A region is to raise its price by {rise:%}.

exhibits:
  summary: {printout: fit, only: [call, coefficients]}

steps:
  d_price:
    formula: b1 * ln(1 + rise)
    why: A percentage rise adds the same amount to log price from any start. Its coefficient passes that on.
    mistakes:
      - formula: b1 * rise
        says: The log of price rises by $ln(1 + r)$. That is close to $r$ only for small changes.
  needed:
    is: positive
    formula: -d_price / b2
    why: Each advert adds $b_2$ to log sales, and together they must cancel the fall.
  d_adverts:
    formula: b2 * extra
    why: Adverts are not logged, so {extra} more of them move log sales by {extra} times the coefficient.
    mistakes:
      - formula: b2 * ln(extra)
        says: The number of adverts enters the model without a log.
  ratio:
    is: positive
    formula: exp(d_price + d_adverts)
    why: Changes add on the log scale, and exponentiating turns their sum into a multiplier of sales.
    mistakes:
      - formula: 1 + b1 * rise + b2 * extra
        says: Reading coefficients as percentage changes is an approximation, and these changes are too large.

ask:
  - step: needed
    prompt: How many more adverts would keep predicted sales unchanged? Do not round to a whole number.
  - step: ratio
    prompt: >-
      The region runs {extra} more adverts along with the price rise. Find the ratio of predicted sales
      after both changes to predicted sales before them.

lesson: With a logged response, a logged predictor acts as a power and an unlogged one as an exponential.
