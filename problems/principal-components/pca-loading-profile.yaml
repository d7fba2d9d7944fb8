format: 2
id: pca-loading-profile
title: What a territory's scores say about it
skills: [pca.interpret]
difficulty: 3

setup:
  # The correlations within a line, and within a kind of measure. The larger decides what PC2 contrasts.
  links: {formula: "sample([0.55, 0.3])"}
  a: {formula: "links[1] + runif(2, -0.03, 0.03)"}
  b: {formula: "links[2] + runif(2, -0.03, 0.03)"}
  c: {formula: "runif(2, 0.12, 0.18)"}
  R: {formula: "[[1, a[1], b[1], c[1]], [a[1], 1, c[2], b[2]], [b[1], c[2], 1, a[2]], [c[1], b[2], a[2], 1]]"}

given:
  measure: {value: [auto_freq, auto_sev, home_freq, home_sev], settable: false}
  rotation: {formula: "eigenvectors(R) * resample([-1, 1], 4)", round: 3, is: correlation}
  m: {formula: "resample([1, 2, 2, 3, 3], 1)", is: count}
  phi: {formula: "rotation'[m]", round: 3, is: correlation}
  z: {formula: "runif(1, 1.6, 2.4) * if(m = 1, -sign(phi[1]), resample([-1, 1], 1))", round: 1}

draw_order: [measure, links, a, b, c, rotation, m, z]

require:
  - test: 1 <= m <= 4
    says: There are four components.
  - test: len(rotation) = 4 and len(rotation[1]) = 4
    says: The loadings need four rows and four columns.
  - test: max(abs(rotation' @ rotation - identity(4))) < 0.03
    says: The columns of loadings must have length 1 and be orthogonal.
  - test: all(x != 0) and (all(x < 0) or (sum(x > 0) = 2 and x[1] * x[4] < 0))
    says: None of the five descriptions fits that score on that component.

text: |
  For each of its territories, an insurer records claim frequency and claim severity in auto and in home
  insurance. R gives these principal component loadings:

  {loadings}

  One territory scores {z} on PC{m}, and almost exactly 0 on each of the other three components.

exhibits:
  loadings:
    verbatim: |
      > round(prcomp(territories, scale. = TRUE)$rotation, 3)
                   PC1    PC2    PC3    PC4
      auto_freq{rotation[1]:7.3}
      auto_sev {rotation[2]:7.3}
      home_freq{rotation[3]:7.3}
      home_sev {rotation[4]:7.3}

steps:
  x:
    formula: z * phi
    rows: measure
    why: >-
      A territory's standardised value $x$ of a measure is the sum, over the components, of score times
      loading. Only PC{m} contributes here, so multiply its score $z$ by each loading $phi$ in its column.
    guide: true
  profile:
    why: A positive standardised value is above average, and a negative one is below.
    tell:
      - when: all(x < 0)
        text: All four are negative, so both frequencies and both severities are below average.
      - when: x[1] > 0 and x[2] > 0
        text: So this territory is above average on both auto measures, and below on both home measures.
      - when: x[3] > 0 and x[4] > 0
        text: So this territory is above average on both home measures, and below on both auto measures.
      - when: x[1] > 0 and x[3] > 0
        text: So this territory is above average on both frequencies, and below on both severities.
      - when: x[2] > 0 and x[4] > 0
        text: So this territory is above average on both severities, and below on both frequencies.
    choose:
      auto:
        text: Both auto measures are above average, and both home measures below.
        when: x[1] > 0 and x[2] > 0 and x[3] < 0 and x[4] < 0
        says: That needs the auto loadings to share the score's sign, and the home loadings to oppose it.
      home:
        text: Both home measures are above average, and both auto measures below.
        when: x[1] < 0 and x[2] < 0 and x[3] > 0 and x[4] > 0
        says: That needs the home loadings to share the score's sign, and the auto loadings to oppose it.
      frequency:
        text: Both frequencies are above average, and both severities below.
        when: x[1] > 0 and x[2] < 0 and x[3] > 0 and x[4] < 0
        says: That needs the frequency loadings to share the score's sign, and the severity ones to oppose it.
      severity:
        text: Both severities are above average, and both frequencies below.
        when: x[1] < 0 and x[2] > 0 and x[3] < 0 and x[4] > 0
        says: That needs the severity loadings to share the score's sign, and the frequency ones to oppose it.
      low:
        text: Both frequencies are below average, and so are both severities.
        when: all(x < 0)
        says: That needs all four loadings to have the opposite sign to the score.

ask:
  - step: profile
    prompt: Which description fits this territory?
    hints: >-
      Scores and loadings together rebuild a territory's standardised measures. Which column of loadings
      matters here?

lesson: Neither a score's sign nor a loading's means anything alone. Read their product.
