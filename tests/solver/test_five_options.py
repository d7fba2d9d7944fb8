from collections import Counter

import numpy as np
import pytest

from srmkit import draw
from srmkit.document import plain
from srmkit.notation.digits import count_figures
from srmkit.notation.domains import DOMAINS
from srmkit.solver.chance import Chance
from srmkit.solver.five_options import five_alike, five_ranges, five_values
from srmkit.solver.multiple_choice import as_choice
from srmkit.solver.variant import NumberPart

FORMAT_2 = ("format: 1", "format: 2")


@pytest.mark.parametrize("problem_id", ["poisson-exposure", "ar1-forecast", "markov-long-run"])
def test_the_key_is_as_likely_in_any_rank(bank, problem_id):
    variants = [draw(bank.problem(problem_id), seed) for seed in range(500)]
    for parts in zip(*(variant.parts for variant in variants), strict=True):
        ranks = Counter(part.options.answer for part in parts)
        assert all(70 <= ranks[rank] <= 130 for rank in range(5)), ranks


@pytest.mark.parametrize(
    ("key", "domain"),
    [
        (0.9731, "probability"),
        (0.004, "probability"),
        (0.5, "probability"),
        (1, "count"),
        (17, "count"),
        (-0.85, "correlation"),
        (0, "real"),
        (1250, "positive"),
        (-3.217e-5, "real"),
        (1, "probability"),
        (0.9731, "up-to-one"),
        (-1.42, "up-to-one"),
        (1.31, "from-one"),
        (96.2, "percent-share"),
        (1000, "positive"),
    ],
)
@pytest.mark.parametrize("five", [five_values, five_alike])
def test_options_are_possible_distinct_and_hold_one_key(five, key, domain):
    tolerance = 0 if domain == "count" else abs(key) * 0.005 or 1e-6
    for seed in range(30):
        options = five(key, tolerance, DOMAINS[domain], [key * 3, -key], Chance(seed))
        values = np.array(options.values)
        assert DOMAINS[domain].holds(values) and (np.diff(values) > 0).all()
        assert list(np.flatnonzero(abs(values - key) <= tolerance)) == [options.answer]


def test_a_short_key_is_not_the_only_short_option():
    for seed in range(30):
        options = five_values(250.0, 1.25, DOMAINS["positive"], [271.828], Chance(seed))
        assert max(map(count_figures, options.values)) <= 2


def test_mistakes_come_first_and_keep_their_diagnosis(bank):
    problem = bank.problem("poisson-exposure")
    variants = [draw(problem, seed) for seed in range(40)]
    feedback = [any(c.feedback for c in as_choice(v.parts[1], problem).choices) for v in variants]
    assert sum(feedback) > 25


@pytest.mark.parametrize("key", [0.02317, 0.9, 48.26, -731.5])
def test_ranges_keep_the_key_clear_of_their_boundaries(key):
    ranks = set()
    for seed in range(60):
        ranges = five_ranges(key, abs(key) * 0.005, DOMAINS["real"], Chance(seed))
        assert sum(key >= bound for bound in ranges.values) == ranges.answer
        assert min(abs(key - bound) for bound in ranges.values) > abs(key) * 0.005
        ranks.add(ranges.answer)
    assert len(ranks) == 5


def test_ranges_read_as_on_the_exam(bank):
    problem = bank.problem("ar1-forecast")
    part = next(p for p in draw(problem, 1).parts if isinstance(p, NumberPart))
    texts = [choice.text[0].text for choice in as_choice(part, problem, ranges=True).choices]
    assert texts[0].startswith("Less than") and "but less than" in texts[2]


def test_a_simple_fraction_stands_among_its_like():
    for seed in range(30):
        options = five_values(6 / 13, 0.002, DOMAINS["probability"], [], Chance(seed))
        assert all(abs(value * 13 - round(value * 13)) < 0.01 for value in options.values)


def option_texts(problem, seed):
    variant = draw(problem, seed)
    choice = as_choice(variant.parts[1], problem)
    return variant.values["mu"], [plain(c.text) for c in choice.choices], choice.answer[0]


@pytest.mark.parametrize(("words", "places"), [("two decimals", 2), ("four decimal places", 4)])
def test_options_have_the_decimals_that_the_prompt_names(sample, words, places):
    problem = sample(FORMAT_2, ("Find mu.", f"Find mu to {words}."))
    for seed in range(40):
        key, texts, right = option_texts(problem, seed)
        assert {len(text.partition(".")[2]) for text in texts} == {places}
        assert texts[right] == f"{key:.{places}f}"


def test_options_share_their_decimals_where_none_are_named(sample):
    problem = sample(FORMAT_2)
    for seed in range(40):
        assert len({len(text.partition(".")[2]) for text in option_texts(problem, seed)[1]}) == 1


def test_a_key_that_ends_in_zeros_has_rivals_that_do():
    for seed in range(30):
        options = five_alike(12.5, 0.06, DOMAINS["positive"], [14.237], Chance(seed), asked=3)
        assert options.places == 3 and all(round(value, 1) == value for value in options.values)


def test_a_file_of_format_1_keeps_the_options_of_release_0_1_0(sample):
    problem = sample(("Find mu.", "Find mu to four decimals."))
    assert option_texts(problem, 1)[1:] == (["0.762", "1.21", "4.23", "12.0", "1590"], 3)
