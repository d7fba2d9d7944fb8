format: 2
id: tree-leaf-votes
title: Labelling the leaves of a classification tree
skills: [tree.leaf-values, tree.predict]
difficulty: 2

setup:
  sizes: {formula: "sample([3, 5, 5])", is: count}
  bad: {formula: "[sample([sizes[1] - 1, (sizes[1] + 1) / 2])[1], sample([0, 1])[1], sample(2:sizes[3])[1]]"}
  mixed: {formula: "sample(1:13)"}
  leaf: {formula: "join(rep(1, sizes[1]), rep(2, sizes[2]), rep(3, sizes[3]))[mixed]"}
  away: {from: 1, to: 9, size: 13}
  wide: {from: 1, to: 14, size: 13}

given:
  score_cut: {from: 600, to: 700, by: 20, is: positive}
  debt_cut: {from: 30, to: 45, by: 5, is: positive}
  loan: {formula: "1:len(y)"}
  y:
    formula: "(1 * join((1:sizes[1]) <= bad[1], (1:sizes[2]) <= bad[2], (1:sizes[3]) <= bad[3]))[mixed]"
    is: count
  score: {formula: "score_cut + 10 * if(leaf = 1, -away, away - 1)", is: nonnegative}
  debt: {formula: "debt_cut + wide * if(leaf = 2, -1, leaf = 3, 1, 2 * rbinom(13, 1, 0.5) - 1)", is: nonnegative}
  in_1: {formula: "loan[score < score_cut]"}
  in_2: {formula: "loan[score >= score_cut and debt < debt_cut]"}
  in_3: {formula: "loan[score >= score_cut and debt >= debt_cut]"}
  n: {formula: len(y), is: count}

draw_order: [score_cut, debt_cut, sizes, bad, mixed, away, wide, debt]

require:
  - {test: len(score) = len(debt) = len(y), says: "Give each loan a score, a debt and an outcome."}
  - {test: all(y <= 1), says: "Each outcome must be 1 for a default, or 0."}
  - {test: "min(len(in_1), len(in_2), len(in_3)) >= 1", says: Each leaf needs a training loan.}

text: |
  A lender's classification tree has these splits.

  {diagram}

  It was trained on these {n} loans, where $y = 1$ marks a default. Each leaf predicts its commonest class.

  {loans}

exhibits:
  diagram:
    tree:
      split: "score < {score_cut}"
      yes: Leaf 1
      no: {split: "debt < {debt_cut}", yes: Leaf 2, no: Leaf 3}
  loans:
    table: {Loan: loan, Score: score, Debt: debt, $y$: y}

steps:
  number: {formula: 1:3, hidden: true}
  held:
    formula: "[len(in_1), len(in_2), len(in_3)]"
    why: Sort the loans into the leaves. A value equal to a cut is not below it, so it takes the "no" branch.
    tell: >-
      Leaf 1 takes the scores below {score_cut}: loans {in_1:and}. Of the rest, leaf 2 takes the debts below
      {debt_cut}: loans {in_2:and}. Leaf 3 has loans {in_3:and}.
  defaults: {formula: "[sum(y[in_1]), sum(y[in_2]), sum(y[in_3])]", hidden: true}
  wrong:
    formula: if(2 * defaults > held, held - defaults, defaults)
    why: A leaf predicts its larger class, so its errors are the loans in its smaller class.
    tell_rows:
      - In leaf {number}, {defaults} of the {held} loans defaulted.
      - {when: 2 * defaults > held, text: "It predicts default, and gets {wrong} wrong."}
      - {when: 2 * defaults < held, text: "It predicts no default, and gets {wrong} wrong."}
      - {when: 2 * defaults = held, text: "Whichever class it predicts, it gets {wrong} wrong."}
    guide: How many of the loans in leaf 1 does the tree misclassify?
  error:
    symbol: '"error rate"'
    is: probability
    formula: sum(wrong) / n
    written: numbers
    why: The training error rate is the share of all the loans that the tree gets wrong.
    mistakes:
      - formula: mean(wrong / held)
        says: The leaves differ in size, so add their errors and do not average their rates.
      - formula: sum(defaults) / n
        says: That is the default rate. A default is an error only in a leaf that predicts no default.

ask:
  - step: error
    prompt: Find the tree's training error rate, as a proportion.
    hints: The diagram does not say what each leaf predicts. Sort the loans into leaves, and let each leaf vote.

lesson: Each leaf takes a vote, and the training errors are the losers of those votes.
