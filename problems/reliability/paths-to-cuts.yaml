format: 2
id: paths-to-cuts
title: A system known by its minimal path sets
skills: [reliability.path-cut-sets, reliability.system]
difficulty: 4

setup:
  role: {formula: "sample(1:5)"}
  a: {formula: "role[1]"}
  b: {formula: "role[2]"}
  c: {formula: "role[3]"}
  d: {formula: "role[4]"}
  f: {formula: "role[5]"}

given:
  A: {formula: "sort([a, b])", is: count}
  B: {formula: "sort([a, c])", is: count}
  C: {formula: "sort([c, d, f])", is: count}
  component: {value: [1, 2, 3, 4, 5], settable: false}
  p: {from: 0.55, to: 0.9, by: 0.05, size: 5, distinct: true, is: probability}

require:
  - test: len(p) = 5
    says: Each of the five components needs a probability.
  - test: len(A) = 2 and len(B) = 2 and len(C) = 3
    says: The first two path sets have two components each, and the third has three.
  - test: all(isin(component, join(A, B, C))) and all(isin(join(A, B, C), component))
    says: The path sets must use each of components 1 to 5, and no other.
  - test: >-
      A[1] != A[2] and B[1] != B[2] and len(unique(C)) = 3 and sum(isin(A, B)) = 1 and not(any(isin(A, B) and
      isin(A, C)))
    says: >-
      The first two path sets must share exactly one component, which is not in the third, and no set may
      repeat a component.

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
  pairs: {formula: "unique(join(A, B))", hidden: true}
  shared: {formula: "only(A[isin(A, B)])", hidden: true}
  bridge: {formula: "only(pairs[isin(pairs, C)])", hidden: true}
  spare: {formula: "only(pairs[pairs != shared and pairs != bridge])", hidden: true}
  p_shared: {formula: "p[shared]", hidden: true}
  p_bridge: {formula: "p[bridge]", hidden: true}
  p_spare: {formula: "p[spare]", hidden: true}
  p_third: {formula: "p[C]", hidden: true}
  lower: {formula: "join([min(shared, j) for j in C], min(spare, bridge))", hidden: true}
  upper: {formula: "join([max(shared, j) for j in C], max(spare, bridge))", hidden: true}
  partners:
    formula: >-
      component[[j > 1 and any(isin([1, j], A)) and any(isin([1, j], B)) and any(isin([1, j], C))
                 for j in component]]
    hidden: true
  cuts:
    why: A cut set must contain a component from every path set, and it is minimal if it has none to spare.
    tell:
      - >-
        Component {shared} breaks the first two path sets, so it makes a cut with any one member of the third.
        A cut without component {shared} needs both {spare} and {bridge} to break the first two, and {bridge}
        breaks the third as well.
      - >-
        So the minimal cut sets are the four pairs ({lower[1]}, {upper[1]}), ({lower[2]}, {upper[2]}),
        ({lower[3]}, {upper[3]}) and ({lower[4]}, {upper[4]}).
      - when: len(partners) = 1
        text: Only (1, {partners[1]}) is among the options. Each other pair offered misses a path set.
      - when: len(partners) = 2
        text: >-
          Of these, (1, {partners[1]}) and (1, {partners[2]}) are among the options. Each other pair offered
          misses a path set.
      - when: len(partners) = 3
        text: >-
          Of these, (1, {partners[1]}), (1, {partners[2]}) and (1, {partners[3]}) are among the options. The
          other pair offered misses a path set.
      - when: any(A <= 3) and any(B <= 3) and any(C <= 3)
        text: Components 1, 2 and 3 form a cut set, but not a minimal one, since two of them are enough.
      - when: not(any(A <= 3) and any(B <= 3) and any(C <= 3))
        text: Components 1, 2 and 3 also miss a path set, so they are not a cut set at all.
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
    formula: 1 - (1 - p_spare) * (1 - p_bridge)
    written: numbers
    why: >-
      The path sets overlap, so condition on component {shared}. If it works, the system needs only one of
      components {spare} and {bridge}, and has reliability $r_1$.
    mistakes:
      - formula: p_spare * p_bridge
        says: With component {shared} working, either {spare} or {bridge} completes a path set. Both are not needed.
  r_0:
    is: probability
    formula: prod(p_third)
    written: numbers
    why: >-
      If it fails, only the third path set is left. The reliability $r_0$ is then the chance that {C:and} all
      work.
    mistakes:
      - formula: "0"
        says: The system can work without component {shared}, through the third path set.
  r:
    is: probability
    formula: p_shared * r_1 + (1 - p_shared) * r_0
    written: numbers
    why: Weight the two cases by the chances that component {shared} works and fails.
    mistakes:
      - formula: 1 - (1 - prod(p[A])) * (1 - prod(p[B])) * (1 - r_0)
        says: That treats the path sets as independent. They share components, so it is only an upper bound.
      - formula: prod(p[A]) + prod(p[B]) + r_0
        says: Adding the path sets' chances counts again the cases in which more than one works.
        feedback_only: true

ask:
  - step: cuts
    prompt: Which of these are minimal cut sets?
    ordered: true
    hints: >-
      The system fails only when every path set has a failed component. Test each set against all three, and
      then see whether a smaller set would do.
  - step: r
    prompt: Find the probability that the system works.
    hints: >-
      The path sets share components, so they are not independent. What is left of the system if a shared
      component works, and if it fails?

lesson: A cut set meets every path set. When path sets overlap, condition on a component that they share.
