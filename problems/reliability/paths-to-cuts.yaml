format: 1
id: paths-to-cuts
title: A system known by its minimal path sets
skills: [reliability.path-cut-sets, reliability.system]
difficulty: 4

given:
  role: {formula: "sample(1:5)"}
  a: {formula: "role[1]", unstated: true}
  b: {formula: "role[2]", unstated: true}
  c: {formula: "role[3]", unstated: true}
  d: {formula: "role[4]", unstated: true}
  f: {formula: "role[5]", unstated: true}
  A: {formula: "sort([a, b])"}
  B: {formula: "sort([a, c])"}
  C: {formula: "sort([c, d, f])"}
  component: [1, 2, 3, 4, 5]
  p: {from: 0.55, to: 0.9, by: 0.05, size: 5, distinct: true, is: probability}

require:
  - all(sort([a, b, c, d, f]) = component)
  - all(A = sort([a, b])) and all(B = sort([a, c])) and all(C = sort([c, d, f]))

text: |
  A system of five components has exactly three minimal path sets:

  - components {A[1]} and {A[2]}
  - components {B[1]} and {B[2]}
  - components {C[1]}, {C[2]} and {C[3]}

  The components work independently, with these probabilities:

  {chances}

exhibits:
  chances:
    table: {Component: component, Probability: p}
    across: true

steps:
  cuts:
    why: >-
      A cut set must break every path set. With component {a} it needs just one of {C[1]}, {C[2]} and
      {C[3]}. Without component {a} it needs {b} and {c}, which break the third path set too. So there are
      four minimal cut sets, all pairs.
    select:
      one-two:
        text: Components 1 and 2
        when: any(isin([1, 2], A)) and any(isin([1, 2], B)) and any(isin([1, 2], C))
        says: One path set contains neither 1 nor 2, so the system can work without both.
      one-three:
        text: Components 1 and 3
        when: any(isin([1, 3], A)) and any(isin([1, 3], B)) and any(isin([1, 3], C))
        says: One path set contains neither 1 nor 3, so the system can work without both.
      one-four:
        text: Components 1 and 4
        when: any(isin([1, 4], A)) and any(isin([1, 4], B)) and any(isin([1, 4], C))
        says: One path set contains neither 1 nor 4, so the system can work without both.
      one-five:
        text: Components 1 and 5
        when: any(isin([1, 5], A)) and any(isin([1, 5], B)) and any(isin([1, 5], C))
        says: One path set contains neither 1 nor 5, so the system can work without both.
      triple:
        text: Components 1, 2 and 3
        says: Any three components that cut this system contain a pair that already does.
  r_1:
    is: probability
    formula: 1 - (1 - p[b]) * (1 - p[c])
    why: >-
      The path sets overlap, so condition on component $a = {a}$. If it works, the system needs only
      component $b = {b}$ or component $c = {c}$.
    mistakes:
      - formula: p[b] * p[c]
        says: With component {a} working, either {b} or {c} completes a path set. Both are not needed.
  r_0:
    is: probability
    formula: p[c] * p[d] * p[f]
    why: If it fails, only the third path set is left, which needs $c = {c}$, $d = {d}$ and $f = {f}$.
    mistakes:
      - formula: "0"
        says: The system can work without component {a}, through the third path set.
  r:
    is: probability
    formula: p[a] * r_1 + (1 - p[a]) * r_0
    why: Weight the two cases by their chances.
    mistakes:
      - formula: 1 - (1 - p[a] * p[b]) * (1 - p[a] * p[c]) * (1 - r_0)
        says: That treats the path sets as independent. They share components, so it is only an upper bound.

ask:
  - {step: cuts, prompt: "Which of these are minimal cut sets?", ordered: true}
  - {step: r, prompt: Find the probability that the system works.}

lesson: A cut set meets every path set. When path sets overlap, condition on a component that they share.
