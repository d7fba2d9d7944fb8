format: 2
id: ensemble-error-curves
title: Test error against the number of trees
skills: [ensemble.boosting-concepts, ensemble.bagging-concepts]
difficulty: 3

setup:
  scale: {from: 2, to: 9}
  levels: {one_of: [{plateau: 17.5, dip: 11}, {plateau: 11.5, dip: 13.5}]}
  pace: {one_of: [0.0004, 0.00045, 0.0005]}
  # A forest's error is a floor plus a term in 1/B. Boosting fits signal, and then noise, geometrically.
  forest: {formula: scale * (plateau + 16 / B)}
  crawl: {formula: scale * (12 + 22 * (1 - pace)^(2 * B))}
  sprint: {formula: scale * (dip + (34 - dip) * (1 - fast / 5)^(2 * B) + 5.5 * (1 - 0.998^B)^2)}

given:
  # The letters of the forest, the slow boosting and the fast boosting, in that order.
  answer: {one_of: [ABC, ACB, BAC, BCA, CAB], read_from: curves}
  slow: {one_of: [0.001, 0.002], is: probability, settable: false}
  fast: {one_of: [0.2, 0.25, 0.3], is: probability, settable: false}
  B: {formula: "join([2, 5, 10, 20, 35], seq(50, 1000, 25))", is: count}
  E_A:
    formula: 'if(isin(answer, ["ABC", "ACB"]), forest, answer = "BAC" or answer = "CAB", crawl, sprint)'
    is: nonnegative
  E_B: {formula: 'if(isin(answer, ["BAC", "BCA"]), forest, answer = "ABC", crawl, sprint)', is: nonnegative}
  E_C: {formula: 'if(answer = "CAB", forest, answer = "ACB" or answer = "BCA", crawl, sprint)', is: nonnegative}

draw_order: [answer, slow, fast, scale, plateau, pace]

text: |
  Three ensembles of regression trees are fitted to the same claims: a random forest, boosting with shrinkage
  $lambda = {slow}$, and boosting with $lambda = {fast}$. The two boosted models use trees of the same depth.
  The plot shows each model's test error as trees are added.

  {curves}

exhibits:
  curves:
    plot:
      - {line: [B, E_A], name: A}
      - {line: [B, E_B], name: B}
      - {line: [B, E_C], name: C}
    x: Number of trees
    y: Test MSE

steps:
  level: {formula: 'if(isin(answer, ["ABC", "ACB"]), "A", answer = "CAB", "C", "B")', hidden: true}
  falling: {formula: 'if(answer = "ABC", "B", isin(answer, ["ACB", "BCA"]), "C", "A")', hidden: true}
  turning: {formula: 'if(answer = "BCA", "A", isin(answer, ["ACB", "CAB"]), "B", "C")', hidden: true}
  match:
    why: A forest averages its trees, while boosting keeps fitting the residuals, at a pace set by $lambda$.
    tell:
      - >-
        Curve {level} drops quickly and then stays level. More trees only steady an average, so this is the
        forest.
      - >-
        Curve {turning} reaches a minimum early and then climbs. That is overfitting, which boosting reaches
        soonest with the large steps of $lambda = {fast}$.
      - >-
        Curve {falling} is still falling at the right-hand edge, so it is the slow learner, boosting with
        $lambda = {slow}$.
    choose:
      ABC:
        text: A is the forest, and B is boosting with $lambda = {slow}$.
        when: answer = "ABC"
        says: For that, A would have to level off early while B fell slowly throughout.
      ACB:
        text: A is the forest, and C is boosting with $lambda = {slow}$.
        when: answer = "ACB"
        says: For that, A would have to level off early while C fell slowly throughout.
      BAC:
        text: B is the forest, and A is boosting with $lambda = {slow}$.
        when: answer = "BAC"
        says: For that, B would have to level off early while A fell slowly throughout.
      BCA:
        text: B is the forest, and C is boosting with $lambda = {slow}$.
        when: answer = "BCA"
        says: For that, B would have to level off early while C fell slowly throughout.
      CAB:
        text: C is the forest, and A is boosting with $lambda = {slow}$.
        when: answer = "CAB"
        says: For that, C would have to level off early while A fell slowly throughout.

ask:
  - step: match
    prompt: Which identification of the curves does the plot best support?
    ordered: true
    hints: >-
      Look at what each curve does once there are many trees. Which methods can overfit, and what sets their
      pace?

lesson: A forest needs only enough trees, but boosting needs the right number for its shrinkage.
