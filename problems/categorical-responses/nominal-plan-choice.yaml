format: 1
id: nominal-plan-choice
title: Choosing among three health plans
skills: [binary.nominal-logit]
difficulty: 4

given:
  a_S: {from: -1.2, to: -0.3, by: 0.1, symbol: alpha_S}
  b_S: {from: 0.1, to: 0.2, by: 0.01, symbol: beta_S}
  a_G: {from: -3.2, to: -2, by: 0.1, symbol: alpha_G}
  b_G: {from: 0.26, to: 0.4, by: 0.01, symbol: beta_G}
  x: {from: 4, to: 10, is: positive}
  k: {one_of: [1.5, 2, 2.5], is: positive}

require:
  - b_G != b_S
prefer:
  - 5 < x_k < 20

text: |
  Each employee chooses one of three plans: Bronze, Silver or Gold. A multinomial logistic regression has
  Bronze as its baseline, so that $ln(p_j/p_Bronze) = alpha_j + beta_j x$. Here $x$ is salary, in tens of
  thousands.

  {coefficients}

exhibits:
  coefficients:
    cells:
      - [Plan $j$, $alpha_j$, $beta_j$]
      - [Silver, "{a_S}", "{b_S}"]
      - [Gold, "{a_G}", "{b_G}"]

steps:
  w_S:
    formula: exp(a_S + b_S * x)
    why: Exponentiating Silver's linear predictor gives its probability relative to Bronze's.
  w_G:
    formula: exp(a_G + b_G * x)
    why: The same goes for Gold.
  p_G:
    sheet: A category's probability among three, where each $w$ is the odds against the baseline
    is: probability
    formula: w_G / (1 + w_S + w_G)
    why: The probabilities are in the proportions 1, $w_S$ and $w_G$, and they add to 1.
    mistakes:
      - formula: w_G / (1 + w_G)
        says: That is the probability of Gold among those who choose Gold or Bronze. Include Silver.
      - formula: w_G / (w_S + w_G)
        says: The baseline plan contributes 1 to the denominator.
  x_k:
    symbol: x^*
    formula: (ln(k) - (a_G - a_S)) / (b_G - b_S)
    why: >-
      Subtracting Silver's equation from Gold's cancels the baseline, and gives the log of Gold's
      probability over Silver's. Set that equal to $ln(k)$, where $k = {k}$.
    mistakes:
      - formula: (ln(k) - a_G) / b_G
        says: That compares Gold with Bronze. Subtract Silver's coefficients to compare it with Silver.
      - formula: (k - (a_G - a_S)) / (b_G - b_S)
        says: The linear predictors give the log of the ratio, so take the log of {k}.
  p_B:
    is: probability
    formula: 1 / (1 + (1 + k) * exp(a_S + b_S * x_k))
    why: At that salary Gold's weight is $k$ times Silver's, and Bronze's weight is 1.
    mistakes:
      - formula: 1 / (1 + exp(a_S + b_S * x_k))
        says: That leaves Gold out of the denominator.

ask:
  - {step: p_G, prompt: "Find the probability that an employee with $x = {x}$ chooses Gold."}
  - step: p_B
    prompt: >-
      Another employee is {k} times as likely to choose Gold as to choose Silver. Find the probability that
      this employee chooses Bronze.

lesson: Any two categories are compared by the difference of their linear predictors.
