format: 2
id: weibull-best-test
title: The best test for a Weibull parameter
skills: [test.neyman-pearson, test.errors-power]
difficulty: 5

given:
  tau: {one_of: [2, 3], is: positive}
  lambda_0: {from: 0.02, to: 0.2, by: 0.01, is: positive}
  side: {one_of: [above, below]}
  n: {from: 7, to: 15, is: count}
  alpha: {one_of: [0.01, 0.025, 0.05], is: probability}
  P: {one_of: [0.95, 0.975], is: probability}

require:
  - test: tau = 2 or tau = 3
    says: The critical regions that are offered cover exponents of 2 and 3.
  - test: n >= 1
    says: The test needs at least one lifetime.
  - test: 0 < alpha < P < 1
    says: The size must be above 0, and the power must lie between the size and 1.

text: |
  The years until a pump fails have survival function $S(x) = exp(-lambda x^{tau})$, for $x > 0$. A random
  sample of {n} lifetimes will be used to test $H_0: lambda = {lambda_0}$ against the alternative that $lambda$ is
  {side} {lambda_0}. The test is to be uniformly most powerful, with size {alpha}.

  If $n$ independent exponential variables each have mean $theta$, then their sum times $2/theta$ is
  chi-square with $2n$ degrees of freedom.

steps:
  region:
    why: >-
      The density is $-S'(x)$, which is $lambda e^(-lambda x^{tau})$ times a factor free of $lambda$.
      Multiplying over the sample, the likelihood $L(lambda)$ is proportional to $lambda^n e^(-lambda T)$,
      where $T = sum(x_i^{tau})$. By the Neyman-Pearson lemma, the best test of $lambda_0 = {lambda_0}$
      against a value $lambda_1$ rejects where $L(lambda_0)/L(lambda_1)$ is small. That ratio is a constant
      times $e^((lambda_1 - lambda_0) T)$.
    tell:
      - when: side = "above"
        text: >-
          Here $lambda_1 > lambda_0$, so the ratio is small when $T$ is small. That holds for every such
          $lambda_1$, so the uniformly most powerful test rejects when $sum(x_i^{tau}) <= c$.
      - when: side = "below"
        text: >-
          Here $lambda_1 < lambda_0$, so the ratio is small when $T$ is large. That holds for every such
          $lambda_1$, so the uniformly most powerful test rejects when $sum(x_i^{tau}) >= c$.
    choose:
      squares-low:
        text: $sum(x_i^2) <= c$
        when: tau = 2 and side = "above"
        says: This is best when the exponent is 2 and the alternative shortens lifetimes, by raising $lambda$.
      squares-high:
        text: $sum(x_i^2) >= c$
        when: tau = 2 and side = "below"
        says: This is best when the exponent is 2 and the alternative lengthens lifetimes, by lowering $lambda$.
      cubes-low:
        text: $sum(x_i^3) <= c$
        when: tau = 3 and side = "above"
        says: This is best when the exponent is 3 and the alternative shortens lifetimes, by raising $lambda$.
      cubes-high:
        text: $sum(x_i^3) >= c$
        when: tau = 3 and side = "below"
        says: This is best when the exponent is 3 and the alternative lengthens lifetimes, by lowering $lambda$.
      total:
        text: $sum(x_i) >= c$
        says: The likelihood ratio depends on the sum of a power of the lifetimes, not on their plain sum.
  df:
    formula: 2 * n
    why: >-
      For a lifetime $X$, the survival function gives $P(X^{tau} > y) = e^(-lambda y)$. So $X^{tau}$ is
      exponential with mean $theta = 1/lambda$, and $T$ is a sum of $n$ such variables. By the result in the
      question, $2 lambda T$ is chi-square with $2n$ degrees of freedom.
    mistakes:
      - formula: n
        says: Each exponential variable brings two degrees of freedom.
  q_0:
    formula: if(side = "above", qchisq(alpha, df), qchisq(1 - alpha, df))
    why:
      - when: side = "above"
        text: The test rejects for small $T$, so under $H_0$ the lower tail must hold probability {alpha}.
      - when: side = "below"
        text: The test rejects for large $T$, so under $H_0$ the upper tail must hold probability {alpha}.
  c:
    formula: q_0 / (2 * lambda_0)
    why: >-
      Under $H_0$ that chi-square variable is $2 lambda_0 T$, with $lambda_0 = {lambda_0}$. Divide by
      $2 lambda_0$ to get the cut-off $c$ for $T$.
  miss: {formula: 1 - P, hidden: true}
  q_1:
    formula: if(side = "above", qchisq(P, df), qchisq(1 - P, df))
    why:
      - when: side = "above"
        text: >-
          Power is the chance of rejecting when $lambda$ has its alternative value. So the lower tail must now
          hold probability {P}, which leaves {miss} above it.
      - when: side = "below"
        text: >-
          Power is the chance of rejecting when $lambda$ has its alternative value. So the upper tail must now
          hold probability {P}, which leaves {miss} below it.
    mistakes:
      - formula: if(side = "above", qchisq(1 - P, df), qchisq(P, df))
        says: That makes {P} the chance of a Type II error. Power is the chance of rejecting.
  lambda_1:
    is: positive
    formula: q_1 / (2 * c)
    why: >-
      At the alternative value $lambda_1$, the chi-square variable is $2 lambda_1 T$. It equals $2 lambda_1 c$
      when $T$ is at the cut-off, so set $2 lambda_1 c = q_1$.
    mistakes:
      - formula: >-
          if(side = "above", qchisq(1 - P, df) / qchisq(1 - alpha, df), qchisq(P, df) / qchisq(alpha, df))
          * lambda_0
        says: That rejects in the wrong tail. A larger $lambda$ means shorter lifetimes.
      - formula: 1 / lambda_1
        says: That is the mean of $X^{tau}$, which is $1/lambda$. The question asks for $lambda$.
        feedback_only: true

ask:
  - step: region
    prompt: Which form does the critical region take?
    hints: >-
      Write the ratio of the likelihoods at the null value and at one alternative. Through which statistic do
      the data enter, and which way does the ratio move with it?
  - step: lambda_1
    prompt: Find the value of $lambda$ at which the test has power {P}.
    hints: >-
      A power of each lifetime is exponential. Use the size to fix the test's cut-off, and then ask which
      $lambda$ puts enough probability beyond it.

lesson: If the best region is the same for every value in the alternative, it is uniformly most powerful.
