format: 1
id: tree-match-partition
title: Matching a tree with its partition
skills: [tree.regions]
difficulty: 3

given:
  # The partition is laid out with every test as "below the cut", and then mirrored at random.
  x_sign: {one_of: [{x_sign: "<", x_flip: 0}, {x_sign: "≥", x_flip: 1}]}
  a: {from: 2, to: 5}
  b: {from: a + 2, to: 8}
  heights: {one_of: [[3, 6], [3, 7], [4, 7], [2, 5], [5, 8], [6, 3], [7, 3], [7, 4], [5, 2], [8, 5]]}
  y_sign: {one_of: [{y_sign: "<", y_flip: 0}, {y_sign: "≥", y_flip: 1}]}
  c: {formula: "heights[1]"}
  d: {formula: "heights[2]"}
  x0: {formula: "abs(10 * x_flip - [0, 0, 0, 10, a, 0, a, b])"}
  x1: {formula: "abs(10 * x_flip - [10, 10, 0, 10, a, a, 10, b])"}
  y0: {formula: "abs(10 * y_flip - [0, 10, 0, 0, 0, c, d, 0])"}
  y1: {formula: "abs(10 * y_flip - [0, 10, 10, 10, 10, c, d, d])"}
  x_mid: {formula: "abs(10 * x_flip - floor([a, a, a + b, b + 10, a + 10] / 2))"}
  y_mid: {formula: "abs(10 * y_flip - floor([c, c + 10, d, d, d + 10] / 2))"}
  letters: [P, Q, R, S, T]
  region: {formula: sample(letters)}
  k: {from: 1, to: 5, is: count}
  root: {formula: "x0[5]", unstated: true, symbol: '"full-height line"'}
  on_yes: {formula: "y0[6]", unstated: true, symbol: '"line on the yes side"'}
  on_no: {formula: "y0[7]", unstated: true, symbol: '"line on the no side"'}
  last: {formula: "x0[8]", unstated: true, symbol: '"short upright line"'}

text: |
  A tree has two predictors, X1 and X2. Its cut points t1 to t4 are whole numbers that are not shown.

  {diagram}

  The tree divides the predictor space into these five regions.

  {partition}

exhibits:
  diagram:
    tree:
      split: "X1 {x_sign} t1"
      yes: {split: "X2 {y_sign} t2", yes: Leaf 1, no: Leaf 2}
      no:
        split: "X2 {y_sign} t3"
        yes: {split: "X1 {x_sign} t4", yes: Leaf 3, no: Leaf 4}
        no: Leaf 5
  partition:
    plot:
      - segments: [x0, y0, x1, y1]
      - labels: [x_mid, y_mid, region]
    x: X1
    y: X2

steps:
  t1:
    formula: root
    why: The root's cut applies to every observation, so it is the one line that crosses the whole square.
  t2:
    formula: on_yes
    why: Where X1 {x_sign} {t1}, one level line parts leaf 1 ({region[1]}) from leaf 2 ({region[2]}).
  t3:
    is: count
    formula: on_no
    why: On the other side of the root's line, a level line cuts off leaf 5 ({region[5]}).
    mistakes:
      - formula: t2
        says: That line is on the root's "yes" side, and t3 is on its "no" side.
      - formula: last
        when: last != on_no
        says: That is a cut on X1. A cut on X2 is a level line, read on the upright axis.
  t4:
    formula: last
    why: The last cut parts leaf 3 ({region[3]}), where X1 {x_sign} {t4}, from leaf 4 ({region[4]}).
  match:
    symbol: '"region"'
    formula: region[k]
    why: Each leaf is the rectangle that passes all the tests on its path. Pick out leaf {k}.
    mistakes:
      - formula: "region[[2, 1, 4, 3, 5][k]]"
        when: k < 5
        says: That region is on the other side of the leaf's last cut. Check the direction of the test.

ask:
  - {step: t3, prompt: Find t3.}
  - {step: match, prompt: "Which region is leaf {k}?", among: letters, ordered: true}

lesson: Each cut runs right across the rectangle that it divides, and no further.
