import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from srmkit.notation.errors import EvaluationError
from srmkit.notation.evaluate import evaluate
from srmkit.notation.parser import parse_formula, parse_reply
from srmkit.notation.printers.latex import to_latex
from srmkit.notation.printers.source import to_source
from srmkit.notation.printers.text import to_text
from srmkit.notation.sympy_bridge import Bridge, from_sympy
from srmkit.notation.tree import Binary, Call, Each, Index, Name, Negate, Number, Vector
from srmkit.notation.vocabulary import Vocabulary

SCALARS = {"x": 0.7, "n": 3.0, "b0": 1.3, "lambda": 2.2, "mu_hat_A": 0.4, "RSS": 1.9, "E": 1.1}
ARRAYS = {"v": [0.5, 1.5, 2.5], "M": [[1, 2, 0], [0.5, 1, 3], [2, 0, 1]]}
SCOPE = {name: np.array(value, float)[()] for name, value in (SCALARS | ARRAYS).items()}
VOCABULARY = Vocabulary({name: Name(name) for name in [*SCOPE, "k"]}, all_functions=True)
ONE_VALUE = ["exp", "ln", "sqrt", "abs", "floor", "factorial", "percent", "pnorm", "qnorm", "gamma"]


def _compound(trees):
    pairs = st.tuples(trees, trees)
    vectors = st.one_of(
        st.builds(Vector, st.tuples(trees, trees, trees)),
        st.builds(Binary, st.sampled_from("+-*/^"), trees, st.just(Name("v"))),
        st.just(Binary("@", Call("transpose", (Call("inv", (Name("M"),)),)), Name("v"))),
        st.builds(lambda t: Each(Binary("*", Name("k"), t), "k", Name("v")), trees),
    )
    return st.one_of(
        st.builds(Binary, st.sampled_from("++--***//^"), trees, trees),
        st.builds(Binary, st.sampled_from("+-*/"), trees, trees),
        st.builds(Negate, trees),
        st.builds(Call, st.sampled_from(ONE_VALUE), st.tuples(trees)),
        st.builds(Call, st.sampled_from(["max", "binomial"]), pairs),
        st.builds(Call, st.sampled_from(["sum", "prod", "mean"]), st.tuples(vectors)),
        st.builds(Index, vectors, st.just((Number("2"),))),
        st.builds(Binary, st.just("@"), vectors, vectors),
        st.builds(lambda a, b: Call("if", (Binary("<=", a, b), a, Negate(b))), trees, trees),
    )


LEAVES = st.one_of(
    st.sampled_from(["0", "1", "2", "0.5", "3.0", "12", "2.5e-1"]).map(Number),
    st.sampled_from([*SCALARS, "e", "pi"]).map(Name),
)
TREES = st.recursive(LEAVES, _compound, max_leaves=9)


def _value(tree):
    try:
        value = evaluate(tree, SCOPE)
    except EvaluationError:
        value = np.nan
    assume(np.isfinite(value) and abs(value) < 1e9)
    return pytest.approx(value, rel=1e-7, abs=1e-9)


@pytest.mark.parametrize("printer", [to_text, to_latex])
@settings(max_examples=700)
@given(tree=TREES)
def test_a_printed_tree_reads_back_to_its_value(printer, tree):
    expected, text = _value(tree), printer(tree)
    text = text.replace("[k in v] ", "_{k in v} ")  # The parser takes limits as LaTeX has them.
    assume(len(text) < 400)  # Longer text may pass the parser's limit on terms.
    assert evaluate(parse_reply(text, VOCABULARY), SCOPE) == expected, text


@given(tree=TREES)
def test_source_text_reads_back_to_its_value(tree):
    expected = _value(tree)
    assert evaluate(parse_formula(to_source(tree)), SCOPE) == expected


@pytest.mark.parametrize(
    "formula",
    [
        "1 - x/(n - 1)^2",
        "-exp(-x)*sqrt(b0)/3",
        "sum((v - x)^2)/v[2]",
        "sum([k*x for k in v])",
        "x^-0.5",
    ],
)
def test_a_trip_through_sympy_keeps_the_value(formula):
    tree = parse_formula(formula)
    back = from_sympy(Bridge({}).to_sympy(tree))
    assert evaluate(back, SCOPE) == pytest.approx(evaluate(tree, SCOPE))
