format: 2
id: log-walk-guarantee
title: An index fund and its guarantee
skills: [ts.random-walk-interval, ts.random-walk-forecast]
difficulty: 4

setup:
  share: {from: 0.88, to: 1.05, by: 0.01}

given:
  P: {from: 120, to: 260, by: 5, symbol: y_T, is: positive}
  c_bar: {from: 0.004, to: 0.01, by: 0.001}
  s_c: {from: 0.03, to: 0.055, by: 0.001, is: positive}
  years: {from: 2, to: 4, is: positive}
  G: {formula: 5 * round(share * P / 5), is: positive}

draw_order: [P, c_bar, s_c, years, share]

require:
  - test: mod(12 * years, 1) = 0
    says: The walk moves monthly, so the guarantee date must be a whole number of months away.
prefer:
  - -1.6 < z_G < -0.3

text: |
  The natural logarithm of a fund's unit price follows a random walk with drift. Its monthly changes are
  normal, with mean {c_bar} and standard deviation {s_c}. Treat these as known.

  The unit price is now {P}. An insurer has guaranteed investors at least {G} a unit at a date {years} years
  from now. It will make up any shortfall itself, which does not affect the price.

steps:
  l:
    formula: 12 * years
    why: The walk moves monthly, so count the horizon in months.
    tell: It is $l = {l}$.
    guide: Find the horizon, in months.
    mistakes:
      - formula: years
        says: The mean and standard deviation are for one month, so the horizon must be in months.
  m:
    formula: l * c_bar
    written: numbers
    why: >-
      The total change in the log price is a sum of {l} normal changes, each with mean {c_bar}. So it is
      normal too, and its mean $m$ is the sum of theirs.
    mistakes:
      - formula: "0"
        says: You left out the drift, which moves the centre of the forecast.
  se:
    is: positive
    formula: s_c * sqrt(l)
    why: >-
      The changes are independent, each with standard deviation $s_c = {s_c}$, so their variances add. The
      total's standard deviation is the forecast's standard error.
    mistakes:
      - formula: s_c * l
        says: Add the monthly variances, not the standard deviations.
  z:
    formula: qnorm(0.975)
    why: A 95% interval leaves 2.5% in each tail.
  lower:
    is: positive
    formula: P * exp(m - z * se)
    written: numbers
    why: >-
      The change in the log price has the lower limit $m - z * se$. Exponentiating turns a change in the log
      into a factor, which multiplies today's price of {P}.
    mistakes:
      - formula: P * (1 + m - z * se)
        says: A change of $d$ in the log multiplies the price by $e^d$, which $1 + d$ only approximates.
      - formula: ln(P) + m - z * se
        says: That is the limit for the logarithm of the price. Exponentiate it.
        feedback_only: true
  z_G:
    formula: (ln(G / P) - m) / se
    written: numbers
    why:
      - The price ends below the guarantee if the change in its log is below $ln({G}/{P})$.
      - {when: G = P, text: "That is 0, since the guarantee equals today's price."}
      - Standardize that change, and call the result $z_G$.
    mistakes:
      - formula: (G / P - 1 - m) / se
        says: >-
          The normal model is for the change in the log price, $ln({G}/{P})$, and not for the percentage
          change.
        feedback_only: true
  p:
    symbol: '"probability"'
    is: probability
    formula: pnorm(z_G)
    written: numbers
    why: The chance of ending below the guarantee is the normal area below that point.
    mistakes:
      - formula: 1 - pnorm(z_G)
        says: That is the probability that the price ends above the guarantee.

ask:
  - step: lower
    prompt: >-
      Find the lower end of the equal-tailed 95% forecast interval for the unit price at the guarantee
      date, using the normal table.
    hints: >-
      It is the logarithm of the price that is normal. What are the mean and variance of its total change by
      the guarantee date?
  - step: p
    prompt: Find the probability that the unit price is below the guarantee at the guarantee date.
    hints: >-
      How far must the log price move to end at the guarantee? Compare that with the distribution of its total
      change.

lesson: When the logarithm is the random walk, do all the work in logs and convert back last.
