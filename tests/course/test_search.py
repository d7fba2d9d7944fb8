import json

import pytest

from srmkit.course.glossary import glossary
from srmkit.course.matching import Query
from srmkit.course.other_names import OTHER_NAMES
from srmkit.course.search import search
from tests.course.own_course import own_bank


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("heteroskedasticity", "Heteroscedastic errors"),
        ("heteroscedasticity", "heteroskedasticity"),
        ("cook's distance", "Cook’s distances"),
        ("cooks distances", "Cook's distance"),
        ("trees", "A tree"),
        ("GLMs", "a GLM"),
        ("glm", "Two GLMs"),
        ("penalties", "a penalty"),
        ("matrix", "Transition matrices"),
        ("matrices", "The hat matrix"),
        ("processes", "Poisson process"),
        ("biases", "Bias"),
        ("analyses", "analysis"),
        ("boosting", "Boosted stumps"),
        ("regularisation", "Regularization"),
        ("nearest neighbor", "K-nearest neighbours"),
        ("center", "the centre"),
        ("kmeans", "K-means"),
        ("k-means", "$K$-means"),
        ("t-tests", "The t test"),
        ("R²", "Adjusted $R^2$"),
        ("cramer-rao", "The Cramér–Rao bound"),
        ("what is a link", "Link functions"),
    ],
)
def test_words_are_found_however_they_are_spelt(words, text):
    assert Query(words).score(text)


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("AIC", "mosaic"),
        ("bic", "bicycle"),
        ("gini", "imagining"),
        ("k-means", "The mean of k values"),
        ("ridge lasso", "ridge"),
        ("", "a"),
        ("(", "("),
    ],
)
def test_other_words_are_not(words, text):
    assert not Query(words).score(text)


def test_a_name_beats_a_description_and_that_beats_a_mention():
    query = Query("gini index")
    texts = [
        ("Gini index",),
        ("Splitting by the Gini index",),
        ("", "Gini index"),
        ("", "", "Gini index"),
    ]
    scores = [query.score(*each) for each in texts]
    assert scores == sorted(set(scores), reverse=True)


def test_list_searches_lessons_terms_and_formulas(run, tmp_path):
    def found(*words):
        rows = json.loads(run("list", *words, "--json", "--bank", own_bank(tmp_path)))
        return [(row["kind"], row.get("passage", row["title"])) for row in rows]

    assert ("formula", "The zorble ratio") in found("zorbles", "ratio")
    assert found("wibbs") == [("lesson", "The index"), ("term", "Wibb's index")]
    assert found("srm", "colorful history") == [("lesson", "The index")]
    assert "zorbling" in run("list", "quuxoscedasticity", "--bank", own_bank(tmp_path))
    assert "no problem" in run("list", "mas-i", "wibbs", "--bank", own_bank(tmp_path), fails=True)


@pytest.mark.parametrize(
    "words", ["boosting", "gini", "AIC", "cook's distance", "heteroskedasticity", "hat matrix"]
)
def test_the_exams_words_find_lessons_and_problems(run, words):
    kinds = {row["kind"] for row in json.loads(run("list", words, "--json"))}
    assert {"lesson", "problem"} <= kinds


@pytest.mark.parametrize("slip", ["poisson-exposur", "poison-exposure", "poissonexposure.x"])
def test_a_misspelt_id_gets_its_suggestion(run, slip):
    assert "did you mean 'poisson-exposure'" in run("list", slip, fails=True)


@pytest.mark.parametrize("command", ["list", "glossary"])
@pytest.mark.parametrize("words", ["variance " * 20 + "zorble", "v" * 201], ids=["words", "length"])
def test_a_search_past_its_limit_is_refused_and_not_cut_short(run, command, words):
    assert "at most 20 words and 200 characters" in run(command, words, fails=True)


def test_the_last_word_of_the_longest_search_must_match():
    assert Query("mean " * 20).score("mean") and not Query("mean " * 19 + "zorble").score("mean")


def test_the_whole_glossary_has_each_term_once(bank):
    lessons = bank.course.for_exam()
    names = {name.casefold() for header in lessons for name in bank.course.digest(header.id).terms}
    assert sorted(term.name.casefold() for term in glossary(bank.course, lessons)) == sorted(names)


def test_the_glossary(run, tmp_path):
    mine = own_bank(tmp_path)
    whole = run("glossary", "--bank", mine)
    assert whole.index("quuxoskedasticity:") < whole.index("Wibb's index:")
    line = "• Wibb's index: A measure of the zorble, w. (zorbling)"
    assert run("glossary", "wibbs", "--bank", mine).strip() == line
    assert "did you mean 'Wibb's index'" in run(
        "glossary", "wobb index", "--bank", mine, fails=True
    )


@pytest.mark.parametrize(
    ("words", "lesson"),
    [
        ("UMVUE", "sufficient-statistics"),
        ("MVUEs", "sufficient-statistics"),
        ("CRLB", "fisher-information"),
        ("MLE", "maximum-likelihood"),
        ("LOOCV", "leave-one-out"),
        ("OOB error", "out-of-bag-error"),
        ("PCA", "component-directions"),
        ("KNN", "classifying-by-neighbours"),
        ("GAM", "additive-models"),
        ("VIF", "collinearity"),
        ("ACF", "autocorrelation"),
        ("LRT", "likelihood-tests"),
        ("IRLS", "reweighted-least-squares"),
        ("CTE", "mixtures-and-tails"),
        ("TVaR", "mixtures-and-tails"),
        ("tail value at risk", "mixtures-and-tails"),
        ("NHPP", "changing-rates"),
        ("ANOVA", "analysis-of-variance"),
        ("PVE", "variance-explained"),
    ],
)
def test_another_name_finds_its_lesson(bank, words, lesson):
    assert lesson in lessons_found(bank, words)[:2]


def test_the_lessons_use_every_name_that_is_spelt_out(bank):
    assert [name for name in OTHER_NAMES.values() if not lessons_found(bank, name)] == []


def lessons_found(bank, words):
    found = search(bank, words, bank.course.headers.values(), [])
    return [hit.digest.header.id for hit in found.lessons]
