format: 1
lesson: influential-points
title: Outliers and influential points
skills: [diag.scaled-residuals, diag.cooks-distance, diag.unusual-points]
requires: [leverage, coefficient-intervals]
minutes: 12
readings: [Frees 5.3.1, Frees 5.3.2, Frees 5.4.2, ISLR 3.3.3, Dobson 6.2]
practice:
  unusual-point-kind: Is one hotel setting the price?
  flagging-points-facts: Is the miss unusually large?
  studentized-residual: Is the miss unusually large?
  leverage-plot: How far does the fit move?
  unusual-points-facts: Traps, and how the exam asks
  cooks-to-residual: How far does the fit move?
  cooks-distance-line: How far does the fit move?
  cooks-distance-refit: Leaving one point out

terms:
  influential point: An observation whose removal would change the fit a lot.
  standardized residual: A residual divided by its estimated standard deviation, $s sqrt(1 - h)$.
  studentized residual: A standardized residual whose $s$ comes from a fit that leaves the observation out.
  Cook's distance: The total squared change in the fitted values when an observation is left out, over $(k + 1) s^2$.

text:
  Is one hotel setting the price?: |
    We price {n} made-up hotels by a line for claim cost on the number of rooms. One more joins them, and has a
    fire. Its cost lies {miss} thousand above the others' line. Will it change everyone's price?

    {newcomer}

    An outlier is unusual in its response, and a high-leverage point in its predictors. An **influential point** is
    one whose removal would change the fit a lot. That takes some of each: a miss, and the leverage to make it count.

  Leaving one point out: |
    Take a point with response $y_i$, residual $e_i$ and leverage $h_ii$. Refit without it, and let $hat(y)_((i))$
    be the prediction for it. In this lesson, $(i)$ in a subscript means "with point $i$ left out".

    If $y_i$ equalled that prediction, putting the point back would change nothing. Now push $y_i$ to its real
    value. The fitted value follows by a share $h_ii$ of the push, and the share $1 - h_ii$ is left as the residual.
    So the whole push, which is the leave-one-out residual, is

    {left_out}

    No refit is needed. And given both misses, you can solve for the leverage.

    Leaving the point out lowers the residual sum of squares by the product of the two misses:

    {reduced}

  Is the miss unusually large?: |
    A residual has variance $sigma^2 (1 - h_ii)$, so raw residuals are not on one scale. The **standardized
    residual** divides by the estimated standard deviation, with $s$ the residual standard error:

    {standardized}

    These have no units, and in a sound model are roughly standard normal. Frees flags an outlier beyond 2 in size, and
    ISLR beyond 3. About 5% of sound points exceed 2 in size, so a flag is a reason to look, and not to delete.

    But an outlier inflates $s$, the very yardstick that judges it. So estimate $sigma$ from the other points. With
    $k$ predictors, $s_((i))^2 = RSS_((i))/(n - k - 2)$. That gives the **studentized residual**:

    {studentized}

    With normal errors, it has a t distribution on $n - k - 2$ degrees of freedom. (Frees's online text has
    $n - k - 1$, which is a slip.) The names are Frees's. ISLR says "studentized" for any residual over its standard
    error, so follow the question's definition.

    {worked}

  How far does the fit move?: |
    Leave out point $i$, and see how far every fitted value $hat(y)_j$ moves. Call its new value $hat(y)_(j(i))$.
    **Cook's distance** adds the squared moves, and scales the total:

    {moves}

    The total on top works out as $h_ii$ times the squared leave-one-out residual. In terms of the standardized
    residual $r_i$, that makes

    {cook}

    One factor measures the miss, and the other the leverage. Neither tells you the influence alone.
    On a plot of standardized residuals against leverage, look to the top right and bottom right, and work out
    $D_i$ for the likely points.

    Frees puts a typical value at about $1/n$, and compares a large one with the 95% point of the F distribution on
    $k + 1$ and $n - k - 1$ degrees of freedom. Dobson has a lower bar, and flags values above 1.

    {finish}

    What then? Check the record, and correct it if it is wrong. If it is right, you can keep it and report its
    effect, or drop it and say so. Or give it an indicator variable of its own. That fits it exactly, and gives the
    same slopes as dropping it.

  Traps, and how the exam asks: |
    - A remote point that lies on the others' line has high leverage, but a Cook's distance near zero.
    - An influential point can have a tiny raw residual, having dragged the fit onto itself.
    - For equal raw residuals, Cook's distance is proportional to $h/(1 - h)^2$. More leverage means more influence.
    - An outlier at $bar(x)$ cannot change a line's slope. It still shifts the whole line, so its Cook's distance
      can be well above $1/n$. It also inflates $s$, and so widens every interval.
    - Two similar odd points can hide each other. Leave one out, and its twin holds the fit in place.
    - Cook's distance divides by $k + 1$, which is 2 for a line.

    Expect a chain: from the residual and leverage to $r_i$, and from there to $D_i$.

