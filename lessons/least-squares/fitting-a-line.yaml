format: 1
lesson: fitting-a-line
title: Fitting a line by least squares
skills: [ols.coefficients-slr, ols.predict-residual]
requires: [training-and-test-error]
minutes: 10
readings: [Frees 2.1, Frees 2.4, ISLR 3.1.1]
practice:
  line-from-points: The best line
  slope-from-one-residual: The best line
  line-from-sums: Working from totals
  line-after-correction: The slope is a weighted sum

terms:
  simple linear regression: The fitting of a straight line that predicts a response from one predictor.
  intercept: The fitted value when every predictor is zero.
  slope: The change in the fitted value when a predictor rises by one unit.
  coefficient: An intercept or a slope in a regression equation.
  residual: An observed response minus its fitted value.
  residual sum of squares: The sum of the squared residuals, written RSS.
  least squares: The method that chooses the coefficients that make the residual sum of squares smallest.
  sample variance: The sum of the squared distances of $n$ values from their mean, divided by $n - 1$.
  sample standard deviation: The square root of the sample variance.

text:
  What does one more van cost?: |
    An insurer covers fleets of delivery vans. A customer wants to add a van. How much will that add to its
    claims? We have made-up records of {n} fleets, with each one's number of vans and its yearly claim cost,
    in thousands.

    Larger fleets cost more, and a straight line would say how much more. But no line passes through every
    point. So square each point's miss, add up the squares, and choose the line with the smallest total.

    We shall see that this line passes through the average fleet: the point of mean vans and mean cost. That leaves
    only its slope to find.

    {squares}

  The best line: |
    Write $x_i$ for the vans and $y_i$ for the cost of fleet $i$, out of $n$ fleets. A regression with one
    predictor is called simple. **Simple linear regression** of $y$ on $x$ gives each fleet the fitted value

    $$hat(y)_i = b_0 + b_1 x_i$$

    The **intercept** $b_0$ is the line's height at $x = 0$. The **slope** $b_1$ is its rise for each unit of
    $x$. Each is called a **coefficient**. ISLR writes them as $hat(beta)_0$ and $hat(beta)_1$.

    The vertical miss $e_i = y_i - hat(y)_i$ is a **residual**. The sum of squared errors, $sum(e_i^2)$, is now called
    the **residual sum of squares**, or RSS. **Least squares** makes it as small as possible.

    Set the derivative of RSS with respect to $b_0$ to zero. That gives $sum(e_i) = 0$, so the line passes
    through the point of sample means, $(bar(x), bar(y))$:

    {intercept}

    Each residual is then $(y_i - bar(y)) - b_1 (x_i - bar(x))$. Set the derivative with respect to $b_1$ to
    zero too. That gives $sum((x_i - bar(x)) e_i) = 0$, and so

    {slope}

    The names $S_xy$ and $S_xx$ stand for the top and the bottom. They are centred sums: each value is measured
    from its mean. In the same way, $S_yy = sum((y_i - bar(y))^2)$.

    For the fleets, $hat(y) = {b0:.2} + {b1:.2} x$. Each further van adds about {b1:.2} thousand.

  Working from totals: |
    A question often gives totals in place of data. Multiply out the brackets to get the centred sums:

    {centred_products}

    Put $x$ in place of $y$, and $S_xx = sum(x_i^2) - (sum(x_i))^2/n$.

    Or it may give the spread of $x$. The **sample variance** $s_x^2$ estimates a variance from data:

    {variance}

    Its root, $s_x$, is the **sample standard deviation**. The divisor is $n - 1$ because data lie a little
    closer to their own mean than to the true one. So $S_xx = (n - 1) s_x^2$.

    {worked}

    A residual needs the whole line. Start at the point of means, and follow the slope.

    {finish}

  The slope is a weighted sum: |
    The distances $x_i - bar(x)$ add to zero, so $bar(y)$ drops out of $S_xy$. That leaves

    $$b_1 = sum(w_i y_i)$$

    with weights $w_i = (x_i - bar(x))/S_xx$. Points far from $bar(x)$ have the most say.

    This lets you correct a record without starting again. If one response $y_j$ changes by $d$:

    1. The slope changes by $w_j d$.
    2. The mean $bar(y)$, which was $b_0 + b_1 bar(x)$, changes by $d/n$.
    3. The new line has the new slope, and passes through the new point of means.

    Add 10 to the largest fleet's cost, and the slope rises by {pull:.2}.

  Traps, and how the exam asks: |
    - A residual is observed minus fitted. A point below the line has a negative one.
    - The total $sum(x_i^2)$ is not $S_xx$. Centre it first.
    - Divide by the predictor's $S_xx$. Dividing by $S_yy$ regresses $x$ on $y$, which is another line.
    - Frees's textbook calls RSS the error sum of squares, and a question may write SSE.

    Expect a few points, or their totals, and a request for a coefficient, a fitted value or a residual.

