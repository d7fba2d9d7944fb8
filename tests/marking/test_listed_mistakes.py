from scipy import stats

from srmkit import Marker, draw
from srmkit.solver.multiple_choice import as_choice
from srmkit.verify.problem import verify_file

LISTED = "      - {formula: lam + b, says: Take the log.}\n"
# It is the key wherever b is near 0.5.
NEAR = "      - {formula: ln(lam) + 1 - b, says: Not the complement.%s}\n"
FOR_FEEDBACK = (LISTED, LISTED + NEAR % ", feedback_only: true")


def posed(problem):
    variants = [draw(problem, seed) for seed in range(150)]
    return [(v.values["b"], [(p.options, p.ranges) for p in v.parts]) for v in variants]


def test_a_mistake_for_feedback_changes_no_draw_and_no_option(sample):
    before = posed(sample())
    assert posed(sample(FOR_FEEDBACK)) == before
    assert [b for b, _ in posed(sample((LISTED, LISTED + NEAR % "")))] != [b for b, _ in before]


def test_it_is_named_wherever_it_can_be_told_from_the_key(sample, sample_file):
    problem, named = sample(FOR_FEEDBACK), set()
    for seed in range(150):
        variant = draw(problem, seed)
        slipped = variant.values["eta"] + 1 - 2 * variant.values["b"]
        mark = Marker(variant.parts, variant.worksheet).mark(0, f"{slipped:.5f}")
        named.add(mark.message)
    assert named == {"Not the complement.", "Correct."}
    assert verify_file(sample_file(FOR_FEEDBACK), 40).faults == ()


def test_it_does_not_turn_a_formula_into_a_choice(sample):
    as_formula = ("Find eta.", "Write eta., in_terms_of: [lam, b]")
    problem = sample(as_formula, ("Take the log.", "Take the log., feedback_only: true"))
    variant = draw(problem, 1)
    assert as_choice(variant.parts[0], problem) is None
    assert Marker(variant.parts, variant.worksheet).mark(0, "lam + b").mistake == "Take the log."


def test_neither_of_two_mistakes_with_one_result_is_named(sample):
    variant = draw(sample((LISTED, LISTED + "      - {formula: b + lam, says: Another.}\n")), 1)
    marker = Marker(variant.parts, variant.worksheet)
    assert marker.mark(0, str(variant.parts[0].mistakes[0].value)).message == "Not correct."


def test_a_mistake_is_named_when_it_is_worked_with_the_normal_table(sample):
    problem = sample(("exp(eta)", "1 - pnorm(eta / 3.7)"))
    for seed in range(20):
        variant = draw(problem, seed)
        z = round((variant.values["lam"] + variant.values["b"]) / 3.7, 2)
        mark = Marker(variant.parts, variant.worksheet).mark(1, f"{stats.norm.sf(z):.4f}")
        assert mark.mistake == "Take the log."
