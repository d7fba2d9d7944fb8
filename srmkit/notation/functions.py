"""Every function that a formula may call. A new one needs a row here and nothing else."""

from collections.abc import Callable
from typing import Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from srmkit import distributions
from srmkit.notation import kernels
from srmkit.notation.kernels import entrywise, rounded
from srmkit.notation.values import Value, as_count

Body = Callable[..., Value]
MANY = 100
_ITERATING = 20  # The work of an entry that is found by iteration.


class Function(Struct, frozen=True):
    """`shape` says whether it works entry by entry, sums a vector up, or does something else."""

    body: Body | None  # None where the evaluator or sympy does the work itself.
    fewest: int = 1
    most: int = 1
    shape: Literal["entrywise", "summary", "other"] = "other"
    on_calculator: bool = False  # Students may use it in a reply.
    takes_words: bool = False
    precise: Body | None = None  # The same function on an `Interval`.
    sympy: str = ""
    from_table: Body | None = None  # What the exam's tables give, by (extra places, *arguments).
    work: int = 0  # For each entry of the result, in the evaluator's units.
    r_names: tuple[str, ...] = ()  # What R calls its arguments. A reply may say so, in this order.


def _scalar(body: Body, precise: Body, sympy: str = "", arity: int = 1) -> Function:
    return Function(body, arity, arity, "entrywise", True, precise=precise, sympy=sympy)


def _summary(body: Body, arity: int = 1) -> Function:
    return Function(body, arity, arity, "summary", True)


def _arranging(body: Body, fewest: int = 1, most: int = 0) -> Function:
    return Function(body, fewest, most or fewest, takes_words=True)


def _as_in_r(body: Body, *names: str) -> Function:
    return Function(body, len(names), len(names), "entrywise", True, r_names=names)


def _area(scalar: Callable[..., float], *freedoms: str) -> Function:
    return replace(_as_in_r(entrywise(scalar), "q", *freedoms), work=_ITERATING)


def _quantile(scalar: Callable[..., float], *freedoms: str, work: int = _ITERATING) -> Function:
    body = entrywise(scalar)

    def from_table(extra_places: int, *arguments: Value) -> Value:
        return rounded(body(*arguments), 2 + extra_places)

    return replace(_as_in_r(body, "p", *freedoms), from_table=from_table, work=work)


_ELEMENTARY = {
    "exp": _scalar(np.exp, lambda x: x.exp(), "exp"),
    "ln": _scalar(np.log, lambda x: x.log(), "log"),
    "log10": _scalar(np.log10, lambda x: x.log(10)),
    "log2": _scalar(np.log2, lambda x: x.log(2)),
    "sqrt": _scalar(np.sqrt, lambda x: x.sqrt(), "sqrt"),
    "abs": _scalar(np.abs, abs, "Abs"),
    "sign": _scalar(np.sign, lambda x: x.sign(), "sign"),
    "floor": _scalar(kernels.floor, lambda x: x.floor(), "floor"),
    "ceil": _scalar(lambda x: -kernels.floor(-x), lambda x: -(-x).floor(), "ceiling"),
    "percent": _scalar(lambda x: x / 100, lambda x: x / 100),
    "factorial": _scalar(lambda x: kernels.gamma(x + 1), lambda x: (x + 1).gamma(), "factorial"),
    "gamma": _scalar(kernels.gamma, lambda x: x.gamma(), "gamma"),
    "binomial": _scalar(kernels.binomial, lambda n, k: n.binomial(k), "binomial", arity=2),
    "sin": _scalar(np.sin, lambda x: x.sin(), "sin"),
    "cos": _scalar(np.cos, lambda x: x.cos(), "cos"),
    "tan": _scalar(np.tan, lambda x: x.sin() / x.cos(), "tan"),
    "atan": _scalar(np.arctan, lambda x: x.atan(), "atan"),
    "sinh": _scalar(np.sinh, lambda x: (x.exp() - (-x).exp()) / 2, "sinh"),
    "cosh": _scalar(np.cosh, lambda x: (x.exp() + (-x).exp()) / 2, "cosh"),
    "tanh": _scalar(np.tanh, lambda x: x.tanh(), "tanh"),
    "round": Function(rounded, 1, 2, "entrywise", True),
    "signif": Function(kernels.signif, 2, 2, "entrywise"),
    "mod": Function(np.mod, 2, 2, "entrywise"),
    "max": Function(kernels.extreme(np.maximum), 1, MANY, "summary", True, sympy="Max",
                    precise=lambda x, *others: x.max(*others)),
    "min": Function(kernels.extreme(np.minimum), 1, MANY, "summary", True, sympy="Min",
                    precise=lambda x, *others: x.min(*others)),
}  # fmt: skip

_DISTRIBUTIONS = {
    "pnorm": replace(
        _as_in_r(kernels.pnorm, "q"),
        precise=lambda z: z.pnorm(),
        from_table=lambda _, z: rounded(kernels.pnorm(rounded(z, 2)), 4),
    ),
    "qnorm": _quantile(distributions.qnorm, work=0),
    "pt": _area(distributions.pt, "df"),
    "qt": _quantile(distributions.qt, "df"),
    "pchisq": _area(distributions.pchisq, "df"),
    "qchisq": _quantile(distributions.qchisq, "df"),
    "pf": _area(distributions.pf, "df1", "df2"),
    "qf": _quantile(distributions.qf, "df1", "df2"),
}

