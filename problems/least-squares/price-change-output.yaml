format: 2
id: price-change-output
title: The effect of a price rise from lm() output
skills: [ols.transformed-terms, ols.read-output]
difficulty: 3

setup:
  rows: {from: 24, to: 40}
  price: {from: 300, to: 900, by: 10, size: rows}
  adverts: {from: 0, to: 12, size: rows}
  sales:
    formula: "900 * (price / 500)^(-runif(1, 1.2, 2.2)) * exp(0.04 * adverts + rnorm(rows, 0, 0.1))"
    round: 0

given:
  fit: {model: log(sales) ~ log(price) + adverts, data: regions}
  estimates: {formula: 'printed(fit, "coef")'}
  b1: {formula: "estimates[2]"}
  b2: {formula: "estimates[3]"}
  rise: {one_of: [0.15, 0.2, 0.25, 0.3], symbol: r, is: positive}
  extra: {from: 2, to: 5, symbol: a, is: count}

require:
  - test: b1 < 0 < b2
    says: Adverts can offset a price rise only if the price coefficient is negative and theirs is positive.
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
  factor: {formula: 1 + rise, hidden: true}
  d_price:
    symbol: '"price effect"'
    formula: b1 * ln(factor)
    written: numbers
    why: >-
      A rise of {rise:%} multiplies price by {factor}, and so adds $ln({factor})$ to `log(price)`. Multiply by
      that row's estimate to get the effect on log sales.
    mistakes:
      - formula: b1 * rise
        says: The log of price rises by $ln(1 + {rise})$. That is close to {rise} only for small changes.
      - formula: b1 * log10(1 + rise)
        says: R's `log` is the natural logarithm.
        feedback_only: true
  needed:
    symbol: '"adverts needed"'
    is: positive
    formula: -d_price / b2
    written: numbers
    why: >-
      Each advert adds {b2} to log sales. Divide the fall by that to find how many make it up.
    mistakes:
      - formula: (exp(-d_price) - 1) / (exp(b2) - 1)
        says: The adverts' effects compound. Balance the two changes on the log scale.
        feedback_only: true
  d_adverts:
    symbol: '"advert effect"'
    formula: b2 * extra
    written: numbers
    why: Adverts are not logged, so {extra} more of them raise log sales by {extra} times their estimate.
    mistakes:
      - formula: b2 * ln(extra)
        says: The number of adverts enters the model without a log.
  ratio:
    is: positive
    formula: exp(d_price + d_adverts)
    why: The two effects add on the log scale, and exponentiating turns their sum into a multiplier of sales.
    mistakes:
      - formula: 1 + b1 * rise + b2 * extra
        says: Reading coefficients as percentage changes is an approximation, and these changes are too large.
      - formula: exp(d_price) + exp(d_adverts) - 1
        says: The two effects on sales multiply. They add only on the log scale.
        feedback_only: true
  percent_change:
    formula: 100 * abs(ratio - 1)
    tell:
      - when: ratio < 1
        text: >-
          So predicted sales fall by {percent_change:.1}%. It would take {needed} adverts to hold them level.
      - when: ratio > 1
        text: >-
          So predicted sales rise by {percent_change:.1}%. It takes only {needed} adverts to hold them level.
      - when: ratio = 1
        text: So predicted sales do not change.
    why: The ratio's distance from 1 is the proportional change.

ask:
  - step: needed
    prompt: How many more adverts would keep predicted sales unchanged? Do not round to a whole number.
    hints: Work on the scale of log sales. What does a percentage rise in price do to `log(price)`?
  - step: ratio
    prompt: >-
      The region runs {extra} more adverts along with the price rise. Find the ratio of predicted sales
      after both changes to predicted sales before them.
    hints: Find the total change in log sales. What does a difference of logs say about sales themselves?

lesson: >-
  With a logged response, effects add on the log scale. A logged predictor enters through the log of its
  ratio, and an unlogged one through its plain change.
