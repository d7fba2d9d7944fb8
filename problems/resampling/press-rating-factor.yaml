format: 2
id: press-rating-factor
title: Whether a rating factor earns its place
skills: [cv.loocv-press]
difficulty: 5

setup:
  letters: [A, B, C, D, E, F, G, H]

given:
  territory: {formula: "letters[1:len(n)]"}
  n: {from: 3, to: 7, size: 3, distinct: true, is: count}
  m: {from: 20, to: 32, size: 3, distinct: true, symbol: bar(y), is: positive}
  v: {from: 8, to: 30, by: 2, size: 3, symbol: s^2, is: positive}

require:
  - {test: 2 <= len(n) <= 8, says: Give from two to eight territories.}
  - test: all(n >= 2)
    says: Each territory needs two claims, so that one is left when the other is held out.
  - {test: len(n) = len(m) = len(v), says: "Give each territory a count, a mean and a variance."}

text: |
  Claim sizes in some territories are summarised below. Each sample variance $s^2$ has divisor $n - 1$.

  {summary}

  Two models are fitted by least squares. Model 0 has only an intercept. Model 1 adds territory as a
  categorical predictor. PRESS is the sum of the squared leave-one-out prediction errors.

exhibits:
  summary:
    table: {Territory: territory, Claims $n$: n, Mean $bar(y)$: m, Variance $s^2$: v}

steps:
  W:
    formula: (n - 1) * v
    rows: territory
    why: >-
      Model 1 predicts each claim by its territory's mean. So a territory's sum of squared residuals, $W$,
      follows from its sample variance.
  PRESS_1:
    is: positive
    formula: sum(W / (1 - 1 / n)^2)
    why: >-
      A leave-one-out error is the residual divided by $1 - h$, where the leverage $h$ is the claim's weight
      in its own prediction. In a mean of $n$ claims that weight is $1/n$. PRESS squares the errors, so each
      territory's $W$ is divided by $(1 - 1/n)^2$.
    mistakes:
      - formula: sum(W)
        says: That is the residual sum of squares. Each residual must be divided by one minus its leverage.
      - formula: sum(W / (1 - 1 / n))
        says: Square $1 - h$ along with the residual.
      - formula: sum(W) / (1 - len(n) / sum(n))^2
        says: That gives every claim the average leverage. Each territory has its own, $1/n$.
        feedback_only: true
  N: {formula: sum(n), hidden: true}
  grand:
    symbol: hat(mu)
    formula: sum(n * m) / N
    written: numbers
    why: Model 0 pools all {N} claims, and predicts each one by their overall mean, $hat(mu)$.
  TSS:
    formula: sum(W) + sum(n * (m - grand)^2)
    why: >-
      Model 0's sum of squared residuals is the total sum of squares. It adds the variation between the
      territories to that within them: the squared distance of each territory's mean from the overall mean
      counts once for every claim in that territory.
    mistakes:
      - formula: sum(W) + sum((m - grand)^2)
        says: The squared distance of a territory's mean from the overall mean counts once for each of its claims.
      - formula: sum(W)
        says: That leaves out the variation between the territories' means, which model 0 does not explain.
        feedback_only: true
  PRESS_0:
    is: positive
    formula: TSS / (1 - 1 / N)^2
    written: numbers
    why: >-
      In model 0, every claim has leverage 1/{N}, its weight in the overall mean, so one divisor serves for
      the whole sum.
    mistakes:
      - formula: TSS
        says: Model 0 is cross-validated too. Leaving a claim out moves the overall mean away from it.
  ratio:
    is: positive
    formula: PRESS_1 / PRESS_0
    why: The model with the smaller PRESS is the better at predicting claims that it has not seen.
    tell:
      - The ratio is {PRESS_1}/{PRESS_0} = {ratio}.
      - {when: ratio < 1, text: "That is below 1, so territory improves the predictions."}
      - {when: ratio >= 1, text: "That is not below 1, so territory does not improve the predictions."}

ask:
  - step: PRESS_1
    prompt: Find PRESS for model 1.
    hints: Model 1 fits each territory's mean. How much weight has one claim in the mean that predicts it?
  - step: ratio
    prompt: Find the ratio of model 1's PRESS to model 0's.
    hints: >-
      Model 0 fits one mean to all the claims. Its residuals hold the variation both within and between
      territories.

lesson: >-
  PRESS inflates residuals most in small classes, so a factor earns its place only if it lowers the residuals
  by enough to make up for that.
