import numpy as np
from scipy import linalg, optimize, stats
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from tests.problems.recompute import near, recomputes


def data_with(covariance, rows=40, ddof=1):
    """Centred data whose covariance matrix is exactly this."""
    noise = np.random.default_rng(1).normal(size=(rows, len(covariance)))
    white = linalg.orth(noise - noise.mean(axis=0)) * np.sqrt(rows - ddof)
    return white @ linalg.cholesky(covariance)


def correlations_with(variances):
    """A correlation matrix whose components have these variances."""
    scaled = np.array(variances) * len(variances) / np.sum(variances)
    return stats.random_correlation.rvs(scaled, random_state=1, tol=1e-9)


@recomputes("pca-fleet-score")
def test_pca_fleet_score(g):
    """The key uses loadings printed to three places, so it is near the exact score."""
    fleets = g.x_bar + g.s * data_with(g.R, ddof=0)
    model = make_pipeline(StandardScaler(), PCA()).fit(fleets)
    facing = np.sign(model[-1].components_[0] @ g.phi1)
    return {"score": near(facing * model.transform([g.x])[0, 0], 0.004)}


@recomputes("pca-missing-loadings", seeds=20)
def test_pca_missing_loadings(g):
    """Fit branches whose components are the table's columns before anything was hidden."""
    axes = np.array([g.PC1, g.PC2, np.cross(g.PC1, g.PC2)])
    model = PCA().fit(g.x_bar + data_with(axes.T @ np.diag([90, 50, 10]) @ axes))
    facing = np.sign(model.components_[1, [0, 2]] @ g.PC2[[0, 2]])
    return {
        "phi_22": facing * model.components_[1, 1],
        "score": facing * model.transform([g.x])[0, 1],
    }


@recomputes("pca-two-variables")
def test_pca_two_variables(g):
    model = PCA().fit(data_with([[1, g.r], [g.r, 1]]) * [g.s1, g.s2])
    return {
        "V1": near(model.explained_variance_[0], 0.02),
        "PVE": near(model.explained_variance_ratio_[0], 0.0002),
    }


@recomputes("pca-share-from-scores")
def test_pca_share_from_scores(g):
    model = PCA().fit(g.X)
    scores = model.transform(g.X)[:, 0]
    return {
        "z_U": near(scores[5] * np.sign(scores[:5] @ g.z), 0.025),
        "PVE": near(model.explained_variance_ratio_[0], 0.002),
    }


@recomputes("prcomp-summary")
def test_prcomp_summary(g):
    """Search for the two standard deviations that reproduce the printed proportions."""

    def misfit(hidden):
        variances = np.square([g.s1, *hidden, g.s4])
        return variances.cumsum()[:2] / variances.sum() - [g.C1, g.C2]

    s2, s3 = np.abs(optimize.fsolve(misfit, [0.7 * g.s1, 0.5 * g.s1]))
    assert g.s1 > s2 > s3 > g.s4
    return {"s2": s2, "s3": s3}


@recomputes("pca-approximation-error")
def test_pca_approximation_error(g):
    """Build standardised data that have the stated errors, and read the shares off a fit."""
    rest = g.variances[3:] * (g.p - g.variances[:3].sum()) / g.variances[3:].sum()
    ratios = data_with(correlations_with([*g.variances[:3], *rest]), int(g.n), ddof=0)
    for kept, stated in ((1, g.RSS_1), (3, g.RSS_3)):
        model = PCA(kept).fit(ratios)
        errors = ratios - model.inverse_transform(model.transform(ratios))
        assert (errors**2).sum() == near(stated, 1e-6)
    assert model.transform(ratios)[:, 1].var() == near(g.V2, 1e-6)
    shares = model.explained_variance_ratio_
    return {"C2": shares[:2].sum(), "PVE_3": shares[2]}


@recomputes("scree-threshold", seeds=15)
def test_scree_threshold(g):
    measures = data_with(correlations_with(g.V))
    three = PCA(3).fit(measures)
    errors = measures - three.inverse_transform(three.transform(measures))
    return {
        "left": (errors**2).sum() / (measures**2).sum(),
        "M": PCA(float(g.target)).fit(measures).n_components_,
    }


@recomputes("scree-elbow", seeds=40)
def test_scree_elbow(g):
    """The tail starts after the steepest relative fall in the plotted shares, and is flat."""
    kept = np.argmax(g.share[:-1] / g.share[1:]) + 1
    assert g.share[kept - 1] > 3 * g.share[kept]
    assert np.ptp(g.share[kept:]) < 0.1 * g.share[0]
    return {"keep": ["one", "two", "three", "four", "five"][kept - 1]}


@recomputes("biplot-ranking", seeds=30)
def test_biplot_ranking(g):
    """Rebuild the ratios from the plotted scores. A stretched plot must tell the same story."""
    model = PCA(2).fit(data_with(g.correlations))
    facing = np.sign(np.sum(model.components_ * [g.PC1, g.PC2], axis=1))
    scores, column = np.column_stack([g.z1, g.z2]), list(g.ratio).index(g.asked)
    extreme = np.argmax if g.extreme == "highest" else np.argmin
    pick = extreme(model.inverse_transform(scores * facing)[:, column])
    for stretch in ([1.4, 1], [1, 1.4]):
        arrow = np.array([g.PC1[column], g.PC2[column]]) * stretch
        assert extreme((scores * stretch) @ arrow) == pick
    return {"pick": g.insurer[pick]}


@recomputes("pca-loading-profile", seeds=40)
def test_pca_loading_profile(g):
    """Solve for the standardised territory that has the stated scores."""
    territory = np.linalg.solve(g.rotation.T, g.z * (np.arange(1, 5) == g.m))
    profiles = {
        ("auto_freq", "auto_sev"): "auto",
        ("home_freq", "home_sev"): "home",
        ("auto_freq", "home_freq"): "frequency",
        ("auto_sev", "home_sev"): "severity",
        (): "low",
    }
    return {"profile": profiles[tuple(g.measure[territory > 0])]}
