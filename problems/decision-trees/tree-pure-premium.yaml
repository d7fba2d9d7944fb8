format: 1
id: tree-pure-premium
title: A renewal priced by two trees
skills: [tree.predict]
difficulty: 2

given:
  young: {from: 23, to: 30, symbol: '"cut"', is: positive}
  senior: {from: 55, to: 70, by: 5, symbol: '"cut"', is: positive}
  far: {from: 10, to: 16, symbol: '"cut"', is: positive}
  dear: {from: 18, to: 30, by: 2, symbol: '"cut"', is: positive}
  f1: {from: 0.11, to: 0.14, by: 0.01, symbol: f_1, is: nonnegative}
  f2: {from: 0.16, to: 0.22, by: 0.01, symbol: f_2, is: nonnegative}
  f3: {from: 0.04, to: 0.06, by: 0.01, symbol: f_3, is: nonnegative}
  f4: {from: 0.07, to: 0.09, by: 0.01, symbol: f_4, is: nonnegative}
  s1: {from: 2200, to: 3200, by: 100, symbol: s_1, is: positive}
  s2: {from: 4000, to: 4800, by: 100, symbol: s_2, is: positive}
  s3: {from: 5200, to: 6400, by: 100, symbol: s_3, is: positive}
  age: {formula: "sample([young, young, senior], 3)[1] - 1", is: nonnegative}
  miles: {from: far - 4, to: far + 4, symbol: '"mileage"', is: nonnegative}
  value: {from: dear, to: dear + 6, is: positive}
  fall: {from: 2, to: 4, is: nonnegative}

prefer:
  - change != 0

text: |
  A motor insurer predicts annual claim frequency with this regression tree. Mileage and vehicle value are
  in thousands.

  {frequency}

  It predicts the average claim size with this one.

  {severity}

  The pure premium is the product of the two predictions. This year a driver has age {age}, mileage {miles}
  and value {value}. At renewal the driver is one year older, the mileage is unchanged, and the value is
  lower by {fall}.

exhibits:
  frequency:
    tree:
      split: "age < {young}"
      yes: {split: "mileage < {far}", yes: "{f1}", no: "{f2}"}
      no: {split: "mileage < {far}", yes: "{f3}", no: "{f4}"}
  severity:
    tree:
      split: "value < {dear}"
      yes: "{s1}"
      no: {split: "age < {senior}", yes: "{s2}", no: "{s3}"}

steps:
  f_now:
    formula: if(age < young, if(miles < far, f1, f2), if(miles < far, f3, f4))
    why: Start at the root of the frequency tree, and answer each test that you meet.
  s_now:
    formula: if(value < dear, s1, if(age < senior, s2, s3))
    why: The severity tree asks its own questions.
  P_now:
    is: positive
    formula: f_now * s_now
    why: Expected cost is claims per year times cost per claim.
  f_next:
    formula: if(age + 1 < young, if(miles < far, f1, f2), if(miles < far, f3, f4))
    why: At renewal, start again from the root. A value equal to a cut is not below it.
    mistakes:
      - formula: f_now
        when: age + 1 = young
        says: At age {young} the test "age < {young}" fails, so the driver changes branch.
  s_next:
    formula: if(value - fall < dear, s1, if(age + 1 < senior, s2, s3))
    why: Do the same in the severity tree, with the new value and age.
    mistakes:
      - formula: if(age + 1 < senior, s2, s3)
        when: value - fall < dear
        says: The vehicle's value has fallen below {dear}, which changes the first branch.
      - formula: s2
        when: value - fall >= dear and age + 1 = senior
        says: At age {senior} the test "age < {senior}" fails, so the driver changes branch.
  change:
    symbol: Delta
    formula: f_next * s_next - P_now
    why: Compare the new pure premium with the old.
    mistakes:
      - formula: f_next * s_next
        says: That is the pure premium at renewal. Subtract this year's.

ask:
  - {step: P_now, prompt: Find this year's pure premium.}
  - {step: change, prompt: Find the pure premium at renewal minus this year's pure premium.}

lesson: A tree's prediction is flat between cuts and jumps at them, so one birthday can move a price.
