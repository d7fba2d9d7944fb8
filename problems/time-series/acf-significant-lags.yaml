format: 1
id: acf-significant-lags
title: Testing printed autocorrelations
skills: [ts.read-acf]
difficulty: 3

given:
  years: {from: 4, to: 8, is: positive}
  n: {formula: 12 * years}
  b1: {one_of: [-0.6, -0.5, -0.4, 0.4, 0.5, 0.6]}
  y: {formula: "recur(0, b1, rnorm(n, 0, 1))"}
  lag: [1, 2, 3, 4, 5, 6]
  r: {formula: "acf(y, 6)", round: 3, is: correlation}
  # The lag that comes nearest to significance without reaching it.
  k: {formula: "argmax(abs(r) * (abs(r) < 2 / sqrt(n)))", is: count}

prefer:
  - all(abs(abs(ratio) - 2) > 0.1) and any(abs(ratio) > 2)
  - abs(r[k]) > 0.08 and abs(ratio[k]) < 2
  - 0.1 < mod(bound, 1) < 0.9

text: |
  R printed the sample autocorrelations of {years} years of monthly lapse rates.

  {output}

  An autocorrelation is called significant if it is more than two standard errors from zero. Use the
  usual large-sample standard error under white noise, which is the same at every lag.

exhibits:
  output:
    verbatim: |
      Autocorrelations of series ‘lapses’, by lag

           0      1      2      3      4      5      6
       1.000 {r[1]:6.3} {r[2]:6.3} {r[3]:6.3} {r[4]:6.3} {r[5]:6.3} {r[6]:6.3}

steps:
  T:
    formula: 12 * years
    why: The sample size is the number of months.
  se:
    sheet: The standard error of a sample autocorrelation of white noise
    formula: 1 / sqrt(T)
    why: Under white noise, each sample autocorrelation is roughly normal, with mean 0 and variance $1/T$.
  ratio:
    symbol: z
    formula: r / se
    rows: lag
    why: Measure each autocorrelation in standard errors. Lag 0 is 1 for any series, and is not tested.
  significant:
    formula: lag[abs(ratio) > 2]
    why: The test is two-sided, so a negative autocorrelation counts as much as a positive one.
  bound:
    symbol: T_0
    formula: (2 / r[k])^2
    why: >-
      Now turn the test round for lag $k = {k}$. The cut-off $2/sqrt(T)$ shrinks as the series grows, and
      meets $abs(r_k)$ at this length.
    mistakes:
      - formula: 2 / abs(r[k])
        says: That is $sqrt(T)$. Square it.
      - formula: 2 / r[k]^2
        says: The 2 is squared along with the autocorrelation.
      - formula: (1.96 / r[k])^2
        says: The question sets the cut-off at two standard errors, not 1.96.
  needed:
    symbol: T_min
    is: count
    formula: floor(bound) + 1
    why: The series must be longer than that.
    mistakes:
      - formula: floor(bound)
        says: At that length the autocorrelation is still just inside the cut-off. Round up.

ask:
  - {step: significant, prompt: At which lags is the autocorrelation significant?, among: lag, ordered: true}
  - step: needed
    prompt: >-
      Find the fewest observations for which an autocorrelation equal to the one printed for lag {k} would
      be significant.

lesson: The cut-off $2/sqrt(T)$ shrinks slowly, so halving it takes four times the data.