_SUMMARIES = {
    "sum": _summary(kernels.total),
    "prod": _summary(np.prod),
    "mean": _summary(lambda x: kernels.total(x) / np.size(x)),
    "median": _summary(np.median),
    "var": _summary(lambda x: np.var(x, ddof=1) if len(x) > 1 else np.nan),
    "sd": _summary(lambda x: np.std(x, ddof=1) if len(x) > 1 else np.nan),
    "cor": _summary(lambda x, y: np.corrcoef(x, y)[0, 1], arity=2),
    "quantile": Function(np.quantile, 2, 2),
    "len": _arranging(len),
    "argmin": Function(lambda x: np.argmin(kernels.signif(x, 12)) + 1, shape="summary"),
    "argmax": Function(lambda x: np.argmax(kernels.signif(x, 12)) + 1, shape="summary"),
    "any": Function(np.any, shape="summary"),
    "all": Function(np.all, shape="summary"),
    "not": Function(np.logical_not, shape="entrywise"),
}

_VECTORS = {
    "seq": Function(kernels.sequence, 2, 3),
    "rep": _arranging(kernels.repeat, 2),
    "join": _arranging(kernels.join, 1, MANY),
    "only": _arranging(kernels.only),
    "sort": _arranging(np.sort),
    "rev": _arranging(lambda x: x[::-1]),
    "unique": _arranging(np.unique),
    "isin": _arranging(np.isin, 2),
    "order": Function(lambda x: np.argsort(kernels.signif(x, 12), kind="stable") + 1),
    "which": Function(lambda x: np.flatnonzero(x) + 1),
    "cumsum": Function(np.cumsum),
    "cumprod": Function(np.cumprod),
    "diff": Function(np.diff),
    "recur": Function(kernels.recur, 3, 3),
    "acf": Function(kernels.autocorrelations, 2, 2),
}

_MATRICES = {
    "transpose": _arranging(np.transpose),
    "inv": Function(np.linalg.inv),
    "det": Function(np.linalg.det),
    "diag": Function(np.diag),
    "identity": Function(lambda n: np.eye(as_count(n, "the size"))),
    "matpow": Function(lambda m, k: np.linalg.matrix_power(m, as_count(k, "the power")), 2, 2),
    "cbind": Function(kernels.column_bind, 1, MANY),
    "rowsums": Function(lambda m: m.sum(axis=1)),
    "colsums": Function(lambda m: m.sum(axis=0)),
    "lstsq": Function(lambda x, y: np.linalg.lstsq(*map(np.asarray_chkfinite, (x, y)))[0], 2, 2),
    "eigenvalues": Function(lambda m: np.linalg.eigvalsh(m)[::-1]),
    "eigenvectors": Function(kernels.eigenvectors),
    "dist": Function(kernels.distances),
    "merges": _arranging(kernels.merges, 2),
}

_MODELS = {
    "field": _arranging(lambda fit, name: fit.field(name), 2),
    "printed": _arranging(lambda fit, name: kernels.summary_of(fit).printed(name), 2),
}

# sympy carries these out once for each problem, and variants evaluate the result.
ALGEBRA = {
    "derivative": Function(None, 2, 3),
    "integral": Function(None, 4, 4),
    "limit": Function(None, 3, 3),
    "solve": Function(None, 2, 2),
    "at": Function(None, 3, MANY),
    "expand": Function(None),
    "factor": Function(None),
    "simplify": Function(None),
}

# Only a given may call these. The solver supplies their bodies, with its seeded generator.
RANDOM = {
    "rnorm": Function(None, 1, 3),
    "runif": Function(None, 1, 3),
    "rexp": Function(None, 1, 2),
    "rgamma": Function(None, 2, 3, work=_ITERATING),
    "rpois": Function(None, 2, 2),
    "rbinom": Function(None, 3, 3),
    "rshares": Function(None, 2, 2),
    "sample": Function(None, 1, 2, takes_words=True),
    "resample": Function(None, 2, 2, takes_words=True),
}

FUNCTIONS: dict[str, Function] = {
    **_ELEMENTARY,
    **_DISTRIBUTIONS,
    **_SUMMARIES,
    **_VECTORS,
    **_MATRICES,
    **_MODELS,
    "ilt": Function(kernels.life_table_entries, 2, 2, takes_words=True, work=_ITERATING),
    **ALGEBRA,
    **RANDOM,
    "if": Function(None, 3, MANY, "entrywise"),
}

ALIASES = {
    "log": "ln",
    "Phi": "pnorm",
    "Gamma": "gamma",
    "choose": "binomial",
    "binom": "binomial",
    "combin": "binomial",
    "nCr": "binomial",
    "fact": "factorial",
    "arctan": "atan",
    "average": "mean",
    "ceiling": "ceil",
}
