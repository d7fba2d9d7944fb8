title: Midterm 1
course: STAT 420
date: 14 October
time: 75 minutes
cover: true
formula_sheet: true
tables: [t, F]
shuffle: true
sections:
  - title: Part A
    instructions: Choose **one** letter.
    problems: [linear-model-assumptions]
  - title: Part B
    problems:
      - {id: lm-summary, parts: [a, c, f], points: [1, 2, 4], space: 5cm}
      - {id: slope-test-output, given: {n: 30}}
      - {one_of: [hat-matrix, leverage-plot], points: 6}
