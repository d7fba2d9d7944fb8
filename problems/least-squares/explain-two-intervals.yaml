format: 2
id: explain-two-intervals
title: Advising on which interval to use
skills: [ols.interval-concepts, coursework/written-answers]
difficulty: 3

given:
  staff: {from: 20, to: 60, by: 5, is: count}
  fitted: {from: 300, to: 700, by: 5}
  narrow: {from: 12, to: 30, is: positive, settable: false}
  wide: {from: 70, to: 130, is: positive, settable: false}
  mean_low: {formula: fitted - narrow}
  mean_high: {formula: fitted + narrow}
  new_low: {formula: fitted - wide}
  new_high: {formula: fitted + wide}

text: |
  An insurer regresses a branch's monthly expense, in thousands of dollars, on its number of staff. For {staff}
  staff, the fitted expense is {fitted}, and there are two 95% intervals:

  - The confidence interval is {fitted} ± {narrow}.
  - The prediction interval is {fitted} ± {wide}.

  A manager is setting the budget for one new branch with {staff} staff, and says: "I am 95% sure that it will
  spend between {mean_low} and {mean_high}."

steps:
  advice:
    why: Ask what each interval is meant to cover, and which of those things the manager cares about.
    model_answer: >-
      The manager is too sure. The range {mean_low} to {mean_high} is for the mean expense of all branches with
      {staff} staff. One branch also varies about that mean, so the budget should use the prediction interval,
      {new_low} to {new_high}.
    rubric:
      - Says that the confidence interval is for the mean of all such branches.
      - Says that one branch also varies about that mean.
      - Recommends the prediction interval, {new_low} to {new_high}.
  more_data:
    why: Split the uncertainty into what comes from estimating the line and what comes from a branch itself.
    model_answer: >-
      The confidence interval would shrink towards a point, since it reflects only the error in estimating the
      line. The prediction interval would narrow only a little, since most of its width comes from a branch's
      own variation about the line, which more data do not reduce.
    rubric:
      - Says that the confidence interval's width tends to zero, as the line is estimated better.
      - Says that the prediction interval stays wide, because of the error term's own variance.

ask:
  - {step: advice, prompt: "Is the manager right? Explain, and say what range you would use."}
  - step: more_data
    prompt: What would happen to the width of each interval if the insurer had data on very many more branches? Why?

lesson: More data pin down a mean, but never one new observation.
