format: 2
id: spline-knot-facts
title: What happens at a spline's knots
skills: [spline.constraints, spline.degrees-of-freedom]
difficulty: 3

about: regression splines with distinct knots

claims:
  - fact: A cubic spline must have a continuous second derivative at each knot.
    myth: A cubic spline must have a continuous third derivative at each knot.
    why: >-
      The value, slope and second derivative match. If the third did too, both pieces would be the same
      cubic.
    apart: [cubic]
  - fact: Adding a multiple of $(x - k)_+^3$ to a cubic changes neither its value nor its slope at $k$.
    myth: Adding a multiple of $(x - k)_+^3$ to a cubic can make its second derivative jump at $k$.
    why: The term and its first two derivatives are 0 at $k$. Only the third derivative jumps.
    apart: [cubic]
  - fact: A linear spline is continuous at each knot, but its slope can jump there.
    myth: A linear spline is straight between knots, but its value can jump at each one.
    why: The pieces of a linear spline must meet. Each term $(x - k)_+$ starts from 0 and changes the slope.
    apart: [degree]
  - fact: A quadratic spline has a continuous slope at each knot, but its second derivative can jump.
    myth: A quadratic spline must have both a continuous slope and a continuous second derivative at each knot.
    why: A spline of degree $d$ has continuous derivatives up to order $d - 1$.
    apart: [degree, cubic]
  - fact: A natural cubic spline is linear beyond each of its two boundary knots.
    myth: A natural cubic spline is constant beyond each of its boundary knots.
    why: The natural conditions remove the curvature outside the boundary knots, and leave the slope free.
    apart: [natural]
  - fact: At its boundary knots, a natural cubic spline always has a second derivative of zero.
    myth: At its boundary knots, a natural cubic spline always has a first derivative of zero.
    why: The second derivative is continuous and is 0 along the straight ends.
    why_not: The second derivative is continuous and is 0 along the straight ends. Those ends may slope.
    apart: [natural]
  - fact: The two ends of a natural cubic spline, beyond its boundary knots, can have different slopes.
    myth: The two ends of a natural cubic spline, beyond its boundary knots, are parallel to each other.
    why: Each end follows the tangent at its own boundary knot, and nothing ties the two together.
    apart: [natural]
  - fact: Natural boundary conditions tend to narrow a cubic spline's confidence band near the ends of the data.
    myth: >-
      Natural boundary conditions tend to lower a cubic spline's bias near the ends of the data, but add
      variance.
    why: A constraint takes away freedom where data are thin. That lowers variance, at some risk of bias.
    apart: [nested]
  - fact: One more interior knot gives a cubic spline only one more free parameter.
    myth: One more interior knot gives a cubic spline three more free parameters.
    why: The new piece brings four coefficients, and the three constraints at the knot take away three.
    apart: [cubic]
  - fact: >-
      Under least squares, a cubic spline's training error is never below that of separate cubics between
      the same knots.
    myth: >-
      Under least squares, a cubic spline's training error is usually below that of separate cubics
      between the same knots.
    why: >-
      The spline is one of the curves that separate cubics could form, so its constraints cannot improve
      the fit.
    apart: [nested]
  - fact: >-
      Once its knots are fixed, a cubic spline can be fitted by ordinary least squares on a set of basis
      functions.
    myth: >-
      Even with its knots fixed, a cubic spline needs non-linear least squares, because its pieces are
      curved.
    why: The curve is non-linear in $x$ but linear in its coefficients, and the basis builds in the constraints.
    apart: [fitting]
  - fact: In a least squares cubic spline, a response in one interval can affect the fitted curve in the others.
    myth: >-
      In a least squares cubic spline, each piece depends only on the observations between its own two
      knots.
    why: The constraints tie each piece to its neighbours, so all the pieces are estimated together.
    apart: [fitting]
  - fact: A regression spline is more flexible over a range where its knots are close together.
    myth: A regression spline is forced to be smoother over a range where its knots are close together.
    why: Each knot is a place where the polynomial may change, so knots belong where the curve changes fastest.

ask:
  - claims: any
    hints: >-
      Build a spline from a polynomial and one term $(x - k)_+^d$ for each knot $k$, where $d$ is the degree.
      Which derivatives can such a term change at its knot?

lesson: A spline of degree $d$ matches all derivatives below the $d$th, and a natural one has straight ends.
