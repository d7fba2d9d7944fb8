format: 1
id: course-slope
title: A slope that needs algebra
skills: [glm.predict]
given:
  a: {from: 2, to: 9}
variables:
  t: {is: positive}
text: A curve is ${a} t^3 + ln(t)/17$.
steps:
  slope:
    formula: derivative(a*t^3 + ln(t)/17, t)
    why: Differentiate each term.
ask:
  - {step: slope, prompt: Find its slope.}
