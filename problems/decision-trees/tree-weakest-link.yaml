format: 2
id: tree-weakest-link
title: Pruning a tree from its diagram
skills: [tree.cost-complexity]
difficulty: 4

setup:
  gain: {from: 20, to: 160, by: 5, size: 3, distinct: true}
  root_gain: {from: 300, to: 600, by: 10}

given:
  age: {from: 25, to: 45, by: 5, is: positive}
  miles: {from: 8, to: 15, is: positive}
  value: {from: 15, to: 35, by: 5, is: positive}
  power: {from: 110, to: 180, by: 10, is: positive}
  R: {from: 60, to: 240, by: 5, size: 5, is: nonnegative}
  R_B: {formula: "R[1] + R[2] + gain[1]", is: nonnegative}
  R_D: {formula: "R[4] + R[5] + gain[2]", is: nonnegative}
  R_C: {formula: "R[3] + R_D + gain[3]", is: nonnegative}
  R_A: {formula: R_B + R_C + root_gain, is: nonnegative}
  alpha: {from: min(gain) + 2, to: max(gain) + 2, by: 5, is: nonnegative}

draw_order: [age, miles, value, power, R, gain, root_gain, alpha]

require:
  - {test: len(R) = 5, says: Give the RSS of each of the five leaves.}
  - test: R_A > R_B + R_C and R_B > R[1] + R[2] and R_C > R[3] + R_D and R_D > R[4] + R[5]
    says: Each node's RSS must be more than its two children's together.
prefer:
  - alpha > first

text: |
  Each node of this regression tree shows the residual sum of squares (RSS) of its training policies about
  their own mean.

  {diagram}

  A subtree with $abs(T)$ leaves has the cost-complexity score $RSS + alpha abs(T)$, where the RSS is added
  over its leaves.

exhibits:
  diagram:
    tree:
      split: "A (RSS {R_A}): age < {age}"
      yes:
        split: "B (RSS {R_B}): mileage < {miles}"
        yes: "Leaf 1 (RSS {R[1]})"
        no: "Leaf 2 (RSS {R[2]})"
      no:
        split: "C (RSS {R_C}): value < {value}"
        yes: "Leaf 3 (RSS {R[3]})"
        no:
          split: "D (RSS {R_D}): power < {power}"
          yes: "Leaf 4 (RSS {R[4]})"
          no: "Leaf 5 (RSS {R[5]})"

steps:
  g_A:
    formula: (R_A - sum(R)) / 4
    written: numbers
    why: >-
      Collapsing a node into a leaf adds RSS but saves leaves. It pays once $alpha$ is above $g$, the RSS
      added per leaf saved. Collapsing A turns five leaves into one, and so saves four.
  g_B:
    formula: R_B - (R[1] + R[2])
    written: numbers
    why: Collapsing B replaces leaves 1 and 2, and saves one leaf.
  g_C:
    formula: (R_C - (R[3] + R[4] + R[5])) / 2
    written: numbers
    why: Collapsing C replaces leaves 3, 4 and 5, and saves two.
    guide: Find the RSS added per leaf saved when node C is collapsed.
    mistakes:
      - formula: R_C - R[3] - R_D
        when: R_C - R[3] - R_D < min(g_B, R_D - R[4] - R[5])
        says: The split at C cannot be removed while the split at D stays. Judge the whole branch.
  g_D:
    formula: R_D - (R[4] + R[5])
    written: numbers
    why: Collapsing D replaces leaves 4 and 5, and saves one.
  weakest: {formula: '["A", "B", "C", "D"][argmin([g_A, g_B, g_C, g_D])]', hidden: true}
  first:
    symbol: alpha_1
    is: positive
    formula: min(g_A, g_B, g_C, g_D)
    why: The node with the smallest $g$ is the weakest link, and is pruned first.
    tell: That is {weakest}, so a smaller subtree beats the full tree once $alpha$ is above {first}.
    mistakes:
      - formula: min(g_B, g_D)
        when: g_C < min(g_B, g_D)
        says: That looks only at the lowest splits. A whole branch can be the weakest link.
        feedback_only: true
  subtrees:
    formula: '["1, 2, 3, 4, 5", "1, 2, 3, D", "1, 2, C", "B, 3, 4, 5", "B, 3, D", "B, C", "A"]'
    hidden: true
  sizes: {formula: "[5, 4, 3, 4, 3, 2, 1]", hidden: true}
  score:
    symbol: '"score"'
    formula: >-
      [sum(R), R[1] + R[2] + R[3] + R_D, R[1] + R[2] + R_C, R_B + R[3] + R[4] + R[5], R_B + R[3] + R_D, R_B +
      R_C, R_A] + alpha * sizes
    written: RSS + alpha * abs(T)
    rows: subtrees
    why:
      - when: alpha > first
        text: >-
          Pruning starts to pay at $alpha = {first}$, and {alpha} is above that, so the full tree is no longer
          best. To see how far to prune, score all seven subtrees.
      - when: alpha <= first
        text: >-
          Pruning pays only above $alpha = {first}$, so at {alpha} nothing beats the full tree. To confirm
          that, score all seven subtrees.
      - >-
        Each is named by its leaves.
  kept: {formula: "subtrees[argmin(score)]", hidden: true}
  lowest:
    symbol: C_A
    is: nonnegative
    formula: min(score)
    why: Pruning keeps the subtree that scores least.
    tell:
      - when: argmin(score) < 7
        text: The lowest score is {lowest}, for the subtree with leaves {kept}.
      - when: argmin(score) = 7
        text: The lowest score is {lowest}, for the root A alone.
    mistakes:
      - formula: sum(R) + 5 * alpha
        says: That is the score of the unpruned tree. A smaller subtree does better.
      - formula: lowest - alpha
        says: The penalty counts leaves, and there is one more leaf than there are splits.
      - formula: lowest - alpha * sizes[argmin(score)]
        says: That is the best subtree's RSS. Add the charge for its leaves.
        feedback_only: true

ask:
  - step: first
    prompt: Above what value of $alpha$ does some smaller subtree score better than the full tree?
    hints:
      - Any of the four inner nodes could be collapsed into a leaf. What would each cost in RSS, per leaf saved?
      - >-
        For each inner node, take its RSS less the RSS of all the leaves below it, and divide by one less than
        their number.
  - step: lowest
    prompt: Find the lowest score of any subtree when $alpha = {alpha}$.
    tolerance: 0.5
    hints: A subtree is made by collapsing some of the inner nodes. Only its own leaves count towards its score.

lesson: A branch survives only if it saves more than $alpha$ of RSS for each leaf that it adds.
