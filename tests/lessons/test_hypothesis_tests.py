import numpy as np
import yaml
from pytest import approx
from scipy import integrate, stats
from statsmodels.api import OLS
from statsmodels.stats.proportion import (
    confint_proportions_2indep,
    proportion_confint,
    proportions_ztest,
)

from tests.lessons.outside import COURSE, printed

A = np.array([11.8, 8.7, 13.4, 10.2, 12.6, 9.4, 14.5])
B = np.array([9.7, 11.4, 8.5, 10.5, 9.3])
SUMMARIES = {"n_1": len(A), "n_2": len(B), "s_1": A.std(ddof=1), "s_2": B.std(ddof=1)}
BILLS, IN_A = np.r_[A, B], np.r_[np.ones_like(A), np.zeros_like(B)]
TWO_MEANS = OLS(BILLS, np.c_[IN_A, 1 - IN_A]).fit()


def test_one_proportion():
    expected, _ = proportions_ztest(31, 200, value=0.12, prop_var=0.12)
    z = printed("testing-a-mean", "proportion", p_hat=31 / 200, p_0=0.12, n=200)
    assert z == approx(expected)


def test_interval_for_a_mean():
    sample = {"x_bar": A.mean(), "s": A.std(ddof=1), "n": len(A)}
    upper = printed("testing-a-mean", "interval", alpha=0.1, **sample)
    assert upper == approx(stats.ttest_1samp(A, 0).confidence_interval(0.9).high)


def test_interval_for_a_proportion():
    upper = printed("testing-a-mean", "share_interval", p_hat=31 / 200, n=200, alpha=0.1)
    assert upper == approx(proportion_confint(31, 200, alpha=0.1)[1])


def test_pooled_variance():
    assert printed("comparing-two-means", "pooled", **SUMMARIES) == approx(TWO_MEANS.scale)


def test_sample_correlation():
    r = printed("comparing-two-means", "correlation", x=A[:5], y=B)
    assert r == approx(stats.pearsonr(A[:5], B).statistic)


def test_lower_limits_leave_half_of_alpha_in_the_tail():
    n, s = len(A), A.std(ddof=1)
    variance = printed("testing-variances", "lower_limit", n=n, s=s, alpha=0.1)
    assert stats.gamma.sf(s**2, (n - 1) / 2, scale=2 * variance / (n - 1)) == approx(0.05)
    ratio = printed("testing-variances", "ratio_lower", alpha=0.1, **SUMMARIES)
    assert stats.f.sf(s**2 / B.var(ddof=1), n - 1, len(B) - 1, scale=ratio) == approx(0.05)


def test_lower_point_of_f():
    point = printed("testing-variances", "flip", alpha=0.05, a=4, b=9)
    assert point == approx(stats.f.ppf(0.05, 4, 9))


def test_degrees_of_freedom_of_a_table():
    expected = stats.chi2_contingency(np.arange(1, 13).reshape(3, 4)).dof
    assert printed("chi-square-tests", "table_df", a=3, b=4) == expected


def test_kolmogorov_smirnov_on_either_side():
    for model in (stats.norm(10, 2), stats.norm(13, 2)):
        widest = printed("distance-tests", "widest", u=model.cdf(np.sort(A)))
        assert widest == approx(stats.kstest(A, model.cdf).statistic)


def test_anderson_darling():
    known = {"loc": 10, "scale": 2}
    expected = stats.goodness_of_fit(stats.norm, A, known_params=known, n_mc_samples=1).statistic
    u = stats.norm.cdf(np.sort(A), **known)
    ours = printed("distance-tests", "darling", u=u, n=len(A), i=np.arange(1, len(A) + 1))
    assert ours == approx(expected)


def test_an_exponential_total_rescales_to_chi_square():
    n, total, mean = 6, 41, 5
    rescaled = printed("likelihood-tests", "total_pivot", T=total, theta=mean)
    assert stats.chi2.cdf(rescaled, 2 * n) == approx(stats.gamma.cdf(total, n, scale=mean))


def test_likelihood_ratio():
    one_mean = OLS(BILLS, np.ones_like(BILLS)).fit()
    statistic = printed("likelihood-tests", "drop", free=TWO_MEANS.llf, restricted=one_mean.llf)
    assert statistic == approx(TWO_MEANS.compare_lr_test(one_mean)[0])


def test_unpooled_standard_error():
    low, high = confint_proportions_2indep(31, 200, 12, 150, method="wald")
    shares = {"p_1": 31 / 200, "p_2": 12 / 150, "n_1": 200, "n_2": 150}
    error = printed("comparing-two-means", "unpooled", **shares)
    assert error == approx((high - low) / (2 * stats.norm.ppf(0.975)))


def test_noncentral_means():
    mean = printed("chi-square-tests", "noncentral_mean", df=3, theta=6)
    assert mean == approx(stats.ncx2.mean(3, 6))
    mean = printed("chi-square-tests", "noncentral_f", r_1=3, r_2=11, theta=6)
    assert mean == approx(stats.ncf.mean(3, 11, 6))


def test_the_anderson_darling_point_leaves_five_percent():
    """In the limit, A² weights chi-squares by 1/(j (j + 1)). Imhof's integral gives its tail."""
    lesson = yaml.safe_load(COURSE.headers["distance-tests"].path.read_bytes())
    point = lesson["given"]["darling_point"]
    j = np.arange(1, 2001)
    weights = 1 / (j * (j + 1))
    remainder = 1 - weights.sum()

    def integrand(u):
        angle = (np.arctan(weights * u).sum() + (remainder - point) * u) / 2
        return np.sin(angle) / (u * np.exp(np.log1p((weights * u) ** 2).sum() / 4))

    tail = 0.5 + integrate.quad(integrand, 0, 300, limit=1000)[0] / np.pi
    assert tail == approx(0.05, abs=3e-5)