formulas:
  intercept:
    caption: Least squares intercept of a line
    maths: b_0 = bar(y) - b_1 bar(x)
    problem: line-from-sums
    equals: b0
    with: {b_1: b1}
  slope:
    caption: Least squares slope of a line
    maths: b_1 = sum((x_i - bar(x)) (y_i - bar(y))) / sum((x_i - bar(x))^2) = S_xy / S_xx
    problem: line-from-sums
    equals: b1
    with: {x_i: x, y_i: y}
  centred_products:
    caption: Centred sum of products, from totals
    maths: S_xy = sum(x_i y_i) - (sum(x_i)) (sum(y_i)) / n
    where: For $S_xx$, put $x$ in place of $y$.
    with: {x_i: x, y_i: y}
  variance:
    caption: Sample variance of a predictor
    maths: s_x^2 = sum((x_i - bar(x))^2) / (n - 1) = S_xx / (n - 1)
    with: {x_i: x}

examples:
  worked: {problem: line-from-sums, seed: 1, parts: a}
  finish: {problem: line-from-sums, seed: 3, parts: b, leave: 2}

figures:
  squares:
    show: [misses, total]
    controls:
      tilt: {label: Slope of the line, from: 1, to: 3, by: 0.05}
    states: [{tilt: 1}, {tilt: 1.95}]
    caption:
      - "A line with slope {tilt}, through the average fleet. Each box is a miss squared. They add to {trial:,.0}."
      - {when: tilt < b1 - 0.025, text: A steeper line would do better.}
      - {when: abs(tilt - b1) <= 0.025, text: This is the bottom of the curve.}
      - {when: tilt > b1 + 0.025, text: A flatter line would do better.}

exhibits:
  misses:
    plot:
      - segments: ["join(x, side, x, x)", "join(y, y, y, tried)", "join(x, side, side, side)",
          "join(tried, tried, y, tried)"]
      - points: [x, y]
      - line: [ends, mean(y) + tilt * (ends - mean(x))]
      - extent: [0, 50, 0, 120]
    x: Vans
    y: Claim cost
  total:
    plot:
      - line: [tilts, totals]
      - highlight: [tilt, trial]
    x: Slope of the line
    y: Total of the squares

given:
  x: {file: fleets.csv, column: vans}
  y: {file: fleets.csv, column: cost}
  tilt: 1

values:
  n: len(x)
  S_xx: sum((x - mean(x))^2)
  b1: sum((x - mean(x)) * y) / S_xx
  b0: mean(y) - b1 * mean(x)
  ends: "[5, 41]"
  tried: mean(y) + tilt * (x - mean(x))
  trial: sum((y - tried)^2)
  side: x - 0.27 * (y - tried)   # a box's far side, scaled so that it looks square
  tilts: seq(1, 3, 0.05)
  totals: "[sum((y - mean(y) - b * (x - mean(x)))^2) for b in tilts]"
  pull: 10 * (max(x) - mean(x)) / S_xx
