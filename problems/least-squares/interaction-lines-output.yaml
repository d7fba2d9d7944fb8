format: 1
id: interaction-lines-output
title: Two sales channels in one regression
skills: [ols.interaction, ols.dummy-coding, ols.read-output]
difficulty: 3

given:
  rows: {one_of: [24, 30, 36]}
  channels: [Agent, Direct]
  direct: {formula: "mod(1:rows, 2)"}
  channel: {formula: "channels[direct + 1]"}
  size: {from: 5, to: 60, size: rows}
  tilt: {one_of: [-1.4, -1.1, -0.9, 0.9, 1.1, 1.4]}
  meet: {from: 20, to: 40}
  expense: {formula: "80 + 2.6 * size + direct * tilt * (size - meet) + rnorm(rows, 0, 7)", round: 0}
  fit: {model: expense ~ size * channel, data: accounts}
  b1: {formula: 'printed(fit, "coef")[2]'}
  b2: {formula: 'printed(fit, "coef")[3]'}
  b3: {formula: 'printed(fit, "coef")[4]'}
  x_A: {from: 10, to: 25, by: 5, is: positive}
  x_D: {from: 35, to: 55, by: 5, is: positive}

prefer:
  - 10 < crossing < 55 and abs(gap) > 8

text: |
  The expense of servicing an account is regressed on its size and its sales channel, which is Agent
  or Direct.

  {summary}

exhibits:
  summary: {printout: fit, only: [call, coefficients]}

steps:
  b_D:
    formula: b1 + b3
    why: >-
      Call the estimates $b_0$ to $b_3$, in order. Agent is the base, with slope $b_1$. The interaction
      is how much the Direct slope differs from that.
    mistakes:
      - formula: b3
        says: The interaction is the difference between the slopes. Add it to the base slope.
      - formula: b1
        says: The `size` row is the slope for the base channel only.
  crossing:
    symbol: x
    is: positive
    formula: -b2 / b3
    why: At size $x$, Direct exceeds Agent by $b_2 + b_3 x$. The lines cross where that is zero.
  gap:
    formula: b2 + b_D * x_D - b1 * x_A
    why: Put each account on its own channel's line. The intercept $b_0$ is in both, and cancels.
    mistakes:
      - formula: b_D * x_D - b1 * x_A
        says: The Direct line has its own intercept too. Include the `channelDirect` coefficient.
      - formula: b2 + b_D * (x_D - x_A)
        says: The Agent account lies on the Agent line, which has a different slope.

ask:
  - {step: crossing, prompt: "At what size do the two channels have the same fitted expense?"}
  - step: gap
    prompt: >-
      Find the fitted expense of a Direct account of size {x_D} minus that of an Agent account of
      size {x_A}.

lesson: With an interaction, each group has its own line, and a main effect is the gap at zero only.
