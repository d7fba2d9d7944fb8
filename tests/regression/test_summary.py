"""Summaries match what R 4.2 and lme4 print for the stackloss data."""

import numpy as np
import pytest

from srmkit.errors import SrmkitError
from srmkit.regression.model import fit_model
from srmkit.rprint.numbers import format_numbers, format_p_values
from srmkit.rprint.summary import summarise

STACKLOSS = {
    "Air.Flow": "80 80 75 62 62 62 62 62 58 58 58 58 58 58 50 50 50 50 50 56 70",
    "Water.Temp": "27 27 25 24 22 23 24 24 23 18 18 17 18 19 18 18 19 19 20 20 20",
    "Acid.Conc.": "89 88 90 87 87 87 93 93 87 80 89 88 82 93 89 86 72 79 80 82 91",
    "stack.loss": "42 37 37 28 18 18 19 20 15 14 14 13 11 12 8 7 8 8 9 15 15",
}
LM = [
    "",
    "Call:",
    "lm(formula = stack.loss ~ Air.Flow + Water.Temp + Acid.Conc., ",
    "    data = stackloss)",
    "",
    "Residuals:",
    "    Min      1Q  Median      3Q     Max ",
    "-7.2377 -1.7117 -0.4551  2.3614  5.6978 ",
    "",
    "Coefficients:",
    "            Estimate Std. Error t value Pr(>|t|)    ",
    "(Intercept) -39.9197    11.8960  -3.356  0.00375 ** ",
    "Air.Flow      0.7156     0.1349   5.307  5.8e-05 ***",
    "Water.Temp    1.2953     0.3680   3.520  0.00263 ** ",
    "Acid.Conc.   -0.1521     0.1563  -0.973  0.34405    ",
    "---",
    "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1",
    "",
    "Residual standard error: 3.243 on 17 degrees of freedom",
    "Multiple R-squared:  0.9136,\tAdjusted R-squared:  0.8983 ",
    "F-statistic:  59.9 on 3 and 17 DF,  p-value: 3.016e-09",
    "",
]
GLM = [
    "",
    "Call:",
    "glm(formula = stack.loss ~ Air.Flow + I(2 * Air.Flow), family = Gamma, ",
    "    data = stackloss)",
    "",
    "Deviance Residuals: ",
    "     Min        1Q    Median        3Q       Max  ",
    "-0.40584  -0.20293  -0.04267   0.14997   0.65193  ",
    "",
    "Coefficients: (1 not defined because of singularities)",
    "                  Estimate Std. Error t value Pr(>|t|)    ",
    "(Intercept)      0.2096700  0.0207821  10.089 4.56e-09 ***",
    "Air.Flow        -0.0023445  0.0002897  -8.094 1.41e-07 ***",
    "I(2 * Air.Flow)         NA         NA      NA       NA    ",
    "---",
    "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1",
    "",
    "(Dispersion parameter for Gamma family taken to be 0.07763494)",
    "",
    "    Null deviance: 5.7813  on 20  degrees of freedom",
    "Residual deviance: 1.3494  on 19  degrees of freedom",
    "AIC: 122.67",
    "",
    "Number of Fisher Scoring iterations: 4",
    "",
]
LMER = [
    "Linear mixed model fit by REML ['lmerMod']",
    "Formula: stack.loss ~ Water.Temp + (1 | Air.Flow)",
    "   Data: stackloss",
    "",
    "REML criterion at convergence: 116.7",
    "",
    "Scaled residuals: ",
    "    Min      1Q  Median      3Q     Max ",
    "-1.0787 -0.4957 -0.1503  0.3978  2.5291 ",
    "",
    "Random effects:",
    " Groups   Name        Variance Std.Dev.",
    " Air.Flow (Intercept) 75.732   8.702   ",
    " Residual              7.007   2.647   ",
    "Number of obs: 21, groups:  Air.Flow, 7",
    "",
    "Fixed effects:",
    "            Estimate Std. Error t value",
    "(Intercept)  -3.1496    10.4091  -0.303",
    "Water.Temp    1.1087     0.4507   2.460",
    "",
    "Correlation of Fixed Effects:",
    "           (Intr)",
    "Water.Temp -0.946",
]


def summary_of(right="Air.Flow + Water.Temp + Acid.Conc.", **options):
    columns = {name: np.array(text.split(), dtype=float) for name, text in STACKLOSS.items()}
    return summarise(fit_model(f"stack.loss ~ {right}", columns, data_name="stackloss", **options))


def test_printouts():
    assert summary_of().text().splitlines() == LM
    assert summary_of("Air.Flow + I(2*Air.Flow)", family="Gamma").text().splitlines() == GLM
    assert summary_of("Water.Temp + (1|Air.Flow)").text().splitlines() == LMER


def test_hidden_cells_keep_their_place_and_take_their_stars():
    lines = summary_of().text(hide=[("se", 2), ("p", 2), ("sigma", None)]).splitlines()
    assert [line for line in lines if line not in LM] == [
        "Air.Flow      0.7156        ???   5.307      ???    ",
        "Residual standard error:   ??? on 17 degrees of freedom",
    ]


def test_a_whole_column_in_one_section():
    lines = summary_of().text(hide=[("stat", None)], only=["coefficients"]).splitlines()
    assert lines[0] == "Coefficients:"
    assert [line.split()[3] for line in lines[2:]] == ["???"] * 4


def test_printed_values_are_the_rounded_ones():
    summary = summary_of()
    assert summary.printed("f_value") == 59.9
    assert summary.printed("p").tolist() == [0.00375, 5.8e-05, 0.00263, 0.34405]
    assert summary_of("1", family="poisson").printed("p").tolist() == [2e-16]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"hide": [("aic", None)]}, "no field 'aic'.*adj_r2"),
        ({"hide": [("se", 5)]}, "1 to 4"),
        ({"only": ["table"]}, "no section 'table'.*coefficients"),
    ],
)
def test_unknown_cells_and_sections(options, message):
    with pytest.raises(SrmkitError, match=message):
        summary_of().text(**options)


def test_number_formats():
    assert format_numbers([1.5, -22.25, 100], 4) == ["  1.50", "-22.25", "100.00"]
    assert format_numbers([1e-5, 1e5], 4) == ["1e-05", "1e+05"]
    assert format_p_values([0.1, 0.0001, 1e-27], 3) == ["1e-01", "1e-04", "<2e-16"]
