format: 2
id: tree-lapse-ranking
title: Ranking policies with a classification tree
skills: [tree.predict, tree.leaf-values]
difficulty: 2

setup:
  n: {from: 40, to: 200, by: 10, size: 5}
  rate: {formula: "join(sample([0.1, 0.2]), sample([0.35, 0.5, 0.65])) + runif(5, -0.03, 0.03)"}
  # One policy is built to fall in each leaf.
  place: {formula: "sample(1:5)"}
  away: {from: 0, to: 4, size: 5}
  letters: [P, Q, R, S, T, U, V, W, X, Y]

given:
  rise_cut: {from: 6, to: 10}
  new_cut: {from: 3, to: 5, is: positive}
  loyal_cut: {from: 7, to: 9, is: positive}
  age_cut: {from: 40, to: 55, by: 5, is: positive}
  lapsed: {formula: n * rate, round: 0, is: count}
  renewed: {formula: n - lapsed, is: count}
  policy: {formula: "letters[1:len(rise)]"}
  rise: {formula: "if(place <= 2, rise_cut - 1 - away, rise_cut + away)"}
  tenure:
    formula: >-
      if(place = 1, new_cut - 1, place = 2, new_cut + rev(away), place = 5, loyal_cut + rev(away),
         loyal_cut - 1 - rev(away))
    is: nonnegative
  age:
    formula: "age_cut + if(place = 3, -1, place = 4, 1, sample([-1, -1, 1, 1, 1])) * sample(1:12, 5)"
    is: nonnegative

draw_order: [rise_cut, new_cut, loyal_cut, age_cut, n, rate, letters, place, away, age]

require:
  - {test: len(lapsed) = 5, says: Give the lapses in all five leaves.}
  - {test: len(renewed) = 5, says: Give the renewals in all five leaves.}
  - {test: all(lapsed + renewed > 0), says: Each leaf needs a training policy.}
  - {test: 2 <= len(rise) <= 10, says: Give from 2 to 10 policies.}
  - {test: len(rise) = len(tenure) = len(age), says: "Give each policy a rise, a tenure and an age."}
  - {test: sum(chance = max(chance)) = 1, says: Two policies tie for the highest probability of lapsing.}

text: |
  A classification tree predicts whether a policy lapses, from the percentage rise in its premium, its
  tenure in years and the policyholder's age. Each leaf shows how many of its training policies lapsed, and
  then how many renewed.

  {diagram}

  These policies are coming up for renewal.

  {policies}

exhibits:
  diagram:
    tree:
      split: "rise < {rise_cut}"
      yes:
        split: "tenure < {new_cut}"
        yes: "Leaf 1 ({lapsed[1]}, {renewed[1]})"
        no: "Leaf 2 ({lapsed[2]}, {renewed[2]})"
      no:
        split: "tenure < {loyal_cut}"
        yes:
          split: "age < {age_cut}"
          yes: "Leaf 3 ({lapsed[3]}, {renewed[3]})"
          no: "Leaf 4 ({lapsed[4]}, {renewed[4]})"
        no: "Leaf 5 ({lapsed[5]}, {renewed[5]})"
  policies:
    table: {Policy: policy, Rise: rise, Tenure: tenure, Age: age}
    across: true
  ranked:
    table: {Policy: policy, Leaf: leaf, Lapsed: lapses, Policies in the leaf: held, Lapse rate: chance}

steps:
  tenure_cut: {formula: "if(rise < rise_cut, new_cut, loyal_cut)", hidden: true}
  by_rise: {formula: 'if(rise < rise_cut, "below", "not below")', hidden: true}
  by_tenure: {formula: 'if(tenure < tenure_cut, "below", "not below")', hidden: true}
  by_age: {formula: 'if(age < age_cut, "below", "not below")', hidden: true}
  leaf:
    formula: if(rise < rise_cut, if(tenure < new_cut, 1, 2), tenure >= loyal_cut, 5, age < age_cut, 3, 4)
    hidden: true
  leaf_P:
    formula: leaf[1]
    why: Follow policy P down from the root.
    tell:
      - >-
        Its rise of {rise[1]} is {by_rise[1]} {rise_cut}, and its tenure of {tenure[1]} is {by_tenure[1]}
        {tenure_cut[1]}.
      - {when: 3 <= leaf_P <= 4, text: "Its age of {age[1]} is {by_age[1]} {age_cut}."}
      - So it reaches leaf {leaf_P}.
    guide: Give the number of the leaf that policy P reaches.
  first:
    symbol: hat(p)
    is: probability
    formula: lapsed[leaf_P] / (lapsed[leaf_P] + renewed[leaf_P])
    written: numbers
    why: The estimated probability $hat(p)$ is the share of that leaf's training policies that lapsed.
    mistakes:
      - formula: lapsed[leaf_P] / renewed[leaf_P]
        says: Those are the odds. Divide by all the policies in the leaf.
      - formula: lapsed[leaf_P] / sum(lapsed)
        says: That is the leaf's share of all lapses. Divide by the policies in the leaf.
      - formula: sum(lapsed) / sum(lapsed + renewed)
        says: That is the lapse rate of all the training policies. Use only P's leaf.
        feedback_only: true
  lapses: {formula: "lapsed[leaf]", hidden: true}
  held: {formula: "lapsed[leaf] + renewed[leaf]", hidden: true}
  chance:
    symbol: hat(p)
    formula: lapses / held
    why: Each policy's estimated probability is the lapse rate in the leaf that it reaches.
    tell:
      - Send each policy down the tree.
      - when: any(rise = rise_cut or tenure = tenure_cut or (3 <= leaf <= 4 and age = age_cut))
        text: A value that equals its cut is not below it, so it takes the "no" branch.
    show: ranked
  highest: {formula: max(chance), hidden: true}
  likeliest:
    formula: policy[argmax(chance)]
    why: Compare the rates, and not the counts.
    tell: Policy {likeliest} has the highest estimated probability of lapsing, {highest}.
    mistakes:
      - formula: policy[argmax(lapses)]
        when: argmax(lapses) != argmax(chance)
        says: Its leaf has the most lapses, but only because that leaf is large.

ask:
  - step: first
    prompt: Find the tree's estimate of the probability that policy P lapses.
    hints: Take P down the tree, one test at a time. What do the two counts in its leaf tell you?
  - step: likeliest
    prompt: Which policy has the highest estimated probability of lapsing?
    among: policy
    ordered: true
    hints: The leaves differ in size, so their counts of lapses cannot be compared as they stand.

lesson: A classification tree gives class shares as well as a class, and the shares can rank risks.
