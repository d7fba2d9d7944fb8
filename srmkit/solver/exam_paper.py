"""A paper to an exam's blueprint: which problems it holds, and which question from each."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from srmkit.bank.catalogue import Bank
from srmkit.bank.header import Header
from srmkit.bank.problem import Problem
from srmkit.bank.syllabus import Exam, section_of
from srmkit.errors import SrmkitError
from srmkit.solver.chance import Chance
from srmkit.solver.draw import draw
from srmkit.solver.exam_question import fitting_parts, minutes_for
from srmkit.solver.variant import Variant

TIME_TO_SPARE = 0.2
# The shares of a paper's computed questions, by difficulty. No exam publishes its own.
DIFFICULTY_MIX = {"plain": 0.35, "typical": 0.45, "hard": 0.2}
_SEEDS_FOR_NEW_CLAIMS = 40
_SEED_GAP = 7919
_MINUTES_AHEAD = 4  # How far a section may run ahead of its time, until its last question.


class Asked(Struct, frozen=True):
    """What an earlier paper had of a problem."""

    problem: str
    claims: Collection[int] = ()


class PaperQuestion(Struct, frozen=True):
    """`exam_question` gives `variant` again from its seed and this part."""

    variant: Variant
    part: int


def apportion(total: int, shares: Mapping[str, float], chance: Chance) -> dict[str, int]:
    """Whole counts that add to `total`, each within one of its share and right on average."""
    counts, reached = {}, chance.fraction()
    scale = total / sum(shares.values())
    for name, share in shares.items():
        counts[name] = int(reached + share * scale + 1e-9) - int(reached + 1e-9)
        reached += share * scale
    return counts


def band_of(difficulty: int) -> str:
    return "plain" if difficulty < 3 else "typical" if difficulty == 3 else "hard"


def paper(
    bank: Bank, exam: Exam, count: int, seed: int, earlier: Sequence[Asked] = ()
) -> list[PaperQuestion]:
    """Distinct problems in the sections' proportions, in a shuffled order."""
    chance = Chance("paper", exam.id, seed)
    counts = apportion(count, {section: exam.share(section) for section in exam.weights}, chance)
    conceptual = apportion(round(count * exam.conceptual_share), counts, chance)
    chosen: list[PaperQuestion] = []
    for section, wanted in counts.items():
        headers = [h for h in bank.headers.values() if section_of(h.skills, exam.id) == section]
        room = apportion(wanted - conceptual[section], DIFFICULTY_MIX, chance)
        candidates = [_Candidate(h, bank, exam, seed, earlier) for h in chance.shuffled(headers)]
        candidates.sort(key=lambda candidate: len(candidate.asked_before))
        chosen += _Section(exam, room | {"pool": conceptual[section]}).filled(candidates)
    if len(chosen) < count:
        raise SrmkitError(
            f"the bank has only {len(chosen)} of the {count} questions for this paper"
        )
    return chance.shuffled(chosen)


def usual_question(problem: Problem, exam: Exam, seed: int) -> PaperQuestion | None:
    """The question that a first paper of this seed has from a problem."""
    return next(_questions(problem, exam, seed), None)


def _questions(problem: Problem, exam: Exam, seed: int) -> Iterator[PaperQuestion]:
    """One for a computed problem, from any part that is short enough; many for a pool."""
    longest = 1.5 * exam.minutes / exam.questions
    for attempt in range(_SEEDS_FOR_NEW_CLAIMS if problem.claims else 1):
        own_seed = seed + attempt * _SEED_GAP
        if fitting := fitting_parts(draw(problem, own_seed), exam, own_seed):
            parts = Chance(problem.id, seed, "part").shuffled(list(fitting))
            part = min(parts, key=lambda n: max(minutes_for(fitting[n]), longest))
            yield PaperQuestion(fitting[part], part)


class _Candidate:
    """A problem that a paper might hold. It is read and drawn only when a rule needs that."""

    def __init__(
        self, header: Header, bank: Bank, exam: Exam, seed: int, earlier: Sequence[Asked]
    ) -> None:
        self.header, self._bank, self._exam, self._seed = header, bank, exam, seed
        self.asked_before = [asked for asked in earlier if asked.problem == header.id]
        self.band = band_of(header.difficulty)

    @cached_property
    def kind(self) -> str:
        return "pool" if self._bank.problem(self.header).claims else self.band

    @cached_property
    def question(self) -> PaperQuestion | None:
        """The first that is new, or else the first of all."""
        first = None
        for question in _questions(self._bank.problem(self.header), self._exam, self._seed):
            if self.is_new(question):
                return question
            first = first or question
        return first

    def is_new(self, question: PaperQuestion) -> bool:
        """A problem may come again only as a pool, and with other claims."""
        dealt = question.variant.dealt
        return all(dealt and dealt.isdisjoint(asked.claims) for asked in self.asked_before)


class _Section:
    """Sets one section, and gives up a rule only when no problem left in the bank keeps it."""

    def __init__(self, exam: Exam, room: dict[str, int]) -> None:
        """`room` is how many questions are wanted from the pools, and from each band."""
        self.room, self.wanted = room, sum(room.values())
        self.minutes_each = (1 - TIME_TO_SPARE) * exam.minutes / exam.questions
        self.minutes = 0.0
        self.taken: dict[_Candidate, PaperQuestion] = {}

    def filled(self, candidates: Sequence[_Candidate]) -> list[PaperQuestion]:
        # In the order in which they are given up.
        rules = [
            self._adds_a_skill,
            self._band_has_room,
            self._kind_has_room,
            self._is_in_time,
            self._is_new,
        ]
        while len(self.taken) < self.wanted:
            if self._take_those_that_keep(rules, candidates):
                continue
            if not rules:
                break
            del rules[0]
        return list(self.taken.values())

    def _take_those_that_keep(
        self, rules: Sequence[Callable[[_Candidate], bool]], candidates: Sequence[_Candidate]
    ) -> bool:
        """Whether any was taken. A short question may leave time for one that was passed over."""
        before = len(self.taken)
        for candidate in candidates:
            if len(self.taken) == self.wanted:
                break
            fits = candidate not in self.taken and all(rule(candidate) for rule in rules)
            if fits and candidate.question:
                self.taken[candidate] = candidate.question
                self.room[candidate.kind] -= 1
                self.minutes += minutes_for(candidate.question.variant)
        return len(self.taken) > before

    def _adds_a_skill(self, candidate: _Candidate) -> bool:
        return all(other.header.skills[0] != candidate.header.skills[0] for other in self.taken)

    def _band_has_room(self, candidate: _Candidate) -> bool:
        # This much is known without reading the problem's file.
        may_fit = self.room["pool"] > 0 or self.room[candidate.band] > 0
        return may_fit and self.room[candidate.kind] > 0

    def _kind_has_room(self, candidate: _Candidate) -> bool:
        if candidate.kind == "pool":
            return self.room["pool"] > 0
        return sum(self.room[band] for band in DIFFICULTY_MIX) > 0

    def _is_in_time(self, candidate: _Candidate) -> bool:
        count, question = len(self.taken) + 1, candidate.question
        allowed = self.minutes_each * count + min(self.wanted - count, _MINUTES_AHEAD)
        return question is not None and self.minutes + minutes_for(question.variant) <= allowed

    def _is_new(self, candidate: _Candidate) -> bool:
        return candidate.question is not None and candidate.is_new(candidate.question)
