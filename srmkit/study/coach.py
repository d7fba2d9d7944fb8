"""Choosing what to practise next."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from random import Random

from srmkit.bank.header import Header
from srmkit.bank.syllabus import EXAMS, section_of, topic_of
from srmkit.study.goal import Goal
from srmkit.study.records import Record, due_day

TARGET_SUCCESS = 0.75
_LOG_ODDS_PER_LEVEL = 0.6
_UNSEEN_NEED = 1.0
_RECENT_TOPICS = 2


def due_reviews(
    headers: Sequence[Header], records: Mapping[str, Record], goal: Goal, today: date
) -> list[Header]:
    seen = (header for header in headers if header.id in records)
    return [h for h in seen if due_day(h.id, records[h.id], goal.day) <= today]


class Coach:
    """Due reviews first; then weak and unseen skills by exam weight, near the target success."""

    def __init__(self, headers: Sequence[Header], goal: Goal, chance: Random) -> None:
        self.headers, self.goal, self.chance = headers, goal, chance
        self.shown: list[Header] = []
        sections = {header.id: section_of(header.skills, goal.exam) for header in headers}
        sizes, exam = Counter(sections.values()), EXAMS[goal.exam]
        self.exam_weight = {
            id_: exam.share(section) / sizes[section] if section else 1 / len(headers)
            for id_, section in sections.items()
        }

    def pick(self, records: Mapping[str, Record], now: float) -> Header:
        counts = Counter(header.id for header in self.shown)
        fewest = min(counts[header.id] for header in self.headers)
        open_ = [header for header in self.headers if counts[header.id] == fewest]
        if due := due_reviews(open_, records, self.goal, date.fromtimestamp(now)):
            candidates = due
            weights = [self.exam_weight[h.id] * (0.1 + records[h.id].wait_until(now)) for h in due]
        else:
            candidates, weights = open_, self._needs(open_, records, now)
        recent = {topic_of(header.skills) for header in self.shown[-_RECENT_TOPICS:]}
        mixed = [
            weight * (0.02 if topic_of(header.skills) in recent else 1) + 1e-12
            for header, weight in zip(candidates, weights, strict=True)
        ]
        self.shown += self.chance.choices(candidates, mixed)
        return self.shown[-1]

    def _needs(
        self, open_: Sequence[Header], records: Mapping[str, Record], now: float
    ) -> list[float]:
        results: dict[str, list[bool]] = defaultdict(list)
        for header in self.headers:
            if record := records.get(header.id):
                for subject in (*header.skills, topic_of(header.skills)):
                    results[subject] += [attempt.success for attempt in record.tries[-2:]]

        def rate(subject: str) -> float:
            return (sum(results[subject]) + 1.3) / (len(results[subject]) + 2)

        def need(header: Header) -> float:
            weakness = max(
                (1 - rate(skill) if results[skill] else _UNSEEN_NEED for skill in header.skills),
                default=_UNSEEN_NEED,
            )
            ability = rate(topic_of(header.skills))
            log_odds = math.log(ability / (1 - ability)) + _LOG_ODDS_PER_LEVEL * (
                3 - header.difficulty
            )
            fit = math.exp(-(((1 / (1 + math.exp(-log_odds)) - TARGET_SUCCESS) / 0.25) ** 2))
            # A problem that is not yet due can wait, however weak its skill.
            early = 0.2 * records[header.id].wait_until(now) + 0.001 if header.id in records else 1
            return self.exam_weight[header.id] * weakness**2 * (fit + 0.05) * early

        return [need(header) for header in open_]
