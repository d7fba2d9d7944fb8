import re

import pytest


@pytest.mark.parametrize(
    ("words", "entry"),
    [
        (["normal"], r"1\.9 .*\.9750"),
        (["t"], r"17 .* 2\.110"),
        (["chi-square", 3], r"7\.815"),
        (["f", 3, 20], r"3\.10"),
    ],
)
def test_the_exams_tables(run, words, entry):
    assert re.search(entry, run("tables", *words))
