"""Browsing the bank, and solving a problem with the student's own numbers."""

import random
from itertools import groupby

from srmkit.bank.syllabus import EXAMS, exams_of, skills, topic_of, topics
from srmkit.course.search import matching
from srmkit.errors import SrmkitError, as_sentence
from srmkit.render.question import question_blocks
from srmkit.render.screen import Screen
from srmkit.solver.draw import draw
from srmkit.solver.own_numbers import own_variant, settable_givens
from srmkit.tutor.posing import FRESH_SEEDS
from srmkit.tutor.views import Solution
from srmkit.web.exchange import Page, Reaction, Visit, go_to

_OWN = "set."
_REPORT_WIDTH = 78


def search(visit: Visit) -> Page:
    bank, goal = visit.student.bank, visit.student.goal()
    exam = visit.text("exam") if "exam" in visit.fields else goal.exam if goal else ""
    topic, skill = visit.text("topic"), visit.text("skill")
    level = visit.optional_number("difficulty", 1, 5)
    on_exam = [
        h
        for h in bank.headers.values()
        if exam not in EXAMS or exam in exams_of(h.skills) or not h.skills
    ]
    in_topic = [header for header in on_exam if topic in ("", topic_of(header.skills))]
    offered = {id_ for header in in_topic for id_ in header.skills}
    skill = skill if skill in offered else ""
    found = [
        header
        for header in matching(in_topic, visit.text("words"))
        if level in (None, header.difficulty) and skill in ("", *header.skills)
    ]
    order = list(topics())
    found.sort(key=lambda header: order.index(topic_of(header.skills)))
    present = {topic_of(header.skills) for header in on_exam}
    context = {
        "asked": {
            "exam": exam,
            "topic": topic,
            "skill": skill,
            "difficulty": level,
            "words": visit.text("words"),
        },
        "topics": [each for each in order if each in present],
        "skills": [each for each in skills().values() if each.id in offered],
        "found": found,
        "groups": [(t, list(own)) for t, own in groupby(found, lambda h: topic_of(h.skills))],
    }
    return Page("bank.html", context)


def problem(visit: Visit) -> Reaction:
    header, seed = visit.header("id"), visit.seed()
    if seed is None:
        return go_to("problem", id=header.id, seed=random.randrange(1, FRESH_SEEDS))
    chosen, fault = visit.student.bank.problem(header), ""
    variant = draw(chosen, seed)
    drawn = {given.name: given.text for given in settable_givens(variant)}
    typed = {name: visit.text(_OWN + name).strip() for name in drawn}
    own = {name: text for name, text in typed.items() if text not in ("", drawn[name])}
    try:
        variant = own_variant(chosen, seed, own) if own else variant
    except SrmkitError as error:
        fault = as_sentence(str(error))
    context = {
        "header": header,
        "seed": seed,
        "question": question_blocks(variant),
        "solution": Solution.of(variant) if visit.text("solved") and not fault else None,
        "givens": [(given, own.get(given.name, "")) for given in settable_givens(variant)],
        "own": {_OWN + name: text for name, text in own.items()},
        "fault": fault,
    }
    return Page("problem.html", context)


def report(visit: Visit) -> Page:
    from srmkit.render.terminal import Terminal

    header, seed = visit.header("id"), visit.seed() or 0
    variant = draw(visit.student.bank.problem(header), seed)
    question = Terminal(Screen(_REPORT_WIDTH)).render(question_blocks(variant))
    context = {"header": header, "seed": seed, "question": question, "said": visit.text("said")}
    return Page("report.html", context)
