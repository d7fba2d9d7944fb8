format: 2
id: tree-pure-premium
title: A renewal priced by two trees
skills: [tree.predict]
difficulty: 2

given:
  young: {from: 23, to: 30, is: positive}
  senior: {from: 55, to: 70, by: 5, is: positive}
  far: {from: 10, to: 16, is: positive}
  dear: {from: 18, to: 30, by: 2, is: positive}
  f1: {from: 0.11, to: 0.14, by: 0.01, symbol: f_1, is: nonnegative}
  f2: {from: 0.16, to: 0.22, by: 0.01, symbol: f_2, is: nonnegative}
  f3: {from: 0.04, to: 0.06, by: 0.01, symbol: f_3, is: nonnegative}
  f4: {from: 0.07, to: 0.09, by: 0.01, symbol: f_4, is: nonnegative}
  s1: {from: 2200, to: 3200, by: 100, symbol: s_1, is: positive}
  s2: {from: 4000, to: 4800, by: 100, symbol: s_2, is: positive}
  s3: {from: 5200, to: 6400, by: 100, symbol: s_3, is: positive}
  age: {formula: "sample([young, young, senior], 3)[1] - 1", is: nonnegative}
  miles: {from: far - 4, to: far + 4, is: nonnegative}
  value: {from: dear, to: dear + 6, is: positive}
  fall: {from: 2, to: 4, is: nonnegative}

require:
  - {test: fall <= value, says: The vehicle cannot lose more than its value.}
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
  # This year's, and then the renewal's.
  ages: {formula: "[age, age + 1]", hidden: true}
  values: {formula: "[value, value - fall]", hidden: true}
  by_youth: {formula: 'if(ages < young, "below", "not below")', hidden: true}
  by_seniority: {formula: 'if(ages < senior, "below", "not below")', hidden: true}
  by_value: {formula: 'if(values < dear, "below", "not below")', hidden: true}
  by_miles: {formula: 'if(miles < far, "below", "not below")', hidden: true}
  f_now:
    formula: if(age < young, if(miles < far, f1, f2), if(miles < far, f3, f4))
    why: Take this year's driver down the frequency tree.
    tell: >-
      Age {age} is {by_youth[1]} {young}, and mileage {miles} is {by_miles} {far}, so the predicted frequency
      is {f_now}.
  s_now:
    formula: if(value < dear, s1, if(age < senior, s2, s3))
    why: Take this year's driver down the claim size tree.
    tell:
      - Value {value} is {by_value[1]} {dear},
      - {when: value >= dear, text: "and age {age} is {by_seniority[1]} {senior},"}
      - so the predicted claim size is {s_now}.
  P_now:
    symbol: '"premium now"'
    is: nonnegative
    formula: f_now * s_now
    written: numbers
    why: The pure premium is the frequency times the claim size.
  f_next:
    formula: if(age + 1 < young, if(miles < far, f1, f2), if(miles < far, f3, f4))
    why: At renewal, start again from the root of the frequency tree.
    tell: >-
      Age {ages[2]} is {by_youth[2]} {young}, and mileage {miles} is {by_miles} {far}, so the predicted
      frequency is {f_next}.
    guide: Find the predicted claim frequency at renewal.
    mistakes:
      - formula: f_now
        when: age + 1 = young
        says: At age {young} the test "age < {young}" fails, so the driver changes branch.
  s_next:
    formula: if(value - fall < dear, s1, if(age + 1 < senior, s2, s3))
    why: Take the renewal's details down the claim size tree.
    tell:
      - Value {values[2]} is {by_value[2]} {dear},
      - {when: value - fall >= dear, text: "and age {ages[2]} is {by_seniority[2]} {senior},"}
      - so the predicted claim size is {s_next}.
    guide: Find the predicted claim size at renewal.
    mistakes:
      - formula: if(age + 1 < senior, s2, s3)
        when: value - fall < dear
        says: The vehicle's value has fallen below {dear}, which changes the first branch.
      - formula: s2
        when: value - fall >= dear and age + 1 = senior
        says: At age {senior} the test "age < {senior}" fails, so the driver changes branch.
  change:
    symbol: '"change"'
    formula: f_next * s_next - P_now
    written: numbers
    why:
      - {when: f_next != f_now, text: The birthday has changed the predicted frequency.}
      - when: s_next != s_now and value >= dear and value - fall < dear
        text: The fall in value has changed the predicted claim size.
      - when: s_next != s_now and value - fall >= dear
        text: The birthday has changed the predicted claim size.
      - Multiply the two predictions at renewal, and subtract this year's pure premium.
    mistakes:
      - formula: f_next * s_next
        says: That is the pure premium at renewal. Subtract this year's.
      - formula: (f_next - f_now) * (s_next - s_now)
        says: The change in a product is not the product of the changes. Find each year's premium first.
        feedback_only: true

ask:
  - step: P_now
    prompt: Find this year's pure premium.
    hints: Each tree gives one number. Start at its root, and answer each test with this year's details.
  - step: change
    prompt: Find the pure premium at renewal minus this year's pure premium.
    hints: A prediction changes only when a value crosses a cut. Does the new age or the new value cross one?

lesson: >-
  A tree's prediction is flat between cuts, so a change in a predictor moves the price only if it crosses a
  cut on the driver's path.
