format: 1
id: pca-two-variables
title: The first component of two expense ratios
skills: [pca.variance-explained]
difficulty: 4

given:
  s1: {from: 3, to: 6, by: 0.5, is: positive}
  s2: {from: s1 + 0.5, to: s1 + 2.5, by: 0.5, is: positive}
  r: {one_of: [-0.65, -0.6, -0.5, -0.4, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.7], is: correlation}
  direction: {formula: "eigenvectors([[s1^2, r*s1*s2], [r*s1*s2, s2^2]])'[1]"}
  phi1: {formula: "direction[1]", round: 4, is: correlation}
  phi2: {formula: "direction[2]", round: 4, is: correlation}

text: |
  Across a group's agencies, the commission ratio $X_1$ has standard deviation {s1} and the overhead ratio
  $X_2$ has standard deviation {s2}. Their correlation is {r}.

  The two variables are centred but not scaled. The first principal component has loading {phi1} on $X_1$
  and {phi2} on $X_2$.

steps:
  s12:
    formula: r * s1 * s2
    why: A component is a weighted sum, so its variance will need the covariance of the two ratios.
    mistakes:
      - formula: r
        says: The variables are not scaled, so their covariance is not their correlation.
  V1:
    sheet: The variance of a component of two variables, whose covariance is $s_12$
    is: positive
    formula: phi1^2 * s1^2 + phi2^2 * s2^2 + 2 * phi1 * phi2 * s12
    why: The first component is $phi_1 X_1 + phi_2 X_2$. Use the rule for the variance of a sum.
    mistakes:
      - formula: phi1^2 * s1^2 + phi2^2 * s2^2
        says: The ratios are correlated, so the variance of their weighted sum has a covariance term.
      - formula: phi1^2 * s1^2 + phi2^2 * s2^2 + phi1 * phi2 * s12
        says: The covariance enters the variance of a sum twice.
  total:
    is: positive
    formula: s1^2 + s2^2
    why: Components only rotate the axes, so together they hold the sum of the variables' variances.
  PVE:
    is: probability
    formula: V1 / total
    why: The first component explains its own share of that total.
    mistakes:
      - formula: (1 + abs(r)) / 2
        says: That would be the share if both variables had been standardised.

ask:
  - {step: V1, prompt: Find the variance of the first principal component.}
  - {step: PVE, prompt: Find the proportion of the total variance that the first component explains.}

lesson: A component's variance is that of a weighted sum, and the total is the sum of the original variances.
