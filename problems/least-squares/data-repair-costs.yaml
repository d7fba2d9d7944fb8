format: 2
id: data-repair-costs
title: Fitting a linear model to a file of repairs
skills: [ols.read-output, coursework/data-files]
difficulty: 2

setup:
  rows: {from: 180, to: 260}
  per_year: {from: 25, to: 70}
  per_thousand: {from: 12, to: 30}

given:
  age: {from: 1, to: 15, size: rows}
  price: {formula: "52 - 1.6 * age + runif(rows, -14, 14)", round: 1}
  cost: {formula: "2100 - per_year * age + per_thousand * price + rnorm(rows, 0, 260)", round: 0, is: positive}
  age_new: {from: 2, to: 5, is: nonnegative}
  price_new: {from: 36, to: 42, is: positive}
  fit: {model: cost ~ age + price}
  alone: {model: cost ~ age}

text: |
  An insurer records the `cost` of each repair in dollars, the car's `age` in years, and its `price` when new in
  thousands of dollars.

  {repairs}

  Use software to regress `cost` on `age` and `price` by least squares, with an intercept.

exhibits:
  repairs: {data: {age: age, price: price, cost: cost}}

steps:
  b:
    formula: field(fit, "coef")
    why: In R, read the file into `repairs` with `read.csv`, and run `fit <- lm(cost ~ age + price, repairs)`.
    tell: The intercept is $b_0 = {b[1]}$, and the slopes are $b_1 = {b[2]}$ for `age` and $b_2 = {b[3]}$ for `price`.
  slope:
    formula: b[2]
    why: Each estimate is in the first column of `summary(fit)`.
    tell: The row for `age` has {slope}.
    mistakes:
      - formula: field(alone, "coef")[2]
        says: That is the slope with `age` alone. Put `price` in the model too.
      - formula: b[3]
        says: That is the coefficient of `price`.
  s:
    formula: field(fit, "sigma")
    is: positive
    why: The residual standard error is the root of the residual sum of squares over its degrees of freedom.
    tell: Near its foot, `summary(fit)` gives {s}.
    mistakes:
      - formula: s^2
        says: That is the estimate of the error variance. Take its root.
  predicted:
    formula: b[1] + b[2] * age_new + b[3] * price_new
    written: numbers
    why: Put the car's age and price into the fitted equation, as `predict` does.
    mistakes:
      - formula: b[2] * age_new + b[3] * price_new
        says: That leaves out the intercept.
  size: {formula: abs(slope), hidden: true}
  way: {formula: 'if(slope < 0, "lower", "higher")', hidden: true}
  slope_alone: {formula: 'field(alone, "coef")[2]', hidden: true}
  r: {formula: "cor(age, price)", hidden: true}
  comparison:
    why: Ask what each of the two slopes holds fixed, and how the two predictors are related.
    model_answer: >-
      Alone, `age` has a slope of {slope_alone:.1}. With `price` in the model, mean cost is ${size:.2} {way} for
      each year, among cars of the same price. In these data the older cars were cheaper when new (the correlation
      is {r:.2}), and cheaper cars cost less to repair. So `age` alone also takes on part of the effect of `price`.
    rubric:
      - Reports a slope of about {slope_alone:.1} for `age` alone.
      - Says that the slope in the larger model holds `price` fixed.
      - Puts the difference down to the correlation of `age` with `price`, which also affects cost.

prefer:
  - slope < -10 and b[3] > 8

ask:
  - {step: slope, prompt: Find the coefficient of `age`.}
  - {step: s, prompt: Find the residual standard error.}
  - step: predicted
    prompt: Predict the repair cost for a car that is {age_new} years old and cost {price_new} thousand dollars when new.
  - step: comparison
    prompt: >-
      Regress `cost` on `age` alone, and report the slope. Why does it differ from the coefficient of `age` in the
      model that has `price` too?

lesson: A coefficient depends on which other predictors are in the model.
