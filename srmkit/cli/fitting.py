"""fit."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from srmkit.cli.options import NumberRange, force_option, json_option, seed_option

_FILE = click.Path(dir_okay=False, path_type=Path)


def _orders(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> dict[str, list[str]]:
    if stray := [text for text in texts if "=" not in text]:
        raise click.BadParameter(f"give COLUMN=LEVEL, not '{stray[0]}'")
    pairs = (text.split("=", 1) for text in texts)
    return {name.strip(): [level.strip() for level in levels.split(",")] for name, levels in pairs}


@click.command()
@click.argument("data")
@click.argument("formula")
@click.option("--family", help="As in R: poisson, quasipoisson, binomial, Gamma, inverse.gaussian.")
@click.option("--link", help="As in R: log, logit, probit, cloglog, inverse, identity.")
@click.option("--weights", metavar="EXPR", help="A column, or an expression in columns.")
@click.option("--offset", metavar="EXPR", help='Such as "log(exposure)".')
@click.option("--ml", is_flag=True, help="Fit a mixed model by maximum likelihood, not REML.")
@click.option("--base", "--levels", "levels", multiple=True, callback=_orders,
              metavar="COLUMN=LEVEL",
              help="A factor's base level, or its levels in order: size=S,M,L.")  # fmt: skip
@click.option("--explain", is_flag=False, flag_value="all", metavar="[FIELD]",
              help="Derive every field of the summary, or just one, from A to I.")  # fmt: skip
@click.option("--check", is_flag=True, help="Compare with held-out error, and show the balance.")
@click.option("--folds", type=click.IntRange(2, 1000), help="Folds for --check; 10 by default.")
@click.option("--holdout", type=NumberRange(0, 1, min_open=True, max_open=True),
              metavar="SHARE", help="Hold out this share of the rows instead.")  # fmt: skip
@click.option("--plots", is_flag=True, help="Draw the diagnostic plots.")
@click.option("--save-plots", type=click.Path(file_okay=False, path_type=Path), metavar="DIR",
              help="Save them as SVG files.")  # fmt: skip
@click.option("--fitted", type=_FILE, help="Save fitted values and diagnostics as CSV.")
@click.option("--predict", type=_FILE, help="Predict the rows of this table.")
@click.option("--report", type=_FILE, help="Write everything as one HTML page.")
@click.option("--quiz", is_flag=True, help="Be quizzed on this fit's output.")
@force_option
@seed_option
@json_option
def fit(
    data: str,
    formula: str,
    family: str | None,
    link: str | None,
    weights: str | None,
    offset: str | None,
    ml: bool,
    levels: dict[str, list[str]],
    **wishes: Any,
) -> None:
    """Fit a regression to your own data, and explain it.

    DATA is a CSV or Excel file, or stackloss. FORMULA is written as in R.

    \b
    Examples:
      srmkit fit stackloss "stack.loss ~ ." --explain
      srmkit fit claims.csv "n ~ area + offset(log(years))" --family poisson --check
      srmkit fit repairs.xlsx "cost ~ age + (1 | garage)" --report fit.html
    """
    from srmkit.cli.fit_output import Wishes, carry_out
    from srmkit.fit.job import Job, open_data

    job = Job(*open_data(data), formula, family, link, weights, offset, ml, levels)
    carry_out(job, Wishes(Path(data), **wishes))
