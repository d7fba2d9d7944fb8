format: 2
id: two-exponential-mixture
title: Routine and serious claims
skills: [loss.mixtures, loss.tail]
difficulty: 4

given:
  theta_1: {one_of: [2, 4, 5], is: positive}
  theta_2: {one_of: [16, 20, 25, 40], is: positive}
  w: {from: 0.7, to: 0.9, by: 0.05, is: probability}
  d: {from: 1.5 * theta_1, to: 3 * theta_1, by: theta_1 / 2, is: nonnegative}

text: |
  A claim is routine with probability {w}, and is otherwise serious. In thousands, the size of a routine
  claim is exponential with mean {theta_1}, and that of a serious claim is exponential with mean {theta_2}.
  Let $X$ be the size of a claim of unknown kind.

variables:
  x: {is: positive}

steps:
  v:
    is: probability
    formula: 1 - w
    why: This is a mixture of two kinds of claim.
    tell: Routine claims have weight {w}, and serious claims the remaining {v}.
  S:
    symbol: S(x)
    formula: w * exp(-x / theta_1) + v * exp(-x / theta_2)
    written: numbers
    why: >-
      An exponential with mean $theta$ exceeds $x$ with probability $e^(-x/theta)$. Conditioning on the kind
      of claim makes the survival function $S$ the weighted average of two of those.
    mistakes:
      - formula: exp(-x / (w * theta_1 + v * theta_2))
        says: A mixture of exponentials is not an exponential with the average mean.
      - formula: exp(-x * (w / theta_1 + v / theta_2))
        says: Average the survival functions, not the hazard rates.
      - formula: w / theta_1 * exp(-x / theta_1) + v / theta_2 * exp(-x / theta_2)
        says: That is the density of the mixture.
  m1:
    symbol: E[X]
    is: positive
    formula: w * theta_1 + v * theta_2
    written: numbers
    why: A mixture's moments about zero are weighted averages of those of its kinds. Start with the mean.
  m2:
    symbol: E[X^2]
    is: positive
    formula: w * 2 * theta_1^2 + v * 2 * theta_2^2
    written: numbers
    why: An exponential with mean $theta$ has second moment $2 theta^2$.
    mistakes:
      - formula: w * theta_1^2 + v * theta_2^2
        says: An exponential's variance is its squared mean, but its second moment is twice that.
        feedback_only: true
  V:
    symbol: Var(X)
    is: positive
    formula: m2 - m1^2
    why: Form the variance last, so that it includes the spread between the two kinds.
    mistakes:
      - formula: w * theta_1^2 + v * theta_2^2
        says: Averaging the variances misses the spread between the two means.
      - formula: w^2 * theta_1^2 + v^2 * theta_2^2
        says: That is the variance of a weighted sum of two claims. Here one claim is of one kind or the other.
      - formula: m1^2
        says: The mixture is not exponential, so its variance is not its squared mean.
        feedback_only: true
  routine_above: {formula: w * exp(-d / theta_1), hidden: true}
  serious_above: {formula: v * exp(-d / theta_2), hidden: true}
  serious:
    symbol: P("serious" | X > d)
    is: probability
    formula: serious_above / (routine_above + serious_above)
    written: numbers
    why: >-
      Knowing that a claim exceeds $d = {d}$ is evidence about its kind. A claim is routine and that large
      with chance ${w} e^(-{d}/{theta_1}) = {routine_above}$, and serious and that large with chance
      ${v} e^(-{d}/{theta_2}) = {serious_above}$. Apply Bayes' rule.
    mistakes:
      - formula: v
        says: Each kind is memoryless, but the mixture is not. Update the weights for a claim that exceeds {d}.
  excess:
    symbol: E[X - d | X > d]
    is: positive
    formula: (1 - serious) * theta_1 + serious * theta_2
    written: numbers
    why: >-
      Each kind is memoryless, so its excess over {d} still has mean {theta_1} or {theta_2}. Average those
      with the updated weights.
    mistakes:
      - formula: w * theta_1 * exp(-d / theta_1) + v * theta_2 * exp(-d / theta_2)
        says: That averages over all claims. Divide by the probability of exceeding {d}.
      - formula: d + (1 - serious) * theta_1 + serious * theta_2
        says: That is the mean size of such a claim. Subtract {d} for the excess.

ask:
  - step: S
    prompt: Write the survival function of $X$ at $x$.
    hints: If you knew the kind of claim, this would be easy. Condition on it.
  - step: V
    prompt: Find the variance of $X$.
    hints: "Which can be averaged over the two kinds: variances, or moments about zero?"
  - step: excess
    prompt: Find the mean excess loss $E[X - {d} | X > {d}]$, in thousands.
    hints: >-
      Each kind alone is memoryless. But does a claim above {d} have the same chance of being serious as any
      other?

lesson: >-
  In a mixture of exponentials, the component with the largest mean takes over far out in the tail, so the mean
  excess loss rises.
