"""Rows that sum or average other rows, and so must not be fitted as data.

Honest rows add up now and then, and Total or Average may be a category. So each match is weighed
by how easily it could be chance, and a label lowers the bar.
"""

import math
import re
from collections.abc import Iterator, Sequence

import numpy as np

from srmkit.datafile.grid import Cells
from srmkit.regression.arrays import Floats, Indices, Mask

_STEMS = b"total sum gesamt all combined average avg mean".split()
_CERTAIN = re.compile(r"^(grand |sub[- ]?)totals?:?$", re.IGNORECASE)
_BARE_TOTAL = re.compile(r"totals?:?", re.IGNORECASE)
_TOTAL = re.compile(r"\b(sub)?total[es]?\b", re.IGNORECASE)
_OTHER_SUM = re.compile(r"^(sum|summe|gesamt\w*|all|overall|combined)\b", re.IGNORECASE)
_AVERAGE = re.compile(r"\b(averages?|avg|means?)\b", re.IGNORECASE)

# How far rounding may leave a total from its sum, and how rare a match must be among honest rows.
_SLACK, _RARITY = 1e-4, 0.01
_LABELLED_SLACK, _LABELLED_RARITY = 5e-3, 0.2
_FEWEST_TERMS = 4
_MOST_WEIGHED = 20
_LONGEST_GROUP = 5000

Table = Sequence[Floats]


def find_totals(labels: Sequence[Cells], numbers: Table) -> list[int]:
    """The first such rows, given the columns that hold any words and the columns of numbers."""
    with np.errstate(over="ignore", invalid="ignore"):
        found = {row for column in labels for row in _labelled(column, numbers)}
        return sorted(found or _unlabelled(numbers) or _at_an_end(labels, numbers))


def _labelled(column: Cells, numbers: Table) -> Iterator[int]:
    packed, is_long = column.packed()
    letters = b" ".join([packed.tobytes(), *column.take(is_long).raw()]).lower()
    # One byte is found, or ruled out, many times faster than a word.
    if not any(all(byte in letters for byte in stem) and stem in letters for stem in _STEMS):
        return
    texts, codes = column.distinct()
    certain, totals, sums, averages = (
        np.array([bool(label.search(text)) for text in texts])[codes]
        for label in (_CERTAIN, _TOTAL, _OTHER_SUM, _AVERAGE)
    )
    yield from np.flatnonzero(certain)[:_MOST_WEIGHED].tolist()
    is_data = ~(totals | sums | averages)
    end_of_data = int(np.flatnonzero(is_data).max(initial=-1))
    for row in range(end_of_data + 1, len(codes))[:_MOST_WEIGHED]:
        if _BARE_TOTAL.fullmatch(texts[codes[row]]) and np.sum(codes == codes[row]) == 1:
            yield row
    for marked, averaged in ((totals, False), (sums, False), (averages, True)):
        rows = np.flatnonzero(marked)[:_MOST_WEIGHED].tolist()
        chances = {row: _labelled_chance(numbers, row, is_data, averaged) for row in rows}
        found = [row for row in rows if chances[row] < 1]
        if 2 * len(found) > len(rows) and _joint(numbers, chances) < _LABELLED_RARITY:
            yield from found


def _labelled_chance(numbers: Table, row: int, is_data: Mask, averaged: bool) -> float:
    """The best match with the rows on either side: all, those up to the next label, or a few."""
    chances = []
    for side in (slice(row, None, -1), slice(row, None)):
        table, steps = [column[side] for column in numbers], np.flatnonzero(is_data[side])
        gaps = np.flatnonzero(np.diff(steps) > 1)
        sizes = {len(steps), *(gaps[:1] + 1)}
        if len(table) > 1 and not averaged:
            near = steps[:_LONGEST_GROUP]
            totals = [np.full(len(near), column[0]) for column in table]
            sums = (np.cumsum(_zeroed(column[near])) for column in table)
            sizes.update(last + 1 for last in _matches(totals, sums)[:1] if last)
        for size in sizes:
            if size >= (3 if averaged else 1):
                chances.append(_chance(table, 0, steps[:size], _LABELLED_SLACK, averaged=averaged))
    return min(chances, default=1.0)


def _unlabelled(numbers: Table) -> list[int]:
    """A total of all the other rows, or subtotals that stand below or above their groups."""
    size = len(numbers[0]) if numbers else 0
    halves = (np.full(size, np.nansum(column) / 2) for column in numbers)
    for row in _matches(numbers, halves):
        if not _doubles(numbers, row) and _is_rare(numbers, row, np.delete(np.arange(size), row)):
            return [row]
    upturned = [column[::-1] for column in numbers]
    return _subtotals(numbers) or [size - 1 - row for row in _subtotals(upturned)]


def _doubles(numbers: Table, row: int) -> bool:
    """Twice its neighbour, as each term of 1, 1, 2, 4, 8 is while it sums those before it."""
    return all(column[row] / 2 in column[max(row - 1, 0) : row + 2] for column in numbers)


def _at_an_end(labels: Sequence[Cells], numbers: Table) -> list[int]:
    """A first or last row that averages the others, or is their sum but for rounding."""
    size = len(numbers[0]) if numbers else 0
    for row in (size - 1, 0) if size > 2 else ():
        others = np.delete(np.arange(size), row)
        # Being the only row without a name counts as a label.
        is_nameless = any(np.flatnonzero(c.starts == c.ends).tolist() == [row] for c in labels)
        as_sum = _chance(numbers, row, others, _LABELLED_SLACK, 2 if is_nameless else _FEWEST_TERMS)
        if as_sum < (_LABELLED_RARITY if is_nameless else _RARITY**2) and not _doubles(
            numbers, row
        ):
            return [row]
        if _chance_of_average(numbers, row, others) < (_RARITY if is_nameless else _RARITY**2):
            return [row]
    return []


