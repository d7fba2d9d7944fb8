format: 2
id: base-level-output
title: Changing the base level of a factor
skills: [ols.dummy-coding, ols.read-output]
difficulty: 3

setup:
  rows: {one_of: [24, 28, 32, 36]}
  code: {formula: "mod(1:rows, 4) + 1"}
  zone: {formula: "zones[code]"}
  age: {from: 1, to: 15, size: rows}
  shift: {formula: "sample([-30, -15, 0, 20, 40], 4)"}
  cost: {formula: "90 + shift[code] + 3 * age + rnorm(rows, 0, 8)", round: 0}

given:
  fit: {model: cost ~ age + zone, data: claims}
  estimates: {formula: 'printed(fit, "coef")'}
  zones: [A, B, C, D]
  base: {one_of: [B, C, D]}
  other: {one_of: [B, C, D]}
  b0: {formula: "estimates[1]"}
  b_base: {formula: "estimates[only(which(zones = base)) + 1]"}
  b_other: {formula: "estimates[only(which(zones = other)) + 1]"}

require:
  - {test: base != other, says: The new base level has no coefficient. Ask about another zone.}
prefer:
  - abs(b_base) > 5 and abs(b_other) > 5 and abs(coefficient) > 5

text: |
  Claim cost is regressed on vehicle age and on zone, a factor with levels A, B, C and D.

  {summary}

  The model is then refitted to the same data with zone {base} as the base level, and an indicator
  for each of the other zones.

exhibits:
  summary: {printout: fit, only: [call, coefficients]}

steps:
  intercept:
    symbol: '"new intercept"'
    formula: b0 + b_base
    written: numbers
    why: >-
      Recoding changes no fitted value. The new intercept is the fitted cost in zone {base} at age zero, which
      is the printed intercept plus the printed coefficient of zone {base}.
    mistakes:
      - formula: b0
        says: The intercept belongs to the base level, so it changes with the base.
      - formula: b0 - b_base
        says: The new base's coefficient is added to the intercept. It is subtracted from the other zones.
  coefficient_A:
    symbol: '"coefficient of A"'
    formula: -b_base
    written: numbers
    why: >-
      Zone A has no row because it was the base. The printout says that zone {base} minus zone A is {b_base}.
      The new coefficient is zone A minus zone {base}, so the sign reverses.
    mistakes:
      - formula: b_base
        says: That is the new base measured from zone A. Reverse the comparison.
  coefficient:
    symbol: '"new coefficient"'
    formula: b_other - b_base
    written: numbers
    why: >-
      The new coefficient is zone {other} minus zone {base}. The printout measures both from zone A, so
      subtract zone {base}'s printed coefficient from zone {other}'s.
    mistakes:
      - formula: b_other
        says: That compares the zone with A, which is no longer the base.
      - formula: b_base - b_other
        says: The sign is reversed. A coefficient is its own level minus the base.
      - formula: b_other + b_base
        says: Both coefficients are measured from zone A, so subtract one from the other.

ask:
  - {step: intercept, prompt: Find the intercept of the refitted model.}
  - step: coefficient_A
    prompt: Find the coefficient of zone A in the refitted model.
    hints: A coefficient compares its zone with the base. Which printed row compares the same two zones?
  - {step: coefficient, prompt: "Find the coefficient of zone {other} in the refitted model."}

lesson: A new base level changes what the coefficients compare, and leaves every fitted value as it was.
