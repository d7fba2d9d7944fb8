"""Regressions on a million rows, beside R with each of its usual readers."""

import numpy as np

from benchmarks.timing import SRMKIT, beside, timed

ROWS = 1_000_000
R_READERS = {
    "read.csv": "read.csv('big.csv')",
    "fread": "data.table::fread('big.csv')",
}


def long_decimals(rng):
    x = rng.normal(size=(9, ROWS))
    columns = {f"x{n}": np.char.mod("%.6g", column) for n, column in enumerate(x)}
    return columns, np.linspace(-0.2, 0.2, 9) @ x


def short_decimals(rng):
    x, region = rng.normal(size=(4, ROWS)), rng.integers(5, size=ROWS)
    columns = {f"x{n}": np.char.mod("%.4f", column) for n, column in enumerate(x)}
    columns["region"] = np.array(["north", "south", "east", "west", "centre"])[region]
    return columns, 0.1 * x.sum(axis=0) + 0.05 * region


def rating_factors(rng):
    age, sizes = rng.integers(18, 90, size=ROWS), {"area": 12, "vehicle": 8, "cover": 3}
    levels = {name: rng.integers(size, size=ROWS) for name, size in sizes.items()}
    columns = {name: np.char.mod(f'"{name} %d"', codes) for name, codes in levels.items()}
    return columns | {"age": age.astype(str)}, 0.02 * sum(levels.values()) - 0.01 * age


def write_counts(make):
    rng = np.random.default_rng(1)
    columns, predictor = make(rng)
    columns = {"y": rng.poisson(np.exp(predictor)).astype(str), **columns}
    rows = np.column_stack(list(columns.values()))
    np.savetxt("big.csv", rows, "%s", ",", header=",".join(columns), comments="")


def fit():
    timed("fit stackloss --explain", [SRMKIT, "fit", "stackloss", "stack.loss ~ .", "--explain"])
    for make in (long_decimals, short_decimals, rating_factors):
        write_counts(make)
        for model, family in (("lm", ""), ("glm", "poisson")):
            command = [SRMKIT, "fit", "big.csv", "y ~ .", *["--family", family] * bool(family)]
            ours = timed(f"fit, {model}, {make.__name__}", command, 3)
            for name, data in R_READERS.items():
                script = (
                    f"summary({model}(y ~ ., data = {data}{family and f', family = {family}'}))"
                )
                beside(ours, f"R, {name} and {model}", ["Rscript", "-e", script], 1)
