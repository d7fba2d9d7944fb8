format: 2
id: arch-garch-facts
title: What ARCH and GARCH describe
skills: [ts.arch-garch]
difficulty: 3

about: ARCH and GARCH models

claims:
  - fact: A basic ARCH model makes the conditional variance depend on past squared shocks.
    myth: A basic ARCH model makes the conditional mean depend on past squared shocks.
    why: ARCH describes how uncertain the next shock is. The shock's conditional mean stays at zero.
    apart: [definition]
  - fact: A GARCH model extends ARCH by adding past conditional variances to the variance equation.
    myth: A GARCH model extends ARCH by adding past conditional means to the variance equation.
    why: A lagged variance carries all earlier shocks forward, which gives lasting effects with few parameters.
    apart: [definition, memory]
  - fact: An ARCH process can be weakly stationary although its conditional variance keeps changing.
    myth: An ARCH process can be weakly stationary only if its conditional variance is constant.
    why: Stationarity concerns the unconditional variance, which averages over the past and can be constant.
  - fact: The shocks of a weakly stationary ARCH process are uncorrelated with one another.
    myth: The shocks of a weakly stationary ARCH process are positively correlated with one another.
    why: Given the past, each shock has mean zero. The past helps to predict its size, but not its sign.
    apart: [dependence]
  - fact: Autocorrelation in the squared residuals of a model can be a sign of ARCH effects.
    myth: A lack of autocorrelation in the residuals of a model rules out ARCH effects.
    why: ARCH shocks are uncorrelated but not independent. The dependence shows in their squares.
    apart: [dependence]
  - fact: >-
      In a standard GARCH(1, 1) model, positive and negative shocks of equal size always have the same effect on the
      next variance.
    myth: >-
      In a standard GARCH(1, 1) model, a negative shock raises the next variance more than a positive one
      of equal size.
    why: The shock enters as a square, so its sign is lost. An asymmetric response needs an extended model.
  - fact: >-
      If $sigma_t^2 = 1 + 0.2 epsilon_(t-1)^2 + 0.6 sigma_(t-1)^2$, the long-run variance of the shocks is
      5.
    myth: >-
      If $sigma_t^2 = 1 + 0.2 epsilon_(t-1)^2 + 0.6 sigma_(t-1)^2$, the long-run variance of the shocks is
      2.5.
    why: Squared shocks and conditional variances have the same long-run mean $V$, so $V = 1 + 0.8 V$.
    why_not: >-
      The long-run variance $V$ solves $V = 1 + 0.2 V + 0.6 V$. The value 2.5 leaves out the squared shock's
      coefficient.
    apart: [sum]
  - fact: >-
      A GARCH(1, 1) model with a positive constant has a finite long-run variance only if its two lag
      coefficients add to less than 1.
    myth: >-
      A GARCH(1, 1) model with a positive constant has a finite long-run variance whenever each of its two
      lag coefficients is less than 1.
    why: Expected variance is carried forward by the sum of the two coefficients, so that sum has to be below 1.
    why_not: >-
      Coefficients of 0.5 and 0.6 are each below 1, but together they multiply the expected variance by 1.1
      each period.
    apart: [sum]
  - fact: Conditionally normal ARCH shocks can have heavier tails, unconditionally, than a normal distribution.
    myth: Conditionally normal ARCH shocks can be treated as exactly normal in their unconditional distribution.
    why: Mixing normal distributions that have different variances puts extra weight in the tails.
  - fact: >-
      In a weakly stationary GARCH model, variance forecasts approach the unconditional variance at long
      horizons.
    myth: >-
      In a weakly stationary GARCH model, variance forecasts approach the constant in the variance
      equation at long horizons.
    why: >-
      Future shocks keep adding variance, so the forecasts settle at the long-run level, which is above
      the constant.
  - fact: Under ARCH(1), the next conditional variance depends on the past only through the latest shock.
    myth: Under ARCH(1), the next conditional variance is a weighted average of all the past squared shocks.
    why: The ARCH(1) equation has just a constant and one lagged squared shock.
    why_not: >-
      ARCH(1) has one lagged squared shock. It is GARCH that spreads geometric weights over the whole past.
    apart: [definition, memory]
  - fact: Under ARCH, one-step forecast intervals tend to be wider just after a large shock.
    myth: Under ARCH, one-step forecast intervals tend to be narrower just after a large shock.
    why: A large shock raises the next conditional variance, which is why turbulent periods come in clusters.
    apart: [definition]
  - fact: A positive constant and nonnegative lag coefficients keep every ARCH conditional variance positive.
    myth: A positive constant and lag coefficients of either sign keep every ARCH conditional variance positive.
    why: Squared shocks are never negative, so every term that is added to the constant is at least zero.
    why_not: A negative coefficient on a large squared shock could take the variance below zero.

ask:
  - claims: any
    hints: >-
      Keep apart the size of a shock and its sign, and the variance given the past and the variance in the
      long run.

lesson: ARCH and GARCH forecast the size of the next shock, and say nothing about its direction.
