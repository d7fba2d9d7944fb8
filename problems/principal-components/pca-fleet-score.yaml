format: 1
id: pca-fleet-score
title: A fleet's principal component score
skills: [pca.scores]
difficulty: 2

given:
  measure: [Mileage, Night trips, Experience, Vehicle age]
  pull: {formula: "runif(4, 0.45, 0.9) * [1, 1, -1, 1]"}
  R: {formula: "(cbind(pull) @ cbind(pull)') * (1 - identity(4)) + identity(4)"}
  phi1: {formula: "eigenvectors(R)'[1]", round: 3, symbol: phi, is: correlation}
  phi2: {formula: "eigenvectors(R)'[2]", round: 3, is: correlation}
  x_bar: {formula: "[30, 24, 14, 8] + resample(-2:2, 4)", is: nonnegative}
  s: {formula: "[8, 6, 4, 2] + resample([0, 1], 4)", is: positive}
  away: {formula: "sample([-1.8, -1.2, -0.6, 0.4, 0.8, 1.4, 1.6, 2.2], 4)"}
  x: {formula: x_bar + s * away, round: 1, is: nonnegative}

prefer:
  - abs(score) > 0.5

text: |
  An insurer standardises four measures of its commercial fleets, and then finds their principal
  components. The table gives the portfolio's figures, two loading vectors and one fleet's values.

  {figures}

exhibits:
  figures:
    table: {Measure: measure, Mean: x_bar, Std. dev.: s, PC1: phi1, PC2: phi2, This fleet: x}

steps:
  u:
    formula: (x - x_bar) / s
    rows: measure
    why: The loadings belong to the standardised measures, so put the fleet on that scale first.
    mistakes:
      - formula: x - x_bar
        says: The measures were scaled as well as centred. Divide each by its standard deviation.
      - formula: x / s
        says: Subtract the means first. An average fleet must score 0.
      - formula: (x - x_bar) / s^2
        says: Standardising divides by the standard deviation, not by the variance.
  score:
    sheet: A component score, from the loadings and the standardised values $u$
    symbol: z_1
    formula: sum(phi1 * u)
    why: A score is the fleet's position along the loading vector, so weight each value by its PC1 loading.
    mistakes:
      - formula: sum(phi1^2 * u)
        says: The squared loadings add to 1, but the weights are the loadings themselves, signs included.

ask:
  - {step: score, prompt: Find this fleet's score on the first principal component.}

lesson: Prepare a new observation exactly as the data were prepared, and then weight it by the loadings.