formulas:
  left_out:
    caption: Leave-one-out residual
    maths: y_i - hat(y)_((i)) = e_i / (1 - h_ii)
    where: $hat(y)_((i))$ is the prediction from a fit without point $i$.
  reduced:
    caption: Residual sum of squares without point $i$
    maths: RSS_((i)) = RSS - e_i^2 / (1 - h_ii)
    problem: studentized-residual
    equals: RSS_out
    with: {e_i: res, h_ii: h}
  standardized:
    caption: Standardized residual
    maths: r_i = e_i / (s sqrt(1 - h_ii))
    problem: studentized-residual
    equals: r
    with: {e_i: res, h_ii: h}
  studentized:
    caption: Studentized residual
    maths: t_i = e_i / (s_((i)) sqrt(1 - h_ii))
    where: $s_((i))$ is the residual standard error without point $i$.
    problem: studentized-residual
    equals: t
    with: {e_i: res, h_ii: h, s_((i)): s_out}
  moves:
    caption: Cook's distance, from two fits
    maths: D_i = sum((hat(y)_j - hat(y)_(j(i)))^2 for j in 1:n) / ((k + 1) s^2)
    where: $hat(y)_(j(i))$ is fitted value $j$ when point $i$ is left out.
    with: {hat(y)_j: "fitted[j]", hat(y)_(j(i)): "refitted[j]"}
  cook:
    caption: Cook's distance, from one fit
    maths: D_i = (r_i^2 / (k + 1)) * (h_ii / (1 - h_ii))
    where: $r_i$ is the standardized residual.
    problem: cooks-distance-refit
    equals: D
    with: {r_i: r, h_ii: h}

examples:
  worked: {problem: studentized-residual, seed: 1}
  finish: {problem: cooks-distance-line, seed: 2, parts: b, leave: 2}

figures:
  newcomer:
    show: joined
    controls:
      size: {label: Rooms at the new hotel, from: 20, to: 500, by: 20}
    states: [{size: 120}, {size: 460}]
    caption: >-
      With {size} rooms, the ringed hotel has leverage {lever:.2}. The slope is {b[2]:.2} without it, and
      {c[2]:.2} with it. Its Cook's distance, the measure of influence that this lesson builds, is {D:.2}. A value
      above 1 is large.

exhibits:
  joined:
    plot:
      - points: [x, y]
      - {line: [ends, "b[1] + b[2] * ends"], name: Without}
      - {line: [ends, "c[1] + c[2] * ends"], name: With}
      - highlight: [size, "y[n + 1]"]
      - extent: [0, 500, 0, 340]
    x: Rooms
    y: Claim cost

given:
  rooms: {file: hotels.csv, column: rooms}
  cost: {file: hotels.csv, column: cost}
  miss: 90
  size: 120

values:
  n: len(cost)
  b: lstsq(cbind(1, rooms), cost)
  ends: "[0, 500]"
  x: join(rooms, size)
  y: join(cost, b[1] + b[2] * size + miss)
  X: cbind(1, x)
  c: lstsq(X, y)
  lever: 1 / (n + 1) + (size - mean(x))^2 / (n * var(x))
  s2: sum((y - X @ c)^2) / (n - 1)
  D: sum((X @ (c - b))^2) / (2 * s2)
