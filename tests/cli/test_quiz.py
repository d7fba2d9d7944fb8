import json
import re
import webbrowser
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

from tests.sample import key_of


def path_of(url):
    return Path(url2pathname(urlparse(url).path))


def quiz(run, *replies, problem="poisson-exposure", more=()):
    return run(
        "quiz", problem, "--seed", 3, *more, typed="".join(f"{reply}\n" for reply in replies)
    )


@pytest.mark.parametrize("problem", ["link-and-response", "kmeans-step", "ols-identities"])
def test_the_key_passes_a_piped_quiz(run, problem):
    parts = json.loads(run("solve", problem, "--seed", 3, "--json"))["parts"]
    text = quiz(run, *map(key_of, parts), problem=problem)
    assert f"{len(parts)} of {len(parts)} answer" in text and "Solution" in text


def test_a_bare_quiz_starts_and_ends_cleanly_with_no_input(run):
    assert "1 of 10" in run("quiz", typed="")


def test_an_unreadable_or_rough_reply_costs_nothing(run):
    text = quiz(run, "0.3.1", "-3", "-3.088")
    assert "fit no number" in text and "more digits" in text and "1 of 1 answer correct" in text
    assert json.loads(run("stats", "--json"))["attempts"] == 1


def test_hints_go_a_step_at_a_time_and_stop_short_of_the_answer(run):
    text = quiz(run, "s", "h", "h", "h", "q")
    assert "= −3.088" in text and "μ̂_A = exp(η̂_A)" in text and "no further hint" in text
    assert "0.04561" not in text


def test_the_solution_can_be_asked_for(run):
    assert "Lesson." in quiz(run, "w")


def test_tables_open_inside_a_question(run):
    assert re.search(r"17 +1.333 +1.740 +2.110", quiz(run, "table t 17"))


def test_one_key_opens_the_question_typeset(run, monkeypatch):
    opened = []
    monkeypatch.setattr(
        webbrowser,
        "open",
        lambda url: opened.append((path_of(url), path_of(url).read_text("utf-8"))),
    )
    quiz(run, "o")
    ((path, page),) = opened
    assert "<math" in page and "3.088" not in page and not path.exists()


def test_guided_practice_asks_every_step(run):
    steps = json.loads(run("solve", "ar1-forecast", "--seed", 3, "--json"))["steps"]
    text = quiz(run, *(step["value"] for step in steps), problem="ar1-forecast", more=["--guided"])
    assert "6 of 6 answers correct" in text


def test_past_misses_can_be_redone(run):
    assert "no past miss" in run("quiz", "--missed", fails=True)
    quiz(run, "99")
    assert "1 of 1: Fitted claim counts" in run("quiz", "--missed", typed="")


def test_a_narrow_terminal_is_respected(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    for problem in ("fit-metrics", "residual-plot", "ols-identities"):
        lines = (
            quiz(run, "w", problem=problem).replace("\u0302", "").replace("\u0304", "").splitlines()
        )
        assert max(map(len, lines)) <= 60
