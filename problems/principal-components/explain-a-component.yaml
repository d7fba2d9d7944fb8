format: 2
id: explain-a-component
title: Putting a component into words
skills: [pca.interpret, coursework/written-answers]
difficulty: 3

setup:
  # The correlations within a line, and within a kind of measure. The larger decides what PC2 contrasts.
  links: {formula: "sample([0.6, 0.3])"}
  a: {formula: "links[1] + runif(2, -0.04, 0.04)"}
  b: {formula: "links[2] + runif(2, -0.04, 0.04)"}
  c: {formula: "runif(2, 0.12, 0.18)"}
  R: {formula: "[[1, a[1], b[1], c[1]], [a[1], 1, c[2], b[2]], [b[1], c[2], 1, a[2]], [c[1], b[2], a[2], 1]]"}
  vectors: {formula: "eigenvectors(R)'"}

given:
  measure: {value: [Auto frequency, Auto severity, Home frequency, Home severity], settable: false}
  first: {formula: "abs(vectors[1])", round: 2, settable: false}
  second: {formula: "vectors[2] * resample([-1, 1], 1)", round: 2, settable: false}

text: |
  For each of its territories, an insurer records four measures of claims, and standardises them. These are the
  loadings of the first two principal components.

  {loadings}

exhibits:
  loadings: {table: {Measure: measure, PC1: first, PC2: second}}

steps:
  overall:
    why: Compare the loadings' signs, and then their sizes.
    model_answer: >-
      All four loadings are positive and of much the same size, so the first component is nearly an average of
      the standardised measures. It is an index of how bad a territory's claims are overall, and a high score
      means frequent and large claims in both lines.
    rubric:
      - Notes that the loadings share a sign and are of similar size.
      - Reads the component as the overall level of claims.
  high:
    formula: >-
      if(second[1] > 0 and second[2] > 0, "auto claims", second[3] > 0 and second[4] > 0, "home claims",
         second[1] > 0, "frequencies", "severities")
    hidden: true
  low:
    formula: >-
      if(second[1] < 0 and second[2] < 0, "auto claims", second[3] < 0 and second[4] < 0, "home claims",
         second[1] < 0, "frequencies", "severities")
    hidden: true
  contrast:
    why: Sort the measures by the sign of their loadings, and ask what those on each side have in common.
    model_answer: >-
      The second component contrasts {high} with {low}. A territory with a large positive score has {high} that
      are high relative to its {low}, whatever its overall level. Reversing every sign would give the same
      component, with each score negated, so the contrast would be unchanged.
    rubric:
      - Reads the component as a contrast between {high} and {low}.
      - Says that a positive score means {high} that are high relative to {low}.
      - Says that the overall sign is arbitrary, and that reversing it only negates the scores.

ask:
  - {step: overall, prompt: "What does the first component measure? Say how you can tell."}
  - step: contrast
    prompt: >-
      What does the second component measure, and what does a large positive score on it say about a territory?
      What would change if other software reversed the signs of all its loadings?

lesson: Loadings of one sign make an index, and loadings of both signs make a contrast.
