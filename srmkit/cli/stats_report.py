"""A student's summary, laid out for a terminal."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from textwrap import shorten
from typing import TYPE_CHECKING

from srmkit.bank.syllabus import EXAMS, topics
from srmkit.cli.output import counted, how_soon
from srmkit.render.screen import Screen
from srmkit.study.summary import Summary

if TYPE_CHECKING:
    from srmkit.study.readiness import Estimate, Readiness


def report_lines(summary: Summary, screen: Screen) -> Iterator[str]:
    goal = summary.goal
    days = (goal.day - date.today()).days if goal.day else -1
    when = f" on {goal.day}, {how_soon(days)}" if days >= 0 else ""
    yield from screen.wrapped(
        f"{EXAMS[goal.exam].name}{when}. {counted(summary.attempts, 'reply', 'replies')} so far. "
        f"Reviews due: {summary.due_today} today, {summary.due_within_a_week} within a week."
    )
    sections = {
        "By topic": _topics(summary, screen),
        "By week": [
            (
                f"  {week.starting}  {_bar(week.accuracy, screen)} "
                f" {week.accuracy:4.0%} of {week.replies}"
            )
            for week in summary.trend
        ],
        "Your commonest mistakes": [
            line
            for habit in summary.mistakes
            for line in screen.wrapped(
                screen.fit(f"{habit.says} ({habit.problem})"), f"  {habit.times}x "
            )
        ],
        "Expected score on this bank, with a 90% interval": _readiness(summary.readiness, screen),
        "Next": [line for advice in summary.next for line in screen.wrapped(advice, "  - ")],
    }
    for title, lines in sections.items():
        if lines:
            yield from ["", screen.styled(title, "bold"), *lines]


def _bar(share: float, screen: Screen) -> str:
    length = 10 if screen.width >= 80 else 4
    filled = round(share * length)
    return screen.fit("█" * filled + "░" * (length - filled))


def _topics(summary: Summary, screen: Screen) -> list[str]:
    rows = [
        [
            shorten(topics()[row.topic], 34 if screen.width >= 80 else 26, placeholder="..."),
            f"{_bar(row.seen / max(row.problems, 1), screen)} {f'{row.seen}/{row.problems}':>5}",
            "unknown"
            if row.accuracy is None
            else f"{_bar(row.accuracy, screen)} {row.accuracy:4.0%}",
        ]
        for row in summary.topics
    ]
    return screen.columns(["Topic", "Problems seen", "Right unaided"], rows, [False] * 3)


def _readiness(readiness: Readiness | None, screen: Screen) -> list[str]:
    if readiness is None or readiness.overall is None:
        return ["  Unknown until you have tried a few problems without help."]

    def interval(estimate: Estimate | None) -> str:
        return (
            f"{estimate.score:.0%} ({estimate.low:.0%} to {estimate.high:.0%})"
            if estimate
            else "unknown"
        )

    whole = "Whole exam"
    if None in readiness.sections.values():
        whole = f"The known {readiness.known_share:.0%} of the exam"
    rows = [[name, interval(estimate)] for name, estimate in readiness.sections.items()]
    return screen.columns([whole, interval(readiness.overall)], rows, [False, False])
