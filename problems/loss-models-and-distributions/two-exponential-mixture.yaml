format: 1
id: two-exponential-mixture
title: Routine and serious claims
skills: [loss.mixtures, loss.tail]
difficulty: 4

given:
  theta_1: {one_of: [2, 4, 5], is: positive}
  theta_2: {one_of: [16, 20, 25, 40], is: positive}
  w: {from: 0.7, to: 0.9, by: 0.05, is: probability}
  d: {from: 1.5 * theta_1, to: 3 * theta_1, by: theta_1 / 2, is: positive}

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
    why: The weights of the two kinds, $w$ for routine and $v$ for serious, add to 1.
  S:
    symbol: S(x)
    formula: w * exp(-x / theta_1) + v * exp(-x / theta_2)
    why: Condition on the kind of claim. Probabilities then average with those weights.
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
    why: Moments about zero average in the same way.
  m2:
    symbol: E[X^2]
    is: positive
    formula: w * 2 * theta_1^2 + v * 2 * theta_2^2
    why: An exponential with mean $theta$ has second moment $2 theta^2$.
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
  serious:
    symbol: v_d
    is: probability
    formula: v * exp(-d / theta_2) / (w * exp(-d / theta_1) + v * exp(-d / theta_2))
    why: A claim that exceeds $d = {d}$ is more likely to be serious, so update the weight by Bayes' rule.
    mistakes:
      - formula: v
        says: Each kind is memoryless, but the mixture is not. Large claims are more often serious.
  excess:
    symbol: E[X - d | X > d]
    is: positive
    formula: (1 - serious) * theta_1 + serious * theta_2
    why: Each kind is memoryless, so its excess over $d$ keeps its own mean. Only the weights have moved.
    mistakes:
      - formula: w * theta_1 * exp(-d / theta_1) + v * theta_2 * exp(-d / theta_2)
        says: That averages over all claims. Divide by the probability of exceeding {d}.
      - formula: d + (1 - serious) * theta_1 + serious * theta_2
        says: That is the mean size of such a claim. Subtract {d} for the excess.

ask:
  - {step: S, prompt: Write the survival function of $X$ at $x$.}
  - {step: V, prompt: Find the variance of $X$.}
  - {step: excess, prompt: "Find the mean excess loss $E[X - {d} | X > {d}]$, in thousands."}

lesson: Far out in a mixture the heaviest component takes over, so the mean excess loss rises.
