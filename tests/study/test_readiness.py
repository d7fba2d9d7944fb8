import math

import numpy as np
from pytest import approx

from srmkit.bank.syllabus import EXAMS
from srmkit.clock import DAY
from srmkit.study.readiness import Readiness, readiness
from tests.study.histories import START, header, record, showing

SRM = EXAMS["srm"]
WALKS = [header(f"walk{n}", "ts.stationarity") for n in range(8)]
TREES = [header(f"tree{n}", "tree.growing-concepts") for n in range(12)]


def ready(walks, trees="", **fields):
    tried = [*zip(WALKS, walks, strict=False), *zip(TREES, trees, strict=False)]
    records = {h.id: record(showing(sign, **fields)) for h, sign in tried}
    return readiness([*WALKS, *TREES, header("own")], records, SRM, START + DAY)


def test_a_section_is_unknown_until_it_has_four_unguided_tries():
    assert ready("+++", "+") == Readiness(dict.fromkeys(SRM.weights), None, 0, 4)
    assert ready("++++", mode="guided").overall is None
    known = ready("++++", "+")
    assert [name for name, estimate in known.sections.items() if estimate] == ["Time Series Models"]
    assert (known.known_share, known.tries) == (0.125, 5)
    assert known.overall == known.sections["Time Series Models"]


def test_success_raises_a_section_and_the_whole_is_by_exam_weight():
    known = ready("++++++++", "xxxxxxxx")
    walks, trees = known.sections["Time Series Models"], known.sections["Decision Trees"]
    assert trees.score < 0.4 < 0.6 < walks.score
    assert known.overall.score == approx((0.125 * walks.score + 0.225 * trees.score) / 0.35)


def test_guided_work_does_not_lower_readiness():
    def score(*more):
        records = {h.id: record(showing("x"), showing("+", 4), *more) for h in WALKS}
        return readiness(WALKS, records, SRM, START + 9 * DAY).overall.score

    assert score(showing("+", 4, mode="guided")) > score() - 0.01


def test_the_estimate_is_that_of_the_model_written_out_by_hand():
    easy, hard = (header(f"d{n}", "ts.stationarity", difficulty=n) for n in (2, 5))
    records = {
        "d2": record(showing("+x", 0), showing("+", 2)),
        "d5": record(showing("x", 1), showing("x", 9)),
    }

    def row(level, earlier, success, wait, *ages):
        practice = math.log(1 + sum(10 / (10 + age) for age in ages))
        lateness = math.log(wait + 0.5) if earlier else 0
        return [1, level, earlier > 0, success, math.log(1 + earlier), lateness, practice, 1]

    x = np.array(
        [row(-1, 0, 0, 0), row(2, 0, 0, 0, 1), row(-1, 1, 0.5, 0.5, 2, 1), row(2, 1, 0, 2, 9, 8, 7)]
    )
    y, precision = [0.5, 0, 1, 0], np.diag(np.array([1.5, 0.5, 1, 1, 0.7, 0.7, 1.5, 0.6]) ** -2)
    waits = [records[id_].wait_until(START + 10 * DAY) for id_ in records]
    today = np.array([row(-1, 2, 1, waits[0], 10, 9, 8, 1), row(2, 2, 0, waits[1], 10, 9, 8, 1)])

    def chances(rows, beta):
        return 1 / (1 + np.exp(-rows @ beta))

    def log_odds(beta):
        return -math.log(1 / chances(today, beta).mean() - 1)

    beta = np.zeros(8)
    for _ in range(2000):  # Plain gradient ascent, and then numerical derivatives.
        beta += 0.05 * (x.T @ (y - chances(x, beta)) - precision @ beta)
    p = chances(x, beta)
    slope = np.array([(log_odds(beta + h) - log_odds(beta - h)) / 2e-5 for h in np.eye(8) * 1e-5])
    variance = slope @ np.linalg.solve(x.T @ np.diag(p * (1 - p)) @ x + precision, slope)
    reach = 1.645 * math.sqrt(variance + 0.01)
    found = readiness([easy, hard], records, SRM, START + 10 * DAY).overall
    expected = [1 / (1 + math.exp(-log_odds(beta) - side)) for side in (0, -reach, reach)]
    assert [found.score, found.low, found.high] == approx(expected, 1e-6)


def test_only_the_latest_tries_are_learned_from(monkeypatch):
    monkeypatch.setattr("srmkit.study.readiness._MOST_TRIES", 4)
    records = {h.id: record(showing("+x"[n > 3], -n)) for n, h in enumerate(WALKS)}
    known = readiness(WALKS, records, SRM, START + DAY)
    assert known.tries == 4 and known.overall.score > 0.7
