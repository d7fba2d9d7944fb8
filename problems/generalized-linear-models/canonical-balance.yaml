format: 2
id: canonical-balance
title: Which totals a GLM must reproduce
skills: [glm.balance]
difficulty: 3

given:
  story:
    one_of:
      - {model: Poisson GLM with a log link, response: claim counts, canonical: 1}
      - {model: binomial GLM with a logit link, response: lapse indicators, canonical: 1}
      - {model: normal GLM with an identity link, response: claim costs, canonical: 1}
      - {model: gamma GLM with a log link, response: claim costs, canonical: 0}
      - {model: binomial GLM with a probit link, response: lapse indicators, canonical: 0}
  predictors:
    one_of:
      - {terms: region and the driver's age as a number, region_in: 1, alone: 0}
      - {terms: region and the vehicle's value as a number, region_in: 1, alone: 0}
      - {terms: region and nothing else, region_in: 1, alone: 1}
      - {terms: the driver's age as a number and nothing else, region_in: 0, alone: 0}
  total: {from: 520, to: 980, by: 5, is: positive}
  north: {from: 110, to: 240, by: 5, is: positive}
  south: {from: 110, to: 240, by: 5, is: positive}

require:
  - test: north + south < total
    says: The North and the South must leave some of the total for the West.

text: |
  An insurer writes business in three regions: North, South and West. It fits a {model} to the
  {response} of individual policies, by maximum likelihood, with no offset and no weights.
  Besides the intercept, the model contains {terms}.

  The observed responses add to {total}, of which {north} come from the North and {south} from
  the South.

steps:
  west:
    formula: total - north - south
    why: The West's observed total is what the other regions leave.
    tell: That is {total} − {north} − {south} = {west}.
  forced:
    why: >-
      Fitted totals must match observed ones only where the score equations, which define the estimates, say
      so.
    tell:
      - when: canonical = 1
        text: >-
          This link is the canonical one for its family, so each column of the model has the equation
          $sum(x (y - hat(mu))) = 0$. The intercept's column is all ones, so the overall total balances.
      - when: canonical = 1 and region_in = 1
        text: Region is in the model, so its indicators make each region balance too, the West included.
      - when: canonical = 1 and region_in = 0
        text: Region is not in the model, so no equation makes the West balance.
      - when: canonical = 0
        text: >-
          This link is not the canonical one for its family, so each column $x$ of the model has the
          equation $sum(w x (y - hat(mu))) = 0$, with a weight $w$ that depends on the policy's fitted mean.
      - when: canonical = 0 and alone = 1
        text: >-
          But region is the only predictor, so all the policies in a region share one mean, and the weight
          cancels. Each region balances, and so does their sum.
      - when: canonical = 0 and alone = 0
        text: >-
          A numeric predictor makes those weights differ from policy to policy, so they do not cancel. The
          weighted residuals add to 0, but the plain residuals need not, either overall or in the West.
    choose:
      both:
        text: They must add to {total} overall, and to {west} in the West.
        when: alone = 1 or (canonical = 1 and region_in = 1)
        says: >-
          A region must balance only if it is in the model, and either the link is canonical or
          region is the only predictor.
      total-only:
        text: They must add to {total} overall, but need not add to {west} in the West.
        when: canonical = 1 and region_in = 0
        says: That holds when the link is canonical and region is left out of the model.
      neither:
        text: They need not add to {total} overall, nor to {west} in the West.
        when: canonical = 0 and alone = 0
        says: A canonical link forces the total, and so does a model with only one factor in it.
      west-only:
        text: They must add to {west} in the West, but need not add to {total} overall.
        says: If every region balances, then so does their sum.
      below:
        text: They must add to less than {total} overall, and to less than {west} in the West.
        says: Maximum likelihood does not shrink fitted totals in a fixed direction.

ask:
  - step: forced
    prompt: What is true of the fitted values on the response scale?
    hints: >-
      Ask two things. Is this link the canonical one for its family, and which columns of the model get a
      score equation?

lesson: >-
  A total must balance when a score equation sets its plain residuals to 0. That depends on the link, and on
  which columns are in the model.
