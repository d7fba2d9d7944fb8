"""A problem's text and exhibits, with a variant's values in them."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace

from srmkit.bank.exhibits import (
    PICKED,
    Cells,
    Columns,
    DataSet,
    Matrix,
    ModelPrintout,
    Plot,
    PlotLayer,
    TreeSketch,
    Verbatim,
)
from srmkit.bank.problem import Prose
from srmkit.document import (
    Block,
    Blocks,
    Display,
    Figure,
    Line,
    Listing,
    Paragraph,
    Printout,
    Table,
    plain,
    words,
)
from srmkit.errors import SrmkitError
from srmkit.figures.layers import LAYERS
from srmkit.figures.scene import Scene, Shape
from srmkit.figures.trees import Branch
from srmkit.notation.digits import exact_text, places_text
from srmkit.notation.errors import EvaluationError
from srmkit.notation.evaluate import evaluate
from srmkit.notation.kernels import summary_of
from srmkit.notation.tree import Index, Name, Node, Slot, names_in
from srmkit.notation.values import (
    Value,
    as_count,
    as_number,
    describe_shape,
    is_numeric,
    is_truth,
    is_words,
)
from srmkit.solver.data_files import filled_data_set
from srmkit.solver.placeholders import Filler, check_rounded, in_words, word_line


def filled_prose(prose: Prose, filler: Filler) -> Blocks:
    blocks: list[Block] = []
    for block in prose:
        match block:
            case Paragraph(line):
                blocks.append(Paragraph(filler.line(line)))
            case Listing(items):
                blocks.append(Listing(tuple((shape, filler.line(line)) for shape, line in items)))
            case Display(tree):
                blocks.append(Display(filler.maths(tree)))
            case Slot(name):
                blocks.append(filled_exhibit(name, filler))
    return tuple(blocks)


def filled_exhibit(name: str, filler: Filler, *, whole: bool = False) -> Block:
    """`whole` shows the cells that the question hides."""
    exhibit = filler.problem.exhibits[name]
    try:
        match exhibit.content:
            case Columns() as table:
                return _columns(table, filler, whole)
            case DataSet() as data_set:
                return filled_data_set(name, data_set, filler.values)
            case Matrix() as matrix:
                return _matrix(matrix, filler, whole)
            case Cells(rows):
                header, *body = (tuple(map(filler.line, row)) for row in rows)
                return Table(header, tuple(body))
            case ModelPrintout() as printout:
                return _printout(printout, filler, whole)
            case Verbatim(line):
                return Printout(plain(filler.line(line)).replace("−", "-"))
            case Plot(layers, captions, is_diagram):
                shapes = tuple(shape for layer in layers for shape in _shapes(layer, filler))
                x, y, title = (plain(filler.line(line)) for line in captions)
                return Figure(Scene(shapes, x, y, title, is_diagram))
            case TreeSketch() as sketch:
                return Figure(_branch(sketch, filler))
    except SrmkitError as error:
        raise exhibit.place.error(str(error)) from None


def marked_exhibit(name: str, marks: tuple[PlotLayer, ...], filler: Filler) -> Block:
    """A plot with further layers, or a table or tree with an arrow at some rows or leaves."""
    block, content = filled_exhibit(name, filler), filler.problem.exhibits[name].content
    if not marks:
        return block
    picks = marks[0].kind == PICKED
    match block:
        case Figure(Scene() as scene) if not picks:
            added = (shape for layer in marks for shape in _shapes(layer, filler))
            return Figure(replace(scene, shapes=(*scene.shapes, *added)))
        case Figure(Branch() as tree) if picks:
            leaves = (len(tree.outline()) + 1) // 2
            return Figure(_marked_tree(tree, iter(_picked(marks[0], leaves, filler))))
        case Table(header, rows) if picks and isinstance(content, Columns) and content.across:
            picked = _picked(marks[0], len(header) - 1, filler)
            return Table(header, (*rows, ((), *(words("↑" * mark) for mark in picked))))
        case Table(header, rows) if picks:
            pairs = zip(rows, _picked(marks[0], len(rows), filler), strict=True)
            return Table((*header, ()), tuple((*row, words("←" * mark)) for row, mark in pairs))
    raise EvaluationError("'mark' takes layers for a plot, and a formula for a table or a tree")


def _picked(mark: PlotLayer, count: int, filler: Filler) -> list[bool]:
    """A mark is a test of every row, or the positions of some."""
    positions = np.arange(1.0, count + 1)
    picked = evaluate(Index(Name("_"), mark.values), {**filler.values, "_": positions})
    return list(map(bool, np.isin(positions, picked)))


def _marked_tree(tree: Branch, picked: Iterator[bool]) -> Branch:
    if tree.yes is None or tree.no is None:
        return Branch(tree.text + " ←" * next(picked))
    return Branch(tree.text, _marked_tree(tree.yes, picked), _marked_tree(tree.no, picked))


def _cells(formula: Node, values: Value, filler: Filler) -> list[Line]:
    """A column's numbers all show the same places, so that their points line up."""
    if is_words(values):
        return [word_line(word) for word in values]
    numbers = as_number(values).tolist()
    if not np.isfinite(numbers).all():
        raise EvaluationError("a cell has no finite value")
    name = formula.name if isinstance(formula, Name) else ""
    if not names_in(formula) <= filler.problem.givens.keys():
        return [words(in_words(filler.number_text(name, number))) for number in numbers]
    check_rounded(numbers)
    texts = [filler.number_text(name, n) if name else exact_text(n) for n in numbers]
    if not any("e" in text for text in texts):
        places = max((len(text.partition(".")[2]) for text in texts), default=0)
        texts = [places_text(number, places) for number in numbers]
    commas = any(abs(number) >= 10_000 for number in numbers)
    return [words(in_words(text, commas)) for text in texts]


