"""A data set as the CSV file that a student gets, which R and pandas read back as it was drawn."""

import csv
import io
import re
from hashlib import sha256

import numpy as np

from srmkit.bank.exhibits import DataSet
from srmkit.bank.fields import NUMBER
from srmkit.document import DataFile, data_file
from srmkit.notation.digits import exact_text
from srmkit.notation.errors import EvaluationError
from srmkit.notation.evaluate import Scope
from srmkit.notation.values import Value, as_number, describe_shape, is_words
from srmkit.solver.placeholders import check_rounded

# What R or pandas takes for a gap, or a spreadsheet for a formula; and a line break.
_MISREAD = re.compile(r"(|NA|N/A|n/a|#N/A|#NA|<NA>|NaN|nan|NULL|null|None|[-=+@].*)|.*\n.*", re.S)


def filled_data_set(name: str, data_set: DataSet, values: Scope) -> DataFile:
    """Its name comes from its contents, so that two versions' files are never mixed up."""
    columns = {heading: _cells(given, values[given]) for heading, given in data_set.columns}
    if len(set(map(len, columns.values()))) > 1:
        lengths = (f"{heading} has {len(cells)}" for heading, cells in columns.items())
        raise EvaluationError(f"the columns must be equally long, but {', '.join(lengths)}")
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows([columns, *zip(*columns.values(), strict=True)])
    text = file.getvalue()
    return data_file(f"{name}-{sha256(text.encode()).hexdigest()[:8]}.csv", text)


def _cells(name: str, column: Value) -> list[str]:
    if np.ndim(column) != 1:
        raise EvaluationError(f"a column must be a vector, but {name} is {describe_shape(column)}")
    if not is_words(column):
        numbers = as_number(column).tolist()
        check_rounded(set(numbers))
        return list(map(exact_text, numbers))
    words: list[str] = column.tolist()
    if misread := sorted(filter(_MISREAD.fullmatch, set(words))):
        raise EvaluationError(f"software would not read '{misread[0]}' as a word; use another")
    if all(map(NUMBER.fullmatch, set(words))):
        raise EvaluationError(f"software would read the words of {name} as numbers; add a letter")
    return words
