import json
import subprocess

import pytest

from srmkit import SrmkitError, draw
from srmkit.notation import algebra
from srmkit.notation.parser import parse_formula
from srmkit.solver.step_graph import algebra_job


@pytest.fixture
def as_in_a_browser(monkeypatch):
    """From the call on, no process can start and no result is remembered."""

    def refuse(*_, **__):
        raise OSError(138, "emscripten does not support processes.")

    def begin():
        monkeypatch.setattr(subprocess, "run", refuse)
        monkeypatch.setattr(algebra, "_known", {})

    return begin


def test_a_users_algebra_can_be_worked_ahead_and_handed_over(sample, as_in_a_browser):
    change = ("exp(eta)", "'derivative(exp(eta), eta)'")
    saved = json.dumps(algebra.work_ahead(map(algebra_job, [sample(change), sample()])))
    as_in_a_browser()
    with pytest.raises(SrmkitError, match="needs sympy"):
        draw(sample(change), 1)
    algebra.remember(json.loads(saved))
    values = draw(sample(change), 1).values
    assert values["mu"] == pytest.approx(draw(sample(), 1).values["mu"])


def test_a_warning_in_another_encoding_does_not_spoil_the_result(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(r"import os; os.write(2, b'Zo\xeb \x81')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    job = json.dumps({"formulas": [["y", "40017 + 1"]], "domains": {}})
    assert algebra.carry_out(job) == (parse_formula("40018"),)
