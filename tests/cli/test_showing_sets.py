"""show, with a set file that says how its problems are asked."""

from tests.export.papers import set_file


def test_only_the_sets_parts_are_shown(run):
    whole = run("show", "poisson-exposure", "--seed", 4)
    shown = run("show", set_file({"id": "poisson-exposure", "parts": ["a", "b"]}), "--seed", 4)
    assert "(b)" in shown and "(c)" not in shown and "(c)" in whole
    assert whole.startswith(shown.rstrip())


def test_the_sets_givens_hold_unless_the_command_has_its_own(run):
    file = set_file({"id": "poisson-exposure", "given": {"b0": -1.77}})
    assert "1.77" in run("show", file, "--seed", 4)
    shown = run("show", file, "--seed", 4, "--set", "b0=-1.66")
    assert "1.66" in shown and "1.77" not in shown
