format: 1
id: tree-cv-curve
title: Choosing a tree's size from its error curves
skills: [tree.choose-size]
difficulty: 3

given:
  leaves: {formula: "1:9", is: count}
  low: {from: 45, to: 75}
  spread: {from: 5, to: 12, size: 4}
  four: {formula: "spread * [1, -1, 1, -1]"}
  folds: {formula: "low + sample(join(four, -sum(four)))", symbol: MSE, is: nonnegative}
  reach: {formula: floor(sd(folds) / sqrt(5))}
  # The curve comes within one standard error at `elbow` leaves, and is lowest at `bottom`.
  elbow: {from: 2, to: 6}
  bottom: {from: elbow + 1, to: elbow + 2}
  slope: {from: 3, to: 5}
  cv:
    formula: >-
      low + if(leaves < elbow, reach + slope * (elbow - leaves) + (elbow - leaves - 1)^2 / 2,
               leaves < bottom, reach - (leaves - elbow), 2 * (leaves - bottom))
    round: 0
    is: nonnegative
  training: {formula: "if(leaves < bottom, cv, low) - 3 - 2.5 * leaves", is: nonnegative}
  options: [2, 3, 4, 5, 6]

prefer:
  - reach >= 2 and SE - reach > 0.1

text: |
  The plot shows the training error and the 5-fold cross-validation (CV) error of a regression tree pruned
  to each size. The CV errors are printed above their curve.

  {curves}

  At the size with the lowest CV error, the five folds' mean squared errors are {folds}. The standard error
  of their mean is $s/sqrt(5)$, where $s$ is their standard deviation with divisor 4.

exhibits:
  curves:
    plot:
      - {line: [leaves, training], name: Training}
      - {line: [leaves, cv], name: CV}
      - labels: [leaves, cv + (max(cv) - min(training)) / 14, cv]
    x: Leaves
    y: Mean squared error

steps:
  lowest:
    symbol: CV_min
    formula: min(cv)
    why: Training error falls with every leaf, so it cannot choose a size. Use the CV curve.
  s:
    formula: sqrt(sum((folds - lowest)^2) / 4)
    why: The lowest CV error is the mean of the five folds' errors, and their spread shows how noisy it is.
  SE:
    formula: s / sqrt(5)
    why: A mean of five values varies less than one value does.
    mistakes:
      - formula: s
        says: That uses the standard deviation of one fold. Divide it by $sqrt(5)$.
      - formula: s / 5
        says: Divide the standard deviation by $sqrt(5)$, not by 5.
  limit_cv:
    symbol: '"limit"'
    is: positive
    formula: lowest + SE
    why: Any tree whose CV error is up to this is treated as no worse than the best.
  chosen:
    symbol: '"size"'
    formula: min(leaves[cv <= limit_cv])
    why: The rule takes the smallest such tree.
    mistakes:
      - formula: leaves[argmin(cv)]
        says: That size has the lowest CV error, but a smaller tree is within one standard error of it.

ask:
  - {step: limit_cv, prompt: Find the highest CV error that the one-standard-error rule would accept.}
  - step: chosen
    prompt: How many leaves has the tree that the one-standard-error rule chooses?
    among: options
    ordered: true

lesson: A CV curve is noisy and flat near its minimum, so the smallest tree within the noise will do.
