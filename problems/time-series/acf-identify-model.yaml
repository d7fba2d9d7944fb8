format: 2
id: acf-identify-model
title: Matching a model to a correlogram
skills: [ts.read-acf, ts.ar1-concepts]
difficulty: 2

setup:
  shock: {formula: "rnorm(T, 0, 1)"}
  y:
    formula: >-
      if(process = "positive", recur(0, 0.65, shock),
         process = "negative", recur(0, -0.65, shock),
         process = "walk", cumsum(shock + 0.17),
         process = "seasonal", shock + 2.1 * (mod(1:T, 4) = 0),
         shock)

given:
  process: {one_of: [noise, positive, negative, walk, seasonal], read_from: plot}
  T: {value: 100, settable: false}
  lag: {formula: "1:12"}
  r: {formula: "acf(y, 12)", round: 3, is: correlation}

draw_order: [process, T, shock]

prefer:
  # Chance must neither hide the pattern nor suggest another.
  - process != "noise" or all(abs(r) < 0.17)
  - process != "positive" or (0.52 < r[1] < 0.75 and r[2] > 0.27 and r[3] > 0.08)
  - process != "negative" or (r[1] < -0.52 and r[2] > 0.27 and r[3] < -0.08)
  - (process != "positive" and process != "negative") or all(abs(r[6:12]) < 0.22)
  - process != "walk" or r[12] > 0.54
  - process != "seasonal" or (min(r[4], r[8], r[12]) > 0.33 and all(abs(r[1:3]) < 0.28))

text: |
  These are the sample autocorrelations of {T} consecutive quarterly values. The dashed lines lie
  $2/sqrt({T})$ either side of zero.

  {plot}

exhibits:
  plot:
    plot:
      - hline: 0.2
      - hline: -0.2
      - stems: [lag, r]
    x: Lag
    y: Autocorrelation

steps:
  model:
    why: Each model leaves its own pattern in the sign of the spikes, and in how quickly they fade.
    tell:
      - when: process = "noise"
        text: >-
          Here all twelve spikes lie between the dashed lines, so none differs significantly from zero. Values
          that are uncorrelated at every lag are white noise about a constant mean.
      - when: process = "positive"
        text: >-
          Here the spikes start at {r[1]:.2}, fall to {r[2]:.2} and {r[3]:.2}, and are soon near or inside the
          dashed lines. An AR(1) series has autocorrelation $beta_1^k$ at lag $k$, and fades in just this way.
          The first spike estimates $beta_1$, so this is an AR(1) model with $beta_1$ near 0.6.
      - when: process = "negative"
        text: >-
          Here the first three spikes are {r[1]:.2}, {r[2]:.2} and {r[3]:.2}, so they alternate in sign as
          they fade. An AR(1) series has autocorrelation $beta_1^k$ at lag $k$, which alternates when $beta_1$
          is negative. The first spike estimates $beta_1$, so this is an AR(1) model with $beta_1$ near
          $-0.6$.
      - when: process = "walk"
        text: >-
          Here the spikes start at {r[1]:.2} and fall so slowly that the one at lag 12 is still {r[12]:.2}. An
          AR(1) model with $beta_1$ near 0.6 would have faded to almost nothing by then. Such slow decay marks
          a nonstationary series, and the only one offered that has it is the random walk with drift.
      - when: process = "seasonal"
        text: >-
          Here the first three spikes are small, but those at lags 4, 8 and 12 stand out, at {r[4]:.2},
          {r[8]:.2} and {r[12]:.2}. Values a whole number of years apart move together, which points to
          quarterly effects plus white noise.
    choose:
      noise:
        text: White noise about a constant mean
        when: process = "noise"
        says: White noise would leave nearly every spike between the dashed lines.
      positive:
        text: An AR(1) model with $beta_1$ near 0.6
        when: process = "positive"
        says: That would start near 0.6 and fade geometrically, into the band within a few lags.
      negative:
        text: An AR(1) model with $beta_1$ near $-0.6$
        when: process = "negative"
        says: That would start near $-0.6$, and alternate in sign as it fades.
      walk:
        text: A random walk with upward drift
        when: process = "walk"
        says: A random walk's spikes would start near 1 and fall slowly, in almost a straight line.
      seasonal:
        text: Quarterly effects plus white noise
        when: process = "seasonal"
        says: Fixed quarterly effects would raise spikes of much the same height at lags 4, 8 and 12.

ask:
  - step: model
    prompt: Which model is most consistent with the plot?
    hints: >-
      Which spikes pass the dashed lines? Look at their signs, at how fast they fade, and at whether they come
      back.

lesson: Fast decay suggests an AR(1), slow decay a nonstationary series, and recurring spikes a season.
