format: 1
id: qq-plot-shape
title: Reading a normal QQ plot
skills: [diag.qq-plot]
difficulty: 2

given:
  shape: {one_of: [normal, right, left, heavy, light], unstated: true}
  axes:
    one_of:
      - {across: Normal quantile, up: Ordered residual}
      - {across: Ordered residual, up: Normal quantile}
  n: {from: 60, to: 90, by: 5, is: count}
  # One draw from each slice of probability keeps chance from faking a shape.
  u: {formula: "((1:n) - runif(n, 0.35, 0.65)) / n"}
  draws:
    formula: >-
      if(shape = "right", exp(0.65 * qnorm(u)),
         shape = "left", -exp(-0.65 * qnorm(u)),
         shape = "heavy", sinh(qnorm(u)),
         shape = "light", u,
         qnorm(u))
  scale: {from: 4, to: 20}
  residual: {formula: "sort(scale * ((draws - mean(draws)) / sd(draws) + rnorm(n, 0, 0.04)))", round: 2}
  z: {formula: "qnorm(((1:n) - 0.5) / n)", round: 3}
  slope: {formula: "(quantile(residual, 0.75) - quantile(residual, 0.25)) / (2 * qnorm(0.75))"}
  z_ends: [-2.6, 2.6]
  ends: {formula: "(quantile(residual, 0.75) + quantile(residual, 0.25)) / 2 + slope * z_ends", round: 2}
  x: {formula: 'if(across = "Normal quantile", z, residual)'}
  y: {formula: 'if(across = "Normal quantile", residual, z)'}
  x_line: {formula: 'if(across = "Normal quantile", z_ends, ends)'}
  y_line: {formula: 'if(across = "Normal quantile", ends, z_ends)'}

text: |
  This is a normal QQ plot of the {n} residuals from a regression for claim size. The line passes through
  the lower and upper quartiles.

  {plot}

exhibits:
  plot:
    plot:
      - line: [x_line, y_line]
      - points: [x, y]
    x: "{across}"
    y: "{up}"

steps:
  finding:
    why: >-
      First see which axis holds the residuals. Then, at each end, ask whether the residuals are further
      from zero than the line expects (a long tail) or nearer to it (a short tail).
    choose:
      normal:
        text: They are close to normally distributed.
        when: shape = "normal"
        says: Normal residuals would follow the line at both ends.
      right:
        text: They are skewed, with a long right tail.
        when: shape = "right"
        says: Right skew makes one bend, with the largest residuals too large and the lowest too near zero.
      left:
        text: They are skewed, with a long left tail.
        when: shape = "left"
        says: Left skew makes one bend, with the lowest residuals too low and the largest too near zero.
      heavy:
        text: Both tails are heavier than a normal's.
        when: shape = "heavy"
        says: Heavy tails make an S, with the residuals at both ends further from zero than the line.
      light:
        text: Both tails are lighter than a normal's.
        when: shape = "light"
        says: Light tails make an S, with the residuals at both ends nearer to zero than the line.

ask:
  - {step: finding, prompt: Which description of the residuals does the plot best support?}

lesson: One bend means skew and an S means tail weight. Swapping the axes mirrors both, so read the labels.
