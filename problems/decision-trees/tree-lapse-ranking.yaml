format: 1
id: tree-lapse-ranking
title: Ranking policies with a classification tree
skills: [tree.predict, tree.leaf-values]
difficulty: 2

given:
  rise_cut: {from: 6, to: 10}
  new_cut: {from: 3, to: 5, is: positive}
  loyal_cut: {from: 7, to: 9, is: positive}
  age_cut: {from: 40, to: 55, by: 5, is: positive}
  n: {from: 40, to: 200, by: 10, size: 5}
  rate: {formula: "join(sample([0.1, 0.2]), sample([0.35, 0.5, 0.65])) + runif(5, -0.03, 0.03)"}
  lapsed: {formula: n * rate, round: 0, is: count}
  renewed: {formula: n - lapsed, is: count}
  policy: [P, Q, R, S, T]
  # One policy is built to fall in each leaf.
  place: {formula: "sample(1:5)", unstated: true}
  away: {from: 0, to: 4, size: 5}
  rise: {formula: "if(place <= 2, rise_cut - 1 - away, rise_cut + away)"}
  tenure:
    formula: >-
      if(place = 1, new_cut - 1, place = 2, new_cut + rev(away), place = 5, loyal_cut + rev(away),
         loyal_cut - 1 - rev(away))
    is: nonnegative
  age:
    formula: "age_cut + if(place = 3, -1, place = 4, 1, sample([-1, -1, 1, 1, 1])) * sample(1:12, 5)"
    is: nonnegative

text: |
  A classification tree predicts whether a policy lapses, from the percentage rise in its premium, its
  tenure in years and the policyholder's age. Each leaf shows how many of its training policies lapsed, and
  then how many renewed.

  {diagram}

  Five policies are coming up for renewal.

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

steps:
  p:
    symbol: hat(p)
    is: probability
    formula: lapsed / (lapsed + renewed)
    rows: '["Leaf 1", "Leaf 2", "Leaf 3", "Leaf 4", "Leaf 5"]'
    why: A leaf's estimated lapse probability is the share of its training policies that lapsed.
  chance:
    symbol: hat(p)_policy
    formula: "[p[leaf] for leaf in place]"
    rows: policy
    why: Follow each policy from the root to its leaf. A value equal to a cut takes the "no" branch.
  first:
    symbol: hat(p)_P
    is: probability
    formula: chance[1]
    why: Policy P reaches leaf {place[1]}.
    mistakes:
      - formula: lapsed[place[1]] / renewed[place[1]]
        says: Those are the odds. Divide by all the policies in the leaf.
      - formula: lapsed[place[1]] / sum(lapsed)
        says: That is the leaf's share of all lapses. Divide by the policies in the leaf.
  likeliest:
    formula: policy[argmax(chance)]
    why: Rank the policies by their leaves' shares, and not by their counts.
    mistakes:
      - formula: policy[argmax(lapsed[place])]
        when: argmax(lapsed) != argmax(p)
        says: Its leaf has the most lapses, but only because that leaf is large.

ask:
  - {step: first, prompt: Find the tree's estimate of the probability that policy P lapses.}
  - step: likeliest
    prompt: Which policy has the highest estimated probability of lapsing?
    among: policy
    ordered: true

lesson: A classification tree gives class shares as well as a class, and the shares can rank risks.
