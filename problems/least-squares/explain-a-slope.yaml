format: 2
id: explain-a-slope
title: Saying what a slope means
skills: [ols.read-output, coursework/written-answers]
difficulty: 2

setup:
  rows: {from: 40, to: 70}
  age: {from: 1, to: 15, size: rows}
  price: {from: 12, to: 60, size: rows}
  per_year: {from: 25, to: 70}
  cost: {formula: "1900 - per_year * age + 22 * price + rnorm(rows, 0, 220)", round: 0}

given:
  fit: {model: cost ~ age + price, data: repairs}
  estimates: {formula: 'printed(fit, "coef")'}
  b: {formula: "estimates[2]"}
  k: {from: 3, to: 8, is: positive}

require:
  - test: b != 0
    says: A slope of 0 leaves no change to describe.
prefer:
  - b < -15

text: |
  An insurer regresses the `cost` of a repair, in dollars, on the car's `age`, in years, and its `price` when
  new, in thousands of dollars. The data are last year's claims.

  {summary}

exhibits:
  summary: {printout: fit, only: [call, coefficients]}

steps:
  gap:
    formula: k * b
    written: numbers
    why: The cars' prices cancel, which leaves {k} times the coefficient of `age`.
    mistakes:
      - formula: -k * b
        says: That is the newer car's predicted cost less the older car's.
      - formula: estimates[1] + k * b
        says: The intercept is in both predictions, so it cancels.
  size: {formula: abs(b), hidden: true}
  way: {formula: 'if(b < 0, "lower", "higher")', hidden: true}
  meaning:
    why: A slope compares the mean responses of two groups that differ in that predictor and in no other.
    model_answer: >-
      Among cars with the same price when new, the mean cost of a repair is estimated to be ${size} {way} for
      each further year of age. This is an association in last year's claims, and does not show that age itself
      changes the cost.
    rubric:
      - Gives the size and the direction, with units, as ${size} {way} for each year.
      - Speaks of the mean or predicted cost, and not of every repair.
      - Holds the price when new fixed.

ask:
  - step: gap
    prompt: >-
      Two cars had the same price when new, and one is {k} years older. Find the older car's predicted repair
      cost less the newer car's.
    hints: Write out both predictions. Which terms are the same?
  - step: meaning
    prompt: In one or two sentences, tell a claims manager what the coefficient of `age` means.

lesson: To interpret a slope, give its size in units, say that it is about the mean, and say what is held fixed.
