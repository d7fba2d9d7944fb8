format: 1
title: Week 4
course: STAT 420
instructions: Show your working.
answers: free
paper: a4
problems:
  - {id: problem.yaml, points: 10}
  - mle-pareto-shape
  - {from: supervised-or-not, count: 1}
