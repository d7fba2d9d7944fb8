format: 1
id: scree-elbow
title: Reading a scree plot
skills: [pca.scree]
difficulty: 1

given:
  p: 10
  component: {formula: "1:p"}
  strong: {from: 1, to: 5, unstated: true, is: count}
  slope: {from: 0.15, to: 0.3, by: 0.01}
  tail: {formula: "runif(1, 0.2, 0.32) * cumprod(runif(p - strong, 0.88, 0.97))"}
  head: {formula: "1 + slope * (strong - (1:strong)) + runif(strong, 0, 0.1)"}
  share: {formula: "join((p - sum(tail)) * head / sum(head), tail) / p", round: 4, is: probability}

text: |
  An actuary finds the principal components of ten standardised economic indicators.

  {scree}

  The actuary will keep the components that stand clearly above the plot's flat tail, and none of those
  that lie in the tail.

exhibits:
  scree:
    plot:
      - hline: 0
      - line: [component, share]
      - points: [component, share]
    x: Component
    y: Proportion of variance explained

steps:
  keep:
    why: >-
      Trace the flat tail back from the right. Its components each add about the same small amount, so none
      of them marks a special direction. Count the points to the left of it.
    choose:
      one:
        text: One component
        when: strong = 1
        says: That would suit a plot whose flat tail starts at the second component.
      two:
        text: Two components
        when: strong = 2
        says: That would suit a plot whose flat tail starts at the third component.
      three:
        text: Three components
        when: strong = 3
        says: That would suit a plot whose flat tail starts at the fourth component.
      four:
        text: Four components
        when: strong = 4
        says: That would suit a plot whose flat tail starts at the fifth component.
      five:
        text: Five components
        when: strong = 5
        says: That would suit a plot whose flat tail starts at the sixth component.

ask:
  - {step: keep, prompt: How many components does the actuary keep?, ordered: true}

lesson: Look for the point after which further components each add about the same small amount.
