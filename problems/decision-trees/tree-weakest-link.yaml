format: 1
id: tree-weakest-link
title: Pruning a tree from its diagram
skills: [tree.cost-complexity]
difficulty: 4

given:
  age: {from: 25, to: 45, by: 5, is: positive}
  miles: {from: 8, to: 15, is: positive}
  value: {from: 15, to: 35, by: 5, is: positive}
  power: {from: 110, to: 180, by: 10, is: positive}
  R: {from: 60, to: 240, by: 5, size: 5, is: nonnegative}
  gain: {from: 20, to: 160, by: 5, size: 3, distinct: true}
  root_gain: {from: 300, to: 600, by: 10}
  R_B: {formula: "R[1] + R[2] + gain[1]", is: nonnegative}
  R_D: {formula: "R[4] + R[5] + gain[2]", is: nonnegative}
  R_C: {formula: "R[3] + R_D + gain[3]", is: nonnegative}
  R_A: {formula: R_B + R_C + root_gain, is: nonnegative}
  alpha: {from: min(gain) + 2, to: max(gain) + 2, by: 5, is: positive}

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
    why: Collapsing a node adds RSS and saves leaves. Find the RSS added per leaf saved. The root saves four.
  g_B:
    formula: R_B - (R[1] + R[2])
    why: Collapsing B saves one leaf.
  g_C:
    formula: (R_C - (R[3] + R[4] + R[5])) / 2
    why: Collapsing C takes D with it, and saves two.
    mistakes:
      - formula: R_C - R[3] - R_D
        when: R_C - R[3] - R_D < min(g_B, R_D - R[4] - R[5])
        says: The split at C cannot be removed while the split at D stays. Judge the whole branch.
  g_D:
    formula: R_D - (R[4] + R[5])
    why: Collapsing D saves one.
  first:
    symbol: alpha_1
    is: positive
    formula: min(g_A, g_B, g_C, g_D)
    why: The weakest link goes as soon as a leaf costs more than this.
  C_B:
    formula: min(R_B + alpha, R[1] + R[2] + 2 * alpha)
    why: >-
      For $alpha = {alpha}$, work upwards. Node B either becomes a leaf or keeps its two, whichever is
      cheaper.
  C_D:
    formula: min(R_D + alpha, R[4] + R[5] + 2 * alpha)
    why: Node D has the same choice.
  C_C:
    formula: min(R_C + alpha, R[3] + alpha + C_D)
    why: Node C either becomes a leaf, or keeps leaf 3 and the better form of D.
  lowest:
    symbol: C_A
    is: positive
    formula: min(R_A + alpha, C_B + C_C)
    why: The root either stands alone, or keeps the best forms of its two branches.
    mistakes:
      - formula: sum(R) + 5 * alpha
        says: That is the score of the unpruned tree. A smaller subtree does better.
      - formula: lowest - alpha
        says: The penalty counts leaves, and there is one more leaf than there are splits.

ask:
  - {step: first, prompt: Above what value of $alpha$ does some smaller subtree score better than the full tree?}
  - {step: lowest, prompt: "Find the lowest score of any subtree when $alpha = {alpha}$.", tolerance: 0.5}

lesson: A branch survives only if it saves more than $alpha$ of RSS for each leaf that it adds.
