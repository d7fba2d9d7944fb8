"""Browsing the bank, and solving a problem with the student's own numbers."""

import random
from itertools import groupby
from typing import Any

from srmkit.bank.catalogue import Bank
from srmkit.bank.header import Header
from srmkit.bank.syllabus import (
    exams_of,
    is_off_syllabus,
    skills_in_order,
    topic_of,
    topics,
    topics_in_order,
)
from srmkit.course.formula_sheet import lesson_entry
from srmkit.course.glossary import term_of
from srmkit.course.search import search as search_course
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


def filtered(visit: Visit, bank: Bank, exam: str) -> tuple[list[Header], dict[str, Any]]:
    """The problems that pass the search's menus, by topic; and what those menus show."""
    topic, skill = visit.text("topic"), visit.text("skill")
    level = visit.optional_number("difficulty", 1, 5)
    on_exam = [
        h
        for h in bank.headers.values()
        if not exam or exam in exams_of(h.skills) or is_off_syllabus(h.skills)
    ]
    in_topic = [header for header in on_exam if topic in ("", topic_of(header.skills))]
    offered = {id_ for header in in_topic for id_ in header.skills}
    skill = skill if skill in offered else ""
    order = topics_in_order(topic_of(header.skills) for header in on_exam)
    problems = [h for h in in_topic if level in (None, h.difficulty) and skill in ("", *h.skills)]
    problems.sort(key=lambda header: order.index(topic_of(header.skills)))
    asked = {
        "exam": exam,
        "topic": topic,
        "skill": skill,
        "difficulty": level,
        "words": visit.text("words"),
    }
    return problems, {"asked": asked, "topics": order, "skills": skills_in_order(offered)}


def search(visit: Visit) -> Page:
    bank, exam, words = visit.student.bank, visit.exam(), visit.text("words")
    problems, filters = filtered(visit, bank, exam)
    course, topic, skill = bank.course, filters["asked"]["topic"], filters["asked"]["skill"]
    lessons = (
        h for h in course.for_exam(exam) if topic in ("", h.topic) and skill in ("", *h.skills)
    )
    results = search_course(bank, words, lessons, problems)
    found = results.problems
    by_topic = groupby(found, lambda header: topics()[topic_of(header.skills)])
    context = {
        "found": found,
        "groups": [("", found)] if words.strip() else [(t, list(own)) for t, own in by_topic],
        "lessons": results.lessons,
        "terms": [term_of(course, hit.digest, hit.found) for hit in results.terms],
        "formulas": [lesson_entry(course, hit.digest, hit.found) for hit in results.formulas],
    }
    return Page("bank.html", filters | context)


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
