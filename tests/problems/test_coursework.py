"""The problems with written parts and data files. A file is read here as a student reads it."""

import csv
import io
import re

import numpy as np
import pytest
import statsmodels.api as sm
from scipy.special import expit
from sklearn.decomposition import PCA

from srmkit.bank.coursework import is_coursework
from srmkit.document import files_in
from srmkit.solver.draw import draw
from srmkit.solver.variant import WrittenPart
from tests.problems.recompute import recomputes


def design(*columns):
    return np.column_stack([np.ones(len(columns[0])), *columns])


@recomputes("explain-a-slope", own=["k=2.5", "estimates=[100, 12.5, 3]"])
def test_explain_a_slope(g):
    older, newer = (np.dot(g.estimates, [1, age, 30]) for age in (2 + g.k, 2))
    way = "lower" if older < newer else "higher"
    return {"gap": older - newer, "meaning": [f"${abs(g.b):.0f}"[:2], f"{way} for each"]}


@recomputes("explain-two-intervals", own=["fitted=410.5"])
def test_explain_two_intervals(g):
    def span(half):
        return f"{g.fitted - half:g} to {g.fitted + half:g}"

    return {"advice": [f"{span(g.narrow)} is for the mean", f"interval, {span(g.wide)}"]}


@recomputes("explain-an-odds-ratio", own=["b0=-3 b1=0.2"])
def test_explain_an_odds_ratio(g):
    yearly, monthly = expit([g.b0, g.b0 + g.b1])
    ratio = monthly / (1 - monthly) / (yearly / (1 - yearly))
    said = [f"{ratio:.2f} times those", f"{yearly:.3f} to {monthly:.3f}", f"{monthly / yearly:.2f}"]
    return {"ratio": ratio, "meaning": said}


@recomputes("explain-a-residual-plot", seeds=40)
def test_explain_a_residual_plot(g):
    bend = sm.OLS(g.residual, design(g.fitted, g.fitted**2)).fit()
    if bend.rsquared > 0.5:
        return {"report": ["form a U" if bend.params[2] > 0 else "form an arch", "not linear"]}
    left, _, right = np.split(g.residual[np.argsort(g.fitted)], 3)
    assert right.std() > 2.5 * left.std() and bend.rsquared < 0.2
    return {"report": ["fan out to the right", "not constant"]}


@recomputes("explain-a-component", seeds=20)
def test_explain_a_component(g):
    def shared_by(measures):
        (word,) = set.intersection(*(set(measure.lower().split()) for measure in measures))
        return re.sub("y$", "ies", word) if word.endswith("y") else f"{word} claims"

    assert np.ptp(g.first) < 0.1 and g.first.min() > 0 and abs(g.first @ g.second) < 0.02
    high, low = shared_by(g.measure[g.second > 0]), shared_by(g.measure[g.second < 0])
    return {"contrast": [f"has {high} that are high relative to its {low}"]}


@recomputes("explain-overdispersion", own=["n=30 k=3 X2=81"], refused={"X2=20": "overdispersed"})
def test_explain_overdispersion(g):
    phi = g.X2 / (g.n - g.k)
    return {"phi": phi, "report": [f"{phi + 1e-12:.1f} times the mean", f"{phi**0.5:.2f} times as"]}


@recomputes("data-repair-costs", own=["age_new=1.5 price_new=50"], refused={"age=[1]": "data file"})
def test_data_repair_costs(g):
    fit, alone = (sm.OLS(g.cost, design(*x)).fit() for x in ((g.age, g.price), (g.age,)))
    assert np.corrcoef(g.age, g.price)[0, 1] < -0.4 and fit.params[2] > 0
    return {
        "slope": fit.params[1],
        "s": fit.scale**0.5,
        "predicted": fit.predict([1, g.age_new, g.price_new])[0],
        "comparison": [f"slope of {alone.params[1]:.1f}", f"${-fit.params[1]:.2f} lower"],
    }


@recomputes("data-policy-lapses", own=["rise_new=12.5"])
def test_data_policy_lapses(g):
    fit = sm.Logit(g.lapsed, design(g.rise, g.monthly)).fit(disp=False)
    p = fit.predict([1, g.rise_new, 1])[0]
    return {"slope": fit.params[1], "ratio": np.exp(fit.params[2]), "p": p}


@recomputes("data-claim-counts", own=["age_new=0 exposure_new=2.5"])
def test_data_claim_counts(g):
    x = design(g.area == "urban", g.age)
    fit = sm.GLM(g.claims, x, sm.families.Poisson(), exposure=g.exposure).fit()
    mu = fit.predict([1, 1, g.age_new], exposure=g.exposure_new)[0]
    return {"relativity": np.exp(fit.params[1]), "D": fit.deviance, "mu": mu}


@recomputes("data-territory-components")
def test_data_territory_components(g):
    x = np.column_stack([g.frequency, g.severity, g.theft, g.commute])
    pca = PCA().fit((x - x.mean(axis=0)) / x.std(axis=0))
    return {"share": pca.explained_variance_ratio_[:2].sum(), "loading": abs(pca.components_[0, 2])}


@pytest.mark.parametrize("seed", [1, 2])
def test_a_file_holds_the_very_numbers_that_the_key_is_worked_from(bank, seed):
    for header in bank.select(["coursework/data-files"]):
        variant = draw(bank.problem(header), seed)
        (file,) = files_in(variant.text)
        names, *rows = csv.reader(io.StringIO(file.text))
        assert set(names) == variant.problem.data_columns and len(rows) >= 100
        for name, cells in zip(names, zip(*rows, strict=True), strict=True):
            used = variant.values[name]
            assert np.array_equal(np.array(cells).astype(used.dtype), used), (header.id, name)


def test_only_coursework_needs_software_or_writing(bank):
    for header in bank.headers.values():
        problem = bank.problem(header)
        needs_more = problem.data_columns or any(s.writing for s in problem.steps.values())
        assert bool(needs_more) == is_coursework(header), header.id
    for header in bank.select(["coursework/written-answers"]):
        assert isinstance(draw(bank.problem(header), 1).parts[-1], WrittenPart)
