from srmkit import Marker
from srmkit.course.formula_sheet import drill_question, sheet_entries
from srmkit.notation.printers.text import to_text
from srmkit.notation.tree import is_typable, substitute


def test_the_formula_sheet_and_its_drill(run, sample_file):
    path = sample_file(("why: Add them.", "sheet: The linear predictor"))
    assert "η = ln(lam) + b" in run("formulas", path)
    assert "Take the log." in run("formulas", path, "--drill", typed="lam + b\n")
    assert "1 of 1 answer correct" in run("formulas", path, "--drill", typed="ln(lam e^b)\n")


def test_each_drilled_formula_is_right_as_the_sheet_prints_it(bank):
    entries = sheet_entries(map(bank.problem, bank.headers.values()))
    drilled = [variant for entry in entries if (variant := drill_question(*entry, 1))]
    assert len(drilled) > 50
    for variant in drilled:
        symbols = {name: s for name, s in variant.problem.symbols.items() if is_typable(s)}
        typed = to_text(substitute(variant.parts[0].answer, symbols))
        assert Marker(variant.parts, variant.worksheet).mark(0, typed).is_correct, typed
