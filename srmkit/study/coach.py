"""Choosing what to practise next."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from random import Random

from srmkit.bank.header import Header
from srmkit.bank.syllabus import EXAMS, section_of, topic_of
from srmkit.study.exposure import Exposure
from srmkit.study.goal import Goal
from srmkit.study.records import Record, due_day

TARGET_SUCCESS = 0.75
# While problems are unseen, reviews lead only this much of a quiz, or they crowd new work out.
_REVIEW_SHARE = 0.3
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

    def __init__(self, headers: Sequence[Header], goal: Goal, chance: Random, length: int) -> None:
        self.headers, self.goal, self.chance = headers, goal, chance
        self.most_reviews = max(int(_REVIEW_SHARE * length), 1)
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
        candidates = [header for header in self.headers if counts[header.id] == fewest]
        if len(self.shown) < self.most_reviews or all(h.id in records for h in self.headers):
            today = date.fromtimestamp(now)
            candidates = due_reviews(candidates, records, self.goal, today) or candidates
        recent = {topic_of(header.skills) for header in self.shown[-_RECENT_TOPICS:]}
        mixed = [
            need * (0.02 if topic_of(header.skills) in recent else 1) + 1e-18
            for header, need in zip(candidates, self._needs(candidates, records, now), strict=True)
        ]
        self.shown += self.chance.choices(candidates, mixed)
        return self.shown[-1]

    def _needs(
        self, candidates: Sequence[Header], records: Mapping[str, Record], now: float
    ) -> list[float]:
        exposure = Exposure(self.headers, records)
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
            # A problem that is not yet due can wait, and so can a skill that was just practised.
            record = records.get(header.id)
            ripeness = 0.2 * min(record.wait_until(now), 3) + 0.001 if record else 1
            rest = (1 + exposure.before(now, header)) ** -3
            return self.exam_weight[header.id] * weakness**2 * (fit + 0.05) * ripeness * rest

        return [need(header) for header in candidates]
