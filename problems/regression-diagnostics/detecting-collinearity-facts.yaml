format: 2
id: detecting-collinearity-facts
title: Detecting and treating collinearity
skills: [diag.collinearity, diag.vif]
difficulty: 2

about: detecting and treating collinearity

claims:
  - fact: A common rule of thumb calls collinearity severe when a variance inflation factor is above 10.
    myth: A common rule of thumb calls collinearity severe when a variance inflation factor is above 1.
    why: Frees uses 10, and ISLR 5 or 10. Any overlap at all puts the factor above 1.
    reading: Frees 5.5.2
    apart: [ten]
  - fact: >-
      A variance inflation factor of 10 means that the other predictors explain 90% of that predictor's variation.
    myth: >-
      A variance inflation factor of 10 means that the other predictors explain 10% of that predictor's variation.
    why: The factor is $1/(1 - R_j^2)$, so a tenth of the variation is left unexplained.
    reading: Frees 5.5.2
    apart: [ten]
  - fact: A predictor's tolerance is the reciprocal of its variance inflation factor.
    myth: A predictor's tolerance is the square root of its variance inflation factor.
    why: The tolerance is $1 - R_j^2$, the share of the predictor's variation that the others leave unexplained.
    reading: Frees 5.5.2
  - fact: >-
      Other things equal, the t test for a slope has more power when collinearity is weak than when it is strong.
    myth: >-
      Other things equal, the t test for a slope has more power when collinearity is strong than when it is weak.
    why: Collinearity enlarges the standard error, which makes a real effect harder to detect.
    reading: ISLR 3.3.3
    apart: [error]
  - fact: Other things equal, collinearity makes the confidence interval for an affected slope wider.
    myth: Other things equal, collinearity makes the confidence interval for an affected slope narrower.
    why: >-
      The interval's width is proportional to the standard error, which grows with the root of the inflation
      factor.
    reading: ISLR 3.3.3
    apart: [error]
  - fact: >-
      Collinearity that involves many predictors at once is better detected by inflation factors than by pairwise
      correlations.
    myth: >-
      Collinearity that involves many predictors at once is better detected by pairwise correlations than by
      inflation factors.
    why: A factor compares a predictor with all the others together. A correlation sees two at a time.
    reading: ISLR 3.3.3
  - fact: A regression has one variance inflation factor for each predictor.
    myth: A regression has one variance inflation factor for each observation.
    why: Each factor measures one predictor's overlap with the rest. It is leverage that belongs to an observation.
    reading: Frees 5.5.3
  - fact: A single high-leverage point can either create collinearity or hide it.
    myth: A single high-leverage point can create collinearity, but never hide it.
    why: >-
      A remote point can put a line through an unrelated cloud, or lie far off a line that the other points
      follow.
    reading: Frees 5.5.3
  - fact: Including a suppressor variable makes another predictor more important.
    myth: Including a suppressor variable makes another predictor less important.
    why: >-
      It cancels an irrelevant part of the other predictor, which lets that predictor's link with the response
      show.
    reading: Frees 5.5.4
  - fact: In a model with just two predictors, their variance inflation factors must be equal.
    myth: In a model with just two predictors, their variance inflation factors can be unequal.
    why: Each is $1/(1 - r^2)$, where $r$ is the correlation between the two.
    reading: Frees 5.5.2
    apart: [pair]
  - fact: >-
      With two predictors, a correlation of $-0.9$ between them gives the same inflation factors as one of $0.9$.
    myth: >-
      With two predictors, a correlation of $-0.9$ between them gives smaller inflation factors than one of $0.9$.
    why: The factors depend on the square of the correlation, so its sign plays no part.
    reading: Frees 5.5.2
    apart: [pair]
  - fact: Dropping one of two nearly identical predictors usually makes a small difference to $R^2$.
    myth: Dropping one of two nearly identical predictors usually makes a large difference to $R^2$.
    why: The predictor that remains carries almost all the information of the pair.
    reading: ISLR 3.3.3
    apart: [cure]
  - fact: One way to be rid of two predictors' collinearity is to replace them by the average of their standardized values.
    myth: One way to be rid of two predictors' collinearity is to replace them by their two standardized values.
    why: One combined measure has no partner to compete with. Standardizing each leaves their correlation as it was.
    reading: ISLR 3.3.3
    apart: [cure]
  - fact: >-
      When $x$ and $x^2$ are both predictors, collinearity is worse if $x$ covers a narrow range about a given
      large mean.
    myth: >-
      When $x$ and $x^2$ are both predictors, collinearity is worse if $x$ covers a wide range about a given large
      mean.
    why: Collinearity is about linear relations, and over a narrow range far from zero the square is almost a line.
    reading: Frees 5.5.2

ask:
  - claims: any
    hints: >-
      Start from the regression of one predictor on the others. What does a close fit there do to that predictor's
      slope?

lesson: Measure collinearity one predictor at a time, and treat it by dropping or combining predictors.
