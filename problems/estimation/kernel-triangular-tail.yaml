format: 1
id: kernel-triangular-tail
title: Smoothing five claims
skills: [est.kernel, est.empirical]
difficulty: 4

given:
  b: {one_of: [4, 5, 8, 10], is: positive}
  t: {from: 30, to: 60, by: 5, is: positive}
  low: {from: t - 2*b, to: t - b - 1}
  near_low: {from: t - b + 1, to: t - 1}
  near_high: {from: t + 1, to: t + b - 1, size: 2, distinct: true}
  high: {from: t + b + 1, to: t + 2*b}
  x: {formula: "join(low, near_low, sort(near_high), high)", is: positive}

text: |
  Five claims, in thousands, are {x}.

  Their distribution is smoothed with a triangular kernel of bandwidth {b}. That replaces each claim by a
  symmetric triangular density, which peaks at the claim and falls to 0 at {b} either side of it.

steps:
  n:
    is: count
    formula: len(x)
    why: The empirical distribution gives each claim probability $1/n$, and smoothing only spreads it out.
  u:
    formula: (t - x) / b
    rows: x
    why: Measure from each claim to the point $t = {t}$, in bandwidths.
    mistakes:
      - formula: (t - x) / (b / 2)
        says: The bandwidth is the distance from the peak to one end, not the whole base.
  K:
    formula: if(abs(u) < 1, 1 - abs(u), 0)
    rows: x
    why: A triangle of half-width 1 and area 1 has height 1 at its peak. Distant claims add nothing.
  f_hat:
    is: nonnegative
    formula: sum(K) / (n * b)
    why: Stretching a triangle to half-width $b$ divides its height by $b$. Then average over all the claims.
    sheet: A kernel density estimate, from the standard kernel's heights $K$ and bandwidth $b$
    mistakes:
      - formula: sum(K) / n
        says: Divide by the bandwidth too, or the triangles do not have area 1.
      - formula: sum(K) / (sum(K > 0) * b)
        says: Average over all the claims, including those too far away to contribute.
  corner:
    symbol: C
    formula: K^2 / 2
    rows: x
    why: The point $t$ cuts a corner off each nearby triangle. On this scale, its base and height are $K$.
  above:
    symbol: A
    formula: if(x < t, corner, 1 - corner)
    rows: x
    why: A claim below $t$ has only its corner above $t$. A claim above $t$ has all but its corner there.
    mistakes:
      - formula: if(x < t, K / 2, 1 - K / 2)
        says: That area is linear in the distance, as for a uniform kernel. A triangle's is quadratic.
      - formula: if(x < t, 1 - corner, corner)
        says: Those are the areas below the point, which give the distribution function.
      - formula: above * (K > 0)
        says: A claim more than a bandwidth above the point has all of its area above it.
  S_hat:
    is: probability
    formula: sum(above) / n
    why: Weight each triangle's area by its claim's probability.

ask:
  - {step: f_hat, prompt: "Find the kernel estimate of the density at {t}."}
  - {step: S_hat, prompt: "Find the kernel estimate of the probability that a claim exceeds {t} thousand."}

lesson: A kernel density averages heights, and a kernel probability averages areas.
