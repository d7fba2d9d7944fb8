"""The score to expect on this bank today, with an interval.

The coach serves what is weak or due, so a plain share of right answers would be biased. Instead a
logistic regression learns, from the student's own tries, how success depends on a problem's
section, difficulty and history, and on recent practice at its skills. Its predictions for every
problem are averaged by exam weight.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np
from msgspec import Struct

from srmkit.bank.header import USUAL_DIFFICULTY, Header
from srmkit.bank.syllabus import Exam, section_of
from srmkit.study.exposure import Exposure
from srmkit.study.schedule import Record, Try, next_try

FEWEST_TRIES = 4
_MOST_TRIES = 600
_NEWTON_STEPS = 12
_Z_90 = 1.645
# Prior standard deviations, in log odds, of the coefficients of `_features`.
_PRIOR = (1.5, 0.5, 1.0, 1.0, 0.7, 0.7, 1.5)
_SECTION_PRIOR = 0.6
# In log odds. No amount of practice makes so simple a model of a student exact.
_MODEL_ERROR = 0.1


class Estimate(Struct, frozen=True):
    score: float
    low: float
    high: float


class Readiness(Struct, frozen=True):
    sections: Mapping[str, Estimate | None]  # None where too little has been tried.
    overall: Estimate | None  # Over the sections that are known.
    known_share: float
    tries: int


def readiness(
    headers: Sequence[Header], records: Mapping[str, Record], exam: Exam, now: float
) -> Readiness:
    sections = list(exam.weights)
    placed = [(h, section) for h in headers if (section := section_of(h.skills, exam.id))]
    tries = [
        (attempt, header, section)
        for header, section in placed
        for attempt in (records[header.id].tries if header.id in records else ())
        if attempt.is_test
    ]
    counts = Counter(section for _, _, section in tries)
    known = [section for section in sections if counts[section] >= FEWEST_TRIES]
    if not known:
        return Readiness(dict.fromkeys(sections), None, 0.0, len(tries))
    tries = sorted(tries, key=lambda row: row[0].at)[-_MOST_TRIES:]

    exposure = Exposure(headers, records)

    def row(attempt: Try, header: Header, section: str) -> list[float]:
        practice = exposure.before(attempt.at, header)
        return [
            *_features(attempt, header, practice),
            *(float(section == other) for other in sections),
        ]

    prior = np.array([*_PRIOR, *[_SECTION_PRIOR] * len(sections)])
    successes = np.array([attempt.success for attempt, _, _ in tries], dtype=float)
    coefficients, covariance = _posterior(
        np.array([row(*entry) for entry in tries]), successes, prior
    )
    today = np.array([row(next_try(records.get(h.id), now), h, section) for h, section in placed])
    chances = 1 / (1 + np.exp(-today @ coefficients))
    sizes = Counter(section for _, section in placed)

    def estimate(chosen: list[str]) -> Estimate:
        weights = np.array([exam.share(s) / sizes[s] * (s in chosen) for _, s in placed])
        weights /= weights.sum()
        score = float(weights @ chances)
        slope = (weights * chances * (1 - chances)) @ today / (score * (1 - score))
        reach = _Z_90 * math.sqrt(slope @ covariance @ slope + _MODEL_ERROR**2)
        odds = score / (1 - score)
        low, high = (1 / (1 + math.exp(side * reach) / odds) for side in (1, -1))
        return Estimate(score, low, high)

    by_section = {
        section: estimate([section]) if section in known else None for section in sections
    }
    return Readiness(by_section, estimate(known), sum(map(exam.share, known)), len(tries))


def _features(attempt: Try, header: Header, practice: float) -> list[float]:
    seen = float(attempt.earlier > 0)
    return [
        1.0,
        header.difficulty - USUAL_DIFFICULTY,
        seen,
        attempt.earlier_success,
        math.log1p(attempt.earlier),
        seen * math.log(attempt.wait + 0.5),
        math.log1p(practice),
    ]


def _posterior(
    design: np.ndarray, successes: np.ndarray, prior: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The mode and covariance, by Newton's method."""
    coefficients, precision = np.zeros(len(prior)), np.diag(prior**-2.0)
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-design @ coefficients))
        covariance = np.linalg.inv((design.T * chances * (1 - chances)) @ design + precision)
        coefficients += covariance @ (design.T @ (successes - chances) - precision @ coefficients)
    return coefficients, covariance
