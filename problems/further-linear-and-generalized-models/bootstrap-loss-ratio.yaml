format: 1
id: bootstrap-loss-ratio
title: A bootstrap standard error for a loss ratio
skills: [elm.bootstrap]
difficulty: 2

given:
  account: [1, 2, 3, 4]
  premium: {from: 20, to: 90, by: 10, size: 4, distinct: true, is: positive}
  ratios: {from: 0.2, to: 1.3, by: 0.1, size: 4, distinct: true}
  loss: {formula: premium * ratios, round: 0, is: nonnegative}
  B: 5
  picks: {from: 1, to: 4, size: [5, 4], is: count}
  samples: [I, II, III, IV, V]
  draws: [First, Second, Third, Fourth]

require:
  - B = 5
prefer:
  - SE > 0.07

text: |
  A book's loss ratio is its total loss divided by its total premium. The book has four accounts.

  {accounts}

  Each of {B} bootstrap samples draws four accounts with replacement. These are the accounts drawn.

  {drawn}

exhibits:
  accounts:
    table: {Account: account, Premium: premium, Loss: loss}
    across: true
  drawn: {matrix: picks, rows: samples, columns: draws, corner: Sample}

steps:
  L:
    formula: "[sum(loss[i]) for i in picks]"
    rows: samples
    why: Add the losses in each sample. An account that is drawn twice counts twice.
  P:
    formula: "[sum(premium[i]) for i in picks]"
    rows: samples
    why: Whole accounts are resampled, so each premium goes with its loss.
    mistakes:
      - formula: rep(sum(premium), B)
        says: Each sample has its own total premium, from the accounts that it drew.
  r:
    formula: L / P
    rows: samples
    why: Work out the statistic afresh in each sample.
  r_bar:
    formula: sum(r) / B
    why: The spread is measured about the mean of the bootstrap values, not about the original estimate.
  SE:
    is: positive
    formula: sqrt(sum((r - r_bar)^2) / (B - 1))
    why: Each $r$ stands for the estimate from a new book, so their standard deviation is the standard error.
    sheet: The bootstrap standard error, from $B$ bootstrap values $r$ of a statistic
    mistakes:
      - formula: sqrt(sum((r - r_bar)^2) / (B - 1) / B)
        says: Do not divide by $sqrt(B)$. More resamples do not make the original estimate more precise.
      - formula: sqrt(sum((r - r_bar)^2) / B)
        says: The question asks for the divisor $B - 1$.

ask:
  - step: SE
    prompt: >-
      Find the bootstrap standard error of the loss ratio, as a decimal. Use the divisor $B - 1$ for $B$
      bootstrap samples.

lesson: The standard deviation of the bootstrap values is itself the standard error.
