"""The exams' ids, apart from the syllabus so that `--help` can list them without loading it."""

from typing import Literal

ExamId = Literal["srm", "mas-i"]
