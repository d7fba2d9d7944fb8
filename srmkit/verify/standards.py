"""What a problem of format 2 must meet. An older file gets the same words as advice."""

from collections.abc import Callable, Iterable, Sequence

from srmkit.bank.problem import Problem
from srmkit.solver.variant import Variant
from srmkit.verify import teaching
from srmkit.verify.givens import unexplained_requirements, unshown_givens, unsound_changes
from srmkit.verify.options import impossible_options
from srmkit.verify.tolerances import accepted_slips

FIRST_BOUND_FORMAT = 2

# Each is given the variants that could be drawn, at least one, and says where the problem falls
# short, as `place.says(...)` does. Lines that differ only in their numbers are reported once.
STANDARDS: tuple[Callable[[Problem, Sequence[Variant]], Iterable[str]], ...] = (
    unshown_givens,
    unexplained_requirements,
    unsound_changes,
    impossible_options,
    accepted_slips,
    teaching.code_like_working,
    teaching.undefined_names,
    teaching.telling_hints,
    teaching.telling_model_answers,
    teaching.missing_ideas,
    teaching.leaning_parts,
)
