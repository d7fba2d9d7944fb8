"""How a student has lately done at each skill and topic."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal

from srmkit.bank.header import Header
from srmkit.bank.syllabus import topic_of
from srmkit.study.schedule import Record

Level = Literal["unseen", "weak", "learning", "solid"]
_RECENT_TRIES = 2
# With no evidence the rate is 65%, and that counts for as much as two tries.
_PRIOR_SUCCESSES, _PRIOR_TRIES = 1.3, 2
_WEAK_BELOW, _SOLID_FROM = 0.55, 0.8


class Mastery:
    """A subject is a skill's id or a topic's."""

    def __init__(self, headers: Sequence[Header], records: Mapping[str, Record]) -> None:
        self._results: dict[str, list[float]] = defaultdict(list)
        self._seen: set[str] = set()
        for header in headers:
            if record := records.get(header.id):
                tests = [attempt.success for attempt in record.tries if attempt.is_test]
                for subject in (*header.skills, topic_of(header.skills)):
                    self._seen.add(subject)
                    self._results[subject] += tests[-_RECENT_TRIES:]

    def has_seen(self, subject: str) -> bool:
        return subject in self._seen

    def rate(self, subject: str) -> float:
        results = self._results[subject]
        return (sum(results) + _PRIOR_SUCCESSES) / (len(results) + _PRIOR_TRIES)

    def level(self, subject: str) -> Level:
        """One miss is weak, and it takes two successes to be solid."""
        if not self.has_seen(subject):
            return "unseen"
        rate = self.rate(subject)
        return "weak" if rate < _WEAK_BELOW else "learning" if rate < _SOLID_FROM else "solid"
