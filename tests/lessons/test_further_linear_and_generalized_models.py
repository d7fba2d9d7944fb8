import numpy as np
from pytest import approx
from scipy import stats
from sklearn.metrics import confusion_matrix, recall_score
from statsmodels.api import GLM, add_constant, families

from tests.lessons.outside import printed

X = add_constant(np.array([1.0, 2, 3, 5, 6, 8]))
COSTS = np.array([3.0, 2, 7, 9, 16, 21])
START = np.array([1.2, 0.4])
ACTUAL = [1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]
FLAGGED = [1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]


def log_link_model():
    """The link is not canonical, so that its slope does not cancel the variance."""
    return GLM(COSTS, X, family=families.InverseGaussian(families.links.Log()))


def test_the_lower_fence_leaves_out_the_known_share_of_normal_data():
    costs = stats.norm(50, 8)
    fence = printed("plots-of-data-and-fit", "lower", Q_1=costs.ppf(0.25), Q_3=costs.ppf(0.75))
    assert costs.cdf(fence) == approx(0.0035, abs=0.00005)


def test_information_about_one_coefficient():
    model, x = GLM(COSTS, X[:, 1:], family=families.Gamma(families.links.Log())), X[:, 1]
    mu = model.predict([0.7])
    slope = model.family.link.deriv(mu)
    found = printed("reweighted-least-squares", "information", x=x, variance=mu**2, slope=slope)
    assert found == approx(-model.hessian([0.7], scale=1, observed=False).item())


def test_information_matrix():
    model = log_link_model()
    weights = np.diag(model.family.weights(model.predict(START)))
    found = printed("reweighted-least-squares", "matrix", X=X, W=weights)
    assert found == approx(-model.hessian(START, scale=1, observed=False))


def test_a_weighted_regression_is_a_step_of_scoring():
    model = log_link_model()
    mu = model.predict(START)
    weights = np.diag(model.family.weights(mu))
    working = X @ START + (COSTS - mu) * model.family.link.deriv(mu)
    found = printed("reweighted-least-squares", "update", X=X, W=weights, z=working)
    information = -model.hessian(START, scale=1, observed=False)
    assert found == approx(START + np.linalg.solve(information, model.score(START, scale=1)))


def test_an_average_has_its_claim_count_as_a_weight():
    averages = np.random.default_rng(1).gamma(4, 30 / 4, (100_000, 6)).mean(axis=1)
    found = printed("weights-and-quasi-likelihood", "weighted", phi=1 / 4, V=30**2, w=6)
    assert found == approx(averages.var(), rel=0.02)


def test_deviance_of_a_log_linear_model():
    main_effects = add_constant(np.array([[0, 0], [0, 1], [1, 0], [1, 1]]))
    counts = np.array([13, 47, 122, 28])
    fit = GLM(counts, main_effects, family=families.Poisson()).fit()
    found = printed("log-linear-models", "deviance", O=counts, E=fit.fittedvalues)
    assert found == approx(fit.deviance)


def test_sensitivity_and_specificity():
    tn, fp, fn, tp = confusion_matrix(ACTUAL, FLAGGED).ravel()
    found = printed("judging-a-classifier", "sensitivity", TP=tp, FN=fn)
    assert found == approx(recall_score(ACTUAL, FLAGGED))
    found = printed("judging-a-classifier", "specificity", TN=tn, FP=fp)
    assert found == approx(recall_score(ACTUAL, FLAGGED, pos_label=0))


def test_discriminants_differ_by_the_log_of_the_posterior_odds():
    priors, means, spreads = np.array([0.75, 0.25]), [45, 62], [8, 15]
    found = printed(
        "classifying-by-bayes-rule", "discriminant", x=56, pi_k=priors, mu_k=means, sigma_k=spreads
    )
    assert np.diff(found) == approx(np.diff(np.log(priors * stats.norm.pdf(56, means, spreads))))


def test_noncentrality_gives_the_power_of_the_one_way_test():
    sizes, means, sigma = [4, 9, 6], [10, 12, 15], 3
    rng = np.random.default_rng(1)
    groups = [rng.normal(mean, sigma, (n, 40_000)) for n, mean in zip(sizes, means, strict=True)]
    rejected = stats.f_oneway(*groups).pvalue < 0.05
    theta = printed("analysis-of-variance", "noncentrality", n_j=sizes, mu_j=means, sigma=sigma)
    power = stats.ncf.sf(stats.f.ppf(0.95, 2, 16), 2, 16, theta)
    assert power == approx(rejected.mean(), abs=0.01)


def test_two_order_statistics_enclose_a_percentile():
    cost = stats.gamma(2)
    samples = np.sort(cost.rvs((40_000, 12), random_state=1))
    enclosed = (samples[:, 1] < cost.ppf(0.3)) & (cost.ppf(0.3) < samples[:, 5])
    level = printed("plots-of-data-and-fit", "enclosed", n=12, p=0.3, i=2, j=6)
    assert level == approx(enclosed.mean(), abs=0.01)
