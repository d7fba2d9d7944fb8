format: 2
id: marginal-model-plots
title: Two marginal model plots for a claim count model
skills: [elm.marginal-model-plot]
difficulty: 3

setup:
  age: {formula: "floor((0:80) / 9) + 1"}
  power: {formula: "mod(0:80, 9) + 1"}
  bend: {from: 0.04, to: 0.05, by: 0.005}
  age_bend: {formula: 'bend * ((truth = "age-up") - (truth = "age-down"))'}
  power_bend: {formula: 'bend * ((truth = "power-up") - (truth = "power-down"))'}
  # Where the model is right, a steep slope bends both curves, which is no fault.
  age_slope: {formula: "-if(age_bend = 0, runif(1, 0.22, 0.3), runif(1, 0.06, 0.1))"}
  power_slope: {formula: "if(power_bend = 0, runif(1, 0.22, 0.3), runif(1, 0.06, 0.1))"}
  base: {from: 150, to: 300, by: 10}
  claims:
    formula: >-
      rpois(81, base * exp(age_slope * (age - 5) + age_bend * (age - 5)^2
        + power_slope * (power - 5) + power_bend * (power - 5)^2))
  fit: {model: claims ~ age + power, family: poisson}
  fitted: {formula: 'field(fit, "fitted")'}

given:
  truth: {one_of: [none, age-up, age-down, power-up, power-down], read_from: by_age}
  level: {formula: "1:9", settable: false}
  age_data: {formula: "[mean(claims[age = k]) for k in level]"}
  age_model: {formula: "[mean(fitted[age = k]) for k in level]"}
  power_data: {formula: "[mean(claims[power = k]) for k in level]"}
  power_model: {formula: "[mean(fitted[power = k]) for k in level]"}

draw_order: [truth, bend, age_slope, power_slope, base, claims]

text: |
  A Poisson GLM with a log link describes the claim counts in 81 rating cells of equal exposure. Its linear
  predictor has an intercept and one linear term for each of two scores, `age` and `power`.

  In each marginal model plot, the points are the mean observed count at each score. The line joins the
  mean fitted counts.

  {by_age}

  {by_power}

exhibits:
  by_age:
    plot:
      - line: [level, age_model]
      - points: [level, age_data]
    x: age
    y: Mean count
  by_power:
    plot:
      - line: [level, power_model]
      - points: [level, power_data]
    x: power
    y: Mean count

steps:
  age_gap:
    formula: age_data - age_model
    why: >-
      Judge a plot by the gap between the points and the line. A curve alone is no fault, since a log link
      bends a correct fit too.
    tell:
      - when: truth = "age-up"
        text: In the `age` plot, the points are above the line at both ends and below it in the middle.
      - when: truth = "age-down"
        text: In the `age` plot, the points are below the line at both ends and above it in the middle.
      - when: truth != "age-up" and truth != "age-down"
        text: In the `age` plot, the points follow the line at both ends and in the middle.
    show: by_age
    mark:
      - highlight: [[1, 5, 9], "age_data[[1, 5, 9]]"]
  power_gap:
    formula: power_data - power_model
    why: Check the other score at the same three places.
    tell:
      - when: truth = "power-up"
        text: In the `power` plot, the points are above the line at both ends and below it in the middle.
      - when: truth = "power-down"
        text: In the `power` plot, the points are below the line at both ends and above it in the middle.
      - when: truth != "power-up" and truth != "power-down"
        text: In the `power` plot, the points follow the line at all three.
    show: by_power
    mark:
      - highlight: [[1, 5, 9], "power_data[[1, 5, 9]]"]
  remedy:
    why: A squared term is needed only where the data bend away from the model.
    tell:
      - when: truth = "none"
        text: They do so in neither plot, so add no squared term.
      - when: truth = "age-up" or truth = "age-down"
        text: So add the square of `age`.
      - when: truth = "power-up" or truth = "power-down"
        text: So add the square of `power`.
      - when: truth = "age-up" or truth = "power-up"
        text: It must raise both ends relative to the middle, which takes a positive coefficient.
      - when: truth = "age-down" or truth = "power-down"
        text: It must lower both ends relative to the middle, which takes a negative coefficient.
    choose:
      none:
        text: Add no squared term, since neither plot shows a need for one.
        when: truth = "none"
        says: That needs the points to follow the line in both plots, and in one they leave it.
      age-up:
        text: Add the square of `age`, and expect a positive coefficient.
        when: truth = "age-up"
        says: The `age` plot would have points above the line at both ends, and below it in the middle.
      age-down:
        text: Add the square of `age`, and expect a negative coefficient.
        when: truth = "age-down"
        says: The `age` plot would have points below the line at both ends, and above it in the middle.
      power-up:
        text: Add the square of `power`, and expect a positive coefficient.
        when: truth = "power-up"
        says: The `power` plot would have points above the line at both ends, and below it in the middle.
      power-down:
        text: Add the square of `power`, and expect a negative coefficient.
        when: truth = "power-down"
        says: The `power` plot would have points below the line at both ends, and above it in the middle.

ask:
  - step: remedy
    prompt: Which action do the plots best support?
    hints: >-
      Ignore whether the line curves. In each plot, compare the points with the line at the two ends and in
      the middle.

lesson: A marginal model plot shows a fault where the data and the model part, not where both of them curve.
