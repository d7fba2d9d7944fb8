format: 1
id: variance-power-classes
title: Carrying a variance function to a new class
skills: [glm.mean-variance]
difficulty: 3

given:
  power: {one_of: [0, 1, 1.5, 2, 3]}
  mu_A: {from: 2, to: 6, by: 0.5, is: positive}
  ratio: {one_of: [1.6, 1.8, 2.2, 2.4, 3]}
  mu_B: {formula: mu_A * ratio, round: 1, is: positive}
  mu_C: {from: 20, to: 30, is: positive}
  v_A: {from: 0.8, to: 3, by: 0.2, is: positive}
  v_B: {formula: v_A * ratio^power, round: 3, is: positive}
  n: {from: 10, to: 60, by: 5, is: count}

require:
  - mu_A != mu_B

text: |
  A GLM for the annual cost of a commercial policy, in thousands, has $Var(Y) = phi mu^p$. The
  constants $phi$ and $p$ are the same in every class, and policies are independent.

  {classes}

exhibits:
  classes:
    cells:
      - [Class, Mean of one policy, Variance of one policy]
      - [A, "{mu_A}", "{v_A}"]
      - [B, "{mu_B}", "{v_B}"]
      - [C, "{mu_C}", "?"]

steps:
  p:
    formula: ln(v_B / v_A) / ln(mu_B / mu_A)
    why: Dividing B's variance by A's cancels $phi$, and leaves the ratio of the means to the power $p$.
    mistakes:
      - formula: p / 2
        when: v_A != v_B
        says: That is the power for the standard deviation. The variance function describes the variance.
  family:
    why: The power identifies the distribution within the exponential family.
    choose:
      normal:
        text: Normal
        when: abs(p) < 0.01
        says: A normal response has $p = 0$, so its variance is constant.
      poisson:
        text: A multiple of a Poisson
        when: abs(p - 1) < 0.01
        says: That has $p = 1$, so its variance is proportional to its mean.
      compound:
        text: Compound Poisson-gamma
        when: 1.01 <= p <= 1.99
        says: That has $p$ strictly between 1 and 2.
      gamma:
        text: Gamma
        when: abs(p - 2) < 0.01
        says: A gamma response has $p = 2$, so its coefficient of variation is constant.
      inverse-gaussian:
        text: Inverse Gaussian
        when: abs(p - 3) < 0.01
        says: An inverse Gaussian response has $p = 3$.
  phi:
    is: positive
    formula: v_A / mu_A^p
    why: With the power known, either class gives the dispersion.
  v_C:
    is: positive
    formula: phi * mu_C^p
    why: The same variance function holds in class C.
    mistakes:
      - formula: mu_C^p
        when: abs(phi - 1) > 0.1
        says: That is only the variance function. Multiply it by the dispersion.
  sd_mean:
    symbol: SD(bar(Y))
    is: positive
    formula: sqrt(v_C / n)
    why: Averaging $n$ independent policies divides the variance by $n$.
    mistakes:
      - formula: sqrt(v_C)
        says: That is the standard deviation for one policy, not for the average.
      - formula: v_C / n
        says: That is the variance of the average. Take its square root.

ask:
  - {step: family, prompt: Which distribution has this variance function?}
  - {step: sd_mean, prompt: "Find the standard deviation of the average cost of {n} policies in class C."}

lesson: A GLM ties the variance to the mean, and the form of that tie identifies the family.
