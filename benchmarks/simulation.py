"""Simulated students, to compare the coach with random practice: python -m benchmarks.simulation

The students do not follow FSRS. Each skill has an ACT-R activation, the log of a sum of traces that
each decay as a power of their age, and practice on one problem helps all that share its skill.
"""

import math
import statistics
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC
from functools import cache, partial
from random import Random

from srmkit.bank.catalogue import Bank
from srmkit.bank.syllabus import EXAMS, section_of
from srmkit.clock import DAY, Clock
from srmkit.study.coach import Coach
from srmkit.study.entries import Reply
from srmkit.study.goal import Goal
from srmkit.study.readiness import readiness
from srmkit.study.schedule import record_from

STUDENTS, DAYS, PACES = 200, 60, (5, 10, 20)
START, EXAM = 1.8e9, EXAMS["srm"]


@cache
def headers():
    return Bank().select(["srm"])


class SetClock(Clock):
    moment = START

    def now(self):
        return self.moment


class Student:
    def __init__(self, seed):
        chance = self.chance = Random(seed)
        talent = chance.gauss(-0.6, 0.6)
        by_section = {section: chance.gauss(0, 0.4) for section in EXAM.weights}
        by_skill = defaultdict(lambda: chance.gauss(0, 0.8))
        # The authors' difficulties are only roughly right.
        self.start = {
            h.id: talent + by_section[section_of(h.skills, EXAM.id)] + by_skill[h.skills[0]]
            - 0.5 * (h.difficulty - 3) + chance.gauss(0, 0.5)
            for h in headers()
        }  # fmt: skip
        self.decay, self.gain = chance.uniform(0.35, 0.6), chance.uniform(1.2, 2.0)
        self.traces = defaultdict(list)

    def chance_on(self, header, now):
        strength = sum(
            (1 if problem == header.id else 0.6) * weight * ((now - at) / DAY + 1) ** -decay
            for at, problem, weight, decay in self.traces[header.skills[0]]
        )
        return 1 / (1 + math.exp(-self.start[header.id] - self.gain * math.log1p(strength)))

    def practise(self, header, now):
        before = self.chance_on(header, now)
        # The spacing effect: what is practised while still fresh fades faster.
        decay = self.decay + 0.25 * max(before - 1 / (1 + math.exp(-self.start[header.id])), 0)
        for skill in header.skills:
            self.traces[skill].append((now, header.id, 3.0, decay))
        return self.chance.random() < before

    def score(self, now):
        chances = defaultdict(list)
        for header in headers():
            chances[section_of(header.skills, EXAM.id)].append(self.chance_on(header, now))
        return sum(EXAM.share(section) * statistics.mean(own) for section, own in chances.items())


def study(seed, daily, coached):
    """The final score, the share of tries that were right, and whether each interval held."""
    student, chance = Student(seed), Random(-seed)
    replies, records, results, held = defaultdict(list), {}, [], {}
    for day in range(DAYS):
        now = START + day * DAY
        clock, shown = SetClock(UTC), []
        coach = Coach(headers(), Goal(), daily, clock)
        for header in [None] * daily if coached else chance.sample(headers(), daily):
            clock.moment = now = now + 600
            shown.append(header := header or coach.pick(shown, records, chance))
            results.append(student.practise(header, now))
            verdict = "correct" if results[-1] else "incorrect"
            replies[header.id].append(
                Reply(
                    str(now), "quiz", header.id, "", "", 0, 1, "", verdict, "", 0, 0, 0, "", now, ""
                )
            )
            records[header.id] = record_from(replies[header.id])
        if day + 1 in (10, 30, DAYS):
            morning = START + (day + 1) * DAY
            ready = readiness(headers(), records, EXAM, morning)
            if None not in ready.sections.values():
                held[day + 1] = ready.overall.low <= student.score(morning) <= ready.overall.high
    return student.score(START + DAYS * DAY), statistics.mean(results), held


def both_ways(seed, daily):
    return study(seed, daily, True), study(seed, daily, False)


def report(daily, pool):
    pairs = pool.map(partial(both_ways, daily=daily), range(1, STUDENTS + 1))
    coached, at_random = zip(*pairs, strict=True)
    print(f"{STUDENTS} simulated students, {daily} problems a day for {DAYS} days")
    for name, runs in (("coach", coached), ("random", at_random)):
        score, success = (statistics.mean(run[n] for run in runs) for n in (0, 1))
        covered = {d: statistics.mean(r[2][d] for r in runs if d in r[2]) for d in (10, 30, DAYS)}
        held = ", ".join(f"day {day} {share:.0%}" for day, share in covered.items())
        print(f"{name}: score {score:.1%}, right in practice {success:.0%}; interval held: {held}")
    gains = [100 * (one[0] - other[0]) for one, other in zip(coached, at_random, strict=True)]
    error = statistics.stdev(gains) / math.sqrt(STUDENTS)
    print(f"coach minus random: {statistics.mean(gains):+.1f} points (s.e. {error:.2f})")


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for daily in PACES:
            report(daily, pool)
