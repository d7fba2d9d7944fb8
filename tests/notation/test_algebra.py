import json
import subprocess

import pytest

from srmkit import SrmkitError, draw
from srmkit.notation import algebra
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