def _vector(formula: Node, filler: Filler) -> list[Line]:
    values = evaluate(formula, filler.values)
    if np.ndim(values) != 1:
        raise EvaluationError(f"a column must be a vector, not {describe_shape(values)}")
    return _cells(formula, values, filler)


def _hide(rows: list[list[Line]], cells: tuple[Node, ...], filler: Filler) -> None:
    for cell in cells:
        match [as_count(n, "a position") - 1 for n in np.ravel(evaluate(cell, filler.values))]:
            case [row, column] if 0 <= row < len(rows) and 0 <= column < len(rows[0]):
                rows[row][column] = words("?")
            case _:
                raise EvaluationError("'hide' takes a list of [row, column] cells of the table")


def _columns(table: Columns, filler: Filler, whole: bool) -> Table:
    headings = [filler.line(heading) for heading, _ in table.columns]
    columns = [_vector(formula, filler) for _, formula in table.columns]
    if len(set(map(len, columns))) > 1:
        lengths = (f"{plain(h)} has {len(c)}" for h, c in zip(headings, columns, strict=True))
        raise EvaluationError(f"the columns must be equally long, but {', '.join(lengths)}")
    rows = [list(row) for row in zip(*columns, strict=True)]
    _hide(rows, () if whole else table.hide, filler)
    header, *body = zip(headings, *rows, strict=True) if table.across else [headings, *rows]
    return Table(tuple(header), tuple(map(tuple, body)))


def _matrix(table: Matrix, filler: Filler, whole: bool) -> Table:
    matrix = evaluate(table.matrix, filler.values)
    down, across = _vector(table.row_labels, filler), _vector(table.column_labels, filler)
    if np.shape(matrix) != (len(down), len(across)):
        raise EvaluationError(f"the labels do not fit {describe_shape(matrix)}")
    cells = _cells(table.matrix, matrix.ravel(), filler)
    rows = [cells[row * len(across) : (row + 1) * len(across)] for row in range(len(down))]
    _hide(rows, () if whole else table.hide, filler)
    body = tuple((label, *row) for label, row in zip(down, rows, strict=True))
    return Table((filler.line(table.corner), *across), body)


def _printout(printout: ModelPrintout, filler: Filler, whole: bool) -> Printout:
    from srmkit.regression.model import Fit
    from srmkit.rprint.summary import RSummary

    fit = filler.values[printout.model]
    if not isinstance(fit, Fit | RSummary):
        raise EvaluationError(f"'{printout.model}' is not a given with 'model:'")
    hidden = [
        (field, None if row is None else as_count(evaluate(row, filler.values), "a row"))
        for field, row in printout.hide
    ]
    return Printout(summary_of(fit).text(() if whole else hidden, printout.only).strip("\n"))


def _shapes(layer: PlotLayer, filler: Filler) -> list[Shape]:
    values = [evaluate(formula, filler.values) for formula in layer.values]
    values = [as_number(value) if is_truth(value) else value for value in values]
    if not all((abs(value) < 1e100).all() for value in values if is_numeric(value)):
        raise EvaluationError(f"a '{layer.kind}' layer has a value that is not finite")
    try:
        return list(LAYERS[layer.kind].draw(plain(filler.line(layer.name)), *values))
    except (ValueError, TypeError, IndexError, KeyError):
        shapes = ", ".join(map(describe_shape, values))
        raise EvaluationError(f"a '{layer.kind}' layer cannot be drawn from: {shapes}") from None


def _branch(sketch: TreeSketch, filler: Filler) -> Branch:
    below = (_branch(branch, filler) for branch in sketch.branches)
    return Branch(plain(filler.line(sketch.text)), *below)
