"""Score the checker on files of labelled answers: python checks/typed_answers.py FILE.jsonl..."""

import json
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

import srmkit

LEAST_SHARE = 0.99


def score(path: Path) -> bool:
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    seconds = defaultdict(list)
    agreed = accepted_wrongly = 0
    for row in rows:
        start = time.perf_counter()
        mark = srmkit.check_answer(row["expected"], row["typed"], kind=row["kind"])
        seconds[row["kind"]].append(time.perf_counter() - start)
        if mark.verdict == row["verdict"]:
            agreed += 1
        else:
            accepted_wrongly += mark.is_correct
            print(f"  {row['typed'][:60]!r} for {row['expected'][:40]}: {mark.message}")
    medians = ", ".join(f"{k} {statistics.median(s) * 1000:.2f} ms" for k, s in seconds.items())
    print(f"{path.name}: {agreed} of {len(rows)}, {accepted_wrongly} accepted wrongly; {medians}")
    return agreed >= LEAST_SHARE * len(rows) and not accepted_wrongly


if __name__ == "__main__":
    results = [score(Path(name)) for name in sys.argv[1:]]
    sys.exit(not all(results))