def _chance_of_average(numbers: Table, row: int, group: Indices) -> float:
    """An honest row is often near the mean, so every number must be it, to its last decimal."""
    chance = 1.0
    for column in numbers:
        value, terms = column[row], column[group]
        terms = terms[~np.isnan(terms)]
        if np.isnan(value) or terms.size < _FEWEST_TERMS:
            continue
        unit = 10.0 ** -next((n for n in range(9) if round(value, n) == value), 9)
        gaps = terms - terms.mean()
        if not abs(terms.mean() - value) <= 0.51 * unit + 1e-12 * abs(value):
            return 1.0
        # The centre point of a balanced design is the mean of its settings on purpose.
        if not np.allclose(np.sort(gaps), np.sort(-gaps)):
            chance *= min(1.0, max(np.mean(terms == value), unit / 2 / np.abs(gaps).mean()))
    return chance


def _subtotals(numbers: Table) -> list[int]:
    """One clear sum of the rows above it, or lesser ones that go on down the table."""
    for first in _running_totals(numbers):
        chances = {first: _chance(numbers, first, np.arange(first), _SLACK)}
        rows = [first]
        while len(rows) < _MOST_WEIGHED:
            start = rows[-1] + 1
            group = [column[start : start + _LONGEST_GROUP] for column in numbers]
            if not (later := _running_totals(group)):
                break
            rows.append(start + later[0])
            chances[rows[-1]] = _chance(numbers, rows[-1], np.arange(start, rows[-1]), _SLACK)
        # A grand total may follow the last.
        is_whole = len(rows) == _MOST_WEIGHED or rows[-1] + 2 >= len(numbers[0])
        if _is_rare(numbers, first, np.arange(first)) or (
            rows[1:] and is_whole and _joint(numbers, chances) < _RARITY**2
        ):
            return rows
    return []


def _running_totals(numbers: Table) -> list[int]:
    """Rows that equal the sum above them. Two together are a series, as in 1, 1, 2, 4, 8."""
    rows = _matches(numbers, (np.cumsum(_zeroed(column)) / 2 for column in numbers))
    lone = [row for row in rows if not {row - 1, row + 1} & set(rows)]
    return [row for row in lone if row][: _MOST_WEIGHED // 2]


def _matches(numbers: Table, targets: Iterator[Floats]) -> list[int]:
    """The first rows in which most of the numbers, other than zeros, are near their targets."""
    hits = [
        np.flatnonzero(np.abs(target - column) < _SLACK * np.abs(column))
        for column, target in zip(numbers, targets, strict=True)
    ]
    rows, votes = np.unique(np.concatenate([np.zeros(0, np.intp), *hits]), return_counts=True)
    voters = sum(_zeroed(column[rows]) != 0 for column in numbers)
    found: list[int] = rows[2 * votes > voters][:_MOST_WEIGHED].tolist()
    return found


def _is_rare(numbers: Table, row: int, group: Indices) -> bool:
    chance = _chance(numbers, row, group, _SLACK, fewest_terms=_FEWEST_TERMS)
    # Where signs are mixed a sum can be of ordinary size, and then any row might have hit it.
    stands_out = [
        abs(column[row]) > np.abs(_zeroed(column[group])).max(initial=0)
        for column in numbers
        if abs(column[row]) > 0
    ]
    is_outsized = 2 * sum(stands_out) > len(stands_out)
    if row in (0, len(numbers[0]) - 1):  # The usual places need less proof.
        return chance * (1 / len(stands_out) ** 2 if is_outsized else 10) < _RARITY
    return chance * (1 if is_outsized else 100 * len(group)) < _RARITY


def _chance(
    numbers: Table,
    row: int,
    group: Indices,
    slack: float,
    fewest_terms: int = 1,
    averaged: bool = False,
) -> float:
    """Roughly how often an honest row would match the group so well; 1 if it does not match."""
    chance, lead = 1.0, 0
    for column in numbers:
        value, terms = column[row], column[group]
        terms = terms[~np.isnan(terms)]
        if not abs(value) > 0 or not terms.size:
            continue
        step = _step(np.append(value, terms[:100]))
        miss = abs((terms.mean() if averaged else terms.sum()) - value)
        agrees = miss <= slack * abs(value) + (step / 2 if averaged else 0)
        lead += 1 if agrees else -1
        if agrees and np.count_nonzero(terms) >= fewest_terms:
            share_alike = (np.count_nonzero(column == value) - 1) / (len(column) - 1)
            chance *= max(share_alike, max(step, 2 * miss) / abs(value))
    # Half will do for a close match of sums, since the other cells may be ratios.
    return chance if lead > 0 or (lead == 0 and chance < 0.1 and not averaged) else 1.0


def _joint(numbers: Table, chances: dict[int, float]) -> float:
    """Rows that repeat, as the doses 1, 2, 3 do in each block of a trial, count once."""
    distinct = {str([column[row] for column in numbers]): chances[row] for row in chances}
    return math.prod(distinct.values())


def _step(values: Floats) -> float:
    """The greatest unit of which all are multiples, such as 0.01 for cents."""
    least = 10 ** max(np.floor(np.log10(np.abs(values).max())) - 11, -300)
    return float(np.gcd.reduce(np.round(values / least).astype(np.int64)) * least)


def _zeroed(column: Floats) -> Floats:
    is_missing = np.isnan(column)
    return np.where(is_missing, 0, column) if is_missing.any() else column
