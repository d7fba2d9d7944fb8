format: 1
id: tree-partition-root
title: Which split came first?
skills: [tree.regions]
difficulty: 2

given:
  a: {from: 2, to: 4}
  b: {from: 6, to: 8}
  c: {from: 2, to: 4}
  d: {from: 6, to: 8}
  # Four lines form a pinwheel. Layouts 1 to 4 run one right across, and stop the line that it would cross.
  layout: {from: 1, to: 5, unstated: true}
  mirror: {one_of: [0, 1]}
  x_from: {formula: "[a, b, if(layout = 1, a, 0), if(layout = 4, 0, a)]"}
  x_to: {formula: "[a, b, if(layout = 3, 10, b), if(layout = 2, b, 10)]"}
  y_from: {formula: "[if(layout = 1, 0, c), if(layout = 3, c, 0), c, d]"}
  y_to: {formula: "[if(layout = 4, d, 10), if(layout = 2, 10, d), c, d]"}
  x0: {formula: "abs(10 * mirror - join(x_from, [0, 0, 0, 10]))"}
  x1: {formula: "abs(10 * mirror - join(x_to, [10, 10, 0, 10]))"}
  y0: {formula: "join(y_from, [0, 10, 0, 0])"}
  y1: {formula: "join(y_to, [0, 10, 10, 10])"}
  cut: {formula: "join(x0[1:2], [c, d])"}
  start: {formula: "join(y0[1:2], [min(x0[k], x1[k]) for k in 3:4])", unstated: true}
  end: {formula: "join(y1[1:2], [max(x0[k], x1[k]) for k in 3:4])", unstated: true}

text: |
  An analyst has divided a square of two rating scores, X1 and X2, into five rating cells. The analyst
  wants a tree that has exactly these cells as its five leaves, with each split made on one score.

  {partition}

exhibits:
  partition:
    plot:
      - segments: [x0, y0, x1, y1]
    x: X1
    y: X2

steps:
  length:
    formula: end - start
    why: >-
      The first split divides the whole square, so its line must have length 10. Measure the lines at
      X1 = {cut[1]}, X1 = {cut[2]}, X2 = {cut[3]} and X2 = {cut[4]}, in that order.
  root:
    why: >-
      A line that stops short can only be a later split. If every line stops short, any first split would
      cut through a cell.
    choose:
      first:
        text: The first split must be on X1, at {cut[1]}.
        when: layout = 1
        says: That line does not run from the bottom of the square to the top.
      second:
        text: The first split must be on X1, at {cut[2]}.
        when: layout = 2
        says: That line does not run from the bottom of the square to the top.
      third:
        text: The first split must be on X2, at {cut[3]}.
        when: layout = 3
        says: That line does not run from one side of the square to the other.
      fourth:
        text: The first split must be on X2, at {cut[4]}.
        when: layout = 4
        says: That line does not run from one side of the square to the other.
      none:
        text: No such tree gives these five cells.
        when: layout = 5
        says: One line crosses the whole square, and each later line crosses all of what is left.

ask:
  - {step: root, prompt: Which statement about the tree is true?}

lesson: Every tree gives rectangles, but not every set of rectangles comes from a tree.
