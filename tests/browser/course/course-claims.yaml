format: 1
id: course-claims
title: Claims <img src=x onerror="document.title='ran'">
skills: [glm.predict]
given:
  cost: {file: claims.csv, column: cost}
  k: {from: 3, to: 9}
text: |
  The costs are {cost}, and the loading is {k}. <script>document.title='ran'</script>
steps:
  total:
    formula: sum(cost)*k + 0.137
    why: Total the costs in the secret way.
  scaled:
    formula: total/7
    why: Divide <b onclick="document.title='ran'">by seven</b>.
    mistakes:
      - {formula: total*7, says: Divide <i>and</i> do not multiply.}
ask:
  - {step: total, prompt: Find the total.}
  - {step: scaled, prompt: Find the scaled total.}
