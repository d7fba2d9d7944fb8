format: 1
id: pca-missing-loadings
title: A score from an incomplete loading table
skills: [pca.scores, pca.loadings]
difficulty: 4

given:
  line: [Motor, Property, Liability]
  component: [PC1, PC2]
  # Four whole numbers whose squares add to 125 give a rotation that is exact to three decimals.
  whole: {one_of: [[8, 6, 4, 3], [9, 6, 2, 2], [7, 6, 6, 2], [10, 4, 3, 0]]}
  q: {formula: "sample(whole) * resample([-1, 1], 4)"}
  first:
    formula: >-
      [q[1]^2 + q[2]^2 - q[3]^2 - q[4]^2, 2*(q[2]*q[3] + q[1]*q[4]), 2*(q[2]*q[4] - q[1]*q[3])] / 125
  second:
    formula: >-
      [2*(q[2]*q[3] - q[1]*q[4]), q[1]^2 - q[2]^2 + q[3]^2 - q[4]^2, 2*(q[3]*q[4] + q[1]*q[2])] / 125
  PC1: {formula: "first * if(first[3] < 0, -1, 1)", round: 3, is: correlation}
  PC2: {formula: second, round: 3, is: correlation}
  x_bar: {from: 58, to: 76, size: 3, is: nonnegative}
  x: {formula: "x_bar + sample([-12, -9, -7, -5, 4, 6, 8, 11], 3)", is: nonnegative}
  phi_11: {formula: "PC1[1]", round: 3, unstated: true, is: correlation}
  phi_21: {formula: "PC1[2]", round: 3, unstated: true, is: correlation}
  phi_12: {formula: "PC2[1]", round: 3, unstated: true, is: correlation}
  phi_32: {formula: "PC2[3]", round: 3, unstated: true, is: correlation}

prefer:
  - PC1[3] > 0.25 and abs(PC1[2]) > 0.25 and abs(PC2[2]) > 0.25
  - abs(score) > 2

text: |
  Principal components are found for the loss ratios, in points, of three lines of business across an
  insurer's branches. The variables are centred but not scaled. Two loadings are missing from the table.

  {figures}

  The missing loading of Liability on PC1 is positive.

exhibits:
  figures:
    table: {Line: line, PC1: PC1, PC2: PC2, Mean: x_bar, North branch: x}
    hide: [[3, 2], [2, 3]]

steps:
  phi_31:
    formula: sqrt(1 - phi_11^2 - phi_21^2)
    why: >-
      Write $phi_(j m)$ for the loading of line $j$ on component $m$. A loading vector has length 1, and
      the question settles the sign of the root.
    mistakes:
      - formula: 1 - phi_11^2 - phi_21^2
        says: That uses the square of the missing PC1 loading. Take its root.
  phi_22:
    formula: -(phi_11 * phi_12 + phi_31 * phi_32) / phi_21
    why: >-
      Length alone would leave this sign open. The two vectors are orthogonal, so the products of their
      entries add to 0, and that settles both size and sign.
    mistakes:
      - formula: -phi_22
        says: With that sign for Property on PC2, the two loading vectors are not orthogonal.
  c:
    formula: x - x_bar
    rows: line
    why: Scores are measured from the centre of the data.
    mistakes:
      - formula: x
        says: Centre the loss ratios first. An average branch must score 0.
  score:
    symbol: z_2
    formula: phi_12 * c[1] + phi_22 * c[2] + phi_32 * c[3]
    why: Weight the centred values by the second loading vector.
    mistakes:
      - formula: phi_11 * c[1] + phi_21 * c[2] + phi_31 * c[3]
        says: That is the score on the first component.

ask:
  - {step: phi_22, prompt: Find the loading of Property on PC2.}
  - {step: score, prompt: Find the North branch's score on the second principal component.}

lesson: Unit length fixes the size of a missing loading, and orthogonality fixes its sign.
