"""Count the slips that marking names: python checks/slips.py [--list] [--near-misses] FILE.jsonl...

A line holds "problem", "seed", "part" (from 0), "earlier" (the replies to earlier parts), "typed"
and "slip" (what the student did). Whether a name is the right one is for a reader of --list to say.
"""

import argparse
import json
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from srmkit import Bank, Mark, Marker, draw
from srmkit.solver.variant import NumberPart, Variant

NEAR_MISSES_EACH = 20
Row = dict[str, Any]
BANK = Bank()


@cache
def variant_of(problem: str, seed: int) -> Variant:
    return draw(BANK.problem(problem), seed)


def marked(row: Row) -> tuple[Mark, float]:
    """The mark, and the CPU seconds that it took."""
    variant = variant_of(row["problem"], row["seed"])
    marker = Marker(variant.parts, variant.worksheet)
    for position, reply in enumerate(row["earlier"]):
        marker.mark(position, reply)
    start = time.process_time()
    return marker.mark(row["part"], row["typed"]), time.process_time() - start


def outcome(mark: Mark) -> str:
    if mark.is_correct:
        return "followed through" if mark.followed_through else "accepted"
    return "named" if mark.mistake else "not named" if mark.costs_attempt else "asked again"


def score(rows: list[Row], listing: bool) -> None:
    marks, seconds = zip(*map(marked, rows), strict=True)
    for row, mark in zip(rows, marks, strict=True) if listing else ():
        print(f"{outcome(mark)}: {row['problem']}, part {row['part']}, {row['typed']}")
        print(f"  did:  {row['slip']}\n  said: {mark.message}")
    for name, count in Counter(map(outcome, marks)).most_common():
        print(f"{name}: {count} of {len(rows)} ({count / len(rows):.1%})")
    print(f"median {statistics.median(seconds) * 1000:.1f} ms, most {max(seconds) * 1000:.0f} ms")


def near_misses(rows: list[Row], figures: int) -> Iterator[Row]:
    """Numbers within 40% of each key, which come from no slip at all."""
    chance = random.Random(figures)
    for row in {(row["problem"], row["seed"], row["part"]): row for row in rows}.values():
        part = variant_of(row["problem"], row["seed"]).parts[row["part"]]
        for _ in range(NEAR_MISSES_EACH if isinstance(part, NumberPart) else 0):
            assert isinstance(part, NumberPart)
            miss = part.answer * chance.uniform(0.6, 1.4)
            typed = f"{miss:.0f}" if abs(miss) >= 10 ** (figures - 1) else f"{miss:#.{figures}g}"
            yield row | {"typed": typed, "earlier": []}


def score_near_misses(rows: list[Row]) -> None:
    for figures in (2, 3, 4):
        counts = Counter(outcome(marked(row)[0]) for row in near_misses(rows, figures))
        named, wrong = counts["named"], counts["named"] + counts["not named"]
        print(f"near misses with {figures} figures: {named} of {wrong} named ({named / wrong:.1%})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--list", action="store_true", help="show each slip beside its diagnosis")
    parser.add_argument("--near-misses", action="store_true", help="also try random numbers")
    options = parser.parse_args()
    lines = (line for path in options.files for line in path.read_text("utf-8").splitlines())
    slips = [json.loads(line) for line in lines if line.strip()]
    score(slips, options.list)
    if options.near_misses:
        score_near_misses(slips)
