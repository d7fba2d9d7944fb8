format: 2
id: holt-winters-update
title: One update of the Holt-Winters method
skills: [ts.seasonal-models]
difficulty: 3

given:
  w1: {one_of: [0.6, 0.7, 0.8], is: probability}
  w2: {one_of: [0.6, 0.75, 0.9], is: probability}
  level: {from: 60, to: 120, is: real}
  slope: {from: 2, to: 6, is: real}
  own: {from: 8, to: 20, is: real}
  coming: {from: -18, to: -6, is: real}
  y: {from: level + own - 15, to: level + own + 25, symbol: y_t, is: real}

prefer:
  - abs(y - own - level - slope) >= 8

text: |
  Quarterly claims are forecast by the additive Holt-Winters method. The weights on the old estimates are
  $w_1 = {w1}$ for the level and $w_2 = {w2}$ for the slope.

  After a third quarter, the level is {level} and the slope is {slope}. The latest seasonal effects are
  {own} for fourth quarters and {coming} for first quarters. The fourth quarter's claims then come in at $y_t = {y}$.

steps:
  b0:
    formula: (1 - w1) * (y - own) + w1 * (level + slope)
    written: numbers
    why: >-
      The new level $b_0$ blends the new value, less its seasonal effect, with the old level moved on by one
      quarter's slope.
    mistakes:
      - formula: (1 - w1) * y + w1 * (level + slope)
        says: Take the seasonal effect out of the new value before you blend it.
      - formula: (1 - w1) * (y - own) + w1 * level
        says: Move the old level on by its slope before you blend it.
  b1:
    formula: (1 - w2) * (b0 - level) + w2 * slope
    written: numbers
    why: The new slope $b_1$ blends the change in level with the old slope.
  forecast:
    symbol: hat(y)_(t+1)
    is: real
    formula: b0 + b1 + coming
    written: numbers
    why: Move the new level on by one quarter, and add the effect for first quarters.
    mistakes:
      - formula: b0 + b1 + own
        says: The quarter to forecast is a first quarter, so use that season's effect.
      - formula: b0 + b1
        says: Put the seasonal effect back in.

ask:
  - step: forecast
    prompt: Update the level and the slope, and forecast the claims for the next quarter.
    hints: Update the level and then the slope. Which seasonal effect comes out of the new value, and which goes into the forecast?

lesson: Holt-Winters takes the season out to update the level, and puts the right season back in to forecast.
