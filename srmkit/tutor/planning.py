"""A request -> a new quiz."""

from collections.abc import Sequence
from itertools import islice
from random import SystemRandom

from msgspec.structs import replace

from srmkit.bank.catalogue import BUILT_IN
from srmkit.bank.coursework import less_unasked_coursework
from srmkit.bank.header import Header
from srmkit.bank.set_file import expanded
from srmkit.clock import Clock
from srmkit.errors import SrmkitError
from srmkit.solver.variant import Variant
from srmkit.study.entries import fresh_id
from srmkit.study.goal import Goal, goal_in
from srmkit.study.schedule import due_reviews, records_of
from srmkit.tutor.lesson_practice import RIGHT_IN_A_ROW
from srmkit.tutor.library import Library
from srmkit.tutor.pacing import Pacing
from srmkit.tutor.posing import Poser
from srmkit.tutor.quiz import Quiz
from srmkit.tutor.requests import DrillRequest, QuizRequest
from srmkit.tutor.stored import Posed, QuizPlan

USUAL_LENGTH = 10


def seed_or_fresh(seed: int | None) -> int:
    return SystemRandom().getrandbits(32) if seed is None else seed


def new_quiz(library: Library, clock: Clock, request: QuizRequest, id_: str = "") -> Quiz:
    bank, seed = library.bank, seed_or_fresh(request.seed)
    terms = expanded(bank, request.selection, seed)
    headers = [library.as_known(header) for header in bank.select(terms, request.difficulty)]
    if not request.missed:
        # The ids of a mixed quiz are a search's results, which nobody has named.
        headers = less_unasked_coursework(headers, bank, () if request.mixed else terms)
    goal = (goal_in(library.store) if request.seed is None or request.due else None) or Goal()
    records = records_of(library.store, clock.now()) if request.missed or request.due else {}
    if request.missed and not (
        headers := [h for h in headers if h.id in records and records[h.id].missed]
    ):
        raise SrmkitError("there is no past miss to redo")
    if request.due:
        # Unless it is selected, a problem that has not been taught is no way to review a skill.
        own = headers if terms else Pacing(library, clock, goal).familiar(headers)
        others = goal.among(bank.headers.values())
        if not (headers := due_reviews(own, records, goal.day, clock, others=others)):
            raise SrmkitError("no review is due today")
    by_goal = not (terms or request.missed or request.due)
    headers = (goal.among(headers) if by_goal else []) or headers
    named = bool(terms) and not request.mixed and all(map(bank.names_one_problem, terms))
    is_bare, ahead = by_goal and not request.difficulty, ""
    if paced := is_bare and request.seed is None:
        pacing = Pacing(library, clock, goal)
        headers = headers if (ahead := pacing.lesson_ahead()) else pacing.pool()
    total = request.count or (len(headers) if named else min(len(headers), USUAL_LENGTH))
    plan = QuizPlan(
        total,
        "guided" if request.guided else "quiz",
        seed,
        request.seed is not None,
        in_order=named,
        paced=paced,
        ahead=ahead,
    )
    return _start(library, clock, plan, [] if is_bare else headers, id_)


def new_practice(library: Library, clock: Clock, request: QuizRequest, id_: str = "") -> Quiz:
    bank, shared = library.bank, request.seed is not None
    lesson = bank.course.header(request.lesson)
    listed = [bank.headers[each] for each in lesson.practice if each in bank.headers]
    if not (listed := less_unasked_coursework(listed, bank, ())):
        raise SrmkitError(f"the lesson '{lesson.id}' has no problem to practise")
    own = [] if shared else (goal_in(library.store) or Goal()).among(listed)
    seed = seed_or_fresh(request.seed)
    plan = QuizPlan(RIGHT_IN_A_ROW, "quiz", seed, shared, in_order=True, lesson=lesson.id)
    return _start(library, clock, plan, sorted(own or listed, key=lambda h: h.difficulty), id_)


def new_drill(library: Library, clock: Clock, request: DrillRequest, id_: str = "") -> Quiz:
    from srmkit.tutor.drilling import formulas_to_drill

    seed = seed_or_fresh(request.seed)
    formulas = formulas_to_drill(library, request, seed, clock.now())
    if not (chosen := list(islice(formulas, request.count or USUAL_LENGTH))):
        raise SrmkitError("no formula of those problems can be drilled")
    pool, steps, copies = zip(*chosen, strict=True)
    files = {each: copy.id for each, copy in zip(pool, copies, strict=True)}
    plan = QuizPlan(len(chosen), "drill", seed, pool=pool, steps=steps, files=files)
    first = Poser(library, clock, plan).next()
    assert first is not None
    return Quiz.start(library, clock, plan, first, copies, id_)


def _ids(headers: Sequence[Header]) -> tuple[str, ...]:
    return tuple(header.id for header in headers)


def _start(
    library: Library, clock: Clock, plan: QuizPlan, pool: Sequence[Header], quiz_id: str
) -> Quiz:
    bank = library.bank
    files = {
        header.id: library.keep(bank.problem(header), clock.now())
        for header in pool
        if bank.headers.get(header.id) != header
        # A quiz is resumed without `--bank`. The coach's pool may be too large to copy.
        or (plan.in_order and not header.path.is_relative_to(BUILT_IN))
    }
    sources = {id_: copy.id for id_, copy in files.items()}
    plan = replace(plan, pool=_ids(pool), files=sources)
    poser = Poser(library, clock, plan)
    first = poser.next()
    assert first is not None
    return Quiz.start(library, clock, plan, first, [*files.values(), *poser.copies], quiz_id)


def quiz_on(library: Library, clock: Clock, variant: Variant) -> Quiz:
    """One question that no problem file gives, such as one on the student's own fit."""
    source, header = fresh_id(), variant.problem.header
    library.adopt(variant, source)
    first = Posed(
        fresh_id(), header.id, header.title, source, variant.seed, "quiz", len(variant.parts)
    )
    return Quiz.start(library, clock, QuizPlan(1, "quiz", variant.seed), first)
